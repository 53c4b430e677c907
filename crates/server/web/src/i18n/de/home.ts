// The first screen.

export const home = {
  title: 'Schach zu zweit.',
  intro: 'Auf dem Sofa oder quer durchs Zimmer. Ohne Konto, und jede Regel wird beim Spielen erklärt.',
  oneDevice: 'An diesem Gerät spielen',
  oneDeviceHint: 'Abwechselnd an einem Brett',
  invite: 'Jemanden einladen',
  inviteHint: 'Per Link oder QR-Code',
  credits: 'Freie Software unter der GPL. Figuren von Colin M. L. Burnett, Brett von lichess.',
  source: 'Quelltext dieser Seite',
  licences: 'Lizenzen',
  computerHint: 'Vom Anfänger bis zum Meister',
  smallGamesHint: 'Bauernrennen und mehr',
  learnHint: 'Kurze Lektionen, vom allerersten Zug an',
  puzzlesHint: 'Taktik für deine Stärke, tägliches Training',
  libraryHint: 'PGN öffnen, Partien sammeln und durchsuchen',
  analysisHint: 'Stellung aufbauen, Züge probieren, Varianten sehen',
  club: 'Club',
  clubHint: 'Turniere und Unterricht für eine Gruppe',
  gamesMissing: 'Deine Partien konnten nicht geladen werden. Sie sind nicht verloren.',
  reload: 'Neu laden',
};
