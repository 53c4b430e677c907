// The small games.

import type { Target } from '../../api/protocol';

const againstPawns = (piece: string, count: string, pronoun: string) =>
  `${piece} gana si captura o detiene los ${count} peones. Los peones ganan si uno llega al otro lado o ${pronoun} captura.`;

export const smallGames = {
  names: {
    pawn_race: 'Carrera de peones',
    queen_against_pawns: 'Dama contra peones',
    rook_against_pawns: 'Torre contra peones',
    knight_against_pawns: 'Caballo contra peones',
    capture_five: 'Captura cinco',
    first_check: 'Primer jaque',
  },
  rules: {
    pawn_race: 'Gana el primer peón que llega al otro lado. Si no puedes mover, pierdes.',
    queen_against_pawns: againstPawns('La dama', 'ocho', 'la'),
    rook_against_pawns: againstPawns('La torre', 'cinco', 'la'),
    knight_against_pawns: againstPawns('El caballo', 'dos', 'lo'),
    capture_five: 'Gana quien captura antes cinco piezas. Los peones cuentan, y el jaque mate también gana.',
    first_check: 'Gana quien ataca antes al otro rey.',
  },
  target: (target: Target): string => {
    if (target.type === 'captures') return `Captura ${target.count} piezas.`;
    return target.type === 'check' ? 'Da jaque.' : 'Lleva un peón al otro lado.';
  },
  captured: (taken: number, count: number) => `Capturadas: ${taken} de ${count}.`,
  stepsLeft: (steps: number) => `Casillas que faltan: ${steps}.`,
  noHints: 'En un minijuego no hay pistas.',
  game: 'Juego',
  chess: 'Ajedrez',
  side: 'Juegas con',
  opponent: 'Empezar contra',
  strengths: ['amable', 'fácil', 'medio', 'difícil', 'muy difícil'],
  here: 'En este dispositivo',
  invite: 'Invitar a alguien',
  again: (name: string) => `Minijuego: ${name}`,
};
