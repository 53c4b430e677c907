// The page's language, and its catalogue. Only English comes with the first load.

import { inBrowser } from '../storage/stored';
import * as english from './en';

type Widened<T> = T extends string ? string : T;

/** A translation is a module of this type, so the compiler finds most messages that it lacks. A test finds the rest. */
export type Catalogue = { [Part in keyof typeof english]: Widened<(typeof english)[Part]> };

export const LANGUAGES: Record<string, { name: string; load(): Promise<Catalogue> }> = {
  en: { name: 'English', load: async () => english },
};

const wishes = [inBrowser.read<string>('language'), ...(globalThis.navigator?.languages ?? [])];
const wanted =
  wishes.map((tag) => String(tag).toLowerCase().split('-')[0] ?? '').find((code) => code in LANGUAGES) ?? 'en';
const loaded = await LANGUAGES[wanted]?.load().catch(() => undefined);

export const language = loaded ? wanted : 'en';
export const t: Catalogue = loaded ?? english;

export function chooseLanguage(code: string): void {
  inBrowser.write('language', code);
  location.reload();
}
