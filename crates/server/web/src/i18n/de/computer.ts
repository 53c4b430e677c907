// Choosing and playing a computer opponent.

import type { BotFailure } from '../../api/protocol';

export const computer = {
  opponent: 'Gegner',
  levelLabel: (level: number, name: string) => `Stufe ${level}, ${name}`,
  strength: (level: number, rating: number) => `Stufe ${level} · Wertungszahl etwa ${rating}`,
  hostsEngine: 'Vom Betreiber des Servers ergänzt',
  hostsEngineHint: 'Ein anderes Schachprogramm. Es kann sehr stark sein.',
  odds: 'Der Computer verzichtet auf',
  oddsChoices: { none: 'Nichts', knight: 'Springer', rook: 'Turm', queen: 'Dame' },
  play: (name: string) => `Gegen ${name} spielen`,
  levelBadge: (level: number | null) => (level === null ? 'Engine' : `Stufe ${level}`),
  paused: 'Die Uhren stehen, bis die Partie weitergeht.',
  harder: 'Zu leicht?',
  easier: 'Zu schwer?',
  tryLevel: (level: number) => `Probier Stufe ${level}`,
  failures: {
    missing: (who) => `${who} ist nicht mehr auf diesem Server.`,
    stopped: (who) => `${who} läuft nicht mehr.`,
    silent: (who) => `${who} hat nicht rechtzeitig geantwortet.`,
    nonsense: (who) => `${who} hat keinen erlaubten Zug geliefert.`,
  } as Record<BotFailure, (who: string) => string>,
  gameSaved: 'Die Partie ist gespeichert und wartet so lange.',
  askAgain: 'Noch mal fragen',
};
