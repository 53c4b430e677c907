// The options of a game against somebody known. They start from the pair's last game, and leave the remembered ones alone.

import { useSignal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type { Partner } from '../../api/challenges';
import type { GameSummary } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { ensurePlayer, me } from '../../player/current';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { ClockOptions } from './ClockOptions';
import dialogForm from './dialog-form.module.css';
import { FaceToFaceOption } from './FaceToFaceOption';
import { type Draft, loadDraft, toRequest } from './last-terms';
import { toNewGame } from './new-game';
import { ColorOptions, StartOptions } from './Options';
import { PairingOptions } from './PairingOptions';
import { EVEN } from './pairing';
import { StartError } from './StartError';
import { setup, useStartGame } from './setup';
import setupStyles from './setup.module.css';
import { SetupContext, useDraftSetup } from './setup-context';
import { useRememberedOdds } from './use-remembered-odds';

interface Props {
  title: string;
  partner: Partner;
  partnerName: string | undefined;
  last: GameSummary | undefined;
  startLabel: string;
  onClose(): void;
}

function Form({ first, partner, partnerName, last, startLabel }: Props & { first: Draft }) {
  const isHere = 'name' in partner;
  const edited = useDraftSetup(first.setup);
  const draft = edited.setup;
  const lastSmallGame = last?.small_game;
  const smallGame = useSignal(lastSmallGame);
  // Nobody asks for a rating who cannot see that they do.
  const pairing = useSignal({ ...first.pairing, isRated: first.pairing.isRated && !!me.value?.shows_ratings });
  const remembered = useRememberedOdds(partner);
  const { start, error } = useStartGame(() => ({
    ...(smallGame.value
      ? { ...toNewGame({ ...draft.value, start: 'usual' }), small_game: smallGame.value }
      : toRequest({ setup: draft.value, pairing: pairing.value })),
    ...(!isHere && partner),
  }));
  const startButton = (closeOdds?: () => void) => (
    <button
      type="button"
      class="button primary"
      onClick={() => {
        closeOdds?.();
        void start(isHere ? { oneDevice: true, guestName: partner.name } : { oneDevice: false });
      }}
    >
      {startLabel}
    </button>
  );
  return (
    <SetupContext.Provider value={edited}>
      <div class={classes(setupStyles.options, dialogForm.form)}>
        {last && <p class="muted">{t.fair.asLastTime}</p>}
        {lastSmallGame && (
          <label class="checkbox-label">
            <input
              type="checkbox"
              checked={!!smallGame.value}
              onChange={() => {
                smallGame.value = smallGame.value ? undefined : lastSmallGame;
              }}
            />
            {t.smallGames.again(t.smallGames.names[lastSmallGame])}
          </label>
        )}
        {!smallGame.value && (
          <PairingOptions
            pairing={pairing}
            rival={{ name: partnerName, remembered }}
            offersRating={!isHere}
            startButtons={startButton}
          />
        )}
        {isHere && <FaceToFaceOption />}
        <ClockOptions />
        <ColorOptions />
        {!smallGame.value && <StartOptions />}
      </div>
      <div class={dialogForm.footer}>
        {error.value && <StartError message={error.value} />}
        {startButton()}
      </div>
    </SetupContext.Provider>
  );
}

async function loadFirstDraft({ last, partner }: Props): Promise<Answer<Draft>> {
  if (!last) return { ok: true, value: { setup: setup.value, pairing: EVEN } };
  const token = await ensurePlayer();
  return token.ok ? loadDraft(last, partner, setup.value, token.value) : token;
}

export function NextGameDialog(props: Props) {
  const first = useAnswer(() => loadFirstDraft(props), '');
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {first?.ok ? <Form {...props} first={first.value} /> : <p role="status">{first?.why.message ?? t.loading}</p>}
    </Dialog>
  );
}
