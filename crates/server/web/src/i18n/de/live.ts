// A player's games on the first screen, challenges and notifications.

import { count } from './grammar';

export const live = {
  notice: 'Hinweis',
  news: {
    challenge: 'fordert dich heraus',
    rematch: 'möchte Revanche',
    accepted: 'hat angenommen',
    declined: 'hat abgelehnt',
  },
  play: 'Spielen',
  somebody: 'Jemand',
  look: 'Ansehen',
  later: 'Jetzt nicht',
};

export const myGames = {
  title: 'Meine Partien',
  download: (game: string) => `${game} als PGN herunterladen`,
  more: 'Ältere Partien zeigen',
  unreachable: 'Keine Verbindung. Deine Partien sind nicht verloren, hier aber vielleicht nicht aktuell.',
  challenges: 'Herausforderungen',
  all: (games: number) => `Alle ${games}`,
  toContinue: 'Laufende Partien',
  opponents: 'Zuletzt gespielt mit',
  finished: 'Beendete Partien',
  onlyHere: 'Nur in diesem Browser',
  playAgain: 'Noch einmal',
  playAgainWith: (who: string) => `Noch einmal gegen ${who}`,
  invitation: 'Einladung',
  challengeSent: 'Herausforderung gesendet',
  declined: (who: string) => `${who} hat abgelehnt`,
  rematch: 'Revanche',
  today: (time: string) => `Heute, ${time}`,
  onOneDevice: 'An einem Gerät',
  timeLeft: (time: string) => `Noch ${time}`,
  search: 'Nach Gegner suchen',
  noneFound: (name: string) => `Keine beendete Partie gegen „${name}“.`,
  found: (games: number, hasMore: boolean) =>
    `${hasMore ? 'Mehr als ' : ''}${count(games, 'Partie', 'Partien')} gefunden`,
  showAll: (items: number) => `Alle ${items} zeigen`,
  rating: 'Meine Wertung',
};

export const notifications = {
  label: 'Benachrichtigen, wenn ich am Zug bin',
  hint: 'Für Partien über Tage und Herausforderungen, auch wenn diese Seite geschlossen ist.',
  obstacles: {
    insecure:
      'Browser erlauben Benachrichtigungen nur unter einer Adresse, die mit https beginnt. Der Titel des Tabs zählt trotzdem die wartenden Partien.',
    unsupported:
      'Dieser Browser bietet hier keine Benachrichtigungen. Auf iPhone und iPad legst du die Seite auf den Home-Bildschirm und öffnest sie dort.',
    shared:
      'Dieses Gerät nutzen mehrere. Benachrichtigungen kannst du in einem Browser einschalten, der nur dir gehört.',
    blocked:
      'Dieser Browser blockiert Benachrichtigungen dieser Seite. Erlaube sie in seinen Einstellungen für diese Website.',
  },
  noService:
    'Der Browser konnte keine Benachrichtigungen einrichten. Er braucht dafür Internet, und in einem privaten Fenster geht es oft nicht.',
};
