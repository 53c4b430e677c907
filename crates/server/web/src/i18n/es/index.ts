// The Spanish translation.

export const es = {
  name: 'Español',
  loadFailure: {
    title: 'No se ha podido cargar esta pantalla',
    text: 'Comprueba la conexión con el servidor e inténtalo de nuevo. Tus partidas no se han perdido.',
    retry: 'Intentar de nuevo',
    back: 'Volver',
  },
  bundles: {
    analysis: () => import('./analysis'),
    board: () => import('./board'),
    common: () => import('./common'),
    computer: () => import('./computer'),
    fair: () => import('./fair'),
    game: () => import('./game'),
    home: () => import('./home'),
    learn: () => import('./learn'),
    lessons: () => import('./lessons'),
    live: () => import('./live'),
    mistakes: () => import('./mistakes'),
    pgn: () => import('./pgn'),
    pictures: () => import('./pictures'),
    players: () => import('./players'),
    ratings: () => import('./ratings'),
    review: () => import('./review'),
    rules: () => import('./rules'),
    setup: () => import('./setup'),
    status: () => import('./status'),
  },
};
