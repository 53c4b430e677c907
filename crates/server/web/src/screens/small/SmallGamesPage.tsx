// The screen for choosing a small game, a side and an opponent. All three are pictures.

import { QrCode, Users } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { COLORS } from '../../api/game';
import type { SmallGame } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { ClockOptions } from '../../features/setup/ClockOptions';
import { type Setup, toNewGame } from '../../features/setup/new-game';
import { StartError } from '../../features/setup/StartError';
import { setup, useStartGame } from '../../features/setup/setup';
import setupStyles from '../../features/setup/setup.module.css';
import { SetupContext, useDraftSetup } from '../../features/setup/setup-context';
import { describeClocks } from '../../features/setup/time-control';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { levelAnimal } from '../../pictures/ids';
import { storedSignal } from '../../storage/safe-storage';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import radioChips from '../../ui/RadioChips.module.css';
import { usePlacePage } from '../../ui/scroll';
import { GAMES } from './games';
import { Scene } from './Scene';
import styles from './SmallGamesPage.module.css';

const NAMES = Object.keys(GAMES) as SmallGame[];
/** Neighbouring levels differ little in these games. */
const LEVELS = [0, 1, 4, 8, 14];
/** The options that are remembered for chess do not apply here. */
const PLAIN: Partial<Setup> = {
  clock: null,
  guestClock: null,
  isCustomClock: false,
  days: undefined,
  color: 'white',
  start: 'usual',
};

const lastChosen = storedSignal<SmallGame>('small-game', 'pawn_race');

interface ChoiceProps {
  group: string;
  isChosen: boolean;
  describedBy?: string;
  onChoose(): void;
  children: ComponentChildren;
}

function Choice({ group, isChosen, describedBy, onChoose, children }: ChoiceProps) {
  return (
    <label>
      <input type="radio" name={group} checked={isChosen} aria-describedby={describedBy} onChange={onChoose} />
      <span class={styles.face}>{children}</span>
    </label>
  );
}

function Games({ chosen }: { chosen: SmallGame }) {
  const id = useId();
  return (
    <fieldset class="card">
      <legend class="visually-hidden">{t.smallGames.game}</legend>
      <div class={classes(radioChips.chips, styles.games)}>
        {NAMES.map((game) => (
          <Choice
            key={game}
            group={id}
            isChosen={game === chosen}
            describedBy={game === chosen ? id : undefined}
            onChoose={() => {
              lastChosen.value = game;
            }}
          >
            <Scene game={game} />
            {t.smallGames.names[game]}
          </Choice>
        ))}
      </div>
      <div class={styles.rules}>
        {NAMES.map((game) => (
          <p key={game} id={game === chosen ? id : undefined}>
            {t.smallGames.rules[game]}
          </p>
        ))}
      </div>
    </fieldset>
  );
}

export default function SmallGamesPage() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const sideGroup = useId();
  const edited = useDraftSetup({ ...setup.value, ...PLAIN });
  const draft = edited.setup.value;
  const game = NAMES.find((name) => name === lastChosen.value) ?? 'pawn_race';
  const bot = useRef<number | undefined>(undefined);
  const { start, error } = useStartGame(() => ({ ...toNewGame(draft), small_game: game, bot: bot.current }));
  useTitle(t.pageTitle(t.titles.smallGames));
  usePlacePage();
  useDoubleTapGuard();

  const starts = (level: number | undefined, oneDevice: boolean) => () => {
    bot.current = level;
    void start({ oneDevice });
  };
  return (
    <>
      <Header />
      <main class={styles.page}>
        <h1 ref={heading} tabIndex={-1}>
          {t.titles.smallGames}
        </h1>
        <Games chosen={game} />
        <section class={classes('card', setupStyles.options, styles.start)}>
          <fieldset>
            <legend>{t.smallGames.side}</legend>
            <div class={classes(radioChips.chips, styles.sides)}>
              {COLORS.map((color, index) => (
                <Choice
                  key={color}
                  group={sideGroup}
                  isChosen={color === draft.color}
                  onChoose={() => edited.updateSetup({ color })}
                >
                  <PieceIcon class={styles.piece} color={color} role={GAMES[game].sides?.[index] ?? 'king'} />
                  {t.colors[color]}
                </Choice>
              ))}
            </div>
          </fieldset>
          <fieldset>
            <legend>{t.smallGames.opponent}</legend>
            <div class={styles.opponents}>
              {LEVELS.map((level, index) => (
                <button key={level} type="button" onClick={starts(level, false)}>
                  <Animal id={levelAnimal(level)} mood="happy" size={52} />
                  <b>{t.animals[levelAnimal(level)]}</b> {t.smallGames.strengths[index]}
                </button>
              ))}
            </div>
            <div class={styles.people}>
              <button type="button" class="button primary" onClick={starts(undefined, true)}>
                <Users />
                {t.smallGames.here}
              </button>
              <button type="button" class="button primary" onClick={starts(undefined, false)}>
                <QrCode />
                {t.smallGames.invite}
              </button>
            </div>
            {error.value && <StartError message={error.value} />}
          </fieldset>
          <details>
            <summary>{describeClocks(draft.clock, draft.guestClock)}</summary>
            <SetupContext.Provider value={edited}>
              <ClockOptions offersDays={false} />
            </SetupContext.Provider>
          </details>
        </section>
      </main>
    </>
  );
}
