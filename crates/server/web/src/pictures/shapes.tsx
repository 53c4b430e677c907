// The few kinds of shape that the animals are made of. They are functions, since that keeps the drawings short.

import type { ComponentChildren } from 'preact';

export type Shapes = ComponentChildren;

export const INK = '#33200f';
export const WHITE = '#fffdf8';
export const CREAM = '#ffeccb';
export const PINK = '#ffa9b5';
export const COAL = '#46404a';

export const shape = (fill: string, d: string) => <path fill={fill} d={d} />;

/** A shape with no outline. */
export const patch = (fill: string, d: string) => <path fill={fill} stroke="none" d={d} />;

export const line = (d: string, width?: number, colour?: string) => (
  <path fill="none" stroke={colour} stroke-width={width} d={d} />
);

export const oval = (fill: string, x: number, y: number, rx: number, ry = rx) => (
  <ellipse fill={fill} cx={x} cy={y} rx={rx} ry={ry} />
);

/** An oval with no outline. */
export const spot = (fill: string, x: number, y: number, rx: number, ry = rx) => (
  <ellipse fill={fill} stroke="none" cx={x} cy={y} rx={rx} ry={ry} />
);

export const moved = (transform: string, ...shapes: Shapes[]) => <g transform={transform}>{shapes}</g>;

/** Shapes on the right, and their mirror image on the left. */
export const pair = (...shapes: Shapes[]) => [shapes, moved('scale(-1 1)', shapes)];

/** An outlined stroke, such as an arm. */
export const tube = (colour: string, width: number, d: string) => [line(d, width + 4.4), line(d, width, colour)];

/**
 * Closes the right half of an outline with its mirror image. Two halves drawn apart would show a seam.
 * The half starts and ends at x = 0, and spells out each of its commands, which are `L`, `Q` or `C`.
 */
export function whole(half: string): string {
  const points = [...half.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => `${-Number(x)} ${y}`).reverse();
  points.shift();
  const commands = [...half.replace(/[^LQC]/g, '')].reverse();
  return `${half}${commands.map((command) => command + points.splice(0, 'LQC'.indexOf(command) + 1)).join('')}Z`;
}

/** A symmetrical shape. Its outline goes over its markings, which can therefore run up to the edge. */
export const form = (fill: string, half: string, ...markings: Shapes[]) => [
  patch(fill, whole(half)),
  markings,
  line(whole(half)),
];

/** A symmetrical shape with no outline. */
export const marking = (fill: string, half: string) => patch(fill, whole(half));

export const shoulders = (fur: string, chest?: string) => [
  oval(fur, 0, 54, 28, 32),
  chest && spot(chest, 0, 46, 13, 18),
];

/** A rounded triangle, pointing down. */
export const nose = (y: number, size = 1, fill = INK) =>
  moved(`translate(0 ${y}) scale(${size})`, shape(fill, 'M-4-2q4-1.5 8 0q0 3-4 5q-4-2-4-5'));

/** A lumpy outline, such as wool: `count` arcs around an oval. */
export function fluff(fill: string, x: number, y: number, rx: number, ry: number, count: number) {
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return `${x + rx * Math.sin(angle)} ${y - ry * Math.cos(angle)}`;
  });
  const radius = ((rx + ry) * 1.8) / count;
  return shape(fill, `M${points.join(`A${radius} ${radius} 0 0 1 `)}`);
}
