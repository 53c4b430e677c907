// The screen for choosing a computer opponent and starting a game against it.

import { useEffect } from 'preact/hooks';
import { fetchBots } from '../../api/computer';
import type { BotList } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { ClockOptions } from '../../features/setup/ClockOptions';
import { toNewGame } from '../../features/setup/new-game';
import { ColorOptions, StartOptions } from '../../features/setup/Options';
import { FOLLOWING, mayResign, type Opponent, odds, opponent, opponentOptions } from '../../features/setup/opponent';
import { StartError } from '../../features/setup/StartError';
import { setup, useStartGame } from '../../features/setup/setup';
import setupStyles from '../../features/setup/setup.module.css';
import { t } from '../../i18n';
import { playerToken } from '../../player/current';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { Loading } from '../../ui/Loading';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { RadioChips } from '../../ui/RadioChips';
import { usePlacePage } from '../../ui/scroll';
import styles from './ComputerPage.module.css';
import { OpeningOptions } from './OpeningOptions';
import { levelOf, Opponents } from './Opponents';
import { chosenOpening, OWN, openingOption } from './opening';

function ComputerSetup({ list }: { list: BotList }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  // The host may have taken an engine away since it was chosen.
  const offered: Opponent[] = [...list.levels.map(({ level }) => level), FOLLOWING, ...list.engines];
  const chosen = offered.find((one) => one === opponent.value) ?? 1;
  const level = levelOf(list, chosen);
  const canResign = level?.may_resign ?? true;
  const mayGiveOdds = setup.value.start !== 'fen';
  const givenOdds = mayGiveOdds && odds.value !== 'none' ? odds.value : undefined;
  const { chess960, fen, guest_clock } = toNewGame(setup.value);
  const mayHaveOpening = !chess960 && !givenOdds;
  const options = {
    ...opponentOptions(chosen),
    // The days that may have been chosen for a person do not apply here.
    clock: setup.value.clock ?? undefined,
    odds: givenOdds,
    opening: mayHaveOpening ? openingOption(list.openings) : undefined,
    may_resign: canResign && mayResign.value,
  };
  const { start, error } = useStartGame(() => options);
  // A refusal is about the choices that were sent.
  useEffect(() => {
    error.value = undefined;
  }, [options.opening, givenOdds, chosen, setup.value]);

  const { clock } = options;
  const hasTimeOdds =
    !!guest_clock && (guest_clock.initial !== clock?.initial || guest_clock.increment !== clock.increment);
  const hasOwnLines = mayHaveOpening && chosenOpening(list.openings) === OWN;
  const isUneven = !!givenOdds || hasTimeOdds || hasOwnLines || fen !== undefined;

  return (
    <>
      <Header />
      <main class={classes(styles.computer, setupStyles.options)}>
        <h1 ref={heading} tabIndex={-1}>
          {t.titles.computer}
        </h1>
        <section class="card">
          <Opponents list={list} chosen={chosen} isUneven={isUneven} />
        </section>
        <section class={classes('card', styles.settings)}>
          <ColorOptions />
          <ClockOptions offersDays={false} />
          <StartOptions />
          {mayGiveOdds && (
            <RadioChips
              class={styles.odds}
              legend={t.computer.odds}
              labels={t.computer.oddsChoices}
              value={odds.value}
              onChange={(choice) => {
                odds.value = choice;
              }}
            />
          )}
          <OpeningOptions listed={list.openings} isAllowed={mayHaveOpening} />
          {canResign && (
            <label class="checkbox-label">
              <input
                type="checkbox"
                checked={mayResign.value}
                onChange={({ currentTarget }) => {
                  mayResign.value = currentTarget.checked;
                }}
              />
              {t.computer.mayResign}
            </label>
          )}
        </section>
        <div class={styles.begin}>
          {error.value && <StartError message={error.value} />}
          <button type="button" class="button primary" onClick={() => start({ oneDevice: false })}>
            {chosen === FOLLOWING ? t.computer.following.play : t.computer.play(level?.name ?? String(chosen))}
          </button>
        </div>
      </main>
    </>
  );
}

function translateLevels(list: BotList): BotList {
  const levels = list.levels.map((level) => {
    const [name, description] = t.players.levels[level.level] ?? [level.name, level.description];
    return { ...level, name, description };
  });
  return { ...list, levels };
}

export default function ComputerPage() {
  const token = playerToken.value;
  const answer = useAnswer(() => fetchBots(token), token ?? '');
  useTitle(t.pageTitle(t.titles.computer));
  usePlacePage();
  return answer?.ok ? (
    <ComputerSetup list={translateLevels(answer.value)} />
  ) : (
    <Loading title={t.titles.computer} message={answer?.why.message} />
  );
}
