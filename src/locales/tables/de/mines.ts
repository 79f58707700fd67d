export const mines = {
  'mines.name': 'Minesweeper',
  'mines.rules':
    'Decke alle Felder auf, unter denen keine Mine liegt. Eine Zahl nennt die Minen auf den acht Feldern ringsum.\n' +
    'Setze eine Flagge per Rechtsklick, durch langes Drücken oder im Flaggenmodus.\n' +
    'Hat eine Zahl alle ihre Flaggen, drücke auf sie, um die übrigen Felder ringsum aufzudecken.',
  'mines.keys':
    'Pfeiltasten, Pos1, Ende, Bild auf, Bild ab: Bewegen\n' +
    'Eingabe, Leertaste: Das Feld oder die Felder um eine Zahl aufdecken\n' +
    'F: Flagge setzen\n' +
    'A: Nachbarfelder ansagen\n' +
    'J: Zur nächsten Zahl neben einem verdeckten Feld springen',
  'mines.board': 'Minenfeld',
  'mines.minesLeft': 'Minen',
  'mines.targetsLeft': 'Gesucht',
  'mines.flagMode': 'Flagge',
  'mines.howToClick': 'Klick deckt auf, Rechtsklick markiert.',
  'mines.howToTap': 'Tippen deckt auf, Halten markiert.',
  'mines.howToTapFlag': 'Tippen markiert, Halten deckt auf.',
  'mines.slideOff': 'Wegziehen bricht ab',
  'mines.guarantee.no-guess': 'Dieses Minenfeld ist allein mit Logik lösbar.',
  'mines.guarantee.opening': 'Das erste Feld öffnet eine Fläche. Später musst du vielleicht raten.',
  'mines.guarantee.safe': 'Das erste Feld ist sicher. Später musst du vielleicht raten.',
  'mines.guarantee.none': 'Decke alle sicheren Felder auf. Eine Garantie gibt es hier nicht.',
  'mines.clear': 'Decke alle sicheren Felder auf.',
  'mines.goal': { one: 'Finde das sichere Feld.', other: 'Finde die {count} sicheren Felder.' },
  'mines.odds': 'Verdeckte Felder zeigen ihr Minenrisiko in Prozent.',
  'mines.tangled': 'Diese Stellung ist zu verwickelt, um das Risiko zu berechnen.',

  'mines.covered': 'verdeckt',
  'mines.empty': 'leer',
  'mines.flag': 'Flagge',
  'mines.mark': 'Fragezeichen',
  'mines.mine': 'Mine',
  'mines.exploded': 'explodierte Mine',
  'mines.wrong': 'falsche Flagge',
  'mines.ringed': '{content}, eingekreist',
  'mines.labelled': '{content}, beschriftet mit {label}',
  'mines.cell': 'Zeile {row}, Spalte {column}: {content}.',
  'mines.chance': '{content}, Minenrisiko {percent} %',
  'mines.around': 'Flaggen ringsum: {flags}. Weitere verdeckte Felder: {covered}.',
  'mines.refused.flag': 'Auf diesem Feld steht eine Flagge. Entferne sie, um es aufzudecken.',
  'mines.refused.chord': 'Nichts aufgedeckt. Flaggen ringsum: {flags}, aber die Zahl ist {number}.',
  'mines.refused.done': 'Um dieses Feld herum ist nichts mehr aufzudecken.',
  'mines.opened': { one: '{count} Feld aufgedeckt.', other: '{count} Felder aufgedeckt.' },
  'mines.left': { one: 'Noch {count} Mine.', other: 'Noch {count} Minen.' },
  'mines.bbbv': '3BV {value}',
  'mines.speed': '{value} 3BV/s',
  'mines.efficiency': '{percent} % Effizienz',
  'lost.mine': 'Mine erwischt!',

  'mines.hint.first':
    'Das Feld in Zeile {row}, Spalte {column} ist sicher: Das erste ist nie eine Mine.',
  'mines.hint.clue':
    'Das Feld in Zeile {row}, Spalte {column} ist sicher: Die {number} im Kreis hat alle ihre Minen woanders.',
  'mines.hint.pair':
    'Das Feld in Zeile {row}, Spalte {column} ist sicher: Vergleiche die {number} im Kreis mit der {other} im Kasten.',
  'mines.hint.cases':
    'Das Feld in Zeile {row}, Spalte {column} ist sicher: Eine Mine dort passt nicht zu den unterstrichenen Zahlen.',
  'mines.hint.count':
    'Das Feld in Zeile {row}, Spalte {column} ist sicher: Zählt man die Minen, bleibt dafür keine übrig.',
  'mines.hint.guess':
    'Kein Feld ist ganz sicher. Am sichersten ist Zeile {row}, Spalte {column}, mit {percent} % Minenrisiko.',
  'mines.hint.estimate':
    'Diese Stellung ist zu verwickelt zum Ausrechnen, aber Zeile {row}, Spalte {column} sieht am sichersten aus.',
  'mines.hint.flagged': 'Entferne zuerst die Flagge.',
  'mines.hint.why': 'Warum?',
  'mines.hint.next': 'Weiter',
  'mines.hint.done': 'Fertig',

  'mines.step': 'Schritt {step} von {steps}.',
  'mines.step.circledNeeds': {
    one: 'Die {number} im Kreis grenzt an eine bekannte Mine und braucht also noch {need}.',
    other: 'Die {number} im Kreis grenzt an {count} bekannte Minen und braucht also noch {need}.',
  },
  'mines.step.boxedNeeds': {
    one: 'Die {other} im Kasten grenzt an eine bekannte Mine und braucht also noch {need}.',
    other: 'Die {other} im Kasten grenzt an {count} bekannte Minen und braucht also noch {need}.',
  },
  'mines.step.given': 'Die Flaggen, mit denen dieses Rätsel beginnt, stehen richtig.',
  'mines.step.full': {
    one: 'Die {number} im Kreis grenzt nur an ein verdecktes Feld.',
    other: 'Die {number} im Kreis grenzt nur an {count} verdeckte Felder.',
  },
  'mines.step.rest': {
    one: 'Der {number} im Kreis bleibt nur ein Feld, auf dem eine Mine liegen kann.',
    other: 'Der {number} im Kreis bleiben nur {count} Felder, auf denen Minen liegen können.',
  },
  'mines.step.zero': 'Die 0 im Kreis grenzt an keine Mine.',
  'mines.step.satisfied': {
    one: 'Die {number} im Kreis grenzt an eine bekannte Mine, und mehr braucht sie nicht.',
    other: 'Die {number} im Kreis grenzt an {count} bekannte Minen, und mehr braucht sie nicht.',
  },
  'mines.step.limit': {
    one: 'Die A-Felder grenzen an die {number} im Kreis, enthalten zusammen also höchstens eine Mine.',
    other:
      'Die A-Felder grenzen an die {number} im Kreis, enthalten zusammen also höchstens {count} Minen.',
  },
  'mines.step.surplus': {
    one: 'Die {other} im Kasten braucht {need}, und außer A bleibt ihr nur B.',
    other: 'Die {other} im Kasten braucht {need}, und außer A bleiben ihr nur {count} Felder.',
  },
  'mines.step.subset': {
    one: 'Die Mine, die der {other} im Kasten fehlt, muss auf einem A-Feld liegen. Die {number} im Kreis grenzt an alle A-Felder und ist damit ebenfalls erfüllt.',
    other:
      'Die {count} Minen, die der {other} im Kasten fehlen, müssen auf A-Feldern liegen. Die {number} im Kreis grenzt an alle A-Felder und ist damit ebenfalls erfüllt.',
  },
  'mines.step.suppose': 'Angenommen, A wäre eine Mine: Was würde daraus folgen?',
  'mines.step.supposing': 'Weiter angenommen, in Zeile {row}, Spalte {column} läge eine Mine:',
  'mines.step.overfull':
    'Die {number} im Kreis würde jetzt an zu viele Minen grenzen. Das kann nicht sein.',
  'mines.step.starved':
    'Die {number} im Kreis hätte jetzt zu wenige Felder für ihre Minen. Das kann nicht sein.',
  'mines.step.holds': {
    one: 'Die Mine, die der {number} im Kreis fehlt, liegt auf einem der {letter}-Felder.',
    other: 'Die {count} Minen, die der {number} im Kreis fehlen, liegen auf den {letter}-Feldern.',
  },
  'mines.step.total': 'Minen insgesamt: {total}. Schon zugeordnet: {sum}. Es bleibt keine übrig.',
  'mines.step.mines': {
    one: 'Also ist {letter} eine Mine.',
    other: 'Also sind die {letter}-Felder Minen.',
  },
  'mines.step.safe': {
    one: 'Also ist {letter} sicher.',
    other: 'Also sind die {letter}-Felder sicher.',
  },
  'mines.step.proven': 'Also ist das Feld in Zeile {row}, Spalte {column} sicher.',
  'mines.step.pattern': 'Das ist das Muster {pattern}.',
  'mines.step.reduced':
    'Zieht man von beiden Zahlen die bekannten Minen ab, ergibt sich das Muster {pattern}.',
  'mines.step.within':
    'Das ist das Muster {pattern}. Mit dem Unterstrichenen wird daraus {longer}.',
  'mines.step.circled': 'im Kreis',
  'mines.step.boxed': 'im Kasten',
  'mines.step.underlined': 'unterstrichen',
  'mines.step.knownMine': 'bekannte Mine',
  'mines.step.knownSafe': 'als sicher bekannt',
  'mines.step.supposedMine': 'angenommene Mine',
  'mines.step.supposedSafe': 'als sicher angenommen',
  'mines.step.hinted': 'Tipp',
  'mines.step.place': 'Zeile {row}, Spalte {column}',

  'mines.review.first': 'Dein erstes Feld war eine Mine. Das konntest du nicht wissen.',
  'mines.review.best':
    'In Zug {number} musstest du raten und hast die beste Chance gewählt: {percent} % Risiko.',
  'mines.review.forced':
    'In Zug {number} musstest du raten. Dein Risiko lag bei {percent} %, und ein anderes Feld war sicherer.',
  'mines.review.needless':
    'Zug {number} war geraten, mit {percent} % Risiko. Raten war hier aber nicht nötig.',
  'mines.review.sure': 'Zug {number} hat ein Feld aufgedeckt, das eine Mine sein musste.',
  'mines.review.chord': 'Zug {number} hat sich auf eine Flagge verlassen, die falsch sein musste.',
  'mines.review.unknown':
    'Zug {number} hat eine Mine getroffen. Die Stellung ist zu verwickelt für ein Urteil.',
  'mines.review.hit': 'Der Zug hat eine Mine getroffen.',
  'mines.review.yours': 'dein Zug',
  'mines.review.clean':
    'Du hast nie geraten: Jedes Feld, das du aufgedeckt hast, war nachweislich sicher.',
  'mines.review.guesses': {
    one: 'Du hast einmal geraten. Davon unnötig: {needless}.',
    other: 'Du hast {count}-mal geraten. Davon unnötig: {needless}.',
  },
  'mines.review.unjudged': 'Manche Stellungen waren zu verwickelt für ein Urteil.',

  'mines.diagram': 'Minesweeper-Diagramm, {rows} mal {columns}.',
  'mines.diagram.row': 'Zeile {row}: {cells}.',
  'mines.diagram.open': 'Zug: Zeile {row}, Spalte {column} aufdecken.',
  'mines.diagram.flag': 'Zug: Flagge auf Zeile {row}, Spalte {column}.',
  'mines.diagram.mark': 'Zug: Fragezeichen auf Zeile {row}, Spalte {column}.',
  'mines.diagram.chord': 'Zug: rund um Zeile {row}, Spalte {column} aufdecken.',

  'setting.difficulty': 'Schwierigkeit',
  'setting.rows': 'Zeilen',
  'setting.columns': 'Spalten',
  'setting.mines': 'Minen',
  'setting.guarantee': 'Garantie',
  'setting.marks': 'Fragezeichen',
  'setting.odds': 'Risiko anzeigen',
  'value.beginner': 'Anfänger',
  'value.intermediate': 'Fortgeschritten',
  'value.expert': 'Profi',
  'value.no-guess': 'Ohne Raten',
  'value.opening': 'Offener Start',
  'value.safe': 'Sicherer Start',
};
