// Puzzles, their themes, and today's practice.

import type { Color } from '../../api/protocol';
import { count, list, sides } from './grammar';

export const puzzles = {
  all: 'Todos los problemas',
  atYourLevel: 'Problemas a tu nivel',
  beginsEasy: 'Empiezan fáciles y siguen tus resultados.',
  yourRating: 'Tu puntuación:',
  rating: (rating: number, isProvisional: boolean) => (isProvisional ? `unos ${rating}` : `${rating}`),
  solvedOf: (solved: number, tried: number) => `${count(solved, 'resuelto')} de ${tried}`,
  difficulty: 'Dificultad',
  difficulties: { easier: 'Más fácil', normal: 'Tu nivel', harder: 'Más difícil' },
  byTheme: 'Por tema',
  origin:
    'Los problemas incluidos salen de partidas entre los niveles de la máquina. Sus puntuaciones y temas los ha puesto un modelo.',
  due: {
    title: 'Para repetir',
    count: (puzzles: number) => `${count(puzzles, 'problema')} que fallaste`,
    none: 'Ahora no toca repetir ninguno. Cada problema fallado vuelve al día siguiente, y luego a intervalos más largos.',
  },
  noneLeft: 'Por ahora ya los has visto todos.',
  noSuchPuzzle: 'Este servidor no tiene ese problema.',
  streak: {
    title: 'Racha',
    note: '¿Hasta dónde llegas sin fallar?',
    rules: 'Cada problema es algo más difícil que el anterior. La primera jugada errónea acaba la racha. No hay reloj.',
  },
  timed: {
    title: 'Contrarreloj',
    note: 'Todos los que puedas en tres minutos',
    rules:
      'Tienes tres minutos, y el tercer fallo acaba la carrera. El reloj se para mientras ves por qué falla una jugada.',
  },
  start: 'Empezar',
  again: 'Otra vez',
  finish: 'Terminar',
  skip: 'Saltar',
  score: (solved: number) => count(solved, 'resuelto'),
  best: (solved: number) => `Tu récord: ${solved}`,
  missesLeft: (misses: number) => (misses === 1 ? 'Queda 1 vida' : `Quedan ${misses} vidas`),
  ratingFalls: (rating: number) => `Tu puntuación queda en ${rating}.`,
  endsWith: (solved: number) => `Aquí termina, con ${count(solved, 'resuelto')}.`,
  secondsLeft: (seconds: number) => `Quedan ${seconds} segundos.`,
  seeMiss: (number: number) => `Volver a ver el fallo ${number}`,
  lastMove: (move: string, isCheck: boolean) => `La última jugada fue ${move}${isCheck ? ', jaque' : ''}.`,
  prompt: (color: Color) => `Busca la mejor jugada para las ${sides[color]}.`,
  goOn: '¡Bien! Busca ahora la siguiente jugada.',
  asGood: (move: string) => `Es tan buena como la nuestra, ${move}.`,
  slowerMate: 'Esa también fuerza el mate, así que no es un fallo. Pero hay una más rápida.',
  about: (rating: number, themes: string[]) =>
    `Este problema vale ${rating} puntos${themes.length ? `: ${list(themes)}` : ''}.`,
  moveFrom: (square: string) => `Mueve la pieza de ${square}.`,
  play: (move: string) => `Juega ${move}.`,
  takenBack: 'La jugada se ha deshecho.',
};

export const practice = {
  length: (minutes: number) => `Más o menos ${count(minutes, 'minuto')}.`,
  tasks: {
    rule: (rules: number) => `${count(rules, 'regla')} para repasar`,
    mistake: (mistakes: number) => `${count(mistakes, 'error', 'errores')} de tus partidas`,
    due: (puzzles: number) => `${count(puzzles, 'problema')} que ya fallaste`,
    puzzle: (puzzles: number) => count(puzzles, 'problema nuevo', 'problemas nuevos'),
  },
  because: {
    due: 'Este lo fallaste antes.',
    games: (theme: string) => `Un tema de tus partidas: ${theme}.`,
    puzzles: (theme: string) => `Un tema que se te escapa a menudo: ${theme}.`,
  },
  counter: (task: number, tasks: number) => `Ejercicio ${task} de ${tasks}`,
  done: '¡Por hoy, listo!',
  tomorrow: 'La práctica de mañana empezará por lo que hayas fallado.',
  more: 'Diez minutos más',
};

export const puzzleThemes = {
  mateIn1: { title: 'Mate en una', note: 'Una sola jugada acaba la partida.' },
  mateIn2: { title: 'Mate en dos', note: 'Tu segunda jugada da mate.' },
  mateIn3: { title: 'Mate en tres', note: 'Tu tercera jugada da mate.' },
  hangingPiece: { title: 'Pieza colgada', note: 'Captura una pieza que nadie defiende.' },
  fork: { title: 'Ataque doble', note: 'Una pieza ataca dos a la vez.' },
  pin: { title: 'Clavada', note: 'Una pieza no puede moverse sin exponer otra más valiosa.' },
  skewer: { title: 'Enfilada', note: 'Una pieza tiene que irse, y cae la de detrás.' },
  discoveredAttack: { title: 'Ataque descubierto', note: 'Una pieza se mueve y destapa otra.' },
  backRankMate: { title: 'Mate del pasillo', note: 'El rey está encerrado por los suyos.' },
  smotheredMate: { title: 'Mate de la coz', note: 'Un caballo da mate a un rey sin espacio.' },
  doubleCheck: { title: 'Jaque doble', note: 'Dos piezas dan jaque a la vez.' },
  trappedPiece: { title: 'Pieza atrapada', note: 'A una pieza no le queda casilla segura.' },
  capturingDefender: { title: 'Eliminar al defensor', note: 'Captura al guardián, y luego lo que guardaba.' },
  deflection: { title: 'Desviación', note: 'Obliga a un guardián a dejar su puesto.' },
  sacrifice: { title: 'Sacrificio', note: 'Entrega algo para ganar más.' },
  promotion: { title: 'Coronación', note: 'Un peón llega a la última fila.' },
  mate: { title: 'Todos los mates', note: 'Jaque mate, en una jugada o en varias.' },
  opening: { title: 'Apertura', note: 'Ocasiones en las primeras jugadas.' },
  middlegame: { title: 'Medio juego', note: 'Táctica con el tablero lleno.' },
  endgame: { title: 'Final', note: 'Táctica con pocas piezas.' },
};
