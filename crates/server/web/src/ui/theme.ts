// The light or dark theme, which follows the system unless the user chooses one.

import { computed, effect, signal } from '@preact/signals';
import { theme } from '../storage/preferences';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(system.matches);

export const isDark = computed(() => (theme.value === 'system' ? systemIsDark.value : theme.value === 'dark'));

/** Switching to the system's own theme also resumes following the system. */
export function toggleTheme(): void {
  const dark = !isDark.value;
  if (dark === systemIsDark.value) theme.value = 'system';
  else theme.value = dark ? 'dark' : 'light';
}

export function followTheme(): void {
  system.addEventListener('change', () => {
    systemIsDark.value = system.matches;
  });
  effect(() => {
    document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
  });
}
