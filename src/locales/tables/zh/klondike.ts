export const klondike = {
  'klondike.name': '纸牌接龙',
  'klondike.rules':
    '把所有牌按花色从A到K依次移到收牌堆。\n' +
    '各列按红黑交替、从大到小排列。任何一串翻开的牌都能移动，空列只能放K。点按牌库可以翻牌。\n' +
    '拖动或点按一张牌。如果有多个位置亮起，点按其中一个，或再点一次这张牌，放到最佳位置。单击右键可收起所有能收的牌。',
  'klondike.keys':
    '← → ↑ ↓: 选择牌堆或牌\n' +
    '1–9: 跳到某一列\n' +
    '回车、空格: 出牌，或放在这里\n' +
    'Esc: 把牌放回\n' +
    'D: 翻牌\n' +
    'F: 自动完成\n' +
    'R: 朗读牌面',
  'klondike.table': '牌桌。方向键选择，回车出牌，D翻牌，R朗读牌面。',
  'klondike.winnable': '这局有解，但可能需要运气或撤销。',
  'klondike.random': '随机发牌：不一定有解。',
  'klondike.finish': '自动完成',
  'klondike.stop': '停止',

  'klondike.card': '{suit}{rank}',
  'klondike.ace': 'A',
  'klondike.jack': 'J',
  'klondike.queen': 'Q',
  'klondike.king': 'K',
  'klondike.clubs': '梅花',
  'klondike.diamonds': '方块',
  'klondike.spades': '黑桃',
  'klondike.hearts': '红桃',
  'klondike.stock': '牌库',
  'klondike.waste': '翻牌堆',
  'klondike.foundation': '{number}号收牌堆',
  'klondike.column': '第{number}列',
  'klondike.covered': '{pile}，{count}张未翻开',
  'klondike.empty': '空',
  'klondike.ringed': '{card}，已突出显示',
  'klondike.labelled': '{card}，标注为{label}',

  'klondike.draw': '从牌库翻牌。',
  'klondike.redeal': '把翻牌堆放回牌库。',
  'klondike.flip': '翻开{pile}的牌。',
  'klondike.move': '把{card}从{from}移到{to}。',
  'klondike.wins': '{hint}这样走能赢。',
  'klondike.unsure': '{hint}这只是猜测。',
  'klondike.lost': '走到这一步已经无法获胜。',
  'klondike.stuck': '已经没有有用的走法了。',

  'klondike.moved': '已把{card}移到{to}。',
  'klondike.drew': '翻出{count}张牌，最上面是{card}。',
  'klondike.redealt': '翻牌堆已放回牌库。',
  'klondike.uncovered': '露出了{card}。',
  'klondike.held': '已拿起{card}。可放位置：{places}。',
  'klondike.released': '已放回。',
  'klondike.refused': '这里不能走。',
  'klondike.finishable': '按F自动完成。',

  'klondike.diagram': '纸牌接龙示意图。',
  'klondike.pile': '{pile}：{cards}。',
  'klondike.down': '{count}张未翻开',
  'klondike.arrow': '箭头：{card}，从{from}到{to}。',
  'klondike.turning': '箭头：{move}',

  'setting.draw': '每次翻牌张数',
  'setting.decks': '几副牌',
  'setting.redeals': '重翻次数',
  'setting.scoring': '计分方式',
  'setting.flip': '翻开暗牌',
  'setting.stock': '牌库位置',
  'value.winnable': '必定有解',
  'value.unlimited': '不限',
  'value.standard': '标准',
  'value.vegas': '维加斯',
  'value.manual': '手动',
  'value.left': '左侧',
  'value.right': '右侧',
};
