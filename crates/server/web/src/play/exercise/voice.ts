// Reading aloud, with a voice that is on the device: one from the network would send the words away, or fail.

import { signal } from '@preact/signals';
import { language } from '../../i18n';

const speech = 'speechSynthesis' in window ? speechSynthesis : undefined;
const find = () => speech?.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));

export const voice = signal(find());

speech?.addEventListener('voiceschanged', () => {
  voice.value = find();
});

export function stopSpeaking(): void {
  speech?.cancel();
}

export function readAloud(text: string): void {
  stopSpeaking();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: voice.value, lang: language, rate: 0.95 }));
}
