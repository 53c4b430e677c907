// Choosing and playing a computer opponent.

import type { BotFailure } from '../../api/protocol';
import { does } from './grammar';

export const computer = {
  opponent: 'Adversaire',
  levelLabel: (level: number, name: string) => `Niveau ${level}, ${name}`,
  strength: (level: number, rating: number) => `Niveau ${level} · Elo estimé\u00a0: ${rating}`,
  hostsEngine: 'Ajouté par l’hôte de ce serveur',
  hostsEngineHint: 'Un moteur d’échecs venu d’ailleurs. Il peut être très fort.',
  odds: 'Il joue avec une pièce en moins',
  oddsChoices: { none: 'Aucune', knight: 'Cavalier', rook: 'Tour', queen: 'Dame' },
  play: (name: string) => `Défier ${name}`,
  levelBadge: (level: number | null) => (level === null ? 'moteur' : `niveau ${level}`),
  paused: 'La pendule est arrêtée jusqu’à la reprise de la partie.',
  harder: 'Trop facile\u00a0?',
  easier: 'Trop dur\u00a0?',
  tryLevel: (level: number) => `Essaie le niveau ${level}`,
  failures: {
    missing: (who) => `${does(who, 'n’est', 'ne sont')} plus sur ce serveur.`,
    stopped: (who) => `${does(who, 'a', 'ont')} cessé de fonctionner.`,
    silent: (who) => `${does(who, 'n’a', 'n’ont')} pas répondu à temps.`,
    nonsense: (who) => `${does(who, 'n’a', 'n’ont')} pas répondu par un coup légal.`,
  } as Record<BotFailure, (who: string) => string>,
  gameSaved: 'La partie est enregistrée et attend son coup.',
  askAgain: 'Redemander',
};
