// Connects the lesson controller to the real network, storage and sounds.

import { isServerUp, markAttempt } from '../../api/http';
import { browserOutput } from '../../play/browser-output';
import type { LessonPorts } from './controller';
import { type LessonId, markSolved } from './course';

export const browserPorts = (lesson: LessonId, exerciseIndex: number): LessonPorts => ({
  server: { markAttempt, isUp: isServerUp },
  output: browserOutput,
  onSolved: () => markSolved(lesson, exerciseIndex),
});
