// The screen for choosing a computer opponent and starting a game against it.

import { fetchBots } from '../../api/http';
import type { BotList } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { ClockOptions } from '../../features/setup/ClockOptions';
import { ColorOptions, StartOptions } from '../../features/setup/Options';
import { odds, opponent, opponentOptions } from '../../features/setup/opponent';
import { StartError } from '../../features/setup/StartError';
import { setup, useStartGame } from '../../features/setup/setup';
import setupStyles from '../../features/setup/setup.module.css';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { Loading } from '../../ui/Loading';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { RadioChips } from '../../ui/RadioChips';
import styles from './ComputerPage.module.css';
import { Opponents } from './Opponents';

function ComputerSetup({ list }: { list: BotList }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  // The host may have taken an engine away since it was chosen.
  const chosen = [...list.levels.map(({ level }) => level), ...list.engines].find((one) => one === opponent.value) ?? 1;
  const name = list.levels.find(({ level }) => level === chosen)?.name ?? String(chosen);
  const mayGiveOdds = setup.value.start !== 'fen';
  const { start, error } = useStartGame(() => ({
    ...opponentOptions(chosen),
    // The days that may have been chosen for a person do not apply here.
    clock: setup.value.clock ?? undefined,
    odds: mayGiveOdds && odds.value !== 'none' ? odds.value : undefined,
  }));

  return (
    <>
      <Header />
      <main class={classes(styles.computer, setupStyles.options)}>
        <h1 ref={heading} tabIndex={-1}>
          {t.titles.computer}
        </h1>
        <section class="card">
          <Opponents list={list} chosen={chosen} />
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
        </section>
        <div class={styles.begin}>
          {error.value && <StartError message={error.value} />}
          <button type="button" class="button primary" onClick={() => start({ oneDevice: false })}>
            {t.computer.play(name)}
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
  const answer = useAnswer(fetchBots, '');
  useTitle(t.pageTitle(t.titles.computer));
  return answer?.ok ? (
    <ComputerSetup list={translateLevels(answer.value)} />
  ) : (
    <Loading title={t.titles.computer} message={answer?.why.message} />
  );
}
