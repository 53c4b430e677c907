// The small games.

import type { Target } from '../../api/protocol';

const againstPawns = (piece: string, count: string, pronoun: string) =>
  `${piece} gewinnt, wenn ${count} Bauern geschlagen oder gestoppt sind. Die Bauern gewinnen, wenn einer ankommt oder ${pronoun} schlägt.`;

export const smallGames = {
  names: {
    pawn_race: 'Bauernrennen',
    queen_against_pawns: 'Dame gegen Bauern',
    rook_against_pawns: 'Turm gegen Bauern',
    knight_against_pawns: 'Springer gegen Bauern',
    capture_five: 'Schlag fünf',
    first_check: 'Erstes Schach',
  },
  rules: {
    pawn_race: 'Der erste Bauer auf der anderen Seite gewinnt. Wer nicht ziehen kann, verliert.',
    queen_against_pawns: againstPawns('Die Dame', 'alle acht', 'sie'),
    rook_against_pawns: againstPawns('Der Turm', 'alle fünf', 'ihn'),
    knight_against_pawns: againstPawns('Der Springer', 'beide', 'ihn'),
    capture_five: 'Wer zuerst fünf Figuren schlägt, gewinnt. Bauern zählen mit, und Schachmatt gewinnt auch.',
    first_check: 'Wer zuerst den anderen König angreift, gewinnt.',
  },
  target: (target: Target): string => {
    if (target.type === 'captures') return `Schlag ${target.count} Figuren.`;
    return target.type === 'check' ? 'Gib Schach.' : 'Bring einen Bauern auf die andere Seite.';
  },
  captured: (taken: number, count: number) => `Geschlagen: ${taken} von ${count}.`,
  stepsLeft: (steps: number) => `Felder bis zum Ziel: ${steps}.`,
  noHints: 'In einem kleinen Spiel gibt es keine Tipps.',
  game: 'Spiel',
  chess: 'Schach',
  side: 'Du spielst',
  opponent: 'Los geht’s gegen',
  strengths: ['sanft', 'leicht', 'mittel', 'schwer', 'sehr schwer'],
  here: 'An diesem Gerät',
  invite: 'Jemanden einladen',
  again: (name: string) => `Kleines Spiel: ${name}`,
};
