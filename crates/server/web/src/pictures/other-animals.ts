// The animals that only people play as. Each head is listed from the back to the front.

import type { Drawing, Face } from './face';
import {
  COAL,
  CREAM,
  fluff,
  form,
  INK,
  line,
  marking,
  moved,
  nose,
  oval,
  PINK,
  pair,
  patch,
  shape,
  shoulders,
  spot,
  tube,
  WHITE,
} from './shapes';

const PONY_HEAD =
  'M-23 1C-17-5-21-27 3-27C20-27 28-14 26 0C24 16 11 17 3 21Q0 23-5 27C-16 34-31 32-34 22C-37 12-30 7-23 1';
const PONY_NECK = 'M-3 15Q-3 36-14 52H30Q31 20 22-4';

/** The horse and the unicorn look to the left, like a knight. From the front, they pass for cows. */
const pony = ({ eyes, ears, mouth }: Face, coat: string, muzzle: string, innerEar: string) => [
  moved('translate(4 0)', ears(13, -21, ponyEar(coat, innerEar))),
  patch(coat, PONY_HEAD),
  patch(muzzle, 'M-23 1C-30 7-37 12-34 22C-31 32-16 34-5 27Q0 23 3 21C1 8-11 0-23 1'),
  line(PONY_HEAD),
  // A second nostril would make the muzzle look like a face of its own.
  spot(INK, -26, 12, 2, 2.8),
  moved('translate(1 0)', eyes(10.5, -5, { size: 0.95 })),
  moved('translate(-13 18) rotate(-16)', mouth(0, 1.1)),
];

const ponyEar = (coat: string, inside: string) => [
  shape(coat, 'M-6 0Q-5-13 6-19Q13-7 5 4'),
  patch(inside, 'M-1-1Q-1-8 5-13Q7-6 3 1'),
];

export const OTHER_DRAWINGS = {
  panda: {
    backdrop: '#f0706e',
    paw: COAL,
    body: shoulders(COAL, WHITE),
    head: ({ eyes, cheeks, ears, lips }) => [
      ears(20, -17, oval(COAL, 5, -7, 11)),
      form(WHITE, 'M0 -28C22 -28 34 -12 35 6C35 24 18 32 0 32'),
      pair(moved('rotate(-28 15 1)', spot(COAL, 15, 1, 9.5, 12.5))),
      cheeks(25, 17),
      eyes(14.5, 0.5, { onDark: true, size: 0.82 }),
      lips(17),
      nose(12),
    ],
  },
  koala: {
    backdrop: '#9fe3c0',
    paw: '#a3abb5',
    body: shoulders('#a3abb5', WHITE),
    head: ({ eyes, cheeks, ears, mouth }) => [
      ears(20, -8, fluff('#a3abb5', 9, -6, 14, 15, 9), spot('#ffe0e4', 10, -5, 9)),
      form('#a3abb5', 'M0 -23C19 -23 29 -10 30 7C30 24 16 32 0 32'),
      cheeks(21, 14, PINK),
      eyes(16, 2, { size: 0.9 }),
      form(COAL, 'M0 -4C6 -4 8 6 8 11Q8 17 0 17'),
      spot('#fff5', -2, 2, 1.6, 3),
      mouth(21, 0.8),
    ],
  },
  penguin: {
    backdrop: '#b5e8fa',
    body: [oval('#3d4660', 0, 50, 34, 36), spot(WHITE, 0, 52, 21, 26)],
    head: ({ eyes, cheeks, beak }) => [
      form(
        '#3d4660',
        'M0 -35C21 -35 32 -19 32 0C32 20 18 28 0 28',
        marking(WHITE, 'M0 -8C4 -26 26 -22 26 2C26 20 14 27 0 27'),
      ),
      shape('#ee5350', 'M11 30L13 47L25 43L22 28'),
      shape('#ee5350', 'M-27 18Q0 31 27 18Q31 23 27 28Q0 41-27 28Q-31 23-27 18'),
      cheeks(19, 8),
      eyes(13, -3),
      beak(7),
    ],
  },
  pig: {
    backdrop: '#62b8d9',
    paw: '#ffb9c0',
    body: shoulders('#ffb9c0'),
    head: ({ eyes, cheeks, ears, mouth }) => [
      form('#ffb9c0', 'M0 -27C22 -27 33 -12 34 6C34 24 18 33 0 33'),
      ears(21, -21, shape('#ff97a6', 'M-9-4Q2-15 14-10Q17 0 12 10Q-1 8-9-4')),
      cheeks(24, 12),
      eyes(15, -3),
      oval('#ff8d9e', 0, 9, 12, 8.5),
      pair(spot('#8c2b3b', 4.5, 9, 2, 3.2)),
      mouth(21, 0.9),
    ],
  },
  cow: {
    backdrop: '#79c255',
    paw: WHITE,
    body: [shoulders(WHITE), spot('#b9825a', -16, 43, 8, 9)],
    head: ({ eyes, ears, mouth }) => [
      pair(shape('#ffdf94', 'M11-26Q21-28 21-39Q32-28 20-19')),
      ears(23, -12, shape('#b9825a', 'M0-4Q12-10 21-2Q13 10 0 5'), spot(PINK, 10, -1, 5.5, 2.8)),
      form(
        WHITE,
        'M0 -28C18 -28 26 -18 26 -4L26 16L0 16',
        patch('#b9825a', 'M0-28C18-28 26-18 26-4V8C8 12 1 0 4-10Q-3-18 0-28'),
      ),
      oval('#ffb9c0', 0, 19, 28, 15),
      pair(spot('#8c2b3b', 11, 14, 2.4, 3)),
      eyes(12.5, -5),
      mouth(21),
    ],
  },
  sheep: {
    backdrop: '#8e9df0',
    paw: '#edc9a5',
    body: fluff(WHITE, 0, 50, 27, 22, 11),
    head: ({ eyes, cheeks, ears, lips }) => [
      fluff(WHITE, 0, -2, 33, 32, 12),
      ears(18, -4, shape('#edc9a5', 'M0-4Q15-6 23 7Q8 14 0 5'), patch(PINK, 'M4 0Q12-1 17 6Q9 7 4 3')),
      shape('#edc9a5', 'M-20-12C-28 12-16 32 0 32S28 12 20-12'),
      spot(WHITE, 0, -17, 21, 6),
      shape(WHITE, 'M-21-13Q-17-6-11-13Q-5-6 0-14Q5-6 11-13Q17-6 21-13'),
      cheeks(15, 13),
      eyes(10.5, 3, { size: 0.92 }),
      lips(17),
      nose(13, 0.7),
    ],
  },
  horse: {
    backdrop: '#f7df72',
    body: [shape('#6b4023', 'M8-27C34-30 41-10 36 0Q45 10 39 19Q44 32 30 42L10 30'), shape('#cf8145', PONY_NECK)],
    head: (face) => [
      pony(face, '#cf8145', '#f5d7b0', '#6b4023'),
      shape('#6b4023', 'M15-26C8-39-17-35-19-16Q-11-16-6-21L-4-16Q10-16 15-26'),
    ],
  },
  monkey: {
    backdrop: '#5fcf9a',
    paw: '#85512e',
    body: shoulders('#85512e', '#fbd3a4'),
    head: ({ eyes, cheeks, ears, mouth }) => [
      ears(26, 0, oval('#85512e', 7, 0, 11), spot('#fbd3a4', 7, 0, 6.5)),
      shape('#85512e', 'M-8-27Q-8-35-2-39L-1-33Q4-38 10-37Q6-33 7-27'),
      oval('#85512e', 0, 1, 29, 31),
      marking('#fbd3a4', 'M0 -12C8 -26 29 -14 20 4C31 18 16 30 0 30'),
      cheeks(17, 11),
      eyes(10.5, -3),
      pair(spot(INK, 2.6, 8, 1.4)),
      mouth(15, 1.4),
    ],
  },
  giraffe: {
    backdrop: '#58a6ee',
    body: [
      shape('#ffd05a', 'M-10 10L-13 52H13L10 10'),
      patch('#c4742e', 'M-10 29l8 2 1 7-10 3M11 35l-7 2-1 8 9 2M-8 45l6-1 2 7h-9'),
    ],
    head: ({ eyes, ears, mouth }) => [
      pair(tube('#ffd05a', 3.5, 'M8-26L10-38'), oval('#a85c26', 10.5, -39, 4.5)),
      ears(18, -19, shape('#ffd05a', 'M0-2Q8-13 21-9Q17 6 1 5'), patch('#c4742e', 'M5 0Q9-7 16-6Q13 1 5 1')),
      form('#ffd05a', 'M0 -30C15 -30 22 -21 22 -10Q22 -2 17 8L0 8'),
      spot('#c4742e', 0, -22, 4.5, 3.6),
      pair(spot('#c4742e', 10, -24, 2.4, 2)),
      oval(CREAM, 0, 12, 20, 13.5),
      pair(spot(INK, 7, 6, 1.7, 2.2)),
      eyes(11.5, -10),
      mouth(12),
    ],
  },
  zebra: {
    backdrop: '#ff9b54',
    body: [oval(WHITE, 0, 54, 24, 36), pair(patch(COAL, 'M18 30L8 41L21 37M23 42L4 48L22 49'))],
    head: ({ eyes, ears, mouth }) => [
      shape(COAL, 'M-8-24L-10-38L-4-36L0-44L4-36L10-38L8-24'),
      ears(17, -21, ponyEar(WHITE, COAL)),
      form(
        WHITE,
        'M0 -28C17 -28 27 -17 27 -3C27 8 20 14 18 22L0 22',
        marking(COAL, 'M0 -25L17 -22L0 -19'),
        marking(COAL, 'M0 -16L9 -15L0 -10'),
        pair(patch(COAL, 'M23-17L16-14L26-10M27-5L20-2L26 2M25 6L13 8L22 13')),
      ),
      oval('#aaa2ae', 0, 22, 19, 14),
      pair(spot(INK, 8, 16, 1.8, 2.5)),
      eyes(11.5, -2),
      mouth(22),
    ],
  },
  hippo: {
    backdrop: '#ffcfa0',
    paw: '#a595d1',
    body: oval('#a595d1', 0, 54, 33, 32),
    head: ({ eyes, cheeks, ears, mouth, mood }) => [
      ears(17, -25, oval('#a595d1', 3, -5, 7), spot(PINK, 3, -5, 3.4)),
      oval('#a595d1', 0, -5, 26, 27),
      form('#c3b5e6', 'M0 0Q7 0 10 -2C22 -6 35 4 35 17C35 31 16 34 0 34'),
      pair(spot('#5b4888', 14, 6, 3, 3.6)),
      cheeks(26, 15),
      eyes(11, -13),
      mouth(15, 2.2),
      mood === 'calm' && pair(shape(WHITE, 'M5 22v5q3.5 2 7-1v-6z')),
    ],
  },
  seal: {
    backdrop: '#3585c9',
    body: [oval('#dde5ec', 0, 42, 31, 38), shape('#8fdcff', 'M-50 38q8-7 17 0t16 0 17 0 16 0 17 0 17 0V52H-50')],
    head: ({ eyes, cheeks, lips }) => [
      form('#dde5ec', 'M0 -33C20 -33 32 -18 32 0C32 16 20 24 0 24'),
      line('M8-25h1M16-21h.5M10-19h.1M-14-23h.5', 3, '#a3b3c2'),
      pair(spot(WHITE, 7, 8, 9, 7)),
      pair(line('M15 6l23-3M15 10l22 4', 1.4)),
      cheeks(23, 3),
      eyes(14, -7, { size: 1.2 }),
      lips(8),
      nose(2, 1.1),
    ],
  },
  octopus: {
    backdrop: '#a6ece6',
    body: pair(
      tube('#ee86cf', 7, 'M20 8C36 20 44 6 38-1'),
      tube('#ee86cf', 8, 'M15 12C18 32 32 34 34 25'),
      tube('#ee86cf', 8, 'M6 14C4 34 8 44 17 39'),
    ),
    head: ({ eyes, cheeks, mouth }) => [
      form('#ee86cf', 'M0 -39C20 -39 30 -24 30 -9C30 10 20 21 0 21'),
      spot('#fbc6ec', -13, -27, 4.5, 3.6),
      spot('#fbc6ec', -3, -31, 2.4),
      spot('#fbc6ec', -20, -19, 2),
      cheeks(20, 4),
      eyes(12, -6, { size: 1.1 }),
      mouth(5),
    ],
  },
  bee: {
    backdrop: '#d9a8ef',
    body: [
      pair(moved('rotate(-25 32 12)', oval('#e6f8ff', 33, 12, 14, 9)), oval('#e6f8ff', 29, 26, 10, 6.5)),
      oval('#ffcf2e', 0, 32, 24, 26),
      patch(INK, 'M-23 22Q0 32 23 22L24 30Q0 40-24 30M-23 37Q0 47 23 37L20 44Q0 54-20 44'),
    ],
    head: ({ eyes, cheeks, ears, mouth }) => [
      ears(8, -26, line('M0 0Q1-10 8-12'), oval(COAL, 10, -12, 3.6)),
      form(
        '#ffcf2e',
        'M0 -29C17 -29 27 -17 27 -3C27 13 15 22 0 22',
        marking(INK, 'M0 -29C11 -29 18 -24 22 -18Q8 -22 0 -15'),
      ),
      cheeks(18, 7),
      eyes(11, -3),
      mouth(7),
    ],
  },
  ladybird: {
    backdrop: '#c9efa0',
    body: [
      oval('#f03e36', 0, 14, 38, 33),
      line('M0 10V47'),
      pair(spot(INK, 13, 32, 6), spot(INK, 28, 17, 5.5), spot(INK, 29, 1, 3)),
    ],
    head: ({ eyes, cheeks, ears, mouth }) => [
      ears(8, -27, line('M0 0Q1-10 8-11'), oval(COAL, 10, -11, 3.6)),
      oval(COAL, 0, -7, 25, 24),
      marking(CREAM, 'M0 -15C8 -26 21 -18 21 -4C21 9 11 15 0 15'),
      cheeks(14, 3),
      eyes(9.5, -6, { size: 0.92 }),
      mouth(3, 0.85),
    ],
  },
  raccoon: {
    backdrop: '#f58fb0',
    paw: '#aaa098',
    body: [
      tube('#aaa098', 12, 'M22 44Q38 38 38 23'),
      line('M27 35l7 9M32 28l11 4', 4, COAL),
      shoulders('#aaa098', WHITE),
    ],
    head: ({ eyes, ears, lips }) => [
      ears(19, -17, shape(WHITE, 'M-11-5Q-2-19 9-18Q15-7 9 7'), patch(COAL, 'M-5-4Q0-13 6-13Q10-5 6 3')),
      form(
        '#aaa098',
        'M0 -25C20 -25 30 -12 32 -2L39 9C30 23 14 30 0 30',
        marking(WHITE, 'M0 -7C12 -22 27 -12 32 -2L39 9C30 23 14 30 0 30'),
      ),
      marking(COAL, 'M0 -3C14 -15 26 -8 34 9Q22 18 9 8Q4 4 0 5'),
      marking(COAL, 'M0 -21Q4 -12 2 0L0 0'),
      eyes(15, 1, { onDark: true, size: 0.85 }),
      lips(17),
      nose(12),
    ],
  },
  unicorn: {
    backdrop: '#b565d9',
    body: [
      shape('#6fd6f0', 'M8-27C38-32 46-8 42 4Q49 24 32 40L10 30'),
      shape('#ffe066', 'M8-27C34-28 40-8 36 4Q44 26 28 44L10 30'),
      shape('#ff8fc0', 'M8-25C28-24 34-8 30 4Q39 26 24 48'),
      shape(WHITE, PONY_NECK),
    ],
    head: (face) => [
      pony(face, WHITE, '#ffdfea', PINK),
      face.mood !== 'sad' && spot(PINK, 17, 6, 4.5, 3.2),
      shape('#ff8fc0', 'M17-24C8-36-19-34-22-12Q-13-13-8-19Q9-13 17-24'),
      shape('#ffd24a', 'M-8-21L-10-45L5-25Q0-18-8-21'),
      line('M-8-27l8-5M-9-35l4-3', 1.4),
    ],
  },
} satisfies Record<string, Drawing>;
