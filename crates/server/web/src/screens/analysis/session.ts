// Joins an opened game's controllers to each other and to the browser, for as long as the board is shown.

import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import { drawId } from '../../api/draw-id';
import { fetchPosition, isServerUp } from '../../api/http';
import type { GameAddress } from '../../api/library';
import type { Color, Refused } from '../../api/protocol';
import type { Cancel } from '../../api/retry';
import { fetchAnalysis } from '../../api/study';
import { gameName } from '../../features/analysis/game-name';
import { keepWaitingMoves, takeWaitingMoves } from '../../features/analysis/waiting-moves';
import { language } from '../../i18n';
import { browserOutput } from '../../play/browser-output';
import { PenController } from '../../play/pen-controller';
import { stepAt, uciOf } from '../../play/steps';
import { player } from '../../player/current';
import { routes } from '../../routing/routes';
import { FREE_SOURCE, findBookmark, saveBookmark } from './bookmark';
import { AnalysisController } from './controller';
import type { Keeper, KeepState } from './keepers';
import { selectInMoveEntry } from './move-field';
import { describeWrongResult } from './slips';
import type { OpenedGame, Source } from './sources';
import { TypingController } from './typing-controller';

export type DialogName = 'more' | 'tags' | 'share' | 'save' | 'play' | 'delete' | 'keys' | 'setUp';

/** The position that an address asks for. */
export interface WantedPlace {
  ply?: number;
  moves?: string[];
  /** The side that is at the bottom. */
  side?: Color;
}

export class Session {
  readonly source: Source;
  readonly keeper: Keeper;
  readonly controller: AnalysisController;
  readonly typing: TypingController;
  readonly pen: PenController;
  readonly isScoresheet: Signal<boolean>;
  readonly dialog = signal<DialogName | undefined>(undefined);
  private readonly wantedPlace: string[] | undefined;
  /** Where the first of the waiting moves is played, wherever the board has gone since it was typed. */
  private readonly queuePlace = signal<string[] | undefined>(undefined);
  private readonly id = drawId();
  private readonly isHandedOver: boolean;
  private readonly turn = player.turn.peek();
  private isClosed = false;

  /** `reopen` loads the board's address afresh. */
  constructor(
    { source, study, keeper, color, start, earlier }: OpenedGame,
    { ply, moves, side }: WantedPlace,
    readonly reopen: () => void,
  ) {
    this.source = source;
    this.keeper = keeper;
    this.isHandedOver = start !== undefined;
    const { game } = study;
    const stored = start ? undefined : findBookmark(this.bookmarkName(), game);
    this.wantedPlace =
      start?.place ?? moves ?? (ply === undefined ? undefined : game.line.plies.slice(0, ply).map(uciOf));
    const place = this.wantedPlace ?? stored?.place ?? [];
    const facing = start?.facing ?? side ?? stored?.facing ?? color ?? game.start.turn;
    const controller = new AnalysisController(
      { study, place, facing, earlier },
      {
        server: { fetchPosition, fetchAnalysis, isUp: isServerUp },
        output: browserOutput,
        onEdit: (changed, effort) => this.isOpen() && keeper.change(changed, effort),
      },
    );
    this.controller = controller;
    this.isScoresheet = signal(source.kind === 'new' || (stored?.isScoresheet ?? false));
    this.pen = new PenController((shape) => controller.draw(shape), browserOutput);
    this.typing = new TypingController(
      {
        play: (move, glyph) => this.playTyped(move, glyph),
        setResult: (result) => {
          controller.setResult(result);
          if (this.isScoresheet.value || describeWrongResult(controller.game.value)) this.show('tags');
        },
        takeBack: () => {
          controller.takeBack();
          this.queuePlace.value &&= controller.place.value;
        },
        select: selectInMoveEntry,
      },
      () => this.isScoresheet.value,
      stored?.unplayed,
    );
  }

  /** The library's game that the board shows, if any. */
  readonly address: ReadonlySignal<GameAddress | undefined> = computed(
    () => this.keeper.address.value ?? (this.source.kind === 'library' ? this.source.address : undefined),
  );

  /** The board's own address, without a position. */
  readonly link: ReadonlySignal<string> = computed(() => {
    const { source } = this;
    if (source.kind === 'free') return routes.analysis.link();
    if (source.kind === 'pgn') return routes.pgnGame.link(source);
    const address = this.address.value;
    return address
      ? routes.libraryGame.link(address)
      : routes.libraryNewGame.link({ collection: source.collection.id });
  });

  /** The name under which the browser keeps the game's waiting moves and notices. */
  readonly gameName: ReadonlySignal<string> = computed(() => {
    const game = this.keeper.address.value ?? this.keeper.key;
    return game ? gameName(game) : this.bookmarkName();
  });

  /** The keeper's state, in which typed moves that wait count as changes. */
  readonly saveStatus: ReadonlySignal<KeepState['kind']> = computed(() => {
    const { kind } = this.keeper.state.value;
    if (!this.typing.queue.value.length || kind === 'refused') return kind;
    if (this.typing.isStalled.value) return 'offline';
    return kind === 'saved' ? 'saving' : kind;
  });

  show(dialog: DialogName | undefined): void {
    this.dialog.value = dialog;
  }

  /** Returns the function that closes the session. */
  open(): Cancel {
    const { controller, keeper } = this;
    if (this.wantedPlace) void controller.openPlace(this.wantedPlace);
    this.resumeWaitingMoves();
    const listeners = new AbortController();
    const sync = () => void (document.hidden ? keeper.flush() : keeper.refresh());
    for (const type of ['focus', 'online', 'visibilitychange'])
      addEventListener(type, sync, { signal: listeners.signal });
    const stops = [
      effect(() => this.saveBookmark()),
      effect(() => this.keepWaitingMoves()),
      effect(() => {
        const study = keeper.received.value;
        if (study) untracked(() => controller.receive(study));
      }),
    ];
    return () => {
      this.isClosed = true;
      listeners.abort();
      for (const stop of stops) stop();
      this.typing.stop();
      keeper.leave();
    };
  }

  /** An answer may arrive after the board has gone, or when another player has taken the tab. */
  private isOpen(): boolean {
    return !this.isClosed && this.turn === player.turn.peek();
  }

  private async playTyped(move: string, glyph: number | undefined): Promise<Refused | undefined> {
    const { controller, queuePlace } = this;
    queuePlace.value ??= controller.place.value;
    const why = await controller.playTyped(move, language, glyph, queuePlace.value);
    if (!why) queuePlace.value &&= controller.place.value;
    return why;
  }

  private keepWaitingMoves(): void {
    const { controller, queuePlace, typing } = this;
    const moves = typing.queue.value;
    if (!this.isOpen()) return;
    if (!moves.length) {
      queuePlace.value = undefined;
      keepWaitingMoves(this.id, undefined);
      return;
    }
    const place = queuePlace.value ?? controller.place.peek();
    const { fen } = stepAt(controller.steps.value, place).board;
    keepWaitingMoves(this.id, { game: this.gameName.value, moves, place, fen, isScoresheet: this.isScoresheet.value });
  }

  private resumeWaitingMoves(): void {
    const game = this.gameName.value;
    const waiting = takeWaitingMoves(game);
    // They belong to a glance, which this board has replaced.
    if (!waiting || (game === FREE_SOURCE && this.isHandedOver)) return;
    this.isScoresheet.value ||= waiting.isScoresheet;
    if (stepAt(this.controller.steps.value, waiting.place).board.fen === waiting.fen) {
      this.queuePlace.value = waiting.place;
      this.typing.resume(waiting.moves);
    } else {
      this.typing.hold(waiting.moves);
    }
  }

  private bookmarkName(): string {
    const { source } = this;
    return source.kind === 'free' ? FREE_SOURCE : source.kind === 'pgn' ? source.pgn : this.link.value;
  }

  private saveBookmark(): void {
    const { place, facing } = this.controller;
    saveBookmark({
      source: this.bookmarkName(),
      place: place.value,
      facing: facing.value,
      unplayed: this.typing.text.value,
      isScoresheet: this.isScoresheet.value,
    });
  }
}
