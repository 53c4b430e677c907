// Shows how many games wait: in the tab's title, on its icon, and on the icon of the installed page.

import { titlePrefix } from '../ui/page';

const MAX_DRAWN_COUNT = 9;

/** Adds a numbered disc to the page's icon, which is 64 units wide. */
export function drawCount(icon: string, count: number): string {
  const [text, size] = count > MAX_DRAWN_COUNT ? [`${MAX_DRAWN_COUNT}+`, 30] : [count, 38];
  const disc = '<circle cx="42" cy="22" r="22" fill="#c62f1f"/>';
  const font = `font-family="sans-serif" font-size="${size}" font-weight="bold" text-anchor="middle"`;
  return icon.replace('</svg>', `${disc}<text x="42" y="22" dy=".35em" fill="#fff" ${font}>${text}</text></svg>`);
}

let plainIcon: string | undefined;
let shownCount = 0;

async function showOnIcon(): Promise<void> {
  if (shownCount > 0 && !plainIcon) {
    const response = await fetch('icon.svg');
    if (response.ok) plainIcon = await response.text();
  }
  const link = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  if (!link || !plainIcon) return;
  link.href = shownCount ? `data:image/svg+xml,${encodeURIComponent(drawCount(plainIcon, shownCount))}` : 'icon.svg';
}

export function showCount(count: number): void {
  shownCount = count;
  titlePrefix.value = count ? `(${count}) ` : '';
  // Both icons only repeat the title, so a failure needs no message.
  void Promise.allSettled([showOnIcon(), navigator.setAppBadge?.(count)]);
}
