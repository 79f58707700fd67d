export const klondike = {
  'klondike.name': 'Solitär',
  'klondike.rules':
    'Lege alle Karten auf die Zielstapel, nach Farben getrennt vom Ass bis zum König.\n' +
    'In den Spalten wird absteigend angelegt, abwechselnd Rot und Schwarz. Jede offene Folge lässt sich verschieben, und auf einen freien Platz darf nur ein König. Tippe auf den Talon, um Karten zu ziehen.\n' +
    'Verschiebe eine Karte oder tippe sie an. Leuchten mehrere Plätze auf, tippe auf einen davon, oder noch einmal auf die Karte für den besten. Ein Rechtsklick legt alle passenden Karten auf die Zielstapel.',
  'klondike.keys':
    '← → ↑ ↓: Stapel oder Karte wählen\n' +
    '1–9: Zu einer Spalte springen\n' +
    'Eingabe, Leertaste: Karte spielen oder hier ablegen\n' +
    'Esc: Karte zurücklegen\n' +
    'D: Ziehen\n' +
    'F: Zu Ende spielen\n' +
    'R: Tisch vorlesen',
  'klondike.table':
    'Kartentisch. Pfeiltasten wählen, Eingabe spielt, D zieht, R liest den Tisch vor.',
  'klondike.winnable': 'Lösbar, vielleicht aber nur mit Glück oder „Zurück“.',
  'klondike.random': 'Zufällig gemischt: Das Spiel geht vielleicht nicht auf.',
  'klondike.finish': 'Zu Ende spielen',
  'klondike.stop': 'Stopp',

  'klondike.card': '{suit}-{rank}',
  'klondike.ace': 'Ass',
  'klondike.jack': 'Bube',
  'klondike.queen': 'Dame',
  'klondike.king': 'König',
  'klondike.clubs': 'Kreuz',
  'klondike.diamonds': 'Karo',
  'klondike.spades': 'Pik',
  'klondike.hearts': 'Herz',
  'klondike.stock': 'Talon',
  'klondike.waste': 'Ablage',
  'klondike.foundation': 'Zielstapel {number}',
  'klondike.column': 'Spalte {number}',
  'klondike.covered': '{pile}, {count} verdeckt',
  'klondike.empty': 'leer',
  'klondike.ringed': '{card}, hervorgehoben',
  'klondike.labelled': '{card}, beschriftet mit {label}',

  'klondike.draw': 'Ziehe vom Talon.',
  'klondike.redeal': 'Drehe die Ablage um.',
  'klondike.flip': 'Decke die Karte in {pile} auf.',
  'klondike.move': 'Lege {card} {from} {to}.',
  'klondike.wins': '{hint} Das führt zum Sieg.',
  'klondike.unsure': '{hint} Das ist nur eine Vermutung.',
  'klondike.lost': 'Von hier aus ist das Spiel nicht mehr zu gewinnen.',
  'klondike.stuck': 'Es gibt keinen sinnvollen Zug mehr.',

  'klondike.moved': '{card} auf {to} gelegt.',
  'klondike.drew': { one: '{card} gezogen.', other: '{count} Karten gezogen, oben liegt: {card}.' },
  'klondike.redealt': 'Ablage umgedreht.',
  'klondike.uncovered': '{card} aufgedeckt.',
  'klondike.held': 'In der Hand: {card}. Mögliche Plätze: {places}.',
  'klondike.released': 'Zurückgelegt.',
  'klondike.refused': 'Hier ist kein Zug möglich.',
  'klondike.finishable': 'Drücke F, um zu Ende zu spielen.',

  'klondike.diagram': 'Solitär-Diagramm.',
  'klondike.pile': '{pile}: {cards}.',
  'klondike.down': '{count} verdeckt',
  'klondike.arrow': 'Pfeil: {card}, von {from} zu {to}.',
  'klondike.turning': 'Pfeil: {move}',

  'setting.draw': 'Karten pro Ziehen',
  'setting.decks': 'Kartensätze',
  'setting.redeals': 'Umdrehen',
  'setting.scoring': 'Wertung',
  'setting.flip': 'Karten aufdecken',
  'setting.stock': 'Talon',
  'value.winnable': 'Lösbar',
  'value.unlimited': 'Unbegrenzt',
  'value.standard': 'Standard',
  'value.vegas': 'Vegas',
  'value.manual': 'Von Hand',
  'value.left': 'Links',
  'value.right': 'Rechts',
};
