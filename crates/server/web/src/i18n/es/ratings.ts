// A player's rating, and their record against each opponent.

export const ratings = {
  title: 'Mi puntuación',
  explanation:
    'La puntuación es un número que sube cuando ganas y baja cuando pierdes. Solo cuentan las partidas que ambos aceptan puntuar, y solo tú la ves.',
  show: 'Mostrar mi puntuación',
  hide: 'Ocultar la puntuación',
  none: 'Aún no tienes partidas puntuadas. Pide una cuando invites o retes a alguien.',
  provisional: 'Provisional',
  range: (low: number, high: number) => `Tu nivel está probablemente entre ${low} y ${high}.`,
  willSettle: 'Se irá ajustando con más partidas puntuadas.',
  graph: 'Puntuación tras cada partida puntuada',
  point: (game: number, games: number, date: string, rating: number, change: string) =>
    `${rating} (${change}) tras la partida ${game} de ${games} · ${date}`,
  openGame: 'Abrir esta partida',
  records: 'Contra cada rival',
  recordsHint: 'Aquí cuentan todas tus partidas contra otros jugadores, puntuadas o no.',
  columns: { opponent: 'Rival', wins: 'Ganas', draws: 'Tablas', losses: 'Pierdes' },
};
