// The pick of one of two hidden pawns, which decides the colours, and what this browser needs to verify it.

import { pickingSeat } from '../../api/game';
import type { Action, Hand, Seat } from '../../api/protocol';
import { type Fairness, verifyReveal } from './fairness';
import type { CommitmentStore } from './ports';
import type { LiveGame } from './state';

export class PawnPick {
  /** The server's commitment, as this browser saw it before the pick. */
  private seenCommitment: string | undefined;
  /** The hand that was picked here. It is trusted over the one that the server reports. */
  private pickedHand: Hand | undefined;

  constructor(
    private readonly state: LiveGame,
    private readonly commitments: CommitmentStore,
    private readonly act: (seat: Seat, action: Action) => Promise<boolean>,
  ) {
    this.seenCommitment = commitments.find(state.game.value.details.id);
  }

  /** Keeps the first commitment that the server sends before the pick. A player's is stored, to survive a reload. */
  recordCommitment(): void {
    const { id, hands } = this.state.game.value.details;
    if (!hands || hands.picked || this.seenCommitment) return;
    this.seenCommitment = hands.commitment;
    if (this.state.seats.length > 0) this.commitments.save(id, hands.commitment);
  }

  async pick(hand: Hand): Promise<void> {
    if (this.pickedHand) return;
    this.pickedHand = hand;
    const isAccepted = await this.act(pickingSeat(this.state.game.value.details), { type: 'pick_hand', hand });
    if (!isAccepted) this.pickedHand = undefined;
  }

  /** Returns undefined until a hand has been picked. */
  verify(): Fairness | undefined {
    const { details } = this.state.game.value;
    const { hands, players } = details;
    if (!hands?.picked) return undefined;
    const picked = this.pickedHand ?? hands.picked;
    return verifyReveal({ ...hands, picked }, players[pickingSeat(details)].color, this.seenCommitment);
  }
}
