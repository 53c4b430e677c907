// A member's club screen, and what the coach puts on it.

import type { BoardMode, Brush, Color } from '../../api/protocol';
import { colors, count } from './grammar';

const brushes: Record<Brush, string> = { green: 'Green', red: 'Red', blue: 'Blue', yellow: 'Yellow' };

export const member = {
  hello: (name: string) => `Hello, ${name}!`,
  waiting: 'Waiting for the coach',
  opensItself: 'Your game will open by itself.',
  bye: 'You have a bye',
  byeHint: 'You have no opponent in this round.',
  pairing: (board: number, color: Color, opponent: string) =>
    `Board ${board}, you are ${colors[color]} against ${opponent}`,
  somebody: 'a former member',
  modes: {
    two_devices: 'You each play on your own screen.',
    one_device: 'You play together on one tablet.',
    wood: 'You play on a real board. Tell the coach the result.',
  } as Record<BoardMode, string>,
  practice: 'Practice game',
  awaitsResult: 'The game is over. The coach will enter the result.',
  adjournedOnWood: 'The game on the real board is adjourned. Write the position down. The coach says when it goes on.',
  adjourned: 'The game is adjourned. The coach says when it goes on.',
  outcomes: {
    won: 'You won!',
    drawn: 'It was a draw.',
    lost: 'You lost this one.',
    wonByForfeit: 'You won by forfeit.',
    lostByForfeit: 'This game counts as lost by forfeit.',
  },
  openGame: 'Open my game',
  seeGame: 'See the game',
  clock: 'Use this as our clock',
  raiseHand: 'Raise hand',
  handIsUp: 'Your hand is up. The coach can see it.',
  standings: 'Standings',
  homework: 'Homework',
  solvedOf: (solved: number, tasks: number) => `${solved} of ${tasks} solved`,
  meanwhile: 'While you wait',
  stranger: {
    title: 'This screen is for the club’s members',
    text: 'You are not signed in as one of them, or the club no longer exists.',
    link: 'My clubs',
  },
};

export const cover = {
  eyesOnMe: 'Eyes on me!',
  board: 'The coach’s board',
  putAway: 'Put away',
  over: 'You have your screen back.',
  notice: 'From the club',
  calls: {
    game: 'Your club game is waiting',
    coach: 'The coach asks everybody to look',
    board: 'The coach is showing a board',
    lesson: 'The coach has sent a lesson',
  },
  open: 'Open',
  look: 'Look',
  calledOff: 'The coach called your game off',
  practiceOver: 'Practice is over',
  ok: 'OK',
  newPosition: 'The coach shows a position.',
  toMove: (color: Color) => `${colors[color]} to move.`,
  lastMove: (move: string) => `Last move: ${move}.`,
  takenBack: (move: string) => `Taken back: ${move}.`,
  arrow: (brush: Brush, from: string, to: string) => `${brushes[brush]} arrow from ${from} to ${to}.`,
  circle: (brush: Brush, square: string) => `${brushes[brush]} circle on ${square}.`,
  repeat: 'Read the position, the arrows and the question',
};

export const ask = {
  question: (color: Color) => `What should ${colors[color]} play?`,
  how: 'Play one move on the board, or type it.',
  yourAnswer: (move: string) => `Your answer: ${move}.`,
  mayChange: 'To change it, play another move.',
  yours: 'your move',
  answers: 'What the class played',
  noAnswers: 'Nobody answered.',
  count: (move: string, answers: number) => `${move}: ${count(answers, 'answer')}`,
};
