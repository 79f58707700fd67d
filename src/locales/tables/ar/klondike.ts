// \u2066 and \u2069 enclose what must still read from the left, such as 1-2-1 or the name of a key.

export const klondike = {
  'klondike.name': 'سوليتير',
  'klondike.rules':
    'انقل كل الأوراق إلى أكوام الأساس، كل نوع على حدة من الآس إلى الملك.\n' +
    'تُرتَّب الأعمدة تنازليًا مع تناوب الأحمر والأسود. يمكن نقل أي سلسلة مكشوفة، ولا يملأ المكان الفارغ إلا ملك. المس كومة السحب لتسحب أوراقًا أخرى.\n' +
    'اسحب ورقة أو المسها. إذا أضاءت عدة أماكن فالمس أحدها، أو المس الورقة ثانية لتذهب إلى أفضلها. النقر بالزر الأيمن يرفع كل ورقة يمكن رفعها.',
  'klondike.keys':
    '\u2066← → ↑ ↓\u2069: اختيار كومة أو ورقة\n' +
    '\u20661–9\u2069: الانتقال إلى عمود\n' +
    'Enter، المسافة: لعب الورقة أو وضعها هنا\n' +
    'Esc: إرجاع الورقة\n' +
    'D: سحب\n' +
    'F: إكمال\n' +
    'R: قراءة الطاولة بصوت مسموع',
  'klondike.table': 'طاولة الورق. الأسهم للاختيار، وEnter للعب، وD للسحب، وR لقراءة الطاولة.',
  'klondike.winnable': 'يمكن الفوز بهذه التوزيعة، وقد يلزمك حظ أو تراجع.',
  'klondike.random': 'توزيعة عشوائية: قد يتعذر الفوز بها.',
  'klondike.finish': 'إكمال',
  'klondike.stop': 'توقف',

  'klondike.card': '{rank} {suit}',
  'klondike.ace': 'آس',
  'klondike.jack': 'ولد',
  'klondike.queen': 'بنت',
  'klondike.king': 'ملك',
  'klondike.clubs': 'السباتي',
  'klondike.diamonds': 'الديناري',
  'klondike.spades': 'البستوني',
  'klondike.hearts': 'الكبة',
  'klondike.stock': 'كومة السحب',
  'klondike.waste': 'الكومة المكشوفة',
  'klondike.foundation': 'كومة الأساس {number}',
  'klondike.column': 'العمود {number}',
  'klondike.covered': {
    zero: '{pile}، لا أوراق مقلوبة',
    one: '{pile}، ورقة مقلوبة',
    two: '{pile}، ورقتان مقلوبتان',
    few: '{pile}، {count} أوراق مقلوبة',
    many: '{pile}، {count} ورقة مقلوبة',
    other: '{pile}، {count} ورقة مقلوبة',
  },
  'klondike.empty': 'لا أوراق',
  'klondike.ringed': '{card}، عليها إطار',
  'klondike.labelled': '{card}، عليها الوسم {label}',

  'klondike.draw': 'اسحب من كومة السحب.',
  'klondike.redeal': 'اقلب الكومة المكشوفة.',
  'klondike.flip': 'اكشف الورقة في {pile}.',
  'klondike.move': 'انقل {card} من {from} إلى {to}.',
  'klondike.wins': '{hint} هذا يقود إلى الفوز.',
  'klondike.unsure': '{hint} هذا مجرد تخمين.',
  'klondike.lost': 'لم يعد الفوز ممكنًا من هنا.',
  'klondike.stuck': 'لم تبقَ أي حركة مفيدة.',

  'klondike.moved': 'نُقلت ورقة {card} إلى {to}.',
  'klondike.drew': {
    zero: 'لم تُسحب أي ورقة.',
    one: 'سُحبت ورقة {card}.',
    two: 'سُحبت ورقتان، أعلاهما {card}.',
    few: 'سُحبت {count} أوراق، أعلاها {card}.',
    many: 'سُحبت {count} ورقة، أعلاها {card}.',
    other: 'سُحبت {count} ورقة، أعلاها {card}.',
  },
  'klondike.redealt': 'قُلبت الكومة المكشوفة.',
  'klondike.uncovered': 'ظهرت ورقة {card}.',
  'klondike.held': 'في يدك {card}. الأماكن الممكنة: {places}.',
  'klondike.released': 'أُعيدت الورقة.',
  'klondike.refused': 'لا حركة ممكنة هنا.',
  'klondike.finishable': 'اضغط F للإكمال.',

  'klondike.diagram': 'رسم توضيحي للسوليتير.',
  'klondike.pile': '{pile}: {cards}.',
  'klondike.down': {
    zero: 'لا أوراق مقلوبة',
    one: 'ورقة مقلوبة',
    two: 'ورقتان مقلوبتان',
    few: '{count} أوراق مقلوبة',
    many: '{count} ورقة مقلوبة',
    other: '{count} ورقة مقلوبة',
  },
  'klondike.arrow': 'سهم: {card}، من {from} إلى {to}.',
  'klondike.turning': 'سهم: {move}',

  'setting.draw': 'أوراق كل سحبة',
  'setting.decks': 'مجموعات الورق',
  'setting.redeals': 'مرات القلب',
  'setting.scoring': 'حساب النقاط',
  'setting.flip': 'كشف الأوراق',
  'setting.stock': 'كومة السحب',
  'value.winnable': 'فوز ممكن',
  'value.unlimited': 'بلا حد',
  'value.standard': 'قياسي',
  'value.vegas': 'فيغاس',
  'value.manual': 'يدوي',
  'value.left': 'يسار',
  'value.right': 'يمين',
};
