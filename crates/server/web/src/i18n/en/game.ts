// The game screen, and joining a game.

import type { Ending } from '../../api/game';
import type { Color, Hand, Hold, Obstacle, Role } from '../../api/protocol';
import { colors, count, roles } from './grammar';

/** `who` is the player who resigned, ran out of time or made the claim, or else the one who was to move. */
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
  adjudication: () => 'The coach decided the result.',
  far_side: () => 'A pawn reached the far side.',
  all_captured: (who) => `${who} has no piece left.`,
  blocked: (who) => `${who} cannot move.`,
  five_captures: (who) => `${who} lost five pieces.`,
  first_check: (who) => `${who}’s king was the first to be in check.`,
};

export const invite = {
  title: 'Invite a friend',
  scan: 'Scan the code, or send the link.',
  qr: 'QR code of the link',
  link: 'Link',
  copy: 'Copy',
  copied: 'Copied',
  share: 'Share',
  localOnly: 'This link works only on this computer. To let other devices in, start:',
  cancel: 'Cancel game',
  cancelTitle: 'Cancel this game?',
  cancelText: 'It is called off before it has begun, and its link stops working.',
  keepWaiting: 'Keep waiting',
  joined: (who: string) => `${who} has joined.`,
  someone: 'Your opponent',
  watchTitle: 'Let others watch',
};

export const join = {
  title: (host: string | null) => (host ? `${host} invites you to play` : 'You are invited to play'),
  pawnsDecide: 'Hidden pawns decide who is White',
  youPlay: (color: Color) => `You play ${colors[color]}`,
  play: 'Play',
  watch: 'Just watch',
  ownInvite: 'You sent this invitation. If you play here, you take your friend’s seat.',
  back: 'Back to my seat',
  cancelled: 'This invitation was cancelled.',
};

export const hiddenPawns = {
  pick: 'A pawn is hidden in each hand. Pick one!',
  pickNamed: (who: string) => `${who}, pick a hand!`,
  waiting: (who: string) => `The pawns are hidden. ${who} is picking a hand…`,
  sides: { left: 'Left hand', right: 'Right hand' } as Record<Hand, string>,
  youAre: (color: Color) => `You are ${colors[color]}!`,
  theyAre: (who: string, color: Color) => `${who} is ${colors[color]}!`,
  play: 'Play',
  verdicts: {
    fair: 'Checked: the pawns were hidden before the pick.',
    unseen: 'The seal fits, but this browser did not see it before the pick.',
    unfair: 'Warning: the hands do not match the seal that was given before the pick.',
  },
  fairnessTitle: 'Was the pick fair?',
  fairnessText:
    'Before the pick, the server sealed where the white pawn was. The seal is the SHA-256 of the text that it revealed afterwards.',
  commitment: 'Seal',
  revealed: 'Revealed text',
};

export const game = {
  notFound: 'There is no game at this link',
  notFoundHint: 'Check that the whole link was copied, and that it is for this server.',
  watching: (state: string) => `Watching: ${state}`,
  youAreInCheck: 'You are in check!',
  inCheck: (who: string) => `${who} is in check!`,
  lastMove: (move: string) => `The last move: ${move}`,
  lookingBack: 'You are looking at an earlier position.',
  backToGame: 'Back to the game',
  nextGameBegins: (number: number) => `Game ${number} begins.`,
  /** They follow a number directly, on the clock of a game over days. */
  shortUnits: { day: 'd', hour: 'h', minute: 'm' },
  nothingToAnswer: 'There is no offer to answer.',
  whichOffer: 'Say which: add draw, takeback, pause or hint.',
  onlyWatching: 'You are watching this game, so you cannot move.',
  more: 'More',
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

/** A game that a club's tournament has paired. */
export const paired = {
  place: (round: number, board: number) => `Round ${round}, board ${board}`,
  heldTitles: { paused: 'Paused by the coach', adjourned: 'Adjourned' } as Record<Hold, string>,
  held: { paused: 'The coach has paused the game.', adjourned: 'The coach has adjourned the game.' } as Record<
    Hold,
    string
  >,
  waits: {
    paused: 'It goes on when the coach says so.',
    adjourned: 'It is saved, and you will finish it another time.',
  } as Record<Hold, string>,
  keepsMove: 'Your move will be played then.',
  released: 'The game goes on.',
  tookBack: (plies: number): string =>
    plies === 1 ? 'The coach took the last move back.' : 'The coach took both moves back.',
  gaveBoth: (time: string) => `The coach added ${time} to both clocks.`,
  gaveYou: (time: string) => `The coach added ${time} to your clock.`,
  gave: (who: string, time: string) => `The coach added ${time} to ${who}’s clock.`,
  cancelled: 'The coach called it off.',
  backToClub: 'Back to the club',
  raiseHand: 'Raise hand',
  handRaised: 'The coach can see your hand.',
  share: 'Both play on this device',
  tapPicture: (who: string) => `${who}, tap your secret picture`,
  noPicture: (who: string) => `${who} has no secret picture yet, and must choose one on another device first.`,
  together: 'Play together',
  locked: 'Too many wrong pictures. Ask your coach or wait a while, then tap your picture again.',
  twoDevices: 'We have two tablets',
};

export const pause = {
  ask: 'Pause the game',
  asks: (who: string) => `${who} asks for a pause.`,
  asked: 'You asked for a pause. The clock runs until your opponent agrees.',
  agree: 'Pause',
  refuse: 'Play on',
  declined: 'The game goes on without a pause.',
  text: 'The clocks are stopped until both players are ready.',
  resume: 'Resume',
  ready: (who: string) => `${who} is ready to go on.`,
  waiting: 'Waiting for your opponent…',
  resumed: 'The clock is running again.',
};

export const seat = {
  title: 'Continue on another device',
  warning: 'Scan or open this on your other device. Keep it to yourself: whoever has it can play as you.',
  followsYou: 'Your games follow you. Sign in on the other device, and this game is on its first screen.',
  showLink: 'Show a link that signs me in',
  useOwnLink: 'Your games follow you. On the other device, open your personal link or scan your card.',
  wrongLink: 'This link is not for a seat in that game. Check that all of it was copied.',
  which: 'Who plays in this tab?',
  holdsBoth: 'This browser holds both seats of the game.',
  other: 'Play the other side in this tab',
};

export const mySeat = {
  button: 'This is my game',
  title: 'Get your seat back',
  unknown: 'This device does not know you yet, so it only watches. Sign in, and you come straight back to this game.',
  somebodyElse: (who: string) =>
    `You are here as ${who}, who has no seat in this game. Sign in as yourself, and you come straight back to it.`,
  how: 'You need your personal link, or the code on your card. On the device where you last played, open this game and choose More, then Continue on another device.',
};

export const waysOut = {
  show: 'Ways out',
  title: 'Ways out of check',
  kinds: { move: 'Move', block: 'Block', capture: 'Capture' },
  none: 'not possible',
  summary: (kind: string, moves: string[]) => `${kind}: ${moves.join('; ') || 'not possible'}.`,
  notInCheck: 'Nobody is in check.',
};

export const draw = {
  button: 'Draw',
  offer: 'Offer a draw with your next move',
  willOffer: 'You will say “I offer a draw” with your next move.',
  willOfferShort: 'Draw offer ready',
  willNotOffer: 'You will not offer a draw.',
  onYourTurn: 'A draw is offered on your own turn, with your move.',
  tooEarly: 'You can offer a draw once both players have moved.',
  tooSoon: (moves: number) => `You can offer another draw after ${count(moves, 'more move')}.`,
  offers: (who: string) => `${who} offers a draw.`,
  howToAnswer: 'Accept it, or move to decline.',
  question: 'Draw?',
  acceptTitle: 'Accept the draw?',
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
  opponentDeleted: 'Your opponent has left this server.',
  noRematch: 'No rematch for now.',
};

export const help = {
  kinds: {
    hints: 'Hint button',
    warnings: 'Warn me before I lose a piece',
    control: 'Show who controls each square',
  },
  hint: 'Hint',
  hintPiece: (role: Role, square: string) => `Look at your ${roles[role]} on ${square}.`,
  hintMove: (what: string) => `Try ${what}.`,
  withheld: 'No help in this position: another game has reached it too.',
  unavailable: 'No help just now: the server is busy.',
  notYourTurn: 'Hints come on your turn.',
  noHint: 'Hints come on your turn, once they are switched on under More.',
  ask: 'Play with hints, if both agree',
  end: 'End the help for both',
  asks: (who: string) => `${who} asks to allow hints for both of you.`,
  asked: 'You asked to allow hints for both of you.',
  agree: 'Allow',
  refuse: 'No',
  agreed: 'Help is allowed for both. Choose yours under More.',
  ended: 'The game goes on without help.',
  warning: 'Are you sure?',
  risk: (victim: Role, on: string, taker: Role, from: string) =>
    `Then the ${roles[taker]} on ${from} can take your ${roles[victim]} on ${on}.`,
  thinkAgain: 'Think again',
  playAnyway: 'Play it',
};

export const possibleMate = {
  ask: 'Why is it not a draw?',
  buttonAnnouncement: 'A button beside the result shows why it is not a draw.',
  title: 'A possible mate',
  why: (who: string) => `${who} wins because checkmate could still have happened, even if only by bad play.`,
  intro: (plies: number) => `Here is one way, in ${count(Math.ceil(plies / 2), 'move')}.`,
  step: (ply: number, plies: number, color: Color, what: string) =>
    `${colors[color]}: ${what}.${ply === plies ? ' Checkmate!' : ''}`,
  first: 'Where the game ended',
  last: 'The checkmate',
};

export const say = {
  title: 'Say something',
  sticker: (name: string) => `Sticker: ${name}`,
  said: (who: string, what: string) => `${who}: ${what}`,
  mute: 'Mute stickers and phrases',
  nobody: 'Stickers and phrases are for an opponent on another device.',
};

export const phrases = {
  hello: 'Hello!',
  good_luck: 'Good luck!',
  good_move: 'Good move!',
  oops: 'Oops!',
  thanks: 'Thanks!',
  good_game: 'Good game!',
  well_played: 'Well played!',
  have_to_go: 'I have to go.',
};

export const menu = {
  title: 'More',
  autoFlip: 'Turn the board after each move',
  faceToFace: 'Sit face to face',
  sideOf: (who: string) => `Buttons of ${who}`,
  previousGame: 'Previous game of the series',
};

/** The words that can be typed in place of a move. */
export const commands = {
  rank: 'rank',
  file: 'file',
  position: 'position',
  find: 'find',
  last: 'last',
  time: 'time',
  ways: 'ways',
  draw: 'draw',
  claim: 'claim',
  takeback: 'takeback',
  resign: 'resign',
  pause: 'pause',
  resume: 'resume',
  accept: 'accept',
  decline: 'decline',
  hint: 'hint',
  say: 'say',
  terms: 'terms',
  flip: 'flip',
  board: 'board',
  help: 'help',
};
