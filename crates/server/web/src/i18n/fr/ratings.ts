// A player's rating, and their record against each opponent.

export const ratings = {
  title: 'Mon classement',
  explanation:
    'Le classement est un nombre qui monte quand tu gagnes et baisse quand tu perds. Seules comptent les parties que les deux joueurs acceptent de classer, et personne d’autre ne le voit.',
  show: 'Afficher mon classement',
  hide: 'Masquer le classement',
  none: 'Pas encore de partie classée. Proposes-en une quand tu invites ou défies quelqu’un.',
  provisional: 'Provisoire',
  range: (low: number, high: number) => `Ton niveau se situe sans doute entre ${low} et ${high}.`,
  willSettle: 'Il se précisera au fil des parties classées.',
  graph: 'Classement après chaque partie classée',
  point: (game: number, games: number, date: string, rating: number, change: string) =>
    `${rating} (${change}) après la partie ${game} sur ${games} · ${date}`,
  openGame: 'Ouvrir cette partie',
  records: 'Contre chaque adversaire',
  recordsHint: 'Toutes tes parties contre d’autres joueurs comptent ici, classées ou non.',
  columns: { opponent: 'Adversaire', wins: 'Gains', draws: 'Nulles', losses: 'Pertes' },
};
