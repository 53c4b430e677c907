// The colours to draw with, and the eraser.

import { Eraser } from 'lucide-preact';
import { useId } from 'preact/hooks';
import type { Brush } from '../api/protocol';
import { BRUSH_TONES } from '../board/shapes';
import { t } from '../i18n';
import styles from './PenOptions.module.css';
import type { PenController } from './pen-controller';

/** A sign, since every language has its own letters for the pieces. */
export const DRAW_KEY = '+';

export function PenOptions({ pen, onErase }: { pen: PenController; onErase(): void }) {
  const name = useId();
  return (
    <div class={styles.pen}>
      <fieldset>
        <legend class="visually-hidden">{t.pen.color}</legend>
        {(Object.keys(BRUSH_TONES) as Brush[]).map((brush) => (
          <input
            key={brush}
            type="radio"
            name={name}
            data-brush={brush}
            aria-label={t.pen.brushes[brush]}
            title={t.pen.brushes[brush]}
            checked={pen.brush.value === brush}
            onChange={() => {
              pen.brush.value = brush;
            }}
          />
        ))}
      </fieldset>
      <button type="button" class="button small" onClick={onErase}>
        <Eraser />
        {t.pen.erase}
      </button>
      <p class="muted">{t.pen.hint}</p>
    </div>
  );
}
