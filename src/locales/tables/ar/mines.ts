// \u2066 and \u2069 enclose what must still read from the left, such as 1-2-1 or the name of a key.

export const mines = {
  'mines.name': 'كاسحة الألغام',
  'mines.rules':
    'افتح كل مربع لا يخفي لغمًا. يدل الرقم على عدد الألغام في المربعات الثمانية حوله.\n' +
    'ضع علمًا على اللغم بالنقر بالزر الأيمن، أو بضغطة مطولة، أو بوضع الأعلام.\n' +
    'إذا اكتملت أعلام رقم فاضغط عليه لتفتح بقية المربعات حوله.',
  'mines.keys':
    'الأسهم، \u2066Home\u2069، \u2066End\u2069، \u2066Page Up\u2069، \u2066Page Down\u2069: التنقل\n' +
    'Enter، المسافة: فتح المربع أو المربعات حول رقم\n' +
    'F: وضع علم\n' +
    'A: وصف ما حول المربع\n' +
    'J: الانتقال إلى الرقم التالي المجاور لمربع مغطى',
  'mines.board': 'حقل الألغام',
  'mines.minesLeft': 'الألغام',
  'mines.targetsLeft': 'المتبقي',
  'mines.flagMode': 'وضع الأعلام',
  'mines.howToClick': 'انقر للفتح، وبالزر الأيمن لوضع علم.',
  'mines.howToTap': 'المس للفتح، واضغط مطولًا لوضع علم.',
  'mines.howToTapFlag': 'المس لوضع علم، واضغط مطولًا للفتح.',
  'mines.slideOff': 'اسحب بعيدًا للإلغاء',
  'mines.guarantee.no-guess': 'المنطق وحده يكفي لحل هذه اللوحة.',
  'mines.guarantee.opening': 'المربع الأول يفتح مساحة. قد تضطر إلى التخمين لاحقًا.',
  'mines.guarantee.safe': 'المربع الأول آمن. قد تضطر إلى التخمين لاحقًا.',
  'mines.guarantee.none': 'افتح كل المربعات الآمنة. لا ضمان في هذه اللوحة.',
  'mines.clear': 'افتح كل المربعات الآمنة.',
  'mines.goal': {
    zero: 'لا مربعات آمنة.',
    one: 'اعثر على المربع الآمن.',
    two: 'اعثر على المربعين الآمنين.',
    few: 'اعثر على {count} مربعات آمنة.',
    many: 'اعثر على {count} مربعًا آمنًا.',
    other: 'اعثر على {count} مربع آمن.',
  },
  'mines.odds': 'تُظهر المربعات المغطاة احتمال وجود لغم بالنسبة المئوية.',
  'mines.tangled': 'هذا الوضع أعقد من أن تُحسب احتمالاته.',

  'mines.covered': 'مغطى',
  'mines.empty': 'فارغ',
  'mines.flag': 'علم',
  'mines.mark': 'علامة استفهام',
  'mines.mine': 'لغم',
  'mines.exploded': 'لغم منفجر',
  'mines.wrong': 'علم خاطئ',
  'mines.ringed': '{content}، حوله دائرة',
  'mines.labelled': '{content}، عليه الوسم {label}',
  'mines.cell': 'الصف {row}، العمود {column}: {content}.',
  'mines.chance': '{content}، احتمال اللغم {percent}٪',
  'mines.around': 'الأعلام حوله: {flags}. المربعات المغطاة الأخرى: {covered}.',
  'mines.refused.flag': 'على هذا المربع علم. أزله لتفتح المربع.',
  'mines.refused.chord': 'لم يُفتح شيء. الأعلام حوله: {flags}، لكن الرقم هو {number}.',
  'mines.refused.done': 'لم يبقَ ما يُفتح حول هذا المربع.',
  'mines.opened': {
    zero: 'لم يُفتح أي مربع.',
    one: 'فُتح مربع واحد.',
    two: 'فُتح مربعان.',
    few: 'فُتحت {count} مربعات.',
    many: 'فُتح {count} مربعًا.',
    other: 'فُتح {count} مربع.',
  },
  'mines.left': {
    zero: 'لم يبقَ أي لغم.',
    one: 'بقي لغم واحد.',
    two: 'بقي لغمان.',
    few: 'بقيت {count} ألغام.',
    many: 'بقي {count} لغمًا.',
    other: 'بقي {count} لغم.',
  },
  'mines.bbbv': '\u20663BV\u2069 {value}',
  'mines.speed': '{value} \u20663BV/s\u2069',
  'mines.efficiency': 'الكفاءة {percent}٪',
  'lost.mine': 'أصبت لغمًا',

  'mines.hint.first': 'المربع في الصف {row}، العمود {column} آمن: المربع الأول لا يكون لغمًا أبدًا.',
  'mines.hint.clue':
    'المربع في الصف {row}، العمود {column} آمن: كل ألغام الرقم {number} في الدائرة تقع في غيره.',
  'mines.hint.pair':
    'المربع في الصف {row}، العمود {column} آمن: قارن الرقم {number} في الدائرة بالرقم {other} في الإطار.',
  'mines.hint.cases':
    'المربع في الصف {row}، العمود {column} آمن: وجود لغم فيه يناقض الأرقام التي تحتها خط.',
  'mines.hint.count':
    'المربع في الصف {row}، العمود {column} آمن: عند عدّ الألغام لا يبقى له أي لغم.',
  'mines.hint.guess':
    'لا مربع مضمون، لكن الأكثر أمانًا في الصف {row}، العمود {column}، واحتمال اللغم فيه {percent}٪.',
  'mines.hint.estimate':
    'هذا الوضع أعقد من أن يُحسب، لكن المربع في الصف {row}، العمود {column} يبدو الأكثر أمانًا.',
  'mines.hint.flagged': 'أزل علمه أولًا.',
  'mines.hint.why': 'لماذا؟',
  'mines.hint.next': 'التالي',
  'mines.hint.done': 'تم',

  'mines.step': 'الخطوة {step} من {steps}.',
  // A number touches eight cells at most, so in the steps `other` is the form for 3 to 10.
  'mines.step.circledNeeds': {
    one: 'الرقم {number} في الدائرة يجاور لغمًا معروفًا، فينقصه {need}.',
    two: 'الرقم {number} في الدائرة يجاور لغمين معروفين، فينقصه {need}.',
    other: 'الرقم {number} في الدائرة يجاور {count} ألغام معروفة، فينقصه {need}.',
  },
  'mines.step.boxedNeeds': {
    one: 'الرقم {other} في الإطار يجاور لغمًا معروفًا، فينقصه {need}.',
    two: 'الرقم {other} في الإطار يجاور لغمين معروفين، فينقصه {need}.',
    other: 'الرقم {other} في الإطار يجاور {count} ألغام معروفة، فينقصه {need}.',
  },
  'mines.step.given': 'الأعلام التي يبدأ بها هذا اللغز صحيحة.',
  'mines.step.full': {
    one: 'الرقم {number} في الدائرة لا يجاور إلا مربعًا مغطى واحدًا.',
    two: 'الرقم {number} في الدائرة لا يجاور إلا مربعين مغطيين.',
    other: 'الرقم {number} في الدائرة لا يجاور إلا {count} مربعات مغطاة.',
  },
  'mines.step.rest': {
    one: 'لم يبقَ للرقم {number} في الدائرة إلا مربع واحد قد يكون لغمًا.',
    two: 'لم يبقَ للرقم {number} في الدائرة إلا مربعان قد يكونان لغمين.',
    other: 'لم يبقَ للرقم {number} في الدائرة إلا {count} مربعات قد تكون ألغامًا.',
  },
  'mines.step.zero': 'الصفر في الدائرة لا يجاور أي لغم.',
  'mines.step.satisfied': {
    one: 'الرقم {number} في الدائرة يجاور لغمًا معروفًا، وهذا كل ما يحتاجه.',
    two: 'الرقم {number} في الدائرة يجاور لغمين معروفين، وهذا كل ما يحتاجه.',
    other: 'الرقم {number} في الدائرة يجاور {count} ألغام معروفة، وهذا كل ما يحتاجه.',
  },
  'mines.step.limit': {
    one: 'المربعات A تجاور الرقم {number} في الدائرة، ففيها مجتمعةً لغم واحد على الأكثر.',
    two: 'المربعات A تجاور الرقم {number} في الدائرة، ففيها مجتمعةً لغمان على الأكثر.',
    other: 'المربعات A تجاور الرقم {number} في الدائرة، ففيها مجتمعةً {count} ألغام على الأكثر.',
  },
  'mines.step.surplus': {
    one: 'الرقم {other} في الإطار يحتاج إلى {need}، ولم يبقَ له خارج A إلا المربع B.',
    two: 'الرقم {other} في الإطار يحتاج إلى {need}، ولم يبقَ له خارج A إلا مربعان.',
    other: 'الرقم {other} في الإطار يحتاج إلى {need}، ولم يبقَ له خارج A إلا {count} مربعات.',
  },
  'mines.step.subset': {
    one: 'اللغم الذي يحتاجه الرقم {other} في الإطار يقع حتمًا ضمن المربعات A. والرقم {number} في الدائرة يجاورها كلها، فيكتمل هو أيضًا.',
    two: 'اللغمان اللذان يحتاجهما الرقم {other} في الإطار يقعان حتمًا ضمن المربعات A. والرقم {number} في الدائرة يجاورها كلها، فيكتمل هو أيضًا.',
    other:
      'الألغام التي يحتاجها الرقم {other} في الإطار، وعددها {count}، تقع حتمًا ضمن المربعات A. والرقم {number} في الدائرة يجاورها كلها، فيكتمل هو أيضًا.',
  },
  'mines.step.suppose': 'افترض أن المربع A لغم، وانظر ماذا يترتب على ذلك.',
  'mines.step.supposing': 'ما زلنا نفترض وجود لغم في الصف {row}، العمود {column}:',
  'mines.step.overfull': 'عندئذ يجاور الرقم {number} في الدائرة ألغامًا أكثر من عدده، وهذا مستحيل.',
  'mines.step.starved': 'عندئذ لا تبقى للرقم {number} في الدائرة مربعات تكفي ألغامه، وهذا مستحيل.',
  'mines.step.holds': {
    one: 'اللغم الذي يحتاجه الرقم {number} في الدائرة يقع ضمن المربعات {letter}.',
    two: 'اللغمان اللذان يحتاجهما الرقم {number} في الدائرة يقعان ضمن المربعات {letter}.',
    other:
      'الألغام التي يحتاجها الرقم {number} في الدائرة، وعددها {count}، تقع ضمن المربعات {letter}.',
  },
  'mines.step.total': 'ألغام هذه اللوحة: {total}. المحسوب منها: \u2066{sum}\u2069. لم يبقَ أي لغم.',
  'mines.step.mines': {
    one: 'إذن المربع {letter} لغم.',
    two: 'إذن المربعان {letter} لغمان.',
    other: 'إذن المربعات {letter} ألغام.',
  },
  'mines.step.safe': {
    one: 'إذن المربع {letter} آمن.',
    two: 'إذن المربعان {letter} آمنان.',
    other: 'إذن المربعات {letter} آمنة.',
  },
  'mines.step.proven': 'إذن المربع في الصف {row}، العمود {column} آمن.',
  'mines.step.pattern': 'هذا هو النمط \u2066{pattern}\u2069.',
  'mines.step.reduced': 'اطرح الألغام المعروفة من الرقمين فتحصل على النمط \u2066{pattern}\u2069.',
  'mines.step.within':
    'هذا هو النمط \u2066{pattern}\u2069، ومع ما تحته خط يكوّن النمط \u2066{longer}\u2069.',
  'mines.step.circled': 'في دائرة',
  'mines.step.boxed': 'في إطار',
  'mines.step.underlined': 'تحته خط',
  'mines.step.knownMine': 'لغم معروف',
  'mines.step.knownSafe': 'معروف أنه آمن',
  'mines.step.supposedMine': 'لغم مفترض',
  'mines.step.supposedSafe': 'آمن افتراضًا',
  'mines.step.hinted': 'موضع التلميح',
  'mines.step.place': 'الصف {row}، العمود {column}',

  'mines.review.first': 'كان مربعك الأول لغمًا، ولم يكن هناك ما يدل على ذلك.',
  'mines.review.best':
    'كان لا بد من التخمين في الحركة {number}، وكان اختيارك هو الأفضل: احتمال اللغم {percent}٪.',
  'mines.review.forced':
    'كان لا بد من التخمين في الحركة {number}. كان احتمال اللغم في اختيارك {percent}٪، وكان هناك مربع أكثر أمانًا.',
  'mines.review.needless':
    'كانت الحركة {number} تخمينًا احتمال اللغم فيه {percent}٪، ولم تكن هناك حاجة إلى التخمين.',
  'mines.review.sure': 'فتحت الحركة {number} مربعًا كان لا بد أن يكون لغمًا.',
  'mines.review.chord': 'اعتمدت الحركة {number} على علم كان لا بد أن يكون خاطئًا.',
  'mines.review.unknown': 'أصابت الحركة {number} لغمًا، في وضع أعقد من أن يُحكم عليه.',
  'mines.review.hit': 'أصابت الحركة لغمًا.',
  'mines.review.yours': 'حركتك',
  'mines.review.clean': 'لم تخمّن قط: كل مربع فتحته كان أمانه مُثبتًا.',
  'mines.review.guesses': {
    zero: 'لم تخمّن. التخمينات غير الضرورية: {needless}.',
    one: 'خمّنت مرة واحدة. التخمينات غير الضرورية: {needless}.',
    two: 'خمّنت مرتين. التخمينات غير الضرورية: {needless}.',
    few: 'خمّنت {count} مرات. التخمينات غير الضرورية: {needless}.',
    many: 'خمّنت {count} مرة. التخمينات غير الضرورية: {needless}.',
    other: 'خمّنت {count} مرة. التخمينات غير الضرورية: {needless}.',
  },
  'mines.review.unjudged': 'كانت بعض الأوضاع أعقد من أن يُحكم عليها.',

  'mines.diagram': 'رسم توضيحي لكاسحة الألغام، {rows} في {columns}.',
  'mines.diagram.row': 'الصف {row}: {cells}.',
  'mines.diagram.open': 'الحركة: فتح المربع في الصف {row}، العمود {column}.',
  'mines.diagram.flag': 'الحركة: وضع علم في الصف {row}، العمود {column}.',
  'mines.diagram.mark': 'الحركة: وضع علامة استفهام في الصف {row}، العمود {column}.',
  'mines.diagram.chord': 'الحركة: فتح ما حول المربع في الصف {row}، العمود {column}.',

  'setting.difficulty': 'الصعوبة',
  'setting.rows': 'الصفوف',
  'setting.columns': 'الأعمدة',
  'setting.mines': 'الألغام',
  'setting.guarantee': 'الضمان',
  'setting.marks': 'علامات الاستفهام',
  'setting.odds': 'إظهار الاحتمالات',
  'value.beginner': 'مبتدئ',
  'value.intermediate': 'متوسط',
  'value.expert': 'خبير',
  'value.no-guess': 'بلا تخمين',
  'value.opening': 'بداية مفتوحة',
  'value.safe': 'بداية آمنة',
};
