// A WebSocket to the server that notices silence, and reconnects by itself.

import { signal } from '@preact/signals';
import { language } from '../i18n';
import { isTemporary } from './answer';
import type { ClientMessage, ServerMessage } from './protocol';

/** The server sends a message at least every two seconds, so this is two missed heartbeats. */
const SILENCE_TIMEOUT_MS = 4300;
const RECONNECT_DELAYS_MS = [100, 500, 1000];
const REFUSED_DELAY_MS = 1000;

export interface SocketListener {
  /** Called for each new connection. The server remembers nothing of the one before. */
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  onLost?(): void;
}

export class Socket {
  readonly isLost = signal(false);
  private current: WebSocket | undefined;
  private readonly listeners = new Set<SocketListener>();
  private readonly lifetime = new AbortController();
  private failureCount = 0;
  private lastMessageAt = Date.now();
  /** Lets `openWhenReachable` notice that a newer attempt has replaced it. */
  private disconnectCount = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `path` is below `api/`. `isReachable` asks over HTTP whether a new connection is worth trying. */
  constructor(
    private readonly path: string,
    private readonly isReachable: (timeoutMs: number) => Promise<boolean>,
  ) {
    // Timers stop while a phone sleeps, so on waking the silence is measured by the wall clock.
    const onWake = () => {
      if (this.isLost.value || Date.now() - this.lastMessageAt > SILENCE_TIMEOUT_MS) this.reconnect(0);
    };
    document.addEventListener('visibilitychange', onWake, { signal: this.lifetime.signal });
    addEventListener('online', onWake, { signal: this.lifetime.signal });
    this.open();
  }

  get isOpen(): boolean {
    return this.current?.readyState === WebSocket.OPEN;
  }

  /** Adds a listener, whose `onOpen` is called at once if the socket is open. Returns a function that removes it. */
  listen(listener: SocketListener): () => void {
    this.listeners.add(listener);
    if (this.isOpen) listener.onOpen();
    return () => this.listeners.delete(listener);
  }

  /** Drops the message if the socket is not open. */
  send(message: ClientMessage): void {
    if (this.isOpen) this.current?.send(JSON.stringify(message));
  }

  close(): void {
    this.lifetime.abort();
    this.disconnect();
  }

  /** Firefox delays a socket by up to a minute after several have failed, so wait until an HTTP request works. */
  private async openWhenReachable(): Promise<void> {
    const { disconnectCount } = this;
    const isReachable = await this.isReachable(SILENCE_TIMEOUT_MS);
    if (disconnectCount !== this.disconnectCount) return;
    if (isReachable) this.open();
    else this.reconnect();
  }

  private open(): void {
    const url = new URL(`api/${this.path}?language=${language}`, location.href);
    this.current = new WebSocket(url.href.replace(/^http/, 'ws'));
    this.current.onopen = () => {
      for (const listener of [...this.listeners]) listener.onOpen();
    };
    this.current.onmessage = (event) => this.onMessage(JSON.parse(event.data));
    this.current.onclose = () => this.reconnect();
    this.schedule(() => this.reconnect(), SILENCE_TIMEOUT_MS);
  }

  private disconnect(): void {
    this.disconnectCount++;
    clearTimeout(this.timer);
    if (!this.current) return;
    this.current.onopen = this.current.onmessage = this.current.onclose = null;
    this.current.close();
    this.current = undefined;
  }

  private nextReconnectDelayMs(): number {
    return RECONNECT_DELAYS_MS[Math.min(this.failureCount++, RECONNECT_DELAYS_MS.length - 1)] ?? 0;
  }

  private reconnect(delayMs = this.nextReconnectDelayMs()): void {
    this.disconnect();
    // The jitter keeps all clients from reconnecting at the same instant.
    this.schedule(() => this.openWhenReachable(), delayMs * (0.5 + Math.random() / 2));
    this.isLost.value = true;
    for (const listener of [...this.listeners]) listener.onLost?.();
  }

  private onMessage(message: ServerMessage): void {
    // A refusal without an id answers `sit` or `follow`. A socket that lacks either is of no use, so it is replaced.
    if (message.type === 'refused' && message.id === null && isTemporary(message.why)) {
      this.reconnect(REFUSED_DELAY_MS);
      return;
    }
    this.schedule(() => this.reconnect(), SILENCE_TIMEOUT_MS);
    this.lastMessageAt = Date.now();
    this.failureCount = 0;
    this.isLost.value = false;
    for (const listener of [...this.listeners]) listener.onMessage(message);
  }

  private schedule(callback: () => void, delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(callback, delayMs);
  }
}
