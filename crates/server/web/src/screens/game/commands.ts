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
import type { GameController } from './controller';
import { describeTimeLeft } from './text';

type Command = keyof typeof t.commands;

function showClockTimes(controller: GameController): void {
  const game = controller.state.game.value;
  const times = (['white', 'black'] as const).map((color) =>
    describeTimeLeft(game, color, controller.connection.clockTime()),
  );
  const caveat = controller.connection.isDisrupted && t.connection.clocksUnknown;
  controller.notices.notify(game.standing.clock ? joinSentences(...times, caveat) : t.describe.noClock);
}

/** With several offers standing it must be told which, so that nobody accepts one meaning another. */
function answerOffer(controller: GameController, accepts: boolean, which: string): void {
  const { details, standing } = controller.state.game.value;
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
    const seat = by && controller.state.mySeat(otherColor(by));
    return seat && (!which || which === normalizeText(name)) ? { seat, action } : [];
  });
  if (only && !another) void controller.act(only.seat, only.action);
  else controller.notices.notify(only ? t.game.whichOffer : t.game.nothingToAnswer);
}

function parseRole(word: string): Role | undefined {
  return (
    (Object.keys(t.roles) as Role[]).find((role) => word.startsWith(normalizeText(t.roles[role]))) ??
    roleForLetter(word)
  );
}

function runCommand(controller: GameController, command: Command, argument = ''): void {
  const pieces = parsePieces(controller.boardState.value.fen);
  const { standing, plies } = controller.state.game.value;
  const role = parseRole(argument);
  const notifyOrShowHelp = (text: string | false | undefined) =>
    text ? controller.notices.notify(text) : controller.openDialog('help');
  // Where a dialog makes no sense, the server's refusal says why.
  const mayAct = standing.status === 'ongoing' && controller.state.seats.length > 0;
  const mayClaim = controller.state.movingSeat.value && standing.claims.length + standing.claiming_moves.length > 0;
  const commands: Record<Command, () => unknown> = {
    rank: () => notifyOrShowHelp(RANKS.includes(argument) && describeRank(pieces, argument)),
    file: () => notifyOrShowHelp(FILES.includes(argument) && describeFile(pieces, argument)),
    position: () => controller.notices.notify(describePosition(pieces)),
    find: () => notifyOrShowHelp(role && describeRole(pieces, role)),
    last: () => controller.notices.notify(describePly(plies[controller.view.shownPlies.value - 1])),
    time: () => showClockTimes(controller),
    ways: () => controller.showWaysOut(),
    draw: () =>
      mayAct
        ? controller.toggleDrawOffer()
        : controller.act(controller.state.actingSeat.value, { type: 'accept_draw' }),
    claim: () =>
      mayClaim
        ? controller.openDialog('claim')
        : controller.act(controller.state.actingSeat.value, { type: 'claim_draw' }),
    takeback: () => controller.requestTakeback(),
    resign: () =>
      mayAct ? controller.openDialog('resign') : controller.act(controller.state.actingSeat.value, { type: 'resign' }),
    pause: () => controller.actForAllSeats('pause'),
    resume: () => controller.actForAllSeats('resume'),
    accept: () => answerOffer(controller, true, argument),
    decline: () => answerOffer(controller, false, argument),
    hint: () => controller.showHint(),
    flip: () => controller.view.flip(),
    board: focusBoard,
    help: () => controller.openDialog('help'),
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
    controller.showLatest();
    return controller.moves.play(text, language);
  }
  runCommand(controller, command ?? 'help', argument);
  return true;
}
