// The game screen.

import type { Ending } from '../../api/game';
import type { Color, Obstacle, Role, Seat } from '../../api/protocol';
import { colors, count, list, roles } from './grammar';

/** `who` was mated, is stalemated, resigned, ran out of time or claimed. */
const reasons: Record<Ending, (who: string) => string> = {
  checkmate: (who) => `Checkmate: ${who}’s king is attacked and has no way out.`,
  stalemate: (who) => `Stalemate: ${who} has no legal move, but is not in check.`,
  dead_position: () => 'Neither side can give checkmate.',
  fivefold_repetition: () => 'The same position came up five times.',
  seventy_five_moves: () => 'Each side made 75 moves with no capture or pawn move.',
  threefold_repetition: (who) => `${who} claimed it: the same position came up three times.`,
  fifty_moves: (who) => `${who} claimed it: 50 moves each with no capture or pawn move.`,
  agreement: () => 'The players agreed to a draw and shook hands.',
  resignation: (who) => `${who} resigned.`,
  timeout: (who) => `${who} ran out of time.`,
  aborted: () => 'It was called off before both players had moved.',
};

export const players = {
  you: 'You',
  opponent: 'Opponent',
  numbered: { host: 'Player 1', guest: 'Player 2' } as Record<Seat, string>,
  plays: (color: Color) => `playing ${colors[color]}`,
  score: (score: string) => `Score in the series: ${score}`,
  captured: (pieces: string[]) => `Captured: ${list(pieces)}`,
  clock: (who: string) => `Clock: ${who}`,
};

export const game = {
  title: 'Game of chess',
  loading: 'One moment…',
  notFound: 'There is no game at this link',
  notFoundHint: 'Check that the whole link was copied, and that it is for this server.',
  yourMove: 'Your move',
  toMove: (who: string) => `${who} to move`,
  watching: (state: string) => `Watching: ${state}`,
  youAreInCheck: 'You are in check!',
  inCheck: (who: string) => `${who} is in check!`,
  lookingBack: 'You are looking at an earlier position.',
  backToGame: 'Back to the game',
  newRound: (round: number) => `Game ${round} begins.`,
  nothingToAnswer: 'There is no offer to answer.',
  whichOffer: 'Say which: add draw, takeback, pause or hint.',
  onlyWatching: 'You are watching this game, so you cannot move.',
  flip: 'Flip',
  more: 'More',
  actions: 'Game actions',
};

export const connection = {
  unreachable: 'The server cannot be reached. Check the connection and try again.',
  lost: 'No connection to the server. Trying again…',
  lostWithMove: 'No connection to the server. Your move will be sent as soon as it is back.',
  back: 'Connected again.',
  stalled: 'The server cannot save just now. Your move is kept here, and sent again until it can.',
  clocksStopped: 'The server cannot save just now. The clocks are stopped.',
  clocksUnknown: 'The clocks are shown as the server last gave them.',
};

export const absence = {
  away: 'away',
  here: 'connected',
  left: (who: string) => `${who} is not connected.`,
  back: (who: string) => `${who} is back.`,
  waits: (who: string) => `${who} is not connected. The game waits for them.`,
  claimIn: (who: string, time: string) => `${who} is not connected. You can claim the game in ${time}.`,
  mayClaim: (who: string) => `${who} has left. You can claim the game, or wait.`,
  claim: 'Claim',
  title: 'Claim the game?',
  text: 'Your opponent has left. You win, or draw if you can no longer give checkmate.',
  confirm: 'Claim the game',
};

export const pause = {
  ask: 'Pause the game',
  asks: (who: string) => `${who} asks for a pause.`,
  asked: 'You asked for a pause. The clock runs until your opponent agrees.',
  agree: 'Pause',
  refuse: 'Play on',
  dropped: 'The game goes on without a pause.',
  title: 'Paused',
  text: 'The clocks are stopped until both players are ready.',
  resume: 'Resume',
  ready: (who: string) => `${who} is ready to go on.`,
  waiting: 'Waiting for your opponent…',
  resumed: 'The clock is running again.',
};

export const seat = {
  title: 'Continue on another device',
  warning: 'Scan or open this on your other device. Keep it to yourself: whoever has it can play as you.',
  wrongLink: 'This link is not for a seat in that game. Check that all of it was copied.',
  which: 'Who plays in this tab?',
  holdsBoth: 'This browser holds both seats of the game.',
  other: 'Play the other side in this tab',
};

export const moves = {
  title: 'Moves',
  none: 'No moves yet',
  label: (number: number, color: Color, what: string) => `${number}, ${colors[color]}: ${what}`,
  check: 'check',
  checkmate: 'checkmate',
  first: 'Starting position',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Latest move',
  type: 'Type a move',
  example: 'Type a move, such as Nf3',
  send: 'Play the typed move',
};

export const waysOut = {
  show: 'Ways out',
  title: 'Ways out of check',
  kinds: { move: 'Move', block: 'Block', capture: 'Capture' },
  none: 'not possible',
  spoken: (kind: string, moves: string[]) => `${kind}: ${moves.join('; ') || 'not possible'}.`,
  notInCheck: 'Nobody is in check.',
};

export const draw = {
  button: 'Draw',
  offer: 'Offer a draw with your next move',
  armed: 'You will say “I offer a draw” with your next move.',
  armedShort: 'Draw offer ready',
  disarmed: 'You will not offer a draw.',
  tooEarly: 'You can offer a draw once both players have moved.',
  tooSoon: (moves: number) => `You can offer another draw after ${count(moves, 'more move')}.`,
  offers: (who: string) => `${who} offers a draw.`,
  howToAnswer: 'Accept it, or move to decline.',
  question: 'Draw?',
  acceptTitle: 'Accept the draw?',
  offered: 'Draw offered',
  accept: 'Accept the draw',
  decline: 'Decline the draw',
  declined: 'The draw offer was declined.',
  claim: 'Claim a draw',
  mayClaim: 'You may claim a draw.',
  claimNow: {
    threefold_repetition: 'The same position has come up three times, so you may end the game as a draw.',
    fifty_moves: 'Each side has made 50 moves with no capture or pawn move, so you may end the game as a draw.',
  },
  claimWithMove:
    'You may claim a draw with a move that brings up a position for the third time, or completes 50 moves each with no capture or pawn move. Choose the move:',
  handshake: 'A handshake',
};

export const takeback = {
  button: 'Take back',
  asks: (who: string, move: string, reply: string | undefined) =>
    `${who} asks to take back ${move}${reply ? `, and so your ${reply} too` : ''}.`,
  question: 'Take back?',
  asked: 'Takeback asked',
  accept: 'Allow the takeback',
  decline: 'Refuse the takeback',
  declined: 'The takeback was refused.',
  done: (plies: number): string => (plies > 1 ? 'Both moves were taken back.' : 'The move was taken back.'),
};

export const resign = {
  button: 'Resign',
  title: 'Resign this game?',
  text: 'Resigning ends the game, and cannot be undone.',
  named: (who: string) => `${who} resigns`,
  keepPlaying: 'Keep playing',
  abort: 'Abort',
  abortTitle: 'Abort this game?',
  abortText: 'The game is called off, and nobody wins or loses.',
};

export const result = {
  youWin: 'You win!',
  wins: (who: string) => `${who} wins`,
  draw: 'Draw',
  aborted: 'Game aborted',
  reasons,
  abandoned: (who: string) => `${who} left the game.`,
  dead: {
    material: 'Neither side has enough left to give checkmate.',
    blockade: 'The pawns are locked, and neither side can get through to give checkmate.',
    no_line: 'Whatever is played from here, neither side can ever give checkmate.',
  } as Record<Obstacle, string>,
  cannotMate: {
    material: (who) => `But ${who} has too little left to give checkmate.`,
    blockade: (who) => `But the pawns are locked, so ${who} can never give checkmate.`,
    no_line: (who) => `But no moves from here would let ${who} give checkmate.`,
  } as Record<Obstacle, (who: string) => string>,
  rematch: 'Rematch',
  acceptRematch: 'Accept rematch',
  rematchAsked: 'Rematch asked…',
  wantsRematch: (who: string) => `${who} wants a rematch.`,
  nextGame: 'Next game',
  newGame: 'New game',
  withdraw: 'Withdraw',
  decline: 'Decline',
  noRematch: 'No rematch for now.',
};

export const helper = {
  kinds: {
    hints: 'Hint button',
    warnings: 'Warn me before I lose a piece',
    control: 'Show who controls each square',
  },
  hint: 'Hint',
  hintPiece: (role: Role, square: string) => `Look at your ${roles[role]} on ${square}.`,
  hintMove: (what: string) => `Try ${what}.`,
  guarded: 'No help in this position: another game has reached it too.',
  unavailable: 'No help just now: the server is busy.',
  noHint: 'Hints come on your turn, once they are switched on under More.',
  ask: 'Play with hints, if both agree',
  end: 'End the help for both',
  asks: (who: string) => `${who} asks to allow hints for both of you.`,
  asked: 'You asked to allow hints for both of you.',
  agree: 'Allow',
  refuse: 'No',
  agreed: 'Help is allowed for both. Choose yours under More.',
  dropped: 'The game goes on without help.',
  warning: 'Are you sure?',
  risk: (victim: Role, on: string, taker: Role, from: string) =>
    `Then the ${roles[taker]} on ${from} can take your ${roles[victim]} on ${on}.`,
  thinkAgain: 'Think again',
  playAnyway: 'Play it',
  controlled: (label: string, white: number, black: number) => `${label}, covered by ${white} white and ${black} black`,
};

export const mate = {
  ask: 'Why is it not a draw?',
  offered: 'A button beside the result shows why it is not a draw.',
  title: 'A possible mate',
  why: (who: string) => `${who} wins because checkmate could still have happened, even if only by bad play.`,
  begins: (plies: number) => `Here is one way, in ${count(Math.ceil(plies / 2), 'move')}.`,
  step: (ply: number, plies: number, color: Color, what: string) =>
    `${colors[color]}: ${what}.${ply === plies ? ' Checkmate!' : ''}`,
  first: 'Where the game ended',
  last: 'The checkmate',
};

export const menu = {
  title: 'More',
  boardTurns: 'Turn the board after each move',
  flip: 'Flip the board',
  home: 'Home and my games',
  download: 'Download PGN',
  previousGame: 'Previous game of the series',
};
