// The coach's teaching board.

import type { BoardMode, Color } from '../../api/protocol';
import { colors, count } from './grammar';

export const teach = {
  tools: 'The board’s tools',
  line: 'The moves on this board',
  empty: 'Move a piece for either side. Drag with the right mouse button to draw.',
  resetTitle: 'Start again from the initial position',
  usePosition: 'Use it',
  class: 'The class',
  states: {
    private: 'Only you see this board',
    live: 'The tablets follow you',
    detached: 'The tablets have another board',
  },
  here: (members: number) => `${members} here`,
  show: 'Show on tablets',
  stop: 'Stop',
  prepare: 'Prepare the next position in private',
  rejoin: 'Go to the tablets’ board',
  ask: 'Ask for a move',
  reveal: 'Reveal',
  answered: (answers: number, members: number) =>
    `${answers} of ${members} ${answers === 1 ? 'has' : 'have'} answered.`,
  revealed: 'The class sees the counts.',
  sendLesson: 'Send a lesson',
  lessonHint: 'It opens on every tablet. The games are paused until you resume them.',
  playItOut: 'Play it out',
  against: 'Against whom',
  opponents: { computer: 'The computer', pairs: 'Each other, in pairs' },
  everybodyPlays: (color: Color) => `Everybody plays ${colors[color]}.`,
  on: 'Each pair plays on',
  modes: { two_devices: 'Two devices', one_device: 'One device', wood: 'A real board' } as Record<BoardMode, string>,
  level: 'The computer’s level',
  levelForOdd: 'Level for the odd player',
  whoPlays: (players: number) => count(players, 'player'),
  adjourns: 'Games that are going on are adjourned.',
  start: 'Start the games',
};
