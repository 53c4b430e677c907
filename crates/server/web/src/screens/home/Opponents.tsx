// The players whom this one has played lately, each with a button that challenges them.

import { useSignal } from '@preact/signals';
import type { Opponent } from '../../api/protocol';
import { ChallengeDialog } from '../../features/setup/ChallengeDialog';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { displayName } from '../../player/name';
import { classes } from '../../ui/classes';
import styles from './MyGames.module.css';
import { Section, useFirstRows } from './Section';

const FIRST_ROWS = 4;

export function Opponents({ opponents }: { opponents: Opponent[] }) {
  const { rows, more } = useFirstRows(opponents, FIRST_ROWS);
  const chosen = useSignal<Opponent | undefined>(undefined);
  const choose = (opponent?: Opponent) => () => {
    chosen.value = opponent;
  };
  return (
    <>
      <Section title={t.myGames.opponents} more={more}>
        {rows.map((opponent) => (
          <li key={opponent.id} class={classes('card', styles.opponent)}>
            <Animal id={opponent.animal} size={44} />
            <strong>{displayName(opponent)}</strong>
            <button
              type="button"
              class="button small"
              aria-label={t.myGames.playAgainWith(displayName(opponent))}
              onClick={choose(opponent)}
            >
              {t.myGames.playAgain}
            </button>
          </li>
        ))}
      </Section>
      {chosen.value && <ChallengeDialog opponent={chosen.value} onClose={choose()} />}
    </>
  );
}
