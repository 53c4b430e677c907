// A sample game, and a game controller with a fake socket, storage and output.

import { signal } from '@preact/signals';
import { vi } from 'vitest';
import type { Answer } from '../api/answer';
import type { Game } from '../api/game';
import type {
  Action,
  GameDetails,
  GameProgress,
  Hints,
  PositionInfo,
  PositionRequest,
  Refused,
  Seat,
  SeatOptions,
} from '../api/protocol';
import { GameController } from '../screens/game/controller';
import type { GamePorts } from '../screens/game/ports';
import type { UnsentMove } from '../storage/unsent-moves';
import { board, FakeEndpoint, FakeOutput, plies } from './fakes';

export const NO_ASSISTS = { hints: false, warnings: false, takebacks: false };

export const ADA = { id: 'ada', name: 'Ada', animal: 'fox' };
export const BEN = { id: 'ben', name: 'Ben', animal: 'owl' };

export function may(host: Partial<SeatOptions> = {}, guest: Partial<SeatOptions> = {}): GameProgress['may'] {
  const usual = {
    abort: false,
    take_back: true,
    offer_draw_in: 0,
    hints: false,
    warnings: false,
    free_takebacks: false,
  };
  return { host: { ...usual, ...host }, guest: { ...usual, ...guest } };
}

/** A game in play after these moves, between Ada (the host, White) and Ben. */
export function game(moves = '', standing: Partial<GameProgress> = {}, details: Partial<GameDetails> = {}): Game {
  const played = plies(moves);
  const { fen, turn } = played.at(-1)?.after ?? board('start');
  return {
    details: {
      ...{ id: 'g', created_at: 0, start: board('start'), chess960: false, bot: null, hands: null },
      assists: { host: NO_ASSISTS, guest: NO_ASSISTS },
      ...{ round: 1, previous: null, days: null, handicap: { host: [], guest: [] }, tuned: false, next_handicap: null },
      ...{ rated: false, challenge: false, paired: null },
      players: {
        host: { name: 'Ada', player: ADA, deleted: false, color: 'white', time_control: null, score: 0 },
        guest: { name: 'Ben', player: BEN, deleted: false, color: 'black', time_control: null, score: 0 },
      },
      ...details,
    },
    standing: {
      ...{ seq: played.length, fen, turn, legal: ['a2a3'], castling: [], ways_out: null, claiming_moves: [] },
      ...{ clock: null, status: 'ongoing', result: '*', winner: null, ended_by: null, abandoned: false },
      ...{ obstacle: null, slim_win: false, claims: [], draw_offer: null, takeback_request: null, paused: false },
      ...{
        pause_request: null,
        bot_failure: null,
        help_allowed: false,
        help_request: null,
        hold: null,
        correction: null,
      },
      ...{ may: may(), rematch: null, next: null, said: { host: null, guest: null }, declined: false },
      ...standing,
    },
    plies: played,
    receivedAt: 0,
  };
}

interface Options {
  seats?: Seat[];
  /** The storage of an earlier visit. */
  unsent?: Map<Seat, UnsentMove>;
  commitments?: Map<string, string>;
}

export function setUp(first = game(), { seats = ['host'], unsent = new Map(), commitments = new Map() }: Options = {}) {
  const socket = new FakeEndpoint<{ seat: Seat; action: Action }, Refused | undefined>();
  const helpServer = new FakeEndpoint<Seat, Answer<Hints>>();
  const positionServer = new FakeEndpoint<PositionRequest, Answer<PositionInfo>>();
  const output = new FakeOutput();
  const ports = {
    connection: {
      ...{ isLost: signal(false), isStalled: signal(false), areClocksStopped: signal(false) },
      ...{ presence: signal(undefined), isDisrupted: false, clockTime: () => 0 },
      act: (seat, action) => socket.call({ seat, action }),
    },
    helpServer: {
      fetchHelp: vi.fn((_: string, seat: Seat, _withHint: boolean) => helpServer.call(seat)),
      fetchPosition: positionServer.call,
    },
    output,
    unsentMoves: {
      find: (_, seat) => unsent.get(seat),
      save: (move) => unsent.set(move.seat, move),
      forget: (move) => unsent.delete(move.seat),
    },
    commitments: { find: (id) => commitments.get(id), save: (id, commitment) => commitments.set(id, commitment) },
    helpOptions: { hints: signal<boolean>(false), warnings: signal<boolean>(false), control: signal<boolean>(false) },
    isEngineWithheld: signal<boolean>(false),
    autoFlipBoard: signal<boolean>(false),
    faceToFace: signal<boolean>(false),
    mutesPhrases: signal<boolean>(false),
    carrySeatsOver: vi.fn(),
    countRefusedMove: vi.fn(),
    openGame: vi.fn(),
  } satisfies GamePorts;
  const controller = new GameController(first, seats, ports);
  const notice = () => controller.notices.current.value?.text;
  return { controller, ports, socket, helpServer, positionServer, output, unsent, commitments, notice };
}
