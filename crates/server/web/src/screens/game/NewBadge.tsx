// Awards the badge for a first win against a level, and celebrates it on the board.

import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n';
import { Badge } from '../../play/Badge';
import { Confetti } from '../../play/Confetti';
import { awardBadge, badgeGame } from '../../storage/badges';
import { isPlayful } from '../../storage/settings';
import { announce } from '../../ui/announce';
import { useHeldFor } from '../../ui/timers';
import { beatenLevel } from './badge';
import type { GameController } from './controller';
import styles from './NewBadge.module.css';

/** The mate is shown first. */
const PARTY_DELAY_MS = 2200;

/** The level whose badge this game has earned, if the page is playful. */
export function newBadge({ state }: GameController): number | undefined {
  const level = beatenLevel(state.game.value, state.seats);
  return isPlayful.value && level !== undefined && badgeGame(level) === state.game.value.details.id ? level : undefined;
}

export function BadgeParty({ controller }: { controller: GameController }) {
  const game = controller.state.game.value;
  const beaten = beatenLevel(game, controller.state.seats);
  const wasWonBefore = useRef(beaten !== undefined).current;
  useEffect(() => {
    if (beaten !== undefined) awardBadge(beaten, game.details.id);
  }, [beaten]);
  const level = newBadge(controller);
  const isOn = useHeldFor(level !== undefined && !wasWonBefore, PARTY_DELAY_MS);
  useEffect(() => announce(isOn ? t.computer.newBadge : ''), [isOn]);
  if (!isOn || level === undefined) return null;
  return (
    <>
      <Confetti />
      <span class={styles.party}>
        <Badge level={level} size={140} />
      </span>
    </>
  );
}
