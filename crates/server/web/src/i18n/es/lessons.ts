import type { Lessons } from '../en/lessons';

export const lessons: Lessons = {
  aim: {
    title: 'El objetivo del juego',
    exercises: [
      {
        say: 'El ajedrez es una batalla entre dos ejércitos. Nació en la India hace unos 1500 años.',
        ask: 'Toca el rey blanco. Lleva una cruz arriba.',
        help: 'El rey blanco está en el centro de la fila de abajo, en e1.',
      },
      {
        say: 'Ganas si atrapas al otro rey. Eso es el jaque mate, que viene del persa «el rey está indefenso».',
        ask: '¿Cómo se gana?',
        answers: ['Capturando los peones', 'Atrapando al rey', 'Cruzando el tablero'],
        help: 'Solo una pieza decide la partida: el rey.',
      },
      {
        say: 'Para mover una pieza, tócala y luego toca adónde va. También puedes arrastrarla.',
        ask: 'Gana tu primera partida: mueve de a1 a a8.',
      },
    ],
  },
  board: {
    title: 'El tablero',
    exercises: [
      {
        say: 'El tablero tiene 64 casillas. Cada jugador tiene una esquina clara a su derecha.',
        ask: 'Toca tu esquina clara.',
        help: 'Tu esquina clara es h1, abajo a tu derecha.',
      },
      {
        say: 'Cada casilla tiene nombre: la letra de abajo y luego el número del lado.',
        ask: 'Toca e4.',
        help: 'Para e4, busca la letra e y sube hasta la fila 4.',
      },
      {
        say: 'Los peones van delante. Las torres, en las esquinas; luego, los caballos y los alfiles.',
        ask: 'Toca la casilla de un caballo blanco.',
        help: 'Un caballo blanco va junto a una torre blanca, en b1 o g1.',
      },
      {
        say: 'La dama empieza en su color. El rey va a su lado.',
        ask: 'Toca la casilla de la dama blanca.',
        help: 'La dama blanca empieza en d1, la casilla clara entre sus alfiles.',
      },
    ],
  },
  turns: {
    title: 'Quién empieza',
    exercises: [
      {
        say: 'Siempre empiezan las blancas. Para sortear el color, uno esconde un peón en cada mano y el otro elige.',
        ask: '¿Quién mueve primero?',
        answers: ['Las blancas', 'Las negras', 'El más joven'],
        help: 'Siempre empieza el bando de las piezas claras.',
      },
      {
        say: 'Toca una pieza, y unos puntos te dirán adónde puede ir.',
        ask: 'Haz la primera jugada de las blancas.',
      },
      {
        say: 'Luego se juega por turnos, una jugada cada uno. Nadie puede pasar.',
        ask: 'Ahora llevas las negras. ¡Responde!',
      },
    ],
  },
  pawn: {
    title: 'El peón',
    exercises: [
      {
        say: 'El peón avanza de frente, casilla a casilla. Nunca retrocede.',
        ask: 'Pasa por cada aro.',
      },
      {
        say: 'En su primer movimiento, el peón puede avanzar dos casillas.',
        ask: 'Llega a d4 en una jugada.',
      },
      {
        say: 'El peón no captura lo que tiene enfrente. Captura en diagonal, una casilla hacia delante.',
        ask: 'Captura la pieza de e5.',
      },
    ],
  },
  rook: {
    title: 'La torre',
    exercises: [
      {
        say: 'La torre se mueve en línea recta, tan lejos como quiera.',
        ask: 'Ve hasta el aro.',
      },
      {
        say: 'Va hacia delante, hacia atrás o hacia los lados.',
        ask: 'Pasa por cada aro.',
      },
      {
        say: 'No puede saltar sobre otras piezas.',
        ask: 'Da un rodeo hasta el aro.',
      },
    ],
  },
  knight: {
    title: 'El caballo',
    exercises: [
      {
        say: 'El caballo se mueve en L: dos casillas en línea recta y una hacia un lado.',
        ask: 'Salta al aro.',
      },
      {
        say: 'Es la única pieza que salta sobre las demás.',
        ask: 'Salta a f3.',
      },
      {
        say: 'En cada salto cae en una casilla del otro color.',
        ask: 'Pasa por cada aro.',
      },
    ],
  },
  bishop: {
    title: 'El alfil',
    exercises: [
      {
        say: 'El alfil se mueve en diagonal, tan lejos como quiera.',
        ask: 'Ve hasta el aro.',
      },
      {
        say: 'Va por casillas del mismo color toda la partida.',
        ask: 'Pasa por cada aro.',
      },
      {
        say: 'Tienes un alfil para cada color.',
        ask: 'Pasa por cada aro.',
      },
    ],
  },
  queen: {
    title: 'La dama',
    exercises: [
      {
        say: 'La dama es la pieza más fuerte. Se mueve en línea recta, como la torre.',
        ask: 'Ve hasta el aro.',
      },
      {
        say: 'También se mueve en diagonal, como el alfil.',
        ask: 'Ve hasta el aro.',
      },
      {
        say: 'No puede girar en plena jugada, ni saltar.',
        ask: 'Pasa por cada aro.',
      },
    ],
  },
  king: {
    title: 'El rey',
    exercises: [
      {
        say: 'El rey se mueve una casilla, en cualquier dirección.',
        ask: 'Pasa por cada aro.',
      },
      {
        say: 'Nunca puede ir adonde podrían capturarlo.',
        ask: 'Intenta moverlo a f3, a ver qué pasa.',
      },
      {
        say: 'Por eso los dos reyes nunca están juntos.',
        ask: 'Esquiva al rey negro y llega al aro.',
      },
    ],
  },
  capture: {
    title: 'Capturar y defender',
    exercises: [
      {
        say: 'Para capturar una pieza, ocupa su casilla. Esa pieza sale del tablero.',
        ask: 'Captura el alfil.',
      },
      {
        say: 'Una pieza está defendida si una compañera puede comerse a quien la capture.',
        ask: 'Captura el caballo que no está defendido.',
      },
      {
        say: 'La torre negra ataca tu caballo. Puedes moverlo o defenderlo.',
        ask: 'Pon a salvo tu caballo.',
      },
    ],
  },
  promotion: {
    title: 'La coronación',
    exercises: [
      {
        say: 'El peón que llega al final corona: se convierte en dama, torre, alfil o caballo.',
        ask: 'Corona tu peón.',
      },
      {
        say: 'También puede coronar capturando. Puedes tener más de una dama.',
        ask: 'Corona tu peón.',
      },
      {
        say: 'Casi siempre conviene la dama. Pero aquí un caballo atacaría al rey y a la dama a la vez.',
        ask: 'Corona y elige un caballo.',
      },
    ],
  },
  castling: {
    title: 'El enroque',
    exercises: [
      {
        say: 'El enroque protege a tu rey. El rey va dos casillas hacia una torre, y la torre salta sobre él.',
        ask: 'Enroca: mueve tu rey a g1.',
      },
      {
        say: 'Puedes enrocar por los dos lados, si no hay piezas en medio.',
        ask: 'Enroca por el lado que está libre.',
      },
      {
        say: 'No puedes enrocar si el rey o esa torre ya se han movido, aunque hayan vuelto.',
        ask: 'Esta torre ya se movió. Intenta enrocar.',
      },
      {
        say: 'No puedes enrocar mientras atacan a tu rey.',
        ask: 'Inténtalo y verás.',
      },
      {
        say: 'El rey no puede cruzar una casilla atacada.',
        ask: 'Solo un lado es seguro. Enroca por ahí.',
      },
      {
        say: 'El rey tampoco puede acabar en una casilla atacada.',
        ask: 'Enroca por el lado seguro.',
      },
    ],
  },
  passant: {
    title: 'La captura al paso',
    exercises: [
      {
        say: 'El peón negro acaba de avanzar dos casillas, junto al tuyo. Puedes capturarlo como si avanzara solo una.',
        ask: 'Captúralo moviendo a d6.',
      },
      {
        say: 'Se llama captura al paso, porque lo atrapas al pasar. Solo ocurre entre peones.',
        ask: 'Las negras han movido de g7 a g5. Captura al paso.',
      },
      {
        say: 'Hay que hacerlo enseguida. Una jugada después, ya es tarde.',
        ask: 'Las negras han movido el rey. Intenta capturar el peón.',
      },
    ],
  },
  check: {
    title: 'El jaque',
    exercises: [
      {
        say: 'Un rey atacado está en jaque.',
        ask: 'Da jaque con tu torre.',
      },
      {
        say: 'Todas las piezas pueden dar jaque, menos el rey.',
        ask: 'Da jaque con tu alfil.',
      },
      {
        say: 'No hace falta decir «jaque», pero es amable avisar a quien está aprendiendo.',
        ask: 'Da jaque con tu caballo.',
      },
    ],
  },
  escape: {
    title: 'Tres salidas del jaque',
    exercises: [
      {
        say: 'Si estás en jaque, debes salvar a tu rey enseguida. La primera forma es moverlo.',
        ask: 'Lleva tu rey a un lugar seguro.',
      },
      {
        say: 'La segunda es poner una pieza en medio.',
        ask: 'Tapa el jaque.',
      },
      {
        say: 'La tercera es capturar al atacante.',
        ask: 'Captura la torre.',
      },
      {
        say: 'El caballo salta, así que su jaque no se puede tapar. Solo sirven las otras dos formas.',
        ask: 'Intenta taparlo con tu alfil.',
      },
    ],
  },
  checkmate: {
    title: 'El jaque mate',
    exercises: [
      {
        say: 'Un jaque sin salida es jaque mate, y gana la partida.',
        ask: 'Da jaque mate con una torre.',
      },
      {
        say: 'Tu rey puede ayudar: vigila casillas o protege a la dama.',
        ask: 'Da jaque mate.',
      },
      {
        say: 'Un rey puede quedar encerrado por sus propias piezas.',
        ask: 'Da jaque mate.',
      },
      {
        say: 'Al principio, solo el rey defiende f7.',
        ask: 'Da jaque mate.',
      },
    ],
  },
  stalemate: {
    title: 'El rey ahogado',
    exercises: [
      {
        say: 'Las negras no pueden mover, pero no están en jaque. Su rey está ahogado, y nadie gana.',
        ask: '¿Cuál es el resultado?',
        answers: ['Ganan las blancas', 'Las negras pasan', 'Tablas'],
        help: 'Sin jaque no hay jaque mate, y nunca se pasa el turno.',
      },
      {
        say: 'Es fácil ahogar al rey sin querer.',
        ask: 'Pruébalo: deja a las negras sin jugadas y sin jaque.',
      },
      {
        say: 'Cuando vayas ganando, asegúrate de que tu rival pueda mover o esté en jaque.',
        ask: 'Da jaque mate, sin ahogar.',
      },
    ],
  },
  material: {
    title: 'Muy poco para ganar',
    exercises: [
      {
        say: 'Si ya nadie puede dar jaque mate, la partida es tablas: un empate.',
        ask: 'Captura el último peón.',
      },
      {
        say: 'Un rey con solo un alfil, o solo un caballo, no puede dar mate a un rey solitario.',
        ask: '¿Pueden ganar las blancas?',
        answers: ['Sí', 'No, son tablas'],
        help: 'Un alfil no basta, ni aunque las negras ayuden.',
      },
      {
        say: 'Recuerda en qué puede convertirse un peón.',
        ask: '¿Aún podrían ganar las blancas?',
        answers: ['Sí', 'No, son tablas'],
        help: 'El peón blanco podría convertirse en dama y dar mate.',
      },
    ],
  },
  draws: {
    title: 'Otras tablas',
    exercises: [
      {
        say: 'Si la misma posición aparece tres veces, puedes reclamar tablas. El jaque perpetuo puede salvar una partida perdida.',
        ask: '¿Cuántas veces debe aparecer la posición?',
        answers: ['Dos veces', 'Tres veces', 'Diez veces'],
        help: 'Puedes reclamar a la tercera.',
      },
      {
        say: 'También puedes reclamar tablas tras 50 jugadas por bando sin capturar ni mover un peón.',
        ask: '¿Qué reinicia la cuenta?',
        answers: ['Mover un peón', 'Dar jaque', 'Mover el rey'],
        help: 'Solo una captura o una jugada de peón reinicia la cuenta.',
      },
      {
        say: 'Si se te acaba el tiempo, pierdes, salvo que tu rival no pueda dar mate de ninguna forma.',
        ask: 'Aquí las blancas se quedan sin tiempo. ¿Cuál es el resultado?',
        answers: ['Ganan las blancas', 'Ganan las negras', 'Tablas'],
        help: 'Un rey solo nunca puede dar mate.',
      },
    ],
  },
  offer: {
    title: 'Ofrecer tablas',
    exercises: [
      {
        say: 'Las tablas se pueden acordar. Haz tu jugada y di «Ofrezco tablas».',
        ask: '¿Cuándo las ofreces?',
        answers: ['Mientras tu rival piensa', 'Justo después de mover'],
        help: 'Mueve primero, para que tu rival lo piense en su propio tiempo.',
      },
      {
        say: 'Para aceptar, da la mano. Para rechazar, di «No, gracias», o simplemente mueve.',
        ask: 'Ofreces tablas y tu rival mueve. ¿Y ahora?',
        answers: ['La partida sigue', 'Son tablas'],
        help: 'Mover es rechazar la oferta.',
      },
      {
        say: 'Insistir es de mala educación, y ofrecer tablas cuando vas perdiendo claramente, también.',
        ask: 'Tu rival ha dicho que no. ¿Qué haces?',
        answers: ['Insistir en cuanto mueva', 'Seguir jugando'],
        help: 'Espera a que la posición cambie de verdad.',
      },
    ],
  },
  worth: {
    title: 'El valor de las piezas',
    exercises: [
      {
        say: 'El peón vale 1; el caballo y el alfil, 3; la torre, 5, y la dama, 9.',
        ask: 'Captura la pieza que vale más.',
      },
      {
        say: 'Un cambio es bueno si recibes más de lo que das.',
        ask: 'Haz la captura que más gana.',
      },
      {
        say: 'Cuenta también lo que perderías.',
        ask: 'Haz la captura que más gana.',
      },
    ],
  },
  centre: {
    title: 'Por qué importa el centro',
    exercises: [
      {
        say: 'Un caballo en la esquina tiene dos jugadas. En el centro tiene ocho.',
        ask: '¿Qué caballo es más fuerte?',
        answers: ['El de h1', 'El de d4'],
        help: 'El caballo más fuerte es el que puede ir a más casillas.',
      },
      {
        say: 'Un peón en el centro gana espacio y abre paso a tu dama y a un alfil.',
        ask: 'Pon un peón en d4 o e4.',
      },
      {
        say: 'Después, saca tus piezas hacia el centro.',
        ask: 'Lleva un caballo a su mejor casilla.',
      },
    ],
  },
  queenMate: {
    title: 'El mate con la dama',
    exercises: [
      {
        say: 'Esto es lo que buscas: su rey en el borde y el tuyo cerca.',
        ask: 'Da jaque mate.',
      },
      {
        say: 'Tu dama encierra al rey en el borde. Déjala ahí y acerca tu rey.',
        ask: 'Dale mate a la máquina.',
      },
      {
        say: 'Mantén tu dama a salto de caballo del rey hasta llevarlo al borde. Luego acerca tu rey. ¡Cuidado con el ahogado!',
        ask: 'Dale mate a la máquina.',
      },
    ],
  },
  rookMate: {
    title: 'El mate con la torre',
    exercises: [
      {
        say: 'Con los reyes frente a frente, un jaque por el borde es mate.',
        ask: 'Da jaque mate.',
      },
      {
        say: 'Mantén tu rey a salto de caballo del suyo. Cuando se ponga enfrente, da jaque.',
        ask: 'Dale mate a la máquina.',
      },
      {
        say: 'Encierra al rey con tu torre. Acerca tu rey para protegerla y haz la jaula cada vez más pequeña.',
        ask: 'Dale mate a la máquina.',
      },
    ],
  },
};
