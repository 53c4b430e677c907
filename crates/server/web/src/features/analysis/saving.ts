// Connects the saving of games to the real network and storage. It goes on after the board is closed, and takes over
// what a closed tab has left unsent.

import { effect } from '@preact/signals';
import type { Answer } from '../../api/answer';
import { drawId } from '../../api/draw-id';
import { parsePgnGame } from '../../api/http';
import { addGame, fetchLibraryGame, listCollections, replaceGame, writePgn } from '../../api/library';
import type { Collection, GameDraft, SavedGame, SaveGame } from '../../api/protocol';
import { type Cancel, poll } from '../../api/retry';
import { ensurePlayer, player, playerToken } from '../../player/current';
import { playerStorage } from '../../storage/safe-storage';
import { UNSENT_GAME_PREFIX } from '../../storage/unsent-games';
import { addCopyNotice, renameInCopyNotices } from './copy-notices';
import { gameName } from './game-name';
import { SaveController, type Work } from './save-controller';
import type { Study } from './study';
import { renameWaitingMoves } from './waiting-moves';

/** A tab that is still trying stores its work again more often than this. */
const ABANDONED_AFTER_MS = 15_000;
const ABANDONED_CHECK_MS = 5000;
/** A refusal, such as for a full library, will not end soon. */
const REFUSED_RETRY_MS = 3_600_000;

interface StoredWork extends Work {
  keptAt: number;
}

/** This tab's controllers, by the key under which each stores its work. */
const running = new Map<string, SaveController>();

function stopRunning(name: string): void {
  running.get(name)?.stop();
  running.delete(name);
}

// What is unsent waits in its player's storage for their return.
player.turn.subscribe(() => [...running.keys()].forEach(stopRunning));

export async function expandDraft(draft: GameDraft): Promise<Answer<Study>> {
  const written = await writePgn(draft);
  const game = written.ok ? await parsePgnGame(written.value.pgn) : written;
  return game.ok ? { ok: true, value: { tags: draft.tags, game: game.value } } : game;
}

/** Runs a request in the player's name. On a device that has no player yet, it makes one. */
export async function asPlayer<T>(request: (token: string) => Promise<Answer<T>>): Promise<Answer<T>> {
  const token = await ensurePlayer();
  return token.ok ? request(token.value) : token;
}

export async function findAnalyses(token: string): Promise<Answer<Collection | undefined>> {
  const list = await listCollections(token);
  if (!list.ok) return list;
  return { ok: true, value: list.value.collections.find(({ kind, is_mine }) => is_mine && kind === 'analysis') };
}

async function add(collection: string | undefined, game: SaveGame, token: string): Promise<Answer<SavedGame>> {
  if (collection) return addGame(collection, game, token);
  const analyses = await findAnalyses(token);
  return analyses.ok ? addGame(analyses.value?.id ?? '', game, token) : analyses;
}

export interface Saving {
  controller: SaveController;
  /** Lets it go on by itself until all is sent. */
  leave(): void;
  /** Stops it, and drops what is unsent. */
  discard(): void;
}

/** `replaces` names the stored work that this goes on with. */
export function startSaving(work: Work, study: Study, replaces?: string): Saving {
  const name = UNSENT_GAME_PREFIX + drawId();
  if (replaces) {
    stopRunning(replaces);
    playerStorage.remove(replaces);
  }
  const controller = new SaveController(work, study, {
    server: {
      add: (collection, game) => asPlayer((token) => add(collection, game, token)),
      replace: (address, game) => asPlayer((token) => replaceGame(address, game, token)),
      fetch: (address) => fetchLibraryGame(address, playerToken.peek()),
      expand: expandDraft,
    },
    store: {
      keep: (kept) => playerStorage.write(name, { ...kept, keptAt: Date.now() } satisfies StoredWork),
      forget: () => playerStorage.remove(name),
    },
    drawKey: drawId,
    onCopy(reason, original, key) {
      addCopyNotice({ reason, original, games: (original ? [original, key] : [key]).map(gameName) });
    },
  });
  controller.address.subscribe((address) => {
    if (!address) return;
    for (const rename of [renameWaitingMoves, renameInCopyNotices]) rename(gameName(controller.key), gameName(address));
  });
  running.set(name, controller);
  return {
    controller,
    leave() {
      controller.flush();
      effect(() => void (controller.state.value.kind === 'saved' && stopRunning(name)));
    },
    discard() {
      stopRunning(name);
      playerStorage.remove(name);
    },
  };
}

/** Leaves a game to be added to the player's analyses in the background. Returns its key. */
export function queueWork(draft: GameDraft): string {
  const key = drawId();
  playerStorage.write(UNSENT_GAME_PREFIX + drawId(), { draft, key, keptAt: 0 } satisfies StoredWork);
  return key;
}

export interface UnsentWork {
  name: string;
  work: StoredWork;
}

/** The latest first. */
export const listUnsentWork = (): UnsentWork[] =>
  playerStorage
    .keys(UNSENT_GAME_PREFIX)
    .flatMap((name) => {
      const work = playerStorage.read<StoredWork>(name);
      return work ? { name, work } : [];
    })
    .sort((first, second) => second.work.keptAt - first.work.keptAt);

async function sendAbandonedWork(): Promise<void> {
  if (!playerToken.peek()) return;
  const turn = player.turn.peek();
  for (const { name, work } of listUnsentWork()) {
    const waitMs = work.isRefused ? REFUSED_RETRY_MS : ABANDONED_AFTER_MS;
    if (running.has(name) || Math.abs(Date.now() - work.keptAt) < waitMs) continue;
    const study = await expandDraft(work.draft);
    if (turn !== player.turn.peek()) return;
    const isUntouched = playerStorage.read<StoredWork>(name)?.keptAt === work.keptAt;
    if (study.ok && isUntouched) startSaving(work, study.value, name).leave();
  }
}

export const keepSendingAbandonedWork = (): Cancel =>
  poll({ request: sendAbandonedWork, nextDelayMs: () => ABANDONED_CHECK_MS });
