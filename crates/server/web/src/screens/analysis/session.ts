// Joins an opened game's controllers to each other and to the browser, for as long as the board is shown.

import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import { fetchPosition, isServerUp } from '../../api/http';
import type { GameAddress } from '../../api/library';
import type { Cancel } from '../../api/retry';
import { fetchAnalysis } from '../../api/study';
import { language } from '../../i18n';
import { browserOutput } from '../../play/browser-output';
import { PenController } from '../../play/pen-controller';
import { uciOf } from '../../play/steps';
import { player } from '../../player/current';
import { routes } from '../../routing/routes';
import { FREE_SOURCE, findBookmark, saveBookmark } from './bookmark';
import { AnalysisController } from './controller';
import type { Keeper } from './keepers';
import { selectInMoveEntry } from './move-field';
import type { OpenedGame, Source } from './sources';
import { TypingController } from './typing-controller';

export type DialogName = 'more' | 'tags' | 'share' | 'save' | 'play' | 'delete' | 'keys' | 'setUp';

/** The position that an address asks for. */
export interface WantedPlace {
  ply?: number;
  moves?: string[];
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
  private readonly turn = player.turn.peek();
  private isClosed = false;

  /** `reopen` loads the board's address afresh. */
  constructor(
    { source, study, keeper, color, start, earlier }: OpenedGame,
    { ply, moves }: WantedPlace,
    readonly reopen: () => void,
  ) {
    this.source = source;
    this.keeper = keeper;
    const { game } = study;
    const stored = start ? undefined : findBookmark(this.bookmarkName(), game);
    this.wantedPlace =
      start?.place ?? moves ?? (ply === undefined ? undefined : game.line.plies.slice(0, ply).map(uciOf));
    const place = this.wantedPlace ?? stored?.place ?? [];
    const facing = start?.facing ?? stored?.facing ?? color ?? game.start.turn;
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
        play: (move, glyph) => controller.playTyped(move, language, glyph),
        setResult: (result) => {
          controller.setResult(result);
          if (this.isScoresheet.value) this.show('tags');
        },
        takeBack: () => controller.takeBack(),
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

  show(dialog: DialogName | undefined): void {
    this.dialog.value = dialog;
  }

  /** Returns the function that closes the session. */
  open(): Cancel {
    const { controller, keeper } = this;
    if (this.wantedPlace) void controller.openPlace(this.wantedPlace);
    const listeners = new AbortController();
    const sync = () => void (document.hidden ? keeper.flush() : keeper.refresh());
    for (const type of ['focus', 'online', 'visibilitychange'])
      addEventListener(type, sync, { signal: listeners.signal });
    const stops = [
      effect(() => this.saveBookmark()),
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
      unplayed: this.typing.unplayed.value,
      isScoresheet: this.isScoresheet.value,
    });
  }
}
