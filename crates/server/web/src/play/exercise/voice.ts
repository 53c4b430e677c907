// Reads text aloud. Only local voices are used: a network voice would send the text to a third party, or fail offline.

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
