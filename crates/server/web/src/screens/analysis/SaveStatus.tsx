// Says whether the board's changes are saved, and what has happened if they could not be saved as they were.

import { Check, CloudOff, HardDrive, RefreshCw, TriangleAlert, X } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { dismissCopyNotices, findCopyNotice } from '../../features/analysis/copy-notices';
import { gameName } from '../../features/analysis/game-name';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import { playerStorage } from '../../storage/safe-storage';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import styles from './SaveStatus.module.css';
import type { Session } from './session';

const ICONS = { saved: Check, saving: RefreshCw, offline: CloudOff, refused: TriangleAlert, local: HardDrive };

export function SaveStatus({ session }: { session: Session }) {
  const kind = session.saveStatus.value;
  const wasOffline = useRef(false);
  // A screen reader hears only of an outage and its end, since there is a save after every move.
  useEffect(() => {
    if (kind === 'offline') announce(t.saving.offline);
    if (kind === 'saved' && wasOffline.current) announce(t.saving.states.saved);
    if (kind !== 'saving') wasOffline.current = kind === 'offline';
  }, [kind]);
  if (kind === 'untouched') return null;
  const Icon = ICONS[kind];
  const title = kind === 'offline' || kind === 'local' ? t.saving[kind] : undefined;
  return (
    <span class={styles.status} data-state={kind} title={title}>
      <Icon />
      <span>{t.saving.states[kind]}</span>
    </span>
  );
}

export function SaveNotice({ session }: { session: Session }) {
  const { keeper } = session;
  const state = keeper.state.value;
  const game = session.gameName.value;
  const copy = findCopyNotice(game);
  const isOnlyInMemory = playerStorage.hasUnsaved && ['offline', 'local'].includes(session.saveStatus.value);
  const dismiss = () => dismissCopyNotices(game);
  if (state.kind === 'refused') {
    return (
      <div class={classes('error', styles.notice)}>
        <p role="alert">{t.saving.refused(state.message)}</p>
        <IconButton icon={RefreshCw} label={t.saving.retry} onClick={() => keeper.flush()} />
      </div>
    );
  }
  if (!copy && !isOnlyInMemory) return null;
  return (
    <div class={classes('caution', styles.notice)}>
      <p role="alert">{copy ? t.saving.copies[copy.reason] : t.saving.storageFull}</p>
      {copy?.original && gameName(copy.original) !== game && (
        <a class="button small" href={routes.libraryGame.link(copy.original)} onClick={dismiss}>
          {t.saving.original}
        </a>
      )}
      {copy && <IconButton icon={X} label={t.close} onClick={dismiss} />}
    </div>
  );
}
