// The one line under the board: whatever matters most just now.

import { CircleAlert, Eye, Info, LightbulbOff, type LucideIcon, UserX, WifiOff } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { otherColor, otherSeat, seatOf } from '../../api/game';
import { t } from '../../i18n';
import { notation } from '../../i18n/notation';
import { clockText } from '../../play/words';
import { announce } from '../../ui/announce';
import { useTicking } from '../../ui/timers';
import { useIsAway } from './absence';
import { showWaysOut } from './commands';
import type { Table } from './controller';
import { isYou, seatLabel, takebackLine, turnLine, who } from './words';

interface Line {
  text: string;
  tone?: 'alert' | 'turn';
  icon?: LucideIcon;
  buttons?: { label: string; onClick(): void }[];
}

/** What overrides the state of the game, also once it is over. */
export function urgentLine(table: Table): Line | undefined {
  const { isLost, isStalled, areClocksStopped } = table.connection;
  const notice = table.notice.value;
  if (isLost.value) {
    return {
      text: table.isMoveStored.value ? t.connection.lostWithMove : t.connection.lost,
      tone: 'alert',
      icon: WifiOff,
    };
  }
  if (isStalled.value) return { text: t.connection.stalled, tone: 'alert', icon: CircleAlert };
  if (notice) return { text: notice.text, tone: notice.refusal && 'alert', icon: notice.refusal ? CircleAlert : Info };
  return areClocksStopped.value ? { text: t.connection.clocksStopped, tone: 'alert', icon: CircleAlert } : undefined;
}

function lookingBackLine(table: Table): Line | undefined {
  if (table.viewing.value === undefined) return undefined;
  return { text: t.game.lookingBack, buttons: [{ label: t.game.backToGame, onClick: () => table.step(Infinity) }] };
}

function pauseLine(table: Table): Line | undefined {
  const { details, standing } = table.game.value;
  const asker = standing.pause_request;
  if (!asker || standing.paused || table.seats.length !== 1) return undefined;
  const decline = () => table.act(table.seats[0], { type: 'decline_pause' });
  if (table.mySeat(asker)) return { text: t.pause.asked, buttons: [{ label: t.cancel, onClick: decline }] };
  const buttons = [
    { label: t.pause.agree, onClick: () => table.askAll('pause') },
    { label: t.pause.refuse, onClick: decline },
  ];
  return { text: t.pause.asks(who(details, asker)), buttons };
}

function helpLine(table: Table): Line | undefined {
  const { details, standing } = table.game.value;
  const [asker, seat] = [standing.help_request, table.seats[0]];
  if (!asker || table.seats.length !== 1) return undefined;
  const refuse = () => table.act(seat, { type: 'refuse_help' });
  if (asker === seat) return { text: t.helper.asked, buttons: [{ label: t.cancel, onClick: refuse }] };
  const buttons = [
    { label: t.helper.agree, onClick: () => table.askAll('allow_help') },
    { label: t.helper.refuse, onClick: refuse },
  ];
  return { text: t.helper.asks(seatLabel(details, table.seats, asker)), buttons };
}

/** Counts down to when the game can be claimed from an opponent who has left. */
function useAbsenceLine(table: Table): Line | undefined {
  const { details, standing } = table.game.value;
  const opponent = otherSeat(table.seats[0] ?? 'host');
  const isAway = useIsAway(table, opponent) && table.seats.length === 1 && standing.status === 'ongoing';
  const claimAt = isAway ? table.connection.presence.value?.claimAt : undefined;
  const wait = claimAt === undefined ? undefined : claimAt - performance.now();
  const mayClaim = wait !== undefined && wait <= 0;
  useTicking(wait !== undefined && !mayClaim ? 500 : undefined);
  const name = who(details, standing.turn);
  useEffect(() => announce(mayClaim ? t.absence.mayClaim(name) : ''), [mayClaim, name]);

  if (!isAway || table.mover.value) return undefined;
  if (mayClaim)
    return {
      text: t.absence.mayClaim(name),
      buttons: [{ label: t.absence.claim, onClick: () => table.open('abandoned') }],
    };
  const text = wait === undefined ? t.absence.waits(name) : t.absence.claimIn(name, clockText(wait + 999, false));
  return { text, icon: UserX };
}

function stateLine(table: Table): Line {
  const game = table.game.value;
  const { details, standing } = game;
  const { turn, takeback_request, draw_offer } = standing;
  const tone = table.mover.value && 'turn';
  if (takeback_request && table.mySeat(otherColor(takeback_request))) {
    return { text: takebackLine(game, takeback_request, notation), icon: Info };
  }
  if (standing.ways_out && !standing.paused) {
    return {
      text: isYou(table.seats, seatOf(details, turn)) ? t.game.youAreInCheck : t.game.inCheck(who(details, turn)),
      tone,
    };
  }
  if (draw_offer && table.mySeat(otherColor(draw_offer))) {
    return { text: `${t.draw.offers(who(details, draw_offer))} ${t.draw.howToAnswer}`, icon: Info };
  }
  const withoutHelp = table.helper.whyOff.value;
  if (withoutHelp) return { text: withoutHelp, tone, icon: LightbulbOff };
  const text = turnLine(details, standing, table.seats);
  return table.seats.length ? { text, tone } : { text: t.game.watching(text), icon: Eye };
}

export function MessageLine({ line: { text, tone, icon: Icon, buttons } }: { line: Line }) {
  return (
    <div class={`message ${tone ?? ''}`}>
      {/* A sentence and a button leave no room for an icon on a phone. */}
      {Icon && !buttons && <Icon />}
      <p>{text}</p>
      {buttons?.map(({ label, onClick }) => (
        <button key={label} type="button" class="button small" onClick={onClick}>
          {label}
        </button>
      ))}
    </div>
  );
}

export function Message({ table }: { table: Table }) {
  const absence = useAbsenceLine(table);
  const lookingBack = lookingBackLine(table);
  const line = urgentLine(table) ?? lookingBack ?? pauseLine(table) ?? helpLine(table) ?? absence ?? stateLine(table);
  const mayAskWaysOut = table.game.value.standing.ways_out && table.mover.value && !table.connection.isLost.value;
  const waysOut = mayAskWaysOut ? [{ label: t.waysOut.show, onClick: () => showWaysOut(table) }] : undefined;
  return <MessageLine line={{ ...line, buttons: line.buttons ?? lookingBack?.buttons ?? waysOut }} />;
}
