export const klondike = {
  'klondike.name': 'Solitario',
  'klondike.rules':
    'Porta tutte le carte sulle basi, per seme, dall’asso al re.\n' +
    'Le colonne scendono a colori alterni. Ogni sequenza scoperta si può spostare, e solo un re occupa uno spazio vuoto. Tocca il mazzo per altre carte.\n' +
    'Trascina una carta, o toccala. Se si accendono più posti, toccane uno, o tocca di nuovo la carta per il migliore.',
  'klondike.keys':
    '← → ↑ ↓: Scegli una pila o una carta\n' +
    '1–9: Vai a una colonna\n' +
    'Invio, Spazio: Gioca la carta, o posala qui\n' +
    'Esc: Rimetti la carta a posto\n' +
    'D: Pesca\n' +
    'F: Completa\n' +
    'R: Leggi il tavolo',
  'klondike.table': 'Tavolo. Le frecce scelgono, Invio gioca, D pesca, R legge il tavolo.',
  'klondike.winnable': 'Dall’inizio, questa partita si può vincere.',
  'klondike.random': 'Carte a caso: potrebbe non riuscire.',
  'klondike.finish': 'Completa',
  'klondike.stop': 'Ferma',
  'klondike.card': '{rank} di {suit}',
  'klondike.ace': 'asso',
  'klondike.jack': 'fante',
  'klondike.queen': 'donna',
  'klondike.king': 're',
  'klondike.clubs': 'fiori',
  'klondike.diamonds': 'quadri',
  'klondike.spades': 'picche',
  'klondike.hearts': 'cuori',
  'klondike.stock': 'mazzo',
  'klondike.waste': 'scarti',
  'klondike.foundation': 'base {number}',
  'klondike.column': 'colonna {number}',
  'klondike.covered': '{pile}, carte coperte: {count}',
  'klondike.empty': 'nessuna carta',
  'klondike.draw': 'Pesca dal mazzo.',
  'klondike.redeal': 'Rigira gli scarti.',
  'klondike.flip': 'Scopri la carta in {pile}.',
  'klondike.move': 'Sposta {card} da {from} a {to}.',
  'klondike.wins': '{hint} Porta alla vittoria.',
  'klondike.unsure': '{hint} È solo un’ipotesi.',
  'klondike.lost': 'Da qui non si può più vincere.',
  'klondike.stuck': 'Non c’è più niente da fare.',
  'klondike.moved': '{card}: ora in {to}.',
  'klondike.drew': {
    one: 'Hai pescato: {card}.',
    other: 'Hai pescato {count} carte, in cima {card}.',
  },
  'klondike.redealt': 'Scarti rigirati.',
  'klondike.uncovered': 'Carta scoperta: {card}.',
  'klondike.held': 'In mano: {card}. Posti possibili: {places}.',
  'klondike.released': 'Carta rimessa a posto.',
  'klondike.refused': 'Nessuna mossa qui.',
  'klondike.finishable': 'Premi F per completare.',
  'setting.draw': 'Carte per pescata',
  'setting.decks': 'Mazzi',
  'setting.redeals': 'Ripassi del mazzo',
  'setting.scoring': 'Punteggio',
  'setting.flip': 'Scoprire le carte',
  'setting.stock': 'Mazzo',
  'value.winnable': 'Risolvibile',
  'value.unlimited': 'Illimitati',
  'value.standard': 'Standard',
  'value.vegas': 'Vegas',
  'value.manual': 'Manuale',
  'value.left': 'A sinistra',
  'value.right': 'A destra',
};
