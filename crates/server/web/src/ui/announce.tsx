import { signal } from '@preact/signals';

const KEPT = 4;
const spoken = signal<{ id: number; text: string }[]>([]);
let nextId = 0;

/** Has screen readers say the text. Each is a new node, so the same words twice are said twice. */
export function announce(text: string): void {
  if (text) spoken.value = [...spoken.peek().slice(1 - KEPT), { id: nextId++, text }];
}

export function LiveRegion() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
