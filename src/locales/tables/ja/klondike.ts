export const klondike = {
  'klondike.name': 'ソリティア',
  'klondike.rules':
    'すべてのカードを、マークごとにエースからキングの順で組札に移します。\n' +
    '場札は赤と黒を交互に、数の大きい順に重ねます。表向きの並びはまとめて動かせ、空いた列にはキングだけを置けます。山札をタップするとカードをめくります。\n' +
    'カードはドラッグかタップで動かします。置き場所が複数光ったら、どれかをタップします。もう一度カードをタップすると最善の場所に移ります。',
  'klondike.keys':
    '← → ↑ ↓: 山やカードを選ぶ\n' +
    '1–9: 列へ移動\n' +
    'Enter、スペース: カードを出す、またはここに置く\n' +
    'Esc: カードを戻す\n' +
    'D: めくる\n' +
    'F: 仕上げる\n' +
    'R: 場を読み上げる',
  'klondike.table': 'カードテーブル。矢印で選択、Enterで決定、Dでめくる、Rで読み上げ。',
  'klondike.winnable': 'この配札は最初からならクリアできます。',
  'klondike.random': 'ランダムな配札です。クリアできないこともあります。',
  'klondike.finish': '仕上げる',
  'klondike.stop': '止める',
  'klondike.card': '{suit}の{rank}',
  'klondike.ace': 'エース',
  'klondike.jack': 'ジャック',
  'klondike.queen': 'クイーン',
  'klondike.king': 'キング',
  'klondike.clubs': 'クラブ',
  'klondike.diamonds': 'ダイヤ',
  'klondike.spades': 'スペード',
  'klondike.hearts': 'ハート',
  'klondike.stock': '山札',
  'klondike.waste': '捨て札',
  'klondike.foundation': '組札{number}',
  'klondike.column': '{number}列目',
  'klondike.covered': '{pile}、裏向き{count}枚',
  'klondike.empty': '空',
  'klondike.draw': '山札をめくります。',
  'klondike.redeal': '捨て札を山札に戻します。',
  'klondike.flip': '{pile}のカードを表にします。',
  'klondike.move': '{card}を{from}から{to}へ移します。',
  'klondike.wins': '{hint}クリアにつながります。',
  'klondike.unsure': '{hint}ただし推測です。',
  'klondike.lost': 'ここからはクリアできません。',
  'klondike.stuck': 'もう打つ手がありません。',
  'klondike.moved': '{card}を{to}へ移しました。',
  'klondike.drew': '{count}枚めくりました。一番上は{card}です。',
  'klondike.redealt': '捨て札を山札に戻しました。',
  'klondike.uncovered': '{card}が表になりました。',
  'klondike.held': '{card}を持っています。置ける場所は{places}。',
  'klondike.released': '元に戻しました。',
  'klondike.refused': 'そこには動かせません。',
  'klondike.finishable': 'Fキーで仕上げられます。',
  'setting.draw': 'めくる枚数',
  'setting.decks': 'デッキ数',
  'setting.redeals': '配り直し',
  'setting.scoring': '得点方式',
  'setting.flip': 'カードを表にする',
  'setting.stock': '山札',
  'value.winnable': 'クリア可能',
  'value.unlimited': '無制限',
  'value.standard': '標準',
  'value.vegas': 'ベガス',
  'value.manual': '手動',
  'value.left': '左',
  'value.right': '右',
};
