// The box for typed moves. Moves wait in a queue for the server, one at a time, so nothing that is typed meanwhile is lost.

import { batch, computed, signal } from '@preact/signals';
import { isTemporary } from '../../api/answer';
import type { Refused } from '../../api/protocol';
import { RETRY_DELAY_MS } from '../../api/retry';

/** Somebody who copies a scoresheet does not look up at once. A refused move is selected only when they stop typing. */
export const SELECT_DELAY_MS = 700;

export interface TypingPorts {
  /** Resolves to the refusal, if there is one. */
  play(move: string, glyph: number | undefined): Promise<Refused | undefined>;
  setResult(result: string): void;
  takeBack(): void;
  /** Selects so many characters at the start of the box. */
  select(length: number): void;
}

const GLYPHS: Record<string, number> = { '!': 1, '?': 2, '!!': 3, '??': 4, '!?': 5, '?!': 6 };
const RESULTS: [RegExp, string][] = [
  [/^1[-–:]0$/, '1-0'],
  [/^0[-–:]1$/, '0-1'],
  [/^(1\/2|½|0\.5)([-–:]\1)?$/, '1/2-1/2'],
  [/^\*$/, '*'],
];
const MOVE_NUMBER = /^[1-9]\d*(?:[.…)]+|$)|^[.…]+/;

const resultOf = (word: string) => RESULTS.find(([pattern]) => pattern.test(word))?.[1];

/** It has a square, castles, or names the two files of a pawn's capture. Only the server knows whether it is a move. */
const MOVE_SHAPE = /[a-h][1-8]|^[o0]-?[o0](?!\p{L}{2})|^[a-h]x?[a-h][+#!?]*$/iu;
/** One move with a space in it, such as "e2 e4", or else two moves. */
const TWO_SQUARES = /^\p{L}?[a-h][1-8] [a-h][1-8]$/iu;

const wordsOf = (text: string): string[] =>
  text
    .split(/[\s,;]+/)
    .map((word) => word.replace(MOVE_NUMBER, ''))
    .filter((word) => word && !/^\(?e\.p\.?\)?$/i.test(word));

/** Such as "knight g1 to f3", whose spaces do not separate moves. No move names more than two squares. */
function isInWords(text: string): boolean {
  const words = wordsOf(text);
  const whole = words.filter((word) => MOVE_SHAPE.test(word) || resultOf(word));
  return whole.length < words.length && whole.length <= 2;
}

/** Splits typed text into moves and a result. Move numbers are dropped. */
export const splitMoves = (text: string): string[] => (isInWords(text) ? [wordsOf(text).join(' ')] : wordsOf(text));

export class TypingController {
  /** What is in the box. */
  readonly text = signal('');
  /** The moves that the server has not accepted yet. */
  readonly queue = signal<string[]>([]);
  /** Whether the queue waits for a server that is out of reach. */
  readonly isStalled = signal(false);
  /** The queue, and then what is in the box. */
  readonly unplayed = computed(() => [...this.queue.value, this.text.value].join(' '));
  /** Whether the box begins with a move that was given back. Spaces then send nothing, so that it can be mended. */
  private isHeld: boolean;
  private selectLength = 0;
  private selectTimer: ReturnType<typeof setTimeout> | undefined;
  private isPlaying = false;
  private isStopped = false;

  /** `isScoresheet` says whether a space sends a move, as Enter does. */
  constructor(
    private readonly ports: TypingPorts,
    private readonly isScoresheet: () => boolean,
    unplayed = '',
  ) {
    this.text.value = unplayed;
    this.isHeld = unplayed !== '';
  }

  /** The box has been edited. */
  input(text: string): void {
    const isTypingOn = text.startsWith(this.text.value);
    this.text.value = text;
    this.selectLater(isTypingOn ? this.selectLength : 0);
    if (!text.trim()) this.isHeld = false;
    const [, whole, rest = ''] = /^(.*\s)(\S*)$/.exec(text) ?? [];
    if (whole && this.isScoresheet() && !this.isHeld && !isInWords(whole)) this.send(splitMoves(whole), rest);
  }

  enter(): void {
    const text = this.text.value.trim();
    this.isHeld = false;
    this.selectLater(0);
    const mayBeOne = !this.isScoresheet() && TWO_SQUARES.test(text);
    this.send(mayBeOne ? [text] : splitMoves(text), '');
  }

  /** Goes on with the moves that waited when the board was closed. */
  resume(moves: string[]): void {
    this.send(moves, this.text.value);
  }

  /** Puts moves in the box without playing them. */
  hold(moves: string[]): void {
    this.text.value = [...moves, this.text.value].join(' ');
    this.isHeld = true;
  }

  /** Drops the last move that was typed. */
  takeBack(): void {
    if (this.queue.value.length) this.queue.value = this.queue.value.slice(0, -1);
    else this.ports.takeBack();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.selectTimer);
  }

  private send(moves: string[], rest: string): void {
    batch(() => {
      this.queue.value = [...this.queue.value, ...moves];
      this.text.value = rest;
    });
    void this.playQueue();
  }

  private async playQueue(): Promise<void> {
    if (this.isPlaying) return;
    this.isPlaying = true;
    while (this.queue.value.length && !this.isStopped) await this.playFirst();
    this.isPlaying = false;
    this.isStalled.value = false;
  }

  private async playFirst(): Promise<void> {
    const [word = ''] = this.queue.value;
    const result = resultOf(word);
    const [, move = word, signs = ''] = /^(.+?)([!?]{1,2})$/.exec(word) ?? [];
    const why = result ? void this.ports.setResult(result) : await this.ports.play(move, GLYPHS[signs]);
    this.isStalled.value = why ? isTemporary(why) : false;
    const [first, ...rest] = this.queue.value;
    if (first !== word) {
      // It was taken back while the server had it.
      if (!why) this.ports.takeBack();
    } else if (!why) {
      this.queue.value = rest;
    } else if (isTemporary(why)) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
    } else if (TWO_SQUARES.test(word)) {
      this.queue.value = [...word.split(' '), ...rest];
    } else {
      this.giveBack(word);
    }
  }

  /** Puts the refused move back in the box, before all that was typed after it. */
  private giveBack(move: string): void {
    const text = this.unplayed.value;
    batch(() => {
      this.queue.value = [];
      this.text.value = text;
    });
    this.isHeld = true;
    if (this.isScoresheet() || text.trim() !== move) this.selectLater(move.length);
    else this.ports.select(text.length);
  }

  private selectLater(length: number): void {
    clearTimeout(this.selectTimer);
    this.selectLength = length;
    if (!length) return;
    this.selectTimer = setTimeout(() => {
      this.selectLength = 0;
      this.ports.select(length);
    }, SELECT_DELAY_MS);
  }
}
