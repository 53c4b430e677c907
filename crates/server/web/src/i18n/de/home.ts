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
  learnHint: 'Kurze Lektionen, vom allerersten Zug an',
  pgnHint: 'Eine Partie nachspielen, auswerten oder fortsetzen',
  analysisHint: 'Stellung aufbauen, Züge probieren, Varianten sehen',
};

export const myGames = {
  title: 'Meine Partien',
  resume: 'Weiter',
  open: 'Öffnen',
  download: (game: string) => `${game} als PGN herunterladen`,
  more: 'Ältere Partien zeigen',
  unreachable:
    'Der Server ist nicht erreichbar. Deine Partien sind nicht verloren und erscheinen hier, sobald er wieder da ist.',
};
