export const klondike = {
  'klondike.name': 'Paciência',
  'klondike.rules':
    'Leve todas as cartas às fundações, por naipe, do ás ao rei.\n' +
    'As colunas descem em cores alternadas. Qualquer sequência aberta pode ser movida, e só um rei ocupa um espaço vazio. Toque no monte para ter mais cartas.\n' +
    'Arraste uma carta, ou toque nela. Se vários lugares acenderem, toque em um, ou de novo na carta para o melhor.',
  'klondike.keys':
    '← → ↑ ↓: Escolher uma pilha ou carta\n' +
    '1–9: Ir a uma coluna\n' +
    'Enter, Espaço: Jogar a carta, ou colocá-la aqui\n' +
    'Esc: Devolver a carta\n' +
    'D: Comprar\n' +
    'F: Concluir\n' +
    'R: Ler a mesa',
  'klondike.table': 'Mesa. As setas escolhem, Enter joga, D compra, R lê a mesa.',
  'klondike.winnable': 'Desde o início, este jogo pode ser vencido.',
  'klondike.random': 'Cartas ao acaso: pode não ter solução.',
  'klondike.finish': 'Concluir',
  'klondike.stop': 'Parar',
  'klondike.card': '{rank} de {suit}',
  'klondike.ace': 'ás',
  'klondike.jack': 'valete',
  'klondike.queen': 'dama',
  'klondike.king': 'rei',
  'klondike.clubs': 'paus',
  'klondike.diamonds': 'ouros',
  'klondike.spades': 'espadas',
  'klondike.hearts': 'copas',
  'klondike.stock': 'monte',
  'klondike.waste': 'descarte',
  'klondike.foundation': 'fundação {number}',
  'klondike.column': 'coluna {number}',
  'klondike.covered': '{pile}, cartas fechadas: {count}',
  'klondike.empty': 'sem cartas',
  'klondike.draw': 'Compre do monte.',
  'klondike.redeal': 'Vire o descarte.',
  'klondike.flip': 'Vire a carta da {pile}.',
  'klondike.move': 'Mova {card} de {from} para {to}.',
  'klondike.wins': '{hint} Isso leva à vitória.',
  'klondike.unsure': '{hint} É só um palpite.',
  'klondike.lost': 'Não é possível vencer a partir daqui.',
  'klondike.stuck': 'Não há mais nada a fazer.',
  'klondike.moved': '{card} foi para {to}.',
  'klondike.drew': {
    one: 'Você comprou: {card}.',
    other: 'Você comprou {count} cartas, com {card} no topo.',
  },
  'klondike.redealt': 'Descarte virado.',
  'klondike.uncovered': 'Carta revelada: {card}.',
  'klondike.held': 'Na mão: {card}. Lugares possíveis: {places}.',
  'klondike.released': 'Carta devolvida.',
  'klondike.refused': 'Nenhuma jogada aqui.',
  'klondike.finishable': 'Pressione F para concluir.',
  'setting.draw': 'Cartas por compra',
  'setting.decks': 'Baralhos',
  'setting.redeals': 'Viradas do monte',
  'setting.scoring': 'Pontuação',
  'setting.flip': 'Virar as cartas',
  'setting.stock': 'Monte',
  'value.winnable': 'Com solução',
  'value.unlimited': 'Sem limite',
  'value.standard': 'Padrão',
  'value.vegas': 'Vegas',
  'value.manual': 'Manual',
  'value.left': 'À esquerda',
  'value.right': 'À direita',
};
