// The game's keyboard shortcuts, and the commands that can be typed in the move box.

import { COLORS, type Game, mayClaimDraw, otherColor } from '../../api/game';
import type { Action, Color, Role, Seat } from '../../api/protocol';
import { describeFile, describePosition, describeRank, describeRole, roleForLetter } from '../../board/describe';
import { focusBoard } from '../../board/KeyboardGrid';
import { FILES, parsePieces, RANKS } from '../../board/squares';
import { language, t } from '../../i18n';
import { normalizeText } from '../../i18n/notation';
import { joinSentences } from '../../i18n/sentences';
import { focusMoveBox } from '../../play/MoveBox';
import { describePly } from '../../play/move-text';
import type { GameController } from './controller';
import { describeTimeLeft } from './text';

type Command = keyof typeof t.commands;

/** The actions that need no argument. */
type PlainAction = Exclude<Action['type'], 'move' | 'pick_hand' | 'say'>;

function showClockTimes(controller: GameController): void {
  const game = controller.state.game.value;
  const times = COLORS.map((color) => describeTimeLeft(game, color, controller.connection.clockTime()));
  const caveat = controller.connection.isDisrupted && t.connection.clocksUnknown;
  controller.notices.notify(game.standing.clock ? joinSentences(...times, caveat) : t.describe.noClock);
}

interface Offer {
  /** The word that picks this offer out of several. */
  name: string;
  /** The colour that made the offer, or null if there is no such offer. */
  by: Color | null;
  accept: PlainAction;
  decline: PlainAction;
}

function listOffers({ details, standing }: Game): Offer[] {
  const colorOf = (seat: Seat | null) => seat && details.players[seat].color;
  return [
    { name: t.commands.draw, by: standing.draw_offer, accept: 'accept_draw', decline: 'decline_draw' },
    {
      name: t.commands.takeback,
      by: standing.takeback_request,
      accept: 'accept_takeback',
      decline: 'decline_takeback',
    },
    {
      name: t.commands.pause,
      by: standing.pause_request,
      accept: standing.paused ? 'resume' : 'pause',
      decline: 'decline_pause',
    },
    { name: t.commands.hint, by: colorOf(standing.help_request), accept: 'allow_help', decline: 'refuse_help' },
    { name: t.result.rematch, by: colorOf(standing.rematch), accept: 'rematch', decline: 'decline_rematch' },
  ];
}

/** If several offers are open, the user must name one, so that nobody accepts one while meaning another. */
function answerOffer(controller: GameController, answer: 'accept' | 'decline', typedName: string): void {
  const [match, secondMatch] = listOffers(controller.state.game.value).flatMap((offer) => {
    const seat = offer.by && controller.state.mySeat(otherColor(offer.by));
    return seat && (!typedName || typedName === normalizeText(offer.name)) ? { seat, type: offer[answer] } : [];
  });
  if (match && !secondMatch) void controller.act(match.seat, { type: match.type });
  else controller.notices.notify(match ? t.game.whichOffer : t.game.nothingToAnswer);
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
    text ? controller.notices.notify(text) : controller.openDialog('keyHelp');
  // A command that is not possible now is sent all the same, so that the server's refusal says why.
  const sendAnyway = (type: PlainAction) => controller.act(controller.state.actingSeat.value, { type });
  const mayAct = standing.status === 'ongoing' && controller.state.seats.length > 0;
  const mayClaim = controller.state.movingSeat.value && mayClaimDraw(standing);
  const commands: Record<Command, () => unknown> = {
    rank: () => notifyOrShowHelp(RANKS.includes(argument) && describeRank(pieces, argument)),
    file: () => notifyOrShowHelp(FILES.includes(argument) && describeFile(pieces, argument)),
    position: () => controller.notices.notify(describePosition(pieces)),
    find: () => notifyOrShowHelp(role && describeRole(pieces, role)),
    last: () => controller.notices.notify(describePly(plies[controller.view.shownPlies.value - 1])),
    time: () => showClockTimes(controller),
    ways: () => controller.showWaysOut(),
    draw: () => (mayAct ? controller.toggleDrawOffer() : sendAnyway('accept_draw')),
    claim: () => (mayClaim ? controller.openDialog('claimDraw') : sendAnyway('claim_draw')),
    takeback: () => controller.requestTakeback(),
    resign: () => (mayAct ? controller.openDialog('resign') : sendAnyway('resign')),
    pause: () => controller.actForAllSeats('pause'),
    resume: () => controller.actForAllSeats('resume'),
    accept: () => answerOffer(controller, 'accept', argument),
    decline: () => answerOffer(controller, 'decline', argument),
    hint: () => controller.showHint(),
    say: () => controller.choosePhrase(),
    terms: () => controller.openDialog('terms'),
    flip: () => controller.view.flip(),
    board: focusBoard,
    help: () => controller.openDialog('keyHelp'),
  };
  commands[command]();
}

/** Returns whether the key was handled. */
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
