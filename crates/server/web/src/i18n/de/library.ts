// The library's screens: collections, importing, sharing and searching.

import { count } from './grammar';

const many = (number: number, one: string, several: string) =>
  `${number.toLocaleString('de')} ${number === 1 ? one : several}`;
const games = (number: number) => many(number, 'Partie', 'Partien');

export const library = {
  intro: 'Sammle deine Partien, durchsuche sie und lerne daraus. Eine Sammlung ist privat, bis du sie teilst.',
  mine: 'Meine Sammlungen',
  sharedWithMe: 'Mit mir geteilt',
  tools: 'Studieren',
  repertoire: { title: 'Repertoire', note: 'Eröffnungen lernen und sehen, wo deine Partien abweichen' },
  prepare: {
    title: 'Auf einen Gegner vorbereiten',
    note: 'Übliche und schwächste Varianten, und ein Double zum Trainieren',
  },
  analysisHint: 'Züge probieren, kommentieren, sehen, was andere spielten',
  pgnHint: 'Eine Datei ansehen, ohne sie zu speichern',
  weaknesses: 'Deine Schwächen',
  weaknessesHint: 'Wo deine Fehler passieren, mit Übungen',
  games,
  units: ['kB', 'MB', 'GB'],
  storage: (used: string, limit: string) => `${used} von ${limit} belegt`,
  sharedBy: (owner: string) => `von ${owner}`,
  sharedByLink: 'per Link geteilt',
  sharedWithClubs: (clubs: number) => `mit ${count(clubs, 'Club', 'Clubs')} geteilt`,
  annotated: 'kommentiert',
  newCollection: 'Neue Sammlung',
  name: 'Name der Sammlung',
  create: 'Sammlung anlegen',
  enterGame: 'Partie eingeben',
  share: 'Teilen',
  rename: 'Umbenennen',
  delete: 'Löschen',
  deleteTitle: (name: string) => `„${name}“ löschen?`,
  deleteText: (number: number) =>
    number
      ? `Die Sammlung wird mit ${games(number)} und allen Kommentaren und Varianten gelöscht. Das lässt sich nicht rückgängig machen.`
      : 'Die Sammlung enthält keine Partien.',
  deleteShared: 'Auch alle, mit denen du sie geteilt hast, verlieren sie.',
  deleteForGood: 'Endgültig löschen',
  deleted: (name: string) => `„${name}“ wurde gelöscht.`,
  cancelDownload: (received: string) => `Download abbrechen (${received})`,
  missingTitle: 'Diese Sammlung gibt es nicht',
  missingText: 'Vielleicht wurde sie gelöscht oder wird nicht mehr geteilt. Prüfe, ob der Link vollständig ist.',
  empty: {
    played: 'Jede Partie, die du auf diesem Server beendest, wird hier abgelegt.',
    analysis: 'Was du am Analysebrett machst, wird hier gespeichert.',
    named: 'Noch keine Partien. Importiere eine Datei, zieh eine hierher oder gib eine Partie ein.',
    other: 'Diese Sammlung enthält noch keine Partien.',
  },
};

export const sharing = {
  title: (name: string) => `„${name}“ teilen`,
  isPrivate: 'Nur du kannst diese Sammlung sehen.',
  isShared: 'Diese Sammlung ist geteilt. Andere können sie lesen und herunterladen, ändern kannst nur du sie.',
  byLink: 'Alle, die den Link haben',
  club: (name: string) => `Die Mitglieder von ${name}`,
  linkEnds: 'Schaltest du den Link aus, ist er für immer ungültig.',
  stop: 'Nicht mehr teilen',
};

export const importing = {
  title: 'Partien importieren',
  intro: 'PGN-Dateien bis je 1 GiB, auch mit gzip oder zstd gepackt. Du kannst sie auch auf diese Seite ziehen.',
  choose: 'Dateien wählen',
  remove: (name: string) => `${name} weglassen`,
  target: 'Hinzufügen zu',
  keepDuplicates: 'Dubletten behalten',
  start: 'Importieren',
  nothingChosen: 'Wähle eine Datei oder füge Partien ein.',
  oneAtATime: 'Ein anderer Import läuft noch. Warte, bis er fertig ist.',
  running: (name: string, file: number, files: number) =>
    `Import von ${name}${files > 1 ? ` (Datei ${file} von ${files})` : ''}`,
  sent: (sent: string, size: string) => `${sent} von ${size}`,
  finishing: 'Wird abgeschlossen…',
  report: 'Importbericht',
  added: (number: number) => `${games(number)} hinzugefügt.`,
  duplicates: (number: number) => `${many(number, 'Dublette', 'Dubletten')} übersprungen.`,
  faulty: (number: number) => `${games(number)} nicht lesbar.`,
  nothingAdded: 'Es wurde nichts hinzugefügt.',
  stops: {
    cutOff: 'Der Import wurde unterbrochen. Es wurde nichts hinzugefügt.',
    cancelled: 'Der Import wurde abgebrochen. Es wurde nichts hinzugefügt.',
    unanswered:
      'Die Datei wurde gesendet, aber es kam keine Antwort. Entweder wurden alle Partien hinzugefügt oder keine. Sieh in der Sammlung nach oder importiere sie noch einmal ohne Dubletten.',
    empty: 'Darin wurde keine Partie gefunden.',
    notStarted: 'Sie wurde nicht gesendet, darum wurde nichts hinzugefügt.',
    tooLarge:
      'Sie ist größer als 1 GiB, darum wurde nichts hinzugefügt. Packe sie mit gzip oder zstd oder teile sie auf.',
  },
  faults: 'Was nicht lesbar war',
  firstFaults: (faults: number) => `Die ersten ${faults}, die nicht lesbar waren`,
  show: 'Partien zeigen',
  retry: 'Noch einmal versuchen',
};

export const search = {
  inAll: 'Alle Sammlungen durchsuchen',
  inCollection: 'In dieser Sammlung suchen',
  hint: 'Spieler, Turnier, Eröffnung, Datum oder Züge wie 1.\u00a0e4\u00a0c5',
  readAs: 'Verstanden als:',
  terms: {
    words: 'Wörter',
    date: 'Datum',
    result: 'Ergebnis',
    eco: 'ECO',
    material: 'Material',
    moves: 'Stellung nach',
    fen: 'Stellung',
  },
  opponent: 'Gegner',
  event: 'Turnier oder Ort',
  result: 'Ergebnis',
  anyResult: 'Beliebig',
  results: { '1-0': 'Weiß gewann', '1/2-1/2': 'Remis', '0-1': 'Schwarz gewann', '*': 'Ohne Ergebnis' },
  opening: 'Eröffnung (englisch) oder ECO-Code',
  material: 'Material',
  position: 'Stellung als FEN',
  setUp: 'Aufbauen',
  submit: 'Suchen',
  games: 'Partien',
  found: (number: number) => `${games(number)} gefunden.`,
  noneFound: 'Keine Partie passt zu dieser Suche.',
  order: 'Reihenfolge',
  orders: { newest: 'Neueste zuerst', rating: 'Höchste Wertung zuerst', number: 'Wie hinzugefügt' },
  download: 'Diese herunterladen',
  fileName: (collection: string) => `${collection} (Suche)`,
  pages: 'Seiten',
  page: 'Seite',
  ofPages: (pages: string) => `von ${pages}`,
  previousPage: 'Vorige Seite',
  nextPage: 'Nächste Seite',
};
