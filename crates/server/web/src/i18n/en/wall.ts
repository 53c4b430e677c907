// What is around a coach's screens.

export const coach = {
  screens: 'The coach’s screens',
  tabs: { people: 'People', tournaments: 'Tournaments', wall: 'Wall', teach: 'Teach', homework: 'Homework' },
  projector: 'Projector',
  eyesOnMe: 'Eyes on me',
  resume: 'Resume',
  focus: {
    coach: 'The games are paused, and every tablet asks the class to look at you.',
    board: 'The games are paused, and every tablet shows your board.',
    lesson: 'The games are paused, and every tablet has a lesson.',
  },
  hands: 'Raised hands',
  raisedHand: (names: string) => `Hand raised: ${names}`,
  lowerHand: (name: string) => `Lower ${name}’s hand`,
  moreHands: (hands: number) => `and ${hands} more`,
  only: {
    title: 'This screen is for the club’s coaches',
    text: 'You are not signed in as one of them, or the club no longer exists.',
    link: 'My clubs',
  },
};
