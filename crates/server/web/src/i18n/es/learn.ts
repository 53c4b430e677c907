// The list of lessons, and the feedback on an exercise.

import type { MissTexts } from '../en/learn';
import { roles, the } from './grammar';

export const learn = {
  intro: 'Todas las reglas del ajedrez, poco a poco. Tu progreso se va guardando.',
  finished: 'Has terminado todas las lecciones. ¡Muy bien!',
  begin: 'Empezar',
  continue: 'Continuar',
  all: 'Todas las lecciones',
  groups: {
    first: 'Primeros pasos',
    pieces: 'Las piezas',
    moves: 'Capturas y jugadas especiales',
    check: 'Jaque y jaque mate',
    draws: 'Las tablas',
    playing: 'Jugar bien',
  },
  progress: (solved: number, all: number) => (solved ? `${solved} de ${all} resueltos` : `${all} ejercicios`),
  exercises: 'Ejercicios',
  exercise: (number: number, isSolved: boolean) => `Ejercicio ${number}${isSolved ? ', resuelto' : ''}`,
  rings: (squares: string[]) => `${squares.length > 1 ? 'Los aros están' : 'El aro está'} en ${squares.join(', ')}.`,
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
