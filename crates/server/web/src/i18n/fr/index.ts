// The French translation.

export const fr = {
  name: 'Français',
  loadFailure: {
    title: 'Cet écran n’a pas pu être chargé',
    text: 'Vérifie la connexion au serveur, puis réessaie. Tes parties ne sont pas perdues.',
    retry: 'Réessayer',
    back: 'Revenir',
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
