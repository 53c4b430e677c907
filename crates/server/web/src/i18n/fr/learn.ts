import type { Verdict } from '../../api/protocol';
import { count } from './words';

export const learn = {
  title: 'Apprendre à jouer',
  hint: 'De petites leçons, dès le tout premier coup',
  lead: 'Toutes les règles des échecs, pas à pas. Ce navigateur retient où tu en es.',
  finished: 'Tu as fini toutes les leçons. Bravo\u00a0!',
  begin: 'Commencer',
  carryOn: 'Continuer',
  all: 'Toutes les leçons',
  groups: {
    first: 'Premiers pas',
    pieces: 'Les pièces',
    moves: 'Prises et coups spéciaux',
    check: 'L’échec et le mat',
    draws: 'Les parties nulles',
    playing: 'Bien jouer',
  },
  progress: (solved: number, all: number) =>
    solved ? `${count(solved, 'réussi')} sur ${all}` : count(all, 'exercice'),
  exercises: 'Exercices',
  exercise: (number: number, isSolved: boolean) => `Exercice ${number}${isSolved ? ', réussi' : ''}`,
  rings: (squares: string[]) =>
    `${squares.length > 1 ? 'Les cercles sont' : 'Le cercle est'} en ${squares.join(', ')}.`,
  readAloud: 'Lire à voix haute',
  right: 'Bravo\u00a0!',
  notQuite: 'Pas tout à fait.',
  thatIs: (square: string) => `Ça, c’est ${square}.`,
  next: 'Suivant',
  nextLesson: 'Leçon suivante',
  tryAgain: 'Réessayer',
  startAgain: 'Recommencer',
  misses: {
    not_that: 'Ce coup est permis, mais ce n’est pas celui qu’on te demande.',
    no_capture: 'Ce coup ne prend rien.',
    defended: 'Cette pièce était défendue\u00a0: les Noirs reprennent.',
    more_to_win: 'C’est un gain, mais une autre prise rapporte plus.',
    in_danger: 'Les Noirs peuvent encore prendre une pièce et y gagner.',
    no_check: 'Ce coup n’attaque pas le roi.',
    no_mate: 'C’est échec, mais les Noirs ont une parade.',
    stalemate: 'Pat\u00a0! Les Noirs n’ont aucun coup et ne sont pas en échec\u00a0: partie nulle.',
    has_move: 'Les Noirs peuvent encore jouer.',
    other_way: 'Ce coup sauve aussi ton roi, mais d’une autre façon.',
    still_alive: 'Après ce coup, un mat reste possible.',
    allowed: 'Ce coup est permis. Essaie celui que montre la flèche.',
    drawn: 'La partie est nulle. Protège ta pièce, et mate en 50 coups au plus.',
    not_best: 'Ce n’est pas ça. Il y a un coup plus fort.',
  } as Record<Exclude<Verdict, 'go_on' | 'solved'>, string>,
};

export const rules = {
  title: 'Les règles en une page',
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
