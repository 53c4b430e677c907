// The library's screens: collections, importing, sharing and searching.

import { count } from './grammar';

const many = (number: number, one: string, several: string) =>
  `${number.toLocaleString('es')} ${number === 1 ? one : several}`;
const games = (number: number) => many(number, 'partida', 'partidas');

export const library = {
  intro: 'Guarda tus partidas, búscalas y aprende de ellas. Una colección es privada hasta que la compartes.',
  mine: 'Mis colecciones',
  sharedWithMe: 'Compartidas conmigo',
  tools: 'Estudiar',
  repertoire: { title: 'Repertorio', note: 'Aprende tus aperturas y mira dónde se apartan tus partidas' },
  prepare: { title: 'Prepararse contra un rival', note: 'Sus líneas habituales, las peores y un doble para entrenar' },
  analysisHint: 'Prueba jugadas, comenta y mira qué jugaron otros',
  pgnHint: 'Mira un archivo sin guardarlo',
  weaknesses: 'Tus puntos débiles',
  weaknessesHint: 'Dónde cometes errores, con ejercicios',
  games,
  units: ['kB', 'MB', 'GB'],
  storage: (used: string, limit: string) => `${used} de ${limit} en uso`,
  sharedBy: (owner: string) => `de ${owner}`,
  sharedByLink: 'compartida por enlace',
  sharedWithClubs: (clubs: number) => `compartida con ${count(clubs, 'club', 'clubes')}`,
  annotated: 'comentada',
  newCollection: 'Nueva colección',
  name: 'Nombre de la colección',
  create: 'Crear la colección',
  enterGame: 'Anotar una partida',
  share: 'Compartir',
  rename: 'Renombrar',
  delete: 'Borrar',
  deleteTitle: (name: string) => `¿Borrar «${name}»?`,
  deleteText: (number: number) =>
    number
      ? `Se borrará la colección con ${games(number)} y todos sus comentarios y variantes. No se puede deshacer.`
      : 'La colección no tiene partidas.',
  deleteShared: 'También la perderán las personas con quienes la has compartido.',
  deleteForGood: 'Borrar para siempre',
  deleted: (name: string) => `Se ha borrado «${name}».`,
  cancelDownload: (received: string) => `Cancelar la descarga (${received})`,
  missingTitle: 'Esa colección no existe',
  missingText: 'Puede que se haya borrado o que ya no se comparta. Comprueba que el enlace está completo.',
  empty: {
    played: 'Cada partida que termines en este servidor se guardará aquí.',
    analysis: 'Lo que hagas en el tablero de análisis se guardará aquí.',
    named: 'Aún no hay partidas. Importa un archivo, suéltalo aquí o anota una partida.',
    other: 'Esta colección aún no tiene partidas.',
  },
};

export const sharing = {
  title: (name: string) => `Compartir «${name}»`,
  isPrivate: 'Solo tú puedes ver esta colección.',
  isShared: 'Esta colección está compartida. Otros pueden leerla y descargarla, pero solo tú puedes cambiarla.',
  byLink: 'Cualquiera que tenga el enlace',
  club: (name: string) => `Los miembros de ${name}`,
  linkEnds: 'Si desactivas el enlace, deja de funcionar para siempre.',
  stop: 'Dejar de compartir',
};

export const importing = {
  title: 'Importar partidas',
  intro: 'Archivos PGN de hasta 1 GiB cada uno, también comprimidos con gzip o zstd. Puedes soltarlos en esta página.',
  choose: 'Elegir archivos',
  remove: (name: string) => `Quitar ${name}`,
  target: 'Añadir a',
  keepDuplicates: 'Conservar las repetidas',
  start: 'Importar',
  nothingChosen: 'Elige un archivo o pega unas partidas.',
  oneAtATime: 'Hay otra importación en curso. Espera a que termine.',
  running: (name: string, file: number, files: number) =>
    `Importando ${name}${files > 1 ? ` (archivo ${file} de ${files})` : ''}`,
  sent: (sent: string, size: string) => `${sent} de ${size}`,
  finishing: 'Terminando…',
  report: 'Informe de la importación',
  added: (number: number) => `${many(number, 'partida añadida', 'partidas añadidas')}.`,
  duplicates: (number: number) => `${many(number, 'repetida omitida', 'repetidas omitidas')}.`,
  faulty: (number: number) => `${many(number, 'partida no se pudo', 'partidas no se pudieron')} leer.`,
  nothingAdded: 'No se ha añadido nada.',
  stops: {
    cutOff: 'La importación se cortó. No se ha añadido nada.',
    cancelled: 'La importación se canceló. No se ha añadido nada.',
    unanswered:
      'El archivo se envió, pero no llegó respuesta. O se añadieron todas sus partidas o ninguna. Mira la colección, o impórtalo otra vez omitiendo las repetidas.',
    empty: 'No contiene ninguna partida.',
    notStarted: 'No se envió, así que no se ha añadido nada.',
    tooLarge: 'Supera el límite de 1 GiB, así que no se ha añadido nada. Comprímelo con gzip o zstd, o divídelo.',
  },
  faults: 'Lo que no se pudo leer',
  firstFaults: (faults: number) => `Las primeras ${faults} que no se pudieron leer`,
  show: 'Ver las partidas',
  retry: 'Intentar de nuevo',
};

export const search = {
  inAll: 'Buscar en todas las colecciones',
  inCollection: 'Buscar en esta colección',
  hint: 'Jugadores, un torneo, una apertura, una fecha o jugadas como 1.\u00a0e4\u00a0c5',
  readAs: 'Entendido como:',
  terms: {
    words: 'palabras',
    date: 'fecha',
    result: 'resultado',
    eco: 'ECO',
    material: 'material',
    moves: 'posición tras',
    fen: 'posición',
  },
  opponent: 'Rival',
  event: 'Torneo o lugar',
  result: 'Resultado',
  anyResult: 'Cualquiera',
  results: { '1-0': 'Ganan blancas', '1/2-1/2': 'Tablas', '0-1': 'Ganan negras', '*': 'Sin resultado' },
  opening: 'Apertura (en inglés) o código ECO',
  material: 'Material',
  position: 'Posición, en FEN',
  setUp: 'Colocar',
  submit: 'Buscar',
  games: 'Partidas',
  found: (number: number) => `${many(number, 'partida encontrada', 'partidas encontradas')}.`,
  noneFound: 'Ninguna partida cumple esta búsqueda.',
  order: 'Orden',
  orders: { newest: 'Más recientes', rating: 'Mayor puntuación', number: 'Según se añadieron' },
  download: 'Descargar estas',
  fileName: (collection: string) => `${collection} (búsqueda)`,
  pages: 'Páginas',
  page: 'Página',
  ofPages: (pages: string) => `de ${pages}`,
  previousPage: 'Página anterior',
  nextPage: 'Página siguiente',
};
