// Decides when the browser and the server exchange what they know of the player.

import { effect, untracked } from '@preact/signals';
import { isTemporary } from '../api/answer';
import { claimSeat, fetchProgress, saveProgress } from '../api/players';
import { type Cancel, poll, RETRY_DELAY_MS, retryIfTemporary } from '../api/retry';
import { Outbox } from '../storage/outbox';
import { storageOf, storageRevision } from '../storage/safe-storage';
import { hasUnownedWork } from '../storage/unowned';
import { adoptUnownedWork } from './adopt';
import { announcedRevision, me, player, playerToken, updateMe } from './current';
import { SyncController } from './sync-controller';

async function offerName(name: string): Promise<boolean> {
  if (me.peek()?.name) return true;
  const answer = await updateMe({ name });
  return answer.ok || !(isTemporary(answer.why) || answer.why.code === 'no_token');
}

export const syncFor = (playerId: string, token: string) =>
  new SyncController({
    outbox: new Outbox(storageOf(playerId)),
    server: {
      offerName,
      claimSeat: (claim) => claimSeat(claim, token),
      saveProgress: (change) => saveProgress(change, token),
      fetchProgress: (since) => fetchProgress(since, token),
    },
    isCurrent: () => playerToken.peek() === token,
  });

/** Runs the task now and whenever `watch` reads a change: one run at a time, and again until it gets through. */
function runOnChange(watch: () => unknown, task: () => Promise<boolean>): Cancel {
  let isDue = false;
  let cancel: Cancel | undefined;
  const request = () => {
    isDue = false;
    return task();
  };
  function nextDelayMs(isThrough: boolean): number | undefined {
    if (!isThrough) return RETRY_DELAY_MS;
    if (isDue) return 0;
    cancel = undefined;
    return undefined;
  }
  const stopWatching = effect(() => {
    watch();
    isDue = true;
    // The delay lets a run of changes go in one request.
    cancel ??= poll({ request, nextDelayMs, firstDelayMs: 1 });
  });
  return () => {
    stopWatching();
    cancel?.();
  };
}

export function keepInSync(): Cancel {
  return effect(() => {
    const token = playerToken.value;
    const id = me.peek()?.id;
    const mayAdopt = (!id || token) && !player.device.peek()?.is_shared && untracked(hasUnownedWork);
    const stopAdopting = mayAdopt
      ? poll({ request: adoptUnownedWork, nextDelayMs: retryIfTemporary, firstDelayMs: 1 })
      : undefined;
    if (!id || !token) return stopAdopting;
    const sync = syncFor(id, token);
    const stopSending = runOnChange(
      () => storageRevision.value,
      () => sync.send(),
    );
    const stopFetching = runOnChange(
      () => announcedRevision.value,
      () => sync.fetch(),
    );
    return () => {
      stopAdopting?.();
      stopSending();
      stopFetching();
    };
  });
}
