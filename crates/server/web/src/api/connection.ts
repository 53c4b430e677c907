// The connection to a game. It resends the actions that were not confirmed.

import { type ReadonlySignal, signal } from '@preact/signals';
import { isTemporary } from './answer';
import { applyUpdate, type Game } from './game';
import { isGameReachable, unreachable } from './http';
import type { Action, BySeat, ClientMessage, Refused, Seat, ServerMessage } from './protocol';
import { Socket } from './socket';

const RESEND_DELAY_MS = 1000;

/** These are safe to send twice, so they are resent after an outage. Other actions might be stale by then. */
const IDEMPOTENT_ACTIONS: readonly Action['type'][] = ['move', 'pick_hand', 'rematch'];

interface PendingAction {
  message: ClientMessage;
  isIdempotent: boolean;
  settle(refusal: Refused | undefined): void;
}

export interface Presence {
  here: BySeat<boolean>;
  /** When the game can be claimed because the player to move has left, by `performance.now()`. */
  claimAt: number | undefined;
}

/** The connection to the game on screen, if there is one. The player's feed shares its socket. */
export const currentConnection = signal<Connection | undefined>(undefined);

export class Connection {
  readonly socket: Socket;
  readonly game = signal<Game | undefined>(undefined);
  readonly isLost: ReadonlySignal<boolean>;
  /** The server is reachable, but could not store an action. The action will be sent again. */
  readonly isStalled = signal(false);
  /** The server has stopped the clocks, because its database is unavailable. */
  readonly areClocksStopped = signal(false);
  /** Who is connected. Undefined while the connection is lost. */
  readonly presence = signal<Presence | undefined>(undefined);
  private readonly pending = new Map<number, PendingAction>();
  private nextId = 0;
  /** When the server was last known to be working, by `performance.now()`. */
  private lastHealthyAt = performance.now();

  constructor(
    id: string,
    private readonly seats: readonly { seat: Seat; token: string }[],
    private readonly onGame: (game: Game) => void,
  ) {
    this.socket = new Socket(`games/${id}/ws`, (timeoutMs) => isGameReachable(id, timeoutMs));
    this.isLost = this.socket.isLost;
    this.socket.listen({
      onOpen: () => this.onOpen(),
      onMessage: (message) => this.onMessage(message),
      onLost: () => this.onLost(),
    });
    currentConnection.value = this;
  }

  /** Sends an action. Resolves to its refusal, or to undefined once the server has stored it. */
  act(seat: Seat, action: Action): Promise<Refused | undefined> {
    const isIdempotent = IDEMPOTENT_ACTIONS.includes(action.type);
    if (!isIdempotent && !this.socket.isOpen) return Promise.resolve(unreachable());
    const id = this.nextId++;
    const message: ClientMessage = { type: 'act', id, seat, action };
    this.socket.send(message);
    return new Promise((settle) => this.pending.set(id, { message, isIdempotent, settle }));
  }

  /** Whether the server may be down. The clock times are unknown then, since the server refunds an outage. */
  get isDisrupted(): boolean {
    return this.isLost.value || this.isStalled.value || this.areClocksStopped.value;
  }

  /** The time at which to read the clocks, by `performance.now()`. It is frozen during a disruption. */
  clockTime(): number {
    return this.isDisrupted ? this.lastHealthyAt : performance.now();
  }

  close(): void {
    this.socket.close();
    if (currentConnection.peek() === this) currentConnection.value = undefined;
  }

  private onOpen(): void {
    for (const held of this.seats) this.socket.send({ type: 'sit', ...held });
    for (const id of this.pending.keys()) this.resend(id);
  }

  private onLost(): void {
    this.presence.value = undefined;
    for (const [id, { isIdempotent }] of this.pending) {
      if (!isIdempotent) this.settle(id, unreachable());
    }
  }

  private onMessage(message: ServerMessage): void {
    this.trackClockState(message);
    if (message.type === 'game') {
      this.game.value = applyUpdate(this.game.value, message, performance.now());
      if (this.game.value) this.onGame(this.game.value);
    } else if (message.type === 'presence') {
      const { here, claim_in_ms } = message;
      this.presence.value = { here, claimAt: claim_in_ms === null ? undefined : performance.now() + claim_in_ms };
    } else if (message.type === 'done') {
      this.settle(message.id, undefined);
    } else if (message.type === 'refused' && message.id !== null) {
      this.onRefused(message.id, message.why);
    }
  }

  private trackClockState(message: ServerMessage): void {
    const stoppedMs = message.type === 'beat' ? message.clock_stopped_ms : undefined;
    if (stoppedMs === undefined) {
      if (message.type === 'beat' || message.type === 'game') this.areClocksStopped.value = false;
      if (!this.isStalled.value && !this.areClocksStopped.value) this.lastHealthyAt = performance.now();
    } else if (!this.areClocksStopped.value) {
      this.lastHealthyAt = performance.now() - stoppedMs;
      this.areClocksStopped.value = true;
    }
  }

  private onRefused(id: number, why: Refused): void {
    if (isTemporary(why) && this.pending.get(id)?.isIdempotent) {
      this.isStalled.value = true;
      setTimeout(() => this.resend(id), RESEND_DELAY_MS);
    } else {
      this.settle(id, why);
    }
  }

  private resend(id: number): void {
    const action = this.pending.get(id);
    if (action) this.socket.send(action.message);
  }

  private settle(id: number, refusal: Refused | undefined): void {
    this.pending.get(id)?.settle(refusal);
    this.pending.delete(id);
    if (this.pending.size === 0) this.isStalled.value = false;
  }
}
