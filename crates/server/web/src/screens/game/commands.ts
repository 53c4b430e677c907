// What can be asked of the game by a key on the board, or by a word in the box for typed moves.

import { otherColor } from '../../api/game';
import type { Action, Color, Role, Seat } from '../../api/protocol';
import { describeFile, describePosition, describeRank, describeRole, roleForLetter } from '../../board/describe';
import { focusBoard } from '../../board/KeyboardGrid';
import { FILES, parsePieces, RANKS } from '../../board/squares';
import { language, t } from '../../i18n';
import { normalizeText } from '../../i18n/notation';
import { joinSentences } from '../../i18n/sentences';
import { focusMoveBox } from '../../play/MoveBox';
import { describePly } from '../../play/words';
import { announce } from '../../ui/announce';
import { type GameController, WAYS_OUT } from './controller';
import { describeTimeLeft } from './text';

type Command = keyof typeof t.commands;

export function showWaysOut(controller: GameController): void {
  const ways = controller.game.value.standing.ways_out;
  if (!ways) {
    controller.notify(t.waysOut.notInCheck);
    return;
  }
  controller.step(Number.POSITIVE_INFINITY);
  controller.showsWaysOut.value = true;
  announce(WAYS_OUT.map((kind) => t.waysOut.summary(t.waysOut.kinds[kind], ways[kind].map(t.move))).join(' '));
}

function showClockTimes(controller: GameController): void {
  const game = controller.game.value;
  const times = (['white', 'black'] as const).map((color) =>
    describeTimeLeft(game, color, controller.connection.clockTime()),
  );
  const caveat = controller.connection.isDisrupted && t.connection.clocksUnknown;
  controller.notify(game.standing.clock ? joinSentences(...times, caveat) : t.describe.noClock);
}

/** With several offers standing it must be told which, so that nobody accepts one meaning another. */
function answerOffer(controller: GameController, accepts: boolean, which: string): void {
  const { details, standing } = controller.game.value;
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
    const seat = by && controller.mySeat(otherColor(by));
    return seat && (!which || which === normalizeText(name)) ? { seat, action } : [];
  });
  if (only && !another) void controller.act(only.seat, only.action);
  else controller.notify(only ? t.game.whichOffer : t.game.nothingToAnswer);
}

function parseRole(word: string): Role | undefined {
  return (
    (Object.keys(t.roles) as Role[]).find((role) => word.startsWith(normalizeText(t.roles[role]))) ??
    roleForLetter(word)
  );
}

function runCommand(controller: GameController, command: Command, argument = ''): void {
  const pieces = parsePieces(controller.boardState.value.fen);
  const { standing, plies } = controller.game.value;
  const role = parseRole(argument);
  const notifyOrShowHelp = (text: string | false | undefined) =>
    text ? controller.notify(text) : controller.open('help');
  // Where a dialog makes no sense, the server's refusal says why.
  const mayAct = standing.status === 'ongoing' && controller.seats.length > 0;
  const mayClaim = controller.movingSeat.value && standing.claims.length + standing.claiming_moves.length > 0;
  const commands: Record<Command, () => unknown> = {
    rank: () => notifyOrShowHelp(RANKS.includes(argument) && describeRank(pieces, argument)),
    file: () => notifyOrShowHelp(FILES.includes(argument) && describeFile(pieces, argument)),
    position: () => controller.notify(describePosition(pieces)),
    find: () => notifyOrShowHelp(role && describeRole(pieces, role)),
    last: () => controller.notify(describePly(plies[controller.shownPlies.value - 1])),
    time: () => showClockTimes(controller),
    ways: () => showWaysOut(controller),
    draw: () =>
      mayAct ? controller.toggleDrawOffer() : controller.act(controller.actingSeat.value, { type: 'accept_draw' }),
    claim: () =>
      mayClaim ? controller.open('claim') : controller.act(controller.actingSeat.value, { type: 'claim_draw' }),
    takeback: () => controller.requestTakeback(),
    resign: () =>
      mayAct ? controller.open('resign') : controller.act(controller.actingSeat.value, { type: 'resign' }),
    pause: () => controller.actForAllSeats('pause'),
    resume: () => controller.actForAllSeats('resume'),
    accept: () => answerOffer(controller, true, argument),
    decline: () => answerOffer(controller, false, argument),
    hint: () => controller.assistance.hint(),
    flip: () => controller.flip(),
    board: focusBoard,
    help: () => controller.open('help'),
  };
  commands[command]();
}

/** Returns whether the key meant something. */
export function runKey(controller: GameController, key: string): boolean {
  const keys: Record<string, () => void> = {
    [t.keys.last]: () => runCommand(controller, 'last'),
    [t.keys.time]: () => runCommand(controller, 'time'),
    [t.keys.ways]: () => runCommand(controller, 'ways'),
    [t.keys.hint]: () => runCommand(controller, 'hint'),
    [t.keys.flip]: () => runCommand(controller, 'flip'),
    '?': () => runCommand(controller, 'help'),
    ',': () => controller.step(-1),
    '.': () => controller.step(1),
    '/': focusMoveBox,
  };
  keys[key]?.();
  return key in keys;
}

/** Runs a command, or else plays the text as a move. Resolves to false if the move was refused. */
export async function runTyped(controller: GameController, text: string): Promise<boolean> {
  const [word, argument] = normalizeText(text).trim().split(/\s+/);
  const command = (Object.keys(t.commands) as Command[]).find((name) => normalizeText(t.commands[name]) === word);
  if (!command && word !== '?') {
    controller.step(Number.POSITIVE_INFINITY);
    return controller.play(text, { language });
  }
  runCommand(controller, command ?? 'help', argument);
  return true;
}
