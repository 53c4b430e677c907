// The first screen, and getting a game started.

import type { BotFailure, Color, Hand, Seat } from '../../api/protocol';
import { colors, count } from './grammar';

export const home = {
  title: 'Chess for two.',
  lead: 'Across the sofa or across the room. No accounts, and every rule explained as you play.',
  oneDevice: 'Play on this device',
  oneDeviceHint: 'Take turns at one board',
  invite: 'Invite a friend',
  inviteHint: 'Share a link or a QR code',
  credits: 'Free software under the GPL. Pieces by Colin M. L. Burnett; board by lichess.',
  source: 'Source of this page',
  licences: 'Licences',
};

export const options = {
  title: 'Game options',
  clock: 'Clock',
  noClock: 'No clock',
  custom: 'Custom',
  odds: (mine: string, opponents: string) => `You have ${mine}, your opponent ${opponents}`,
  minutes: 'Minutes',
  seconds: 'Seconds',
  increment: 'Added each move (s)',
  differentTimes: 'Give each player a different time',
  timeOf: { host: 'Your time', guest: 'Your opponent’s time' } as Record<Seat, string>,
  whoIsWhite: 'Who is White',
  colorChoices: { hands: 'Hidden pawns', white: 'I am White', black: 'I am Black' },
  start: 'Start from',
  startChoices: { usual: 'Standard', chess960: 'Chess960', fen: 'A position' },
  fen: 'Position, as a FEN',
  toMove: (color: Color) => `${colors[color]} to move.`,
  alreadyOver: 'There is nothing left to play in this position.',
  startHere: 'Start here',
  startAndInvite: 'Start and invite',
  names: 'Names, if you like',
  myName: 'Your name',
  otherName: 'Second player on this device',
  fenIs960: 'This is a Chess960 position',
  readAs960: 'Castling follows the rules of Chess960.',
};

export const computer = {
  title: 'Play the computer',
  hint: 'From beginner to master',
  opponent: 'Opponent',
  named: (level: number, name: string) => `Level ${level}, ${name}`,
  strength: (level: number, rating: number) => `Level ${level} · estimated rating ${rating}`,
  hostsEngine: 'Added by this server’s host',
  hostsEngineHint: 'A chess engine of another make. It may be very strong.',
  odds: 'Piece that it leaves out',
  oddsChoices: { none: 'No odds', knight: 'Knight', rook: 'Rook', queen: 'Queen' },
  play: (name: string) => `Play ${name}`,
  tag: (level: number | null | undefined) => (level ? `level ${level}` : 'engine'),
  thinks: (who: string) => `${who} is thinking…`,
  paused: 'The clocks are stopped until the game is resumed.',
  harder: 'Too easy?',
  easier: 'Too hard?',
  tryLevel: (level: number) => `Try level ${level}`,
  failed: 'The engine gave no move',
  failures: {
    missing: (who) => `${who} is no longer on this server.`,
    stopped: (who) => `${who} stopped running.`,
    silent: (who) => `${who} did not answer in time.`,
    nonsense: (who) => `${who} did not answer with a legal move.`,
  } as Record<BotFailure, (who: string) => string>,
  kept: 'The game is saved, and waits for it.',
  askAgain: 'Ask it again',
  /** Each level's name, and its line. The server has them in English. */
  levels: [] as [string, string][],
};

export const myGames = {
  title: 'My games',
  versus: (first: string, second: string) => `${first} – ${second}`,
  moves: (moves: number) => count(moves, 'move'),
  resume: 'Resume',
  open: 'Open',
  download: (game: string) => `Download ${game} as PGN`,
  more: 'Show older games',
  unreachable: 'The server cannot be reached. Your games are not lost, and will be here as soon as it is back.',
};

export const invite = {
  title: 'Invite a friend',
  scan: 'Scan the code, or send the link.',
  qr: 'QR code of the link',
  link: 'Link',
  copy: 'Copy',
  copied: 'Copied',
  share: 'Share',
  waiting: 'Waiting for a second player…',
  onlyHere: 'This link works only on this computer. To let other devices in, start:',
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
  youPlay: (color: Color) => `You play ${colors[color]}`,
  play: 'Play',
  watch: 'Just watch',
  ownInvite: 'You sent this invitation. If you play here, you take your friend’s seat.',
  back: 'Back to my seat',
  cancelled: 'This invitation was cancelled.',
};

export const hands = {
  title: 'Who is White?',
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
  proof: 'Was the pick fair?',
  proofText:
    'Before the pick, the server sealed where the white pawn was. The seal is the SHA-256 of the text that it revealed afterwards.',
  seal: 'Seal',
  revealed: 'Revealed text',
};
