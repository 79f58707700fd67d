export const mines = {
  'mines.name': 'Buscaminas',
  'mines.rules':
    'Abre todas las casillas que no escondan una mina. Cada número cuenta las minas de las ocho casillas que lo rodean.\n' +
    'Pon una bandera con un clic derecho, una pulsación larga o el modo bandera.\n' +
    'Cuando un número tenga todas sus banderas, púlsalo para abrir las demás casillas de alrededor.',
  'mines.keys':
    'Flechas, Inicio, Fin, Re Pág, Av Pág: Moverse\n' +
    'Intro, Espacio: Abrir la casilla o las que rodean un número\n' +
    'F: Poner una bandera\n' +
    'A: Decir qué hay alrededor\n' +
    'J: Ir al siguiente número junto a una casilla tapada',
  'mines.board': 'Campo de minas',
  'mines.minesLeft': 'Minas',
  'mines.targetsLeft': 'Faltan',
  'mines.flagMode': 'Bandera',
  'mines.howToClick': 'Clic para abrir, clic derecho para marcar.',
  'mines.howToTap': 'Toca para abrir, mantén para marcar.',
  'mines.howToTapFlag': 'Toca para marcar, mantén para abrir.',
  'mines.slideOff': 'Desliza para cancelar',
  'mines.guarantee.no-guess': 'Este tablero se resuelve solo con lógica.',
  'mines.guarantee.opening': 'La primera casilla abre una zona. Luego quizá tengas que adivinar.',
  'mines.guarantee.safe': 'La primera casilla es segura. Luego quizá tengas que adivinar.',
  'mines.guarantee.none': 'Abre todas las casillas seguras. Este tablero no tiene garantía.',
  'mines.clear': 'Abre todas las casillas seguras.',
  'mines.goal': {
    one: 'Encuentra la casilla segura.',
    other: 'Encuentra las {count} casillas seguras.',
  },
  'mines.odds': 'Las casillas tapadas muestran su probabilidad de mina, en porcentaje.',
  'mines.tangled': 'Esta posición es demasiado enredada para calcular probabilidades.',

  'mines.covered': 'tapada',
  'mines.empty': 'vacía',
  'mines.flag': 'bandera',
  'mines.mark': 'interrogación',
  'mines.mine': 'mina',
  'mines.exploded': 'mina explotada',
  'mines.wrong': 'bandera equivocada',
  'mines.ringed': '{content}, con un círculo',
  'mines.labelled': '{content}, con la etiqueta {label}',
  'mines.cell': 'Fila {row}, columna {column}: {content}.',
  'mines.chance': '{content}, {percent} % de probabilidad de mina',
  'mines.around': 'Banderas alrededor: {flags}. Otras casillas tapadas: {covered}.',
  'mines.refused.flag': 'Esta casilla tiene una bandera. Quítala para abrirla.',
  'mines.refused.chord':
    'No se ha abierto nada. Banderas alrededor: {flags}, pero el número es {number}.',
  'mines.refused.done': 'No queda nada por abrir alrededor de esta casilla.',
  'mines.opened': { one: '{count} casilla abierta.', other: '{count} casillas abiertas.' },
  'mines.left': { one: 'Queda {count} mina.', other: 'Quedan {count} minas.' },
  'mines.bbbv': '3BV {value}',
  'mines.speed': '{value} 3BV/s',
  'mines.efficiency': '{percent} % de eficiencia',
  'lost.mine': 'Has pisado una mina',

  'mines.hint.first':
    'La casilla de la fila {row}, columna {column} es segura: la primera nunca es una mina.',
  'mines.hint.clue':
    'La casilla de la fila {row}, columna {column} es segura: el {number} del círculo tiene todas sus minas en otras.',
  'mines.hint.pair':
    'La casilla de la fila {row}, columna {column} es segura: compara el {number} del círculo con el {other} del recuadro.',
  'mines.hint.cases':
    'La casilla de la fila {row}, columna {column} es segura: una mina ahí no cuadra con los números subrayados.',
  'mines.hint.count':
    'La casilla de la fila {row}, columna {column} es segura: al contar las minas, no sobra ninguna para ella.',
  'mines.hint.guess':
    'Ninguna casilla es segura del todo. La mejor es la de la fila {row}, columna {column}, con un {percent} % de probabilidad de mina.',
  'mines.hint.estimate':
    'La posición es demasiado enredada para calcularla, pero la casilla de la fila {row}, columna {column} parece la más segura.',
  'mines.hint.flagged': 'Quítale antes la bandera.',
  'mines.hint.why': '¿Por qué?',
  'mines.hint.next': 'Siguiente',
  'mines.hint.done': 'Listo',

  'mines.step': 'Paso {step} de {steps}.',
  'mines.step.circledNeeds': {
    one: 'El {number} del círculo toca una mina conocida, así que necesita {need} más.',
    other: 'El {number} del círculo toca {count} minas conocidas, así que necesita {need} más.',
  },
  'mines.step.boxedNeeds': {
    one: 'El {other} del recuadro toca una mina conocida, así que necesita {need} más.',
    other: 'El {other} del recuadro toca {count} minas conocidas, así que necesita {need} más.',
  },
  'mines.step.given': 'Las banderas con las que empieza este problema son correctas.',
  'mines.step.full': {
    one: 'El {number} del círculo solo toca una casilla tapada.',
    other: 'El {number} del círculo solo toca {count} casillas tapadas.',
  },
  'mines.step.rest': {
    one: 'Al {number} del círculo solo le queda una casilla que pueda ser mina.',
    other: 'Al {number} del círculo solo le quedan {count} casillas que puedan ser minas.',
  },
  'mines.step.zero': 'El 0 del círculo no toca ninguna mina.',
  'mines.step.satisfied': {
    one: 'El {number} del círculo toca una mina conocida y no necesita más.',
    other: 'El {number} del círculo toca {count} minas conocidas y no necesita más.',
  },
  'mines.step.limit': {
    one: 'Las casillas A tocan el {number} del círculo, así que entre todas tienen como mucho una mina.',
    other:
      'Las casillas A tocan el {number} del círculo, así que entre todas tienen como mucho {count} minas.',
  },
  'mines.step.surplus': {
    one: 'El {other} del recuadro necesita {need}, y fuera de A solo le queda B.',
    other: 'El {other} del recuadro necesita {need}, y fuera de A solo le quedan {count} casillas.',
  },
  'mines.step.subset': {
    one: 'La mina que necesita el {other} del recuadro tiene que estar en una casilla A. El {number} del círculo toca todas las A, así que también queda completo.',
    other:
      'Las {count} minas que necesita el {other} del recuadro tienen que estar en casillas A. El {number} del círculo toca todas las A, así que también queda completo.',
  },
  'mines.step.suppose': 'Supón que A fuera una mina y mira qué pasaría.',
  'mines.step.supposing': 'Seguimos suponiendo una mina en la fila {row}, columna {column}:',
  'mines.step.overfull':
    'Ahora el {number} del círculo tocaría demasiadas minas, y eso es imposible.',
  'mines.step.starved':
    'Ahora al {number} del círculo le faltarían casillas para sus minas, y eso es imposible.',
  'mines.step.holds': {
    one: 'La mina que necesita el {number} del círculo está en una de las casillas {letter}.',
    other:
      'Las {count} minas que necesita el {number} del círculo están entre las casillas {letter}.',
  },
  'mines.step.total': 'Minas en este tablero: {total}. Ya contadas: {sum}. No sobra ninguna.',
  'mines.step.mines': {
    one: 'Por tanto, {letter} es una mina.',
    other: 'Por tanto, las casillas {letter} son minas.',
  },
  'mines.step.safe': {
    one: 'Por tanto, {letter} es segura.',
    other: 'Por tanto, las casillas {letter} son seguras.',
  },
  'mines.step.proven': 'Por tanto, la casilla de la fila {row}, columna {column} es segura.',
  'mines.step.pattern': 'Es el patrón {pattern}.',
  'mines.step.reduced': 'Resta las minas conocidas a los dos números y queda el patrón {pattern}.',
  'mines.step.within': 'Es el patrón {pattern}. Con lo subrayado forma un {longer}.',
  'mines.step.circled': 'en un círculo',
  'mines.step.boxed': 'en un recuadro',
  'mines.step.underlined': 'subrayado',
  'mines.step.knownMine': 'mina conocida',
  'mines.step.knownSafe': 'se sabe que es segura',
  'mines.step.supposedMine': 'mina supuesta',
  'mines.step.supposedSafe': 'supuestamente segura',
  'mines.step.hinted': 'pista',
  'mines.step.place': 'fila {row}, columna {column}',

  'mines.review.first': 'Tu primera casilla era una mina, y no había forma de saberlo.',
  'mines.review.best':
    'En la jugada {number} tuviste que adivinar y elegiste la mejor opción: un riesgo del {percent} %.',
  'mines.review.forced':
    'En la jugada {number} tuviste que adivinar. Tu riesgo era del {percent} %, y había otra casilla más segura.',
  'mines.review.needless':
    'En la jugada {number} adivinaste con un riesgo del {percent} %, pero no hacía falta adivinar.',
  'mines.review.sure': 'La jugada {number} abrió una casilla que tenía que ser una mina.',
  'mines.review.chord': 'La jugada {number} se fio de una bandera que tenía que estar equivocada.',
  'mines.review.unknown':
    'La jugada {number} dio con una mina, en una posición demasiado enredada para juzgarla.',
  'mines.review.hit': 'Dio con una mina.',
  'mines.review.yours': 'tu jugada',
  'mines.review.clean':
    'No adivinaste nunca: estaba demostrado que cada casilla que abriste era segura.',
  'mines.review.guesses': {
    one: 'Adivinaste {count} vez. Sin necesidad: {needless}.',
    other: 'Adivinaste {count} veces. Sin necesidad: {needless}.',
  },
  'mines.review.unjudged': 'Algunas posiciones eran demasiado enredadas para juzgarlas.',

  'mines.diagram': 'Diagrama de buscaminas, de {rows} por {columns}.',
  'mines.diagram.row': 'Fila {row}: {cells}.',
  'mines.diagram.open': 'Jugada: abrir la casilla de la fila {row}, columna {column}.',
  'mines.diagram.flag': 'Jugada: bandera en la fila {row}, columna {column}.',
  'mines.diagram.mark': 'Jugada: interrogación en la fila {row}, columna {column}.',
  'mines.diagram.chord': 'Jugada: abrir alrededor de la fila {row}, columna {column}.',

  'setting.difficulty': 'Dificultad',
  'setting.rows': 'Filas',
  'setting.columns': 'Columnas',
  'setting.mines': 'Minas',
  'setting.guarantee': 'Garantía',
  'setting.marks': 'Interrogaciones',
  'setting.odds': 'Ver probabilidades',
  'value.beginner': 'Principiante',
  'value.intermediate': 'Intermedio',
  'value.expert': 'Experto',
  'value.no-guess': 'Sin adivinar',
  'value.opening': 'Inicio abierto',
  'value.safe': 'Inicio seguro',
};
