// The German translation.

export const de = {
  name: 'Deutsch',
  loadFailure: {
    title: 'Diese Ansicht konnte nicht geladen werden',
    text: 'Prüfe die Verbindung zum Server und versuche es noch einmal. Deine Partien sind nicht verloren.',
    retry: 'Noch einmal versuchen',
    back: 'Zurück',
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
