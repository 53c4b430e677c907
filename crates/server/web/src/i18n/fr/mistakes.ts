// Retrying the mistakes that a review found.

import type { Color } from '../../api/protocol';
import { colors } from './grammar';

export const mistakes = {
  counter: (mistake: number, mistakes: number) => `Problème ${mistake} sur ${mistakes}`,
  intro: (move: string) => `Coup joué dans la partie\u00a0: ${move}.`,
  prompt: (color: Color) => `Trouve un meilleur coup pour les ${colors[color]}.`,
  alsoGood: (move: string) => `Ce coup tient aussi. Le bilan proposait\u00a0: ${move}.`,
  stronger: 'Il y a un coup plus fort.',
  sameMove: 'C’est le coup joué dans la partie.',
  show: 'Montre-moi',
  answer: (move: string) => `Joue\u00a0: ${move}. Ce problème reviendra plus tard.`,
  skip: 'Passer',
  finish: 'Terminer',
  done: 'Aucun problème en attente',
  later: (mistakes: number) =>
    mistakes < 2
      ? `${mistakes} problème reviendra, à intervalles de plus en plus longs.`
      : `${mistakes} problèmes reviendront, à intervalles de plus en plus longs.`,
  none: 'Fais le bilan d’une partie\u00a0: chaque erreur ou gaffe devient un problème.',
  now: 'Réessayer maintenant',
};
