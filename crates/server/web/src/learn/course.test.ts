import { expect, test } from 'vitest';
import { lessons } from '../i18n/en';
import data from './lessons.json';

test('each exercise has its words, and each question its answer', () => {
  for (const [id, { exercises }] of Object.entries(data)) {
    expect(exercises.length, id).toBeGreaterThanOrEqual(3);
    expect(lessons[id].exercises, id).toHaveLength(exercises.length);
    exercises.forEach(({ goal, squares, answer }, index) => {
      const { answers, help } = lessons[id].exercises[index];
      const isAnswerable = squares?.every((square) => /^[a-h][1-8]$/.test(square)) ?? answers?.[answer];
      expect(Boolean(goal ?? (isAnswerable && help)), `${id} ${index}`).toBe(true);
    });
  }
});
