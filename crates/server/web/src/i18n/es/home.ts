// The first screen.

export const home = {
  title: 'Ajedrez para dos.',
  intro: 'En el mismo sofá o cada uno en su rincón. Sin cuentas, y con cada regla explicada mientras juegas.',
  oneDevice: 'Jugar en este dispositivo',
  oneDeviceHint: 'Por turnos, en un solo tablero',
  invite: 'Invitar a alguien',
  inviteHint: 'Comparte un enlace o un código QR',
  credits: 'Software libre con licencia GPL. Piezas de Colin M. L. Burnett; tablero de lichess.',
  source: 'Código de esta página',
  licences: 'Licencias',
  computerHint: 'De principiante a maestro',
  smallGamesHint: 'Carrera de peones y más',
  learnHint: 'Lecciones cortas, desde la primera jugada',
  puzzlesHint: 'Táctica a tu nivel y práctica del día',
  libraryHint: 'Abre un PGN, guarda y busca tus partidas',
  analysisHint: 'Pon una posición, prueba jugadas, mira las mejores líneas',
  club: 'Club',
  clubHint: 'Torneos y clases para un grupo',
  gamesMissing: 'No se han podido cargar tus partidas. No se han perdido.',
  reload: 'Volver a cargar',
};
