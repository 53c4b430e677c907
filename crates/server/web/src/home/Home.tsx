import './home.css';
import { ArrowRight, BookOpen, type LucideIcon, QrCode, Users } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { Diagram } from '../board/Diagram';
import { t } from '../i18n';
import { libraryLink } from '../route';
import { Header } from '../ui/Header';
import { useFocusOnMount, useTitle } from '../ui/page';
import { MyGames } from './MyGames';
import { Options } from './Options';
import { useStart } from './setup';

const PICTURE = 'r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R';

interface WayProps {
  icon: LucideIcon;
  title: string;
  hint: string;
  onClick(): void;
}

function WayToPlay({ icon: Icon, title, hint, onClick }: WayProps) {
  return (
    <button type="button" class="way-to-play" onClick={onClick}>
      <span class="badge">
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

function StartError({ message }: { message: string }) {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <p ref={element} class="error" role="alert">
      {message}
    </p>
  );
}

export function Home() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { start, error } = useStart();
  useTitle(t.product);

  return (
    <div class="home">
      <Header />
      <main>
        <div class="start">
          <h1 ref={heading} tabIndex={-1}>
            {t.home.title}
          </h1>
          <p class="lead soft">{t.home.lead}</p>
          <WayToPlay icon={Users} title={t.home.oneDevice} hint={t.home.oneDeviceHint} onClick={() => start(true)} />
          <WayToPlay icon={QrCode} title={t.home.invite} hint={t.home.inviteHint} onClick={() => start(false)} />
          <Options onStart={start} />
          {error.value && <StartError message={error.value} />}
          <a class="side-door card" href={libraryLink}>
            <BookOpen />
            <span>
              <strong>{t.reader.title}</strong>
              <span class="soft">{t.reader.hint}</span>
            </span>
            <ArrowRight />
          </a>
        </div>
        <div class="picture">
          <Diagram fen={PICTURE} />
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
