// The sheet of rules.

export const rules = {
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
