// What is around a coach's screens.

export const coach = {
  screens: 'Écrans de l’entraîneur',
  tabs: { people: 'Membres', tournaments: 'Tournois', wall: 'Échiquiers', teach: 'Cours', homework: 'Devoirs' },
  projector: 'Projecteur',
  eyesOnMe: 'Regardez-moi',
  resume: 'Reprendre',
  focus: {
    coach: 'Les parties sont en pause, et chaque tablette demande de te regarder.',
    board: 'Les parties sont en pause, et chaque tablette montre ton échiquier.',
    lesson: 'Les parties sont en pause, et chaque tablette montre une leçon.',
  },
  hands: 'Mains levées',
  raisedHand: (names: string) => `Main levée : ${names}`,
  lowerHand: (name: string) => `Baisser la main : ${name}`,
  moreHands: (hands: number) => `et ${hands} de plus`,
  only: {
    title: 'Cet écran est réservé aux entraîneurs du club',
    text: 'Tu n’en fais pas partie, ou le club n’existe plus.',
    link: 'Mes clubs',
  },
};
