// Those whom the player has played lately, each with a button that repeats their latest game.

import { useSignal } from '@preact/signals';
import { Users } from 'lucide-preact';
import { ChallengeDialog } from '../../features/setup/ChallengeDialog';
import { PlayAgainHereDialog } from '../../features/setup/PlayAgainHereDialog';
import { describeTerms } from '../../features/setup/terms';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { displayName } from '../../player/name';
import { classes } from '../../ui/classes';
import styles from './MyGames.module.css';
import type { RecentOpponent } from './recent-opponents';
import { Section, useFirstRows } from './Section';

const FIRST_ROWS = 4;

function OpponentRow({ opponent: { player, last }, onChoose }: { opponent: RecentOpponent; onChoose(): void }) {
  const name = player ? displayName(player) : (last.opponent_name ?? '');
  const where = !player && t.myGames.onOneDevice;
  const facts = [where, last && describeTerms(last)].filter(Boolean).join(' · ');
  return (
    <li class={classes('card', styles.opponent)}>
      {player ? (
        <Animal id={player.animal} size={44} />
      ) : (
        <span class={styles.guest}>
          <Users />
        </span>
      )}
      <span class={styles.pair}>
        <strong>{name}</strong>
        {facts && <span class="muted">{facts}</span>}
      </span>
      <button
        type="button"
        class="button small"
        aria-label={t.myGames.playAgainWith(where ? `${name} (${where})` : name)}
        onClick={onChoose}
      >
        {t.myGames.playAgain}
      </button>
    </li>
  );
}

const PlayAgain = ({ opponent: { player, last }, onClose }: { opponent: RecentOpponent; onClose(): void }) =>
  player ? (
    <ChallengeDialog opponent={player} last={last} onClose={onClose} />
  ) : (
    <PlayAgainHereDialog last={last} onClose={onClose} />
  );

export function Opponents({ opponents }: { opponents: RecentOpponent[] }) {
  const { rows, more } = useFirstRows(opponents, FIRST_ROWS);
  const chosen = useSignal<RecentOpponent | undefined>(undefined);
  const choose = (opponent?: RecentOpponent) => () => {
    chosen.value = opponent;
  };
  return (
    <>
      <Section title={t.myGames.opponents} more={more}>
        {rows.map((opponent) => (
          <OpponentRow key={opponent.key} opponent={opponent} onChoose={choose(opponent)} />
        ))}
      </Section>
      {chosen.value && <PlayAgain opponent={chosen.value} onClose={choose()} />}
    </>
  );
}
