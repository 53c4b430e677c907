// The coach's teaching board.

import type { BoardMode, Color } from '../../api/protocol';
import { colors } from './grammar';

export const teach = {
  tools: 'Werkzeuge für das Brett',
  line: 'Die Züge auf diesem Brett',
  empty: 'Zieh für beide Seiten. Mit der rechten Maustaste zeichnest du.',
  resetTitle: 'Mit der Grundstellung neu beginnen',
  usePosition: 'Fertig',
  class: 'Die Gruppe',
  states: {
    private: 'Nur du siehst dieses Brett',
    live: 'Die Tablets folgen dir',
    detached: 'Die Tablets zeigen ein anderes Brett',
  },
  here: (members: number) => `${members} anwesend`,
  show: 'Auf Tablets zeigen',
  stop: 'Beenden',
  prepare: 'Nächste Stellung verdeckt vorbereiten',
  rejoin: 'Zum Brett der Tablets',
  ask: 'Zug abfragen',
  reveal: 'Aufdecken',
  answered: (answers: number, members: number) =>
    `${answers} von ${members} ${answers === 1 ? 'hat' : 'haben'} geantwortet.`,
  revealed: 'Die Gruppe sieht die Zahlen.',
  sendLesson: 'Lektion schicken',
  lessonHint: 'Sie öffnet sich auf jedem Tablet. Die Partien sind angehalten, bis du sie fortsetzt.',
  playItOut: 'Ausspielen',
  against: 'Gegen wen',
  opponents: { computer: 'Den Computer', pairs: 'Gegeneinander' },
  everybodyPlays: (color: Color) => `Alle spielen mit ${colors[color]}.`,
  on: 'Jedes Paar spielt an',
  modes: { two_devices: 'Zwei Geräten', one_device: 'Einem Gerät', wood: 'Einem echten Brett' } as Record<
    BoardMode,
    string
  >,
  level: 'Stufe des Computers',
  levelForOdd: 'Stufe für den Übrigen',
  whoPlays: (players: number) => `${players} Spieler`,
  adjourns: 'Laufende Partien werden vertagt.',
  start: 'Partien starten',
};
