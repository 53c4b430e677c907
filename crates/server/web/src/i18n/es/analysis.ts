// The analysis board with its tools and dialogs, and the position editor.

import type { Brush, Color, Wing } from '../../api/protocol';
import { count, sides } from './grammar';

export const analysis = {
  empty: 'Mueve por cualquiera de los dos bandos. Retrocede y haz otra jugada para abrir una variante.',
  engine: 'Motor',
  lines: 'Las mejores líneas del motor',
  off: 'El motor está apagado.',
  thinking: 'Pensando…',
  line: (evaluation: string, moves: string[]) => `${evaluation}: ${moves.join('; ')}`,
  mates: (color: Color, moves: number) => `Las ${sides[color]} dan mate en ${moves}`,
  wins: (color: Color) => `Ganan ${sides[color]}`,
  ahead: (color: Color, pawns: string) => `Las ${sides[color]} tienen ${pawns} de ventaja`,
  equal: 'Igualdad',
  over: { checkmate: 'Jaque mate.', stalemate: 'Rey ahogado.', drawn: 'Aquí la partida es tablas.' },
  remove: 'Borrar',
  removeTitle: 'Borrar esta jugada y las siguientes',
  undo: 'Deshacer',
  undone: 'Deshecho.',
  nothingToUndo: 'No hay nada que deshacer.',
  redo: 'Rehacer',
  redone: 'Rehecho.',
  nothingToRedo: 'No hay nada que rehacer.',
  newBoard: 'Tablero nuevo',
  explorer: 'Explorador',
  more: 'Más',
  cannotOpen: 'No se puede abrir',
  actions: {
    deleteVariation: 'Borrar esta variante',
    deleteGame: 'Borrar la partida',
    deleteWarning: 'La partida y sus notas se quitan de la colección. No se puede deshacer.',
    discard: 'Descartar mis cambios',
    discardWarning: 'Las jugadas y notas que has añadido se quitan de este navegador. No se puede deshacer.',
  },
  setUp: 'Colocar',
};

export const notes = {
  title: 'Notas',
  write: 'Escribir un comentario',
  commentOn: (move: string) => `Comentario a ${move}`,
  introduction: 'Comentario antes de la primera jugada',
  preface: 'Comentario antes de esta variante',
  afterword: 'Comentario después de esta variante',
  glyphs: 'Signos para la jugada y la posición',
  promote: 'Subir',
  promoteTitle: 'Subir esta variante un nivel',
  promoted: 'La variante ha subido.',
  makeMain: 'Principal',
  makeMainTitle: 'Hacer de esta variante la línea principal',
  isMainLine: 'Esta es la línea principal.',
  deleted: 'Borrado.',
  arrow: (color: string, from: string, to: string) => `Flecha de ${from} a ${to}, en ${color.toLowerCase()}.`,
  circle: (color: string, square: string) => `Círculo en ${square}, en ${color.toLowerCase()}.`,
  keys: { control: 'Ctrl', remove: 'Supr' },
};

export const tags = {
  title: 'Jugadores y resultado',
  names: {
    White: 'Blancas',
    WhiteElo: 'Elo blancas',
    Black: 'Negras',
    BlackElo: 'Elo negras',
    Event: 'Torneo',
    Round: 'Ronda',
    Site: 'Lugar',
    Date: 'Fecha',
  },
  result: 'Resultado',
  noResult: 'Ninguno',
  newTag: 'Otra etiqueta',
  add: 'Añadir la etiqueta',
  remove: (name: string) => `Quitar ${name}`,
  exists: (name: string) => `La partida ya tiene la etiqueta ${name}.`,
  mated: {
    white: 'El resultado contradice la posición final: las blancas han recibido mate.',
    black: 'El resultado contradice la posición final: las negras han recibido mate.',
  },
  badDate: (date: string) => `«${date}» no es una fecha del calendario. Una fecha válida es, por ejemplo, 2025-06-24.`,
  badRating: (rating: string) => `«${rating}» no es un Elo. Debe ser un número de hasta cuatro cifras.`,
  badName:
    'El nombre de una etiqueta es una palabra de letras sin tilde, cifras y guiones bajos, y empieza por una letra.',
  done: 'Listo',
};

export const scoresheet = {
  title: 'Partida nueva',
  empty:
    'Escribe cada jugada y pulsa Intro o espacio. Retroceso, con la casilla vacía, quita una. Termina con el resultado, como 1-0.',
  takeBack: 'Quitar la última jugada',
  finish: 'Terminar',
  another: 'Introducir otra partida',
  waiting: (moves: string) => `Esperando al servidor: ${moves}`,
};

export const saving = {
  states: {
    saved: 'Guardado',
    saving: 'Guardando…',
    offline: 'Sin red',
    refused: 'Sin guardar',
    local: 'En el navegador',
  },
  offline: 'No hay conexión con el servidor. Tus cambios quedan en este navegador y se enviarán cuando vuelva.',
  local: 'Estos cambios solo están en este navegador. «Guardar en…» los lleva a tu biblioteca.',
  storageFull:
    'El almacenamiento de este navegador está lleno: perderás los cambios si cierras la página antes de que se guarden.',
  refused: (reason: string) => `Tus cambios solo están en este navegador. ${reason}`,
  retry: 'Reintentar',
  received: 'La partida tiene ahora los cambios hechos en otro sitio.',
  copies: {
    changed: 'La misma parte de la partida se cambió en otro sitio. Tu versión queda como copia en «Mis análisis».',
    gone: 'Se borró la partida o su colección. Tu versión queda en «Mis análisis».',
    other_tab: 'Otra pestaña también cambió esta partida. Su versión queda en «Mis análisis».',
  },
  original: 'Original',
  notYours: 'Solo quien es dueño de una colección puede añadirle partidas.',
  save: 'Guardar',
  saveTo: 'Guardar en…',
  moves: 'La partida pasa allí desde «Mis análisis».',
  makesCopy: 'La partida ya está guardada. Esto hace una copia.',
  newCollection: 'Una colección nueva',
  games: (games: number) => count(games, 'partida'),
  savedIn: (collection: string) => `Guardada en ${collection}.`,
};

export const exporting = {
  title: 'Compartir y exportar',
  short: 'Compartir',
  gameLink: 'Enlace a esta jugada de la partida',
  positionLink: 'Enlace solo a la posición',
  isPrivate: 'Este enlace solo sirve a quienes pueden leer la colección.',
  copy: (what: string) => `Copiar: ${what}`,
  copied: 'Copiado.',
  diagram: 'Un diagrama de la posición',
  diagramAs: (format: string) => `Imagen, ${format}`,
};

export const pen = {
  draw: 'Dibujar',
  title: 'Dibujar flechas y círculos',
  hint: 'Elige dos casillas para una flecha, o la misma dos veces para un círculo.',
  from: (square: string) => `Desde ${square}. Elige la segunda casilla.`,
  off: 'Ya se pueden mover las piezas.',
  color: 'Color',
  brushes: { green: 'Verde', red: 'Rojo', blue: 'Azul', yellow: 'Amarillo' } as Record<Brush, string>,
  erase: 'Borrar',
  erased: 'Borrado.',
};

export const editor = {
  title: 'Colocar las piezas',
  intro: 'Elige una pieza y toca sus casillas.',
  pieces: 'Pieza que vas a poner',
  eraser: 'Quitar piezas',
  put: (what: string, square: string) => `${what} en ${square}.`,
  emptied: (square: string) => `${square} queda vacía.`,
  turn: 'Quién juega',
  castling: 'Enroque',
  right: (color: Color, wing: Wing) =>
    `Las ${sides[color]} pueden hacer el enroque ${wing === 'kingside' ? 'corto' : 'largo'}`,
  clear: 'Vaciar',
  reset: 'Reiniciar',
  done: 'Analizar',
};
