// Connects a run to the browser's storage.

import { me } from '../../player/current';
import { progress } from '../../storage/progress';
import { tabStorage } from '../../storage/safe-storage';
import type { RunKind, RunPorts } from './run-controller';

/** Each record has a key of its own, so that a lower one from another device cannot replace a higher. */
const recordPrefix = (kind: RunKind) => `earned.run.${kind}.`;

export const bestScore = (kind: RunKind): number => Math.max(0, ...progress.readAll<number>(recordPrefix(kind)));

export function runPorts(kind: RunKind): RunPorts {
  const key = () => `run.${me.peek()?.id}.${kind}`;
  return {
    load: () => tabStorage.read(key()),
    save: (run) => tabStorage.write(key(), run),
    saveScore(score) {
      if (score > bestScore(kind)) progress.add(recordPrefix(kind) + score, score);
    },
  };
}
