// The lessons' texts, in the order of their exercises in lessons.json.

import type { Lessons } from '../en/lessons';

export const lessons: Lessons = {
  rook: {
    title: 'La tour',
    exercises: [
      {
        intro: 'La tour va en ligne droite, aussi loin qu’elle veut. Touche-la, puis touche sa case d’arrivée.',
        prompt: 'Va sur l’étoile.',
      },
      {
        intro: 'Elle va en avant, en arrière ou sur le côté.',
        prompt: 'Ramasse toutes les étoiles.',
      },
      {
        intro: 'Elle ne saute pas par-dessus les autres pièces.',
        prompt: 'Fais un détour jusqu’à l’étoile.',
      },
    ],
  },
  bishop: {
    title: 'Le fou',
    exercises: [
      {
        intro: 'Le fou va en diagonale, aussi loin qu’il veut.',
        prompt: 'Va sur l’étoile.',
      },
      {
        intro: 'Il reste sur la même couleur toute la partie.',
        prompt: 'Ramasse toutes les étoiles.',
      },
      {
        intro: 'Tu as un fou pour chaque couleur de cases.',
        prompt: 'Ramasse toutes les étoiles.',
      },
    ],
  },
  queen: {
    title: 'La dame',
    exercises: [
      {
        intro: 'La dame est la pièce la plus forte. Elle va en ligne droite, comme la tour.',
        prompt: 'Va sur l’étoile.',
      },
      {
        intro: 'Elle va aussi en diagonale, comme le fou.',
        prompt: 'Va sur l’étoile.',
      },
      {
        intro: 'Elle ne peut ni tourner en chemin, ni sauter.',
        prompt: 'Ramasse toutes les étoiles.',
      },
    ],
  },
  knight: {
    title: 'Le cavalier',
    exercises: [
      {
        intro: 'Le cavalier se déplace en L\u00a0: deux cases tout droit, puis une sur le côté.',
        prompt: 'Saute sur l’étoile.',
      },
      {
        intro: 'C’est la seule pièce qui saute par-dessus les autres.',
        prompt: 'Saute en f3.',
      },
      {
        intro: 'À chaque saut, il arrive sur l’autre couleur.',
        prompt: 'Ramasse toutes les étoiles.',
      },
    ],
  },
  pawn: {
    title: 'Le pion',
    exercises: [
      {
        intro: 'Le pion avance tout droit, une case à la fois. Il ne recule jamais.',
        prompt: 'Ramasse toutes les étoiles.',
      },
      {
        intro: 'À son tout premier coup, le pion peut avancer de deux cases.',
        prompt: 'Va en d4 en un seul coup.',
      },
      {
        intro: 'Le pion ne prend pas ce qui est devant lui. Il prend en diagonale, une case en avant.',
        prompt: 'Prends la pièce en e5.',
      },
    ],
  },
  king: {
    title: 'Le roi',
    exercises: [
      {
        intro: 'Le roi se déplace d’une case, dans n’importe quelle direction.',
        prompt: 'Ramasse toutes les étoiles.',
      },
      {
        intro: 'Il ne va jamais là où il pourrait être pris.',
        prompt: 'Essaie de le jouer en f3, pour voir.',
      },
      {
        intro: 'Les deux rois ne sont donc jamais côte à côte.',
        prompt: 'Contourne le roi noir jusqu’à l’étoile.',
      },
    ],
  },
  capture: {
    title: 'Prendre et défendre',
    exercises: [
      {
        intro: 'Pour prendre une pièce, va sur sa case. Elle quitte l’échiquier.',
        prompt: 'Prends le fou.',
      },
      {
        intro: 'Une pièce est défendue si une pièce amie peut reprendre.',
        prompt: 'Prends le cavalier qui n’est pas défendu.',
      },
      {
        intro: 'La tour noire attaque ton cavalier. Tu peux le déplacer ou le défendre.',
        prompt: 'Sauve ton cavalier.',
      },
    ],
  },
  aim: {
    title: 'Le but du jeu',
    exercises: [
      {
        intro:
          'Les échecs, c’est une bataille entre deux armées. Le jeu est né en Inde, il y a environ 1\u00a0500 ans.',
        prompt: 'Touche le roi blanc. Il porte une croix.',
        help: 'Le roi blanc est au milieu de la rangée du bas, en e1.',
      },
      {
        intro:
          'Pour gagner, piège le roi adverse. C’est «\u00a0échec et mat\u00a0», du persan «\u00a0le roi est sans défense\u00a0».',
        prompt: 'Comment gagne-t-on\u00a0?',
        answers: ['En prenant tous les pions', 'En piégeant le roi', 'En traversant l’échiquier'],
        help: 'Une seule pièce décide de la partie\u00a0: le roi.',
      },
      {
        intro: 'Pour jouer une pièce, touche-la, puis touche sa case d’arrivée. Tu peux aussi la faire glisser.',
        prompt: 'Gagne ta première partie\u00a0: va de a1 en a8.',
      },
    ],
  },
  board: {
    title: 'L’échiquier',
    exercises: [
      {
        intro: 'L’échiquier a 64 cases. Chaque joueur a un coin clair à sa droite.',
        prompt: 'Touche ton coin clair.',
        help: 'Ton coin clair est h1, tout en bas à ta droite.',
      },
      {
        intro: 'Chaque case a un nom\u00a0: la lettre en bas, puis le chiffre sur le côté.',
        prompt: 'Touche e4.',
        help: 'Pour e4, trouve la lettre e, puis monte jusqu’à la rangée 4.',
      },
      {
        intro: 'Les pions sont devant. Les tours vont dans les coins, puis viennent les cavaliers et les fous.',
        prompt: 'Touche la case d’un cavalier blanc.',
        help: 'Un cavalier blanc se place à côté d’une tour blanche, en b1 ou en g1.',
      },
      {
        intro: 'La dame se place sur sa couleur. Le roi se met à côté d’elle.',
        prompt: 'Touche la case de la dame blanche.',
        help: 'La dame blanche se place en d1, la case claire entre ses fous.',
      },
    ],
  },
  turns: {
    title: 'Qui commence',
    exercises: [
      {
        intro:
          'Les Blancs commencent toujours. Pour tirer les couleurs, l’un cache un pion dans chaque main et l’autre choisit.',
        prompt: 'Qui joue en premier\u00a0?',
        answers: ['Les Blancs', 'Les Noirs', 'Le plus jeune'],
        help: 'Le camp aux pièces claires commence toujours.',
      },
      {
        intro: 'Touche une pièce\u00a0: des points montrent où elle peut aller.',
        prompt: 'Joue le premier coup des Blancs.',
      },
      {
        intro: 'Ensuite, chacun joue un coup à son tour. Personne n’a le droit de passer.',
        prompt: 'Maintenant, tu as les Noirs. Réponds\u00a0!',
      },
    ],
  },
  check: {
    title: 'L’échec',
    exercises: [
      {
        intro: 'Un roi attaqué est en échec.',
        prompt: 'Fais échec avec ta tour.',
      },
      {
        intro: 'Toutes les pièces peuvent faire échec, sauf le roi.',
        prompt: 'Fais échec avec ton fou.',
      },
      {
        intro: 'Dire «\u00a0échec\u00a0» n’est pas obligatoire, mais c’est gentil avec un débutant.',
        prompt: 'Fais échec avec ton cavalier.',
      },
    ],
  },
  escape: {
    title: 'Trois façons de parer l’échec',
    exercises: [
      {
        intro: 'En échec, tu dois sauver ton roi tout de suite. Première façon\u00a0: le déplacer.',
        prompt: 'Mets ton roi à l’abri.',
      },
      {
        intro: 'Deuxième façon\u00a0: mettre une pièce entre les deux.',
        prompt: 'Bloque l’échec.',
      },
      {
        intro: 'Troisième façon\u00a0: prendre la pièce qui attaque.',
        prompt: 'Prends la tour.',
      },
      {
        intro: 'Le cavalier saute\u00a0: on ne peut pas bloquer son échec. Il reste les deux autres façons.',
        prompt: 'Essaie de bloquer avec ton fou.',
      },
    ],
  },
  checkmate: {
    title: 'Échec et mat',
    exercises: [
      {
        intro: 'Un échec sans parade, c’est échec et mat\u00a0: la partie est gagnée.',
        prompt: 'Fais mat avec une tour.',
      },
      {
        intro: 'Ton roi peut aider, en gardant des cases ou en protégeant la dame.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Un roi peut être enfermé par ses propres pièces.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Au départ, seul le roi défend f7.',
        prompt: 'Fais échec et mat.',
      },
    ],
  },
  promotion: {
    title: 'La promotion',
    exercises: [
      {
        intro: 'Un pion qui arrive tout au bout devient une dame, une tour, un fou ou un cavalier.',
        prompt: 'Mène ton pion à la promotion.',
      },
      {
        intro: 'Il peut aussi être promu en prenant. Tu as le droit d’avoir plusieurs dames.',
        prompt: 'Mène ton pion à la promotion.',
      },
      {
        intro:
          'La dame est presque toujours le bon choix. Mais ici, un cavalier attaquerait à la fois le roi et la dame.',
        prompt: 'Change ton pion en cavalier.',
      },
    ],
  },
  castling: {
    title: 'Le roque',
    exercises: [
      {
        intro: 'Le roque met ton roi à l’abri. Il fait deux pas vers une tour, et la tour saute par-dessus lui.',
        prompt: 'Roque\u00a0: joue ton roi en g1.',
      },
      {
        intro: 'Tu peux roquer d’un côté ou de l’autre, si les cases entre roi et tour sont vides.',
        prompt: 'Roque du côté qui est libre.',
      },
      {
        intro: 'Tu ne peux plus roquer si le roi ou cette tour a bougé, même pour revenir à sa place.',
        prompt: 'Cette tour a déjà bougé. Essaie de roquer.',
      },
      {
        intro: 'Tu ne peux pas roquer quand ton roi est attaqué.',
        prompt: 'Essaie, pour voir.',
      },
      {
        intro: 'Le roi ne doit pas traverser une case attaquée.',
        prompt: 'Un seul côté est sûr. Roque de ce côté.',
      },
      {
        intro: 'Le roi ne doit pas non plus s’arrêter sur une case attaquée.',
        prompt: 'Roque du côté sans danger.',
      },
    ],
  },
  passant: {
    title: 'La prise en passant',
    exercises: [
      {
        intro:
          'Le pion noir vient de faire deux pas, jusqu’à côté du tien. Tu peux le prendre comme s’il n’en avait fait qu’un.',
        prompt: 'Prends-le en allant en d6.',
      },
      {
        intro: 'C’est la prise en passant\u00a0: tu attrapes le pion au passage. Seuls les pions peuvent la faire.',
        prompt: 'Les Noirs viennent de jouer de g7 en g5. Prends en passant.',
      },
      {
        intro: 'Il faut le faire tout de suite. Un coup après, c’est trop tard.',
        prompt: 'Les Noirs viennent de jouer leur roi. Essaie de prendre le pion.',
      },
    ],
  },
  stalemate: {
    title: 'Le pat',
    exercises: [
      {
        intro: 'Les Noirs n’ont aucun coup, mais ne sont pas en échec. C’est pat, et personne ne gagne.',
        prompt: 'Quel est le résultat\u00a0?',
        answers: ['Les Blancs gagnent', 'Les Noirs passent', 'Partie nulle'],
        help: 'Sans échec, pas de mat, et on ne passe jamais son tour.',
      },
      {
        intro: 'On fait vite pat sans le vouloir.',
        prompt: 'Essaie\u00a0: ne laisse aucun coup aux Noirs, sans faire échec.',
      },
      {
        intro: 'Quand tu as l’avantage, vérifie que ton adversaire peut jouer, ou qu’il est en échec.',
        prompt: 'Fais mat, et surtout pas pat.',
      },
    ],
  },
  material: {
    title: 'Trop peu pour gagner',
    exercises: [
      {
        intro: 'Si plus personne ne peut mater, la partie est nulle.',
        prompt: 'Prends le dernier pion.',
      },
      {
        intro: 'Un roi avec juste un fou, ou juste un cavalier, ne peut pas mater un roi seul.',
        prompt: 'Les Blancs peuvent-ils gagner\u00a0?',
        answers: ['Oui', 'Non, c’est nulle'],
        help: 'Un fou ne suffit pas, même si les Noirs y mettent du leur.',
      },
      {
        intro: 'Rappelle-toi ce qu’un pion peut devenir.',
        prompt: 'Les Blancs peuvent-ils encore gagner\u00a0?',
        answers: ['Oui', 'Non, c’est nulle'],
        help: 'Le pion blanc pourrait devenir une dame, puis mater.',
      },
    ],
  },
  draws: {
    title: 'Les autres nulles',
    exercises: [
      {
        intro:
          'Si la même position apparaît trois fois, tu peux réclamer la nulle. L’échec perpétuel peut sauver une partie perdue.',
        prompt: 'Combien de fois faut-il la même position\u00a0?',
        answers: ['Deux fois', 'Trois fois', 'Dix fois'],
        help: 'Tu peux réclamer à la troisième fois.',
      },
      {
        intro: 'Tu peux aussi réclamer la nulle après 50 coups chacun sans prise ni coup de pion.',
        prompt: 'Qu’est-ce qui remet le compte à zéro\u00a0?',
        answers: ['Un coup de pion', 'Un échec', 'Un coup de roi'],
        help: 'Seuls une prise ou un coup de pion remettent le compte à zéro.',
      },
      {
        intro: 'Si ton temps est écoulé, tu perds, sauf si ton adversaire n’a aucun moyen de mater.',
        prompt: 'Ici, le temps des Blancs est écoulé. Quel est le résultat\u00a0?',
        answers: ['Les Blancs gagnent', 'Les Noirs gagnent', 'Partie nulle'],
        help: 'Un roi seul ne peut jamais mater.',
      },
    ],
  },
  offer: {
    title: 'Proposer la nulle',
    exercises: [
      {
        intro: 'On peut convenir de la nulle. Joue ton coup, puis dis «\u00a0Je propose la nulle\u00a0».',
        prompt: 'Quand faut-il la proposer\u00a0?',
        answers: ['Quand l’autre réfléchit', 'Juste après ton coup'],
        help: 'Joue d’abord\u00a0: ton adversaire y réfléchira sur son propre temps.',
      },
      {
        intro: 'Pour accepter, serre la main. Pour refuser, dis «\u00a0Non, merci\u00a0», ou joue simplement.',
        prompt: 'Tu proposes, et ton adversaire joue. Et maintenant\u00a0?',
        answers: ['La partie continue', 'La partie est nulle'],
        help: 'Jouer un coup, c’est refuser.',
      },
      {
        intro: 'Insister n’est pas poli. Proposer quand tu es en train de perdre non plus.',
        prompt: 'Ton adversaire a dit non. Que fais-tu\u00a0?',
        answers: ['Je redemande aussitôt', 'Je continue à jouer'],
        help: 'Attends que la position ait vraiment changé.',
      },
    ],
  },
  worth: {
    title: 'La valeur des pièces',
    exercises: [
      {
        intro: 'Le pion vaut 1, le cavalier et le fou 3, la tour 5 et la dame 9.',
        prompt: 'Prends la pièce qui vaut le plus.',
      },
      {
        intro: 'Un échange est bon si tu reçois plus que tu ne donnes.',
        prompt: 'Fais la prise qui rapporte le plus.',
      },
      {
        intro: 'Compte aussi ce que tu perdrais.',
        prompt: 'Fais la prise qui rapporte le plus.',
      },
    ],
  },
  queenMate: {
    title: 'Mater avec la dame',
    exercises: [
      {
        intro: 'Voici ton but\u00a0: le roi adverse au bord, et le tien tout près.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Ta dame retient le roi au bord. Laisse-la où elle est, et approche ton roi.',
        prompt: 'Mets l’ordinateur échec et mat.',
      },
      {
        intro:
          'Garde ta dame à un saut de cavalier du roi, jusqu’à ce qu’il soit au bord. Puis amène ton roi. Gare au pat\u00a0!',
        prompt: 'Mets l’ordinateur échec et mat.',
      },
    ],
  },
  rookMate: {
    title: 'Mater avec la tour',
    exercises: [
      {
        intro: 'Quand les rois sont face à face, un échec le long du bord fait mat.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Garde ton roi à un saut de cavalier de l’autre. Quand il vient en face du tien, fais échec.',
        prompt: 'Mets l’ordinateur échec et mat.',
      },
      {
        intro: 'Enferme le roi avec ta tour. Amène ton roi pour la protéger, puis resserre la cage.',
        prompt: 'Mets l’ordinateur échec et mat.',
      },
    ],
  },
  fork: {
    title: 'La fourchette',
    exercises: [
      {
        intro: 'Une fourchette attaque deux pièces à la fois, et une seule peut fuir. Le cavalier y excelle.',
        prompt: 'Gagne une pièce avec une fourchette.',
      },
      {
        intro: 'Même un pion peut faire une fourchette. Il vaut si peu que défendre ne suffit pas.',
        prompt: 'Gagne une pièce avec une fourchette.',
      },
      {
        intro: 'Cherche un échec qui attaque aussi une pièce sans défense.',
        prompt: 'Gagne une pièce avec une fourchette.',
      },
    ],
  },
  pin: {
    title: 'Le clouage',
    exercises: [
      {
        intro: 'Une pièce qui abrite son roi est clouée\u00a0: elle ne peut pas quitter la ligne.',
        prompt: 'Cloue une pièce, puis prends-la.',
      },
      {
        intro: 'Une dame clouée peut prendre la pièce qui la cloue. Cloue-la donc avec une pièce défendue.',
        prompt: 'Gagne la dame.',
      },
      {
        intro: 'Une pièce clouée ne peut pas fuir. Attaque-la encore, avec ce qui coûte le moins.',
        prompt: 'Gagne le cavalier.',
      },
    ],
  },
  skewer: {
    title: 'L’enfilade',
    exercises: [
      {
        intro: 'L’enfilade est un clouage à l’envers. Le roi doit s’écarter, et tu prends ce qui est derrière.',
        prompt: 'Gagne la dame.',
      },
      {
        intro: 'Le fou fait ses enfilades en diagonale.',
        prompt: 'Gagne la tour.',
      },
      {
        intro: 'Repère un roi et une pièce sur la même ligne.',
        prompt: 'Gagne la tour.',
      },
    ],
  },
  discovery: {
    title: 'L’attaque à la découverte',
    exercises: [
      {
        intro: 'Quand une pièce s’écarte, celle de derrière attaque. Si c’est un échec, la première a le champ libre.',
        prompt: 'Gagne la dame.',
      },
      {
        intro: 'Un pion aussi peut ouvrir la ligne.',
        prompt: 'Gagne la tour.',
      },
      {
        intro: 'La pièce de devant peut faire échec elle-même, quitte à être prise.',
        prompt: 'Gagne la dame.',
      },
    ],
  },
  defender: {
    title: 'Éliminer le défenseur',
    exercises: [
      {
        intro: 'Si une pièce n’a qu’un défenseur, prends d’abord le défenseur.',
        prompt: 'Gagne le fou.',
      },
      {
        intro: 'Prends le défenseur avec échec\u00a0: plus le temps de fuir.',
        prompt: 'Gagne la dame.',
      },
      {
        intro: 'On ne prend pas un roi, mais on peut l’attirer ailleurs.',
        prompt: 'Gagne la dame.',
      },
    ],
  },
  backRank: {
    title: 'Le mat du couloir',
    exercises: [
      {
        intro: 'Les pions abritent le roi, mais ils l’enferment aussi.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Une tour garde la dernière rangée, mais tu en as deux.',
        prompt: 'Fais mat en deux coups.',
      },
      {
        intro: 'Le mat vaut plus que n’importe quelle pièce, même ta dame.',
        prompt: 'Fais mat en deux coups.',
      },
    ],
  },
  ladder: {
    title: 'Le mat de l’escalier',
    exercises: [
      {
        intro: 'Une tour fait un mur, et l’autre fait échec.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Les tours avancent l’une après l’autre, comme des pieds dans un escalier.',
        prompt: 'Fais mat en deux coups.',
      },
      {
        intro: 'Si le roi s’approche d’une tour, fais-la glisser au loin sur sa ligne.',
        prompt: 'Mets l’ordinateur échec et mat.',
      },
    ],
  },
  teamwork: {
    title: 'La dame et son aide',
    exercises: [
      {
        intro: 'À côté du roi, la dame a besoin d’être protégée. Un pion suffit.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Un fou placé derrière la dame la protège de loin.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Amène la dame avec échec\u00a0: les Noirs n’auront pas le temps de se défendre.',
        prompt: 'Fais mat en deux coups.',
      },
    ],
  },
  namedMates: {
    title: 'Mats célèbres',
    exercises: [
      {
        intro: 'Le mat arabe\u00a0: le cavalier protège la tour, et garde aussi la sortie.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Le mat d’Anastasie\u00a0: le cavalier garde deux cases. Ouvre le bord pour ta tour.',
        prompt: 'Fais mat en deux coups.',
      },
      {
        intro: 'Le mat à l’étouffée\u00a0: force les Noirs à boucher la dernière case du roi, et un cavalier suffit.',
        prompt: 'Fais mat en deux coups.',
      },
    ],
  },
  centre: {
    title: 'L’importance du centre',
    exercises: [
      {
        intro: 'Dans un coin, le cavalier a deux coups. Au centre, il en a huit.',
        prompt: 'Quel cavalier est le plus fort\u00a0?',
        answers: ['Celui en h1', 'Celui en d4'],
        help: 'Le cavalier le plus fort est celui qui a le plus de cases où aller.',
      },
      {
        intro: 'Un pion au centre gagne de l’espace, et ouvre la voie à ta dame et à un fou.',
        prompt: 'Place un pion en d4 ou en e4.',
      },
      {
        intro: 'Ensuite, sors tes pièces vers le centre.',
        prompt: 'Joue un cavalier sur sa meilleure case.',
      },
    ],
  },
  develop: {
    title: 'Sortir ses pièces',
    exercises: [
      {
        intro: 'Quand un pion tient le centre, cavaliers et fous sortent. Évite le bord.',
        prompt: 'Sors un cavalier ou un fou.',
      },
      {
        intro: 'Joue chaque pièce une fois avant d’en rejouer une.',
        prompt: 'Sors un cavalier ou un fou.',
      },
      {
        intro: 'Les Noirs attaquent ton pion e4. Un bon coup fait deux choses à la fois.',
        prompt: 'Sors une nouvelle pièce, sans rien perdre.',
      },
    ],
  },
  kingSafety: {
    title: 'Mettre son roi à l’abri',
    exercises: [
      {
        intro: 'Le centre va bientôt s’ouvrir\u00a0: éloignes-en vite ton roi.',
        prompt: 'Roque.',
      },
      {
        intro: 'Les Noirs ont avancé les pions qui abritent leur roi.',
        prompt: 'Fais échec et mat.',
      },
      {
        intro: 'Le roi noir est resté au centre, sur la même colonne que ta dame.',
        prompt: 'Gagne la dame.',
      },
    ],
  },
  earlyQueen: {
    title: 'La dame peut attendre',
    exercises: [
      {
        intro: 'Une dame sortie trop tôt se fait chasser, et tu sors tes pièces gratuitement.',
        prompt: 'Attaque la dame avec un cavalier.',
      },
      {
        intro: 'Une dame sortie tôt tend des pièges. Avec le fou, elle menace de mater en f2.',
        prompt: 'Empêche le mat, sans rien perdre.',
      },
      {
        intro: 'Une dame pourchassée finit vite sur une mauvaise case.',
        prompt: 'Gagne la dame.',
      },
    ],
  },
};
