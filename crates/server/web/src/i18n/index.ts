// The page's language and its messages. Messages come in bundles, which are loaded with the screens that use them.

import { browserStorage } from '../storage/safe-storage';
import { de } from './de';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';

export type Bundle = keyof typeof en.bundles;

type EnglishBundle<Name extends Bundle> = Awaited<ReturnType<(typeof en.bundles)[Name]>>;

/** A bundle in any language: it has the exports of the English one, with any text in place of the English. */
type Messages<Name extends Bundle> = {
  [Key in keyof EnglishBundle<Name>]: EnglishBundle<Name>[Key] extends string ? string : EnglishBundle<Name>[Key];
};

/** The messages of all bundles in one type. Inferring a parameter's type turns a union into an intersection. */
type Catalogue = { [Name in Bundle]: (messages: Messages<Name>) => void }[Bundle] extends (all: infer All) => void
  ? All
  : never;

/** The compiler finds most messages that a translation lacks by this type. `catalogues.test.ts` finds the rest. */
interface Language {
  name: string;
  loadFailure: typeof en.loadFailure;
  bundles: { [Name in Bundle]: () => Promise<Messages<Name>> };
}

export const LANGUAGES = { en, de, es, fr } satisfies Record<string, Language>;

const preferredTags = [browserStorage.read<string>('language'), ...(globalThis.navigator?.languages ?? [])];
const isSupported = (code = ''): code is keyof typeof LANGUAGES => Object.keys(LANGUAGES).includes(code);

export const language = preferredTags.map((tag) => String(tag).toLowerCase().split('-')[0]).find(isSupported) ?? 'en';

/**
 * The messages that have been loaded. Read them inside functions only, since a module may run before its bundles
 * arrive. `routing/routes.test.ts` checks that, and that each route lists the bundles that its page uses.
 */
export const t = {} as Catalogue;

export async function loadBundles(names: readonly Bundle[]): Promise<void> {
  const bundles = await Promise.all(names.map((name) => LANGUAGES[language].bundles[name]()));
  Object.assign(t, ...bundles);
}

/** It takes effect when the page is next loaded. */
export function saveLanguage(code: string): void {
  browserStorage.write('language', code);
}
