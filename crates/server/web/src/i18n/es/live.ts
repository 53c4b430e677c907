// A player's games on the first screen, challenges and notifications.

import { count } from './grammar';

export const live = {
  notice: 'Aviso',
  news: {
    challenge: 'te reta',
    rematch: 'quiere la revancha',
    accepted: 'ha aceptado',
    declined: 'ha dicho que no',
  },
  play: 'Jugar',
  somebody: 'Alguien',
  look: 'Ver',
  later: 'Ahora no',
};

export const myGames = {
  title: 'Mis partidas',
  download: (game: string) => `Descargar ${game} en PGN`,
  more: 'Ver partidas anteriores',
  unreachable: 'Sin conexión. Tus partidas no se han perdido, pero puede que aquí no estén al día.',
  challenges: 'Retos',
  all: (games: number) => `Ver ${games}`,
  toContinue: 'Partidas en curso',
  opponents: 'Últimos rivales',
  finished: 'Partidas terminadas',
  onlyHere: 'Solo en este navegador',
  playAgain: 'Otra partida',
  playAgainWith: (who: string) => `Otra partida con ${who}`,
  invitation: 'Invitación',
  challengeSent: 'Reto enviado',
  declined: (who: string) => `${who} ha dicho que no`,
  rematch: 'Revancha',
  today: (time: string) => `Hoy, ${time}`,
  onOneDevice: 'En un dispositivo',
  timeLeft: (time: string) => `Plazo: ${time}`,
  search: 'Buscar por rival',
  noneFound: (name: string) => `No hay partidas terminadas contra «${name}».`,
  found: (games: number, hasMore: boolean) => `Resultado: ${hasMore ? 'más de ' : ''}${count(games, 'partida')}`,
  showAll: (items: number) => `Ver todo (${items})`,
  rating: 'Mi puntuación',
};

export const notifications = {
  label: 'Avisarme cuando me toque',
  hint: 'Para las partidas de varios días y los retos, aunque esta página esté cerrada.',
  obstacles: {
    insecure:
      'Los navegadores solo permiten avisos en una dirección que empiece por https. El título de la pestaña sigue contando las partidas que te esperan.',
    unsupported:
      'Este navegador no ofrece avisos aquí. En un iPhone o iPad, añade la página a la pantalla de inicio y ábrela desde allí.',
    shared: 'Este dispositivo lo usan varias personas. Puedes activar los avisos en un navegador que sea solo tuyo.',
    blocked: 'Este navegador bloquea los avisos de esta página. Permítelos en sus ajustes para este sitio.',
  },
  noService:
    'El navegador no ha podido activar los avisos. Para eso necesita internet, y puede que una ventana privada no lo permita.',
};
