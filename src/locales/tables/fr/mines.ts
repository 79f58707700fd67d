// The space before a colon and the like is a no-break space.

export const mines = {
  'mines.name': 'Démineur',
  'mines.rules':
    'Ouvrez toutes les cases qui ne cachent pas de mine. Un chiffre compte les mines des huit cases qui l’entourent.\n' +
    'Posez un drapeau par un clic droit, un appui long ou en mode drapeau.\n' +
    'Quand un chiffre a tous ses drapeaux, appuyez dessus pour ouvrir les autres cases voisines.',
  'mines.keys':
    'Flèches, Début, Fin, Page préc., Page suiv.: Se déplacer\n' +
    'Entrée, Espace: Ouvrir la case, ou les voisines d’un chiffre\n' +
    'F: Poser un drapeau\n' +
    'A: Décrire les cases voisines\n' +
    'J: Aller au prochain chiffre voisin d’une case cachée',
  'mines.board': 'Champ de mines',
  'mines.minesLeft': 'Mines',
  'mines.targetsLeft': 'À trouver',
  'mines.flagMode': 'Drapeau',
  'mines.howToClick': 'Un clic ouvre, un clic droit marque.',
  'mines.howToTap': 'Un appui ouvre, un appui long marque.',
  'mines.howToTapFlag': 'Un appui marque, un appui long ouvre.',
  'mines.slideOff': 'Glissez pour annuler',
  'mines.guarantee.no-guess': 'La logique suffit pour finir cette grille.',
  'mines.guarantee.opening':
    'La première case ouvre une zone. Il faudra peut-être deviner ensuite.',
  'mines.guarantee.safe': 'La première case est sûre. Il faudra peut-être deviner ensuite.',
  'mines.guarantee.none': 'Ouvrez toutes les cases sûres. Cette grille est sans garantie.',
  'mines.clear': 'Ouvrez toutes les cases sûres.',
  'mines.goal': { one: 'Trouvez la case sûre.', other: 'Trouvez les {count} cases sûres.' },
  'mines.odds': 'Les cases cachées indiquent leur risque de mine, en pourcentage.',
  'mines.tangled': 'Cette position est trop complexe pour calculer les risques.',

  'mines.covered': 'cachée',
  'mines.empty': 'vide',
  'mines.flag': 'drapeau',
  'mines.mark': 'point d’interrogation',
  'mines.mine': 'mine',
  'mines.exploded': 'mine explosée',
  'mines.wrong': 'drapeau mal placé',
  'mines.ringed': '{content}, dans un cercle',
  'mines.labelled': '{content}, avec l’étiquette {label}',
  'mines.cell': 'Ligne {row}, colonne {column} : {content}.',
  'mines.chance': '{content}, {percent} % de risque de mine',
  'mines.around': 'Drapeaux autour : {flags}. Autres cases cachées : {covered}.',
  'mines.refused.flag': 'Cette case porte un drapeau. Retirez-le pour l’ouvrir.',
  'mines.refused.chord':
    'Rien ne s’est ouvert. Drapeaux autour : {flags}, alors que le chiffre est {number}.',
  'mines.refused.done': 'Il n’y a plus rien à ouvrir autour de cette case.',
  'mines.opened': { one: '{count} case ouverte.', other: '{count} cases ouvertes.' },
  'mines.left': { one: 'Il reste {count} mine.', other: 'Il reste {count} mines.' },
  'mines.bbbv': '3BV {value}',
  'mines.speed': '{value} 3BV/s',
  'mines.efficiency': '{percent} % d’efficacité',
  'lost.mine': 'C’était une mine',

  'mines.hint.first':
    'La case ligne {row}, colonne {column} est sûre : la première n’est jamais une mine.',
  'mines.hint.clue':
    'La case ligne {row}, colonne {column} est sûre : le {number} entouré a toutes ses mines ailleurs.',
  'mines.hint.pair':
    'La case ligne {row}, colonne {column} est sûre : comparez le {number} entouré au {other} encadré.',
  'mines.hint.cases':
    'La case ligne {row}, colonne {column} est sûre : une mine y contredirait les chiffres soulignés.',
  'mines.hint.count':
    'La case ligne {row}, colonne {column} est sûre : en comptant les mines, il n’en reste aucune pour elle.',
  'mines.hint.guess':
    'Aucune case n’est certaine. La plus sûre est ligne {row}, colonne {column}, avec {percent} % de risque de mine.',
  'mines.hint.estimate':
    'La position est trop complexe à calculer, mais la case ligne {row}, colonne {column} semble la plus sûre.',
  'mines.hint.flagged': 'Retirez d’abord son drapeau.',
  'mines.hint.why': 'Pourquoi ?',
  'mines.hint.next': 'Suivant',
  'mines.hint.done': 'Terminé',

  'mines.step': 'Étape {step} sur {steps}.',
  'mines.step.circledNeeds': {
    one: 'Le {number} entouré touche une mine connue : il lui en faut encore {need}.',
    other: 'Le {number} entouré touche {count} mines connues : il lui en faut encore {need}.',
  },
  'mines.step.boxedNeeds': {
    one: 'Le {other} encadré touche une mine connue : il lui en faut encore {need}.',
    other: 'Le {other} encadré touche {count} mines connues : il lui en faut encore {need}.',
  },
  'mines.step.given': 'Les drapeaux posés au début de ce problème sont justes.',
  'mines.step.full': {
    one: 'Le {number} entouré ne touche qu’une case cachée.',
    other: 'Le {number} entouré ne touche que {count} cases cachées.',
  },
  'mines.step.rest': {
    one: 'Il ne reste au {number} entouré qu’une case pouvant être minée.',
    other: 'Il ne reste au {number} entouré que {count} cases pouvant être minées.',
  },
  'mines.step.zero': 'Le 0 entouré ne touche aucune mine.',
  'mines.step.satisfied': {
    one: 'Le {number} entouré touche une mine connue : il a son compte.',
    other: 'Le {number} entouré touche {count} mines connues : il a son compte.',
  },
  'mines.step.limit': {
    one: 'Les cases A touchent le {number} entouré : ensemble, elles cachent donc au plus une mine.',
    other:
      'Les cases A touchent le {number} entouré : ensemble, elles cachent donc au plus {count} mines.',
  },
  'mines.step.surplus': {
    one: 'Il en faut {need} au {other} encadré, et hors de A il ne lui reste que B.',
    other: 'Il en faut {need} au {other} encadré, et hors de A il ne lui reste que {count} cases.',
  },
  'mines.step.subset': {
    one: 'La mine qui manque au {other} encadré est forcément dans une case A. Le {number} entouré touche toutes les cases A : il a donc aussi son compte.',
    other:
      'Les {count} mines qui manquent au {other} encadré sont forcément dans des cases A. Le {number} entouré touche toutes les cases A : il a donc aussi son compte.',
  },
  'mines.step.suppose': 'Supposons que A soit une mine, et voyons ce qui en découlerait.',
  'mines.step.supposing': 'Toujours en supposant une mine ligne {row}, colonne {column} :',
  'mines.step.overfull':
    'Le {number} entouré toucherait alors trop de mines, ce qui est impossible.',
  'mines.step.starved':
    'Le {number} entouré n’aurait alors plus assez de cases pour ses mines, ce qui est impossible.',
  'mines.step.holds': {
    one: 'La mine qui manque au {number} entouré est dans l’une des cases {letter}.',
    other: 'Les {count} mines qui manquent au {number} entouré sont parmi les cases {letter}.',
  },
  'mines.step.total':
    'Mines dans cette grille : {total}. Déjà comptées : {sum}. Il n’en reste aucune.',
  'mines.step.mines': {
    one: 'Donc {letter} est une mine.',
    other: 'Donc les cases {letter} sont des mines.',
  },
  'mines.step.safe': {
    one: 'Donc la case {letter} est sûre.',
    other: 'Donc les cases {letter} sont sûres.',
  },
  'mines.step.proven': 'Donc la case ligne {row}, colonne {column} est sûre.',
  'mines.step.pattern': 'C’est le motif {pattern}.',
  'mines.step.reduced':
    'Retirez les mines connues des deux chiffres, et vous obtenez le motif {pattern}.',
  'mines.step.within': 'C’est le motif {pattern}. Avec ce qui est souligné, il forme un {longer}.',
  'mines.step.circled': 'entouré',
  'mines.step.boxed': 'encadré',
  'mines.step.underlined': 'souligné',
  'mines.step.knownMine': 'mine connue',
  'mines.step.knownSafe': 'case sûre connue',
  'mines.step.supposedMine': 'mine supposée',
  'mines.step.supposedSafe': 'supposée sûre',
  'mines.step.hinted': 'indice',
  'mines.step.place': 'ligne {row}, colonne {column}',

  'mines.review.first': 'Votre première case était une mine, et rien ne permettait de le savoir.',
  'mines.review.best':
    'Il fallait deviner au coup {number}, et votre choix était le meilleur : {percent} % de risque.',
  'mines.review.forced':
    'Il fallait deviner au coup {number}. Votre risque était de {percent} %, et une autre case était plus sûre.',
  'mines.review.needless':
    'Au coup {number}, vous avez deviné avec {percent} % de risque, alors que ce n’était pas nécessaire.',
  'mines.review.sure': 'Le coup {number} a ouvert une case qui était forcément une mine.',
  'mines.review.chord': 'Le coup {number} reposait sur un drapeau forcément mal placé.',
  'mines.review.unknown':
    'Le coup {number} a touché une mine, dans une position trop complexe pour être jugée.',
  'mines.review.hit': 'Ce coup a touché une mine.',
  'mines.review.yours': 'votre coup',
  'mines.review.clean':
    'Vous n’avez jamais deviné : la logique prouvait que chaque case ouverte était sûre.',
  'mines.review.guesses': {
    one: 'Vous avez deviné {count} fois. Sans nécessité : {needless}.',
    other: 'Vous avez deviné {count} fois. Sans nécessité : {needless}.',
  },
  'mines.review.unjudged': 'Certaines positions étaient trop complexes pour être jugées.',

  'mines.diagram': 'Diagramme de démineur, {rows} sur {columns}.',
  'mines.diagram.row': 'Ligne {row} : {cells}.',
  'mines.diagram.open': 'Coup : ouvrir la case ligne {row}, colonne {column}.',
  'mines.diagram.flag': 'Coup : drapeau ligne {row}, colonne {column}.',
  'mines.diagram.mark': 'Coup : point d’interrogation ligne {row}, colonne {column}.',
  'mines.diagram.chord': 'Coup : ouvrir autour de la case ligne {row}, colonne {column}.',

  'setting.difficulty': 'Difficulté',
  'setting.rows': 'Lignes',
  'setting.columns': 'Colonnes',
  'setting.mines': 'Mines',
  'setting.guarantee': 'Garantie',
  'setting.marks': 'Points d’interrogation',
  'setting.odds': 'Afficher les risques',
  'value.beginner': 'Débutant',
  'value.intermediate': 'Intermédiaire',
  'value.expert': 'Expert',
  'value.no-guess': 'Sans hasard',
  'value.opening': 'Départ ouvert',
  'value.safe': 'Départ sûr',
};
