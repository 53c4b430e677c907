import {
  ArrowRight,
  BookOpen,
  Bot,
  GraduationCap,
  type LucideIcon,
  Microscope,
  QrCode,
  Target,
  Users,
} from 'lucide-preact';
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
import { MyGames } from './MyGames';

const PICTURE = 'r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R';

interface WayProps {
  icon: LucideIcon;
  title: string;
  hint: string;
  onClick(): void;
}

function WayToPlay({ icon: Icon, title, hint, onClick }: WayProps) {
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

function SideDoor({ icon: Icon, title, hint, href }: Omit<WayProps, 'onClick'> & { href: string }) {
  return (
    <a class={classes('card', styles.shortcut)} href={href}>
      <Icon />
      <span>
        <strong>{title}</strong>
        <span class="soft">{hint}</span>
      </span>
      <ArrowRight />
    </a>
  );
}

export default function HomePage() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { start, error } = useStartGame();
  const waiting = dueMistakes().length;
  useTitle(t.product);

  return (
    <div class={styles.home}>
      <Header />
      <main>
        <div class={styles.start}>
          <h1 ref={heading} tabIndex={-1}>
            {t.home.title}
          </h1>
          <p class={classes('soft', styles.lead)}>{t.home.lead}</p>
          <WayToPlay icon={Users} title={t.home.oneDevice} hint={t.home.oneDeviceHint} onClick={() => start(true)} />
          <WayToPlay icon={QrCode} title={t.home.invite} hint={t.home.inviteHint} onClick={() => start(false)} />
          <WayToPlay
            icon={Bot}
            title={t.titles.computer}
            hint={t.home.computerHint}
            onClick={() => go(routes.computer.link())}
          />
          <GameOptions onStart={start} />
          {error.value && <StartError message={error.value} />}
        </div>
        <div class={styles.picture}>
          <Diagram class={styles.diagram} fen={PICTURE} />
        </div>
        <div class={styles.shortcuts}>
          {waiting > 0 && (
            <SideDoor
              icon={Target}
              title={t.titles.mistakes}
              hint={t.mistakesDue(waiting)}
              href={routes.mistakes.link()}
            />
          )}
          <SideDoor icon={GraduationCap} title={t.titles.learn} hint={t.home.learnHint} href={routes.learn.link()} />
          <SideDoor icon={BookOpen} title={t.titles.pgn} hint={t.home.pgnHint} href={routes.pgnList.link()} />
          <SideDoor
            icon={Microscope}
            title={t.titles.analysis}
            hint={t.home.analysisHint}
            href={routes.analysis.link()}
          />
        </div>
        <MyGames />
      </main>
      <footer class="soft">
        <span>{t.home.credits}</span>
        <a href="source.tar.gz" download>
          {t.home.source}
        </a>
        <a href="licences.txt">{t.home.licences}</a>
      </footer>
    </div>
  );
}
