// Connects the mistake controller to the real network, storage and sounds.

import { fetchPosition, isServerUp } from '../../api/http';
import { fetchAnalysis, judgeRetry } from '../../api/study';
import { browserOutput } from '../../play/browser-output';
import { markSolved, postpone } from './changes';
import type { MistakePorts } from './controller';

export const browserPorts: MistakePorts = {
  server: { fetchPosition, fetchAnalysis, judgeMove: judgeRetry, isUp: isServerUp },
  store: { markSolved, postpone },
  output: browserOutput,
};
