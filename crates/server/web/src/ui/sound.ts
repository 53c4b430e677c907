// The page's sounds. They are synthesised, so there is nothing to download or to license.

import type { Move } from '../api/protocol';
import { soundOn } from '../storage/preferences';
import { audio } from './audio-context';

export type Sound = 'move' | 'capture' | 'check' | 'refused' | 'offer' | 'lowTime' | 'start' | 'end';

/** Each is [delay in seconds, pitch in hertz, length in seconds, volume]. */
type Note = [number, number, number, number];

/** Wood on wood: a few inharmonic partials that die away fast. */
const knock = (delay: number, pitch: number): Note[] => [
  [delay, pitch, 0.09, 0.4],
  [delay, pitch * 2.3, 0.05, 0.25],
  [delay, pitch * 5.1, 0.025, 0.14],
  [delay, pitch * 9.7, 0.012, 0.08],
];

const chime = (step: number, ...pitches: number[]): Note[] => pitches.map((pitch, i) => [i * step, pitch, 0.45, 0.14]);

const SOUNDS: Record<Sound, Note[]> = {
  move: knock(0, 210),
  capture: [...knock(0, 340), ...knock(0.055, 190)],
  check: [...knock(0, 210), ...chime(0.08, 880, 1175)],
  refused: [[0, 165, 0.16, 0.18]],
  offer: chime(0.12, 659, 880),
  lowTime: chime(0.16, 988, 988, 988),
  start: chime(0.1, 523, 784),
  end: chime(0.12, 523, 659, 784, 1047),
};

export function playSound(sound: Sound): void {
  if (!soundOn.peek() || audio?.state !== 'running') return;
  for (const [delay, pitch, length, volume] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

export const playMove = (move: Move | null | undefined): void => playSound(move?.captured ? 'capture' : 'move');
