// Checks that the lessons' data and their texts fit together.

import { expect, test } from 'vitest';
import { LANGUAGES } from '../../i18n';
import { lessons } from '../../i18n/en/lessons';
import { GROUPS, LESSONS, PLACEMENT } from './course';
import data from './lessons.json';
import { drawSymbol, taskPicture } from './Pictogram';

test('each exercise has its text, and each question has an answer and a hint', () => {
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

test('every lesson, task and answer has a picture that can be drawn, and no two answers look alike', () => {
  for (const [id, { icon, exercises }] of Object.entries(LESSONS)) {
    exercises.forEach((exercise, index) => {
      const { pictures = [] } = exercise;
      expect(new Set(pictures).size, `${id} ${index}`).toBe(lessons[id].exercises[index].answers?.length ?? 0);
      const symbols = [icon, taskPicture(exercise), ...pictures].flatMap((picture) => picture.split(' '));
      expect(symbols.filter((symbol) => !drawSymbol(symbol))).toEqual([]);
    });
  }
});

test('the test has one move to find from each group, with no arrow to give it away', () => {
  expect(PLACEMENT.map(({ id }) => LESSONS[id].group)).toEqual(GROUPS);
  expect(PLACEMENT.filter(({ exercise }) => !exercise.goal || exercise.arrow)).toEqual([]);
});

/** A hint follows a sentence about the wrong answer, so a hint that began with a pronoun would refer to that answer. */
const PRONOUNS = {
  en: /^(It|That|This|They)\b/,
  fr: /^(C’est|Ça|Ce|Il|Elle)(?!\p{L})/u,
  de: /^(Es|Er|Sie|Das (ist|liegt))\b/,
  es: /^(Es|Está|Esa|Ese|Eso)(?!\p{L})/u,
};

test.each(Object.keys(LANGUAGES))('in %s, a hint names its own subject, and each right square', async (code) => {
  const { lessons: texts } = await LANGUAGES[code].bundles.lessons();
  for (const [id, { exercises }] of Object.entries(data)) {
    exercises.forEach(({ squares = [] }, index) => {
      const { help = '' } = texts[id].exercises[index];
      expect(help).not.toMatch(PRONOUNS[code]);
      if (squares.length) expect(help.match(/\b[a-h][1-8]\b/g), help).toEqual(squares);
    });
  }
});
