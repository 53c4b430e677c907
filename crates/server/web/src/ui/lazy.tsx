// Loading code, with its styles and messages, when it is first wanted.

import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadPolyfills } from '../compat';
import { type Bundle, loadBundles } from '../i18n';

/**
 * Loads run one after another, and after one failure all later loads fail too, until the browser reloads.
 * Both are needed because Vite waits for a style sheet only the first time that it is asked for, so a page could
 * otherwise appear without its styles. Browsers may also cache a failed import.
 */
let lastLoad: Promise<unknown> | undefined;

export function loadInTurn<T>(importCode: () => Promise<T>, bundles: readonly Bundle[]): Promise<T> {
  const load = (lastLoad ?? loadPolyfills()).then(() => Promise.all([importCode(), loadBundles(bundles)]));
  lastLoad = load;
  return load.then(([code]) => code);
}

/** A component that is empty until it has loaded. If it cannot be, the next change of screen leads to a reload. */
export function lazy<Props extends object>(
  importComponent: () => Promise<ComponentType<Props>>,
  bundles: readonly Bundle[],
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  async function load(): Promise<void> {
    loaded.value ??= await loadInTurn(importComponent, bundles);
  }
  return function Lazy(props: Props) {
    const Component = loaded.value;
    useEffect(() => void load().catch(console.error), []);
    return Component ? <Component {...props} /> : null;
  };
}
