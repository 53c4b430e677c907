/** Joins remarks so that a screen reader pauses between them. */
export const joinSentences = (...remarks: (string | false | null | undefined)[]): string =>
  remarks.flatMap((remark) => (remark ? (/[.!?…]$/.test(remark) ? remark : `${remark}.`) : [])).join(' ');
