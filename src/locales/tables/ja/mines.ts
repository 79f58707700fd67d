export const mines = {
  'mines.name': 'マインスイーパー',
  'mines.rules':
    '地雷のないマスをすべて開けます。数字は周囲8マスの地雷の数です。\n' +
    '右クリック、長押し、または旗モードで地雷に旗を立てます。\n' +
    '数字のぶんだけ旗を立てたら、その数字を押すと周囲の残りのマスが開きます。',
  'mines.keys':
    '矢印、Home、End、Page Up、Page Down: 移動\n' +
    'Enter、スペース: マスや数字の周囲を開く\n' +
    'F: 旗\n' +
    'A: 周囲を読み上げる',
  'mines.board': '地雷原',
  'mines.minesLeft': '地雷',
  'mines.targetsLeft': '残り',
  'mines.flagMode': '旗モード',
  'mines.guarantee.no-guess': 'この盤面は論理だけで解けます。',
  'mines.guarantee.opening': '最初のマスで広く開きます。その後は運が必要かもしれません。',
  'mines.guarantee.safe': '最初のマスは安全です。その後は運が必要かもしれません。',
  'mines.guarantee.none': '安全なマスをすべて開けてください。この盤面に保証はありません。',
  'mines.goal': '安全なマスを{count}個見つけてください。',
  'mines.odds': '閉じたマスに地雷の確率をパーセントで表示します。',
  'mines.tangled': '局面が複雑すぎて確率を計算できません。',
  'mines.covered': '未開',
  'mines.empty': '空白',
  'mines.flag': '旗',
  'mines.mark': 'はてな',
  'mines.mine': '地雷',
  'mines.exploded': '爆発した地雷',
  'mines.wrong': '間違った旗',
  'mines.chance': '{content}、地雷の確率{percent}%',
  'mines.cell': '{row}行{column}列、{content}。',
  'mines.around': '周囲の旗は{flags}、ほかの閉じたマスは{covered}。',
  'mines.opened': '{count}マス開きました。',
  'mines.left': '地雷は残り{count}個。',
  'mines.hint.first': '{row}行{column}列は安全です。最初のマスに地雷はありません。',
  'mines.hint.clue':
    '{row}行{column}列は安全です。隣の{number}の地雷はすべてほかのマスにあります。',
  'mines.hint.pair':
    '{row}行{column}列は安全です。{number}に足りない地雷は、{other}と共有するマスにあるはずです。',
  'mines.hint.cases':
    '{row}行{column}列は安全です。そこに地雷があると、強調された数字と合いません。',
  'mines.hint.count': '{row}行{column}列は安全です。地雷の総数から、そこに置ける地雷は残りません。',
  'mines.hint.guess':
    '確実なマスはありませんが、{row}行{column}列が最も安全です。地雷の確率は{percent}%です。',
  'mines.hint.estimate': '局面が複雑すぎて計算できませんが、{row}行{column}列が最も安全そうです。',
  'mines.hint.flagged': 'まず旗を外してください。',
  'mines.bbbv': '3BV {value}',
  'mines.speed': '{value} 3BV/秒',
  'mines.efficiency': '効率{percent}%',
  'lost.mine': '地雷を踏みました',
  'setting.difficulty': '難易度',
  'setting.rows': '行数',
  'setting.columns': '列数',
  'setting.mines': '地雷の数',
  'setting.guarantee': '保証',
  'setting.marks': 'はてなマーク',
  'setting.odds': '確率を表示',
  'value.beginner': '初級',
  'value.intermediate': '中級',
  'value.expert': '上級',
  'value.no-guess': '運任せなし',
  'value.opening': '初手で広く開く',
  'value.safe': '初手は安全',
};
