// Divides what the browser holds for nobody among the people who used it: games by their name, lessons, and mistakes.

import { SEATS } from '../api/game';
import type { Seat } from '../api/protocol';
import { CLAIM_PREFIX, GAME_PREFIX, type MyGame } from './my-games';
import { browserStorage, storageOf } from './safe-storage';
import {
  countUnownedWork,
  hasSeveralUsers,
  LESSONS_KEY,
  moveToPlayer,
  readSurvey,
  SURVEY_KEY,
  type Survey,
  takeOver,
} from './unowned';

const DECLINED_KEY = 'disowned';
const NAME_KEY = 'name';

export interface HeldSeat {
  game: string;
  seat: Seat;
}

/** What somebody takes whole or not at all. The name of games that were played under none is empty. */
export type Share =
  { kind: 'games'; name: string; seats: HeldSeat[]; count: number } | { kind: 'exercises' | 'mistakes'; count: number };

export const isSameName = (one: string, other: string): boolean =>
  one.trim().toLowerCase() === other.trim().toLowerCase();

const keyOf = ({ game, seat }: HeldSeat) => `${game}.${seat}`;

/** The second seat of a one-device game goes with the first. */
function listSeats(): HeldSeat[] {
  return browserStorage.readAll<MyGame>(GAME_PREFIX).flatMap(({ id, tokens, oneDevice }) => {
    const seats = SEATS.filter((seat) => tokens?.[seat]);
    return seats.slice(0, oneDevice ? 1 : 2).map((seat) => ({ game: id, seat }));
  });
}

export const listSeatsToLookUp = (): HeldSeat[] =>
  listSeats().filter((held) => readSurvey().names?.[keyOf(held)] === undefined);

export function saveSeatName(held: HeldSeat, name: string): void {
  const survey = readSurvey();
  browserStorage.write(SURVEY_KEY, { ...survey, names: { ...survey.names, [keyOf(held)]: name } } satisfies Survey);
}

/** Those who have taken their games still count, so that the last name's games do not go to them unasked. */
export function finishSurvey(): void {
  const { names } = readSurvey();
  if (!names) return;
  const users = Object.values(names).filter(
    (name, index, all) => name && all.findIndex((other) => isSameName(name, other)) === index,
  ).length;
  browserStorage.write(SURVEY_KEY, { names, users } satisfies Survey);
}

export function listShares(): Share[] {
  const { names = {} } = readSurvey();
  const games: Extract<Share, { kind: 'games' }>[] = [];
  for (const held of listSeats()) {
    const name = names[keyOf(held)] ?? '';
    const share = games.find((other) => isSameName(other.name, name));
    if (!share) {
      games.push({ kind: 'games', name, seats: [held], count: 1 });
    } else {
      if (!share.seats.some(({ game }) => game === held.game)) share.count++;
      share.seats.push(held);
    }
  }
  games.sort((a, b) => Number(!a.name) - Number(!b.name) || a.name.localeCompare(b.name));
  const counts = countUnownedWork();
  const learnt = (['exercises', 'mistakes'] as const).map((kind) => ({ kind, count: counts[kind] }));
  return [...games, ...learnt.filter(({ count }) => count > 0)];
}

/** Of a game that two people played in two tabs, the other's seat stays behind. */
function moveSeat(playerId: string, { game, seat }: HeldSeat): void {
  const key = GAME_PREFIX + game;
  const record = browserStorage.read<MyGame>(key);
  if (!record) return;
  const { [seat]: token, ...others } = record.tokens;
  if (record.oneDevice || !Object.keys(others).length) {
    moveToPlayer(playerId, [key, ...SEATS.map((one) => `unsent.${game}.${one}`)]);
    return;
  }
  const storage = storageOf(playerId);
  storage.update<MyGame>(key, (own) => ({ ...record, ...own, tokens: { [seat]: token, ...own?.tokens } }));
  storage.write(CLAIM_PREFIX + game, true);
  if (!storage.hasUnsaved) browserStorage.write(key, { ...record, tokens: others });
  moveToPlayer(playerId, [`unsent.${game}.${seat}`]);
}

function keysOf(kind: 'exercises' | 'mistakes'): string[] {
  if (kind === 'mistakes') return browserStorage.keys('retry.');
  return [LESSONS_KEY, ...browserStorage.keys('lesson.'), ...browserStorage.keys('earned.')];
}

/** Gives a player these shares, and leaves the others to whoever enters later. The settings go with the last. */
export function takeShares(playerId: string, shares: readonly Share[]): void {
  for (const share of shares) {
    if (share.kind !== 'games') {
      moveToPlayer(playerId, keysOf(share.kind));
      continue;
    }
    for (const held of share.seats) moveSeat(playerId, held);
    // A player who has no name gets it.
    if (share.name) storageOf(playerId).update(NAME_KEY, (name) => name ?? share.name);
  }
  if (listShares().length) {
    storageOf(playerId).write(DECLINED_KEY, true);
    return;
  }
  // The name that the browser remembered is only that of whoever played last.
  if (hasSeveralUsers()) browserStorage.remove(NAME_KEY);
  takeOver(playerId);
}

/** Whether the player has said that what is left is not theirs. */
export const hasDeclined = (playerId: string): boolean => !!storageOf(playerId).read(DECLINED_KEY);
