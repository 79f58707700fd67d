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
    'A: Dizer o que há ao redor',
  'mines.board': 'Campo minado',
  'mines.minesLeft': 'Minas',
  'mines.targetsLeft': 'Faltam',
  'mines.flagMode': 'Modo bandeira',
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
  'mines.hint.first': 'Linha {row}, coluna {column} é segura: a primeira casa nunca é uma mina.',
  'mines.hint.clue':
    'Linha {row}, coluna {column} é segura: o {number} ao lado tem todas as suas minas em outras casas.',
  'mines.hint.pair':
    'Linha {row}, coluna {column} é segura: as minas que faltam ao {number} estão nas casas que ele divide com o {other}.',
  'mines.hint.cases':
    'Linha {row}, coluna {column} é segura: uma mina ali contradiz os números destacados.',
  'mines.hint.count':
    'Linha {row}, coluna {column} é segura: pelo total de minas, não sobra nenhuma para ela.',
  'mines.hint.guess':
    'Nenhuma casa é certa, mas linha {row}, coluna {column} é a mais segura, com {percent}% de chance de mina.',
  'mines.hint.estimate':
    'A posição é complexa demais, mas linha {row}, coluna {column} parece a mais segura.',
  'mines.hint.flagged': 'Tire a bandeira primeiro.',
  'mines.clear': 'Abra todas as casas seguras.',
  'mines.ringed': '{content}, em destaque',
  'mines.labelled': '{content}, rótulo {label}',
  'mines.diagram': 'Diagrama de Campo minado, {rows} por {columns}.',
  'mines.diagram.row': 'Linha {row}: {cells}.',
  'mines.diagram.open': 'Jogada: abrir linha {row}, coluna {column}.',
  'mines.diagram.flag': 'Jogada: bandeira na linha {row}, coluna {column}.',
  'mines.diagram.mark': 'Jogada: interrogação na linha {row}, coluna {column}.',
  'mines.diagram.chord': 'Jogada: abrir ao redor da linha {row}, coluna {column}.',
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
