// The small games.

import type { Target } from '../../api/protocol';

const againstPawns = (piece: string, count: string, pronoun: string) =>
  `${piece} gagne en prenant ou en bloquant les ${count} pions. Les pions gagnent en arrivant au bout ou en ${pronoun} prenant.`;

export const smallGames = {
  names: {
    pawn_race: 'Course de pions',
    queen_against_pawns: 'Dame contre pions',
    rook_against_pawns: 'Tour contre pions',
    knight_against_pawns: 'Cavalier contre pions',
    capture_five: 'Cinq prises',
    first_check: 'Premier échec',
  },
  rules: {
    pawn_race: 'Le premier pion qui arrive au bout gagne. Si tu ne peux plus jouer, tu perds.',
    queen_against_pawns: againstPawns('La dame', 'huit', 'la'),
    rook_against_pawns: againstPawns('La tour', 'cinq', 'la'),
    knight_against_pawns: againstPawns('Le cavalier', 'deux', 'le'),
    capture_five: 'Le premier qui prend cinq pièces gagne. Les pions comptent, et le mat gagne aussi.',
    first_check: 'Le premier qui attaque l’autre roi gagne.',
  },
  target: (target: Target): string => {
    if (target.type === 'captures') return `Prends ${target.count} pièces.`;
    return target.type === 'check' ? 'Fais échec.' : 'Mène un pion au bout de l’échiquier.';
  },
  captured: (taken: number, count: number) => `Prises : ${taken} sur ${count}.`,
  stepsLeft: (steps: number) => `Cases à parcourir : ${steps}.`,
  noHints: 'Il n’y a pas d’indices dans un petit jeu.',
  game: 'Jeu',
  chess: 'Échecs',
  side: 'Tu joues',
  opponent: 'Commencer contre',
  strengths: ['gentil', 'facile', 'moyen', 'difficile', 'très difficile'],
  here: 'Sur cet appareil',
  invite: 'Inviter quelqu’un',
  again: (name: string) => `Petit jeu : ${name}`,
};
