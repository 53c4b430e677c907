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
  Moon,
  Pause,
  RefreshCw,
  ShieldCheck,
  Smartphone,
  Swords,
  TextCursorInput,
  TriangleAlert,
  Volume2,
} from 'lucide-preact';
import { otherSeat } from '../../api/game';
import { pgnLink } from '../../api/http';
import { t } from '../../i18n';
import { focusMoveBox } from '../../play/MoveBox';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { findMyGame, isPlayedInTwoTabs } from '../../storage/my-games';
import { autoFlipBoard, helpOptions, soundOn } from '../../storage/preferences';
import { toggleSound } from '../../ui/Header';
import { isDark, toggleTheme } from '../../ui/theme';
import type { GameController } from './controller';
import styles from './Menu.module.css';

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
  const { id, previous, hands } = details;
  const isSeated = controller.state.seats.length > 0;
  const mine = findMyGame(id);
  const otherToken = isPlayedInTwoTabs(mine) && mine?.tokens[otherSeat(controller.state.seats[0] ?? 'host')];
  const mayChangeHelp = isSeated && !details.bot && standing.status === 'ongoing';
  const closeThen = (next: () => void) => () => {
    controller.closeDialog();
    // Deferred, since nothing behind the dialog can take the focus until the dialog has closed.
    setTimeout(next);
  };
  const toggleAutoFlip = () => {
    autoFlipBoard.value = !autoFlipBoard.value;
  };
  return (
    <div class={styles.menu}>
      {isSeated && standing.clock?.running && (
        <Item icon={Pause} label={t.pause.ask} onClick={closeThen(() => controller.actForAllSeats('pause'))} />
      )}
      {mayChangeHelp && (
        <Item
          icon={standing.help_allowed ? LightbulbOff : Lightbulb}
          label={standing.help_allowed ? t.help.end : t.help.ask}
          onClick={closeThen(() => controller.actForAllSeats(standing.help_allowed ? 'refuse_help' : 'allow_help'))}
        />
      )}
      {controller.help.isAllowed.value &&
        HELP_OPTIONS.map(([kind, icon]) => (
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
      {controller.state.seats.length === 2 && (
        <Switch icon={RefreshCw} label={t.menu.autoFlip} isOn={autoFlipBoard.value} onToggle={toggleAutoFlip} />
      )}
      <Item icon={ArrowUpDown} label={t.board.flipTitle} onClick={closeThen(() => controller.view.flip())} />
      <Item icon={TextCursorInput} label={t.moves.type} onClick={closeThen(focusMoveBox)} />
      <Item icon={Keyboard} label={t.keyHelp.title} onClick={() => controller.openDialog('keyHelp')} />
      <Item icon={Eye} label={t.invite.watchTitle} onClick={() => controller.openDialog('watchLink')} />
      {isSeated && <Item icon={Smartphone} label={t.seat.title} onClick={() => controller.openDialog('seatLink')} />}
      {otherToken && (
        <Item
          icon={ArrowLeftRight}
          label={t.seat.other}
          onClick={() => redirect(routes.seat.link({ id, tokens: otherToken }))}
        />
      )}
      {hands?.picked && (
        <Item
          icon={ShieldCheck}
          label={t.hiddenPawns.fairnessTitle}
          onClick={() => controller.openDialog('fairness')}
        />
      )}
      {standing.winner && standing.ended_by && (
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
      <a href={routes.home.link()}>
        <House />
        {t.goHome}
      </a>
    </div>
  );
}
