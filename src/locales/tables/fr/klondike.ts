// The space before a colon and the like is a no-break space.

export const klondike = {
  'klondike.name': 'Solitaire',
  'klondike.rules':
    'Montez toutes les cartes sur les fondations, par couleur, de l’as au roi.\n' +
    'Les colonnes se construisent en descendant, en alternant rouge et noir. Toute suite visible peut être déplacée, et seul un roi prend une place vide. Touchez la pioche pour tirer des cartes.\n' +
    'Faites glisser une carte, ou touchez-la. Si plusieurs places s’allument, touchez-en une, ou touchez encore la carte pour choisir la meilleure. Un clic droit monte toutes les cartes qui peuvent monter.',
  'klondike.keys':
    '← → ↑ ↓: Choisir une pile ou une carte\n' +
    '1–9: Aller à une colonne\n' +
    'Entrée, Espace: Jouer la carte, ou la poser ici\n' +
    'Échap: Reposer la carte\n' +
    'D: Piocher\n' +
    'A: Monter toutes les cartes possibles\n' +
    'F: Finir\n' +
    'R: Lire le tapis à voix haute',
  'klondike.table':
    'Tapis de jeu. Flèches pour choisir, Entrée pour jouer, D pour piocher, R pour lire le tapis.',
  'klondike.winnable': 'Donne gagnable, mais il faudra peut-être de la chance ou annuler.',
  'klondike.easy': 'Donne facile : avec du bon sens, on gagne presque toujours.',
  'klondike.medium': 'Donne moyenne : avec du bon sens, on gagne une fois sur deux.',
  'klondike.hard': 'Donne difficile : gagnable, mais rarement du premier coup.',
  'klondike.random': 'Donne au hasard : elle n’est peut-être pas gagnable.',
  'klondike.total': 'Total',
  'klondike.finish': 'Finir',
  'klondike.stop': 'Arrêter',
  'klondike.code': 'Code de la donne',
  'klondike.copyCode': 'Copier le code',
  'klondike.friendsCode': 'Code d’un ami',
  'klondike.playCode': 'Jouer',
  'klondike.badCode': 'Ce n’est pas un code de donne. Vérifiez la saisie.',
  'klondike.foreignCode': 'Ce code correspond à d’autres règles que celles de ce jeu.',

  'klondike.card': '{rank} de {suit}',
  'klondike.ace': 'as',
  'klondike.jack': 'valet',
  'klondike.queen': 'dame',
  'klondike.king': 'roi',
  'klondike.clubs': 'trèfle',
  'klondike.diamonds': 'carreau',
  'klondike.spades': 'pique',
  'klondike.hearts': 'cœur',
  'klondike.stock': 'la pioche',
  'klondike.waste': 'la défausse',
  'klondike.foundation': 'la fondation {number}',
  'klondike.column': 'la colonne {number}',
  'klondike.covered': {
    one: '{pile}, {count} carte cachée',
    other: '{pile}, {count} cartes cachées',
  },
  'klondike.empty': 'vide',
  'klondike.ringed': '{card}, en évidence',
  'klondike.labelled': '{card}, avec l’étiquette {label}',

  'klondike.draw': 'Piochez.',
  'klondike.redeal': 'Retournez la défausse.',
  'klondike.flip': 'Retournez la carte de {pile}.',
  'klondike.move': 'Déplacez {card} {from} {to}.',
  'klondike.object.ace': 'l’{card}',
  'klondike.object.eight': 'le {card}',
  'klondike.object.number': 'le {card}',
  'klondike.object.jack': 'le {card}',
  'klondike.object.queen': 'la {card}',
  'klondike.object.king': 'le {card}',
  'klondike.from.waste': 'de {pile}',
  'klondike.from.foundation': 'de {pile}',
  'klondike.from.column': 'de {pile}',
  'klondike.to.foundation': 'vers {pile}',
  'klondike.to.column': 'vers {pile}',
  'klondike.wins': '{hint} Cela mène à la victoire.',
  'klondike.unsure': '{hint} Ce n’est qu’une supposition.',
  'klondike.lost': 'La partie ne peut plus être gagnée.',
  'klondike.stuck': 'Il ne reste aucun coup utile.',
  'klondike.review.unlucky':
    'Le coup {number} a coûté la partie, mais seules les cartes cachées permettaient de le savoir.',
  'klondike.review.caveat': 'L’analyse voit les cartes cachées.',

  'klondike.moved': '{card} : sur {to}.',
  'klondike.drew': {
    one: 'Carte piochée : {card}.',
    other: '{count} cartes piochées. Sur le dessus : {card}.',
  },
  'klondike.redealt': 'Défausse retournée.',
  'klondike.uncovered': 'Carte découverte : {card}.',
  'klondike.held': 'En main : {card}. Places possibles : {places}.',
  'klondike.released': 'Carte reposée.',
  'klondike.refused': 'Aucun coup possible ici.',
  'klondike.grounded': 'Aucune carte ne peut monter.',
  'klondike.finishable': 'Appuyez sur F pour finir.',

  'klondike.diagram': 'Diagramme de solitaire.',
  'klondike.pile': '{pile} : {cards}.',
  'klondike.down': { one: '{count} carte cachée', other: '{count} cartes cachées' },
  'klondike.arrow': 'Flèche : {card}, de {from} vers {to}.',
  'klondike.turning': 'Flèche : {move}',

  'setting.autoplay': 'Montée automatique',
  'setting.back': 'Dos des cartes',
  'setting.draw': 'Cartes par tirage',
  'setting.decks': 'Jeux de cartes',
  'setting.redeals': 'Redonnes',
  'setting.scoring': 'Score',
  'setting.flip': 'Retournement',
  'setting.stock': 'Pioche',
  'value.easy': 'Facile',
  'value.medium': 'Moyenne',
  'value.hard': 'Difficile',
  'value.any': 'Au hasard',
  'value.lattice': 'Losanges',
  'value.stripes': 'Rayures',
  'value.dots': 'Pois',
  'value.plaid': 'Écossais',
  'value.winnable': 'Gagnable',
  'value.unlimited': 'Sans limite',
  'value.standard': 'Standard',
  'value.vegas': 'Vegas',
  'value.manual': 'Manuel',
  'value.left': 'À gauche',
  'value.right': 'À droite',
};
