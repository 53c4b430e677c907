// Whether this browser is sent notifications, and switching them on and off.

import { signal } from '@preact/signals';
import type { Answer } from '../api/answer';
import type { PushKey, PushSubscriptionRequest } from '../api/protocol';

/** Why notifications cannot be switched on. */
export type PushObstacle = 'insecure' | 'unsupported' | 'shared' | 'blocked';

export interface PushPorts {
  player(): { id: string; token: string; isOnSharedDevice: boolean } | undefined;
  /** The id of the player whom this browser is subscribed for. */
  subscriber: { value: string | null };
  browser: {
    obstacle(): Exclude<PushObstacle, 'shared'> | undefined;
    isPermitted(): boolean;
    askPermission(): Promise<unknown>;
    /** Undefined if the browser's push service is switched off or out of reach. */
    subscribe(key: string): Promise<PushSubscriptionRequest | undefined>;
    unsubscribe(): Promise<void>;
  };
  server: {
    fetchKey(): Promise<Answer<PushKey>>;
    save(subscription: PushSubscriptionRequest, token: string): Promise<Answer<unknown>>;
    remove(token: string): Promise<Answer<unknown>>;
  };
}

export type PushFailure = { by: 'browser' } | { by: 'server'; message: string };

export class PushController {
  /** The state that is being switched to. */
  readonly switchingTo = signal<boolean | undefined>(undefined);
  readonly failure = signal<PushFailure | undefined>(undefined);
  /** The changes run one after another, so that a slow subscription cannot outlast the request to end it. */
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(private readonly ports: PushPorts) {}

  get isOn(): boolean {
    const { subscriber, player, browser } = this.ports;
    return subscriber.value === player()?.id && browser.isPermitted();
  }

  get obstacle(): PushObstacle | undefined {
    return this.ports.browser.obstacle() ?? (this.ports.player()?.isOnSharedDevice ? 'shared' : undefined);
  }

  async toggle(): Promise<void> {
    const { isOn } = this;
    const player = this.ports.player();
    if (!player || this.switchingTo.value !== undefined || (this.obstacle && !isOn)) return;
    this.switchingTo.value = !isOn;
    this.failure.value = undefined;
    if (isOn) {
      await this.stop(player.id);
    } else {
      // Safari asks only while the tap is being handled, so nothing may be awaited before this.
      await this.ports.browser.askPermission();
      if (this.ports.browser.isPermitted()) this.failure.value = await this.inTurn(() => this.start());
    }
    this.switchingTo.value = undefined;
  }

  /** Sends the subscription again, since its address, the language or the server's key may have changed. */
  async renew(): Promise<void> {
    await this.inTurn(async () => this.isOn && !this.obstacle && this.subscribe());
  }

  /** Ends the subscription, if it is this player's. Once the browser has ended it, nothing more can arrive. */
  stop(playerId: string): Promise<void> {
    const { subscriber, browser, server } = this.ports;
    const player = this.ports.player();
    return this.inTurn(async () => {
      if (subscriber.value !== playerId) return;
      subscriber.value = null;
      await Promise.all([browser.unsubscribe(), player?.id === playerId && server.remove(player.token)]);
    });
  }

  private async start(): Promise<PushFailure | undefined> {
    const { subscriber, browser } = this.ports;
    // An earlier player's messages would go to the same address.
    await browser.unsubscribe();
    subscriber.value = null;
    const failure = await this.subscribe();
    if (failure) await browser.unsubscribe();
    return failure;
  }

  private async subscribe(): Promise<PushFailure | undefined> {
    const { subscriber, browser, server } = this.ports;
    const player = this.ports.player();
    if (!player) return undefined;
    const key = await server.fetchKey();
    if (!key.ok) return { by: 'server', message: key.why.message };
    const subscription = await browser.subscribe(key.value.key);
    if (!subscription) return { by: 'browser' };
    const saved = await server.save(subscription, player.token);
    if (!saved.ok) return { by: 'server', message: saved.why.message };
    subscriber.value = player.id;
    return undefined;
  }

  private inTurn<T>(change: () => Promise<T>): Promise<T> {
    const result = this.lastChange.then(change);
    this.lastChange = result;
    return result;
  }
}
