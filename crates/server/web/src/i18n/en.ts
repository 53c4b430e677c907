// Every word on the page. The reasons for refused moves are the rules crate's, and arrive from the server.

import type { Ending } from '../api/game';
import type { Color, Hand, Move, Role, Seat } from '../api/protocol';

const colors: Record<Color, string> = { white: 'White', black: 'Black' };
const roles: Record<Role, string> = {
  pawn: 'pawn',
  knight: 'knight',
  bishop: 'bishop',
  rook: 'rook',
  queen: 'queen',
  king: 'king',
};

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;
const list = (items: string[]) => items.join(', ');
const piece = (color: Color, role: Role) => `${color} ${roles[role]}`;

function move({ role, from, to, captured, promotion, castling, en_passant }: Move): string {
  if (castling) return `castles ${castling}`;
  const path = `${roles[role]} ${from} ${captured ? `takes ${roles[captured]} on` : 'to'} ${to}`;
  return path + (en_passant ? ', en passant' : '') + (promotion ? `, and becomes a ${roles[promotion]}` : '');
}

/** `who` was mated, is stalemated, resigned, ran out of time or claimed. */
const reasons: Record<Ending, (who: string) => string> = {
  checkmate: (who) => `Checkmate: ${who}’s king is attacked and has no way out.`,
  stalemate: (who) => `Stalemate: ${who} has no legal move, but is not in check.`,
  dead_position: () => 'Neither side has enough left to give checkmate.',
  fivefold_repetition: () => 'The same position came up five times.',
  seventy_five_moves: () => 'Each side made 75 moves with no capture or pawn move.',
  threefold_repetition: (who) => `${who} claimed it: the same position came up three times.`,
  fifty_moves: (who) => `${who} claimed it: 50 moves each with no capture or pawn move.`,
  agreement: () => 'The players agreed to a draw and shook hands.',
  resignation: (who) => `${who} resigned.`,
  timeout: (who) => `${who} ran out of time.`,
  aborted: () => 'It was called off before both players had moved.',
};

export const en = {
  product: 'Touchmove',
  colors,
  roles,
  piece,
  move,
  list,
  close: 'Close',
  cancel: 'Cancel',
  pageTitle: (state: string) => `${state} · Touchmove`,

  settings: {
    sound: 'Sound',
    dark: 'Dark theme',
  },

  home: {
    title: 'Chess for two.',
    lead: 'Across the sofa or across the room. No accounts, and every rule explained as you play.',
    oneDevice: 'Play on this device',
    oneDeviceHint: 'Take turns at one board',
    invite: 'Invite a friend',
    inviteHint: 'Share a link or a QR code',
    credits: 'Free software under the GPL. Pieces by Colin M. L. Burnett; board by lichess.',
    source: 'Source of this page',
    licences: 'Licences',
  },

  options: {
    title: 'Game options',
    clock: 'Clock',
    noClock: 'No clock',
    custom: 'Custom',
    timeControl: (initial: number, increment: number) =>
      `${initial % 60 === 0 ? `${initial / 60}\u00a0min` : `${initial}\u00a0s`}${increment ? ` +\u00a0${increment}\u00a0s` : ''}`,
    odds: (host: string, guest: string) => `${host} against ${guest}`,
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
  },

  myGames: {
    title: 'My games',
    versus: (first: string, second: string) => `${first} – ${second}`,
    moves: (moves: number) => count(moves, 'move'),
    resume: 'Resume',
    review: 'Step through',
    download: (game: string) => `Download ${game} as PGN`,
    more: 'Show older games',
  },

  players: {
    you: 'You',
    opponent: 'Opponent',
    numbered: { host: 'Player 1', guest: 'Player 2' } as Record<Seat, string>,
    withColor: (label: string, color: Color) => `${colors[color]} · ${label}`,
    plays: (color: Color) => `plays ${colors[color]}`,
    score: (score: string) => `Score in the series: ${score}`,
    captured: (pieces: string[]) => `Captured: ${list(pieces)}`,
    clock: (who: string) => `Clock: ${who}`,
  },

  invite: {
    title: 'Invite a friend',
    scan: 'Scan the code, or send the link.',
    qr: 'QR code of the link',
    link: 'Link',
    copy: 'Copy',
    copied: 'Copied',
    share: 'Share',
    waiting: 'Waiting for a second player…',
    onlyHere: 'This link works only on this computer. To let other devices in, start Touchmove with --lan.',
    cancel: 'Cancel game',
    cancelTitle: 'Cancel this game?',
    cancelText: 'It is called off before it has begun, and its link stops working.',
    keepWaiting: 'Keep waiting',
    joined: (who: string) => `${who} has joined.`,
    someone: 'Your opponent',
    watchTitle: 'Let others watch',
  },

  join: {
    title: (host: string | null) => (host ? `${host} invites you to play` : 'You are invited to play'),
    youPlay: (color: Color) => `You play ${colors[color]}`,
    play: 'Play',
    watch: 'Just watch',
    ownInvite: 'You sent this invitation. If you play here, you take your friend’s seat.',
    back: 'Back to my seat',
    cancelled: 'This invitation was cancelled.',
  },

  hands: {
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
  },

  board: {
    label: 'Chess board',
    hint: 'Arrow keys move, Enter picks up and puts down, question mark lists the keys.',
    square: (square: string, occupant: string | undefined) => (occupant ? `${square}, ${occupant}` : square),
    selected: (label: string) => `${label}, selected`,
    target: (label: string) => `${label}, possible move`,
    pickedUp: (what: string, targets: string[]) =>
      targets.length ? `Picked up the ${what}. It can go to ${list(targets)}.` : `Picked up the ${what}.`,
    putBack: 'Put back.',
    premove: (from: string, to: string) => `Premove from ${from} to ${to}. Escape cancels it.`,
    premoveDropped: 'Your premove was not legal, so it was cancelled.',
    promotion: 'Promote your pawn to',
  },

  reading: {
    placed: (what: string, square: string) => `${what} on ${square}`,
    rank: (rank: string, pieces: string[]) => `Rank ${rank}: ${list(pieces) || 'empty'}.`,
    file: (file: string, pieces: string[]) => `File ${file}: ${list(pieces) || 'empty'}.`,
    found: (pieces: string[]) => `Found: ${list(pieces)}.`,
    notFound: (what: string) => `There is no ${what} on the board.`,
    targets: (square: string, targets: string[]) =>
      targets.length ? `From ${square} you can go to ${list(targets)}.` : `You have no move from ${square} now.`,
    start: 'This is the starting position.',
    played: (color: Color, what: string) => `${colors[color]}: ${what}.`,
    check: 'Check!',
    noClock: 'This game has no clock.',
    time: (color: Color, minutes: number, seconds: number) =>
      `${colors[color]} has ${minutes ? `${count(minutes, 'minute')} ` : ''}${count(seconds, 'second')}.`,
    lowTime: 'Time is running low.',
  },

  game: {
    title: 'Game of chess',
    loading: 'Opening the game…',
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
    whichOffer: 'Say which: add draw, takeback or pause.',
    onlyWatching: 'You are watching this game, so you cannot move.',
    flip: 'Flip',
    more: 'More',
    actions: 'Game actions',
  },

  connection: {
    unreachable: 'The server cannot be reached. Check the connection and try again.',
    lost: 'No connection to the server. Trying again…',
    lostWithMove: 'No connection to the server. Your move will be sent as soon as it is back.',
    back: 'Connected again.',
    stalled: 'The server cannot save just now. Your move is kept here, and sent again until it can.',
  },

  absence: {
    away: 'away',
    here: 'connected',
    left: (who: string) => `${who} is not connected.`,
    back: (who: string) => `${who} is back.`,
    waits: (who: string) => `${who} is not connected. The game waits for them.`,
    claimIn: (who: string, time: string) => `${who} is not connected. You can claim the game in ${time}.`,
    mayClaim: (who: string) => `${who} has left. You can claim the game, or wait.`,
    claim: 'Claim',
    title: 'Claim the game?',
    text: 'Your opponent has left. You win, or draw if you have too little left to give checkmate.',
    confirm: 'Claim the game',
  },

  pause: {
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
  },

  seat: {
    title: 'Continue on another device',
    warning: 'Scan or open this on your other device. Keep it to yourself: whoever has it can play as you.',
    wrongLink: 'This link is not for a seat in that game. Check that all of it was copied.',
  },

  moves: {
    title: 'Moves',
    none: 'No moves yet',
    label: (number: number, color: Color, what: string) => `${number}, ${colors[color]}: ${what}`,
    first: 'Starting position',
    previous: 'Previous move',
    next: 'Next move',
    last: 'Latest move',
    type: 'Type a move',
    example: 'Type a move, such as Nf3',
    send: 'Play the typed move',
  },

  waysOut: {
    show: 'Ways out',
    title: 'Ways out of check',
    kinds: { move: 'Move', block: 'Block', capture: 'Capture' },
    none: 'not possible',
    spoken: (kind: string, moves: string[]) => `${kind}: ${moves.join('; ') || 'not possible'}.`,
    notInCheck: 'Nobody is in check.',
  },

  draw: {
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
  },

  takeback: {
    button: 'Take back',
    asks: (who: string, move: string, reply: string | undefined) =>
      `${who} asks to take back ${move}${reply ? `, and so your ${reply} too` : ''}.`,
    question: 'Take back?',
    asked: 'Takeback asked',
    accept: 'Allow the takeback',
    decline: 'Refuse the takeback',
    declined: 'The takeback was refused.',
    done: (plies: number) => (plies > 1 ? 'Both moves were taken back.' : 'The move was taken back.'),
  },

  resign: {
    button: 'Resign',
    title: 'Resign this game?',
    text: 'Resigning ends the game, and cannot be undone.',
    named: (who: string) => `${who} resigns`,
    keepPlaying: 'Keep playing',
    abort: 'Abort',
    abortTitle: 'Abort this game?',
    abortText: 'The game is called off, and nobody wins or loses.',
  },

  result: {
    youWin: 'You win!',
    wins: (who: string) => `${who} wins`,
    draw: 'Draw',
    aborted: 'Game aborted',
    reasons,
    abandoned: (who: string) => `${who} left the game.`,
    cannotMate: (reason: string, other: string) => `${reason} But ${other} has too little left to give checkmate.`,
    rematch: 'Rematch',
    acceptRematch: 'Accept rematch',
    rematchAsked: 'Rematch asked…',
    wantsRematch: (who: string) => `${who} wants a rematch.`,
    nextGame: 'Next game',
    newGame: 'New game',
    pgn: 'PGN',
  },

  menu: {
    title: 'More',
    boardTurns: 'Turn the board after each move',
    flip: 'Flip the board',
    home: 'Home and my games',
    download: 'Download PGN',
    previousGame: 'Previous game of the series',
  },

  help: {
    title: 'Keys and typed commands',
    onBoard: 'On the board',
    keys: [
      ['Arrows', 'Go from square to square'],
      ['Enter', 'Pick a piece up, or put it down'],
      ['Esc', 'Put the piece back, or cancel a premove'],
      ['K Q R B N P', 'Go to your next king, queen, rook, bishop, knight or pawn; with Shift, your opponent’s'],
      ['1 – 8', 'Read that rank; with Shift, file a to h'],
      ['F', 'Read the file you are on'],
      ['M', 'Say where this piece can go'],
      ['L', 'Repeat the last move'],
      ['T', 'Read the clocks'],
      ['W', 'List the ways out of check'],
      [', .', 'Step back and forward through the moves'],
      ['X', 'Flip the board'],
      ['/', 'Go to the box for typed moves'],
    ] as [string, string][],
    inBox: 'In the box for typed moves',
    typed: [
      ['e4, Nf3, knight to f3, O-O', 'Play a move'],
      ['rank 4, file e', 'Read a rank or a file'],
      ['find knight', 'Say where the knights are'],
      ['last, time, ways', 'Repeat the last move, read the clocks, list the ways out of check'],
      ['draw, claim, takeback, resign, pause, resume', 'The same as the buttons'],
      ['accept, decline', 'Answer an offer; add draw, takeback or pause if there are several'],
      ['board', 'Go to the board'],
    ] as [string, string][],
  },

  /** The words that can be typed in place of a move. */
  commands: {
    rank: 'rank',
    file: 'file',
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
    flip: 'flip',
    board: 'board',
    help: 'help',
  },

  /** The keys that find a piece, which are its letter in this language's notation. */
  letters: { king: 'k', queen: 'q', rook: 'r', bishop: 'b', knight: 'n', pawn: 'p' } as Record<Role, string>,
};
