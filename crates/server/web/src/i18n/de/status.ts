// Who plays a game, and how it stands.

import type { Color, Seat } from '../../api/protocol';
import { colors, list } from './grammar';

export const players = {
  you: 'Du',
  opponent: 'Gegner',
  doubleOf: (name: string) => `Double von ${name}`,
  numbered: { host: 'Spieler 1', guest: 'Spieler 2' } as Record<Seat, string>,
  plays: (color: Color) => `mit ${colors[color]}`,
  score: (score: string) => `Punkte in der Serie: ${score}`,
  captured: (pieces: string[]) => `Geschlagen: ${list(pieces)}`,
  clock: (who: string) => `Uhr: ${who}`,
  levels: [
    ['Schnecke', 'Kriecht umher und lässt dich gewinnen. Für deine allerersten Partien.'],
    ['Küken', 'Hat gerade erst die Züge gelernt und lässt Figuren für dich stehen.'],
    ['Maus', 'Schnappt sich, was sie sieht, und denkt selten an deine Antwort.'],
    ['Frosch', 'Hüpft mit seinen Figuren los und verliert noch so manche.'],
    ['Hase', 'Sieht die einfachsten Drohungen und übersieht den Rest.'],
    ['Ziege', 'Sieht die meisten Drohungen, außer sie kommen von weit her.'],
    ['Otter', 'Passt auf seine Figuren auf, läuft aber in Gabeln und Fesselungen.'],
    ['Dachs', 'Spielt solide und übersieht ab und zu eine zweizügige Kombination.'],
    ['Fuchs', 'Ein Vereinsspieler, dem keine ungedeckte Figur entgeht.'],
    ['Eule', 'Eine starke Vereinsspielerin, die selten danebengreift.'],
    ['Luchs', 'Ein Könner, dem ein kleiner Vorteil zum Sieg reicht.'],
    ['Wolf', 'Patzt selten. Nur eine tiefe Idee überlistet ihn.'],
    ['Bär', 'Berechnet lange Varianten und übersieht sehr wenig.'],
    ['Tiger', 'Rechnet wie ein Großmeister.'],
    ['Drache', 'Volle Stärke. Ihm entgeht nichts.'],
  ] as [string, string][],
};

export const status = {
  waiting: 'Warten auf einen Gegner…',
  picking: 'Wer hat Weiß?',
  yourMove: 'Du bist am Zug',
  toMove: (who: string) => `${who} ist am Zug`,
  thinking: (who: string) => `${who} überlegt…`,
  botFailed: 'Die Engine hat nicht gezogen',
  paused: 'Pause',
  adjourned: 'Vertagt',
  youWin: 'Du gewinnst!',
  wins: (who: string) => `${who} gewinnt`,
  draw: 'Remis',
  aborted: 'Partie abgebrochen',
};
