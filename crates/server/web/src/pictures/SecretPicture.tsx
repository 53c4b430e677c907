// The everyday things that a child picks from in place of typing a password. No two have the same outline.

import type { ComponentChildren } from 'preact';
import { Frame } from './Frame';
import type { SecretPictureId } from './ids';

const RED = '#f04e45';
const ORANGE = '#ff9838';
const YELLOW = '#ffd23f';
const GREEN = '#5cb84c';
const BLUE = '#4a9ff0';
const SKY = '#bfe8ff';
const PURPLE = '#a673e0';
const PINK = '#ff9cc2';
const BROWN = '#b0753f';
const WHITE = '#fffdf8';

// Importing these from `shapes.tsx` would split the animals' chunk in two, and cost a request.
const shape = (fill: string, d: string) => <path fill={fill} d={d} />;
const disc = (fill: string, x: number, y: number, r: number) => <circle fill={fill} cx={x} cy={y} r={r} />;
const shine = (d: string) => <path fill="none" stroke="#fffb" stroke-width="4" d={d} />;

/** Coloured as well as outlined, since the outline alone is lost on the dark theme. */
const cord = (colour: string, width: number, d: string) => [
  <path key="outline" fill="none" stroke-width={width + 4} d={d} />,
  <path key="colour" fill="none" stroke={colour} stroke-width={width} d={d} />,
];

const DRAWINGS: Record<SecretPictureId, ComponentChildren> = {
  apple: [
    cord(BROWN, 3.5, 'M0-20Q0-34-6-41'),
    shape(GREEN, 'M2-28Q6-46 27-42Q22-25 2-28'),
    shape(RED, 'M0-20C20-34 41-20 39 5C37 30 20 48 0 40C-20 48-37 30-39 5C-41-20-20-34 0-20'),
    shine('M-28 2Q-28-11-19-14'),
  ],
  ball: [
    disc(WHITE, 0, 0, 41),
    shape(RED, 'M-10-14Q-8-32 7-40.4A41 41 0 0 1 35.5-20.5Q12-26-10-14'),
    shape(BLUE, 'M-10-14Q22-10 38.5 14A41 41 0 0 1 14 38.5Q10 6-10-14'),
    shape(YELLOW, 'M-10-14Q-22 10-17 37.3A41 41 0 0 1-40.4 7Q-30-10-10-14'),
    shape(GREEN, 'M-10-14Q-22-24-33.6-23.5A41 41 0 0 1-17-37.3Q-16-24-10-14'),
    disc(WHITE, -10, -14, 6),
  ],
  balloon: [
    cord(WHITE, 1.6, 'M0 24C-12 34 12 36 2 46'),
    shape(PURPLE, 'M0 17L-6 26H6z'),
    shape(PURPLE, 'M0 19C-14 17-28 0-28-18C-28-56 28-56 28-18C28 0 14 17 0 19'),
    shine('M-18-20Q-17-32-8-36'),
  ],
  boat: [
    cord(BROWN, 2.5, 'M0-44V18'),
    shape(WHITE, 'M3.3-42Q30-20 36 9H3.3z'),
    shape(YELLOW, 'M-3.3-32L-32 9H-3.3z'),
    shape(RED, 'M-42 16H42Q38 32 26 38H-26Q-38 32-42 16'),
    cord(BLUE, 6, 'M-42 39q7-7 14 0t14 0 14 0 14 0 14 0 14 0'),
  ],
  cake: [
    [-19, 0, 19].map((x) => [
      shape(BLUE, `M${x - 3.5}-26h7V0h-7z`),
      shape(YELLOW, `M${x}-44c9 10 5 15 0 15s-9-5 0-15`),
    ]),
    shape(BROWN, 'M-36 4H36V38H-36z'),
    shape(WHITE, 'M-36 22H36v7H-36z'),
    shape(PINK, 'M-38 8V0q0-8 8-8H30q8 0 8 8V8q-6 12-15 1q-8 12-15 0q-8 12-16 0q-7 12-15 0q-9 11-15-1'),
    cord(WHITE, 4, 'M-43 40H43'),
  ],
  car: [
    shape(BLUE, 'M-45 20V6q0-9 11-11L-24-24q2-4 8-4H10q5 0 8 4L28-6q17 2 17 14V20z'),
    shape(SKY, 'M-25-6L-17-21H-5V-6zM2-6V-21H11L20-6z'),
    shape(YELLOW, 'M45 9H36V2h8z'),
    [-24, 24].map((x) => [disc('#67606c', x, 21, 12), disc(WHITE, x, 21, 5)]),
  ],
  drum: [
    shape(RED, 'M-36-6V30C-36 46 36 46 36 30V-6'),
    <path key="laces" fill="none" stroke={YELLOW} stroke-width="3.5" d="M-33 4L-23 35L-12 9L0 38L12 9L23 35L33 4" />,
    shape(BLUE, 'M-36 25C-36 39 36 39 36 25V32C36 48-36 48-36 32z'),
    shape(WHITE, 'M-36-6C-36-23 36-23 36-6S-36 11-36-6'),
    cord(BROWN, 3.5, 'M-36-41L-10-14M36-41L10-14'),
    disc(YELLOW, -9, -13, 5),
    disc(YELLOW, 9, -13, 5),
  ],
  flower: [
    cord(GREEN, 4, 'M0 0V44'),
    shape(GREEN, 'M2 40Q6 20 29 22Q24 42 2 40M-2 40Q-6 20-29 22Q-24 42-2 40'),
    shape(PINK, 'M-8-26C-20-52 20-52 8-26C29-46 42-8 13-11C39 3 7 27 0-1C-7 27-39 3-13-11C-42-8-29-46-8-26'),
    disc(YELLOW, 0, -15, 10.5),
  ],
  house: [
    shape(BROWN, 'M18-38H29V-14H18z'),
    shape('#ffe9b8', 'M-33-6H33V41H-33z'),
    shape(RED, 'M0-42L44-2H-44z'),
    shape(GREEN, 'M-23 41V18C-23 6-4 6-4 18V41z'),
    shape(SKY, 'M6 9H24V27H6zM15 9V27M6 18H24'),
  ],
  key: (
    <g transform="rotate(-45)">
      <path
        fill="#f5b32e"
        fill-rule="evenodd"
        d="M-6-6A22 22 0 1 1 6-6V18H20V27H6V34H23V44H6Q6 51 0 51T-6 44zM0-39a9 9 0 1 0 .1 0z"
      />
    </g>
  ),
  kite: [
    cord(WHITE, 1.6, 'M-8 20C-10 44-28 22-42 42'),
    shape(RED, 'M-23 33l-8-8v16l16-16v16z'),
    shape(ORANGE, 'M28-45L39-7L-9 22L-12-35z'),
    shape('#2fc4b2', 'M28-45L39-7L14-21zM14-21L-9 22L-12-35z'),
  ],
  moon: [
    shape('#ffeb9e', 'M10-41A42 42 0 1 0 40 17A33 33 0 0 1 10-41'),
    disc('#f2cf66', -22, 2, 5),
    disc('#f2cf66', -4, 25, 4),
  ],
  rocket: (
    <g transform="rotate(40)">
      {shape(ORANGE, 'M-10 26Q-13 42 0 54Q13 42 10 26')}
      {shape(RED, 'M-15 2Q-32 14-29 36L-12 25H12L29 36Q32 14 15 2')}
      {shape(WHITE, 'M0-54C22-34 21 4 13 27H-13C-21 4-22-34 0-54')}
      {shape(RED, 'M0-54Q11-44 15-28H-15Q-11-44 0-54')}
      {disc(BLUE, 0, -9, 9)}
    </g>
  ),
  star: [shape(YELLOW, 'M0-43L14-16L45-11L23 11L28 41L0 27L-28 41L-23 11L-45-11L-14-16z'), shine('M-22-6L-9-8L-3-20')],
  tree: [
    shape(BROWN, 'M-7 8Q-6 34-13 44H13Q6 34 7 8'),
    shape(
      GREEN,
      'M-19-30C-16-51 16-51 19-30C36-32 42-16 34-7C46 10 26 26 13 16C6 23-6 23-13 16C-26 26-46 10-34-7C-42-16-36-32-19-30',
    ),
    <path key="leaves" fill="none" stroke="#2f7d3a" d="M-22-8q5 6 10 0M-4-25q5 6 10 0M10 0q5 6 10 0" />,
  ],
  umbrella: [
    cord(BROWN, 4, 'M0-44V33C0 46-19 46-19 33'),
    shape('#2fc4b2', 'M-45 4C-44-50 44-50 45 4Q30-7 16 4Q0-8-16 4Q-30-7-45 4'),
    shape(WHITE, 'M0-37Q17-24 16 5Q0-5-16 5Q-17-24 0-37'),
  ],
};

export function SecretPicture({ id, size = 48 }: { id: string; size?: number }) {
  return <Frame size={size}>{Object.hasOwn(DRAWINGS, id) && DRAWINGS[id as SecretPictureId]}</Frame>;
}
