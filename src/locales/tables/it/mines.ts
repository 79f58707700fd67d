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
    'A: Descrivi le caselle intorno',
  'mines.board': 'Campo minato',
  'mines.minesLeft': 'Mine',
  'mines.targetsLeft': 'Da trovare',
  'mines.flagMode': 'Modalità bandiera',
  'mines.guarantee.no-guess': 'Basta la logica per risolvere questo campo.',
  'mines.guarantee.opening': 'La prima casella apre un’area. Poi potresti dover indovinare.',
  'mines.guarantee.safe': 'La prima casella è sicura. Poi potresti dover indovinare.',
  'mines.guarantee.none': 'Apri tutte le caselle sicure. Questo campo non ha garanzie.',
  'mines.goal': { one: 'Trova la casella sicura.', other: 'Trova le {count} caselle sicure.' },
  'mines.odds': 'Le caselle coperte mostrano la probabilità di una mina, in percentuale.',
  'mines.tangled': 'Posizione troppo intricata per calcolare le probabilità.',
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
  'mines.hint.first': 'Riga {row}, colonna {column} è sicura: la prima casella non è mai una mina.',
  'mines.hint.clue':
    'Riga {row}, colonna {column} è sicura: il numero {number} accanto ha tutte le sue mine altrove.',
  'mines.hint.pair':
    'Riga {row}, colonna {column} è sicura: le mine che mancano al numero {number} sono nelle caselle in comune con il numero {other}.',
  'mines.hint.cases':
    'Riga {row}, colonna {column} è sicura: una mina lì contraddice i numeri evidenziati.',
  'mines.hint.count':
    'Riga {row}, colonna {column} è sicura: contando le mine, non ne avanza nessuna per lei.',
  'mines.hint.guess':
    'Nessuna casella è certa, ma riga {row}, colonna {column} è la più sicura: probabilità di mina {percent}%.',
  'mines.hint.estimate':
    'Posizione troppo intricata, ma riga {row}, colonna {column} sembra la più sicura.',
  'mines.hint.flagged': 'Prima togli la bandiera.',
  'mines.clear': 'Apri tutte le caselle sicure.',
  'mines.ringed': '{content}, in evidenza',
  'mines.labelled': '{content}, etichetta {label}',
  'mines.diagram': 'Diagramma di Campo minato, {rows} per {columns}.',
  'mines.diagram.row': 'Riga {row}: {cells}.',
  'mines.diagram.open': 'Mossa: apri riga {row}, colonna {column}.',
  'mines.diagram.flag': 'Mossa: bandiera su riga {row}, colonna {column}.',
  'mines.diagram.mark': 'Mossa: punto interrogativo su riga {row}, colonna {column}.',
  'mines.diagram.chord': 'Mossa: apri intorno a riga {row}, colonna {column}.',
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
