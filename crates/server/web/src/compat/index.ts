// Loads the polyfills in the browsers that need them. No screen is imported until they have arrived.

const isModern =
  'at' in Array.prototype &&
  'at' in String.prototype &&
  'findLast' in Array.prototype &&
  'findLastIndex' in Array.prototype &&
  'hasOwn' in Object &&
  'structuredClone' in globalThis &&
  'HTMLDialogElement' in globalThis &&
  'showModal' in HTMLDialogElement.prototype &&
  'inert' in HTMLElement.prototype &&
  CSS.supports('height', '1dvh');

/** Stays undefined in a browser that needs none. */
export let polyfills: typeof import('./polyfills') | undefined;

export async function loadPolyfills(): Promise<void> {
  if (!isModern) polyfills = await import('./polyfills');
}
