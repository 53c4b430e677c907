// The first screen.

export const home = {
  title: 'Les échecs à deux.',
  intro: 'Sur le canapé ou d’une pièce à l’autre. Sans compte, et chaque règle s’explique en jouant.',
  oneDevice: 'Jouer sur cet appareil',
  oneDeviceHint: 'À deux sur le même échiquier',
  invite: 'Inviter un ami',
  inviteHint: 'Partage un lien ou un QR code',
  credits: 'Logiciel libre sous licence GPL. Pièces de Colin M. L. Burnett\u00a0; échiquier de lichess.',
  source: 'Code source de la page',
  licences: 'Licences',
  computerHint: 'Du débutant au maître',
  smallGamesHint: 'Course de pions et plus',
  learnHint: 'De petites leçons, dès le tout premier coup',
  puzzlesHint: 'Tactique à ton niveau, séance du jour',
  libraryHint: 'Ouvre un PGN, garde et cherche tes parties',
  analysisHint: 'Place les pièces, essaie des coups, vois les meilleurs',
  club: 'Club',
  clubHint: 'Tournois et cours pour un groupe',
  gamesMissing: 'Tes parties n’ont pas pu être chargées. Elles ne sont pas perdues.',
  reload: 'Recharger',
};
