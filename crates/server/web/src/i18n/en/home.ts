// The first screen.

export const home = {
  title: 'Chess for two.',
  intro: 'Across the sofa or across the room. No accounts, and every rule explained as you play.',
  oneDevice: 'Play on this device',
  oneDeviceHint: 'Take turns at one board',
  invite: 'Invite a friend',
  inviteHint: 'Share a link or a QR code',
  credits: 'Free software under the GPL. Pieces by Colin M. L. Burnett; board by lichess.',
  source: 'Source of this page',
  licences: 'Licences',
  computerHint: 'From beginner to master',
  smallGamesHint: 'Pawn race, first check and more',
  learnHint: 'Short lessons, from the very first move',
  puzzlesHint: 'Tactics at your level, and today’s practice',
  libraryHint: 'Open a PGN, keep and search your games',
  analysisHint: 'Set up a position, try moves, see the best lines',
  club: 'Club',
  clubHint: 'Tournaments and lessons for a class',
  gamesMissing: 'Your games could not be loaded. They are not lost.',
  reload: 'Load again',
};
