// Puzzles, their themes, and today's practice.

import type { Color } from '../../api/protocol';
import { colors, count, list } from './grammar';

export const puzzles = {
  all: 'All puzzles',
  atYourLevel: 'Puzzles at your level',
  beginsEasy: 'They begin easy, and follow your results.',
  yourRating: 'Your rating:',
  rating: (rating: number, isProvisional: boolean) => (isProvisional ? `about ${rating}` : `${rating}`),
  solvedOf: (solved: number, tried: number) => `${solved} of ${tried} solved`,
  difficulty: 'Difficulty',
  difficulties: { easier: 'Easier', normal: 'Your level', harder: 'Harder' },
  byTheme: 'By theme',
  origin:
    'The built-in puzzles come from games between the computer’s levels. Their ratings and themes are model-labelled.',
  due: {
    title: 'Try them again',
    count: (puzzles: number) => `${count(puzzles, 'puzzle')} that you missed`,
    none: 'No missed puzzle is due now. Each comes back after a day, and then at longer intervals.',
  },
  noneLeft: 'You have seen all of these for now.',
  noSuchPuzzle: 'This server has no such puzzle.',
  streak: {
    title: 'Streak',
    note: 'How far can you go without a miss?',
    rules: 'Each puzzle is a little harder than the last. The first wrong move ends the streak. There is no clock.',
  },
  timed: {
    title: 'Timed run',
    note: 'As many as you can in three minutes',
    rules: 'You have three minutes, and the third miss ends the run. The clock stops while you see why a move fails.',
  },
  start: 'Start',
  again: 'Go again',
  finish: 'Finish',
  skip: 'Skip',
  score: (solved: number) => `${solved} solved`,
  best: (solved: number) => `Your best: ${solved}`,
  missesLeft: (misses: number) => `${misses} ${misses === 1 ? 'life' : 'lives'} left`,
  ratingFalls: (rating: number) => `Your rating is now ${rating}.`,
  endsWith: (solved: number) => `That ends the run, with ${solved} solved.`,
  secondsLeft: (seconds: number) => `${seconds} seconds left.`,
  seeMiss: (number: number) => `See miss ${number} again`,
  lastMove: (move: string, isCheck: boolean) => `The last move was ${move}${isCheck ? ', check' : ''}.`,
  prompt: (color: Color) => `Find the best move for ${colors[color]}.`,
  goOn: 'Right! Now find the next move.',
  asGood: (move: string) => `That is as good as our move, ${move}.`,
  slowerMate: 'That forces mate too, so it is no miss. But there is a quicker way.',
  about: (rating: number, themes: string[]) =>
    `This puzzle is rated ${rating}${themes.length ? `: ${list(themes)}` : ''}.`,
  moveFrom: (square: string) => `Move the piece on ${square}.`,
  play: (move: string) => `The move is: ${move}.`,
  takenBack: 'The move is taken back.',
};

export const practice = {
  length: (minutes: number) => `About ${count(minutes, 'minute')}.`,
  tasks: {
    rule: (rules: number) => `${count(rules, 'rule')} that you tripped over`,
    mistake: (mistakes: number) => `${count(mistakes, 'mistake')} from your games`,
    due: (puzzles: number) => `${count(puzzles, 'puzzle')} that you missed before`,
    puzzle: (puzzles: number) => count(puzzles, 'new puzzle'),
  },
  because: {
    due: 'You missed this one before.',
    games: (theme: string) => `A theme from your games: ${theme}.`,
    puzzles: (theme: string) => `A theme that you often miss: ${theme}.`,
  },
  counter: (task: number, tasks: number) => `Task ${task} of ${tasks}`,
  done: 'Done for today!',
  tomorrow: 'Tomorrow’s practice begins with what you missed.',
  more: 'Ten minutes more',
};

export const puzzleThemes = {
  mateIn1: { title: 'Mate in one', note: 'One move ends the game.' },
  mateIn2: { title: 'Mate in two', note: 'Your second move is checkmate.' },
  mateIn3: { title: 'Mate in three', note: 'Your third move is checkmate.' },
  hangingPiece: { title: 'Free piece', note: 'Take a piece that nothing defends.' },
  fork: { title: 'Fork', note: 'One piece attacks two at once.' },
  pin: { title: 'Pin', note: 'A piece cannot move without exposing a bigger one.' },
  skewer: { title: 'Skewer', note: 'A piece has to move, and the one behind it falls.' },
  discoveredAttack: { title: 'Discovered attack', note: 'One piece moves, and uncovers another.' },
  backRankMate: { title: 'Back-rank mate', note: 'The king is shut in by its own side.' },
  smotheredMate: { title: 'Smothered mate', note: 'A knight mates a king that has no room.' },
  doubleCheck: { title: 'Double check', note: 'Two pieces give check at once.' },
  trappedPiece: { title: 'Trapped piece', note: 'A piece has no safe square left.' },
  capturingDefender: { title: 'Removing the defender', note: 'Take the guard, and then what it guarded.' },
  deflection: { title: 'Deflection', note: 'Force a guard away from its post.' },
  sacrifice: { title: 'Sacrifice', note: 'Give something up to win more.' },
  promotion: { title: 'Promotion', note: 'A pawn reaches the far end.' },
  mate: { title: 'Any mate', note: 'Checkmate, in one move or several.' },
  opening: { title: 'Opening', note: 'Chances in the first moves.' },
  middlegame: { title: 'Middlegame', note: 'Tactics on a full board.' },
  endgame: { title: 'Endgame', note: 'Tactics with few pieces left.' },
};
