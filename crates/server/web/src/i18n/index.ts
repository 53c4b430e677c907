import { en } from './en';

/** A translation is an object of this type, so the compiler finds any message that it lacks. */
export type Catalogue = typeof en;

export const language = 'en';
export const t: Catalogue = en;
