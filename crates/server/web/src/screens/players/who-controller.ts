// The steps from "Who is playing?" to a player. The rest of the page hears of the player only after the last step.

import { signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type { Device, DevicePlayer, Entered, EnterRequest, Me, NewPlayer, PlayerChange } from '../../api/protocol';

export type Step =
  | { kind: 'list' }
  | { kind: 'picture'; player: DevicePlayer }
  | { kind: 'newPlayer' }
  | { kind: 'code'; code: string }
  /** A second player would make the device shared, which takes rights from its first. */
  | { kind: 'sharing'; owner: DevicePlayer; goOn(): void }
  | { kind: 'choosePicture' | 'keepLink' | 'whose'; entered: Entered; goOn(): void };

export interface WhoPorts {
  server: {
    enter(entry: EnterRequest): Promise<Answer<Device>>;
    addPlayer(player: NewPlayer): Promise<Answer<Device>>;
    enterByLink(link: string): Promise<Answer<Device>>;
    /** The id of a link's player. The device stays as it is. */
    findLinkOwner(link: string): Promise<Answer<string>>;
    changeMe(change: PlayerChange, token: string): Promise<Answer<Me>>;
  };
  /** The only player of a device that is not shared. */
  findOwner(): DevicePlayer | undefined;
  /** Whether the browser holds games or lessons of nobody's, which this player has not said are not theirs. */
  mayOwnWork(playerId: string): boolean;
  onDevice(device: Device): void;
}

export class WhoController {
  readonly step = signal<Step>({ kind: 'list' });
  readonly isBusy = signal(false);
  readonly error = signal<string | undefined>(undefined);

  constructor(private readonly ports: WhoPorts) {}

  show(step: Step): void {
    this.error.value = undefined;
    this.step.value = step;
  }

  async choose(player: DevicePlayer): Promise<void> {
    if (player.has_picture && !this.ports.findOwner()) this.show({ kind: 'picture', player });
    else await this.enter({ player: player.id });
  }

  async enter(entry: EnterRequest): Promise<void> {
    this.welcome(await this.ask(() => this.ports.server.enter(entry)));
  }

  startNewPlayer(): void {
    const owner = this.ports.findOwner();
    const goOn = () => this.show({ kind: 'newPlayer' });
    if (owner) this.show({ kind: 'sharing', owner, goOn });
    else goOn();
  }

  async addPlayer(player: NewPlayer): Promise<void> {
    this.welcome(await this.ask(() => this.ports.server.addPlayer(player)), { hasNoLink: true });
  }

  /** A code that does not work stays in its field, to be corrected or sent again. */
  async useLink(code: string): Promise<void> {
    const { server, findOwner } = this.ports;
    const signIn = async () => {
      this.show({ kind: 'code', code });
      this.welcome(await this.ask(() => server.enterByLink(code)));
    };
    const owner = findOwner();
    if (!owner) return signIn();
    this.show({ kind: 'code', code });
    const linkOwner = await this.ask(() => server.findLinkOwner(code));
    if (linkOwner === owner.id) await signIn();
    else if (linkOwner) this.show({ kind: 'sharing', owner, goOn: signIn });
  }

  /** Lets the device's first player choose a picture and get a link, while they still have the rights to. */
  async prepareOwner(owner: DevicePlayer, goOn: () => void): Promise<void> {
    const entered = (await this.ask(() => this.ports.server.enter({ player: owner.id })))?.entered;
    if (entered) this.goThrough([!entered.me.has_picture && 'choosePicture', 'keepLink'], entered, goOn);
  }

  async savePicture(picture: string): Promise<void> {
    const step = this.step.peek();
    if (step.kind !== 'choosePicture') return;
    const me = await this.ask(() => this.ports.server.changeMe({ picture }, step.entered.token));
    if (!me) return;
    step.entered.me = me;
    step.goOn();
  }

  private welcome(device: Device | undefined, { hasNoLink = false } = {}): void {
    if (!device?.entered) return;
    const { entered, is_shared: isShared } = device;
    // The list must be right if the player walks away during these steps.
    this.ports.onDevice({ ...device, entered: null });
    const steps = [
      isShared && !entered.me.has_picture && 'choosePicture',
      isShared && hasNoLink && 'keepLink',
      isShared && this.ports.mayOwnWork(entered.me.id) && 'whose',
    ] as const;
    this.goThrough(steps, entered, () => this.ports.onDevice(device));
  }

  private goThrough(
    kinds: readonly ('choosePicture' | 'keepLink' | 'whose' | false)[],
    entered: Entered,
    finish: () => void,
  ): void {
    const [kind, ...rest] = kinds.filter((kind) => kind !== false);
    if (kind) this.show({ kind, entered, goOn: () => this.goThrough(rest, entered, finish) });
    else finish();
  }

  /** One request at a time, so that a double tap makes neither two players nor two guesses. */
  private async ask<T>(request: () => Promise<Answer<T>>): Promise<T | undefined> {
    if (this.isBusy.peek()) return undefined;
    this.isBusy.value = true;
    this.error.value = undefined;
    const answer = await request();
    this.isBusy.value = false;
    if (!answer.ok) this.error.value = answer.why.message;
    return answer.ok ? answer.value : undefined;
  }
}
