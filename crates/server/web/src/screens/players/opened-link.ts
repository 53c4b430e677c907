// Carries a personal link's code from its address to "Who is playing?", in memory only.

import { signal } from '@preact/signals';

export const openedCode = signal<string | undefined>(undefined);
