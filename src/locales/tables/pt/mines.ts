export const mines = {
  'mines.name': 'Campo minado',
  'mines.rules':
    'Abra todas as casas sem mina. Um número conta as minas nas oito casas ao redor.\n' +
    'Marque uma mina com o botão direito, um toque longo ou o modo bandeira.\n' +
    'Quando um número tiver todas as suas bandeiras, toque nele para abrir as outras casas ao redor.',
  'mines.keys':
    'Setas, Home, End, Page Up, Page Down: Mover\n' +
    'Enter, Espaço: Abrir a casa, ou as casas ao redor de um número\n' +
    'F: Bandeira\n' +
    'A: Dizer o que há ao redor\n' +
    'J: Ir ao próximo número ao lado de uma casa coberta',
  'mines.board': 'Campo minado',
  'mines.minesLeft': 'Minas',
  'mines.targetsLeft': 'Faltam',
  'mines.flagMode': 'Bandeira',
  'mines.howToClick': 'Clique para abrir; o botão direito marca.',
  'mines.howToTap': 'Toque para abrir, segure para marcar.',
  'mines.howToTapFlag': 'Toque para marcar, segure para abrir.',
  'mines.slideOff': 'Deslize para cancelar',
  'mines.guarantee.no-guess': 'Basta a lógica para resolver este campo.',
  'mines.guarantee.opening': 'A primeira casa abre uma área. Depois talvez seja preciso arriscar.',
  'mines.guarantee.safe': 'A primeira casa é segura. Depois talvez seja preciso arriscar.',
  'mines.guarantee.none': 'Abra todas as casas seguras. Este campo não tem garantia.',
  'mines.goal': { one: 'Encontre a casa segura.', other: 'Encontre as {count} casas seguras.' },
  'mines.odds': 'As casas cobertas mostram a chance de mina, em porcentagem.',
  'mines.tangled': 'A posição é complexa demais para calcular as chances.',
  'mines.covered': 'coberta',
  'mines.empty': 'vazia',
  'mines.flag': 'bandeira',
  'mines.mark': 'interrogação',
  'mines.mine': 'mina',
  'mines.exploded': 'mina detonada',
  'mines.wrong': 'bandeira errada',
  'mines.chance': '{content}, {percent}% de chance de mina',
  'mines.cell': 'Linha {row}, coluna {column}: {content}.',
  'mines.around': 'Bandeiras ao redor: {flags}. Outras casas cobertas: {covered}.',
  'mines.opened': { one: '{count} casa aberta.', other: '{count} casas abertas.' },
  'mines.left': 'Minas restantes: {count}.',
  'mines.hint.first':
    'A casa na linha {row}, coluna {column} é segura: a primeira casa nunca é uma mina.',
  'mines.hint.count':
    'A casa na linha {row}, coluna {column} é segura: pelo total de minas, não sobra nenhuma para ela.',
  'mines.hint.guess':
    'Nenhuma casa é certa, mas a da linha {row}, coluna {column} é a mais segura, com {percent}% de chance de mina.',
  'mines.hint.estimate':
    'A posição é complexa demais, mas a casa na linha {row}, coluna {column} parece a mais segura.',
  'mines.hint.flagged': 'Tire a bandeira primeiro.',
  'mines.hint.clue':
    'A casa na linha {row}, coluna {column} é segura: o {number} no círculo tem todas as suas minas em outras casas.',
  'mines.hint.pair':
    'A casa na linha {row}, coluna {column} é segura: compare o {number} no círculo com o {other} no quadrado.',
  'mines.hint.cases':
    'A casa na linha {row}, coluna {column} é segura: uma mina ali contradiz os números sublinhados.',
  'mines.hint.why': 'Por quê?',
  'mines.hint.next': 'Avançar',
  'mines.hint.done': 'Pronto',
  'mines.step': 'Passo {step} de {steps}.',
  'mines.step.circledNeeds': {
    one: 'O {number} no círculo toca uma mina conhecida, então precisa de mais {need}.',
    other: 'O {number} no círculo toca {count} minas conhecidas, então precisa de mais {need}.',
  },
  'mines.step.boxedNeeds': {
    one: 'O {other} no quadrado toca uma mina conhecida, então precisa de mais {need}.',
    other: 'O {other} no quadrado toca {count} minas conhecidas, então precisa de mais {need}.',
  },
  'mines.step.given': 'As bandeiras com que este problema começa estão certas.',
  'mines.step.full': {
    one: 'O {number} no círculo toca só uma casa coberta.',
    other: 'O {number} no círculo toca só {count} casas cobertas.',
  },
  'mines.step.rest': {
    one: 'Ao {number} no círculo resta só uma casa que pode ser mina.',
    other: 'Ao {number} no círculo restam só {count} casas que podem ser minas.',
  },
  'mines.step.zero': 'O 0 no círculo não toca nenhuma mina.',
  'mines.step.satisfied': {
    one: 'O {number} no círculo toca uma mina conhecida, e não precisa de outra.',
    other: 'O {number} no círculo toca {count} minas conhecidas, e não precisa de outras.',
  },
  'mines.step.limit': {
    one: 'As casas A tocam o {number} no círculo, então, juntas, têm no máximo uma mina.',
    other: 'As casas A tocam o {number} no círculo, então, juntas, têm no máximo {count} minas.',
  },
  'mines.step.surplus': {
    one: 'O {other} no quadrado precisa de {need}, e fora de A só lhe resta B.',
    other: 'O {other} no quadrado precisa de {need}, e fora de A só lhe restam {count} casas.',
  },
  'mines.step.subset': {
    one: 'A mina de que o {other} no quadrado precisa está numa casa A. O {number} no círculo toca todas as casas A, então essa mina também o completa.',
    other:
      'As {count} minas de que o {other} no quadrado precisa estão em casas A. O {number} no círculo toca todas as casas A, então essas minas também o completam.',
  },
  'mines.step.suppose': 'Suponha que A fosse uma mina, e veja o que aconteceria.',
  'mines.step.supposing': 'Ainda supondo uma mina na linha {row}, coluna {column}:',
  'mines.step.overfull': 'Agora o {number} no círculo tocaria minas demais, o que é impossível.',
  'mines.step.starved':
    'Agora faltariam casas para as minas do {number} no círculo, o que é impossível.',
  'mines.step.holds': {
    one: 'A mina de que o {number} no círculo precisa está numa das casas {letter}.',
    other: 'As {count} minas de que o {number} no círculo precisa estão entre as casas {letter}.',
  },
  'mines.step.total': 'Minas neste campo: {total}. Já contadas: {sum}. Não sobra nenhuma.',
  'mines.step.mines': {
    one: 'Logo, {letter} é uma mina.',
    other: 'Logo, as casas {letter} são minas.',
  },
  'mines.step.safe': {
    one: 'Logo, a casa {letter} é segura.',
    other: 'Logo, as casas {letter} são seguras.',
  },
  'mines.step.proven': 'Logo, a casa na linha {row}, coluna {column} é segura.',
  'mines.step.pattern': 'Este é o padrão {pattern}.',
  'mines.step.reduced':
    'Desconte as minas conhecidas dos dois números, e eles formam o padrão {pattern}.',
  'mines.step.within': 'Este é o padrão {pattern}. Com a parte sublinhada, forma um {longer}.',
  'mines.step.circled': 'no círculo',
  'mines.step.boxed': 'no quadrado',
  'mines.step.underlined': 'sublinhado',
  'mines.step.knownMine': 'mina conhecida',
  'mines.step.knownSafe': 'segura',
  'mines.step.supposedMine': 'mina suposta',
  'mines.step.supposedSafe': 'supostamente segura',
  'mines.step.hinted': 'dica',
  'mines.step.place': 'linha {row}, coluna {column}',
  'mines.refused.flag': 'Esta casa tem uma bandeira. Tire-a para abrir a casa.',
  'mines.refused.chord': 'Nada foi aberto. Bandeiras ao redor: {flags}, mas o número é {number}.',
  'mines.refused.done': 'Não resta nada para abrir ao redor desta casa.',
  'mines.clear': 'Abra todas as casas seguras.',
  'mines.ringed': '{content}, em destaque',
  'mines.labelled': '{content}, rótulo {label}',
  'mines.review.first': 'Sua primeira casa era uma mina, e não havia como saber.',
  'mines.review.best':
    'Na jogada {number} era preciso arriscar, e a sua escolha foi a melhor: {percent}% de risco.',
  'mines.review.forced':
    'Na jogada {number} era preciso arriscar. Seu risco foi de {percent}%, e outra casa era mais segura.',
  'mines.review.needless':
    'A jogada {number} foi um palpite com {percent}% de risco, mas não era preciso arriscar.',
  'mines.review.sure': 'A jogada {number} abriu uma casa que só podia ser uma mina.',
  'mines.review.chord': 'A jogada {number} confiou em uma bandeira que só podia estar errada.',
  'mines.review.unknown':
    'A jogada {number} atingiu uma mina, em uma posição complexa demais para avaliar.',
  'mines.review.hit': 'Ela atingiu uma mina.',
  'mines.review.yours': 'sua jogada',
  'mines.review.clean':
    'Você nunca arriscou: todas as casas que abriu eram comprovadamente seguras.',
  'mines.review.guesses': {
    one: 'Você deu {count} palpite. Palpites desnecessários: {needless}.',
    other: 'Você deu {count} palpites. Palpites desnecessários: {needless}.',
  },
  'mines.review.unjudged': 'Algumas posições eram complexas demais para avaliar.',
  'mines.diagram': 'Diagrama de Campo minado, {rows} por {columns}.',
  'mines.diagram.row': 'Linha {row}: {cells}.',
  'mines.diagram.open': 'Jogada: abrir a casa na linha {row}, coluna {column}.',
  'mines.diagram.flag': 'Jogada: bandeira na linha {row}, coluna {column}.',
  'mines.diagram.mark': 'Jogada: interrogação na linha {row}, coluna {column}.',
  'mines.diagram.chord': 'Jogada: abrir ao redor da casa na linha {row}, coluna {column}.',
  'mines.bbbv': '3BV {value}',
  'mines.speed': '{value} 3BV/s',
  'mines.efficiency': '{percent}% de eficiência',
  'lost.mine': 'Era uma mina',
  'setting.difficulty': 'Dificuldade',
  'setting.rows': 'Linhas',
  'setting.columns': 'Colunas',
  'setting.mines': 'Minas',
  'setting.guarantee': 'Garantia',
  'setting.marks': 'Interrogações',
  'setting.odds': 'Mostrar chances',
  'value.beginner': 'Iniciante',
  'value.intermediate': 'Intermediário',
  'value.expert': 'Especialista',
  'value.no-guess': 'Só lógica',
  'value.opening': 'Início aberto',
  'value.safe': 'Início seguro',
};
