// Connects the lesson's controllers to the real network, sounds and speech.

import { computed, signal } from '@preact/signals';
import { isServerUp } from '../../api/http';
import { checkAttempt } from '../../api/study';
import { browserOutput } from '../../play/browser-output';
import { isSpeaking } from '../../play/exercise/voice';
import { usesKeyboard } from '../../ui/modality';
import type { LessonPorts } from './controller';
import type { PacePorts } from './pace-controller';

const isHidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));

export const browserPorts = (onSolved: LessonPorts['onSolved']): LessonPorts => ({
  server: { checkAttempt, isUp: isServerUp },
  output: browserOutput,
  onSolved,
});

export const pacePorts: PacePorts = { isBusy: computed(() => isSpeaking.value || isHidden.value), usesKeyboard };
