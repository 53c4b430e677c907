import { signal } from '@preact/signals';
import { type Game, updated } from './game';
import { socketAddress, unreachable } from './http';
import type { Action, ClientMessage, Refused, Seat, ServerMessage } from './protocol';

/** The server speaks at least every two seconds, so this is two missed beats. */
const SILENCE_MS = 4500;
const RETRY_MS = [100, 500, 1000, 2000];

/** Sending these twice does no harm, so they wait out a lost connection. Others might no longer be meant. */
const REPEATABLE: readonly Action['type'][] = ['move', 'pick_hand', 'rematch'];

interface Pending {
  message: ClientMessage;
  isRepeatable: boolean;
  settle(refusal: Refused | undefined): void;
}

/** A game's socket. It reconnects by itself, and resends what was not confirmed. */
export class Connection {
  readonly isLost = signal(false);
  private socket: WebSocket | undefined;
  private game: Game | undefined;
  private readonly pending = new Map<number, Pending>();
  private nextId = 0;
  private failures = 0;
  private timer: number | undefined;

  constructor(
    private readonly id: string,
    private readonly tokens: readonly string[],
    private readonly onGame: (game: Game) => void,
  ) {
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

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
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

  private reopen(): void {
    this.close();
    this.isLost.value = true;
    for (const [id, { isRepeatable }] of this.pending) {
      if (!isRepeatable) this.settle(id, unreachable());
    }
    const delay = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0;
    // The jitter keeps a room full of pages from all coming back at the same instant.
    this.schedule(() => this.open(), delay * (0.5 + Math.random() / 2));
  }

  private receive(message: ServerMessage): void {
    this.schedule(() => this.reopen(), SILENCE_MS);
    this.failures = 0;
    this.isLost.value = false;
    if (message.type === 'game') {
      this.game = updated(this.game, message, performance.now());
      if (this.game) this.onGame(this.game);
    } else if (message.type === 'done') {
      this.settle(message.id, undefined);
    } else if (message.type === 'refused' && message.id !== null) {
      this.settle(message.id, message.why);
    }
  }

  private settle(id: number, refusal: Refused | undefined): void {
    this.pending.get(id)?.settle(refusal);
    this.pending.delete(id);
  }

  private send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private schedule(step: () => void, delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, delay);
  }
}
