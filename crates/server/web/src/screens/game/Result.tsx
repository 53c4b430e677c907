// The result of a finished game, which replaces the status line.

import { Ban, Handshake, type LucideIcon, Scale, Trophy } from 'lucide-preact';
import type { GameProgress, Seat } from '../../api/protocol';
import { opponent } from '../../features/setup/opponent';
import { t } from '../../i18n';
import { Badge } from '../../play/Badge';
import { seatLabel } from '../../play/status-text';
import { me } from '../../player/current';
import { routes } from '../../routing/routes';
import type { GameController } from './controller';
import { MessageLine, urgentLine } from './Message';
import { newBadge } from './NewBadge';
import { NewRating } from './NewRating';
import styles from './status.module.css';
import { describeNextOdds } from './terms-text';
import { describeEnding, describePairing, describeSuggestedLevel, endingHeadline } from './text';

/** A longer title is set in smaller type. */
const MAX_SHORT_TITLE_CHARS = 17;

function resultIcon({ status, winner }: GameProgress): LucideIcon {
  if (winner) return Trophy;
  if (status === 'agreement') return Handshake;
  return status === 'aborted' ? Ban : Scale;
}

/** For two who sit face to face, `side` is the seat that reads it. */
export function Result({ controller, side }: { controller: GameController; side?: Seat }) {
  const { details, standing } = controller.state.game.value;
  const { rematch } = standing;
  const title = endingHeadline(details, standing, side ? [side] : controller.state.seats);
  const urgent = urgentLine(controller, side);
  const outlook = controller.state.isOpponentDeleted.value
    ? t.result.opponentDeleted
    : describeNextOdds(details, standing, controller.state.seats);
  const isRatingShown =
    details.rated && standing.status !== 'aborted' && controller.state.seats.length > 0 && me.value?.shows_ratings;
  const Icon = resultIcon(standing);
  const wantsRematch =
    rematch && !controller.state.isOpponentDeleted.value && !controller.state.seats.includes(rematch);
  const suggested = controller.state.seats.length > 0 ? details.bot?.suggested_level : null;
  const badge = newBadge(controller);
  return (
    <section class={styles.result}>
      {badge === undefined ? (
        <span class={styles.icon}>
          <Icon />
        </span>
      ) : (
        <Badge level={badge} size={42} />
      )}
      <div>
        <h2 class={title.length > MAX_SHORT_TITLE_CHARS ? styles.long : undefined}>{title}</h2>
        {urgent ? (
          <MessageLine line={{ ...urgent, icon: undefined }} />
        ) : (
          <p>{describeEnding(details, standing, controller.state.seats)}</p>
        )}
        {badge !== undefined && <p class={styles.nextOdds}>{t.computer.newBadge}</p>}
        {details.paired && <p class={styles.pairing}>{describePairing(details.paired)}</p>}
        {outlook && !details.paired && <p class={styles.nextOdds}>{outlook}</p>}
        {isRatingShown && <NewRating game={details.id} />}
        {wantsRematch && (
          <p class={styles.rematchRequest}>
            {t.result.wantsRematch(seatLabel(details, controller.state.seats, rematch))}
          </p>
        )}
        {standing.slim_win && (
          <button type="button" class={styles.link} onClick={() => controller.openDialog('possibleMate')}>
            {t.possibleMate.ask}
          </button>
        )}
        {typeof suggested === 'number' && (
          <p class={styles.rematchRequest}>
            {describeSuggestedLevel(details)}{' '}
            <a
              href={routes.computer.link()}
              onClick={() => {
                opponent.value = suggested;
              }}
            >
              {t.computer.tryLevel(suggested)}
            </a>
          </p>
        )}
      </div>
    </section>
  );
}
