// The terms of a game between two people: odds, help, a rating, and the challenge that proposes them.

import type { Role } from '../../api/protocol';

/** One and several, in the accusative. */
const PIECES: Record<Role, [string, string]> = {
  pawn: ['einen Bauern', 'Bauern'],
  knight: ['einen Springer', 'Springer'],
  bishop: ['einen Läufer', 'Läufer'],
  rook: ['einen Turm', 'Türme'],
  queen: ['die Dame', 'Damen'],
  king: ['den König', 'Könige'],
};

export const fair = {
  title: 'Fair machen',
  hint: 'Wenn jemand von euch stärker ist',
  tune: 'Vorgabe passt sich selbst an',
  tuneHint:
    'Nach jeder Partie bekommt, wer verloren hat, mehr Vorgabe, anfangs in großen Schritten. Der Stand wird für euch beide gemerkt.',
  whoIsStronger: 'Wer ist stärker?',
  me: 'Ich',
  myOpponent: 'Mein Gegner',
  givePieces: 'Tippe die Figuren an, die wegfallen',
  onFile: (piece: string, file: string) => `${piece} auf der ${file}-Linie`,
  noPiecesFromFen: 'Bei einer eigenen Aufstellung lassen sich keine Figuren vorgeben.',
  giveTime: 'Zeit der stärkeren Seite',
  needsClock: 'Um Zeit vorzugeben, wähle zuerst eine Uhr für beide.',
  giveHelp: 'Hilfe für die andere Seite',
  help: { hints: 'Tipps', warnings: 'Warnungen', takebacks: 'Rücknahmen' },
  clear: 'Leeren',
  even: 'Eine Partie ohne Vorgabe.',
  opponent: 'Dein Gegner',
  pieces: (role: Role, count: number) => (count > 1 ? `${count} ${PIECES[role][1]}` : PIECES[role][0]),
  playsWithout: (who: string | null, pieces: string) => `${who ? `${who} gibt` : 'Du gibst'} ${pieces} vor.`,
  has: (who: string | null, what: string) => `${who ? `${who} hat` : 'Du hast'} ${what}.`,
  helpInSentence: { hints: 'Tipps', warnings: 'Warnungen', takebacks: 'freie Rücknahmen' },
  tuned: 'Die Vorgabe passt sich an.',
  tunedFromLast: 'Die Vorgabe passt sich an, ab eurem letzten Stand.',
  evenForNow: 'Diesmal gibt niemand eine Figur vor.',
  next: (odds: string) => `Nächste Partie: ${odds}`,
  nextIsEven: 'Die nächste Partie ist ohne Vorgabe.',
  ratedHint: 'Auf zwei Geräten, und nur wenn dein Gegner zustimmt.',
  notRatable: 'Mit Vorgabe, Hilfe oder eigener Aufstellung wird nicht gewertet.',
  isRated: 'Diese Partie wird gewertet.',
  asksRating: 'Gewertet, wenn beide zustimmen.',
  agreeToRating: 'Die Partie darf gewertet werden',
  ratingConsent: 'Das Ergebnis ändert dann eure Wertungszahlen. Sonst spielt ihr nur zum Spaß.',
  terms: 'Bedingungen dieser Partie',
};

export const challenge = {
  compose: (who: string) => `${who} herausfordern`,
  send: 'Herausforderung senden',
  from: (who: string) => `${who} fordert dich heraus`,
  accept: 'Annehmen',
  decline: 'Ablehnen',
  waitingFor: (who: string) => `Warten auf ${who}`,
  mayLeave: 'Du kannst diese Seite verlassen. Die Herausforderung bleibt offen.',
  withdraw: 'Zurückziehen',
  withdrawTitle: 'Herausforderung zurückziehen?',
  withdrawText: 'Die Partie fängt dann gar nicht erst an.',
  over: 'Diesmal keine Partie',
  declined: (who: string | null) => `${who ? `${who} hat` : 'Du hast'} die Herausforderung abgelehnt.`,
  withdrawn: 'Die Herausforderung wurde zurückgezogen.',
};
