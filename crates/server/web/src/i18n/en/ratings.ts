// A player's rating, and their record against each opponent.

export const ratings = {
  title: 'My rating',
  explanation:
    'A rating is a number that rises when you win and falls when you lose. Only games that both players agree to rate count, and only you see it.',
  show: 'Show my rating',
  hide: 'Hide ratings',
  none: 'No rated games yet. Ask for a rated game when you invite or challenge somebody.',
  provisional: 'Provisional',
  range: (low: number, high: number) => `Your strength is probably between ${low} and ${high}.`,
  willSettle: 'It settles as you play more rated games.',
  graph: 'Rating after each rated game',
  point: (game: number, games: number, date: string, rating: number, change: string) =>
    `${rating} (${change}) after game ${game} of ${games} · ${date}`,
  openGame: 'Open this game',
  records: 'Against each opponent',
  recordsHint: 'This counts all your games against other players, rated or not.',
  columns: { opponent: 'Opponent', wins: 'Won', draws: 'Drawn', losses: 'Lost' },
};
