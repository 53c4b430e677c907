// Creates the audio context on the user's first gesture, since browsers allow no sound before one.

import { soundOn } from '../storage/preferences';

export let audio: AudioContext | undefined;

for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
  addEventListener(gesture, () => {
    if (!soundOn.value) return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') void audio.resume();
  });
}
