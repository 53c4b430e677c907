// Joins messages into one text for a screen reader.

const withFullStop = (sentence: string) => (/[.!?…]$/.test(sentence) ? sentence : `${sentence}.`);

/** Each sentence gets a full stop, so that a screen reader pauses after it. Falsy arguments are left out. */
export const joinSentences = (...sentences: (string | false | null | undefined)[]): string =>
  sentences.flatMap((sentence) => (sentence ? withFullStop(sentence) : [])).join(' ');
