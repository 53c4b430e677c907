import type { MissTexts } from '../en/learn';
import { count, roles, the, your } from './grammar';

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
  tryArrow: (from: string, to: string) => `Essaie d’aller de ${from} en ${to}.`,
  misses: {
    wrong_piece: ({ moved, wanted }) => `Tu as joué ${your(moved)}. Cet exercice est pour ${the(wanted)}.`,
    wrong_square: ({ role, square, wanted }) =>
      `Tu as joué ${your(role)} en ${square}, et non en ${wanted.join(' ou en ')}.`,
    fewer_squares: ({ role, square, reach, best, best_reach }) =>
      `En ${square}, ${your(role)} n’atteint que ${reach} cases. En ${best}, ce serait ${best_reach}.`,
    no_promotion: () => 'Ce pion n’est pas arrivé tout au bout.',
    wrong_promotion: ({ chosen, wanted }) => `Tu as changé ton pion en ${roles[chosen]}, et non en ${roles[wanted]}.`,
    no_castling: ({ moved }) =>
      `Tu n’as joué que ${your(moved)}. Pour roquer, déplace ton roi de deux cases vers une tour.`,
    not_en_passant: ({ from, to }) => `Ce n’est pas la prise en passant. Le pion ${from} prend en allant en ${to}.`,
    no_capture: () => 'Ce coup ne prend rien.',
    defended: ({ taken, lost }) => `Les Noirs défendaient ${the(taken)}\u00a0: ils reprennent ${your(lost)}.`,
    more_to_win: ({ role, square }) => `C’est un gain, mais prendre ${the(role)} en ${square} rapporte plus.`,
    in_danger: ({ role, square }) => `Les Noirs peuvent prendre ${your(role)} en ${square} et y gagner.`,
    no_check: () => 'Ce coup n’attaque pas le roi.',
    no_mate: ({ way, square }) =>
      `Tu as fait échec, mais les Noirs peuvent ${{ flee: 'jouer leur roi', block: 'bloquer', take: 'prendre ta pièce' }[way]} en ${square}.`,
    stalemate: () => 'Pat\u00a0! Les Noirs n’ont aucun coup et ne sont pas en échec\u00a0: partie nulle.',
    gives_check: () => 'C’est échec. Dans un pat, le roi n’est pas attaqué.',
    has_move: ({ role, square }) => `Les Noirs ont encore un coup\u00a0: ${the(role)} peut aller en ${square}.`,
    other_way: ({ used, wanted }) => {
      const done = { flee: 'Fuir', block: 'Bloquer', take: 'Prendre l’attaquant' };
      const asked = { flee: 'déplace ton roi', block: 'mets une pièce entre les deux', take: 'prends l’attaquant' };
      return `${done[used]} sauve aussi ton roi. Mais cette fois, ${asked[wanted]}.`;
    },
    still_alive: ({ role, square }) => `Il y a encore ${the(role)} en ${square}, donc un mat reste possible.`,
    allowed: () => 'Ce coup respecte les règles.',
    piece_lost: ({ role }) => `Rien ne défendait ${your(role)} à côté du roi noir, qui en a profité.`,
    fifty_moves: () => 'Cinquante coups sans mat\u00a0: les Noirs réclament la nulle.',
  } satisfies MissTexts,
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
