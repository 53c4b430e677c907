// What temporarily replaces the status line under the board: a notice, or the list of ways out of check.

import { signal } from '@preact/signals';
import type { Refused, Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import type { Output } from '../../play/output';
import type { LiveGame } from './state';

export interface Notice {
  text: string;
  refusal?: Refused;
  /** Whom it speaks to. Without a seat, it is for both. */
  seat?: Seat;
}

export const NOTICE_DURATION_MS = 5000;

export class Notices {
  readonly current = signal<Notice | undefined>(undefined);
  readonly showsWaysOut = signal(false);

  constructor(
    private readonly state: LiveGame,
    private readonly output: Output,
  ) {}

  /** For two who sit face to face, `side` leaves out what is said to the other. */
  shownTo(side: Seat | undefined): Notice | undefined {
    const notice = this.current.value;
    return side && notice?.seat && notice.seat !== side ? undefined : notice;
  }

  /** Shows a sentence and announces it. */
  notify(text: string, seat = this.state.actingSeat.value, refusal?: Refused): void {
    this.show({ text, refusal, seat });
    this.output.announce(text);
  }

  showRefusal(refusal: Refused, seat?: Seat): void {
    // Text that is not a move may be a mistyped command, so the user is pointed to the help.
    this.notify(
      refusal.code === 'unreadable' ? joinSentences(refusal.message, t.keyHelp.tip) : refusal.message,
      seat,
      refusal,
    );
    this.output.playSound('refused');
  }

  /** Shows a notice without announcing it. A refusal on the user's turn stays, and any other notice times out. */
  show(notice: Notice): void {
    this.current.value = notice;
    this.showsWaysOut.value = false;
    if (notice.refusal && this.state.movingSeat.value) return;
    setTimeout(() => {
      if (this.current.value === notice) this.current.value = undefined;
    }, NOTICE_DURATION_MS);
  }

  /** Removes the current notice if it has this text. */
  withdraw(text: string): void {
    if (this.current.value?.text === text) this.current.value = undefined;
  }

  clear(): void {
    this.current.value = undefined;
    this.showsWaysOut.value = false;
  }
}
