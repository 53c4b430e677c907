// Retrying the mistakes that a review found.

import type { Color } from '../../api/protocol';
import { colors, count } from './grammar';

export const mistakes = {
  counter: (mistake: number, mistakes: number) => `Aufgabe ${mistake} von ${mistakes}`,
  intro: (move: string) => `In der Partie kam: ${move}.`,
  prompt: (color: Color) => `Finde einen besseren Zug für ${colors[color]}.`,
  alsoGood: (move: string) => `Auch das hält. Der Zug der Auswertung war: ${move}.`,
  stronger: 'Es gibt einen stärkeren Zug.',
  sameMove: 'Das war der Zug aus der Partie.',
  show: 'Lösung',
  answer: (move: string) => `Spiel diesen Zug: ${move}. Die Aufgabe kommt später wieder.`,
  skip: 'Auslassen',
  finish: 'Fertig',
  done: 'Keine Aufgabe offen',
  later: (mistakes: number) =>
    `${count(mistakes, 'Aufgabe kommt', 'Aufgaben kommen')} später wieder, in immer größeren Abständen.`,
  none: 'Werte eine Partie aus: Jeder Fehler und jeder Patzer wird zur Aufgabe.',
  now: 'Gleich noch mal',
};
