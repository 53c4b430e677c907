// Loads the parts of the first screen that show a player's games.

import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { me } from '../../player/current';
import { listMyGames } from '../../storage/my-games';
import { storageRevision } from '../../storage/safe-storage';
import { loadInTurn } from '../../ui/lazy';

const state = signal<{ parts?: typeof import('./player-parts'); hasFailed?: boolean }>({});

/** Call it early on any screen, so that the first screen is whole even after the connection is lost. */
export async function loadPlayerParts(): Promise<void> {
  if (state.peek().parts) return;
  state.value = await loadInTurn(() => import('./player-parts'), ['fair', 'live', 'setup', 'small', 'status']).then(
    (parts) => ({ parts }),
    () => ({ hasFailed: true }),
  );
}

/** Empty for a newcomer. */
export function usePlayerParts() {
  // Another tab may start the first game.
  void storageRevision.value;
  const isNeeded = me.value !== undefined || listMyGames().length > 0;
  useEffect(() => void (isNeeded && loadPlayerParts()), [isNeeded]);
  return isNeeded ? state.value : {};
}
