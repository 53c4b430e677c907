// The list of lessons, and the feedback on an exercise.

import type { MissTexts } from '../en/learn';
import { count, roles, the, your } from './grammar';

export const learn = {
  finished: 'Tu as fini toutes les leçons. Bravo\u00a0!',
  begin: 'Commencer',
  continue: 'Continuer',
  all: 'Toutes les leçons',
  groups: {
    pieces: 'Les pièces',
    first: 'La partie',
    check: 'L’échec et le mat',
    moves: 'Les coups spéciaux',
    draws: 'Les parties nulles',
    playing: 'Gagner',
    tactics: 'La tactique',
    mates: 'Les tableaux de mat',
    opening: 'L’ouverture',
  },
  progress: (solved: number, all: number) =>
    solved ? `${count(solved, 'réussi')} sur ${all}` : count(all, 'exercice'),
  exercises: 'Exercices',
  exercise: (number: number, isSolved: boolean) => `Exercice ${number}${isSolved ? ', réussi' : ''}`,
  starsOn: (squares: string[]) =>
    `${squares.length > 1 ? 'Les étoiles sont' : 'L’étoile est'} en ${squares.join(', ')}.`,
  stars: (earned: number, all: number) => `${count(earned, 'étoile')} sur ${all}`,
  lessonDone: 'Leçon terminée\u00a0!',
  hint: 'Indice',
  audience: 'Qui apprend',
  audiences: { children: 'Pour les enfants', adults: 'Pour les adultes' },
  test: {
    title: 'Test de niveau',
    step: (number: number, all: number) =>
      `Exercice ${number} sur ${all}. Chaque réussite du premier coup te fait sauter un chapitre.`,
    giveUp: 'Je ne sais pas',
    finish: 'Voir où reprendre',
    passed: 'Le test a montré que tu sais déjà cela.',
  },
  practise: {
    title: 'S’entraîner',
    smallGames: 'Des buts plus proches que le mat',
    puzzles: 'Trouve le coup gagnant',
    computer: 'Essaie ce que tu as appris',
    rules: 'À consulter ou à imprimer',
  },
  badges: {
    title: 'Médailles',
    about: 'Bats un animal pour gagner sa médaille.',
    label: (animal: string, isWon: boolean) => `${animal}\u00a0: médaille ${isWon ? 'gagnée' : 'à gagner'}`,
  },
  drills: { title: 'Exercices de finales', note: 'Gagne ou tiens la nulle' },
  today: { title: 'Séance du jour', note: 'Dix minutes, d’après tes propres erreurs' },
  why: 'Pourquoi\u00a0?',
  readAloud: 'Lire à voix haute',
  right: 'Bravo\u00a0!',
  notQuite: 'Pas tout à fait.',
  pressedSquare: (square: string) => `Ça, c’est ${square}.`,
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
    too_little: () => 'Un autre coup gagne davantage.',
    allows_mate: () => 'Les Noirs peuvent faire mat.',
    no_development: () => 'Ce coup n’amène aucun nouveau cavalier ou fou vers le centre.',
    no_forced_mate: () => 'Après cette réponse des Noirs, tu n’as pas de mat en un coup.',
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
