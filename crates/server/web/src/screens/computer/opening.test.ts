import { expect, test } from 'vitest';
import { mainLine, withoutTags } from './opening';

test('the main line leaves out variations within variations', () => {
  const lines = '1. e4 e5 2. Nf3 (2. Bc4 Nf6 (2... Bc5) 3. d3) 2... Nc6 3. Bb5 (3. d4)';
  expect(mainLine(lines)).toEqual(['1. e4 e5', '2. Nf3 Nc6', '3. Bb5']);
});

test('of a file’s tags, only its starting position is kept', () => {
  const fen = '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n';
  expect(withoutTags('[Event "?"]\n[Result "*"]\n\n1. e4 *\n\n')).toBe('1. e4 *\n\n');
  expect(withoutTags(`[Event "?"]\n${fen}\n1. e4 *\n\n`)).toBe(`${fen}1. e4 *\n\n`);
});
