// Joins two versions of a game that were both made from `base`. It gives up wherever it would have to drop a change.

import type { PgnLine, PgnPly } from '../../api/protocol';
import { uciOf } from '../../play/steps';
import { commandsOf, joinComment, textOf } from './annotations';
import { isSame, isSameStart, type Study, type Tags, tokensOf, withTag } from './study';
import { newLine } from './tree';

class Conflict extends Error {}

function conflict(): never {
  throw new Conflict();
}

/** The version that has changed. If both have, `ifBoth` decides. They are compared by what `contentOf` gives. */
function pick<T>(base: T, mine: T, theirs: T, ifBoth: () => T = conflict, contentOf = (value: T): unknown => value): T {
  const [old, own, other] = [base, mine, theirs].map(contentOf);
  if (isSame(own, other) || isSame(old, other)) return mine;
  return isSame(old, own) ? theirs : ifBoth();
}

function mergeComments(base: string[], mine: string[], theirs: string[]): string[] {
  return pick(base, mine, theirs, () => {
    const [own, other] = [textOf(mine), textOf(theirs)];
    // One tab may have sent the beginning of a sentence that was finished in the other.
    const longer = () => (own.startsWith(other) ? own : other.startsWith(own) ? other : conflict());
    const commands = pick(commandsOf(base), commandsOf(mine), commandsOf(theirs));
    return joinComment(commands, pick(textOf(base), own, other, longer));
  });
}

/** A variation is known by its first move, and by how many before it begin with the same. */
function byFirstMove(variations: PgnLine[]): Map<string, PgnLine> {
  const lines = new Map<string, PgnLine>();
  for (const line of variations) {
    let key = uciOf(line.plies[0]);
    while (lines.has(key)) key += '~';
    lines.set(key, line);
  }
  return lines;
}

const lineContent = (line: PgnLine | undefined) => line && [tokensOf(line), line.afterword];

function mergeVariations(base: PgnLine[], mine: PgnLine[], theirs: PgnLine[]): PgnLine[] {
  const [olds, owns, others] = [byFirstMove(base), byFirstMove(mine), byFirstMove(theirs)];
  return [...new Set([...others.keys(), ...owns.keys()])].flatMap((key) => {
    const [old, own, other] = [olds.get(key), owns.get(key), others.get(key)];
    const ifBoth = () => (own && other ? mergeLines(old ?? newLine([]), own, other) : conflict());
    return pick(old, own, other, ifBoth, lineContent) ?? [];
  });
}

const mergePly = (base: PgnPly | undefined, mine: PgnPly, theirs: PgnPly): PgnPly => ({
  ...mine,
  glyphs: pick(base?.glyphs ?? [], mine.glyphs, theirs.glyphs),
  comments: mergeComments(base?.comments ?? [], mine.comments, theirs.comments),
  variations: mergeVariations(base?.variations ?? [], mine.variations, theirs.variations),
});

/** Joins what follows the moves that both have. If each has gone on in its own way, mine becomes a variation. */
function mergeEnds(base: PgnPly[], mine: PgnPly[], theirs: PgnPly[]): PgnPly[] {
  function ifBoth(): PgnPly[] {
    const [first, ...rest] = theirs;
    if (base.length || !first) return conflict();
    return [{ ...first, variations: [...first.variations, newLine(mine)] }, ...rest];
  }
  return pick(base, mine, theirs, ifBoth, (plies) => tokensOf(newLine(plies)));
}

function mergeLines(base: PgnLine, mine: PgnLine, theirs: PgnLine): PgnLine {
  const shared: PgnPly[] = [];
  let olds = base.plies;
  for (const [index, own] of mine.plies.entries()) {
    const other = theirs.plies[index];
    if (!other || uciOf(own) !== uciOf(other)) break;
    if (uciOf(olds[index]) !== uciOf(own)) olds = [];
    shared.push(mergePly(olds[index], own, other));
  }
  const { length } = shared;
  return {
    preface: mergeComments(base.preface, mine.preface, theirs.preface),
    plies: [...shared, ...mergeEnds(olds.slice(length), mine.plies.slice(length), theirs.plies.slice(length))],
    afterword: mergeComments(base.afterword, mine.afterword, theirs.afterword),
  };
}

/** The server fills in the usual tags with question marks, which is no change. */
function tagValue(tags: Tags, name: string): string | undefined {
  const value = tags.findLast(([known]) => known === name)?.[1];
  return value && /^[?.]+$/.test(value) ? undefined : value;
}

function mergeTags(base: Tags, mine: Tags, theirs: Tags): Tags {
  let merged = theirs;
  for (const name of new Set([...base, ...mine].map(([name]) => name))) {
    if (name === 'Result') continue;
    const other = tagValue(theirs, name);
    const value = pick(tagValue(base, name), tagValue(mine, name), other);
    if (value !== other) merged = withTag(merged, name, value);
  }
  return merged;
}

/** Returns undefined if both have changed the same thing in different ways. */
export function merge(base: Study, mine: Study, theirs: Study): Study | undefined {
  if (!isSameStart(base.game, mine.game) || !isSameStart(base.game, theirs.game)) return undefined;
  try {
    const result = pick(base.game.result, mine.game.result, theirs.game.result);
    const line = mergeLines(base.game.line, mine.game.line, theirs.game.line);
    return { tags: mergeTags(base.tags, mine.tags, theirs.tags), game: { ...mine.game, result, line } };
  } catch (error) {
    if (error instanceof Conflict) return undefined;
    throw error;
  }
}
