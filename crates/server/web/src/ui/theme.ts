import { computed, effect, signal } from '@preact/signals';
import { theme } from '../storage/preferences';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(system.matches);

export const isDark = computed(() => (theme.value === 'system' ? systemIsDark.value : theme.value === 'dark'));

/** Choosing what the system shows anyway goes back to following it. */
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
