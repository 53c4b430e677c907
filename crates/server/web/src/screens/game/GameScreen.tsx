import './talk.css';
import { useSignalEffect } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { isEnding, otherSeat, seatOf } from '../../api/game';
import { RETRY_MS } from '../../api/retry';
import { focusBoard } from '../../board/KeyboardGrid';
import { t } from '../../i18n';
import { sentences } from '../../i18n/sentences';
import { MoveBox } from '../../play/MoveBox';
import { MoveList } from '../../play/MoveList';
import { announce } from '../../ui/announce';
import { Header } from '../../ui/Header';
import { STEP_KEYS, useFreeKeys } from '../../ui/keys';
import { usesKeyboard } from '../../ui/modality';
import { useTitle } from '../../ui/page';
import { runTyped } from './commands';
import type { Table } from './controller';
import { Dialogs } from './Dialogs';
import { Message } from './Message';
import { Offers } from './Offers';
import { PlayerBar } from './PlayerBar';
import { Result } from './Result';
import { Stage } from './Stage';
import { Toolbar } from './Toolbar';
import { Warning } from './Warning';
import { WaysOut } from './WaysOut';
import { headline, reason, turnLine } from './words';

/** When a keyboard user's control is gone, such as an answered offer, the board takes it. */
function useFocusRescue() {
  const screen = useRef<HTMLElement>(null);
  useEffect(() => {
    const rescue = () => usesKeyboard() && document.activeElement === document.body && focusBoard();
    const observer = new MutationObserver((changes) => {
      if (changes.some((change) => [...change.removedNodes].some((node) => node instanceof HTMLElement))) rescue();
    });
    if (screen.current) observer.observe(screen.current, { childList: true, subtree: true });
    const frame = requestAnimationFrame(rescue);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
  return screen;
}

function useAnnouncements(table: Table): void {
  const isLost = table.connection.isLost.value;
  useEffect(() => {
    if (!isLost) return;
    announce(t.connection.lost);
    return () => announce(t.connection.back);
  }, [isLost]);
  useEffect(() => {
    const { details, standing } = table.game.value;
    const [seat, otherSeatToo] = table.seats;
    const color = seat && !otherSeatToo && details.players[seat].color;
    if (isEnding(standing.status))
      announce(sentences(headline(details, standing, table.seats), reason(details, standing)));
    if (standing.status !== 'ongoing') return;
    const round = details.round > 1 && t.game.newRound(details.round);
    announce(sentences(round, color && t.hands.youAre(color), turnLine(details, standing, table.seats)));
  }, [table]);
  const isStalled = table.connection.isStalled.value;
  useEffect(() => announce(isStalled ? t.connection.stalled : ''), [isStalled]);
  const areStopped = table.connection.areClocksStopped.value;
  useEffect(() => announce(areStopped ? t.connection.clocksStopped : ''), [areStopped]);
}

/** Help that the player relies on never stops without a word, and comes back by itself. */
function useHelp(table: Table): void {
  useSignalEffect(() => void table.helper.fetch());
  const whyOff = table.helper.whyOff.value;
  useEffect(() => {
    if (!whyOff) return;
    if (!table.connection.isLost.value) table.tell(whyOff);
    const timer = setInterval(() => table.helper.fetch(), RETRY_MS);
    return () => {
      clearInterval(timer);
      if (table.notice.value?.text === whyOff) table.notice.value = undefined;
    };
  }, [table, whyOff]);
}

export function GameScreen({ table }: { table: Table }) {
  const { details, standing } = table.game.value;
  const isOver = isEnding(standing.status);
  const near = seatOf(details, table.facing.value) ?? table.seats[0] ?? 'host';
  const screen = useFocusRescue();
  useTitle(t.pageTitle((isOver ? headline : turnLine)(details, standing, table.seats)));
  useFreeKeys((key) => {
    const step = STEP_KEYS[key];
    if (step) table.step(step);
    return step !== undefined;
  });
  useAnnouncements(table);
  useHelp(table);
  const { isInTrouble } = table.connection;
  useEffect(() => {
    // On a phone the list would cover the notice.
    if (isInTrouble) table.showsWaysOut.value = false;
  }, [table, isInTrouble]);
  const risk = table.helper.warning.value;

  return (
    <div class="game-page">
      <Header />
      <main ref={screen} class="game">
        <h1 class="unseen">{t.game.title}</h1>
        <PlayerBar table={table} seat={otherSeat(near)} place="far" />
        <Stage table={table} />
        <PlayerBar table={table} seat={near} place="near" />
        <div class="panel">
          <MoveBox onTyped={(text) => runTyped(table, text)} />
          <div class="talk">
            {isOver ? (
              <Result table={table} />
            ) : (
              <>
                <Message table={table} />
                <Offers table={table} />
              </>
            )}
          </div>
          {table.showsWaysOut.value && <WaysOut table={table} />}
          <Toolbar table={table} />
          <MoveList
            plies={table.game.value.plies}
            shown={table.shownPlies.value}
            empty={details.round > 1 ? t.game.newRound(details.round) : undefined}
            onView={(count) => table.view(count)}
          />
        </div>
        <Dialogs table={table} />
        {risk && <Warning table={table} risk={risk} />}
      </main>
    </div>
  );
}
