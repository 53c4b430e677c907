// A game's WebSocket. It reconnects by itself, and resends the actions that were not confirmed.

import { signal } from '@preact/signals';
import { isTemporary } from './answer';
import { applyUpdate, type Game } from './game';
import { isGameReachable, socketUrl, unreachable } from './http';
import type { Action, BySeat, ClientMessage, Refused, Seat, ServerMessage } from './protocol';

/** The server sends a message at least every two seconds, so this is two missed heartbeats. */
const SILENCE_TIMEOUT_MS = 4300;
const RECONNECT_DELAYS_MS = [100, 500, 1000];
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

export class Connection {
  readonly isLost = signal(false);
  /** The server is reachable, but could not store an action. The action will be sent again. */
  readonly isStalled = signal(false);
  /** The server has stopped the clocks, because its database is unavailable. */
  readonly areClocksStopped = signal(false);
  /** Who is connected. Undefined while the connection is lost. */
  readonly presence = signal<Presence | undefined>(undefined);
  private socket: WebSocket | undefined;
  private game: Game | undefined;
  private readonly pending = new Map<number, PendingAction>();
  private readonly listeners = new AbortController();
  private nextId = 0;
  private failureCount = 0;
  private lastMessageAt = Date.now();
  /** When the server was last known to be working, by `performance.now()`. */
  private lastHealthyAt = performance.now();
  /** Lets `openWhenReachable` notice that a newer attempt has replaced it. */
  private disconnectCount = 0;
  private timer: number | undefined;

  constructor(
    private readonly id: string,
    private readonly tokens: readonly string[],
    private readonly onGame: (game: Game) => void,
  ) {
    // Timers stop while a phone sleeps, so on waking the silence is measured by the wall clock.
    const onWake = () => {
      if (this.isLost.value || Date.now() - this.lastMessageAt > SILENCE_TIMEOUT_MS) this.reconnect(0);
    };
    document.addEventListener('visibilitychange', onWake, { signal: this.listeners.signal });
    addEventListener('online', onWake, { signal: this.listeners.signal });
    this.open();
  }

  /** Sends an action. Resolves to its refusal, or to undefined once the server has stored it. */
  act(seat: Seat, action: Action): Promise<Refused | undefined> {
    const isIdempotent = IDEMPOTENT_ACTIONS.includes(action.type);
    if (!isIdempotent && this.socket?.readyState !== WebSocket.OPEN) return Promise.resolve(unreachable());
    const id = this.nextId++;
    const message: ClientMessage = { type: 'act', id, seat, action };
    this.send(message);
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
    this.listeners.abort();
    this.disconnect();
  }

  /** Firefox delays a socket by up to a minute after several have failed, so wait until an HTTP request works. */
  private async openWhenReachable(): Promise<void> {
    const { disconnectCount } = this;
    const isReachable = await isGameReachable(this.id, SILENCE_TIMEOUT_MS);
    if (disconnectCount !== this.disconnectCount) return;
    if (isReachable) this.open();
    else this.reconnect();
  }

  private open(): void {
    this.socket = new WebSocket(socketUrl(this.id));
    this.socket.onopen = () => {
      for (const token of this.tokens) this.send({ type: 'sit', token });
      for (const { message } of this.pending.values()) this.send(message);
    };
    this.socket.onmessage = (event) => this.onMessage(JSON.parse(event.data));
    this.socket.onclose = () => this.reconnect();
    this.schedule(() => this.reconnect(), SILENCE_TIMEOUT_MS);
  }

  private disconnect(): void {
    this.disconnectCount++;
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private nextReconnectDelayMs(): number {
    return RECONNECT_DELAYS_MS[Math.min(this.failureCount++, RECONNECT_DELAYS_MS.length - 1)] ?? 0;
  }

  private reconnect(delayMs = this.nextReconnectDelayMs()): void {
    this.disconnect();
    this.isLost.value = true;
    this.presence.value = undefined;
    for (const [id, { isIdempotent }] of this.pending) {
      if (!isIdempotent) this.settle(id, unreachable());
    }
    // The jitter keeps all clients from reconnecting at the same instant.
    this.schedule(() => this.openWhenReachable(), delayMs * (0.5 + Math.random() / 2));
  }

  private onMessage(message: ServerMessage): void {
    this.schedule(() => this.reconnect(), SILENCE_TIMEOUT_MS);
    this.lastMessageAt = Date.now();
    this.trackClockState(message);
    this.failureCount = 0;
    this.isLost.value = false;
    if (message.type === 'game') {
      this.game = applyUpdate(this.game, message, performance.now());
      if (this.game) this.onGame(this.game);
    } else if (message.type === 'presence') {
      const { here, claim_in_ms } = message;
      this.presence.value = { here, claimAt: claim_in_ms === null ? undefined : performance.now() + claim_in_ms };
    } else if (message.type === 'done') {
      this.settle(message.id, undefined);
    } else if (message.type === 'refused') {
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

  private onRefused(id: number | null, why: Refused): void {
    const mayRetry = isTemporary(why);
    if (id === null) {
      // A refusal without an id answers `sit`. A socket without its seat cannot play, so it is replaced.
      if (mayRetry) this.reconnect(RESEND_DELAY_MS);
    } else if (mayRetry && this.pending.get(id)?.isIdempotent) {
      this.isStalled.value = true;
      setTimeout(() => this.send(this.pending.get(id)?.message), RESEND_DELAY_MS);
    } else {
      this.settle(id, why);
    }
  }

  private settle(id: number, refusal: Refused | undefined): void {
    this.pending.get(id)?.settle(refusal);
    this.pending.delete(id);
    if (this.pending.size === 0) this.isStalled.value = false;
  }

  private send(message: ClientMessage | undefined): void {
    if (message && this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private schedule(callback: () => void, delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(callback, delayMs);
  }
}
