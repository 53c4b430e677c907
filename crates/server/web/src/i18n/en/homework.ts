// Homework, for a member and for a coach.

import type { Color } from '../../api/protocol';
import { colors, count } from './grammar';

export const homework = {
  title: 'Homework',
  toClub: 'Back to the club',
  counter: (task: number, tasks: number, isSolved: boolean) => `Task ${task} of ${tasks}${isSolved ? ', solved' : ''}`,
  previous: 'Previous task',
  following: 'Next task',
  done: 'Homework done!',
  allSolved: (title: string) => `You have solved every task of “${title}”.`,
  lookAgain: 'Look at them again',
  missingLesson: 'This version of Touchmove does not have that exercise.',
};

export const sets = {
  about: 'Make a set from puzzles, lessons or your own positions. The children solve it on their tablets, or on paper.',
  newSet: 'New homework',
  summary: (tasks: number, finished: number, members: number) =>
    `${count(tasks, 'task')} · ${finished} of ${members} finished`,
  name: 'Title',
  defaultTitle: (date: string) => `Homework, ${date}`,
  sources: { theme: 'Add puzzles', lesson: 'Add a lesson', editor: 'Set up a position', pgn: 'Add from a PGN' },
  add: 'Add to the set',
  lesson: 'Lesson',
  theme: 'Theme',
  mixed: 'Mixed',
  levels: ['First steps', 'Beginner', 'Improver', 'Club player', 'Strong club player', 'Expert'],
  howMany: 'How many',
  count: (tasks: number) => (tasks ? count(tasks, 'task') : 'No tasks yet'),
  full: (max: number) => `The set is full: it can have ${max} tasks.`,
  task: (number: number) => `Task ${number}`,
  raise: (number: number) => `Move task ${number} up`,
  remove: (number: number) => `Remove task ${number}`,
  doubt: (move: string) => `Check this solution: the engine finds ${move} much better.`,
  give: 'Give it to the club',
  tryIt: 'Try it',
  pgn: {
    help: 'A set-up position becomes a task, with its moves as the solution. In a whole game, mark a move with ! to have it found, or with ? to have it punished.',
    file: 'Choose a file',
    paste: 'Or paste it here',
    reading: (game: number, games: number) => `Reading game ${game} of ${games}…`,
    about: (game: number, note: string) => `Game ${game}: ${note}`,
    noTask: 'It has no set-up position with a short solution, and no move is marked with ! or ?.',
    empty: 'There is no game in it.',
    onlyFirst: (games: number) => `Only the first ${games} games were read.`,
    more: (notes: number) => `And ${notes} more.`,
  },
  results: {
    member: 'Name',
    firstTries: 'At the first try',
    notTried: 'Not tried yet.',
    firstTry: 'Solved at the first try.',
    solved: 'Solved.',
    unsolved: 'Not solved yet.',
    wrong: (tries: string) => `Wrong: ${tries}.`,
    hints: (hints: number) => `${count(hints, 'hint')}.`,
    legend:
      'A tick alone is a solution at the first try. Under it stands the first wrong try, and a bulb is a hint. A cross is not solved yet. A task’s number opens its details.',
  },
  delete: { title: 'Delete this homework?', warning: 'Its results are deleted too, for good.', button: 'Delete' },
  sheet: {
    open: 'Sheets to print',
    print: 'Print',
    back: 'Results',
    withKey: 'With the answer key',
    name: 'Name',
    instructions:
      'Write your answer, or draw it on the board. To “tap” a square, circle it. Dashed squares show the last move.',
    mate: (color: Color, moves: number) => `${colors[color]} mates in ${count(moves, 'move')}.`,
    key: (title: string) => `Answer key: ${title}`,
    keyNote: 'Where the answer is a mate, any other mate that is as quick is right too.',
    forExample: (moves: string) => `For example: ${moves}`,
    manyWays: 'There are many ways. Play it out on a board.',
  },
};
