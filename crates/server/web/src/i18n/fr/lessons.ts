import type { Lessons } from '../en/lessons';

export const lessons: Lessons = {
  aim: {
    title: 'Le but du jeu',
    exercises: [
      {
        say: 'Les échecs, c’est une bataille entre deux armées. Le jeu est né en Inde, il y a environ 1\u00a0500 ans.',
        ask: 'Touche le roi blanc. Il porte une croix.',
        help: 'Le roi blanc est au milieu de la rangée du bas, en e1.',
      },
      {
        say: 'Pour gagner, piège le roi adverse. C’est «\u00a0échec et mat\u00a0», du persan «\u00a0le roi est sans défense\u00a0».',
        ask: 'Comment gagne-t-on\u00a0?',
        answers: ['En prenant tous les pions', 'En piégeant le roi', 'En traversant l’échiquier'],
        help: 'Une seule pièce décide de la partie\u00a0: le roi.',
      },
      {
        say: 'Pour jouer une pièce, touche-la, puis touche sa case d’arrivée. Tu peux aussi la faire glisser.',
        ask: 'Gagne ta première partie\u00a0: va de a1 en a8.',
      },
    ],
  },
  board: {
    title: 'L’échiquier',
    exercises: [
      {
        say: 'L’échiquier a 64 cases. Chaque joueur a un coin clair à sa droite.',
        ask: 'Touche ton coin clair.',
        help: 'Ton coin clair est h1, tout en bas à ta droite.',
      },
      {
        say: 'Chaque case a un nom\u00a0: la lettre en bas, puis le chiffre sur le côté.',
        ask: 'Touche e4.',
        help: 'Pour e4, trouve la lettre e, puis monte jusqu’à la rangée 4.',
      },
      {
        say: 'Les pions sont devant. Les tours vont dans les coins, puis viennent les cavaliers et les fous.',
        ask: 'Touche la case d’un cavalier blanc.',
        help: 'Un cavalier blanc se place à côté d’une tour blanche, en b1 ou en g1.',
      },
      {
        say: 'La dame se place sur sa couleur. Le roi se met à côté d’elle.',
        ask: 'Touche la case de la dame blanche.',
        help: 'La dame blanche se place en d1, la case claire entre ses fous.',
      },
    ],
  },
  turns: {
    title: 'Qui commence',
    exercises: [
      {
        say: 'Les Blancs commencent toujours. Pour tirer les couleurs, l’un cache un pion dans chaque main et l’autre choisit.',
        ask: 'Qui joue en premier\u00a0?',
        answers: ['Les Blancs', 'Les Noirs', 'Le plus jeune'],
        help: 'Le camp aux pièces claires commence toujours.',
      },
      {
        say: 'Touche une pièce\u00a0: des points montrent où elle peut aller.',
        ask: 'Joue le premier coup des Blancs.',
      },
      {
        say: 'Ensuite, chacun joue un coup à son tour. Personne n’a le droit de passer.',
        ask: 'Maintenant, tu as les Noirs. Réponds\u00a0!',
      },
    ],
  },
  pawn: {
    title: 'Le pion',
    exercises: [
      {
        say: 'Le pion avance tout droit, une case à la fois. Il ne recule jamais.',
        ask: 'Va sur chaque cercle.',
      },
      {
        say: 'À son tout premier coup, le pion peut avancer de deux cases.',
        ask: 'Va en d4 en un seul coup.',
      },
      {
        say: 'Le pion ne prend pas ce qui est devant lui. Il prend en diagonale, une case en avant.',
        ask: 'Prends la pièce en e5.',
      },
    ],
  },
  rook: {
    title: 'La tour',
    exercises: [
      {
        say: 'La tour va en ligne droite, aussi loin qu’elle veut.',
        ask: 'Va sur le cercle.',
      },
      {
        say: 'Elle va en avant, en arrière ou sur le côté.',
        ask: 'Va sur chaque cercle.',
      },
      {
        say: 'Elle ne saute pas par-dessus les autres pièces.',
        ask: 'Fais un détour jusqu’au cercle.',
      },
    ],
  },
  knight: {
    title: 'Le cavalier',
    exercises: [
      {
        say: 'Le cavalier se déplace en L\u00a0: deux cases tout droit, puis une sur le côté.',
        ask: 'Saute sur le cercle.',
      },
      {
        say: 'C’est la seule pièce qui saute par-dessus les autres.',
        ask: 'Saute en f3.',
      },
      {
        say: 'À chaque saut, il arrive sur l’autre couleur.',
        ask: 'Va sur chaque cercle.',
      },
    ],
  },
  bishop: {
    title: 'Le fou',
    exercises: [
      {
        say: 'Le fou va en diagonale, aussi loin qu’il veut.',
        ask: 'Va sur le cercle.',
      },
      {
        say: 'Il reste sur la même couleur toute la partie.',
        ask: 'Va sur chaque cercle.',
      },
      {
        say: 'Tu as un fou pour chaque couleur de cases.',
        ask: 'Va sur chaque cercle.',
      },
    ],
  },
  queen: {
    title: 'La dame',
    exercises: [
      {
        say: 'La dame est la pièce la plus forte. Elle va en ligne droite, comme la tour.',
        ask: 'Va sur le cercle.',
      },
      {
        say: 'Elle va aussi en diagonale, comme le fou.',
        ask: 'Va sur le cercle.',
      },
      {
        say: 'Elle ne peut ni tourner en chemin, ni sauter.',
        ask: 'Va sur chaque cercle.',
      },
    ],
  },
  king: {
    title: 'Le roi',
    exercises: [
      {
        say: 'Le roi se déplace d’une case, dans n’importe quelle direction.',
        ask: 'Va sur chaque cercle.',
      },
      {
        say: 'Il ne va jamais là où il pourrait être pris.',
        ask: 'Essaie de le jouer en f3, pour voir.',
      },
      {
        say: 'Les deux rois ne sont donc jamais côte à côte.',
        ask: 'Contourne le roi noir jusqu’au cercle.',
      },
    ],
  },
  capture: {
    title: 'Prendre et défendre',
    exercises: [
      {
        say: 'Pour prendre une pièce, va sur sa case. Elle quitte l’échiquier.',
        ask: 'Prends le fou.',
      },
      {
        say: 'Une pièce est défendue si une pièce amie peut reprendre.',
        ask: 'Prends le cavalier qui n’est pas défendu.',
      },
      {
        say: 'La tour noire attaque ton cavalier. Tu peux le déplacer ou le défendre.',
        ask: 'Sauve ton cavalier.',
      },
    ],
  },
  promotion: {
    title: 'La promotion',
    exercises: [
      {
        say: 'Un pion qui arrive tout au bout devient une dame, une tour, un fou ou un cavalier.',
        ask: 'Mène ton pion à la promotion.',
      },
      {
        say: 'Il peut aussi être promu en prenant. Tu as le droit d’avoir plusieurs dames.',
        ask: 'Mène ton pion à la promotion.',
      },
      {
        say: 'La dame est presque toujours le bon choix. Mais ici, un cavalier attaquerait à la fois le roi et la dame.',
        ask: 'Change ton pion en cavalier.',
      },
    ],
  },
  castling: {
    title: 'Le roque',
    exercises: [
      {
        say: 'Le roque met ton roi à l’abri. Il fait deux pas vers une tour, et la tour saute par-dessus lui.',
        ask: 'Roque\u00a0: joue ton roi en g1.',
      },
      {
        say: 'Tu peux roquer d’un côté ou de l’autre, si les cases entre roi et tour sont vides.',
        ask: 'Roque du côté qui est libre.',
      },
      {
        say: 'Tu ne peux plus roquer si le roi ou cette tour a bougé, même pour revenir à sa place.',
        ask: 'Cette tour a déjà bougé. Essaie de roquer.',
      },
      {
        say: 'Tu ne peux pas roquer quand ton roi est attaqué.',
        ask: 'Essaie, pour voir.',
      },
      {
        say: 'Le roi ne doit pas traverser une case attaquée.',
        ask: 'Un seul côté est sûr. Roque de ce côté.',
      },
      {
        say: 'Le roi ne doit pas non plus s’arrêter sur une case attaquée.',
        ask: 'Roque du côté sans danger.',
      },
    ],
  },
  passant: {
    title: 'La prise en passant',
    exercises: [
      {
        say: 'Le pion noir vient de faire deux pas, jusqu’à côté du tien. Tu peux le prendre comme s’il n’en avait fait qu’un.',
        ask: 'Prends-le en allant en d6.',
      },
      {
        say: 'C’est la prise en passant\u00a0: tu attrapes le pion au passage. Seuls les pions peuvent la faire.',
        ask: 'Les Noirs viennent de jouer de g7 en g5. Prends en passant.',
      },
      {
        say: 'Il faut le faire tout de suite. Un coup après, c’est trop tard.',
        ask: 'Les Noirs viennent de jouer leur roi. Essaie de prendre le pion.',
      },
    ],
  },
  check: {
    title: 'L’échec',
    exercises: [
      {
        say: 'Un roi attaqué est en échec.',
        ask: 'Fais échec avec ta tour.',
      },
      {
        say: 'Toutes les pièces peuvent faire échec, sauf le roi.',
        ask: 'Fais échec avec ton fou.',
      },
      {
        say: 'Dire «\u00a0échec\u00a0» n’est pas obligatoire, mais c’est gentil avec un débutant.',
        ask: 'Fais échec avec ton cavalier.',
      },
    ],
  },
  escape: {
    title: 'Trois façons de parer l’échec',
    exercises: [
      {
        say: 'En échec, tu dois sauver ton roi tout de suite. Première façon\u00a0: le déplacer.',
        ask: 'Mets ton roi à l’abri.',
      },
      {
        say: 'Deuxième façon\u00a0: mettre une pièce entre les deux.',
        ask: 'Bloque l’échec.',
      },
      {
        say: 'Troisième façon\u00a0: prendre la pièce qui attaque.',
        ask: 'Prends la tour.',
      },
      {
        say: 'Le cavalier saute\u00a0: on ne peut pas bloquer son échec. Il reste les deux autres façons.',
        ask: 'Essaie de bloquer avec ton fou.',
      },
    ],
  },
  checkmate: {
    title: 'Échec et mat',
    exercises: [
      {
        say: 'Un échec sans parade, c’est échec et mat\u00a0: la partie est gagnée.',
        ask: 'Fais mat avec une tour.',
      },
      {
        say: 'Ton roi peut aider, en gardant des cases ou en protégeant la dame.',
        ask: 'Fais échec et mat.',
      },
      {
        say: 'Un roi peut être enfermé par ses propres pièces.',
        ask: 'Fais échec et mat.',
      },
      {
        say: 'Au départ, seul le roi défend f7.',
        ask: 'Fais échec et mat.',
      },
    ],
  },
  stalemate: {
    title: 'Le pat',
    exercises: [
      {
        say: 'Les Noirs n’ont aucun coup, mais ne sont pas en échec. C’est pat, et personne ne gagne.',
        ask: 'Quel est le résultat\u00a0?',
        answers: ['Les Blancs gagnent', 'Les Noirs passent', 'Partie nulle'],
        help: 'Sans échec, pas de mat, et on ne passe jamais son tour.',
      },
      {
        say: 'On fait vite pat sans le vouloir.',
        ask: 'Essaie\u00a0: ne laisse aucun coup aux Noirs, sans faire échec.',
      },
      {
        say: 'Quand tu as l’avantage, vérifie que ton adversaire peut jouer, ou qu’il est en échec.',
        ask: 'Fais mat, et surtout pas pat.',
      },
    ],
  },
  material: {
    title: 'Trop peu pour gagner',
    exercises: [
      {
        say: 'Si plus personne ne peut mater, la partie est nulle.',
        ask: 'Prends le dernier pion.',
      },
      {
        say: 'Un roi avec juste un fou, ou juste un cavalier, ne peut pas mater un roi seul.',
        ask: 'Les Blancs peuvent-ils gagner\u00a0?',
        answers: ['Oui', 'Non, c’est nulle'],
        help: 'Un fou ne suffit pas, même si les Noirs y mettent du leur.',
      },
      {
        say: 'Rappelle-toi ce qu’un pion peut devenir.',
        ask: 'Les Blancs peuvent-ils encore gagner\u00a0?',
        answers: ['Oui', 'Non, c’est nulle'],
        help: 'Le pion blanc pourrait devenir une dame, puis mater.',
      },
    ],
  },
  draws: {
    title: 'Les autres nulles',
    exercises: [
      {
        say: 'Si la même position apparaît trois fois, tu peux réclamer la nulle. L’échec perpétuel peut sauver une partie perdue.',
        ask: 'Combien de fois faut-il la même position\u00a0?',
        answers: ['Deux fois', 'Trois fois', 'Dix fois'],
        help: 'Tu peux réclamer à la troisième fois.',
      },
      {
        say: 'Tu peux aussi réclamer la nulle après 50 coups chacun sans prise ni coup de pion.',
        ask: 'Qu’est-ce qui remet le compte à zéro\u00a0?',
        answers: ['Un coup de pion', 'Un échec', 'Un coup de roi'],
        help: 'Seuls une prise ou un coup de pion remettent le compte à zéro.',
      },
      {
        say: 'Si ton temps est écoulé, tu perds, sauf si ton adversaire n’a aucun moyen de mater.',
        ask: 'Ici, le temps des Blancs est écoulé. Quel est le résultat\u00a0?',
        answers: ['Les Blancs gagnent', 'Les Noirs gagnent', 'Partie nulle'],
        help: 'Un roi seul ne peut jamais mater.',
      },
    ],
  },
  offer: {
    title: 'Proposer la nulle',
    exercises: [
      {
        say: 'On peut convenir de la nulle. Joue ton coup, puis dis «\u00a0Je propose la nulle\u00a0».',
        ask: 'Quand faut-il la proposer\u00a0?',
        answers: ['Quand l’autre réfléchit', 'Juste après ton coup'],
        help: 'Joue d’abord\u00a0: ton adversaire y réfléchira sur son propre temps.',
      },
      {
        say: 'Pour accepter, serre la main. Pour refuser, dis «\u00a0Non, merci\u00a0», ou joue simplement.',
        ask: 'Tu proposes, et ton adversaire joue. Et maintenant\u00a0?',
        answers: ['La partie continue', 'La partie est nulle'],
        help: 'Jouer un coup, c’est refuser.',
      },
      {
        say: 'Insister n’est pas poli. Proposer quand tu es en train de perdre non plus.',
        ask: 'Ton adversaire a dit non. Que fais-tu\u00a0?',
        answers: ['Je redemande aussitôt', 'Je continue à jouer'],
        help: 'Attends que la position ait vraiment changé.',
      },
    ],
  },
  worth: {
    title: 'La valeur des pièces',
    exercises: [
      {
        say: 'Le pion vaut 1, le cavalier et le fou 3, la tour 5 et la dame 9.',
        ask: 'Prends la pièce qui vaut le plus.',
      },
      {
        say: 'Un échange est bon si tu reçois plus que tu ne donnes.',
        ask: 'Fais la prise qui rapporte le plus.',
      },
      {
        say: 'Compte aussi ce que tu perdrais.',
        ask: 'Fais la prise qui rapporte le plus.',
      },
    ],
  },
  centre: {
    title: 'L’importance du centre',
    exercises: [
      {
        say: 'Dans un coin, le cavalier a deux coups. Au centre, il en a huit.',
        ask: 'Quel cavalier est le plus fort\u00a0?',
        answers: ['Celui en h1', 'Celui en d4'],
        help: 'Le cavalier le plus fort est celui qui a le plus de cases où aller.',
      },
      {
        say: 'Un pion au centre gagne de l’espace, et ouvre la voie à ta dame et à un fou.',
        ask: 'Place un pion en d4 ou en e4.',
      },
      {
        say: 'Ensuite, sors tes pièces vers le centre.',
        ask: 'Joue un cavalier sur sa meilleure case.',
      },
    ],
  },
  queenMate: {
    title: 'Mater avec la dame',
    exercises: [
      {
        say: 'Voici ton but\u00a0: le roi adverse au bord, et le tien tout près.',
        ask: 'Fais échec et mat.',
      },
      {
        say: 'Ta dame retient le roi au bord. Laisse-la où elle est, et approche ton roi.',
        ask: 'Mets l’ordinateur échec et mat.',
      },
      {
        say: 'Garde ta dame à un saut de cavalier du roi, jusqu’à ce qu’il soit au bord. Puis amène ton roi. Gare au pat\u00a0!',
        ask: 'Mets l’ordinateur échec et mat.',
      },
    ],
  },
  rookMate: {
    title: 'Mater avec la tour',
    exercises: [
      {
        say: 'Quand les rois sont face à face, un échec le long du bord fait mat.',
        ask: 'Fais échec et mat.',
      },
      {
        say: 'Garde ton roi à un saut de cavalier de l’autre. Quand il vient en face du tien, fais échec.',
        ask: 'Mets l’ordinateur échec et mat.',
      },
      {
        say: 'Enferme le roi avec ta tour. Amène ton roi pour la protéger, puis resserre la cage.',
        ask: 'Mets l’ordinateur échec et mat.',
      },
    ],
  },
};
