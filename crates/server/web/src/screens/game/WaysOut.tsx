// The list of moves that get out of check, each of which can be played.

import { X } from 'lucide-preact';
import { t } from '../../i18n';
import { notation } from '../../i18n/notation';
import { IconButton } from '../../ui/IconButton';
import { useFocusOnMount } from '../../ui/page';
import { type GameController, WAYS_OUT } from './controller';
import styles from './WaysOut.module.css';

export function WaysOut({ controller }: { controller: GameController }) {
  const sheet = useFocusOnMount<HTMLDivElement>();
  const ways = controller.state.game.value.standing.ways_out;
  const close = () => {
    controller.notices.showsWaysOut.value = false;
  };
  return (
    <div
      ref={sheet}
      class={styles.waysOut}
      role="dialog"
      tabIndex={-1}
      aria-label={t.waysOut.title}
      onKeyDown={(event) => event.key === 'Escape' && close()}
    >
      <dl>
        {WAYS_OUT.map((kind) => (
          <div key={kind} class={styles[kind]}>
            <dt>{t.waysOut.kinds[kind]}</dt>
            <dd>
              {ways?.[kind].map((move) => (
                <button
                  key={move.uci}
                  type="button"
                  class="button small"
                  aria-label={t.move(move)}
                  onClick={() => controller.moves.play(move.uci)}
                >
                  {notation(move)}
                </button>
              ))}
              {!ways?.[kind].length && <span class="muted">{t.waysOut.none}</span>}
            </dd>
          </div>
        ))}
      </dl>
      <IconButton icon={X} label={t.close} onClick={close} />
    </div>
  );
}
