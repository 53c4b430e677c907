// The page's language, and its catalogue, which is the only one that is loaded.

import { browserStorage } from '../storage/safe-storage';
import type * as english from './en';

type Widened<T> = T extends string ? string : T;

/** A translation is a module of this type, so the compiler finds most messages that it lacks. A test finds the rest. */
type Catalogue = { [Part in keyof typeof english]: Widened<(typeof english)[Part]> };

export const LANGUAGES = {
  en: { name: 'English', load: () => import('./en') },
  de: { name: 'Deutsch', load: () => import('./de') },
  es: { name: 'Español', load: () => import('./es') },
  fr: { name: 'Français', load: () => import('./fr') },
} satisfies Record<string, { name: string; load(): Promise<Catalogue> }>;

const wishes = [browserStorage.read<string>('language'), ...(globalThis.navigator?.languages ?? [])];
const isKnown = (code = ''): code is keyof typeof LANGUAGES => Object.hasOwn(LANGUAGES, code);

export const language = wishes.map((tag) => String(tag).toLowerCase().split('-')[0]).find(isKnown) ?? 'en';
export const t: Catalogue = await LANGUAGES[language].load();

export function chooseLanguage(code: string): void {
  browserStorage.write('language', code);
  location.reload();
}
