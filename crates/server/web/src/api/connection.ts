import { signal } from '@preact/signals';
import { isTemporary } from './answer';
import { type Game, updated } from './game';
import { isReachable, socketAddress, unreachable } from './http';
import type { Action, BySeat, ClientMessage, Refused, Seat, ServerMessage } from './protocol';

/** The server speaks at least every two seconds, so this is two missed beats. */
const SILENCE_MS = 4300;
const RECONNECT_MS = [100, 500, 1000];
const RESEND_MS = 1000;

/** Sending these twice does no harm, so they wait out any trouble. Others might no longer be meant. */
const REPEATABLE: readonly Action['type'][] = ['move', 'pick_hand', 'rematch'];

interface Pending {
  message: ClientMessage;
  isRepeatable: boolean;
  settle(refusal: Refused | undefined): void;
}

export interface Presence {
  here: BySeat<boolean>;
  /** When a game that the player to move has left can be claimed, by `performance.now()`. */
  claimAt: number | undefined;
}

/** A game's socket. It reconnects by itself, and resends what was not confirmed. */
export class Connection {
  readonly isLost = signal(false);
  /** The server is there, but could not store an action, which will be sent again. */
  readonly isStalled = signal(false);
  /** The server has stopped the clocks, since its database is away. */
  readonly areClocksStopped = signal(false);
  /** Unknown while the connection is lost. */
  readonly presence = signal<Presence | undefined>(undefined);
  private socket: WebSocket | undefined;
  private game: Game | undefined;
  private readonly pending = new Map<number, Pending>();
  private readonly listening = new AbortController();
  private nextId = 0;
  private failures = 0;
  private heardAt = Date.now();
  /** When the server was last known to be working, by `performance.now()`. */
  private workingAt = performance.now();
  /** Goes up with each hang-up, which makes any poll in flight obsolete. */
  private hangUps = 0;
  private timer: number | undefined;

  constructor(
    private readonly id: string,
    private readonly tokens: readonly string[],
    private readonly onGame: (game: Game) => void,
  ) {
    // Timers stand still in a sleeping phone, so on waking it looks at the time of day instead.
    const wake = () => {
      if (this.isLost.value || Date.now() - this.heardAt > SILENCE_MS) this.reopen(0);
    };
    document.addEventListener('visibilitychange', wake, { signal: this.listening.signal });
    addEventListener('online', wake, { signal: this.listening.signal });
    this.open();
  }

  /** Resolves to the refusal, or to nothing once the action is on the server's disk. */
  act(seat: Seat, action: Action): Promise<Refused | undefined> {
    const isRepeatable = REPEATABLE.includes(action.type);
    if (!isRepeatable && this.socket?.readyState !== WebSocket.OPEN) return Promise.resolve(unreachable());
    const id = this.nextId++;
    const message: ClientMessage = { type: 'act', id, seat, action };
    this.send(message);
    return new Promise((settle) => this.pending.set(id, { message, isRepeatable, settle }));
  }

  /** Whether the clocks cannot be known: the server may be down, and then gives the time back. */
  get isInTrouble(): boolean {
    return this.isLost.value || this.isStalled.value || this.areClocksStopped.value;
  }

  /** The moment for which to show the clocks, by `performance.now()`. It stands still in trouble. */
  clockTime(): number {
    return this.isInTrouble ? this.workingAt : performance.now();
  }

  close(): void {
    this.listening.abort();
    this.hangUp();
  }

  /** Firefox delays a socket by up to a minute after several have failed, so none is tried until a plain request works. */
  private async poll(): Promise<void> {
    const { hangUps } = this;
    const isBack = await isReachable(this.id, SILENCE_MS);
    if (hangUps !== this.hangUps) return;
    if (isBack) this.open();
    else this.reopen();
  }

  private open(): void {
    this.socket = new WebSocket(socketAddress(this.id));
    this.socket.onopen = () => {
      for (const token of this.tokens) this.send({ type: 'sit', token });
      for (const { message } of this.pending.values()) this.send(message);
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.reopen();
    this.schedule(() => this.reopen(), SILENCE_MS);
  }

  private hangUp(): void {
    this.hangUps++;
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private reopen(delay = RECONNECT_MS[Math.min(this.failures++, RECONNECT_MS.length - 1)] ?? 0): void {
    this.hangUp();
    this.isLost.value = true;
    this.presence.value = undefined;
    for (const [id, { isRepeatable }] of this.pending) {
      if (!isRepeatable) this.settle(id, unreachable());
    }
    // The jitter keeps a room full of pages from all coming back at the same instant.
    this.schedule(() => this.poll(), delay * (0.5 + Math.random() / 2));
  }

  private receive(message: ServerMessage): void {
    this.schedule(() => this.reopen(), SILENCE_MS);
    this.heardAt = Date.now();
    this.noteClocks(message);
    this.failures = 0;
    this.isLost.value = false;
    if (message.type === 'game') {
      this.game = updated(this.game, message, performance.now());
      if (this.game) this.onGame(this.game);
    } else if (message.type === 'presence') {
      const { here, claim_in_ms } = message;
      this.presence.value = { here, claimAt: claim_in_ms === null ? undefined : performance.now() + claim_in_ms };
    } else if (message.type === 'done') {
      this.settle(message.id, undefined);
    } else if (message.type === 'refused') {
      this.refuse(message.id, message.why);
    }
  }

  private noteClocks(message: ServerMessage): void {
    const stoppedMs = message.type === 'beat' ? message.clock_stopped_ms : undefined;
    if (stoppedMs === undefined) {
      if (message.type === 'beat' || message.type === 'game') this.areClocksStopped.value = false;
      if (!this.isStalled.value && !this.areClocksStopped.value) this.workingAt = performance.now();
    } else if (!this.areClocksStopped.value) {
      this.workingAt = performance.now() - stoppedMs;
      this.areClocksStopped.value = true;
    }
  }

  private refuse(id: number | null, why: Refused): void {
    const isPassing = isTemporary(why);
    if (id === null) {
      // The socket has no seat, then, and could play nothing.
      if (isPassing) this.reopen(RESEND_MS);
    } else if (isPassing && this.pending.get(id)?.isRepeatable) {
      this.isStalled.value = true;
      setTimeout(() => this.send(this.pending.get(id)?.message), RESEND_MS);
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

  private schedule(step: () => void, delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, delay);
  }
}
