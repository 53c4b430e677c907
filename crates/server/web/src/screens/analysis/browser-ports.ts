// Connects the analysis controller to the real network, storage and sounds.

import { fetchPosition, isServerUp } from '../../api/http';
import { fetchAnalysis } from '../../api/study';
import { canUndo, popUndo, pushUndo, saveAnalysis } from '../../features/analysis/saved-analysis';
import { browserOutput } from '../../play/browser-output';
import type { AnalysisPorts } from './controller';

export const browserPorts: AnalysisPorts = {
  server: { fetchPosition, fetchAnalysis, isUp: isServerUp },
  store: { save: saveAnalysis, canUndo, pushUndo, undo: popUndo },
  output: browserOutput,
};
