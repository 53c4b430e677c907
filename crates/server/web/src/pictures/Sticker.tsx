// The stickers that players send each other. The hands are those that hide the pawns.

import type { ComponentChildren } from 'preact';
import { Frame } from './Frame';
import type { StickerId } from './ids';

const SKIN = '#f6c85f';
const SLEEVE = '#3f8f69';
const WHITE = '#fffdf8';
const INK = '#33200f';
const THROAT = '#8c2b2b';

// Importing these from `shapes.tsx` would split the animals' chunk in two, and cost a request.
const shape = (fill: string, d: string) => <path fill={fill} d={d} />;
const line = (d: string, width = 4, colour?: string) => <path fill="none" stroke={colour} stroke-width={width} d={d} />;
const oval = (fill: string, x: number, y: number, rx: number, ry = rx) => (
  <ellipse fill={fill} cx={x} cy={y} rx={rx} ry={ry} />
);
const head = oval(SKIN, 0, 0, 42);

const DRAWINGS: Record<StickerId, ComponentChildren> = {
  wave: [
    <g key="hand" transform="rotate(14)">
      {shape(
        SKIN,
        'M-13 32Q-26 25-26 8V-22a6 6 0 0 1 12 0V-34a6 6 0 0 1 12 0V-38a6 6 0 0 1 12 0V-32a6 6 0 0 1 12 0V4L29-7a6 6 0 0 1 11 6L28 21Q23 29 13 32',
      )}
      {line('M-14-22V-6M-2-34V-9M10-32V-8M22 4Q10 7 8 18', 2.2)}
      {shape(SLEEVE, 'M-17 36H17V44H-17z')}
      {shape(WHITE, 'M-16 30H16V37H-16z')}
    </g>,
    line('M-34-30Q-41-20-39-8M-42-35Q-47-28-47-21M37-30Q43-23 43-14', 3, '#4a9ff0'),
  ],
  thumbs_up: [
    shape(SKIN, 'M-24 0Q-8-12-7-36C-6-48 12-46 12-30Q12-19 8-10H24V38H-4Q-16 38-24 32'),
    [26, 14, 2, -10].map((y, index) =>
      shape(SKIN, `M16 ${y}h${[12, 16, 19, 18][index]}a6 6 0 0 1 0 12H16a6 6 0 0 1 0-12`),
    ),
    shape(SLEEVE, 'M-44-5H-30V39H-44z'),
    shape(WHITE, 'M-31-3H-22V37H-31z'),
  ],
  heart: [
    shape('#f0506a', 'M0-20C12-48 46-38 44-10C42 12 18 28 0 42C-18 28-42 12-44-10C-46-38-12-48 0-20'),
    line('M-33-12Q-33-24-22-25', 5, '#fffb'),
  ],
  laugh: [
    head,
    line('M-25-10Q-17-25-8-10M25-10Q17-25 8-10'),
    shape(THROAT, 'M-26 3H26C24 42-24 42-26 3'),
    shape('#ff8a96', 'M-13 28Q0 15 13 28Q0 36-13 28'),
    shape(WHITE, 'M-26 3H26L24 11H-24z'),
    line('M-34-2h4M30-2h4', 7, '#ff9a7a'),
  ],
  wow: [
    head,
    [-16, 16].map((x) => [oval(WHITE, x, -8, 10, 11), oval(INK, x, -8, 5)]),
    line('M-25-25q6-7 15-4M25-25q-6-7-15-4', 3),
    oval(THROAT, 0, 21, 9.5, 13),
  ],
  think: [
    head,
    [-15, 15].map((x) => [oval(WHITE, x, -8, 8, 9), oval(INK, x + 2, -10, 4.4)]),
    line('M-24-21q6-5 14-3M8-26q8-7 17 0M-5 13q10 3 18-3', 3.4),
    shape(SKIN, 'M-30 28V14a5 5 0 0 1 10 0q0 8 5 9H10a5 5 0 0 1 0 10H-2Q2 47-14 47Q-30 47-30 28'),
    line('M-2 33H-10M-2 40H-10', 2.2),
  ],
};

export function Sticker({ id, size = 48 }: { id: string; size?: number }) {
  return <Frame size={size}>{Object.hasOwn(DRAWINGS, id) && DRAWINGS[id as StickerId]}</Frame>;
}
