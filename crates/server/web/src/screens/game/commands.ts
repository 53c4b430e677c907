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
import { plyLine } from '../../play/words';
import { announce } from '../../ui/announce';
import { type GameController, WAYS } from './controller';
import { timeLine } from './words';

type Command = keyof typeof t.commands;

export function showWaysOut(controller: GameController): void {
  const ways = controller.game.value.standing.ways_out;
  if (!ways) {
    controller.tell(t.waysOut.notInCheck);
    return;
  }
  controller.step(Number.POSITIVE_INFINITY);
  controller.showsWaysOut.value = true;
  announce(WAYS.map((kind) => t.waysOut.summary(t.waysOut.kinds[kind], ways[kind].map(t.move))).join(' '));
}

function readClocks(controller: GameController): void {
  const game = controller.game.value;
  const times = (['white', 'black'] as const).map((color) => timeLine(game, color, controller.connection.clockTime()));
  const doubt = controller.connection.isInTrouble && t.connection.clocksUnknown;
  controller.tell(game.standing.clock ? joinSentences(...times, doubt) : t.describe.noClock);
}

/** With several offers standing it must be told which, so that nobody accepts one meaning another. */
function answer(controller: GameController, accepts: boolean, which: string): void {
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
  else controller.tell(only ? t.game.whichOffer : t.game.nothingToAnswer);
}

function roleNamed(word: string): Role | undefined {
  return (
    (Object.keys(t.roles) as Role[]).find((role) => word.startsWith(normalizeText(t.roles[role]))) ??
    roleForLetter(word)
  );
}

function run(controller: GameController, command: Command, argument = ''): void {
  const pieces = parsePieces(controller.boardState.value.fen);
  const { standing, plies } = controller.game.value;
  const role = roleNamed(argument);
  const readOrHelp = (text: string | false | undefined) => (text ? controller.tell(text) : controller.open('help'));
  // Where a dialog makes no sense, the server's refusal says why.
  const mayAct = standing.status === 'ongoing' && controller.seats.length > 0;
  const mayClaim = controller.mover.value && standing.claims.length + standing.claiming_moves.length > 0;
  const commands: Record<Command, () => unknown> = {
    rank: () => readOrHelp(RANKS.includes(argument) && describeRank(pieces, argument)),
    file: () => readOrHelp(FILES.includes(argument) && describeFile(pieces, argument)),
    position: () => controller.tell(describePosition(pieces)),
    find: () => readOrHelp(role && describeRole(pieces, role)),
    last: () => controller.tell(plyLine(plies[controller.shownPlies.value - 1])),
    time: () => readClocks(controller),
    ways: () => showWaysOut(controller),
    draw: () =>
      mayAct ? controller.toggleDrawOffer() : controller.act(controller.actor.value, { type: 'accept_draw' }),
    claim: () => (mayClaim ? controller.open('claim') : controller.act(controller.actor.value, { type: 'claim_draw' })),
    takeback: () => controller.requestTakeback(),
    resign: () => (mayAct ? controller.open('resign') : controller.act(controller.actor.value, { type: 'resign' })),
    pause: () => controller.askAll('pause'),
    resume: () => controller.askAll('resume'),
    accept: () => answer(controller, true, argument),
    decline: () => answer(controller, false, argument),
    hint: () => controller.helper.hint(),
    flip: () => controller.flip(),
    board: focusBoard,
    help: () => controller.open('help'),
  };
  commands[command]();
}

/** Returns whether the key meant something. */
export function runKey(controller: GameController, key: string): boolean {
  const keys: Record<string, () => void> = {
    [t.keys.last]: () => run(controller, 'last'),
    [t.keys.time]: () => run(controller, 'time'),
    [t.keys.ways]: () => run(controller, 'ways'),
    [t.keys.hint]: () => run(controller, 'hint'),
    [t.keys.flip]: () => run(controller, 'flip'),
    '?': () => run(controller, 'help'),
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
  run(controller, command ?? 'help', argument);
  return true;
}
