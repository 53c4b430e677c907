// The one line under the board: whatever matters most just now.

import { CircleAlert, Eye, History, Info, type LucideIcon, WifiOff } from 'lucide-preact';
import { otherColor, seatOf } from '../api/game';
import { t } from '../i18n';
import { showWaysOut } from './commands';
import type { Table } from './table';
import { isYou, turnLine, who } from './words';

interface Line {
  text: string;
  tone?: 'alert' | 'turn';
  icon?: LucideIcon;
  button?: { label: string; onClick(): void };
}

/** What overrides the state of the game, also once it is over. */
export function urgentLine(table: Table): Line | undefined {
  const notice = table.notice.value;
  if (table.connection.isLost.value) {
    return {
      text: table.isSendingMove.value ? t.connection.lostWithMove : t.connection.lost,
      tone: 'alert',
      icon: WifiOff,
    };
  }
  return notice && { text: notice.text, tone: notice.refusal && 'alert', icon: notice.refusal ? CircleAlert : Info };
}

function stateLine(table: Table): Line {
  const game = table.game.value;
  const { details, standing } = game;
  const { turn } = standing;
  if (table.viewing.value !== undefined) {
    return {
      text: t.game.lookingBack,
      icon: History,
      button: { label: t.game.backToGame, onClick: () => table.step(Infinity) },
    };
  }
  if (standing.ways_out) {
    const text = isYou(table.seats, seatOf(details, turn)) ? t.game.youAreInCheck : t.game.inCheck(who(details, turn));
    return { text, tone: table.mover.value && 'turn' };
  }
  if (standing.takeback_request && table.mySeat(otherColor(standing.takeback_request))) {
    return { text: t.takeback.asks(who(details, standing.takeback_request)), icon: Info };
  }
  if (standing.draw_offer && table.mySeat(otherColor(standing.draw_offer))) {
    return { text: `${t.draw.offers(who(details, standing.draw_offer))} ${t.draw.howToAnswer}`, icon: Info };
  }
  const text = turnLine(details, standing, table.seats);
  return table.seats.length ? { text, tone: table.mover.value && 'turn' } : { text: t.game.watching(text), icon: Eye };
}

export function MessageLine({ line: { text, tone, icon: Icon, button } }: { line: Line }) {
  return (
    <div class={`message ${tone ?? ''}`}>
      {Icon && <Icon />}
      <p>{text}</p>
      {button && (
        <button type="button" class="button small" onClick={button.onClick}>
          {button.label}
        </button>
      )}
    </div>
  );
}

export function Message({ table }: { table: Table }) {
  const line = urgentLine(table) ?? stateLine(table);
  const mayAskWaysOut = table.game.value.standing.ways_out && table.mover.value && !table.connection.isLost.value;
  const waysOut = mayAskWaysOut ? { label: t.waysOut.show, onClick: () => showWaysOut(table) } : undefined;
  const button = line.button ?? waysOut;
  // A sentence and a button leave no room for an icon on a phone.
  return <MessageLine line={{ ...line, button, icon: button ? undefined : line.icon }} />;
}
