export const mines = {
  'mines.name': 'Campo minato',
  'mines.rules':
    'Apri tutte le caselle senza mina. Un numero conta le mine nelle otto caselle intorno.\n' +
    'Segna una mina con il clic destro, una pressione lunga o la modalità bandiera.\n' +
    'Quando un numero ha tutte le sue bandiere, premilo per aprire le altre caselle intorno.',
  'mines.keys':
    'Frecce, Home, Fine, Pag su, Pag giù: Spostati\n' +
    'Invio, Spazio: Apri la casella, o quelle intorno a un numero\n' +
    'F: Bandiera\n' +
    'A: Descrivi le caselle intorno\n' +
    'J: Vai al prossimo numero accanto a una casella coperta',
  'mines.board': 'Campo minato',
  'mines.minesLeft': 'Mine',
  'mines.targetsLeft': 'Da trovare',
  'mines.flagMode': 'Bandiera',
  'mines.howToClick': 'Clic per aprire, clic destro per segnare.',
  'mines.howToTap': 'Tocca per aprire, tieni premuto per segnare.',
  'mines.howToTapFlag': 'Tocca per segnare, tieni premuto per aprire.',
  'mines.slideOff': 'Scorri via per annullare',
  'mines.guarantee.no-guess': 'Basta la logica per risolvere questo campo.',
  'mines.guarantee.opening': 'La prima casella apre un’area. Poi potresti dover indovinare.',
  'mines.guarantee.safe': 'La prima casella è sicura. Poi potresti dover indovinare.',
  'mines.guarantee.none': 'Apri tutte le caselle sicure. Questo campo non ha garanzie.',
  'mines.goal': { one: 'Trova la casella sicura.', other: 'Trova le {count} caselle sicure.' },
  'mines.odds': 'Le caselle coperte mostrano la probabilità di una mina, in percentuale.',
  'mines.tangled': 'La posizione è troppo intricata per calcolare le probabilità.',
  'mines.covered': 'coperta',
  'mines.empty': 'vuota',
  'mines.flag': 'bandiera',
  'mines.mark': 'punto interrogativo',
  'mines.mine': 'mina',
  'mines.exploded': 'mina esplosa',
  'mines.wrong': 'bandiera sbagliata',
  'mines.chance': '{content}, probabilità di mina {percent}%',
  'mines.cell': 'Riga {row}, colonna {column}: {content}.',
  'mines.around': 'Bandiere intorno: {flags}. Altre caselle coperte: {covered}.',
  'mines.opened': { one: '{count} casella aperta.', other: '{count} caselle aperte.' },
  'mines.left': { one: 'Resta {count} mina.', other: 'Restano {count} mine.' },
  'mines.hint.first':
    'La casella alla riga {row}, colonna {column} è sicura: la prima non è mai una mina.',
  'mines.hint.count':
    'La casella alla riga {row}, colonna {column} è sicura: contando le mine, non ne avanza nessuna da metterci.',
  'mines.hint.guess':
    'Nessuna casella è certa, ma quella alla riga {row}, colonna {column} è la più sicura: probabilità di mina {percent}%.',
  'mines.hint.estimate':
    'La posizione è troppo intricata, ma la casella alla riga {row}, colonna {column} sembra la più sicura.',
  'mines.hint.flagged': 'Prima togli la bandiera.',
  'mines.hint.clue':
    'La casella alla riga {row}, colonna {column} è sicura: il numero {number} cerchiato ha tutte le sue mine altrove.',
  'mines.hint.pair':
    'La casella alla riga {row}, colonna {column} è sicura: confronta il numero {number} cerchiato con il numero {other} nel quadrato.',
  'mines.hint.cases':
    'La casella alla riga {row}, colonna {column} è sicura: una mina lì contraddice i numeri sottolineati.',
  'mines.hint.why': 'Perché?',
  'mines.hint.next': 'Avanti',
  'mines.hint.done': 'Fatto',
  'mines.step': 'Passo {step} di {steps}.',
  'mines.step.circledNeeds': {
    one: 'Il numero {number} cerchiato tocca una mina nota: deve averne ancora {need}.',
    other: 'Il numero {number} cerchiato tocca {count} mine note: deve averne ancora {need}.',
  },
  'mines.step.boxedNeeds': {
    one: 'Il numero {other} nel quadrato tocca una mina nota: deve averne ancora {need}.',
    other: 'Il numero {other} nel quadrato tocca {count} mine note: deve averne ancora {need}.',
  },
  'mines.step.given': 'Le bandiere con cui inizia questo problema sono giuste.',
  'mines.step.full': {
    one: 'Il numero {number} cerchiato tocca una sola casella coperta.',
    other: 'Il numero {number} cerchiato tocca solo {count} caselle coperte.',
  },
  'mines.step.rest': {
    one: 'Al numero {number} cerchiato resta una sola casella che può essere una mina.',
    other: 'Al numero {number} cerchiato restano solo {count} caselle che possono essere mine.',
  },
  'mines.step.zero': 'Lo 0 cerchiato non tocca nessuna mina.',
  'mines.step.satisfied': {
    one: 'Il numero {number} cerchiato tocca una mina nota, e non gliene servono altre.',
    other: 'Il numero {number} cerchiato tocca {count} mine note, e non gliene servono altre.',
  },
  'mines.step.limit': {
    one: 'Le caselle A toccano il numero {number} cerchiato, quindi in tutto contengono al massimo una mina.',
    other:
      'Le caselle A toccano il numero {number} cerchiato, quindi in tutto contengono al massimo {count} mine.',
  },
  'mines.step.surplus': {
    one: 'Il numero {other} nel quadrato deve averne {need}, e oltre alle A gli resta solo la casella B.',
    other:
      'Il numero {other} nel quadrato deve averne {need}, e oltre alle A gli restano solo {count} caselle.',
  },
  'mines.step.subset': {
    one: 'La mina che serve al numero {other} nel quadrato è in una casella A. Il numero {number} cerchiato tocca tutte le A, quindi quella mina completa anche lui.',
    other:
      'Le {count} mine che servono al numero {other} nel quadrato sono nelle caselle A. Il numero {number} cerchiato tocca tutte le A, quindi quelle mine completano anche lui.',
  },
  'mines.step.suppose': 'Supponi che la casella A sia una mina, e guarda che cosa ne segue.',
  'mines.step.supposing': 'Sempre supponendo una mina alla riga {row}, colonna {column}:',
  'mines.step.overfull': 'Ora il numero {number} cerchiato toccherebbe troppe mine: è impossibile.',
  'mines.step.starved':
    'Ora il numero {number} cerchiato avrebbe troppo poche caselle per le sue mine: è impossibile.',
  'mines.step.holds': {
    one: 'La mina che serve al numero {number} cerchiato è in una delle caselle {letter}.',
    other: 'Le {count} mine che servono al numero {number} cerchiato sono tra le caselle {letter}.',
  },
  'mines.step.total': 'Mine in questo campo: {total}. Già contate: {sum}. Non ne avanza nessuna.',
  'mines.step.mines': {
    one: 'Quindi la casella {letter} è una mina.',
    other: 'Quindi le caselle {letter} sono mine.',
  },
  'mines.step.safe': {
    one: 'Quindi la casella {letter} è sicura.',
    other: 'Quindi le caselle {letter} sono sicure.',
  },
  'mines.step.proven': 'Quindi la casella alla riga {row}, colonna {column} è sicura.',
  'mines.step.pattern': 'È lo schema {pattern}.',
  'mines.step.reduced': 'Togli le mine note dai due numeri, e ottieni lo schema {pattern}.',
  'mines.step.within': 'È lo schema {pattern}. Con la parte sottolineata forma un {longer}.',
  'mines.step.circled': 'cerchiato',
  'mines.step.boxed': 'nel quadrato',
  'mines.step.underlined': 'sottolineato',
  'mines.step.knownMine': 'mina nota',
  'mines.step.knownSafe': 'sicura',
  'mines.step.supposedMine': 'mina ipotetica',
  'mines.step.supposedSafe': 'sicura per ipotesi',
  'mines.step.hinted': 'aiuto',
  'mines.step.place': 'riga {row}, colonna {column}',
  'mines.refused.flag': 'Questa casella ha una bandiera. Toglila per aprire la casella.',
  'mines.refused.chord':
    'Non si è aperto nulla. Bandiere intorno: {flags}, ma il numero è {number}.',
  'mines.refused.done': 'Intorno a questa casella non resta nulla da aprire.',
  'mines.clear': 'Apri tutte le caselle sicure.',
  'mines.ringed': '{content}, in evidenza',
  'mines.labelled': '{content}, etichetta {label}',
  'mines.review.first': 'La tua prima casella era una mina, e non c’era modo di saperlo.',
  'mines.review.best':
    'Alla mossa {number} dovevi indovinare, e hai fatto la scelta migliore: rischio {percent}%.',
  'mines.review.forced':
    'Alla mossa {number} dovevi indovinare. Il tuo rischio era pari a {percent}%, e un’altra casella era più sicura.',
  'mines.review.needless':
    'Alla mossa {number} hai tirato a indovinare con un rischio pari a {percent}%, ma non ce n’era bisogno.',
  'mines.review.sure': 'La mossa {number} ha aperto una casella che era per forza una mina.',
  'mines.review.chord': 'La mossa {number} si basava su una bandiera che era per forza sbagliata.',
  'mines.review.unknown':
    'La mossa {number} ha preso una mina, in una posizione troppo intricata da giudicare.',
  'mines.review.hit': 'La mossa ha preso una mina.',
  'mines.review.yours': 'la tua mossa',
  'mines.review.clean':
    'Non hai mai tirato a indovinare: ogni casella che hai aperto era sicura per logica.',
  'mines.review.guesses': {
    one: 'Hai tirato a indovinare {count} volta. Senza bisogno: {needless}.',
    other: 'Hai tirato a indovinare {count} volte. Senza bisogno: {needless}.',
  },
  'mines.review.unjudged': 'Alcune posizioni erano troppo intricate da giudicare.',
  'mines.diagram': 'Diagramma di Campo minato, {rows} per {columns}.',
  'mines.diagram.row': 'Riga {row}: {cells}.',
  'mines.diagram.open': 'Mossa: apri la casella alla riga {row}, colonna {column}.',
  'mines.diagram.flag': 'Mossa: bandiera alla riga {row}, colonna {column}.',
  'mines.diagram.mark': 'Mossa: punto interrogativo alla riga {row}, colonna {column}.',
  'mines.diagram.chord': 'Mossa: apri intorno alla casella alla riga {row}, colonna {column}.',
  'mines.bbbv': '3BV {value}',
  'mines.speed': '{value} 3BV/s',
  'mines.efficiency': 'efficienza {percent}%',
  'lost.mine': 'Hai preso una mina',
  'setting.difficulty': 'Difficoltà',
  'setting.rows': 'Righe',
  'setting.columns': 'Colonne',
  'setting.mines': 'Mine',
  'setting.guarantee': 'Garanzia',
  'setting.marks': 'Punti interrogativi',
  'setting.odds': 'Mostra probabilità',
  'value.beginner': 'Principiante',
  'value.intermediate': 'Intermedio',
  'value.expert': 'Esperto',
  'value.no-guess': 'Solo logica',
  'value.opening': 'Inizio aperto',
  'value.safe': 'Inizio sicuro',
};
