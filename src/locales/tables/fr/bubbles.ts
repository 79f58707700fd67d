// The space before a colon and the like is a no-break space.

export const bubbles = {
  'bubbles.name': 'Bulles',
  'bubbles.rules':
    'Réunissez assez de bulles d’une même couleur, trois en général, et elles éclatent.\n' +
    'Les bulles détachées du plafond tombent et rapportent bien plus. Les tirs rebondissent sur les murs.\n' +
    'Le cadran compte les tirs ratés qui restent avant que les bulles descendent. Gardez-les au-dessus de la ligne.\n' +
    'Cliquez ou touchez pour tirer, ou maintenez, glissez pour viser, puis relâchez. Descendez jusqu’au lanceur pour annuler.\n' +
    'Touchez le lanceur ou faites un clic droit pour changer de bulle.\n' +
    'En placement libre, une bulle va sur n’importe quelle case libre, rien ne tombe, et un plateau plein fait perdre.\n' +
    'Une pierre n’éclate jamais : faites-la tomber ou sauter. Une bombe explose quand une bulle arrive à côté, et emporte ses voisines. Un arc-en-ciel vaut toutes les couleurs.\n' +
    'Finissez un niveau sans dépasser son par de tirs pour gagner trois étoiles.',
  'bubbles.keys':
    '← →: Viser ; avec Maj, plus finement\n' +
    '↑ ↓: Viser une autre case\n' +
    'Entrée, Espace: Tirer ou placer\n' +
    'S: Échanger\n' +
    'Page préc., Page suiv.: Lire les lignes\n' +
    'L: Annoncer la bulle chargée',
  'bubbles.board':
    'Plateau. Flèches pour viser, Entrée pour jouer, S pour échanger, Page suivante pour lire les lignes.',
  'bubbles.boardNoSwap':
    'Plateau. Flèches pour viser, Entrée pour jouer, Page suivante pour lire les lignes.',
  'bubbles.button.left': 'Viser à gauche',
  'bubbles.button.right': 'Viser à droite',
  'bubbles.button.up': 'Viser plus haut',
  'bubbles.button.down': 'Viser plus bas',
  'bubbles.button.play': 'Jouer la bulle',
  'bubbles.button.swap': 'Échanger',
  'bubbles.button.nextRow': 'Lire la ligne suivante',
  'bubbles.button.previousRow': 'Lire la ligne précédente',
  'bubbles.howToClick': 'Pointez pour viser, cliquez pour tirer.',
  'bubbles.howToDrag': 'Maintenez et glissez pour viser, relâchez pour tirer.',
  'bubbles.howToPlace': 'Placez la bulle sur une case libre.',
  'bubbles.shots': 'Tirs',
  'bubbles.shotsLeft': 'Tirs restants',
  'bubbles.next': 'Suivante',
  'bubbles.shotCount': { one: '{count} tir', other: '{count} tirs' },
  'bubbles.points': { one: '{count} point', other: '{count} points' },
  'bubbles.stars': { one: '{count} étoile', other: '{count} étoiles' },
  'bubbles.par': 'Par {par}',
  'bubbles.about.stone': 'Les pierres n’éclatent pas : faites-les tomber.',
  'bubbles.about.bomb': 'Tirez à côté d’une bombe pour la faire sauter.',
  'bubbles.about.rainbow': 'Un arc-en-ciel vaut toutes les couleurs.',

  'bubbles.color0': 'bleu',
  'bubbles.color1': 'vert',
  'bubbles.color2': 'jaune',
  'bubbles.color3': 'orange',
  'bubbles.color4': 'rouge',
  'bubbles.color5': 'violet',
  'bubbles.color6': 'noir',
  'bubbles.color7': 'blanc',
  'bubbles.stone': 'pierre',
  'bubbles.bomb': 'bombe',
  'bubbles.rainbow': 'arc-en-ciel',
  'bubbles.free': 'libre',
  'bubbles.several': '{count} fois {color}',
  'bubbles.inGroup': '{bubbles} dans le groupe {group}',
  'bubbles.row': 'Ligne {row} : {cells}.',
  'bubbles.shortRow': 'Ligne {row}, décalée : {cells}.',
  'bubbles.cell': 'Ligne {row}, colonne {column} : {color}.',
  'bubbles.ringed': 'Cercle ligne {row}, colonne {column} : {color}.',
  'bubbles.labelled': 'Étiquette {label} ligne {row}, colonne {column} : {color}.',
  'bubbles.aim': 'Arrive ligne {row}, colonne {column}.',
  'bubbles.touches': 'Touche : {groups}.',
  'bubbles.loaded': 'Chargée : {current}. Suivante : {next}.',
  'bubbles.noSwap': 'L’échange est désactivé.',
  'bubbles.room': {
    one: 'Il reste {count} ligne libre.',
    other: 'Il reste {count} lignes libres.',
  },
  'bubbles.misses': {
    one: 'Les bulles descendent dans {count} tir raté.',
    other: 'Les bulles descendent dans {count} tirs ratés.',
  },
  'bubbles.shotsToGo': { one: 'Il reste {count} tir.', other: 'Il reste {count} tirs.' },
  'bubbles.againstPar': 'Tirs : {shots}. Par : {par}.',
  'bubbles.starsInReach': 'Étoiles encore possibles : {stars}.',
  'bubbles.bombs': { one: '{count} bombe explose.', other: '{count} bombes explosent.' },
  'bubbles.popped': { one: '{count} bulle éclate.', other: '{count} bulles éclatent.' },
  'bubbles.dropped': { one: '{count} bulle tombe.', other: '{count} bulles tombent.' },
  'bubbles.score': 'Score : {score}.',
  'bubbles.ceiling': 'Le plafond descend.',
  'bubbles.newRow': 'Une nouvelle ligne arrive.',
  'bubbles.over': 'La partie est terminée.',
  'bubbles.pressNew': 'Appuyez sur N pour continuer à jouer.',
  'bubbles.pressTab': 'Appuyez sur Tab pour atteindre les boutons.',
  'lost.overflow': 'Plus de place',
  'lost.shots': 'Plus de tirs',

  'bubbles.hint.proven': 'Visez la ligne {row}, colonne {column} : cela mène à la victoire.',
  'bubbles.hint.guess': 'Sans doute le mieux : ligne {row}, colonne {column}.',
  'bubbles.hint.swap': 'Changez d’abord de bulle.',
  'bubbles.hint.hopeless': 'Ce plateau ne peut plus être vidé.',

  'bubbles.review.aim': 'Visez la ligne {row}, colonne {column}.',
  'bubbles.review.caveat': 'L’analyse connaît les couleurs à venir.',
  'bubbles.review.endless': 'Cette partie n’a pas de plateau à vider, donc aucun tir n’est jugé.',

  'bubbles.map': 'Carte des niveaux',
  'bubbles.land.meadow': 'Prairie',
  'bubbles.land.coast': 'Côte',
  'bubbles.land.desert': 'Désert',
  'bubbles.land.forest': 'Forêt',
  'bubbles.land.mountains': 'Montagnes',
  'bubbles.land.moon': 'Lune',
  'bubbles.map.won': 'Niveau {level} : {stars}, {points}',
  'bubbles.map.locked': 'Niveau {level} : verrouillé',
  'bubbles.map.stars': 'Étoiles : {stars} sur {most}',
  'bubbles.map.score': 'Score total : {score}',
  'bubbles.map.earlier': 'Niveaux précédents',
  'bubbles.map.later': 'Niveaux suivants',

  'bubbles.diagram.name': 'Diagramme de bulles.',
  'bubbles.diagram.empty': 'Il n’y a aucune bulle.',
  'bubbles.diagram.loaded': 'Bulle à jouer : {color}.',
  'bubbles.diagram.straight': 'Un tir part tout droit.',
  'bubbles.diagram.left': 'Un tir part à {degrees}° vers la gauche.',
  'bubbles.diagram.right': 'Un tir part à {degrees}° vers la droite.',
  'bubbles.diagram.bounces': 'Il rebondit {count} fois.',
  'bubbles.diagram.place': 'Une bulle est placée ligne {row}, colonne {column}.',

  'setting.mode': 'Mode',
  'setting.colors': 'Couleurs',
  'setting.match': 'Groupe minimal',
  'setting.pressure': 'Ratés par descente',
  'setting.guide': 'Ligne de visée',
  'setting.groups': 'Numéros des groupes',
  'value.levels': 'Niveaux',
  'value.arcade': 'Arcade',
  'value.endless': 'Sans fin',
  'value.place': 'Placement libre',
  'value.short': 'Courte',
  'value.full': 'Complète',
};
