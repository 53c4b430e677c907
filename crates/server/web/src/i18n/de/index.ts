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
    game: () => import('./game'),
    home: () => import('./home'),
    learn: () => import('./learn'),
    lessons: () => import('./lessons'),
    mistakes: () => import('./mistakes'),
    pgn: () => import('./pgn'),
    review: () => import('./review'),
    rules: () => import('./rules'),
    setup: () => import('./setup'),
    status: () => import('./status'),
  },
};
