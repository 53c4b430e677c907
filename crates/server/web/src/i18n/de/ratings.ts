// A player's rating, and their record against each opponent.

export const ratings = {
  title: 'Meine Wertung',
  explanation:
    'Die Wertung ist eine Zahl, die mit Siegen steigt und mit Niederlagen sinkt. Es zählen nur Partien, die beide werten lassen wollen, und nur du siehst sie.',
  show: 'Meine Wertung zeigen',
  hide: 'Wertung ausblenden',
  none: 'Noch keine gewertete Partie. Du kannst eine vorschlagen, wenn du jemanden einlädst oder herausforderst.',
  provisional: 'Vorläufig',
  range: (low: number, high: number) => `Deine Spielstärke liegt wahrscheinlich zwischen ${low} und ${high}.`,
  willSettle: 'Mit weiteren gewerteten Partien wird die Zahl genauer.',
  graph: 'Wertung nach jeder gewerteten Partie',
  point: (game: number, games: number, date: string, rating: number, change: string) =>
    `${rating} (${change}) nach Partie ${game} von ${games} · ${date}`,
  openGame: 'Diese Partie öffnen',
  records: 'Bilanz je Gegner',
  recordsHint: 'Hier zählen alle Partien gegen andere Spieler, ob gewertet oder nicht.',
  columns: { opponent: 'Gegner', wins: 'Sieg', draws: 'Remis', losses: 'Verlust' },
};
