// The sheet of rules.

export const rules = {
  print: 'Imprimer',
  topics: {
    setup: [
      'Mise en place',
      'Chacun a un coin clair à sa droite, et la dame part sur sa couleur. Les Blancs commencent, puis on joue chacun son tour, sans jamais passer.',
    ],
    capture: [
      'La prise',
      'Va sur la case d’une pièce adverse pour la prendre. Tu ne peux pas prendre les tiennes, et seul le cavalier saute les pièces.',
    ],
    king: ['Le roi', 'Une case dans n’importe quel sens, mais jamais sur une case attaquée.'],
    queen: ['La dame', 'À volonté, tout droit ou en diagonale. Vaut 9 pions.'],
    rook: ['La tour', 'À volonté, en avant, en arrière ou de côté. Vaut 5 pions.'],
    bishop: ['Le fou', 'À volonté, en diagonale. Vaut 3 pions.'],
    knight: ['Le cavalier', 'Deux cases tout droit, puis une de côté, par-dessus les pièces. Vaut 3 pions.'],
    pawn: ['Le pion', 'Avance d’une case, ou de deux à son premier coup. Ne prend qu’en diagonale, une case en avant.'],
    promotion: [
      'La promotion',
      'Un pion qui arrive au bout doit devenir dame, tour, fou ou cavalier, même si cette pièce n’a pas été prise.',
    ],
    passant: [
      'La prise en passant',
      'Si un pion avance de deux cases et arrive à côté du tien, tu peux le prendre aussitôt, comme s’il n’avait fait qu’un pas. Après, c’est trop tard.',
    ],
    castling: [
      'Le roque',
      'Le roi fait deux pas vers une tour, qui saute par-dessus. Aucun ne doit avoir bougé, et les cases entre eux doivent être vides. Le roi ne doit pas être en échec, ni passer ou arriver sur une case attaquée.',
    ],
    check: [
      'L’échec',
      'Un roi attaqué doit être sauvé tout de suite\u00a0: déplace-le, bloque l’attaque ou prends l’attaquant. Aucun coup ne doit laisser ton roi en échec.',
    ],
    checkmate: [
      'Échec et mat',
      'Un échec sans parade gagne la partie. Tu gagnes aussi si ton adversaire abandonne ou n’a plus de temps, à condition que tu puisses encore mater.',
    ],
    draws: [
      'La nulle',
      'Pat\u00a0: aucun coup légal, mais pas d’échec. Mat impossible. Accord des joueurs. Tu peux la réclamer si une position apparaît trois fois, ou après 50 coups chacun sans prise ni coup de pion.',
    ],
  },
};
