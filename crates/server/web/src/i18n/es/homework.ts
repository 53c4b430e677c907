// Homework, for a member and for a coach.

import type { Color } from '../../api/protocol';
import { count, sides } from './grammar';

export const homework = {
  title: 'Deberes',
  toClub: 'Volver al club',
  counter: (task: number, tasks: number, isSolved: boolean) =>
    `Ejercicio ${task} de ${tasks}${isSolved ? ', resuelto' : ''}`,
  previous: 'Ejercicio anterior',
  following: 'Ejercicio siguiente',
  done: '¡Deberes hechos!',
  allSolved: (title: string) => `Has resuelto todos los ejercicios de «${title}».`,
  lookAgain: 'Volver a verlos',
  missingLesson: 'Esta versión de Touchmove no tiene ese ejercicio.',
};

export const sets = {
  about:
    'Prepara unos deberes con problemas, lecciones o tus propias posiciones. Los niños los hacen en su tableta o en papel.',
  newSet: 'Nuevos deberes',
  summary: (tasks: number, finished: number, members: number) =>
    `${count(tasks, 'ejercicio')} · terminados por ${finished} de ${members}`,
  name: 'Título',
  defaultTitle: (date: string) => `Deberes, ${date}`,
  sources: {
    theme: 'Añadir problemas',
    lesson: 'Añadir una lección',
    editor: 'Poner una posición',
    pgn: 'Desde un PGN',
  },
  add: 'Añadir a los deberes',
  lesson: 'Lección',
  theme: 'Tema',
  mixed: 'Mezclados',
  levels: ['Primeros pasos', 'Principiante', 'Intermedio', 'Jugador de club', 'Buen jugador de club', 'Experto'],
  howMany: 'Cuántos',
  count: (tasks: number) => (tasks ? count(tasks, 'ejercicio') : 'Aún no hay ejercicios'),
  full: (max: number) => `No caben más de ${max} ejercicios.`,
  task: (number: number) => `Ejercicio ${number}`,
  raise: (number: number) => `Subir el ejercicio ${number}`,
  remove: (number: number) => `Quitar el ejercicio ${number}`,
  doubt: (move: string) => `Revisa esta solución: el motor ve ${move} mucho mejor.`,
  give: 'Mandarlos al club',
  tryIt: 'Probar',
  pgn: {
    help: 'Una posición inicial se convierte en un ejercicio, y sus jugadas son la solución. En una partida entera, marca una jugada con ! para que la busquen, o con ? para que la castiguen.',
    file: 'Elige un archivo',
    paste: 'O pégalo aquí',
    reading: (game: number, games: number) => `Leyendo la partida ${game} de ${games}…`,
    about: (game: number, note: string) => `Partida ${game}: ${note}`,
    noTask: 'No tiene una posición inicial con una solución corta, ni jugadas marcadas con ! o ?.',
    empty: 'No contiene ninguna partida.',
    onlyFirst: (games: number) => `Solo se han leído las primeras ${games} partidas.`,
    more: (notes: number) => `Y ${notes} más.`,
  },
  results: {
    member: 'Nombre',
    firstTries: 'Al primer intento',
    notTried: 'Aún sin intentar.',
    firstTry: 'Resuelto al primer intento.',
    solved: 'Resuelto.',
    unsolved: 'Aún sin resolver.',
    wrong: (tries: string) => `Mal: ${tries}.`,
    hints: (hints: number) => `${count(hints, 'pista')}.`,
    legend:
      'Una marca sola es un acierto al primer intento. Debajo está el primer intento fallido, y la bombilla es una pista. Una cruz es que aún no está resuelto. El número de un ejercicio abre sus detalles.',
  },
  delete: {
    title: '¿Borrar estos deberes?',
    warning: 'También se borran sus resultados, para siempre.',
    button: 'Borrar',
  },
  sheet: {
    open: 'Hojas para imprimir',
    print: 'Imprimir',
    back: 'Resultados',
    withKey: 'Con las soluciones',
    name: 'Nombre',
    instructions:
      'Escribe tu respuesta o dibújala en el tablero. Para tocar una casilla, rodéala. Las casillas punteadas muestran la última jugada.',
    mate: (color: Color, moves: number) => `Las ${sides[color]} dan mate en ${count(moves, 'jugada')}.`,
    key: (title: string) => `Soluciones: ${title}`,
    keyNote: 'Si la solución es un mate, también vale cualquier otro mate igual de rápido.',
    forExample: (moves: string) => `Por ejemplo: ${moves}`,
    manyWays: 'Hay muchas maneras. Juégalo en un tablero.',
  },
};
