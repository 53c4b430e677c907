// The opening that the computer is to play: the remembered choice, and reading one from a file.

import { listPgnGames } from '../../api/http';
import type { BotOpening } from '../../api/protocol';
import { t } from '../../i18n';
import { storedSignal } from '../../storage/safe-storage';

export const ANY = 'any';
export const OWN = 'own';

/** The protocol's `MAX_OPENING_BYTES`. A browser may report a request that is far too large as a lost connection. */
const MAX_KILOBYTES = 200;

/** `choice` is `ANY`, `OWN` or the name of a listed opening. */
export const opening = storedSignal('opening', { choice: ANY, ownLines: '' });

export function chosenOpening(listed: BotOpening[]): string {
  const { choice } = opening.value;
  return choice === OWN || listed.some(({ name }) => name === choice) ? choice : ANY;
}

/** The new game's `opening`. */
export function openingOption(listed: BotOpening[]): string | undefined {
  const choice = chosenOpening(listed);
  if (choice === ANY) return undefined;
  return choice === OWN ? opening.value.ownLines : choice;
}

/** A listed opening's moves without its variations, one for each move number. */
export function mainLine(lines: string): string[] {
  const shorter = lines.replace(/ \([^()]*\)/g, '');
  return shorter === lines ? lines.replace(/ \d+\.\.\./g, '').split(/ (?=\d+\. )/) : mainLine(shorter);
}

/** Drops the tags that do not bear on the moves, which would push them out of sight. */
export const withoutTags = (pgn: string): string =>
  pgn.replace(/^(\[.*\]\n)+\n/, (tags) => tags.match(/^\[(FEN|SetUp|Variant) .*\n/gm)?.join('') ?? '');

/** Keeps the lines, or else returns why not. */
export function setOwnLines(ownLines: string): string | undefined {
  if (new Blob([ownLines]).size > MAX_KILOBYTES * 1000) return t.computer.opening.tooLong(MAX_KILOBYTES);
  opening.update((latest) => ({ ...latest, ownLines }));
  return undefined;
}

/** Like `setOwnLines`. The server reads the file, since it may be compressed or in any encoding. */
export async function loadOwnLines(file: Blob): Promise<string | undefined> {
  const answer = await listPgnGames(file, undefined);
  if (!answer.ok) return answer.why.message;
  const { games } = answer.value;
  const fault = games.find(({ fault }) => fault)?.fault;
  if (fault) return t.computer.opening.faultAt(fault.line, fault.message);
  return games.length > 0
    ? setOwnLines(games.map(({ pgn }) => withoutTags(pgn ?? '')).join(''))
    : t.computer.opening.noGames;
}
