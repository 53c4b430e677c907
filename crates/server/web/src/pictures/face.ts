// The parts of a face that show a mood. Every animal shares them, and says only where they go.

import type { Mood } from './ids';
import { INK, line, moved, pair, patch, type Shapes, shape, spot, WHITE } from './shapes';

const THROAT = '#8c2b2b';
const TONGUE = '#ff8a96';
const BEAK = '#ff9328';

export interface Drawing {
  backdrop: string;
  /** What stays still when the head tilts. */
  body: Shapes;
  head: (face: Face) => Shapes;
  /** The colour of the paw that a thinking animal puts to its chin. */
  paw?: string;
}

export type Face = ReturnType<typeof faceFor>;

/** `side` is 1 on the right and -1 on the left. Both eyes catch the light, and look, the same way. */
function eye(mood: Mood, side: number, onDark: boolean): Shapes {
  const pen = onDark ? WHITE : INK;
  if (mood === 'happy') return line('M-5 2Q0-7 5 2', 3.2, pen);
  if (mood === 'thinking') {
    return [
      spot(INK, 0, 0, 6.4, 6.9),
      spot(WHITE, 0, 0, 5.4, 5.9),
      spot(INK, 1.5, -1.3, 4.2, 4.7),
      spot(WHITE, 2.6, -3, 1.5),
      line(side > 0 ? 'M-3-11q4-3 8 0' : 'M-5-9q3-2.5 7-2', 1.8, pen),
    ];
  }
  return [
    onDark && spot(WHITE, 0, 0, 5.9, 6.5),
    spot(INK, 0, 0, 4.4, 5.2),
    spot(WHITE, 1.3, -1.9, 1.7),
    spot(WHITE, -1.4, 2.2, 0.8),
    mood === 'sad' && [
      line(`M${-3 * side} -11q${3 * side} 4 ${9 * side} 4`, 2.2, pen),
      side > 0 && moved('translate(4 5) scale(.6)', shape('#8fdcff', 'M0 0C10 12 6 18 0 18S-10 12 0 0')),
    ],
  ];
}

/** Each reaches `x` to either side, and curves by `y`. */
const MOUTHS: Record<Mood, (x: number, y: number) => Shapes> = {
  calm: (x, y) => line(`M${1 - x} 1Q0 ${y + x / 4 - 1} ${x - 1} 1`),
  happy: (x, y) => {
    const open = `M${-x} 0Q0 2 ${x} 0C${x} ${y * 1.6} ${-x} ${y * 1.6} ${-x} 0`;
    return [patch(THROAT, open), spot(TONGUE, 0, y * 0.87, x * 0.55, y * 0.32), line(open)];
  },
  sad: (x, y) => line(`M${2 - x} 5Q0 ${6 - y} ${x - 2} 5`),
  thinking: (x) => line(`M${-x / 2} 3Q${x / 4} 5 ${x * 0.7} 1`),
};

/** In degrees. A negative angle pricks the ears up. */
const EAR_DROOP: Record<Mood, number> = { calm: 0, happy: -5, sad: 20, thinking: 0 };

export function faceFor(mood: Mood) {
  return {
    mood,

    eyes: (x: number, y: number, { size = 1, onDark = false } = {}) =>
      [1, -1].map((side) => moved(`translate(${side * x} ${y}) scale(${size})`, eye(mood, side, onDark))),

    cheeks: (x: number, y: number, colour = '#ff6b7a70') => pair(spot(colour, x, y, mood === 'happy' ? 5.5 : 4.5, 3.2)),

    /** The right ear is drawn about the point that it turns on, which goes at `x` and `y`. */
    ears: (x: number, y: number, ...ear: Shapes[]) =>
      pair(moved(`translate(${x} ${y}) rotate(${EAR_DROOP[mood]})`, ear)),

    /** A wide mouth also grows a little deeper, or its smile would be flat. */
    mouth: (y: number, width = 1) => moved(`translate(0 ${y})`, MOUTHS[mood](8 * width, 5 + 3 * width)),

    /** A mouth that hangs from a nose, as a cat's does. */
    lips: (y: number, { teeth = false } = {}) =>
      moved(
        `translate(0 ${y})`,
        line('M0-3V1'),
        mood === 'happy' && [shape(THROAT, 'M-7 4Q-2 5 0 1Q2 5 7 4C6 15-6 15-7 4'), spot(TONGUE, 0, 9, 3.6, 2.2)],
        mood === 'calm' || mood === 'happy'
          ? [teeth && mood === 'calm' && shape(WHITE, 'M-3.5 4v5h7V4L0 1z'), pair(line('M0 1C2 5 7 5 9 1'))]
          : MOUTHS[mood](8, 8),
      ),

    beak: (y: number) =>
      moved(
        `translate(0 ${y})`,
        shape(BEAK, mood === 'happy' ? 'M-7 1Q-6 13 0 14Q6 13 7 1' : 'M-6 1Q-4 8 0 9Q4 8 6 1'),
        mood === 'happy' && spot(THROAT, 0, 6, 4, 4.5),
        shape(BEAK, mood === 'sad' ? 'M-8 4Q0-11 8 4Q0 0-8 4' : 'M-8 0Q0-8 8 0Q0 8-8 0'),
      ),
  };
}

/** A paw that comes up from below to rest on the chin. */
export const pawOnChin = (fur: string) =>
  moved('translate(14 33) rotate(-24)', shape(fur, 'M-8 24V2C-9-9 9-9 8 2V24'), line('M-2.5-5v4M2.5-5v4', 1.6));
