// The contents of the game screen's More menu.

import {
  ArrowLeftRight,
  ArrowUpDown,
  Download,
  Eye,
  Grid3x3,
  History,
  House,
  Keyboard,
  Lightbulb,
  LightbulbOff,
  type LucideIcon,
  MessageCircleOff,
  Moon,
  Palette,
  Pause,
  RefreshCw,
  Scale,
  School,
  ShieldCheck,
  Smartphone,
  Swords,
  TextCursorInput,
  TriangleAlert,
  Users,
  Volume2,
} from 'lucide-preact';
import { useContext } from 'preact/hooks';
import { isHelpShared, otherSeat } from '../../api/game';
import { pgnLink } from '../../api/http';
import { faceToFace } from '../../features/setup/face-to-face';
import { t } from '../../i18n';
import { focusMoveBox } from '../../play/MoveBox';
import { me, updateMe } from '../../player/current';
import { routes } from '../../routing/routes';
import { autoFlipBoard, helpOptions, soundOn } from '../../storage/preferences';
import { toggleSound } from '../../ui/Header';
import { isDark, toggleTheme } from '../../ui/theme';
import type { GameController } from './controller';
import styles from './Menu.module.css';
import { SeatingContext } from './seating-context';

const HELP_OPTIONS = [
  ['hints', Lightbulb],
  ['warnings', TriangleAlert],
  ['control', Grid3x3],
] as const;

function Switch({
  icon: Icon,
  label,
  isOn,
  onToggle,
}: {
  icon: LucideIcon;
  label: string;
  isOn: boolean;
  onToggle(): void;
}) {
  return (
    <label>
      <Icon />
      {label}
      <input type="checkbox" checked={isOn} onChange={onToggle} />
    </label>
  );
}

function Item({ icon: Icon, label, onClick }: { icon: LucideIcon; label: string; onClick(): void }) {
  return (
    <button type="button" onClick={onClick}>
      <Icon />
      {label}
    </button>
  );
}

export function Menu({ controller }: { controller: GameController }) {
  const { details, standing } = controller.state.game.value;
  const { id, previous, hands, paired, small_game } = details;
  const { seats } = controller.state;
  const isSeated = seats.length > 0;
  const { isInTabs, changeSeat, partner } = useContext(SeatingContext);
  const mayChangeHelp =
    isSeated && !details.bot && !details.rated && !paired && !small_game && standing.status === 'ongoing';
  const hasSharedHelp = isHelpShared(standing);
  const helpSwitches = HELP_OPTIONS.filter(([kind]) => controller.help.allows(kind) && !controller.help.isGiven(kind));
  const closeThen = (next: () => void) => () => {
    controller.closeDialog();
    // Deferred, since nothing behind the dialog can take the focus until the dialog has closed.
    setTimeout(next);
  };
  const toggleAutoFlip = () => {
    autoFlipBoard.value = !autoFlipBoard.value;
  };
  const toggleFaceToFace = () => {
    faceToFace.value = !faceToFace.value;
    controller.closeDialog();
  };
  async function toggleMute(): Promise<void> {
    const answer = await updateMe({ mutes_stickers: !me.value?.mutes_stickers });
    if (answer.ok) return;
    controller.closeDialog();
    controller.notices.showRefusal(answer.why);
  }
  return (
    <div class={styles.menu}>
      {partner?.is_here === false && standing.status === 'ongoing' && standing.hold !== 'adjourned' && (
        <Item icon={Users} label={t.paired.share} onClick={() => controller.openDialog('partner')} />
      )}
      {isSeated && !paired && standing.clock?.running && (
        <Item icon={Pause} label={t.pause.ask} onClick={closeThen(() => controller.actForAllSeats('pause'))} />
      )}
      {mayChangeHelp && (
        <Item
          icon={hasSharedHelp ? LightbulbOff : Lightbulb}
          label={hasSharedHelp ? t.help.end : t.help.ask}
          onClick={closeThen(() => controller.actForAllSeats(hasSharedHelp ? 'refuse_help' : 'allow_help'))}
        />
      )}
      {helpSwitches.map(([kind, icon]) => (
        <Switch
          key={kind}
          icon={icon}
          label={t.help.kinds[kind]}
          isOn={helpOptions[kind].value}
          onToggle={() => {
            helpOptions[kind].value = !helpOptions[kind].value;
          }}
        />
      ))}
      <Switch icon={Volume2} label={t.settings.sound} isOn={soundOn.value} onToggle={toggleSound} />
      <Switch icon={Moon} label={t.settings.dark} isOn={isDark.value} onToggle={toggleTheme} />
      {me.value && !details.bot && seats.length < 2 && (
        <Switch icon={MessageCircleOff} label={t.say.mute} isOn={me.value.mutes_stickers} onToggle={toggleMute} />
      )}
      {seats.length === 2 && (
        <Switch icon={Users} label={t.menu.faceToFace} isOn={faceToFace.value} onToggle={toggleFaceToFace} />
      )}
      {seats.length === 2 && !faceToFace.value && (
        <Switch icon={RefreshCw} label={t.menu.autoFlip} isOn={autoFlipBoard.value} onToggle={toggleAutoFlip} />
      )}
      <Item icon={ArrowUpDown} label={t.board.flipTitle} onClick={closeThen(() => controller.view.flip())} />
      <Item icon={Palette} label={t.look.title} onClick={() => controller.openDialog('look')} />
      <Item icon={TextCursorInput} label={t.moves.type} onClick={closeThen(focusMoveBox)} />
      <Item icon={Keyboard} label={t.keyHelp.title} onClick={() => controller.openDialog('keyHelp')} />
      <Item icon={Scale} label={t.fair.terms} onClick={() => controller.openDialog('terms')} />
      <Item icon={Eye} label={t.invite.watchTitle} onClick={() => controller.openDialog('watchLink')} />
      {isSeated && <Item icon={Smartphone} label={t.seat.title} onClick={() => controller.openDialog('otherDevice')} />}
      {isInTabs && (
        <Item icon={ArrowLeftRight} label={t.seat.other} onClick={() => changeSeat(otherSeat(seats[0] ?? 'host'))} />
      )}
      {hands?.picked && (
        <Item
          icon={ShieldCheck}
          label={t.hiddenPawns.fairnessTitle}
          onClick={() => controller.openDialog('fairness')}
        />
      )}
      {standing.winner && standing.ended_by && !small_game && (
        <Item icon={Swords} label={t.possibleMate.title} onClick={() => controller.openDialog('possibleMate')} />
      )}
      <a href={pgnLink(id)} download>
        <Download />
        {t.downloadPgn}
      </a>
      {previous && (
        <a href={routes.game.link({ id: previous })}>
          <History />
          {t.menu.previousGame}
        </a>
      )}
      {paired && isSeated && (
        <a href={routes.club.link(paired)}>
          <School />
          {t.paired.backToClub}
        </a>
      )}
      <a href={routes.home.link()}>
        <House />
        {t.goHome}
      </a>
    </div>
  );
}
