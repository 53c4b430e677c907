// The task that a member has open. It outlives a reload, and is forgotten when they leave the set.

import type { SetAddress } from '../../api/homework';
import { me } from '../../player/current';
import { tabStorage } from '../../storage/safe-storage';

const keyOf = ({ id }: SetAddress) => `task.${me.peek()?.id}.${id}`;

export const findPlace = (set: SetAddress): number | undefined => tabStorage.read(keyOf(set));

/** Returns the way to forget it. */
export function savePlace(set: SetAddress, task: number): () => void {
  const key = keyOf(set);
  tabStorage.write(key, task);
  return () => tabStorage.remove(key);
}
