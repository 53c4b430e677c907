// The lessons' texts, in the order of their exercises in lessons.json.

import type { Lessons } from '../en/lessons';

export const lessons: Lessons = {
  rook: {
    title: 'La torre',
    exercises: [
      {
        intro: 'La torre se mueve en línea recta, tan lejos como quiera. Tócala y luego toca adónde va.',
        prompt: 'Ve hasta la estrella.',
      },
      {
        intro: 'Va hacia delante, hacia atrás o hacia los lados.',
        prompt: 'Recoge todas las estrellas.',
      },
      {
        intro: 'No puede saltar sobre otras piezas.',
        prompt: 'Da un rodeo hasta la estrella.',
      },
    ],
  },
  bishop: {
    title: 'El alfil',
    exercises: [
      {
        intro: 'El alfil se mueve en diagonal, tan lejos como quiera.',
        prompt: 'Ve hasta la estrella.',
      },
      {
        intro: 'Va por casillas del mismo color toda la partida.',
        prompt: 'Recoge todas las estrellas.',
      },
      {
        intro: 'Tienes un alfil para cada color.',
        prompt: 'Recoge todas las estrellas.',
      },
    ],
  },
  queen: {
    title: 'La dama',
    exercises: [
      {
        intro: 'La dama es la pieza más fuerte. Se mueve en línea recta, como la torre.',
        prompt: 'Ve hasta la estrella.',
      },
      {
        intro: 'También se mueve en diagonal, como el alfil.',
        prompt: 'Ve hasta la estrella.',
      },
      {
        intro: 'No puede girar en plena jugada, ni saltar.',
        prompt: 'Recoge todas las estrellas.',
      },
    ],
  },
  knight: {
    title: 'El caballo',
    exercises: [
      {
        intro: 'El caballo se mueve en L: dos casillas en línea recta y una hacia un lado.',
        prompt: 'Salta a la estrella.',
      },
      {
        intro: 'Es la única pieza que salta sobre las demás.',
        prompt: 'Salta a f3.',
      },
      {
        intro: 'En cada salto cae en una casilla del otro color.',
        prompt: 'Recoge todas las estrellas.',
      },
    ],
  },
  pawn: {
    title: 'El peón',
    exercises: [
      {
        intro: 'El peón avanza de frente, casilla a casilla. Nunca retrocede.',
        prompt: 'Recoge todas las estrellas.',
      },
      {
        intro: 'En su primer movimiento, el peón puede avanzar dos casillas.',
        prompt: 'Llega a d4 en una jugada.',
      },
      {
        intro: 'El peón no captura lo que tiene enfrente. Captura en diagonal, una casilla hacia delante.',
        prompt: 'Captura la pieza de e5.',
      },
    ],
  },
  king: {
    title: 'El rey',
    exercises: [
      {
        intro: 'El rey se mueve una casilla, en cualquier dirección.',
        prompt: 'Recoge todas las estrellas.',
      },
      {
        intro: 'Nunca puede ir adonde podrían capturarlo.',
        prompt: 'Intenta moverlo a f3, a ver qué pasa.',
      },
      {
        intro: 'Por eso los dos reyes nunca están juntos.',
        prompt: 'Esquiva al rey negro y llega a la estrella.',
      },
    ],
  },
  capture: {
    title: 'Capturar y defender',
    exercises: [
      {
        intro: 'Para capturar una pieza, ocupa su casilla. Esa pieza sale del tablero.',
        prompt: 'Captura el alfil.',
      },
      {
        intro: 'Una pieza está defendida si una compañera puede comerse a quien la capture.',
        prompt: 'Captura el caballo que no está defendido.',
      },
      {
        intro: 'La torre negra ataca tu caballo. Puedes moverlo o defenderlo.',
        prompt: 'Pon a salvo tu caballo.',
      },
    ],
  },
  aim: {
    title: 'El objetivo del juego',
    exercises: [
      {
        intro: 'El ajedrez es una batalla entre dos ejércitos. Nació en la India hace unos 1500 años.',
        prompt: 'Toca el rey blanco. Lleva una cruz arriba.',
        help: 'El rey blanco está en el centro de la fila de abajo, en e1.',
      },
      {
        intro: 'Ganas si atrapas al otro rey. Eso es el jaque mate, que viene del persa «el rey está indefenso».',
        prompt: '¿Cómo se gana?',
        answers: ['Capturando los peones', 'Atrapando al rey', 'Cruzando el tablero'],
        help: 'Solo una pieza decide la partida: el rey.',
      },
      {
        intro: 'Para mover una pieza, tócala y luego toca adónde va. También puedes arrastrarla.',
        prompt: 'Gana tu primera partida: mueve de a1 a a8.',
      },
    ],
  },
  board: {
    title: 'El tablero',
    exercises: [
      {
        intro: 'El tablero tiene 64 casillas. Cada jugador tiene una esquina clara a su derecha.',
        prompt: 'Toca tu esquina clara.',
        help: 'Tu esquina clara es h1, abajo a tu derecha.',
      },
      {
        intro: 'Cada casilla tiene nombre: la letra de abajo y luego el número del lado.',
        prompt: 'Toca e4.',
        help: 'Para e4, busca la letra e y sube hasta la fila 4.',
      },
      {
        intro: 'Los peones van delante. Las torres, en las esquinas; luego, los caballos y los alfiles.',
        prompt: 'Toca la casilla de un caballo blanco.',
        help: 'Un caballo blanco va junto a una torre blanca, en b1 o g1.',
      },
      {
        intro: 'La dama empieza en su color. El rey va a su lado.',
        prompt: 'Toca la casilla de la dama blanca.',
        help: 'La dama blanca empieza en d1, la casilla clara entre sus alfiles.',
      },
    ],
  },
  turns: {
    title: 'Quién empieza',
    exercises: [
      {
        intro: 'Siempre empiezan las blancas. Para sortear el color, uno esconde un peón en cada mano y el otro elige.',
        prompt: '¿Quién mueve primero?',
        answers: ['Las blancas', 'Las negras', 'El más joven'],
        help: 'Siempre empieza el bando de las piezas claras.',
      },
      {
        intro: 'Toca una pieza, y unos puntos te dirán adónde puede ir.',
        prompt: 'Haz la primera jugada de las blancas.',
      },
      {
        intro: 'Luego se juega por turnos, una jugada cada uno. Nadie puede pasar.',
        prompt: 'Ahora llevas las negras. ¡Responde!',
      },
    ],
  },
  check: {
    title: 'El jaque',
    exercises: [
      {
        intro: 'Un rey atacado está en jaque.',
        prompt: 'Da jaque con tu torre.',
      },
      {
        intro: 'Todas las piezas pueden dar jaque, menos el rey.',
        prompt: 'Da jaque con tu alfil.',
      },
      {
        intro: 'No hace falta decir «jaque», pero es amable avisar a quien está aprendiendo.',
        prompt: 'Da jaque con tu caballo.',
      },
    ],
  },
  escape: {
    title: 'Tres salidas del jaque',
    exercises: [
      {
        intro: 'Si estás en jaque, debes salvar a tu rey enseguida. La primera forma es moverlo.',
        prompt: 'Lleva tu rey a un lugar seguro.',
      },
      {
        intro: 'La segunda es poner una pieza en medio.',
        prompt: 'Tapa el jaque.',
      },
      {
        intro: 'La tercera es capturar al atacante.',
        prompt: 'Captura la torre.',
      },
      {
        intro: 'El caballo salta, así que su jaque no se puede tapar. Solo sirven las otras dos formas.',
        prompt: 'Intenta taparlo con tu alfil.',
      },
    ],
  },
  checkmate: {
    title: 'El jaque mate',
    exercises: [
      {
        intro: 'Un jaque sin salida es jaque mate, y gana la partida.',
        prompt: 'Da jaque mate con una torre.',
      },
      {
        intro: 'Tu rey puede ayudar: vigila casillas o protege a la dama.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'Un rey puede quedar encerrado por sus propias piezas.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'Al principio, solo el rey defiende f7.',
        prompt: 'Da jaque mate.',
      },
    ],
  },
  promotion: {
    title: 'La coronación',
    exercises: [
      {
        intro: 'El peón que llega al final corona: se convierte en dama, torre, alfil o caballo.',
        prompt: 'Corona tu peón.',
      },
      {
        intro: 'También puede coronar capturando. Puedes tener más de una dama.',
        prompt: 'Corona tu peón.',
      },
      {
        intro: 'Casi siempre conviene la dama. Pero aquí un caballo atacaría al rey y a la dama a la vez.',
        prompt: 'Corona y elige un caballo.',
      },
    ],
  },
  castling: {
    title: 'El enroque',
    exercises: [
      {
        intro: 'El enroque protege a tu rey. El rey va dos casillas hacia una torre, y la torre salta sobre él.',
        prompt: 'Enroca: mueve tu rey a g1.',
      },
      {
        intro: 'Puedes enrocar por los dos lados, si no hay piezas en medio.',
        prompt: 'Enroca por el lado que está libre.',
      },
      {
        intro: 'No puedes enrocar si el rey o esa torre ya se han movido, aunque hayan vuelto.',
        prompt: 'Esta torre ya se movió. Intenta enrocar.',
      },
      {
        intro: 'No puedes enrocar mientras atacan a tu rey.',
        prompt: 'Inténtalo y verás.',
      },
      {
        intro: 'El rey no puede cruzar una casilla atacada.',
        prompt: 'Solo un lado es seguro. Enroca por ahí.',
      },
      {
        intro: 'El rey tampoco puede acabar en una casilla atacada.',
        prompt: 'Enroca por el lado seguro.',
      },
    ],
  },
  passant: {
    title: 'La captura al paso',
    exercises: [
      {
        intro:
          'El peón negro acaba de avanzar dos casillas, junto al tuyo. Puedes capturarlo como si avanzara solo una.',
        prompt: 'Captúralo moviendo a d6.',
      },
      {
        intro: 'Se llama captura al paso, porque lo atrapas al pasar. Solo ocurre entre peones.',
        prompt: 'Las negras han movido de g7 a g5. Captura al paso.',
      },
      {
        intro: 'Hay que hacerlo enseguida. Una jugada después, ya es tarde.',
        prompt: 'Las negras han movido el rey. Intenta capturar el peón.',
      },
    ],
  },
  stalemate: {
    title: 'El rey ahogado',
    exercises: [
      {
        intro: 'Las negras no pueden mover, pero no están en jaque. Su rey está ahogado, y nadie gana.',
        prompt: '¿Cuál es el resultado?',
        answers: ['Ganan las blancas', 'Las negras pasan', 'Tablas'],
        help: 'Sin jaque no hay jaque mate, y nunca se pasa el turno.',
      },
      {
        intro: 'Es fácil ahogar al rey sin querer.',
        prompt: 'Pruébalo: deja a las negras sin jugadas y sin jaque.',
      },
      {
        intro: 'Cuando vayas ganando, asegúrate de que tu rival pueda mover o esté en jaque.',
        prompt: 'Da jaque mate, sin ahogar.',
      },
    ],
  },
  material: {
    title: 'Muy poco para ganar',
    exercises: [
      {
        intro: 'Si ya nadie puede dar jaque mate, la partida es tablas: un empate.',
        prompt: 'Captura el último peón.',
      },
      {
        intro: 'Un rey con solo un alfil, o solo un caballo, no puede dar mate a un rey solitario.',
        prompt: '¿Pueden ganar las blancas?',
        answers: ['Sí', 'No, son tablas'],
        help: 'Un alfil no basta, ni aunque las negras ayuden.',
      },
      {
        intro: 'Recuerda en qué puede convertirse un peón.',
        prompt: '¿Aún podrían ganar las blancas?',
        answers: ['Sí', 'No, son tablas'],
        help: 'El peón blanco podría convertirse en dama y dar mate.',
      },
    ],
  },
  draws: {
    title: 'Otras tablas',
    exercises: [
      {
        intro:
          'Si la misma posición aparece tres veces, puedes reclamar tablas. El jaque perpetuo puede salvar una partida perdida.',
        prompt: '¿Cuántas veces debe aparecer la posición?',
        answers: ['Dos veces', 'Tres veces', 'Diez veces'],
        help: 'Puedes reclamar a la tercera.',
      },
      {
        intro: 'También puedes reclamar tablas tras 50 jugadas por bando sin capturar ni mover un peón.',
        prompt: '¿Qué reinicia la cuenta?',
        answers: ['Mover un peón', 'Dar jaque', 'Mover el rey'],
        help: 'Solo una captura o una jugada de peón reinicia la cuenta.',
      },
      {
        intro: 'Si se te acaba el tiempo, pierdes, salvo que tu rival no pueda dar mate de ninguna forma.',
        prompt: 'Aquí las blancas se quedan sin tiempo. ¿Cuál es el resultado?',
        answers: ['Ganan las blancas', 'Ganan las negras', 'Tablas'],
        help: 'Un rey solo nunca puede dar mate.',
      },
    ],
  },
  offer: {
    title: 'Ofrecer tablas',
    exercises: [
      {
        intro: 'Las tablas se pueden acordar. Haz tu jugada y di «Ofrezco tablas».',
        prompt: '¿Cuándo las ofreces?',
        answers: ['Mientras tu rival piensa', 'Justo después de mover'],
        help: 'Mueve primero, para que tu rival lo piense en su propio tiempo.',
      },
      {
        intro: 'Para aceptar, da la mano. Para rechazar, di «No, gracias», o simplemente mueve.',
        prompt: 'Ofreces tablas y tu rival mueve. ¿Y ahora?',
        answers: ['La partida sigue', 'Son tablas'],
        help: 'Mover es rechazar la oferta.',
      },
      {
        intro: 'Insistir es de mala educación, y ofrecer tablas cuando vas perdiendo claramente, también.',
        prompt: 'Tu rival ha dicho que no. ¿Qué haces?',
        answers: ['Insistir en cuanto mueva', 'Seguir jugando'],
        help: 'Espera a que la posición cambie de verdad.',
      },
    ],
  },
  worth: {
    title: 'El valor de las piezas',
    exercises: [
      {
        intro: 'El peón vale 1; el caballo y el alfil, 3; la torre, 5, y la dama, 9.',
        prompt: 'Captura la pieza que vale más.',
      },
      {
        intro: 'Un cambio es bueno si recibes más de lo que das.',
        prompt: 'Haz la captura que más gana.',
      },
      {
        intro: 'Cuenta también lo que perderías.',
        prompt: 'Haz la captura que más gana.',
      },
    ],
  },
  queenMate: {
    title: 'El mate con la dama',
    exercises: [
      {
        intro: 'Esto es lo que buscas: su rey en el borde y el tuyo cerca.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'Tu dama encierra al rey en el borde. Déjala ahí y acerca tu rey.',
        prompt: 'Dale mate a la máquina.',
      },
      {
        intro:
          'Mantén tu dama a salto de caballo del rey hasta llevarlo al borde. Luego acerca tu rey. ¡Cuidado con el ahogado!',
        prompt: 'Dale mate a la máquina.',
      },
    ],
  },
  rookMate: {
    title: 'El mate con la torre',
    exercises: [
      {
        intro: 'Con los reyes frente a frente, un jaque por el borde es mate.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'Mantén tu rey a salto de caballo del suyo. Cuando se ponga enfrente, da jaque.',
        prompt: 'Dale mate a la máquina.',
      },
      {
        intro: 'Encierra al rey con tu torre. Acerca tu rey para protegerla y haz la jaula cada vez más pequeña.',
        prompt: 'Dale mate a la máquina.',
      },
    ],
  },
  fork: {
    title: 'El ataque doble',
    exercises: [
      {
        intro: 'Si atacas dos piezas a la vez, solo una puede escapar. El caballo es el mejor para eso.',
        prompt: 'Gana una pieza con un ataque doble.',
      },
      {
        intro: 'Hasta un peón puede hacerlo. Vale tan poco que defender no basta.',
        prompt: 'Gana una pieza con un ataque doble.',
      },
      {
        intro: 'Busca un jaque que ataque también a una pieza sin defensa.',
        prompt: 'Gana una pieza con un ataque doble.',
      },
    ],
  },
  pin: {
    title: 'La clavada',
    exercises: [
      {
        intro: 'Una pieza que tapa a su rey está clavada: no puede salir de la línea.',
        prompt: 'Clava una pieza y luego captúrala.',
      },
      {
        intro: 'Una dama clavada puede capturar a quien la clava. Clávala con una pieza defendida.',
        prompt: 'Gana la dama.',
      },
      {
        intro: 'Una pieza clavada no puede huir. Atácala otra vez, con algo que valga poco.',
        prompt: 'Gana el caballo.',
      },
    ],
  },
  skewer: {
    title: 'La enfilada',
    exercises: [
      {
        intro: 'La enfilada es una clavada al revés. El rey debe apartarse, y capturas lo que hay detrás.',
        prompt: 'Gana la dama.',
      },
      {
        intro: 'El alfil enfila por la diagonal.',
        prompt: 'Gana la torre.',
      },
      {
        intro: 'Fíjate en si el rey y otra pieza están en línea.',
        prompt: 'Gana la torre.',
      },
    ],
  },
  discovery: {
    title: 'El ataque descubierto',
    exercises: [
      {
        intro: 'Cuando una pieza se aparta, ataca la de detrás. Si eso es jaque, la primera tiene vía libre.',
        prompt: 'Gana la dama.',
      },
      {
        intro: 'Un peón también puede abrir la línea.',
        prompt: 'Gana la torre.',
      },
      {
        intro: 'La pieza de delante puede dar el jaque ella misma, aunque se pierda.',
        prompt: 'Gana la dama.',
      },
    ],
  },
  defender: {
    title: 'Eliminar al defensor',
    exercises: [
      {
        intro: 'Si una pieza solo tiene un defensor, captura primero al defensor.',
        prompt: 'Gana el alfil.',
      },
      {
        intro: 'Captura al defensor con jaque, y no habrá tiempo de huir.',
        prompt: 'Gana la dama.',
      },
      {
        intro: 'Al rey no se le captura, pero se le puede desviar.',
        prompt: 'Gana la dama.',
      },
    ],
  },
  backRank: {
    title: 'El mate del pasillo',
    exercises: [
      {
        intro: 'Los peones protegen al rey, pero también lo encierran.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'Una torre vigila la última fila, pero tú tienes dos.',
        prompt: 'Da mate en dos jugadas.',
      },
      {
        intro: 'El mate vale más que cualquier pieza, incluso que tu dama.',
        prompt: 'Da mate en dos jugadas.',
      },
    ],
  },
  ladder: {
    title: 'El mate de la escalera',
    exercises: [
      {
        intro: 'Una torre hace de muro y la otra da jaque.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'Las torres se turnan, como los pies en una escalera.',
        prompt: 'Da mate en dos jugadas.',
      },
      {
        intro: 'Si el rey se acerca a una torre, aléjala por su misma línea.',
        prompt: 'Dale mate a la máquina.',
      },
    ],
  },
  teamwork: {
    title: 'La dama y su ayudante',
    exercises: [
      {
        intro: 'Junto al rey, la dama necesita quien la proteja. Basta un peón.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'Un alfil detrás de la dama la protege desde lejos.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'Acerca la dama con jaque, para que las negras no puedan defenderse.',
        prompt: 'Da mate en dos jugadas.',
      },
    ],
  },
  namedMates: {
    title: 'Mates famosos',
    exercises: [
      {
        intro: 'El mate árabe: el caballo protege a la torre y además vigila la salida.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'El mate de Anastasia: el caballo vigila dos casillas. Abre el borde para tu torre.',
        prompt: 'Da mate en dos jugadas.',
      },
      {
        intro: 'El mate de la coz: obliga a las negras a tapar la última casilla del rey, y bastará un caballo.',
        prompt: 'Da mate en dos jugadas.',
      },
    ],
  },
  centre: {
    title: 'Por qué importa el centro',
    exercises: [
      {
        intro: 'Un caballo en la esquina tiene dos jugadas. En el centro tiene ocho.',
        prompt: '¿Qué caballo es más fuerte?',
        answers: ['El de h1', 'El de d4'],
        help: 'El caballo más fuerte es el que puede ir a más casillas.',
      },
      {
        intro: 'Un peón en el centro gana espacio y abre paso a tu dama y a un alfil.',
        prompt: 'Pon un peón en d4 o e4.',
      },
      {
        intro: 'Después, saca tus piezas hacia el centro.',
        prompt: 'Lleva un caballo a su mejor casilla.',
      },
    ],
  },
  develop: {
    title: 'Saca tus piezas',
    exercises: [
      {
        intro: 'Con un peón en el centro, salen los caballos y los alfiles. No los lleves al borde.',
        prompt: 'Saca un caballo o un alfil.',
      },
      {
        intro: 'Mueve cada pieza una vez antes de repetir con ninguna.',
        prompt: 'Saca un caballo o un alfil.',
      },
      {
        intro: 'Las negras atacan tu peón de e4. Una buena jugada hace dos cosas a la vez.',
        prompt: 'Saca una pieza nueva sin perder nada.',
      },
    ],
  },
  kingSafety: {
    title: 'Pon a salvo tu rey',
    exercises: [
      {
        intro: 'El centro se abrirá pronto, así que saca de ahí a tu rey cuanto antes.',
        prompt: 'Enroca.',
      },
      {
        intro: 'Las negras han movido los peones que protegen a su rey.',
        prompt: 'Da jaque mate.',
      },
      {
        intro: 'El rey negro se ha quedado en el centro, en la misma columna que tu dama.',
        prompt: 'Gana la dama.',
      },
    ],
  },
  earlyQueen: {
    title: 'La dama puede esperar',
    exercises: [
      {
        intro: 'A una dama que sale pronto se la persigue, y tú sacas tus piezas gratis.',
        prompt: 'Ataca a la dama con un caballo.',
      },
      {
        intro: 'Una dama que sale pronto tiende trampas. Con el alfil, amenaza mate en f2.',
        prompt: 'Evita el mate sin perder nada.',
      },
      {
        intro: 'Una dama perseguida acaba pronto en una mala casilla.',
        prompt: 'Gana la dama.',
      },
    ],
  },
};
