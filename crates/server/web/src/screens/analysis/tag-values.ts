// Converts between what people type and what PGN's tags hold.

export const isTagName = (name: string): boolean => /^[A-Za-z]\w*$/.test(name);

/** PGN writes an unknown value as question marks. */
export const shownValue = (stored: string): string => (/^[?.]+$/.test(stored) ? '' : stored);

function pgnDate(text: string): string {
  const [, day, month, year] = /^(\d\d?)\.(\d\d?)\.(\d{4})$/.exec(text) ?? [];
  const parts = year ? [year, month, day] : /^(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?))?)?$/.exec(text)?.slice(1);
  return parts ? parts.map((part) => part?.padStart(2, '0') ?? '??').join('.') : text;
}

/** A date such as 2025-06-24 or 24.6.2025 becomes 2025.06.24. Any other text stays as it is. */
export const storedValue = (name: string, typed: string): string =>
  name.endsWith('Date') ? pgnDate(typed.trim()) : typed.trim();
