// The analysis board and its position editor.

import type { Color, Wing } from '../../api/protocol';
import { colors, count } from './grammar';

export const analysis = {
  empty: 'Joue pour les deux camps. Reviens en arrière et joue un autre coup pour créer une variante.',
  engine: 'Moteur',
  lines: 'Les meilleures lignes du moteur',
  off: 'Le moteur est arrêté.',
  thinking: 'Calcul…',
  line: (evaluation: string, moves: string[]) => `${evaluation}\u00a0: ${moves.join('\u00a0; ')}`,
  mates: (color: Color, moves: number) => `Les ${colors[color]} matent en ${count(moves, 'coup')}`,
  wins: (color: Color) => `Gain des ${colors[color]}`,
  ahead: (color: Color, pawns: string) => `Les ${colors[color]} ont un avantage de ${pawns}`,
  equal: 'Égalité',
  over: { checkmate: 'Échec et mat.', stalemate: 'Pat.', drawn: 'Ici, la partie est nulle.' },
  remove: 'Effacer',
  removeTitle: 'Effacer ce coup et la suite',
  undo: 'Annuler',
  undoTitle: 'Retrouver l’échiquier d’avant la dernière position, suppression ou nouvelle partie',
  nothingToUndo: 'Il n’y a rien à annuler.',
  setUp: 'Position',
};

export const editor = {
  title: 'Créer une position',
  intro: 'Choisis une pièce, puis touche ses cases.',
  pieces: 'Pièce à poser',
  eraser: 'Retirer des pièces',
  put: (what: string, square: string) => `${what} en ${square}.`,
  emptied: (square: string) => `La case ${square} est vide.`,
  turn: 'Qui joue',
  castling: 'Roque',
  right: (color: Color, wing: Wing) =>
    `Les ${colors[color]} peuvent faire le ${wing === 'kingside' ? 'petit' : 'grand'} roque`,
  clear: 'Vider',
  reset: 'Départ',
  done: 'Analyser',
};
