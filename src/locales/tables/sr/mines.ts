export const mines = {
  'mines.name': 'Minolovac',
  'mines.rules':
    'Otvori sva polja bez mine. Broj pokazuje koliko mina ima na osam polja oko njega.\n' +
    'Označi minu desnim klikom, dugim pritiskom ili u režimu zastavica.\n' +
    'Kada broj ima sve svoje zastavice, pritisni ga da otvoriš ostala polja oko njega.',
  'mines.keys':
    'Strelice, Home, End, Page Up, Page Down: Kretanje\n' +
    'Enter, razmak: Otvori polje, ili polja oko broja\n' +
    'F: Zastavica\n' +
    'A: Opiši polja okolo',
  'mines.board': 'Minsko polje',
  'mines.minesLeft': 'Mine',
  'mines.targetsLeft': 'Preostalo',
  'mines.flagMode': 'Režim zastavica',
  'mines.guarantee.no-guess': 'Ova tabla se rešava samo logikom.',
  'mines.guarantee.opening': 'Prvo polje otvara oblast. Kasnije ćeš možda morati da pogađaš.',
  'mines.guarantee.safe': 'Prvo polje je bezbedno. Kasnije ćeš možda morati da pogađaš.',
  'mines.guarantee.none': 'Otvori sva bezbedna polja. Ova tabla nema garanciju.',
  'mines.goal': {
    one: 'Pronađi {count} bezbedno polje.',
    few: 'Pronađi {count} bezbedna polja.',
    other: 'Pronađi {count} bezbednih polja.',
  },
  'mines.odds': 'Pokrivena polja pokazuju verovatnoću mine, u procentima.',
  'mines.tangled': 'Pozicija je previše zamršena za računanje verovatnoće.',
  'mines.covered': 'pokriveno',
  'mines.empty': 'prazno',
  'mines.flag': 'zastavica',
  'mines.mark': 'upitnik',
  'mines.mine': 'mina',
  'mines.exploded': 'eksplodirana mina',
  'mines.wrong': 'pogrešna zastavica',
  'mines.chance': '{content}, verovatnoća mine {percent}%',
  'mines.cell': 'Red {row}, kolona {column}: {content}.',
  'mines.around': 'Zastavica okolo: {flags}. Ostalih pokrivenih polja: {covered}.',
  'mines.opened': 'Otvorenih polja: {count}.',
  'mines.left': 'Preostalo mina: {count}.',
  'mines.hint.first': 'Red {row}, kolona {column} je bezbedno polje: prvo nikada nije mina.',
  'mines.hint.clue':
    'Red {row}, kolona {column} je bezbedno polje: sve mine susednog broja {number} su drugde.',
  'mines.hint.pair':
    'Red {row}, kolona {column} je bezbedno polje: mine koje nedostaju broju {number} su na poljima koja deli sa brojem {other}.',
  'mines.hint.cases':
    'Red {row}, kolona {column} je bezbedno polje: mina tu se ne slaže sa istaknutim brojevima.',
  'mines.hint.count':
    'Red {row}, kolona {column} je bezbedno polje: po ukupnom broju mina, za njega ne ostaje nijedna.',
  'mines.hint.guess':
    'Nijedno polje nije sigurno, ali red {row}, kolona {column} je najbezbednije: verovatnoća mine je {percent}%.',
  'mines.hint.estimate':
    'Pozicija je previše zamršena, ali red {row}, kolona {column} deluje najbezbednije.',
  'mines.hint.flagged': 'Prvo skloni zastavicu.',
  'mines.clear': 'Otvori sva bezbedna polja.',
  'mines.ringed': '{content}, istaknuto',
  'mines.labelled': '{content}, oznaka {label}',
  'mines.diagram': 'Dijagram Minolovca, {rows} sa {columns}.',
  'mines.diagram.row': 'Red {row}: {cells}.',
  'mines.diagram.open': 'Potez: otvori polje, red {row}, kolona {column}.',
  'mines.diagram.flag': 'Potez: zastavica, red {row}, kolona {column}.',
  'mines.diagram.mark': 'Potez: upitnik, red {row}, kolona {column}.',
  'mines.diagram.chord': 'Potez: otvori okolna polja, red {row}, kolona {column}.',
  'mines.bbbv': '3BV {value}',
  'mines.speed': '{value} 3BV/s',
  'mines.efficiency': 'efikasnost {percent}%',
  'lost.mine': 'To je bila mina',
  'setting.difficulty': 'Težina',
  'setting.rows': 'Redovi',
  'setting.columns': 'Kolone',
  'setting.mines': 'Mine',
  'setting.guarantee': 'Garancija',
  'setting.marks': 'Upitnici',
  'setting.odds': 'Prikaži verovatnoću',
  'value.beginner': 'Početnik',
  'value.intermediate': 'Srednje',
  'value.expert': 'Ekspert',
  'value.no-guess': 'Bez pogađanja',
  'value.opening': 'Otvoren početak',
  'value.safe': 'Bezbedan početak',
};
