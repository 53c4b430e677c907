// Drawing without a right mouse button: two presses or one drag make an arrow, and two presses on a square a circle.

import { computed, signal } from '@preact/signals';
import type { Brush, Shape, Square } from '../api/protocol';
import type { Mark } from '../board/chessground';
import { BRUSH_TONES } from '../board/shapes';
import { t } from '../i18n';
import type { Output } from './output';

export class PenController {
  /** While it is on, pieces cannot be moved. */
  readonly isOn = signal(false);
  readonly brush = signal<Brush>('green');
  private readonly start = signal<Square | undefined>(undefined);

  constructor(
    private readonly onShape: (shape: Shape) => void,
    private readonly output: Output,
  ) {}

  /** Shows where the arrow will start. */
  readonly marks = computed<Mark[]>(() =>
    this.start.value ? [{ from: this.start.value, tone: BRUSH_TONES[this.brush.value] }] : [],
  );

  toggle(): void {
    this.start.value = undefined;
    this.isOn.value = !this.isOn.value;
    this.output.announce(this.isOn.value ? t.pen.hint : t.pen.off);
  }

  press(square: Square): void {
    if (!this.isOn.value) return;
    if (this.start.value) {
      this.finish(this.start.value, square);
    } else {
      this.start.value = square;
      this.output.announce(t.pen.from(square));
    }
  }

  release(square: Square): void {
    if (this.start.value && this.start.value !== square) this.finish(this.start.value, square);
  }

  /** Takes what was drawn with the right button, whose modifier keys choose any colour but green. */
  take({ from, to, tone }: Mark): void {
    const chosen = (Object.keys(BRUSH_TONES) as Brush[]).find(
      (brush) => brush !== 'green' && BRUSH_TONES[brush] === tone,
    );
    this.onShape({ from, to: to ?? null, brush: chosen ?? this.brush.value });
  }

  private finish(from: Square, to: Square): void {
    this.start.value = undefined;
    this.onShape({ from, to: to === from ? null : to, brush: this.brush.value });
  }
}
