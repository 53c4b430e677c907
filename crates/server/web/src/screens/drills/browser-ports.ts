// Connects the drill controller to the real network, storage and sounds.

import { isServerUp } from '../../api/http';
import { playDrill } from '../../api/study';
import { browserOutput } from '../../play/browser-output';
import type { DrillPorts } from './controller';
import { markSolved } from './themes';

export const browserPorts: DrillPorts = {
  server: { playDrill, isUp: isServerUp },
  output: browserOutput,
  newSeed: () => Math.floor(Math.random() * 2 ** 32),
  onSolved: markSolved,
};
