export const bubbles = {
  'bubbles.name': 'Bubbles',
  'bubbles.rules':
    'Bringe genug Blasen einer Farbe zusammen, meist drei, und sie platzen.\n' +
    'Blasen ohne Verbindung zur Decke fallen und bringen viel mehr Punkte. Schüsse prallen von den Wänden ab.\n' +
    'Die Anzeige zählt die Fehlschüsse, bis die Blasen nachrücken. Halte sie über der Linie.\n' +
    'Klicke oder tippe zum Schießen, oder halte, ziehe zum Zielen und lass los. Ziehe hinunter zur Kanone, um abzubrechen.\n' +
    'Ein Tippen auf die Kanone oder ein Rechtsklick tauscht die Blase.\n' +
    'Beim freien Setzen kommt eine Blase auf ein beliebiges freies Feld, nichts fällt, und mit vollem Spielfeld ist das Spiel verloren.\n' +
    'Ein Stein platzt nie: Lass ihn fallen oder sprenge ihn. Eine Bombe explodiert, wenn eine Blase neben ihr landet, und reißt ihre Nachbarn mit. Ein Regenbogen gilt als jede Farbe.\n' +
    'Schaffst du ein Level mit höchstens so vielen Schüssen wie sein Par, gibt es drei Sterne.',
  'bubbles.keys':
    '← →: Zielen, mit Umschalt feiner\n' +
    '↑ ↓: Auf ein anderes Feld zielen\n' +
    'Eingabe, Leertaste: Schießen oder setzen\n' +
    'S: Tauschen\n' +
    'Bild auf, Bild ab: Reihen vorlesen\n' +
    'L: Geladene Blase ansagen',
  'bubbles.board':
    'Spielfeld. Pfeiltasten zielen, Eingabe spielt, S tauscht, Bild ab liest die Reihen vor.',
  'bubbles.boardNoSwap':
    'Spielfeld. Pfeiltasten zielen, Eingabe spielt, Bild ab liest die Reihen vor.',
  'bubbles.button.left': 'Nach links zielen',
  'bubbles.button.right': 'Nach rechts zielen',
  'bubbles.button.up': 'Höher zielen',
  'bubbles.button.down': 'Tiefer zielen',
  'bubbles.button.play': 'Blase spielen',
  'bubbles.button.swap': 'Tauschen',
  'bubbles.button.nextRow': 'Nächste Reihe vorlesen',
  'bubbles.button.previousRow': 'Vorherige Reihe vorlesen',
  'bubbles.howToClick': 'Ziele mit der Maus und klicke zum Schießen.',
  'bubbles.howToDrag': 'Zum Zielen halten und ziehen, zum Schießen loslassen.',
  'bubbles.howToPlace': 'Setze die Blase auf ein freies Feld.',
  'bubbles.shots': 'Schüsse',
  'bubbles.shotsLeft': 'Übrig',
  'bubbles.next': 'Nächste',
  'bubbles.shotCount': { one: '{count} Schuss', other: '{count} Schüsse' },
  'bubbles.points': { one: '{count} Punkt', other: '{count} Punkte' },
  'bubbles.stars': { one: '{count} Stern', other: '{count} Sterne' },
  'bubbles.par': 'Par {par}',
  'bubbles.about.stone': 'Steine platzen nie: Lass sie fallen.',
  'bubbles.about.bomb': 'Triff neben eine Bombe, um sie zu zünden.',
  'bubbles.about.rainbow': 'Ein Regenbogen gilt als jede Farbe.',

  'bubbles.color0': 'Blau',
  'bubbles.color1': 'Grün',
  'bubbles.color2': 'Gelb',
  'bubbles.color3': 'Orange',
  'bubbles.color4': 'Rot',
  'bubbles.color5': 'Violett',
  'bubbles.color6': 'Schwarz',
  'bubbles.color7': 'Weiß',
  'bubbles.stone': 'Stein',
  'bubbles.bomb': 'Bombe',
  'bubbles.rainbow': 'Regenbogen',
  'bubbles.free': 'frei',
  'bubbles.several': '{count}-mal {color}',
  'bubbles.inGroup': '{bubbles} in Gruppe {group}',
  'bubbles.row': 'Reihe {row}: {cells}.',
  'bubbles.shortRow': 'Reihe {row}, eingerückt: {cells}.',
  'bubbles.cell': 'Reihe {row}, Spalte {column}: {color}.',
  'bubbles.ringed': 'Ring in Reihe {row}, Spalte {column}: {color}.',
  'bubbles.labelled': 'Beschriftung {label} in Reihe {row}, Spalte {column}: {color}.',
  'bubbles.aim': 'Landet in Reihe {row}, Spalte {column}.',
  'bubbles.touches': 'Berührt {groups}.',
  'bubbles.loaded': 'Geladen: {current}. Danach: {next}.',
  'bubbles.noSwap': 'Tauschen ist ausgeschaltet.',
  'bubbles.room': { one: 'Noch {count} Reihe Platz.', other: 'Noch {count} Reihen Platz.' },
  'bubbles.misses': {
    one: 'Nach einem weiteren Fehlschuss rücken die Blasen nach.',
    other: 'Nach {count} weiteren Fehlschüssen rücken die Blasen nach.',
  },
  'bubbles.shotsToGo': { one: 'Noch {count} Schuss.', other: 'Noch {count} Schüsse.' },
  'bubbles.againstPar': 'Schüsse: {shots}. Par: {par}.',
  'bubbles.starsInReach': 'Noch erreichbare Sterne: {stars}.',
  'bubbles.bombs': { one: 'Eine Bombe explodiert.', other: '{count} Bomben explodieren.' },
  'bubbles.popped': { one: 'Eine Blase platzt.', other: '{count} Blasen platzen.' },
  'bubbles.dropped': { one: 'Eine Blase fällt.', other: '{count} Blasen fallen.' },
  'bubbles.score': 'Punkte: {score}.',
  'bubbles.ceiling': 'Die Decke senkt sich.',
  'bubbles.newRow': 'Eine neue Reihe rückt nach.',
  'bubbles.over': 'Das Spiel ist zu Ende.',
  'bubbles.pressNew': 'Drücke N, um weiterzuspielen.',
  'bubbles.pressTab': 'Mit Tab erreichst du die Schaltflächen.',
  'lost.overflow': 'Kein Platz mehr',
  'lost.shots': 'Keine Schüsse mehr',

  'bubbles.hint.proven': 'Ziele auf Reihe {row}, Spalte {column}: Das führt zum Sieg.',
  'bubbles.hint.guess': 'Vermutlich am besten: Reihe {row}, Spalte {column}.',
  'bubbles.hint.swap': 'Tausche zuerst.',
  'bubbles.hint.hopeless': 'Dieses Spielfeld lässt sich nicht mehr leeren.',

  'bubbles.review.aim': 'Ziele auf Reihe {row}, Spalte {column}.',
  'bubbles.review.caveat': 'Die Analyse weiß, welche Farben als Nächstes kommen.',
  'bubbles.review.endless':
    'In diesem Spiel ist kein Spielfeld zu leeren, daher wird kein Schuss bewertet.',

  'bubbles.map': 'Levelkarte',
  'bubbles.land.meadow': 'Wiese',
  'bubbles.land.coast': 'Küste',
  'bubbles.land.desert': 'Wüste',
  'bubbles.land.forest': 'Wald',
  'bubbles.land.mountains': 'Berge',
  'bubbles.land.moon': 'Mond',
  'bubbles.map.won': 'Level {level}: {stars}, {points}',
  'bubbles.map.locked': 'Level {level}: gesperrt',
  'bubbles.map.stars': 'Sterne: {stars} von {most}',
  'bubbles.map.score': 'Gesamtpunkte: {score}',
  'bubbles.map.earlier': 'Vorherige Level',
  'bubbles.map.later': 'Nächste Level',

  'bubbles.diagram.name': 'Bubbles-Diagramm.',
  'bubbles.diagram.empty': 'Es gibt keine Blasen.',
  'bubbles.diagram.loaded': 'Zu spielende Blase: {color}.',
  'bubbles.diagram.straight': 'Ein Schuss geht gerade nach oben.',
  'bubbles.diagram.left': 'Ein Schuss geht {degrees}° nach links.',
  'bubbles.diagram.right': 'Ein Schuss geht {degrees}° nach rechts.',
  'bubbles.diagram.bounces': { one: 'Er prallt einmal ab.', other: 'Er prallt {count}-mal ab.' },
  'bubbles.diagram.place': 'Eine Blase kommt in Reihe {row}, Spalte {column}.',

  'setting.mode': 'Modus',
  'setting.colors': 'Farben',
  'setting.match': 'Kleinste Gruppe',
  'setting.pressure': 'Fehlschüsse bis zum Nachrücken',
  'setting.guide': 'Zielhilfe',
  'setting.groups': 'Gruppennummern',
  'value.levels': 'Level',
  'value.arcade': 'Arcade',
  'value.endless': 'Endlos',
  'value.place': 'Freies Setzen',
  'value.short': 'Kurz',
  'value.full': 'Ganz',
};
