export const klondike = {
  'klondike.name': 'Solitario',
  'klondike.rules':
    'Lleva todas las cartas a las bases, por palos, del as al rey.\n' +
    'Las columnas se ordenan de mayor a menor, alternando colores. Se puede mover cualquier escalera boca arriba, y solo un rey ocupa un hueco. Toca el mazo para robar más cartas.\n' +
    'Arrastra una carta o tócala. Si se iluminan varios sitios, toca uno, o vuelve a tocar la carta para ir al mejor. Un clic derecho sube todas las cartas que puedan subir.',
  'klondike.keys':
    '← → ↑ ↓: Elegir un montón o una carta\n' +
    '1–9: Ir a una columna\n' +
    'Intro, Espacio: Jugar la carta o dejarla aquí\n' +
    'Esc: Devolver la carta\n' +
    'D: Robar\n' +
    'F: Completar\n' +
    'R: Leer la mesa en voz alta',
  'klondike.table': 'Mesa de cartas. Las flechas eligen, Intro juega, D roba, R lee la mesa.',
  'klondike.winnable': 'Se puede ganar, aunque quizá haga falta suerte o deshacer.',
  'klondike.random': 'Reparto al azar: puede que no tenga solución.',
  'klondike.finish': 'Completar',
  'klondike.stop': 'Parar',

  'klondike.card': '{rank} de {suit}',
  'klondike.ace': 'as',
  'klondike.jack': 'jota',
  'klondike.queen': 'reina',
  'klondike.king': 'rey',
  'klondike.clubs': 'tréboles',
  'klondike.diamonds': 'diamantes',
  'klondike.spades': 'picas',
  'klondike.hearts': 'corazones',
  'klondike.stock': 'el mazo',
  'klondike.waste': 'el descarte',
  'klondike.foundation': 'la base {number}',
  'klondike.column': 'la columna {number}',
  'klondike.covered': '{pile}, {count} boca abajo',
  'klondike.empty': 'sin cartas',
  'klondike.ringed': '{card}, con resalte',
  'klondike.labelled': '{card}, con la etiqueta {label}',

  'klondike.draw': 'Roba del mazo.',
  'klondike.redeal': 'Dale la vuelta al descarte.',
  'klondike.flip': 'Descubre la carta de {pile}.',
  'klondike.move': 'Mueve {card} {from} {to}.',
  'klondike.wins': '{hint} Así se llega a ganar.',
  'klondike.unsure': '{hint} Es solo una suposición.',
  'klondike.lost': 'Desde aquí ya no se puede ganar.',
  'klondike.stuck': 'No queda ninguna jugada útil.',

  'klondike.moved': '{card}: pasa a {to}.',
  'klondike.drew': {
    one: 'Has robado: {card}.',
    other: 'Has robado {count} cartas. Encima: {card}.',
  },
  'klondike.redealt': 'El descarte vuelve al mazo.',
  'klondike.uncovered': 'Carta descubierta: {card}.',
  'klondike.held': 'En la mano: {card}. Sitios posibles: {places}.',
  'klondike.released': 'Carta devuelta.',
  'klondike.refused': 'Ahí no hay jugada.',
  'klondike.finishable': 'Pulsa F para completar.',

  'klondike.diagram': 'Diagrama de solitario.',
  'klondike.pile': '{pile}: {cards}.',
  'klondike.down': '{count} boca abajo',
  'klondike.arrow': 'Flecha: {card}, desde {from} hasta {to}.',
  'klondike.turning': 'Flecha: {move}',

  'setting.draw': 'Cartas por robo',
  'setting.decks': 'Barajas',
  'setting.redeals': 'Vueltas',
  'setting.scoring': 'Puntuación',
  'setting.flip': 'Volteo de cartas',
  'setting.stock': 'Mazo',
  'value.winnable': 'Con solución',
  'value.unlimited': 'Sin límite',
  'value.standard': 'Estándar',
  'value.vegas': 'Las Vegas',
  'value.manual': 'Manual',
  'value.left': 'Izquierda',
  'value.right': 'Derecha',
};
