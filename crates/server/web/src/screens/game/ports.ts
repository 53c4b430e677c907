// What the game controller needs from outside. `browser-ports.ts` supplies it in the page, and fakes do in tests.

import type { Answer } from '../../api/answer';
import type { Connection } from '../../api/connection';
import type { Hints, PositionInfo, PositionRequest, Seat } from '../../api/protocol';
import type { Output } from '../../play/output';
import type { UnsentMove } from '../../storage/unsent-moves';

export type GameConnection = Omit<Connection, 'close'>;

export interface HelpServer {
  fetchHelp(gameId: string, seat: Seat, withHint: boolean): Promise<Answer<Hints>>;
  fetchPosition(request: PositionRequest): Promise<Answer<PositionInfo>>;
}

export interface UnsentMoveStore {
  find(gameId: string, seat: Seat): UnsentMove | undefined;
  save(move: UnsentMove): void;
  forget(move: UnsentMove): void;
}

export interface CommitmentStore {
  find(gameId: string): string | undefined;
  save(gameId: string, commitment: string): void;
}

/** A user's setting. Reading `value` subscribes to it, as with a signal. */
export interface Setting {
  readonly value: boolean;
}

export type HelpKind = 'hints' | 'warnings' | 'control';

export type HelpOptions = Record<HelpKind, Setting>;

export interface GamePorts {
  connection: GameConnection;
  helpServer: HelpServer;
  output: Output;
  unsentMoves: UnsentMoveStore;
  commitments: CommitmentStore;
  helpOptions: HelpOptions;
  /** Whether the user has a club game to play, and gets no help in their own games meanwhile. */
  isEngineWithheld: Setting;
  /** On one device: whether the board turns to face the side to move. */
  autoFlipBoard: Setting;
  /** On one device: whether the two sit on opposite sides of it. */
  faceToFace: Setting;
  /** Whether other people's stickers and phrases are kept from the user. */
  mutesPhrases: Setting;
  /** Gives this tab the same seats in the next game of the series. */
  carrySeatsOver(gameId: string, nextId: string): void;
  /** Notes a rule for today's practice. */
  countRefusedMove(code: string): void;
  openGame(gameId: string): void;
}
