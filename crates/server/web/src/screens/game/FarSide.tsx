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
import { DuringPlay, HintButton } from './Toolbar';

function Status({ controller, seat }: { controller: GameController; seat: Seat }) {
  const { details, standing } = controller.state.game.value;
  if (isEnding(standing.status)) {
    return <MessageLine line={{ text: resultHeadline(details, standing, controller.state.seats), tone: 'turn' }} />;
  }
  // There is room for one row only.
  if (awaitsAnswer(controller, seat) && !urgentLine(controller)) return <Offers controller={controller} side={seat} />;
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
    </section>
  );
}
