// Joins class names for a `class` attribute.

/** Falsy arguments are left out, so `isLow && styles.low` adds a class on a condition. */
export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(' ');
