// Stickers and set phrases: the bubble in a player's bar, and the sheet to choose from. Neither covers the board.

import { MessageCircle, X } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Phrase } from '../../api/protocol';
import { t } from '../../i18n';
import { STICKERS } from '../../pictures/ids';
import { Sticker } from '../../pictures/Sticker';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { IconButton } from '../../ui/IconButton';
import type { GameController } from './controller';
import { phraseText } from './phrases';
import styles from './Say.module.css';

export function Bubble({ phrase }: { phrase: Phrase }) {
  if (!STICKERS.some((sticker) => sticker === phrase)) return <span class={styles.bubble}>{phraseText(phrase)}</span>;
  return (
    <span class={styles.sticker} role="img" aria-label={phraseText(phrase)}>
      <Sticker id={phrase} size={38} />
    </span>
  );
}

export function SayButton({ controller }: { controller: GameController }) {
  const { isChoosing } = controller.phrases;
  return (
    <button
      type="button"
      class={classes('icon-button', styles.open)}
      aria-label={t.say.title}
      title={t.say.title}
      aria-haspopup="dialog"
      aria-expanded={isChoosing.value}
      onClick={() => {
        isChoosing.value = !isChoosing.value;
      }}
    >
      <MessageCircle />
    </button>
  );
}

export function SaySheet({ controller }: { controller: GameController }) {
  const sheet = useRef<HTMLDivElement>(null);
  // A second tap would land on the game's buttons, which lie under the sheet.
  useDoubleTapGuard();
  useLayoutEffect(() => {
    const previous = document.activeElement as HTMLElement | null;
    sheet.current?.focus({ preventScroll: true });
    return () => previous?.focus({ preventScroll: true });
  }, []);
  const close = () => {
    controller.phrases.isChoosing.value = false;
  };
  return (
    <div
      ref={sheet}
      class={styles.sheet}
      role="dialog"
      tabIndex={-1}
      aria-label={t.say.title}
      onKeyDown={(event) => event.key === 'Escape' && close()}
    >
      <div class={styles.stickers}>
        {STICKERS.map((sticker) => (
          <button
            key={sticker}
            type="button"
            aria-label={t.say.sticker(phraseText(sticker))}
            onClick={() => controller.say(sticker)}
          >
            <Sticker id={sticker} size={38} />
          </button>
        ))}
        <IconButton icon={X} label={t.close} onClick={close} />
      </div>
      <div class={styles.phrases}>
        {(Object.keys(t.phrases) as Phrase[]).map((phrase) => (
          <button key={phrase} type="button" onClick={() => controller.say(phrase)}>
            {phraseText(phrase)}
          </button>
        ))}
      </div>
    </div>
  );
}
