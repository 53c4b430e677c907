// The dark squares as an SVG path, for boards that are printed. A square is one unit.

export const DARK_SQUARES_PATH = Array.from({ length: 32 }, (_, index) => {
  const row = Math.floor(index / 4);
  return `M${2 * (index % 4) + 1 - (row % 2)} ${row}h1v1h-1z`;
}).join('');
