// For two who sit face to face: the far player's own status line and buttons, turned towards them.

import { isEnding } from '../../api/game';
import type { Seat } from '../../api/protocol';
import { t } from '../../i18n';
import frame from '../../play/frame.module.css';
import { resultHeadline, seatLabel } from '../../play/status-text';
import type { GameController } from './controller';
import styles from './FarSide.module.css';
import { Message, MessageLine, urgentLine } from './Message';
import { awaitsAnswer, Offers } from './Offers';
import { DuringPlay, HintButton, mayRematch, RematchButton } from './Toolbar';
import { describeEnding } from './text';

function Status({ controller, seat }: { controller: GameController; seat: Seat }) {
  const { details, standing } = controller.state.game.value;
  if (isEnding(standing.status)) {
    const headline = resultHeadline(details, standing, [seat]);
    const text = describeEnding(details, standing, [seat]);
    return <MessageLine line={urgentLine(controller, seat) ?? { headline, text, tone: 'ended' }} />;
  }
  // There is room for one row only.
  if (awaitsAnswer(controller, seat) && !urgentLine(controller, seat))
    return <Offers controller={controller} side={seat} />;
  return <Message controller={controller} side={seat} />;
}

export function FarSide({ controller, seat }: { controller: GameController; seat: Seat }) {
  const { details, standing } = controller.state.game.value;
  return (
    <section class={styles.farSide} aria-label={t.menu.sideOf(seatLabel(details, controller.state.seats, seat))}>
      <Status controller={controller} seat={seat} />
      {standing.status === 'ongoing' && (
        <div class={frame.toolbar}>
          <DuringPlay controller={controller} side={seat} />
          {controller.help.isOn('hints', seat) && <HintButton controller={controller} side={seat} />}
        </div>
      )}
      {mayRematch(controller) && (
        <div class={frame.toolbar}>
          <RematchButton controller={controller} />
        </div>
      )}
    </section>
  );
}
