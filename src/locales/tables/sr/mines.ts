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
    'A: Opiši polja okolo\n' +
    'J: Idi na sledeći broj pored pokrivenog polja',
  'mines.board': 'Minsko polje',
  'mines.minesLeft': 'Mine',
  'mines.targetsLeft': 'Preostalo',
  'mines.flagMode': 'Zastavica',
  'mines.howToClick': 'Klik otvara, desni klik označava.',
  'mines.howToTap': 'Dodirni da otvoriš, zadrži da označiš.',
  'mines.howToTapFlag': 'Dodirni da označiš, zadrži da otvoriš.',
  'mines.slideOff': 'Prevuci da otkažeš',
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
  'mines.hint.first': 'Polje u redu {row}, koloni {column} je bezbedno: prvo nikada nije mina.',
  'mines.hint.count':
    'Polje u redu {row}, koloni {column} je bezbedno: po ukupnom broju mina, za njega ne ostaje nijedna.',
  'mines.hint.guess':
    'Nijedno polje nije sigurno, ali polje u redu {row}, koloni {column} je najbezbednije: verovatnoća mine je {percent}%.',
  'mines.hint.estimate':
    'Pozicija je previše zamršena, ali polje u redu {row}, koloni {column} deluje najbezbednije.',
  'mines.hint.flagged': 'Prvo skloni zastavicu.',
  'mines.hint.clue':
    'Polje u redu {row}, koloni {column} je bezbedno: sve mine zaokruženog broja {number} su drugde.',
  'mines.hint.pair':
    'Polje u redu {row}, koloni {column} je bezbedno: uporedi zaokruženi broj {number} sa uokvirenim brojem {other}.',
  'mines.hint.cases':
    'Polje u redu {row}, koloni {column} je bezbedno: mina na njemu se ne bi slagala sa podvučenim brojevima.',
  'mines.hint.why': 'Zašto?',
  'mines.hint.next': 'Dalje',
  'mines.hint.done': 'Gotovo',
  'mines.step': 'Korak {step} od {steps}.',
  'mines.step.circledNeeds': {
    one: 'Zaokruženi broj {number} dodiruje jednu poznatu minu, pa traži još {need}.',
    few: 'Zaokruženi broj {number} dodiruje {count} poznate mine, pa traži još {need}.',
    other: 'Zaokruženi broj {number} dodiruje {count} poznatih mina, pa traži još {need}.',
  },
  'mines.step.boxedNeeds': {
    one: 'Uokvireni broj {other} dodiruje jednu poznatu minu, pa traži još {need}.',
    few: 'Uokvireni broj {other} dodiruje {count} poznate mine, pa traži još {need}.',
    other: 'Uokvireni broj {other} dodiruje {count} poznatih mina, pa traži još {need}.',
  },
  'mines.step.given': 'Zastavice sa kojima ovaj zadatak počinje su tačne.',
  'mines.step.full': {
    one: 'Zaokruženi broj {number} dodiruje samo jedno pokriveno polje.',
    few: 'Zaokruženi broj {number} dodiruje samo {count} pokrivena polja.',
    other: 'Zaokruženi broj {number} dodiruje samo {count} pokrivenih polja.',
  },
  'mines.step.rest': {
    one: 'Zaokruženi broj {number} ima još samo jedno polje na kom može biti mina.',
    other: 'Zaokruženi broj {number} ima još samo {count} polja na kojima mogu biti mine.',
  },
  'mines.step.zero': 'Zaokružena nula ne dodiruje nijednu minu.',
  'mines.step.satisfied': {
    one: 'Zaokruženi broj {number} dodiruje jednu poznatu minu, i više mu ne treba.',
    few: 'Zaokruženi broj {number} dodiruje {count} poznate mine, i više mu ne treba.',
    other: 'Zaokruženi broj {number} dodiruje {count} poznatih mina, i više mu ne treba.',
  },
  'mines.step.limit': {
    one: 'Polja A dodiruju zaokruženi broj {number}, pa zajedno kriju najviše jednu minu.',
    few: 'Polja A dodiruju zaokruženi broj {number}, pa zajedno kriju najviše {count} mine.',
    other: 'Polja A dodiruju zaokruženi broj {number}, pa zajedno kriju najviše {count} mina.',
  },
  'mines.step.surplus': {
    one: 'Uokvireni broj {other} traži {need}, a osim polja A ima još samo B.',
    other: 'Uokvireni broj {other} traži {need}, a osim polja A ima još samo {count} polja.',
  },
  'mines.step.subset': {
    one: 'Mina koju traži uokvireni broj {other} mora biti na nekom polju A. Zaokruženi broj {number} dodiruje sva polja A, pa ta mina popunjava i njega.',
    other:
      'Mine koje traži uokvireni broj {other} ({count}) moraju biti na poljima A. Zaokruženi broj {number} dodiruje sva polja A, pa te mine popunjavaju i njega.',
  },
  'mines.step.suppose': 'Pretpostavi da je A mina, i vidi šta bi sledilo.',
  'mines.step.supposing': 'I dalje uz pretpostavku da je mina u redu {row}, koloni {column}:',
  'mines.step.overfull':
    'Zaokruženi broj {number} bi sada dodirivao previše mina, što je nemoguće.',
  'mines.step.starved':
    'Zaokruženi broj {number} bi sada imao premalo polja za svoje mine, što je nemoguće.',
  'mines.step.holds': {
    one: 'Mina koju traži zaokruženi broj {number} je na jednom od polja {letter}.',
    other: 'Mine koje traži zaokruženi broj {number} ({count}) su među poljima {letter}.',
  },
  'mines.step.total': 'Mina na ovoj tabli: {total}. Prebrojano: {sum}. Ne ostaje nijedna.',
  'mines.step.mines': {
    one: 'Dakle, na polju {letter} je mina.',
    other: 'Dakle, na poljima {letter} su mine.',
  },
  'mines.step.safe': {
    one: 'Dakle, polje {letter} je bezbedno.',
    other: 'Dakle, polja {letter} su bezbedna.',
  },
  'mines.step.proven': 'Dakle, polje u redu {row}, koloni {column} je bezbedno.',
  'mines.step.pattern': 'Ovo je obrazac {pattern}.',
  'mines.step.reduced': 'Oduzmi poznate mine od oba broja i dobićeš obrazac {pattern}.',
  'mines.step.within': 'Ovo je obrazac {pattern}. Sa podvučenim delom čini obrazac {longer}.',
  'mines.step.circled': 'zaokruženo',
  'mines.step.boxed': 'uokvireno',
  'mines.step.underlined': 'podvučeno',
  'mines.step.knownMine': 'poznata mina',
  'mines.step.knownSafe': 'bezbedno',
  'mines.step.supposedMine': 'pretpostavljena mina',
  'mines.step.supposedSafe': 'bezbedno po pretpostavci',
  'mines.step.hinted': 'savet',
  'mines.step.place': 'red {row}, kolona {column}',
  'mines.refused.flag': 'Na ovom polju je zastavica. Skloni je da otvoriš polje.',
  'mines.refused.chord': 'Ništa nije otvoreno. Zastavica okolo: {flags}, a broj je {number}.',
  'mines.refused.done': 'Oko ovog polja nema više šta da se otvori.',
  'mines.clear': 'Otvori sva bezbedna polja.',
  'mines.ringed': '{content}, istaknuto',
  'mines.labelled': '{content}, oznaka {label}',
  'mines.review.first': 'Tvoje prvo polje je bilo mina, a to se nikako nije moglo znati.',
  'mines.review.best':
    'U potezu {number} moralo je da se pogađa, i tvoj izbor je bio najbolji: rizik je bio {percent}%.',
  'mines.review.forced':
    'U potezu {number} moralo je da se pogađa. Tvoj rizik je bio {percent}%, a drugo polje je bilo bezbednije.',
  'mines.review.needless':
    'Potez {number} je bio pogađanje uz rizik od {percent}%, a nije bilo potrebe da se pogađa.',
  'mines.review.sure': 'Potez {number} je otvorio polje na kom je morala biti mina.',
  'mines.review.chord': 'Potez {number} se oslonio na zastavicu koja je morala biti pogrešna.',
  'mines.review.unknown':
    'Potez {number} je naišao na minu, u poziciji koja je previše zamršena za ocenu.',
  'mines.review.hit': 'Potez je naišao na minu.',
  'mines.review.yours': 'tvoj potez',
  'mines.review.clean': 'Nije bilo pogađanja: svako otvoreno polje bilo je dokazano bezbedno.',
  'mines.review.guesses': 'Broj pogađanja: {count}. Od toga nepotrebnih: {needless}.',
  'mines.review.unjudged': 'Neke pozicije su bile previše zamršene za ocenu.',
  'mines.diagram': 'Dijagram Minolovca, {rows} sa {columns}.',
  'mines.diagram.row': 'Red {row}: {cells}.',
  'mines.diagram.open': 'Potez: otvori polje u redu {row}, koloni {column}.',
  'mines.diagram.flag': 'Potez: zastavica u redu {row}, koloni {column}.',
  'mines.diagram.mark': 'Potez: upitnik u redu {row}, koloni {column}.',
  'mines.diagram.chord': 'Potez: otvori sve oko polja u redu {row}, koloni {column}.',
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
