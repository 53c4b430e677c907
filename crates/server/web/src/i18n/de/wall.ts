// What is around a coach's screens.

export const coach = {
  screens: 'Ansichten für Trainer',
  tabs: { people: 'Mitglieder', tournaments: 'Turniere', wall: 'Bretter', teach: 'Unterricht', homework: 'Aufgaben' },
  projector: 'Beamer',
  eyesOnMe: 'Alle zu mir',
  resume: 'Fortsetzen',
  focus: {
    coach: 'Die Partien sind angehalten, und jedes Tablet bittet, nach vorn zu schauen.',
    board: 'Die Partien sind angehalten, und jedes Tablet zeigt dein Brett.',
    lesson: 'Die Partien sind angehalten, und jedes Tablet zeigt eine Lektion.',
  },
  hands: 'Meldungen',
  raisedHand: (names: string) => `Meldung: ${names}`,
  lowerHand: (name: string) => `Meldung von ${name} erledigen`,
  moreHands: (hands: number) => `und ${hands} weitere`,
  only: {
    title: 'Diese Ansicht ist für die Trainer des Clubs',
    text: 'Du bist nicht als Trainer angemeldet, oder den Club gibt es nicht mehr.',
    link: 'Meine Clubs',
  },
};
