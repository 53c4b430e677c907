// Reads text aloud. Only local voices are used: a network voice would send the text to a third party, or fail offline.

import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { language } from '../../i18n';
import { isSpeechOn } from '../../storage/settings';

const speech = 'speechSynthesis' in window ? speechSynthesis : undefined;
const find = () => speech?.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));

export const voice = signal(find());

speech?.addEventListener('voiceschanged', () => {
  voice.value = find();
});

/** Some browsers never report the end of an utterance, so it is given up after this long for each letter. */
const MAX_MS_PER_LETTER = 150;

const utterance = signal<SpeechSynthesisUtterance | undefined>(undefined);

export const isSpeaking = computed(() => utterance.value !== undefined);

/** Interrupts whatever is being read. Returns a way to stop, which does nothing once another text has begun. */
function readAloud(text: string): () => void {
  const own = Object.assign(new SpeechSynthesisUtterance(text), { voice: voice.value, lang: language, rate: 0.95 });
  function end(): void {
    if (utterance.peek() === own) utterance.value = undefined;
  }
  Object.assign(own, { onend: end, onerror: end });
  setTimeout(end, text.length * MAX_MS_PER_LETTER);
  speech?.cancel();
  utterance.value = own;
  speech?.speak(own);
  return () => {
    if (utterance.peek() === own) speech?.cancel();
    end();
  };
}

/** While speech is on, reads the text when it appears, and again when it or `occasion` changes. */
export function useSpeech(text: string | undefined, occasion?: unknown): void {
  const isOn = isSpeechOn.value && voice.value !== undefined;
  useEffect(() => (isOn && text ? readAloud(text) : undefined), [isOn, text, occasion]);
}
