// The page's sounds. They are synthesised, so there is nothing to download or to license.

import type { Move } from '../api/protocol';
import { soundOn } from '../storage/preferences';
import { audio } from './audio-context';

export type Sound = 'move' | 'capture' | 'check' | 'refused' | 'offer' | 'lowTime' | 'start' | 'end';

/** Times are in seconds, and the pitch is in hertz. */
interface Note {
  delay: number;
  pitch: number;
  length: number;
  volume: number;
}

/** The sound of a wooden piece: a few inharmonic partials that fade fast. */
const knock = (delay: number, pitch: number): Note[] => [
  { delay, pitch, length: 0.09, volume: 0.4 },
  { delay, pitch: pitch * 2.3, length: 0.05, volume: 0.25 },
  { delay, pitch: pitch * 5.1, length: 0.025, volume: 0.14 },
  { delay, pitch: pitch * 9.7, length: 0.012, volume: 0.08 },
];

const chime = (step: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, i) => ({ delay: i * step, pitch, length: 0.45, volume: 0.14 }));

const SOUNDS: Record<Sound, Note[]> = {
  move: knock(0, 210),
  capture: [...knock(0, 340), ...knock(0.055, 190)],
  check: [...knock(0, 210), ...chime(0.08, 880, 1175)],
  refused: [{ delay: 0, pitch: 165, length: 0.16, volume: 0.18 }],
  offer: chime(0.12, 659, 880),
  lowTime: chime(0.16, 988, 988, 988),
  start: chime(0.1, 523, 784),
  end: chime(0.12, 523, 659, 784, 1047),
};

export function playSound(sound: Sound): void {
  if (!soundOn.peek() || audio?.state !== 'running') return;
  for (const { delay, pitch, length, volume } of SOUNDS[sound]) {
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
