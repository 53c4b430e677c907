// Ids that the page chooses.

/** Draw it once for each thing that is meant, so that a request that is sent again makes no second one. */
export const drawId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
