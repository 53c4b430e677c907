// What is around a coach's screens.

export const coach = {
  screens: 'Pantallas del entrenador',
  tabs: { people: 'Miembros', tournaments: 'Torneos', wall: 'Tableros', teach: 'Enseñar', homework: 'Deberes' },
  projector: 'Proyector',
  eyesOnMe: 'Miradme',
  resume: 'Reanudar',
  focus: {
    coach: 'Las partidas están en pausa y cada tableta pide que te miren.',
    board: 'Las partidas están en pausa y cada tableta muestra tu tablero.',
    lesson: 'Las partidas están en pausa y cada tableta muestra una lección.',
  },
  hands: 'Manos levantadas',
  raisedHand: (names: string) => `Mano levantada: ${names}`,
  lowerHand: (name: string) => `Bajar la mano de ${name}`,
  moreHands: (hands: number) => `y ${hands} más`,
  only: {
    title: 'Esta pantalla es para los entrenadores del club',
    text: 'No has entrado como uno de ellos, o el club ya no existe.',
    link: 'Mis clubes',
  },
};
