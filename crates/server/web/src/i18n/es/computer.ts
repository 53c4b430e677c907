// Choosing and playing a computer opponent.

import type { BotFailure } from '../../api/protocol';
import { does } from './grammar';

export const computer = {
  opponent: 'Rival',
  levelLabel: (level: number, name: string) => `Nivel ${level}, ${name}`,
  strength: (level: number, rating: number) => `Nivel ${level} · Elo estimado: ${rating}`,
  hostsEngine: 'Añadido por el dueño del servidor',
  hostsEngineHint: 'Un motor de ajedrez externo. Puede ser muy fuerte.',
  odds: 'Pieza que te da de ventaja',
  oddsChoices: { none: 'Ninguna', knight: 'Caballo', rook: 'Torre', queen: 'Dama' },
  play: (name: string) => `Jugar contra ${name}`,
  levelBadge: (level: number | null) => (level === null ? 'motor' : `nivel ${level}`),
  paused: 'Los relojes están detenidos hasta que siga la partida.',
  harder: '¿Muy fácil?',
  easier: '¿Muy difícil?',
  tryLevel: (level: number) => `Prueba el nivel ${level}`,
  failures: {
    missing: (who) => `${does(who, 'ya no está')} en este servidor.`,
    stopped: (who) => `${does(who, 'ha')} dejado de funcionar.`,
    silent: (who) => `${does(who, 'no ha')} respondido a tiempo.`,
    nonsense: (who) => `${does(who, 'no ha')} respondido con una jugada legal.`,
  } as Record<BotFailure, (who: string) => string>,
  gameSaved: 'La partida queda guardada, a la espera.',
  askAgain: 'Reintentar',
};
