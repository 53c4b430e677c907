// The endgame drills. The player has White where the goal is to win, and Black where it is to draw.

import type { FaultTexts, IdeaTexts } from '../en/drills';
import { list, roles } from './grammar';

export const drills = {
  intro:
    'Gana o haz tablas contra un juego perfecto. Cada final tiene muchas posiciones y te detiene en la jugada que falla.',
  all: 'Todos los finales',
  nextDrill: 'Siguiente final',
  another: 'Otra posición',
  goals: {
    promote: 'Llevas las blancas. Corona tu peón.',
    winPawn: 'Llevas las blancas. Gana el peón o da mate.',
    mate: 'Llevas las blancas. Da mate.',
    hold: 'Llevas las negras. Consigue las tablas.',
  },
  play: (move: string) => `Juega ${move}.`,
  noWayOn: 'Toda jugada ganadora permitiría ahora la tercera repetición. Empieza de nuevo.',
  takenBack: 'Tu jugada se ha deshecho.',
  nowDrawn: 'Ahora son tablas.',
  nowLost: 'Ahora pierdes.',
  keptWin: (move: string) => `Ganabas con ${move}.`,
  keptDraw: (move: string) => `Hacías tablas con ${move}.`,
  themes: {
    square: {
      title: 'El cuadrado',
      summary: '¿Alcanza el rey al peón?',
      intro: 'Imagina un cuadrado desde el peón hasta la última fila. Si el rey puede entrar en él, alcanza al peón.',
    },
    opposition: {
      title: 'La oposición',
      summary: 'Obliga al otro rey a ceder el paso.',
      intro:
        'Con los reyes frente a frente y una casilla en medio, quien tiene que mover cede el paso. Haz que sea tu rival.',
    },
    key_squares: {
      title: 'Casillas clave',
      summary: 'El rey va delante y el peón lo sigue.',
      intro:
        'El peón corona si su rey llega a una casilla clave. Hasta la cuarta fila, son las tres que están dos filas por delante.',
    },
    queen_against_pawn: {
      title: 'Dama contra peón',
      summary: 'Detén un peón a punto de coronar.',
      intro:
        'Da jaques y clava hasta que el rey tenga que tapar a su peón. Cada vez que lo hace, tu rey se acerca un paso.',
    },
    two_bishops: {
      title: 'Dos alfiles',
      summary: 'Lleva al rey a una esquina.',
      intro:
        'Uno junto al otro, los alfiles forman un muro. Con tu rey, empuja al otro a una esquina. Cuidado con el ahogado.',
    },
    lucena: {
      title: 'Lucena',
      summary: 'Gana con torre y peón: construye un puente.',
      intro:
        'Aleja al otro rey con un jaque y pon tu torre en la cuarta fila. Luego sale tu rey, y la torre tapa los jaques.',
    },
    philidor: {
      title: 'Philidor',
      summary: 'Haz tablas contra torre y peón.',
      intro:
        'Mantén tu rey delante del peón y tu torre en la sexta fila. Cuando el peón llegue a ella, da jaques desde atrás.',
    },
  },
  ideas: {
    square: ({ corners }) => `El cuadrado del peón va de ${corners[0]} a ${corners[2]}.`,
    opposition: ({ square }) => `En ${square} tu rey tiene la oposición.`,
    key_squares: ({ squares }) => `Las casillas clave son ${list(squares)}.`,
    blockade: ({ square }) =>
      `Mientras el rey negro esté en ${square}, el peón no puede avanzar y tu rey puede acercarse.`,
    corner: ({ square }) => `La esquina más cercana es ${square}. Quítale al rey las casillas que lo alejan de ella.`,
    bridge: ({ square }) => `El puente está en ${square}. Ahí tu torre protege a tu rey de los jaques.`,
    sixth_rank: ({ ends }) => `Una torre entre ${ends[0]} y ${ends[1]} le cierra la sexta fila al rey blanco.`,
    from_behind: ({ ends }) =>
      `Desde muy atrás, entre ${ends[0]} y ${ends[1]}, tu torre tiene sitio para seguir dando jaques.`,
  } satisfies IdeaTexts as IdeaTexts,
  faults: {
    stalemate: () => '¡Ahogado! Las negras no tienen jugada y no están en jaque.',
    cannot_mate: ({ role }) => `Un ${roles[role]} solo no puede dar mate.`,
    repetition: () => 'La misma posición aparece por tercera vez.',
    fifty_moves: () => 'Ganar lleva ahora más de lo que permite la regla de las cincuenta jugadas.',
    mated: ({ moves }) => (moves === 1 ? 'La respuesta es jaque mate.' : `Te dan mate en ${moves} jugadas como mucho.`),
    falls: ({ role, moves }) =>
      moves === 1
        ? `La respuesta captura tu ${roles[role]}.`
        : `Pierdes tu ${roles[role]} en ${moves} jugadas como mucho.`,
    promotes: ({ moves }) => (moves === 1 ? 'El peón corona.' : `El peón corona en ${moves} jugadas como mucho.`),
    rook_trade: () => 'Se cambian las torres, y el final de peones no te basta.',
    forced_trade: ({ moves }) => `En ${moves} jugadas como mucho tienes que cambiar las torres, o pierdes aún más.`,
    outside_square: ({ corners }) =>
      `Tu rey está fuera del cuadrado de ${corners[0]} a ${corners[2]}, así que no alcanza al peón.`,
    let_into_square: ({ corners }) =>
      `El peón tenía que correr. El rey negro entra en el cuadrado de ${corners[0]} a ${corners[2]}.`,
    opposition: ({ squares }) => `El rey de ${squares[0]} gana la oposición, y te toca mover a ti.`,
    key_squares_denied: ({ squares }) => `Tu rey ya no llega sin peligro a una casilla clave: ${list(squares)}.`,
    key_squares_reached: ({ squares }) => `Ya nada impide al rey blanco llegar a una casilla clave: ${list(squares)}.`,
    blockade: ({ square }) => `El rey negro se pone delante del peón, en ${square}.`,
    king_returns: ({ square }) => `El rey negro ya no está apartado. Desde ${square} ayuda a detener el peón.`,
    king_advances: ({ square }) => `El rey blanco llega a la sexta fila y apoya al peón desde ${square}.`,
    left_pawns_path: () => 'Tu rey se ha apartado del camino del peón.',
    passive_rook: () => 'La sexta fila ya no se puede defender, y tu torre no se ha puesto detrás del peón.',
    stalemate_pawn: () =>
      'Un peón de torre o de alfil está a un paso de coronar, con su rey al lado. A un peón así lo protege el ahogado.',
    unexplained: () => 'Eso echa a perder el resultado, aunque ninguna línea corta muestra por qué.',
  } satisfies FaultTexts as FaultTexts,
  successes: {
    checkmate: 'Jaque mate. ¡Muy bien!',
    promoted: 'El peón ha coronado y la posición está ganada. ¡Muy bien!',
    lone_king: 'A las negras solo les queda el rey y la posición está ganada. ¡Muy bien!',
    pawn_gone: 'Ya no hay peón, y las blancas no pueden ganar. ¡Bien defendido!',
    stalemate: 'Ahogado, así que son tablas. ¡Bien defendido!',
    repetition: 'La misma posición ha aparecido tres veces, así que son tablas. ¡Bien defendido!',
    no_progress: 'Las blancas no progresan y aceptan las tablas. ¡Bien defendido!',
  },
};
