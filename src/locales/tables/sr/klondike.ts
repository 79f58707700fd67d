export const klondike = {
  'klondike.name': 'Pasijans',
  'klondike.rules':
    'Prebaci sve karte na temelje, po znaku, od keca do kralja.\n' +
    'Kolone se slažu naniže, naizmenično po boji. Svaki otvoren niz može da se premesti, a na prazno mesto ide samo kralj. Dodirni špil za nove karte.\n' +
    'Prevuci kartu ili je dodirni. Ako zasvetli više mesta, dodirni jedno, ili ponovo kartu za najbolje.',
  'klondike.keys':
    '← → ↑ ↓: Izaberi gomilu ili kartu\n' +
    '1–9: Idi na kolonu\n' +
    'Enter, razmak: Odigraj kartu, ili je spusti ovde\n' +
    'Esc: Vrati kartu\n' +
    'D: Vuci\n' +
    'F: Dovrši\n' +
    'R: Pročitaj sto',
  'klondike.table': 'Sto. Strelice biraju, Enter igra, D vuče, R čita sto.',
  'klondike.winnable': 'Ovo deljenje je rešivo od početka.',
  'klondike.random': 'Nasumično deljenje: možda nema rešenja.',
  'klondike.finish': 'Dovrši',
  'klondike.stop': 'Zaustavi',
  'klondike.card': '{rank} {suit}',
  'klondike.ace': 'kec',
  'klondike.jack': 'žandar',
  'klondike.queen': 'dama',
  'klondike.king': 'kralj',
  'klondike.clubs': 'tref',
  'klondike.diamonds': 'karo',
  'klondike.spades': 'pik',
  'klondike.hearts': 'herc',
  'klondike.stock': 'špil',
  'klondike.waste': 'talon',
  'klondike.foundation': 'temelj {number}',
  'klondike.column': 'kolona {number}',
  'klondike.covered': '{pile}, zatvorenih karata: {count}',
  'klondike.empty': 'prazno',
  'klondike.draw': 'Vuci iz špila.',
  'klondike.redeal': 'Okreni talon.',
  'klondike.flip': 'Otvori kartu: {pile}.',
  'klondike.move': 'Premesti: {card} ({from}). Odredište: {to}.',
  'klondike.wins': '{hint} To vodi do pobede.',
  'klondike.unsure': '{hint} Ovo je samo pretpostavka.',
  'klondike.lost': 'Odavde se ne može pobediti.',
  'klondike.stuck': 'Nema više poteza.',
  'klondike.moved': 'Premešteno: {card}, {to}.',
  'klondike.drew': 'Izvučeno karata: {count}. Na vrhu je {card}.',
  'klondike.redealt': 'Talon je okrenut.',
  'klondike.uncovered': 'Otvorena karta: {card}.',
  'klondike.held': 'U ruci: {card}. Moguća mesta: {places}.',
  'klondike.released': 'Karta je vraćena.',
  'klondike.refused': 'Tu nema poteza.',
  'klondike.finishable': 'Pritisni F da dovršiš.',
  'setting.draw': 'Karata po vučenju',
  'setting.decks': 'Špilovi',
  'setting.redeals': 'Okretanja talona',
  'setting.scoring': 'Bodovanje',
  'setting.flip': 'Otvaranje karata',
  'setting.stock': 'Špil',
  'value.winnable': 'Rešivo',
  'value.unlimited': 'Neograničeno',
  'value.standard': 'Standardno',
  'value.vegas': 'Vegas',
  'value.manual': 'Ručno',
  'value.left': 'Levo',
  'value.right': 'Desno',
};
