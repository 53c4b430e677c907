// Loads the polyfills in the browsers that need them. The entry point imports this before anything else.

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

export const polyfills = isModern ? undefined : await import('./polyfills');
