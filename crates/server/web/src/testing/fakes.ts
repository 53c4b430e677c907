// Fakes and sample wire values for the controllers' unit tests.

import type { Answer } from '../api/answer';
import type { Board, Color, Ply, PositionInfo, Refused, Square } from '../api/protocol';
import type { Output } from '../play/output';
import type { Sound } from '../ui/sound';

export const ok = <T>(value: T): Answer<T> => ({ ok: true, value });

export const refusal = (code: string, squares: Square[] = []): Refused => ({
  code,
  message: `Refused: ${code}.`,
  squares,
  attacks: [],
});

export const refused = (code: string, squares?: Square[]): Answer<never> => ({
  ok: false,
  why: refusal(code, squares),
});

/** The page knows no chess, so any text that tells positions apart serves as a FEN. */
export const board = (fen: string, turn: Color = 'white'): Board => ({ fen, turn, check: false, lead: 0 });

/** Alternating pawn moves from White, such as `'e2e4 e7e5'`. The FEN after each is `after <uci>`. */
export function plies(moves: string): Ply[] {
  return moves.split(' ').flatMap((uci, index): Ply[] => {
    if (!uci) return [];
    const [from, to] = [uci.slice(0, 2), uci.slice(2, 4)] as [Square, Square];
    const isWhite = index % 2 === 0;
    return [
      {
        ...{ uci, san: to, role: 'pawn', from, to, captured: null, promotion: null, castling: null, en_passant: false },
        color: isWhite ? 'white' : 'black',
        number: Math.floor(index / 2) + 1,
        offered_draw: false,
        after: board(`after ${uci}`, isWhite ? 'black' : 'white'),
      },
    ];
  });
}

export const position = (fields: Partial<PositionInfo> = {}): PositionInfo => ({
  start: board('start'),
  chess960: false,
  plies: [],
  status: 'ongoing',
  legal: [],
  castling: [],
  opening: null,
  ...fields,
});

export class FakeOutput implements Output {
  readonly announced: string[] = [];
  readonly sounds: Sound[] = [];

  announce(text: string): void {
    if (text) this.announced.push(text);
  }

  playSound(sound: Sound): void {
    this.sounds.push(sound);
  }

  playMove(): void {
    this.sounds.push('move');
  }
}

/** More turns of the microtask queue than the longest chain of `await`s in a controller. */
const MICROTASK_TURNS = 50;

/** Lets pending promises run, without moving any timer. */
export async function flush(): Promise<void> {
  for (let turn = 0; turn < MICROTASK_TURNS; turn++) await undefined;
}

/** One kind of request to a server. Requests stay pending until the test answers them, oldest first. */
export class FakeEndpoint<Request, Response> {
  readonly requests: Request[] = [];
  private readonly pending: ((response: Response) => void)[] = [];

  readonly call = (request: Request): Promise<Response> => {
    this.requests.push(request);
    return new Promise((resolve) => this.pending.push(resolve));
  };

  async respond(response: Response): Promise<void> {
    await flush();
    const resolve = this.pending.shift();
    if (!resolve) throw new Error('No request is pending');
    resolve(response);
    await flush();
  }
}
