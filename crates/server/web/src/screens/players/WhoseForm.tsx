// Asks which of the games, lessons and mistakes from before there were players are this player's.

import { useSignal } from '@preact/signals';
import type { Me } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { findShares } from '../../player/adopt';
import { isSameName, type Share, takeShares } from '../../storage/unowned-shares';
import styles from './who.module.css';

interface Props {
  me: Me;
  onDone(): void;
}

function describe(share: Share): string {
  const { whose } = t.who;
  if (share.kind !== 'games') return whose[share.kind](share.count);
  return share.name ? whose.gamesAs(share.count, share.name) : whose.gamesWithoutName(share.count);
}

function Choices({ me, shares, onDone }: Props & { shares: Share[] }) {
  const chosen = useSignal(shares.filter((one) => one.kind === 'games' && me.name && isSameName(one.name, me.name)));
  const { whose } = t.who;
  function toggle(share: Share): void {
    chosen.value = shares.filter((one) => chosen.value.includes(one) !== (one === share));
  }
  function submit(event: Event): void {
    event.preventDefault();
    takeShares(me.id, chosen.value);
    onDone();
  }
  return (
    <form class={styles.form} onSubmit={submit}>
      <p>{whose.text}</p>
      <div class={styles.shares}>
        {shares.map((share) => (
          <label key={describe(share)} class="checkbox-label">
            <input type="checkbox" checked={chosen.value.includes(share)} onChange={() => toggle(share)} />
            {describe(share)}
          </label>
        ))}
      </div>
      <p class="muted">{whose.forGood}</p>
      <button type="submit" class="button primary">
        {chosen.value.length ? whose.mine : whose.notMine}
      </button>
    </form>
  );
}

export function WhoseForm(props: Props) {
  const answer = useAnswer(findShares, props.me.id);
  if (answer?.ok) return <Choices {...props} shares={answer.value} />;
  return <p class="muted">{answer ? answer.why.message : t.loading}</p>;
}
