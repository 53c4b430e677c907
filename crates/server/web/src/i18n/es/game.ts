// The game screen, and joining a game.

import type { Ending } from '../../api/game';
import type { Color, Hand, Hold, Obstacle, Role } from '../../api/protocol';
import { colors, conjugate, count, does, inSentence, roles, sides, the } from './grammar';

const reasons: Record<Ending, (who: string) => string> = {
  checkmate: (who) => `Jaque mate: el rey de ${inSentence(who)} está atacado y no tiene salida.`,
  stalemate: (who) =>
    `Rey ahogado: ${inSentence(who)} no ${conjugate(who, 'puede')} mover, pero no ${conjugate(who, 'está')} en jaque.`,
  dead_position: () => 'Ningún bando puede dar mate.',
  fivefold_repetition: () => 'La misma posición ha aparecido cinco veces.',
  seventy_five_moves: () => 'Cada bando ha hecho 75 jugadas sin capturar ni mover un peón.',
  threefold_repetition: (who) => `${does(who, 'ha')} reclamado tablas: la misma posición tres veces.`,
  fifty_moves: (who) => `${does(who, 'ha')} reclamado tablas: 50 jugadas por bando sin capturar ni mover un peón.`,
  agreement: () => 'Los jugadores han acordado tablas y se han dado la mano.',
  resignation: (who) => `${does(who, 'se ha')} rendido.`,
  timeout: (who) => `${does(who, 'se ha')} quedado sin tiempo.`,
  aborted: () => 'Se anuló antes de que movieran los dos jugadores.',
  adjudication: () => 'El entrenador ha adjudicado la partida.',
  far_side: () => 'Un peón ha llegado al otro lado.',
  all_captured: (who) => `${does(who, 'se ha')} quedado sin piezas.`,
  blocked: (who) => `${does(who, 'se ha')} quedado sin jugadas.`,
  five_captures: (who) => `${does(who, 'ha')} perdido cinco piezas.`,
  first_check: (who) => `El rey de ${inSentence(who)} ha recibido el primer jaque.`,
};

export const invite = {
  title: 'Invita a alguien',
  scan: 'Escanea el código o envía el enlace.',
  qr: 'Código QR del enlace',
  link: 'Enlace',
  copy: 'Copiar',
  copied: 'Copiado',
  share: 'Compartir',
  localOnly: 'Este enlace solo funciona en este equipo. Para que entren otros, inicia:',
  cancel: 'Cancelar partida',
  cancelTitle: '¿Cancelar esta partida?',
  cancelText: 'Se anula antes de empezar, y su enlace deja de funcionar.',
  keepWaiting: 'Seguir esperando',
  joined: (who: string) => `${does(who, 'ha')} llegado.`,
  someone: 'Tu rival',
  watchTitle: 'Invitar a mirar',
};

export const join = {
  title: (host: string | null) => (host ? `${host} te invita a jugar` : 'Te invitan a jugar'),
  pawnsDecide: 'El peón escondido decide quién lleva las blancas',
  youPlay: (color: Color) => `Juegas con ${sides[color]}`,
  play: 'Jugar',
  watch: 'Solo mirar',
  ownInvite: 'Esta invitación la enviaste tú. Si juegas aquí, ocupas el lugar de tu rival.',
  back: 'Volver a mi lugar',
  cancelled: 'Esta invitación se ha cancelado.',
};

export const hiddenPawns = {
  pick: 'Hay un peón escondido en cada mano. ¡Elige una!',
  pickNamed: (who: string) => `${who}, ¡elige una mano!`,
  waiting: (who: string) => `Los peones están escondidos. ${does(who, 'está')} eligiendo mano…`,
  sides: { left: 'Mano izquierda', right: 'Mano derecha' } as Record<Hand, string>,
  youAre: (color: Color) => `¡Juegas con ${sides[color]}!`,
  theyAre: (who: string, color: Color) => `¡${does(who, 'juega')} con ${sides[color]}!`,
  play: 'Jugar',
  verdicts: {
    fair: 'Comprobado: los peones se escondieron antes de elegir.',
    unseen: 'El sello coincide, pero este navegador no lo vio antes de elegir.',
    unfair: 'Atención: las manos no coinciden con el sello que se dio antes de elegir.',
  },
  fairnessTitle: '¿Fue limpio el sorteo?',
  fairnessText:
    'Antes de elegir, el servidor selló dónde estaba el peón blanco. El sello es el SHA-256 del texto que reveló después.',
  commitment: 'Sello',
  revealed: 'Texto revelado',
};

export const game = {
  notFound: 'No hay ninguna partida en este enlace',
  notFoundHint: 'Comprueba que el enlace esté completo y que sea de este servidor.',
  watching: (state: string) => `Mirando: ${state}`,
  youAreInCheck: '¡Estás en jaque!',
  inCheck: (who: string) => `¡${does(who, 'está')} en jaque!`,
  lastMove: (move: string) => `La última jugada: ${move}`,
  lookingBack: 'Estás viendo una posición anterior.',
  backToGame: 'Volver a la partida',
  nextGameBegins: (number: number) => `Empieza la partida ${number}.`,
  shortUnits: { day: '\u00a0d', hour: '\u00a0h', minute: '\u00a0min' },
  nothingToAnswer: 'No hay ninguna oferta que responder.',
  whichOffer: 'Indica cuál: añade tablas, deshacer, pausa o pista.',
  onlyWatching: 'Estás mirando esta partida, así que no puedes mover.',
  more: 'Más',
};

export const absence = {
  away: 'ausente',
  here: 'en línea',
  left: (who: string) => `${does(who, 'no está')} en línea.`,
  back: (who: string) => `${does(who, 'ha')} vuelto.`,
  waits: (who: string) => `${does(who, 'no está')} en línea. La partida queda a la espera.`,
  claimIn: (who: string, time: string) => `${does(who, 'no está')} en línea. Podrás reclamar la partida en ${time}.`,
  mayClaim: (who: string) => `${does(who, 'se ha')} ido. Puedes reclamar la partida o esperar.`,
  claim: 'Reclamar',
  title: '¿Reclamar la partida?',
  text: 'Tu rival se ha ido. Ganas tú, o son tablas si ya no puedes dar mate.',
  confirm: 'Reclamar la partida',
};

export const paired = {
  place: (round: number, board: number) => `Ronda ${round}, tablero ${board}`,
  heldTitles: { paused: 'Pausa del entrenador', adjourned: 'Aplazada' } as Record<Hold, string>,
  held: {
    paused: 'El entrenador ha pausado la partida.',
    adjourned: 'El entrenador ha aplazado la partida.',
  } as Record<Hold, string>,
  waits: {
    paused: 'Seguirá cuando lo diga el entrenador.',
    adjourned: 'La partida está guardada y se terminará otro día.',
  } as Record<Hold, string>,
  keepsMove: 'Tu jugada se hará entonces.',
  released: 'La partida continúa.',
  tookBack: (plies: number): string =>
    `El entrenador ha deshecho ${plies === 1 ? 'la última jugada' : 'las dos jugadas'}.`,
  gaveBoth: (time: string) => `El entrenador ha añadido ${time} a los dos relojes.`,
  gaveYou: (time: string) => `El entrenador ha añadido ${time} a tu reloj.`,
  gave: (who: string, time: string) => `El entrenador ha añadido ${time} al reloj de ${inSentence(who)}.`,
  cancelled: 'El entrenador la ha anulado.',
  backToClub: 'Volver al club',
  raiseHand: 'Levantar la mano',
  handRaised: 'El entrenador ve tu mano levantada.',
  share: 'Jugar los dos en este dispositivo',
  tapPicture: (who: string) => `${who}, toca tu imagen secreta`,
  noPicture: (who: string) => `${who} aún no tiene imagen secreta y debe elegirla antes en otro dispositivo.`,
  together: 'Jugar juntos',
  locked: 'Demasiados dibujos equivocados. Pregunta a tu entrenador o espera un rato, y vuelve a tocar tu dibujo.',
  twoDevices: 'Tenemos dos tabletas',
};

export const pause = {
  ask: 'Pausar la partida',
  asks: (who: string) => `${does(who, 'pide')} una pausa.`,
  asked: 'Has pedido una pausa. El reloj corre hasta que tu rival acepte.',
  agree: 'Pausar',
  refuse: 'Seguir',
  declined: 'La partida sigue sin pausa.',
  text: 'Los relojes están detenidos hasta que los dos quieran seguir.',
  resume: 'Seguir',
  ready: (who: string) => `${does(who, 'quiere')} seguir.`,
  waiting: 'Esperando a tu rival…',
  resumed: 'El reloj vuelve a correr.',
};

export const seat = {
  title: 'Seguir en otro dispositivo',
  warning: 'Escanéalo o ábrelo en tu otro dispositivo. No lo compartas: quien lo tenga puede jugar por ti.',
  followsYou: 'Tus partidas van contigo. Entra en el otro dispositivo y verás esta partida en su primera pantalla.',
  showLink: 'Mostrar un enlace para entrar',
  useOwnLink: 'Tus partidas van contigo. En el otro dispositivo, abre tu enlace personal o escanea tu tarjeta.',
  wrongLink: 'Este enlace no sirve para jugar esa partida. Comprueba que esté completo.',
  which: '¿Quién juega en esta pestaña?',
  holdsBoth: 'Este navegador tiene los dos lugares de la partida.',
  other: 'Jugar con el otro bando en esta pestaña',
};

export const mySeat = {
  button: 'Es mi partida',
  title: 'Recupera tu sitio',
  unknown:
    'Este dispositivo aún no te conoce, así que solo puedes mirar. Entra y volverás directamente a esta partida.',
  somebodyElse: (who: string) =>
    `Estás aquí como ${who}, que no juega esta partida. Entra con tu propio jugador y volverás directamente a ella.`,
  how: 'Necesitas tu enlace personal o el código de tu tarjeta. En el dispositivo donde jugaste la última vez, abre esta partida y elige «Más» y luego «Seguir en otro dispositivo».',
};

export const waysOut = {
  show: 'Salidas',
  title: 'Salidas del jaque',
  kinds: { move: 'Mover', block: 'Tapar', capture: 'Capturar' },
  none: 'no se puede',
  summary: (kind: string, moves: string[]) => `${kind}: ${moves.join('; ') || 'no se puede'}.`,
  notInCheck: 'Nadie está en jaque.',
};

export const draw = {
  button: 'Tablas',
  offer: 'Ofrecer tablas con tu próxima jugada',
  willOffer: 'Dirás «Ofrezco tablas» con tu próxima jugada.',
  willOfferShort: 'Ofrecerás tablas',
  willNotOffer: 'No ofrecerás tablas.',
  onYourTurn: 'Las tablas se ofrecen en tu turno, con tu jugada.',
  tooEarly: 'Podrás ofrecer tablas cuando los dos hayan movido.',
  tooSoon: (moves: number) => `Podrás volver a ofrecer tablas dentro de ${count(moves, 'jugada')}.`,
  offers: (who: string) => `${does(who, 'ofrece')} tablas.`,
  howToAnswer: 'Acéptalas, o mueve para rechazarlas.',
  question: '¿Tablas?',
  acceptTitle: '¿Aceptar las tablas?',
  accept: 'Aceptar las tablas',
  decline: 'Rechazar las tablas',
  declined: 'Oferta de tablas rechazada.',
  claim: 'Reclamar tablas',
  mayClaim: 'Puedes reclamar tablas.',
  claimNow: {
    threefold_repetition: 'La misma posición ha aparecido tres veces, así que puedes terminar la partida en tablas.',
    fifty_moves: 'Cada bando lleva 50 jugadas sin capturar ni mover un peón, así que puedes terminar en tablas.',
  },
  claimWithMove:
    'Puedes reclamar tablas con una jugada que dé la misma posición por tercera vez, o que complete 50 por bando sin capturar ni mover un peón. Elige la jugada:',
  handshake: 'Un apretón de manos',
};

export const takeback = {
  button: 'Deshacer',
  asks: (who: string, move: string, reply: string | undefined) =>
    `${does(who, 'pide')} deshacer ${move}${reply ? `, y también tu respuesta, ${reply}` : ''}.`,
  question: '¿Deshacer?',
  asked: 'Pediste deshacer',
  accept: 'Permitir deshacer',
  decline: 'No permitir deshacer',
  declined: 'La jugada no se deshace.',
  done: (plies: number) => (plies > 1 ? 'Se han deshecho las dos jugadas.' : 'Se ha deshecho la jugada.'),
};

export const resign = {
  button: 'Rendirse',
  title: '¿Quieres rendirte?',
  text: 'Si te rindes, la partida termina y no hay vuelta atrás.',
  named: (who: string) => does(who, 'se rinde'),
  keepPlaying: 'Seguir jugando',
  abort: 'Anular',
  abortTitle: '¿Anular esta partida?',
  abortText: 'La partida se anula, y nadie gana ni pierde.',
};

export const result = {
  reasons,
  abandoned: (who: string) => `${does(who, 'se ha')} ido de la partida.`,
  dead: {
    material: 'A ningún bando le queda material para dar mate.',
    blockade: 'Los peones están bloqueados, y ningún bando puede pasar para dar mate.',
    no_line: 'Se juegue lo que se juegue, ningún bando podrá dar mate.',
  } as Record<Obstacle, string>,
  cannotMate: {
    material: (who) => `Pero ${inSentence(who)} no ${conjugate(who, 'tiene')} material para dar mate.`,
    blockade: (who) =>
      `Pero, con los peones bloqueados, ${inSentence(who)} nunca ${conjugate(who, 'podría')} dar mate.`,
    no_line: (who) => `Pero ${inSentence(who)} ya no ${conjugate(who, 'tiene')} ninguna forma de dar mate.`,
  } as Record<Obstacle, (who: string) => string>,
  rematch: 'Revancha',
  acceptRematch: 'Aceptar revancha',
  rematchAsked: 'Revancha pedida…',
  wantsRematch: (who: string) => `${does(who, 'quiere')} la revancha.`,
  nextGame: 'Siguiente',
  newGame: 'Jugar otra',
  withdraw: 'Retirar',
  decline: 'Rechazar',
  opponentDeleted: 'Tu rival ha dejado este servidor.',
  noRematch: 'Por ahora no hay revancha.',
};

export const help = {
  kinds: {
    hints: 'Botón de pistas',
    warnings: 'Avisarme antes de perder una pieza',
    control: 'Mostrar quién controla cada casilla',
  },
  hint: 'Pista',
  hintPiece: (role: Role, square: string) => `Fíjate en tu ${roles[role]} de ${square}.`,
  hintMove: (what: string) => `Prueba esto: ${what}.`,
  withheld: 'Aquí no hay ayuda: otra partida ha llegado a esta posición.',
  unavailable: 'Ahora no hay ayuda: el servidor está ocupado.',
  notYourTurn: 'Las pistas se piden en tu turno.',
  noHint: 'Las pistas se piden en tu turno, después de activarlas en «Más».',
  ask: 'Jugar con pistas, si ambos quieren',
  end: 'Quitar la ayuda a los dos',
  asks: (who: string) => `${does(who, 'propone')} jugar con pistas para los dos.`,
  asked: 'Has propuesto jugar con pistas para los dos.',
  agree: 'Permitir',
  refuse: 'No',
  agreed: 'Hay ayuda para los dos. Elige la tuya en «Más».',
  ended: 'La partida sigue sin ayuda.',
  warning: '¿Seguro?',
  risk: (victim: Role, on: string, taker: Role, from: string) =>
    `Entonces ${the(roles[taker])} de ${from} puede capturar tu ${roles[victim]} en ${on}.`,
  thinkAgain: 'Pensar más',
  playAnyway: 'Jugarla',
};

export const possibleMate = {
  ask: '¿Por qué no son tablas?',
  buttonAnnouncement: 'Un botón junto al resultado muestra por qué no son tablas.',
  title: 'Un mate posible',
  why: (who: string) => `${does(who, 'gana')} porque el mate aún era posible, aunque solo fuera por malas jugadas.`,
  intro: (plies: number) => `Esta es una forma, en ${count(Math.ceil(plies / 2), 'jugada')}.`,
  step: (ply: number, plies: number, color: Color, what: string) =>
    `${colors[color]}: ${what}.${ply === plies ? ' ¡Jaque mate!' : ''}`,
  first: 'Donde terminó la partida',
  last: 'El jaque mate',
};

export const say = {
  title: 'Decir algo',
  sticker: (name: string) => `Pegatina: ${name}`,
  said: (who: string, what: string) => `${who}: ${what}`,
  mute: 'Silenciar pegatinas y frases',
  nobody: 'Las pegatinas y las frases son para un rival en otro dispositivo.',
};

export const phrases = {
  hello: '¡Hola!',
  good_luck: '¡Buena suerte!',
  good_move: '¡Buena jugada!',
  oops: '¡Uy!',
  thanks: '¡Gracias!',
  good_game: '¡Buena partida!',
  well_played: '¡Bien jugado!',
  have_to_go: 'Tengo que irme.',
};

export const menu = {
  title: 'Más',
  autoFlip: 'Girar el tablero tras cada jugada',
  faceToFace: 'Sentarse frente a frente',
  sideOf: (who: string) => `Botones de ${who}`,
  previousGame: 'Partida anterior de la serie',
};

export const commands = {
  rank: 'fila',
  file: 'columna',
  position: 'posición',
  find: 'buscar',
  last: 'última',
  time: 'tiempo',
  ways: 'salidas',
  draw: 'tablas',
  claim: 'reclamar',
  takeback: 'deshacer',
  resign: 'rendirse',
  pause: 'pausa',
  resume: 'seguir',
  accept: 'aceptar',
  decline: 'rechazar',
  hint: 'pista',
  say: 'decir',
  terms: 'condiciones',
  flip: 'girar',
  board: 'tablero',
  help: 'ayuda',
};
