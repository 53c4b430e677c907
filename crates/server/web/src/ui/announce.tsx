// Announcements for screen readers, through one live region.

import { signal } from '@preact/signals';

const MAX_ANNOUNCEMENTS = 4;
const announcements = signal<{ id: number; text: string }[]>([]);
let nextId = 0;

/** Makes screen readers say the text. Each announcement is a new node, so a repeated text is said again. */
export function announce(text: string): void {
  if (text) announcements.value = [...announcements.peek().slice(1 - MAX_ANNOUNCEMENTS), { id: nextId++, text }];
}

/** A screen reader can read the log again, so it must not outlast its player's turn. */
export function clearAnnouncements(): void {
  announcements.value = [];
}

export function LiveRegion() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
