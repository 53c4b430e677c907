// The layout of a game's screen, with its keys, focus and announcements of the connection.

import { useEffect, useRef } from 'preact/hooks';
import { isEnding, otherSeat } from '../../api/game';
import type { Seat } from '../../api/protocol';
import { focusBoard } from '../../board/KeyboardGrid';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import frame from '../../play/frame.module.css';
import { MoveBox } from '../../play/MoveBox';
import { MoveList } from '../../play/MoveList';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { STEP_KEYS, useGlobalKeys } from '../../ui/keys';
import { usesKeyboard } from '../../ui/modality';
import { useTitle } from '../../ui/page';
import { BoardArea } from './BoardArea';
import { runTyped } from './commands';
import type { GameController } from './controller';
import { Dialogs } from './Dialogs';
import { FarSide } from './FarSide';
import farSide from './FarSide.module.css';
import { Message } from './Message';
import { Offers } from './Offers';
import { usePartner } from './Partner';
import { PlayerBar } from './PlayerBar';
import { Result } from './Result';
import { SaySheet } from './Say';
import statusStyles from './status.module.css';
import { Toolbar } from './Toolbar';
import { describeNextOdds, describeOdds } from './terms-text';
import { describeEnding, describePairing, describeStatus, endingHeadline } from './text';
import { Warning } from './Warning';
import { WaysOut } from './WaysOut';

/** Moves a keyboard user's focus to the board when the focused control disappears, as an answered offer does. */
function useFocusFallback() {
  const screen = useRef<HTMLElement>(null);
  useEffect(() => {
    const refocus = () => usesKeyboard() && document.activeElement === document.body && focusBoard();
    const observer = new MutationObserver((changes) => {
      if (changes.some((change) => [...change.removedNodes].some((node) => node instanceof HTMLElement))) refocus();
    });
    if (screen.current) observer.observe(screen.current, { childList: true, subtree: true });
    const frame = requestAnimationFrame(refocus);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
  return screen;
}

function useAnnouncements(controller: GameController): void {
  const isLost = controller.connection.isLost.value;
  useEffect(() => {
    if (!isLost) return;
    announce(t.connection.lost);
    return () => announce(t.connection.back);
  }, [isLost]);
  useEffect(() => {
    const { details, standing } = controller.state.game.value;
    const { seats } = controller.state;
    const [seat, secondSeat] = seats;
    const color = seat && !secondSeat && details.players[seat].color;
    if (isEnding(standing.status)) {
      const ending = [endingHeadline, describeEnding, describeNextOdds].map((text) => text(details, standing, seats));
      announce(joinSentences(...ending));
    }
    if (standing.status !== 'ongoing') return;
    announce(
      joinSentences(
        details.round > 1 && t.game.nextGameBegins(details.round),
        details.paired && describePairing(details.paired),
        color && t.hiddenPawns.youAre(color),
        ...describeOdds(details, standing, seats),
        describeStatus(details, standing, seats),
      ),
    );
  }, [controller]);
  const isStalled = controller.connection.isStalled.value;
  useEffect(() => announce(isStalled ? t.connection.stalled : ''), [isStalled]);
  const areStopped = controller.connection.areClocksStopped.value;
  useEffect(() => announce(areStopped ? t.connection.clocksStopped : ''), [areStopped]);
}

export function GameScreen({ controller }: { controller: GameController }) {
  const { details, standing } = controller.state.game.value;
  const isOver = isEnding(standing.status);
  const near = controller.view.nearSeat.value;
  const turned = controller.view.turnedSeat.value;
  const side = turned && near;
  const turnedFor = (seat: Seat | undefined) => (turned && seat === turned ? farSide.turnsDialogs : farSide.upright);
  const moving = controller.state.movingSeat.value;
  const screen = useFocusFallback();
  const { seats } = controller.state;
  useTitle(t.pageTitle(isOver ? endingHeadline(details, standing, seats) : describeStatus(details, standing, seats)));
  useGlobalKeys((key) => {
    const step = STEP_KEYS[key];
    if (step) controller.step(step);
    return step !== undefined;
  });
  useAnnouncements(controller);
  usePartner(controller);
  useEffect(() => controller.help.start(), [controller]);
  const { isDisrupted } = controller.connection;
  useEffect(() => {
    // On a phone, the list of ways out would cover the message about the connection.
    if (isDisrupted) controller.notices.showsWaysOut.value = false;
  }, [controller, isDisrupted]);
  const risk = controller.help.warning.value;

  return (
    <div class={classes(frame.page, turned && frame.faceToFace)}>
      <Header />
      <main ref={screen} class={frame.main}>
        <h1 class="visually-hidden">{t.titles.game}</h1>
        <PlayerBar controller={controller} seat={otherSeat(near)} place="far" />
        <BoardArea controller={controller} />
        <PlayerBar controller={controller} seat={near} place="near" />
        <div class={frame.panel}>
          <MoveBox hidesExample={!!details.targets} onTyped={(text) => runTyped(controller, text)} />
          <div class={classes(statusStyles.status, isOver && statusStyles.over)}>
            {isOver ? (
              <Result controller={controller} side={side} />
            ) : (
              <>
                <Message controller={controller} side={side} />
                <Offers controller={controller} side={side} />
              </>
            )}
          </div>
          <div class={turnedFor(moving)}>
            {controller.notices.showsWaysOut.value && <WaysOut controller={controller} />}
            {risk && <Warning controller={controller} risk={risk} />}
          </div>
          {controller.phrases.isChoosing.value && <SaySheet controller={controller} />}
          <Toolbar controller={controller} side={side} />
          {turned && <FarSide controller={controller} seat={turned} />}
          <MoveList
            plies={controller.state.game.value.plies}
            shown={controller.view.shownPlies.value}
            empty={details.round > 1 ? t.game.nextGameBegins(details.round) : undefined}
            onView={(count) => controller.showPlies(count)}
          />
        </div>
        <div class={turnedFor(controller.dialogSide.value)}>
          <Dialogs controller={controller} />
        </div>
      </main>
    </div>
  );
}
