// Repertoires, and preparing for an opponent.

import type { Color, DepartureKind } from '../../api/protocol';
import { count, sides } from './grammar';

const games = (number: number) => count(number, 'partida');
const either = (moves: string[]) => moves.join(', ').replace(/, (?!.*,)/, ' o ');

export const preparation = { games, fewerGames: 'Menos partidas', onBoard: 'Abrir en el tablero' };

export const repertoire = {
  title: 'Repertorio',
  intro:
    'Convierte un PGN de tus aperturas en un entrenamiento. Cada jugada vuelve a intervalos crecientes, y ves dónde se apartaron tus partidas.',
  yours: 'Tus repertorios',
  all: 'Todos los repertorios',
  add: 'Un repertorio nuevo',
  name: 'Nombre',
  defaultName: (color: Color) => `Mis aperturas con ${sides[color]}`,
  color: 'Juego con',
  create: 'Crear el repertorio',
  learned: (learned: number, positions: number) => `Posiciones aprendidas: ${learned} de ${positions}`,
  due: (positions: number) => `${positions} por repasar`,
  nothingDue: 'No hay nada que repasar.',
  nextDue: (span: string) => `El próximo repaso es dentro de ${span}.`,
  noLines: 'Sin líneas',
  whyNoLines:
    'Su colección se ha borrado, ya no se comparte o ha crecido demasiado. Sustituye las líneas y recuperarás tu progreso.',
  practise: (positions: number) => `Repasar ${count(positions, 'posición', 'posiciones')}`,
  learn: 'Aprender jugadas nuevas',
  edit: 'Editar las líneas',
  read: 'Ver las líneas',
  replace: 'Sustituir las líneas',
  replacing: 'Conservas tu progreso en cada posición cuya jugada no cambie.',
  rename: 'Cambiar el nombre',
  delete: 'Borrar',
  deleteTitle: (name: string) => `¿Borrar «${name}»?`,
  deleting: 'Tu progreso en él se pierde para siempre.',
  deleteCollection: (name: string) => `Borrar también la colección «${name}» de mi biblioteca`,
  source: {
    legend: 'Tomar las líneas de',
    kinds: { file: 'Un archivo PGN', text: 'Texto pegado', collection: 'Una colección' },
    chooseFile: 'Elegir un archivo PGN',
    chooseCollection: 'Elige…',
    note: 'Cuentan todas las partidas y variantes, salvo tus jugadas marcadas con ? o ??. Un PGN se convierte en una colección de tu biblioteca.',
    missing: {
      file: 'Elige antes un archivo.',
      text: 'Pega antes unas jugadas.',
      collection: 'Elige antes una colección.',
    },
    tooLarge: (mebibytes: number) => `El PGN de un repertorio puede ocupar como máximo ${mebibytes} MiB.`,
    faulty: (faulty: number) => `No se ha podido leer ${games(faulty)}, así que no se ha guardado nada.`,
    fault: (game: number, line: number, token: string, reason: string) =>
      `Partida ${game}, línea ${line}, en «${token}»: ${reason}`,
    skipFaults: 'Seguir con las demás partidas',
  },
  drill: {
    prompt: '¿Qué juega aquí tu repertorio?',
    newMove: (move: string) => `Una jugada nueva: juega ${move}.`,
    play: (move: string) => `Juega ${move}.`,
    reveal: 'Mostrar la jugada',
    right: (move: string) => `${move} es correcta.`,
    alsoRight: (move: string, own: string) => `${move} también es correcta. Esta línea sigue con ${own}.`,
    notInRepertoire: (move: string) => `No es ${move}.`,
    markedMistake: (move: string) => `${move} está marcada como error.`,
    has: (moves: string[]) => `Tu repertorio tiene ${either(moves)}.`,
    lineDone: 'Línea terminada.',
    newLine: 'Una línea nueva',
    next: 'Siguiente línea',
    again: 'Otra vez',
    done: 'Listo por ahora',
    positionGone: 'Esta posición ya no está en el repertorio.',
    back: 'Volver al repertorio',
  },
  games: {
    title: 'Dónde se apartaron tus partidas',
    from: 'Partidas de',
    name: 'Tu nombre en ellas',
    compare: 'Comparar',
    none: (color: Color) => `Aquí no hay ninguna partida tuya con ${sides[color]}.`,
    compared: (number: number, color: Color) => `${games(number)} con ${sides[color]}.`,
    newest: (number: number, color: Color) => `Las últimas ${games(number)} con ${sides[color]}.`,
    unrelated: (number: number) => `Sin ninguna posición del repertorio: ${games(number)}.`,
    withheld: (number: number) => `Sin mostrar, porque la posición está en una partida en curso: ${games(number)}.`,
    kinds: {
      you: 'Te apartaste tú',
      opponent: 'Se apartó tu rival',
      repertoire_ended: 'Se acabó el repertorio',
      game_ended: 'La partida acabó dentro de él',
    } as Record<DepartureKind, string>,
    youPlayed: (move: string, expected: string[]) => `${move} en vez de ${either(expected)}`,
    theyPlayed: (move: string, expected: string[]) => `${move}, donde esperas ${either(expected)}`,
    after: (move: string) => `Tras ${move}`,
    drill: 'Practicar esta línea',
  },
};

export const prepare = {
  title: 'Prepararse contra un rival',
  intro:
    'Escribe un nombre de las partidas de tu biblioteca para ver qué juega y dónde puntúa peor, y para entrenar con su doble.',
  name: 'Rival',
  nameExample: 'Apellido, nombre',
  color: 'Juega con',
  narrow: 'Colecciones y fechas',
  collections: 'Solo en estas colecciones',
  show: 'Ver sus aperturas',
  spellings: (names: number) => `Hay ${count(names, 'nombre')}. Marca los que buscas, o ninguno para verlos todos.`,
  noGames: (name: string, color: Color) => `No se ha encontrado ninguna partida de «${name}» con ${sides[color]}.`,
  noneChosen: 'Los nombres marcados no tienen partidas aquí. Marca otro.',
  score: (score: string) => `Sacó el ${score} de los puntos.`,
  rating: (rating: number) => `Su último Elo es ${rating}.`,
  cut: (number: number) =>
    `Solo se han leído las últimas ${number} partidas. Para ver otras, completa el nombre o elige fechas.`,
  withheld: 'Faltan algunas líneas, porque pasan por una partida en curso.',
  usual: 'Sus líneas habituales',
  usualNote: 'Las cifras cuentan todas las partidas que llegan a la última posición de una línea, en cualquier orden.',
  worst: 'Sus peores líneas',
  worstNote: (min: number) =>
    `Líneas con al menos ${min} resultados en las que puntúa muy por debajo de su media. Entre muchas líneas, algunas lo hacen por azar.`,
  noWorst: (min: number) => `Ninguna línea con al menos ${min} resultados está muy por debajo de su media.`,
  mayBeChance: 'quizá azar',
  beyondChance: 'no parece azar',
  scores: (score: string) => `saca el ${score}`,
  results: (wins: number, draws: number, losses: number) => `Ganó ${wins}, empató ${draws} y perdió ${losses}.`,
  transposed: (number: number) => `Por transposición: ${games(number)}.`,
  findGames: 'Buscar estas partidas',
  double: {
    title: 'Entrenar con su doble',
    about:
      'La máquina juega sus aperturas, cada jugada con la misma frecuencia. Al salir de sus partidas, sigue con este Elo. La partida no puntúa.',
    rating: 'Su Elo',
    scale: 'El Elo de la máquina es una estimación en la escala de lichess, que suele ser más alta que la de la FIDE.',
    noRating: 'Estas partidas no indican ningún Elo, así que elige uno.',
    play: (color: Color) => `Jugar con ${sides[color]} contra el doble`,
  },
};
