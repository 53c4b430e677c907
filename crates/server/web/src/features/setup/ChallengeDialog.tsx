// The dialog that challenges a known opponent.

import type { GameSummary, Profile } from '../../api/protocol';
import { t } from '../../i18n';
import { displayName } from '../../player/name';
import { NextGameDialog } from './NextGameDialog';

interface Props {
  opponent: Profile;
  /** The pair's latest game. Without it, the dialog starts from the remembered options. */
  last?: GameSummary;
  onClose(): void;
}

/** It needs the `fair` bundle of messages. */
export function ChallengeDialog({ opponent, last, onClose }: Props) {
  const name = displayName(opponent);
  return (
    <NextGameDialog
      title={t.challenge.compose(name)}
      partner={{ opponent: opponent.id }}
      partnerName={name}
      last={last}
      startLabel={t.challenge.send}
      onClose={onClose}
    />
  );
}
