// Opens the board that belongs to no game. It shows the latest work, which stays in the browser while it is only a
// glance, and then becomes a game in the player's analyses.

import { effect } from '@preact/signals';
import { type Answer, isTemporary } from '../../api/answer';
import { drawId } from '../../api/draw-id';
import { fetchPosition } from '../../api/http';
import { fetchLibraryGame, type GameAddress, searchGames } from '../../api/library';
import type { GameDraft, MoveLine } from '../../api/protocol';
import { STANDARD_FEN } from '../../features/analysis/fen';
import {
  findEarlierBoards,
  findHandedGame,
  forgetHandedGame,
  type HandedGame,
} from '../../features/analysis/hand-over';
import { savedWork } from '../../features/analysis/save-controller';
import { expandDraft, findAnalyses, type Saving, startSaving } from '../../features/analysis/saving';
import { isSame, isSameStart, type Study, toDraft } from '../../features/analysis/study';
import { blankGame, hasPath, toUciMoves, withPath } from '../../features/analysis/tree';
import { uciOf } from '../../play/steps';
import { player } from '../../player/current';
import { playerStorage, tabStorage } from '../../storage/safe-storage';
import { type Snapshot, WORTH_KEEPING } from './controller';
import { LibraryKeeper } from './keepers';
import {
  fetchBlankStudy,
  isWorkOn,
  type LoadedWork,
  loadUnsent,
  type OpenedGame,
  ok,
  readerToken,
  resume,
} from './sources';

/** This is a stored format. With no fields, the board is blank. */
interface Latest {
  /** A game that is not worth keeping yet, and the effort that has gone into it. */
  draft?: GameDraft;
  effort?: number;
  /** The key of a game that is being added. */
  key?: string;
  address?: GameAddress;
}

const KEY = 'analysis.latest';

/** A tab stays with its own work. A new one starts with the latest of any tab. */
const readLatest = (): Latest | undefined => tabStorage.read(KEY) ?? playerStorage.read(KEY);

function writeLatest(latest: Latest): void {
  for (const storage of [tabStorage, playerStorage]) storage.write(KEY, latest);
}

export const clearFreeBoard = (): void => writeLatest({});

type Loaded = Partial<LoadedWork> & { study: Study; effort?: number };

/** What cannot be had for good is treated as missing. */
const orNothing = <T>(answer: Answer<T>): Answer<T | undefined> =>
  answer.ok || isTemporary(answer.why) ? answer : ok(undefined);

async function findLastAnalysis(token: string): Promise<Answer<GameAddress | undefined>> {
  const analyses = await findAnalyses(token);
  if (!analyses.ok) return analyses;
  if (!analyses.value?.games) return ok(undefined);
  const { id, games } = analyses.value;
  const found = await searchGames({ filter: { collections: [id] }, offset: games - 1, limit: 1 }, token);
  return found.ok ? ok(found.value.games[0]) : found;
}

async function loadLatest(): Promise<Answer<Loaded | undefined>> {
  const latest = readLatest();
  if (isSame(latest, {})) return ok(undefined);
  const { draft, effort, key, address } = latest ?? {};
  if (draft) {
    const study = await expandDraft(draft);
    return study.ok ? ok({ study: study.value, effort }) : study;
  }
  const unsent = await loadUnsent((work) => (address ? isWorkOn(work, address) : work.key === key));
  if (!unsent.ok || unsent.value) return unsent;
  const token = readerToken();
  if (!token.ok) return token;
  const found = address || !token.value ? ok(address) : await findLastAnalysis(token.value);
  if (!found.ok) return found;
  if (!found.value) return ok(undefined);
  const stored = await fetchLibraryGame(found.value, token.value);
  if (!stored.ok) return stored;
  const { tags, game } = stored.value;
  return ok({ study: { tags, game }, work: savedWork(stored.value, drawId()) });
}

/** Keeps the note of the latest work true while this board is the one that it names. */
function track(saving: Saving): Saving {
  const turn = player.turn.peek();
  const stopTracking = effect(() => {
    const address = saving.controller.address.value;
    if (turn === player.turn.peek()) writeLatest({ address, key: saving.controller.key });
  });
  const stoppingFirst = (then: () => void) => () => {
    stopTracking();
    then();
  };
  return { ...saving, leave: stoppingFirst(saving.leave), discard: stoppingFirst(saving.discard) };
}

function keeperFor({ work, study, name, effort: effortSoFar = 0 }: Loaded): LibraryKeeper {
  let effort = effortSoFar;
  function begin(changed: Study, added: number): Saving | undefined {
    const draft = toDraft(changed);
    effort += added;
    if (effort >= WORTH_KEEPING) return track(startSaving({ draft, key: drawId() }, changed));
    writeLatest({ draft, effort });
    return undefined;
  }
  return new LibraryKeeper(work && track(resume({ work, study, name })), begin);
}

const toSnapshot = ({ game, place, tags = [] }: HandedGame): Snapshot => ({ study: { tags, game }, place });

function openHanded(handed: HandedGame, latest: Loaded | undefined): OpenedGame {
  const { game, place, facing, kind } = handed;
  const source = { kind: 'free' } as const;
  const mainLine = game.line.plies.map(uciOf);
  if (latest && kind === 'glance' && isSameStart(latest.study.game, game) && hasPath(latest.study.game, mainLine)) {
    return { source, study: latest.study, keeper: keeperFor(latest), start: { place, facing } };
  }
  const { study } = toSnapshot(handed);
  const earlier = findEarlierBoards().map(toSnapshot);
  if (latest && !latest.work) earlier.push({ study: latest.study, place: [] });
  // Setting up a position is work, once a move is tried in it. The board of an earlier release may be any amount.
  const isSetUp = game.start.fen !== STANDARD_FEN && kind === 'new';
  const effort = isSetUp || !kind ? WORTH_KEEPING - 1 : 0;
  writeLatest({ draft: toDraft(study), effort });
  return { source, study, keeper: keeperFor({ study, effort }), start: { place, facing }, earlier };
}

async function fetchLinkedGame(line: MoveLine): Promise<Answer<HandedGame>> {
  const answer = await fetchPosition(line);
  if (!answer.ok) return answer;
  const { plies, start } = answer.value;
  return ok({
    game: withPath(blankGame(answer.value), plies),
    place: toUciMoves(plies),
    facing: start.turn,
    kind: 'new',
  });
}

/** `linked` is the position that the address names, if it does. */
export async function openFreeBoard(linked?: MoveLine): Promise<Answer<OpenedGame>> {
  const handed = linked ? await fetchLinkedGame(linked) : ok(findHandedGame());
  if (!handed.ok) return handed;
  const latest = orNothing(await loadLatest());
  if (!latest.ok) return latest;
  if (handed.value) {
    const opened = openHanded(handed.value, latest.value);
    forgetHandedGame();
    return ok(opened);
  }
  const study = latest.value ? ok(latest.value.study) : await fetchBlankStudy();
  if (!study.ok) return study;
  return ok({
    source: { kind: 'free' },
    study: study.value,
    keeper: keeperFor(latest.value ?? { study: study.value }),
  });
}
