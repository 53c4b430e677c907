// The first screen: the ways to start a game, links to the other screens, and the player's games.

import {
  ArrowRight,
  BookOpen,
  Bot,
  Flag,
  GraduationCap,
  type LucideIcon,
  Microscope,
  QrCode,
  Target,
  Users,
} from 'lucide-preact';
import { canLoadPage } from '../../api/http';
import { Diagram } from '../../board/Diagram';
import { dueMistakes } from '../../features/mistakes/saved-mistakes';
import { StartError } from '../../features/setup/StartError';
import { useStartGame } from '../../features/setup/setup';
import { t } from '../../i18n';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { GameOptions } from './GameOptions';
import styles from './HomePage.module.css';
import { usePlayerParts } from './load-parts';

const PICTURE_FEN = 'r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R';

interface ActionProps {
  icon: LucideIcon;
  title: string;
  hint: string;
  onClick(): void;
}

function PlayButton({ icon: Icon, title, hint, onClick }: ActionProps) {
  return (
    <button type="button" class={styles.playButton} onClick={onClick}>
      <span class={styles.badge}>
        <Icon />
      </span>
      <span>
        <strong>{title}</strong>
        <span>{hint}</span>
      </span>
      <ArrowRight />
    </button>
  );
}

function Shortcut({ icon: Icon, title, hint, href }: Omit<ActionProps, 'onClick'> & { href: string }) {
  return (
    <a class={classes('card', styles.shortcut)} href={href}>
      <Icon />
      <span>
        <strong>{title}</strong>
        <span class="muted">{hint}</span>
      </span>
      <ArrowRight />
    </a>
  );
}

async function reload(): Promise<void> {
  if (await canLoadPage()) location.reload();
}

const GamesMissing = () => (
  <p class={classes('caution', styles.missing)} role="status">
    {t.home.gamesMissing}
    <button type="button" class="button small" onClick={reload}>
      {t.home.reload}
    </button>
  </p>
);

export default function HomePage() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { start, error } = useStartGame();
  const { parts, hasFailed } = usePlayerParts();
  const dueCount = dueMistakes().length;
  useTitle(t.product);

  return (
    <div class={styles.home}>
      <Header />
      <main>
        <div class={styles.welcome}>
          <h1 ref={heading} tabIndex={-1}>
            {t.home.title}
          </h1>
          <p class={classes('muted', styles.intro)}>{t.home.intro}</p>
        </div>
        <div class={styles.waiting}>{parts && <parts.Waiting />}</div>
        <div class={styles.start}>
          <PlayButton
            icon={Users}
            title={t.home.oneDevice}
            hint={t.home.oneDeviceHint}
            onClick={() => start({ oneDevice: true })}
          />
          <PlayButton
            icon={QrCode}
            title={t.home.invite}
            hint={t.home.inviteHint}
            onClick={() => start({ oneDevice: false })}
          />
          <PlayButton
            icon={Bot}
            title={t.titles.computer}
            hint={t.home.computerHint}
            onClick={() => go(routes.computer.link())}
          />
          <GameOptions onStart={start} />
          {error.value && <StartError message={error.value} />}
        </div>
        <div class={styles.picture}>
          <Diagram class={styles.diagram} fen={PICTURE_FEN} />
        </div>
        <div class={styles.shortcuts}>
          {dueCount > 0 && (
            <Shortcut
              icon={Target}
              title={t.titles.mistakes}
              hint={t.mistakesDue(dueCount)}
              href={routes.mistakes.link()}
            />
          )}
          <Shortcut icon={GraduationCap} title={t.titles.learn} hint={t.home.learnHint} href={routes.learn.link()} />
          <Shortcut icon={Target} title={t.titles.puzzles} hint={t.home.puzzlesHint} href={routes.puzzles.link()} />
          <Shortcut
            icon={Flag}
            title={t.titles.smallGames}
            hint={t.home.smallGamesHint}
            href={routes.smallGames.link()}
          />
          <Shortcut icon={BookOpen} title={t.titles.library} hint={t.home.libraryHint} href={routes.library.link()} />
          <Shortcut
            icon={Microscope}
            title={t.titles.analysis}
            hint={t.home.analysisHint}
            href={routes.analysis.link()}
          />
          <Shortcut icon={Users} title={t.home.club} hint={t.home.clubHint} href={routes.clubs.link()} />
        </div>
        {parts && <parts.MyClubs />}
        {parts && <parts.MyGames />}
        {hasFailed && <GamesMissing />}
      </main>
      <footer class="muted">
        <span>{t.home.credits}</span>
        <a href="source.tar.gz" download>
          {t.home.source}
        </a>
        <a href="licences.txt">{t.home.licences}</a>
      </footer>
    </div>
  );
}
