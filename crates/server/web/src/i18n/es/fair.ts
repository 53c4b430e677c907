// The terms of a game between two people: odds, help, a rating, and the challenge that proposes them.

import type { Role } from '../../api/protocol';

/** One and several. */
const PIECES: Record<Role, [string, string]> = {
  pawn: ['un peón', 'peones'],
  knight: ['un caballo', 'caballos'],
  bishop: ['un alfil', 'alfiles'],
  rook: ['una torre', 'torres'],
  queen: ['la dama', 'damas'],
  king: ['el rey', 'reyes'],
};

export const fair = {
  title: 'Igualar la partida',
  hint: 'Si uno de los dos es más fuerte',
  tune: 'Que la ventaja se ajuste sola',
  tuneHint:
    'Tras cada partida se mueve a favor de quien pierde, al principio a grandes pasos. Se recuerda para los dos.',
  whoIsStronger: '¿Quién es más fuerte?',
  me: 'Yo',
  myOpponent: 'Mi rival',
  givePieces: 'Toca las piezas que se ceden',
  onFile: (piece: string, file: string) => `${piece} de la columna ${file}`,
  noPiecesFromFen: 'No se pueden ceder piezas si se empieza desde otra posición.',
  giveTime: 'Tiempo del más fuerte',
  needsClock: 'Para ceder tiempo, elige antes un mismo reloj para los dos.',
  giveHelp: 'Ayuda para el otro jugador',
  help: { hints: 'Pistas', warnings: 'Avisos', takebacks: 'Deshacer' },
  clear: 'Borrar',
  even: 'Una partida sin ventaja.',
  opponent: 'Tu rival',
  pieces: (role: Role, count: number) => (count > 1 ? `${count} ${PIECES[role][1]}` : PIECES[role][0]),
  playsWithout: (who: string | null, pieces: string) => `${who ? `${who} juega` : 'Juegas'} sin ${pieces}.`,
  has: (who: string | null, what: string) => `${who ? `${who} tiene` : 'Tienes'} ${what}.`,
  helpInSentence: { hints: 'pistas', warnings: 'avisos', takebacks: 'permiso para deshacer jugadas' },
  tuned: 'La ventaja se ajusta sola.',
  tunedFromLast: 'La ventaja se ajusta sola, desde donde quedó la última vez.',
  nothingRemembered: 'Aún no hay nada guardado para los dos, así que se empieza con todas las piezas.',
  keptByName: 'En un solo dispositivo, se guarda con el nombre del segundo jugador.',
  remembered: (odds: string) => `Así quedó la última vez. ${odds}`,
  onThisDevice: (name: string | undefined, odds: string) =>
    `En este dispositivo${name ? `, con ${name}` : ''}: ${odds}`,
  asLastTime: 'Son las condiciones de la última partida. Puedes cambiarlas.',
  playAgainHere: (name: string | undefined) => (name ? `Otra partida con ${name}` : 'Otra partida en este dispositivo'),
  faceToFace: 'Jugar cara a cara en este dispositivo',
  leftOut: (odds: string) => `Hay una ventaja guardada. ${odds}`,
  useOdds: 'Con ventaja',
  evenForNow: 'Esta vez nadie cede piezas.',
  next: (odds: string) => `Próxima partida: ${odds}`,
  nextIsEven: 'La próxima partida es sin ventaja.',
  ratedHint: 'En dos dispositivos, y solo si tu rival acepta.',
  notRatable: 'Con ventaja, ayuda u otra posición, la partida no puntúa.',
  isRated: 'Esta partida puntúa.',
  newRating: (rating: string, change: string) => `Tu puntuación: ${rating} (${change})`,
  asksRating: 'Puntúa, si los dos aceptan.',
  agreeToRating: 'Acepto que la partida puntúe',
  ratingConsent: 'El resultado cambia entonces las dos puntuaciones. Si no, se juega solo por diversión.',
  terms: 'Condiciones de esta partida',
};

export const challenge = {
  compose: (who: string) => `Retar a ${who}`,
  send: 'Enviar el reto',
  from: (who: string) => `${who} te reta`,
  accept: 'Aceptar',
  decline: 'Rechazar',
  waitingFor: (who: string) => `Esperando a ${who}`,
  unanswered: 'El reto aún no tiene respuesta.',
  mayLeave: 'Puedes salir de esta página. El reto sigue abierto.',
  withdraw: 'Retirar',
  withdrawTitle: '¿Retirar este reto?',
  withdrawText: 'La partida se anula antes de empezar.',
  over: 'Esta vez no hay partida',
  declined: (who: string | null) => `${who ? `${who} ha` : 'Has'} rechazado el reto.`,
  withdrawn: 'El reto se ha retirado.',
};
