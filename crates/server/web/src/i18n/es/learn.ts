import type { Verdict } from '../../api/protocol';

export const learn = {
  title: 'Aprende a jugar',
  hint: 'Lecciones cortas, desde la primera jugada',
  lead: 'Todas las reglas del ajedrez, poco a poco. Este navegador recuerda hasta dónde has llegado.',
  finished: 'Has terminado todas las lecciones. ¡Muy bien!',
  begin: 'Empezar',
  carryOn: 'Continuar',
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
  thatIs: (square: string) => `Esa es ${square}.`,
  next: 'Siguiente',
  nextLesson: 'Otra lección',
  tryAgain: 'Reintentar',
  startAgain: 'Reiniciar',
  misses: {
    not_that: 'Esa jugada vale, pero no es la que se pide.',
    no_capture: 'Esa jugada no captura nada.',
    defended: 'Esa pieza estaba defendida, y las negras capturan la tuya.',
    more_to_win: 'Así ganas algo, pero otra captura gana más.',
    in_danger: 'Las negras aún pueden capturar una pieza y salir ganando.',
    no_check: 'Así no atacas al rey.',
    no_mate: 'Es jaque, pero las negras tienen una salida.',
    stalemate: '¡Ahogado! Las negras no pueden mover y no están en jaque: son tablas.',
    has_move: 'Las negras todavía pueden mover.',
    other_way: 'Así también salvas a tu rey, pero de otra forma.',
    still_alive: 'Después de eso, todavía puede haber mate.',
    allowed: 'Esa jugada vale. Prueba la que indica la flecha.',
    drawn: 'Ahora son tablas. Cuida tu pieza y da mate antes de 50 jugadas.',
    not_best: 'No es esa. Hay una jugada más fuerte.',
  } as Record<Exclude<Verdict, 'go_on' | 'solved'>, string>,
};

export const rules = {
  title: 'Las reglas en una página',
  print: 'Imprimir',
  topics: {
    setup: [
      'Para empezar',
      'Cada jugador tiene una esquina clara a su derecha, y la dama va en su color. Empiezan las blancas. Luego se juega por turnos, y no se puede pasar.',
    ],
    capture: [
      'Capturar',
      'Ocupa la casilla de una pieza rival y sácala del tablero. No puedes capturar las tuyas, y solo el caballo salta sobre otras.',
    ],
    king: ['Rey', 'Una casilla en cualquier dirección, pero nunca a una casilla atacada.'],
    queen: ['Dama', 'Cualquier distancia, recto o en diagonal. Vale 9 peones.'],
    rook: ['Torre', 'Cualquier distancia, adelante, atrás o de lado. Vale 5 peones.'],
    bishop: ['Alfil', 'Cualquier distancia en diagonal. Vale 3 peones.'],
    knight: ['Caballo', 'Dos casillas en línea recta y una de lado, saltando lo que haya. Vale 3 peones.'],
    pawn: ['Peón', 'Avanza una casilla, o dos la primera vez. Solo captura en diagonal, una casilla hacia delante.'],
    promotion: [
      'Coronación',
      'El peón que llega al final debe convertirse en dama, torre, alfil o caballo. No tiene que ser una pieza ya capturada.',
    ],
    passant: [
      'Captura al paso',
      'Si un peón avanza dos casillas y queda junto al tuyo, puedes capturarlo como si avanzara una. Solo vale en la jugada siguiente.',
    ],
    castling: [
      'Enroque',
      'El rey va dos casillas hacia una torre, que salta sobre él. No pueden haberse movido antes, ni tener piezas en medio. El rey no puede estar en jaque, cruzar una casilla atacada ni acabar en una.',
    ],
    check: [
      'Jaque',
      'Si atacan a tu rey, sálvalo enseguida: muévelo, tapa el ataque o captura al atacante. Ninguna jugada puede dejar a tu rey atacado.',
    ],
    checkmate: [
      'Jaque mate',
      'Un jaque sin salida gana la partida. También ganas si tu rival se rinde o se queda sin tiempo, siempre que aún puedas dar mate.',
    ],
    draws: [
      'Tablas',
      'Ahogado: no hay jugada legal ni jaque. Nadie puede dar mate. Ambos las acuerdan. Puedes reclamarlas si una posición se da tres veces, o tras 50 jugadas por bando sin capturar ni mover un peón.',
    ],
  },
};
