// What can be asked of the game by a key on the board, or by a word in the box for typed moves.

import { otherColor } from '../../api/game';
import type { Action, Color, Role, Seat } from '../../api/protocol';
import { readFile, readPosition, readRank, readRole, roleForLetter } from '../../board/describe';
import { focusBoard } from '../../board/KeyboardGrid';
import { FILES, piecesOf, RANKS } from '../../board/squares';
import { language, t } from '../../i18n';
import { plain } from '../../i18n/notation';
import { sentences } from '../../i18n/sentences';
import { focusMoveBox } from '../../play/MoveBox';
import { plyLine } from '../../play/words';
import { announce } from '../../ui/announce';
import { type Table, WAYS } from './controller';
import { timeLine } from './words';

type Command = keyof typeof t.commands;

export function showWaysOut(table: Table): void {
  const ways = table.game.value.standing.ways_out;
  if (!ways) {
    table.tell(t.waysOut.notInCheck);
    return;
  }
  table.step(Number.POSITIVE_INFINITY);
  table.showsWaysOut.value = true;
  announce(WAYS.map((kind) => t.waysOut.spoken(t.waysOut.kinds[kind], ways[kind].map(t.move))).join(' '));
}

function readClocks(table: Table): void {
  const game = table.game.value;
  const times = (['white', 'black'] as const).map((color) => timeLine(game, color, table.connection.clockTime()));
  const doubt = table.connection.isInTrouble && t.connection.clocksUnknown;
  table.tell(game.standing.clock ? sentences(...times, doubt) : t.reading.noClock);
}

/** With several offers standing it must be told which, so that nobody accepts one meaning another. */
function answer(table: Table, accepts: boolean, which: string): void {
  const { details, standing } = table.game.value;
  const { draw_offer, takeback_request, pause_request, paused, help_request, rematch } = standing;
  const colorOf = (seat: Seat | null) => seat && details.players[seat].color;
  const offers: [string, Color | null, Action][] = [
    [t.commands.draw, draw_offer, { type: accepts ? 'accept_draw' : 'decline_draw' }],
    [t.commands.takeback, takeback_request, { type: accepts ? 'accept_takeback' : 'decline_takeback' }],
    [t.commands.pause, pause_request, { type: accepts ? (paused ? 'resume' : 'pause') : 'decline_pause' }],
    [t.commands.hint, colorOf(help_request), { type: accepts ? 'allow_help' : 'refuse_help' }],
    [t.result.rematch, colorOf(rematch), { type: accepts ? 'rematch' : 'decline_rematch' }],
  ];
  const [only, another] = offers.flatMap(([name, by, action]) => {
    const seat = by && table.mySeat(otherColor(by));
    return seat && (!which || which === plain(name)) ? { seat, action } : [];
  });
  if (only && !another) void table.act(only.seat, only.action);
  else table.tell(only ? t.game.whichOffer : t.game.nothingToAnswer);
}

function roleNamed(word: string): Role | undefined {
  return (Object.keys(t.roles) as Role[]).find((role) => word.startsWith(plain(t.roles[role]))) ?? roleForLetter(word);
}

function run(table: Table, command: Command, argument = ''): void {
  const pieces = piecesOf(table.scene.value.fen);
  const { standing, plies } = table.game.value;
  const role = roleNamed(argument);
  const readOrHelp = (text: string | false | undefined) => (text ? table.tell(text) : table.open('help'));
  // Where a dialog makes no sense, the server's refusal says why.
  const mayAct = standing.status === 'ongoing' && table.seats.length > 0;
  const mayClaim = table.mover.value && standing.claims.length + standing.claiming_moves.length > 0;
  const commands: Record<Command, () => unknown> = {
    rank: () => readOrHelp(RANKS.includes(argument) && readRank(pieces, argument)),
    file: () => readOrHelp(FILES.includes(argument) && readFile(pieces, argument)),
    position: () => table.tell(readPosition(pieces)),
    find: () => readOrHelp(role && readRole(pieces, role)),
    last: () => table.tell(plyLine(plies[table.shownPlies.value - 1])),
    time: () => readClocks(table),
    ways: () => showWaysOut(table),
    draw: () => (mayAct ? table.toggleDrawOffer() : table.act(table.actor.value, { type: 'accept_draw' })),
    claim: () => (mayClaim ? table.open('claim') : table.act(table.actor.value, { type: 'claim_draw' })),
    takeback: () => table.requestTakeback(),
    resign: () => (mayAct ? table.open('resign') : table.act(table.actor.value, { type: 'resign' })),
    pause: () => table.askAll('pause'),
    resume: () => table.askAll('resume'),
    accept: () => answer(table, true, argument),
    decline: () => answer(table, false, argument),
    hint: () => table.helper.hint(),
    flip: () => table.flip(),
    board: focusBoard,
    help: () => table.open('help'),
  };
  commands[command]();
}

/** Returns whether the key meant something. */
export function runKey(table: Table, key: string): boolean {
  const keys: Record<string, () => void> = {
    [t.keys.last]: () => run(table, 'last'),
    [t.keys.time]: () => run(table, 'time'),
    [t.keys.ways]: () => run(table, 'ways'),
    [t.keys.hint]: () => run(table, 'hint'),
    [t.keys.flip]: () => run(table, 'flip'),
    '?': () => run(table, 'help'),
    ',': () => table.step(-1),
    '.': () => table.step(1),
    '/': focusMoveBox,
  };
  keys[key]?.();
  return key in keys;
}

/** Runs a command, or else plays the text as a move. Resolves to false if the move was refused. */
export async function runTyped(table: Table, text: string): Promise<boolean> {
  const [word, argument] = plain(text).trim().split(/\s+/);
  const command = (Object.keys(t.commands) as Command[]).find((name) => plain(t.commands[name]) === word);
  if (!command && word !== '?') {
    table.step(Number.POSITIVE_INFINITY);
    return table.play(text, { language });
  }
  run(table, command ?? 'help', argument);
  return true;
}
