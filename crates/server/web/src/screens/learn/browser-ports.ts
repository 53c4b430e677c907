// Connects the lesson controller to the real network, storage and sounds.

import { isServerUp } from '../../api/http';
import { checkAttempt } from '../../api/study';
import { browserOutput } from '../../play/browser-output';
import type { LessonPorts } from './controller';
import { type LessonId, markSolved } from './course';

export const browserPorts = (lesson: LessonId, exerciseIndex: number): LessonPorts => ({
  server: { checkAttempt, isUp: isServerUp },
  output: browserOutput,
  onSolved: () => markSolved(lesson, exerciseIndex),
});
