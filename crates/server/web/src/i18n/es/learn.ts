// The list of lessons, and the feedback on an exercise.

import type { MissTexts } from '../en/learn';
import { roles, the } from './grammar';

export const learn = {
  finished: 'Has terminado todas las lecciones. ¡Muy bien!',
  begin: 'Empezar',
  continue: 'Continuar',
  all: 'Todas las lecciones',
  groups: {
    pieces: 'Las piezas',
    first: 'La partida',
    check: 'Jaque y jaque mate',
    moves: 'Jugadas especiales',
    draws: 'Las tablas',
    playing: 'Ganar',
    tactics: 'La táctica',
    mates: 'Patrones de mate',
    opening: 'La apertura',
  },
  progress: (solved: number, all: number) => (solved ? `${solved} de ${all} resueltos` : `${all} ejercicios`),
  exercises: 'Ejercicios',
  exercise: (number: number, isSolved: boolean) => `Ejercicio ${number}${isSolved ? ', resuelto' : ''}`,
  starsOn: (squares: string[]) =>
    `${squares.length > 1 ? 'Las estrellas están' : 'La estrella está'} en ${squares.join(', ')}.`,
  stars: (earned: number, all: number) => `${earned} de ${all} estrellas`,
  lessonDone: '¡Lección terminada!',
  hint: 'Pista',
  audience: 'Quién aprende',
  audiences: { children: 'Para niños', adults: 'Para adultos' },
  test: {
    title: 'Prueba de nivel',
    step: (number: number, all: number) =>
      `Ejercicio ${number} de ${all}. Con cada acierto a la primera te saltas un capítulo.`,
    giveUp: 'No lo sé',
    finish: 'Ver por dónde seguir',
    passed: 'En la prueba demostraste que ya lo sabes.',
  },
  practise: {
    title: 'Practicar',
    smallGames: 'Metas más cercanas que el mate',
    puzzles: 'Encuentra la jugada ganadora',
    computer: 'Prueba lo que has aprendido',
    rules: 'Para consultar o imprimir',
  },
  badges: {
    title: 'Medallas',
    about: 'Vence a un animal para ganar su medalla.',
    label: (animal: string, isWon: boolean) => `${animal}: medalla ${isWon ? 'ganada' : 'por ganar'}`,
  },
  drills: { title: 'Práctica de finales', note: 'Gana o consigue las tablas' },
  today: { title: 'Práctica de hoy', note: 'Diez minutos, a partir de tus propios errores' },
  why: 'Ver por qué',
  readAloud: 'Leer en voz alta',
  right: '¡Muy bien!',
  notQuite: 'No es esa.',
  pressedSquare: (square: string) => `Esa es ${square}.`,
  next: 'Siguiente',
  nextLesson: 'Otra lección',
  tryAgain: 'Reintentar',
  startAgain: 'Reiniciar',
  tryArrow: (from: string, to: string) => `Intenta mover de ${from} a ${to}.`,
  misses: {
    wrong_piece: ({ moved, wanted }) => `Has movido tu ${roles[moved]}. Este ejercicio es para ${the(roles[wanted])}.`,
    wrong_square: ({ role, square, wanted }) => `Tu ${roles[role]} ha ido a ${square}, no a ${wanted.join(' ni a ')}.`,
    fewer_squares: ({ role, square, reach, best, best_reach }) =>
      `Desde ${square}, tu ${roles[role]} solo alcanza ${reach} casillas. Desde ${best} alcanzaría ${best_reach}.`,
    no_promotion: () => 'Ese peón no ha llegado al final.',
    wrong_promotion: ({ chosen, wanted }) => `Tu peón se ha convertido en ${roles[chosen]}, no en ${roles[wanted]}.`,
    no_castling: ({ moved }) =>
      `Solo has movido tu ${roles[moved]}. Para enrocar, mueve el rey dos casillas hacia una torre.`,
    not_en_passant: ({ from, to }) => `Eso no es capturar al paso. El peón de ${from} captura moviendo a ${to}.`,
    no_capture: () => 'Esa jugada no captura nada.',
    defended: ({ taken, lost }) => `Las negras defendían ${the(roles[taken])}, y ahora capturan tu ${roles[lost]}.`,
    more_to_win: ({ role, square }) => `Así ganas algo, pero capturar ${the(roles[role])} de ${square} gana más.`,
    in_danger: ({ role, square }) => `Las negras pueden capturar tu ${roles[role]} en ${square} y salir ganando.`,
    too_little: () => 'Otra jugada gana más.',
    allows_mate: () => 'Las negras pueden dar mate.',
    no_development: () => 'Esa jugada no acerca al centro ningún caballo o alfil nuevo.',
    no_forced_mate: () => 'Tras esa respuesta de las negras, no tienes mate en una jugada.',
    no_check: () => 'Así no atacas al rey.',
    no_mate: ({ way, square }) =>
      `Has dado jaque, pero las negras pueden ${{ flee: 'mover el rey a', block: 'taparlo en', take: 'capturar tu pieza en' }[way]} ${square}.`,
    stalemate: () => '¡Ahogado! Las negras no pueden mover y no están en jaque: son tablas.',
    gives_check: () => 'Eso es jaque. Un rey ahogado no está atacado.',
    has_move: ({ role, square }) => `Las negras todavía pueden mover: ${the(roles[role])} puede ir a ${square}.`,
    other_way: ({ used, wanted }) => {
      const done = { flee: 'Huir', block: 'Tapar el jaque', take: 'Capturar al atacante' };
      const asked = { flee: 'mueve el rey', block: 'pon una pieza en medio', take: 'captura al atacante' };
      return `${done[used]} también salva a tu rey. Pero esta vez, ${asked[wanted]}.`;
    },
    still_alive: ({ role, square }) => `Aún queda ${the(roles[role])} de ${square}, así que todavía puede haber mate.`,
    allowed: () => 'Esa jugada no rompe ninguna regla.',
    piece_lost: ({ role }) => `Has dejado tu ${roles[role]} sin defensa junto al rey negro, y pierdes la pieza.`,
    fifty_moves: () => 'Han pasado cincuenta jugadas sin mate, y las negras reclaman tablas.',
  } satisfies MissTexts,
};
