// Sends a player's outbox to the server, and fetches the progress that they made on other devices.

import type { Answer } from '../api/answer';
import type { Progress, ProgressChange, ProgressItem, SeatClaim } from '../api/protocol';
import type { Outbox } from '../storage/outbox';

/** The server takes 8 kB, which must also hold what stands around the items. */
const MAX_BATCH_BYTES = 7500;

/** Refusals of the thing itself. After any other, it is kept and sent again. */
const FINAL_CODES = ['not_found', 'wrong_token', 'seat_taken', 'damaged', 'malformed', 'too_large', 'too_many'];

const isSettled = (answer: Answer<unknown>) => answer.ok || FINAL_CODES.includes(answer.why.code);

export interface SyncPorts {
  outbox: Outbox;
  server: {
    /** Gives the player this name, unless they have one. It resolves to false if it should be tried again. */
    offerName(name: string): Promise<boolean>;
    claimSeat(claim: SeatClaim): Promise<Answer<unknown>>;
    saveProgress(change: ProgressChange): Promise<Answer<unknown>>;
    fetchProgress(since: number): Promise<Answer<Progress>>;
  };
  /** False once the player has left. Nothing more may then be written for them, as they may have signed out. */
  isCurrent(): boolean;
}

function inBatches(items: readonly ProgressItem[]): ProgressItem[][] {
  const batches: ProgressItem[][] = [];
  let room = 0;
  for (const item of items) {
    const bytes = new TextEncoder().encode(JSON.stringify(item)).length + 1;
    if (bytes > room) {
      batches.push([]);
      room = MAX_BATCH_BYTES;
    }
    batches[batches.length - 1]?.push(item);
    room -= bytes;
  }
  return batches;
}

/** Each method resolves to whether it got through. One that did not has lost nothing, and can be called again. */
export class SyncController {
  /** The server's revision that has been taken in. Each visit starts from 0, to find what a restore has lost. */
  private revision = 0;

  constructor(private readonly ports: SyncPorts) {}

  async send(): Promise<boolean> {
    return (await this.sendName()) && (await this.sendClaims()) && this.sendProgress();
  }

  async fetch(since = this.revision): Promise<boolean> {
    const answer = await this.ports.server.fetchProgress(since);
    if (!answer.ok || !this.ports.isCurrent()) return false;
    // A server that was restored from a backup counts from an earlier number.
    if (answer.value.revision < since) return this.fetch(0);
    const { revision, items } = answer.value;
    this.ports.outbox.receive(items);
    if (since === 0) this.ports.outbox.resendAllBut(items);
    this.revision = revision;
    return true;
  }

  private async sendName(): Promise<boolean> {
    const { outbox, server } = this.ports;
    if (outbox.name && !(await server.offerName(outbox.name))) return false;
    outbox.settleName();
    return true;
  }

  private async sendClaims(): Promise<boolean> {
    const { outbox, server, isCurrent } = this.ports;
    for (const { game, tokens } of outbox.claims()) {
      const answers = await Promise.all(tokens.map((token) => server.claimSeat({ game, token })));
      if (!answers.every(isSettled) || !isCurrent()) return false;
      outbox.settleClaim(
        game,
        answers.every(({ ok }) => ok),
      );
    }
    return true;
  }

  private async sendProgress(): Promise<boolean> {
    for (const intent of ['replace', 'add'] as const) {
      for (const items of inBatches(this.ports.outbox.changes(intent))) {
        if (!(await this.sendBatch(items, intent === 'add'))) return false;
      }
    }
    return true;
  }

  private async sendBatch(items: ProgressItem[], keepsExisting: boolean): Promise<boolean> {
    const answer = await this.ports.server.saveProgress({ items, keep_existing: keepsExisting });
    if (!isSettled(answer) || !this.ports.isCurrent()) return false;
    if (answer.ok || items.length === 1) {
      this.ports.outbox.settleChanges(items);
    } else {
      // One bad item must not cost the others.
      for (const item of items) if (!(await this.sendBatch([item], keepsExisting))) return false;
    }
    return true;
  }
}
