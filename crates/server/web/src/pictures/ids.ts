// The ids of the pictures. The server stores them, so none may be renamed.

/** In the order of the computer's levels. */
export const LEVEL_ANIMALS = [
  'snail',
  'chick',
  'mouse',
  'frog',
  'rabbit',
  'goat',
  'otter',
  'badger',
  'fox',
  'owl',
  'lynx',
  'wolf',
  'bear',
  'tiger',
  'dragon',
] as const;

export const ANIMALS = [
  ...LEVEL_ANIMALS,
  'panda',
  'koala',
  'penguin',
  'pig',
  'cow',
  'sheep',
  'horse',
  'monkey',
  'giraffe',
  'zebra',
  'hippo',
  'seal',
  'octopus',
  'bee',
  'ladybird',
  'raccoon',
  'unicorn',
] as const;

export const SECRET_PICTURES = [
  'apple',
  'ball',
  'balloon',
  'boat',
  'cake',
  'car',
  'drum',
  'flower',
  'house',
  'key',
  'kite',
  'moon',
  'rocket',
  'star',
  'tree',
  'umbrella',
] as const;

export const STICKERS = ['wave', 'thumbs_up', 'heart', 'laugh', 'wow', 'think'] as const;

export type AnimalId = (typeof ANIMALS)[number];
export type SecretPictureId = (typeof SECRET_PICTURES)[number];
export type StickerId = (typeof STICKERS)[number];
export type Mood = 'calm' | 'happy' | 'sad' | 'thinking';

/** Levels count from 0. One that is out of range gets the nearest level's animal. */
export const levelAnimal = (level: number): AnimalId => LEVEL_ANIMALS[Math.max(level, 0)] ?? 'dragon';
