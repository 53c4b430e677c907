// The messages of "Who is playing?" and of the profile.

import { count } from './grammar';

export const who = {
  newPlayer: 'Nuevo jugador',
  haveLink: 'Tengo un enlace o un código',
  back: 'Volver a los jugadores',
  later: 'Más tarde',
  goOn: 'Continuar',
  optionalName: 'Tu nombre, si quieres',
  thatIsMe: 'Soy yo',
  tapPicture: (name: string) => `${name}, toca tu dibujo secreto`,
  forgot: 'He olvidado mi dibujo',
  choosePicture: (name: string) => `${name}, elige un dibujo secreto`,
  keepLink: (name: string) => `${name}, guarda tu enlace`,
  lastChance:
    'Desde la próxima visita, aquí solo podrás jugar y aprender. Para usar otro dispositivo, cambiar tu dibujo o gestionar tus datos necesitas tu enlace personal. Créalo ahora si no lo tienes.',
  code: {
    how: 'Escanea tu tarjeta con la cámara de este dispositivo o escribe el código que lleva.',
    label: 'Enlace o código',
    none: '¿No tienes tarjeta? Crea un enlace en tu perfil desde otro dispositivo o pide uno nuevo a quien administra este servidor.',
  },
  sharing: {
    title: (name: string) => `Hasta ahora, aquí solo juega ${name}`,
    text: (name: string) =>
      `Con una segunda persona, este dispositivo pregunta quién juega en cada visita. Antes, ${name} debería elegir un dibujo secreto y crear su enlace personal. Sin dibujo, aquí cualquiera puede jugar como ${name}.`,
    prepare: (name: string) => `${name} está aquí: hacerlo ahora`,
    skip: (name: string) => `Seguir sin ${name}`,
  },
  whose: {
    title: (name: string) => `${name}, ¿esto es tuyo?`,
    text: 'Este navegador guarda cosas que aún no son de nadie:',
    games: (games: number) => count(games, 'partida'),
    exercises: (exercises: number) => count(exercises, 'ejercicio resuelto', 'ejercicios resueltos'),
    mistakes: (mistakes: number) => `${count(mistakes, 'error', 'errores')} para repasar`,
    name: (name: string) => `El nombre «${name}»`,
    mine: 'Sí, es mío',
    notMine: 'No es mío',
  },
};

export const profile = {
  title: 'Mi perfil',
  name: 'Tu nombre',
  save: 'Guardar',
  saved: 'Guardado.',
  animal: 'Tu animal',
  changeAnimal: 'Cambiar de animal',
  settings: {
    title: 'Ajustes',
    mute: 'Silenciar pegatinas y frases',
    ratings: 'Mostrar puntuaciones',
    myRating: 'Mi puntuación',
  },
  picture: {
    title: 'Dibujo secreto',
    isSet: 'Ya tienes uno. En un dispositivo compartido, lo tocas para demostrar que eres tú.',
    isNotSet: 'Aún no tienes. En un dispositivo compartido, impide que otros jueguen en tu nombre.',
    choose: 'Elegir un dibujo',
    change: 'Cambiar mi dibujo',
    hint: 'Lo tocarás para demostrar que eres tú. Que nadie mire.',
    remember: (picture: string) => `${picture}. ¿Te vas a acordar?`,
    another: 'Otro',
    confirm: 'Sí, este',
  },
  link: {
    title: 'Enlace personal',
    about: 'Con él entras en cualquier dispositivo, con todas tus partidas y lecciones.',
    make: 'Crear un enlace personal',
    card: 'Tu tarjeta',
    orType: (address: string) => `Escanéalo, o abre ${address} y entra con este código:`,
    secret: 'No se lo des a nadie: quien lo tenga puede jugar en tu nombre.',
    shownOnce: 'La tarjeta solo se muestra ahora. Imprímela, hazle una foto o apunta el código.',
    print: 'Imprimir la tarjeta',
  },
  credentials: {
    title: 'Enlaces y dispositivos',
    kinds: {
      current: 'Este dispositivo',
      link: 'Enlace personal',
      device: 'Otro dispositivo',
      token: 'Terminal o programa',
    },
    revoke: 'Anular',
    revoked: 'Anulado.',
    confirm: (kind: string) => `${kind}: ¿anularlo?`,
    linkEnds: 'El enlace deja de funcionar y se cierra la sesión en todos los dispositivos que entraron con él.',
    deviceEnds: 'Se cierra tu sesión allí. Tus partidas y lecciones se conservan.',
    endsHere:
      'Este dispositivo entró con ese enlace, así que tu sesión también se cierra aquí. Crea antes un enlace nuevo.',
  },
  limited: {
    title: 'Más con tu enlace',
    text: 'Este dispositivo es compartido, así que aquí solo puedes jugar y aprender. Para cambiar tu dibujo, crear enlaces, descargar tus datos o borrar tu perfil, entra con tu enlace personal.',
  },
  device: {
    title: 'Este dispositivo',
    shared: 'Varias personas usan este dispositivo',
    asks: 'Es compartido y pregunta quién juega en cada visita.',
    remembers: 'Se acuerda de ti y no pregunta quién juega.',
    signOut: {
      label: 'Cerrar sesión',
      title: '¿Cerrar la sesión en este dispositivo?',
      text: 'Este dispositivo se olvida de ti. Tus partidas y lecciones siguen en el servidor.',
      needsLink: 'Para volver necesitas tu enlace personal.',
      hasNoLink: 'No tienes enlace personal, así que no podrías volver a entrar. Crea uno antes.',
      done: 'Has cerrado la sesión.',
    },
  },
  data: {
    title: 'Mis datos',
    download: 'Descargar mis datos',
    delete: 'Borrar mi perfil',
    confirm: (name: string) => `¿Borrar a ${name}?`,
    consequences:
      'Tu nombre, tus lecciones, tu puntuación y tus enlaces se borran en todos los dispositivos. Las partidas en juego terminan. Tus rivales conservan sus partidas, sin tu nombre. No se puede deshacer.',
    deleteForGood: 'Borrar para siempre',
    deleted: 'Tu perfil se ha borrado.',
  },
};
