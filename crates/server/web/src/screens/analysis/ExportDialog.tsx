// Takes the game or its position elsewhere: as a link, a FEN, PGN or a diagram.

import { useSignal } from '@preact/signals';
import { Check, Copy, Download } from 'lucide-preact';
import { useMemo, useRef } from 'preact/hooks';
import { writePgn } from '../../api/library';
import { useAnswer } from '../../api/use-answer';
import { type Tags, toDraft } from '../../features/analysis/study';
import { findTag } from '../../features/pgn/tags';
import { t } from '../../i18n';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { copyField } from '../../ui/copy-field';
import { Dialog } from '../../ui/Dialog';
import { IconButton } from '../../ui/IconButton';
import { Refusal } from '../../ui/Refusal';
import { saveFile } from '../../ui/save-file';
import { useSharedAddress } from '../../ui/shared-address';
import { diagramSvg, svgUrl, toPng } from './diagram-image';
import styles from './dialogs.module.css';
import { gameLink, positionLink } from './links';
import type { Session } from './session';

function fileName(tags: Tags, extension: string): string {
  const words = ['White', 'Black', 'Date'].flatMap((name) => findTag(tags, name)?.match(/[\p{L}\p{N}]+/gu) ?? []);
  return `${words.join('-').slice(0, 80) || 'touchmove'}.${extension}`;
}

interface FieldProps {
  label: string;
  text: string;
  isLong?: boolean;
  download?: { label: string; run(): void };
}

function CopyField({ label, text, isLong, download }: FieldProps) {
  const row = useRef<HTMLDivElement>(null);
  const isCopied = useSignal(false);
  async function copy(): Promise<void> {
    isCopied.value = await copyField(row.current?.querySelector<HTMLInputElement>('input, textarea') ?? null);
    if (isCopied.value) announce(t.exporting.copied);
  }
  return (
    <div ref={row} class={styles.row}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: either field is inside it. */}
      <label class="field">
        <span>{label}</span>
        {isLong ? <textarea readOnly rows={3} value={text} /> : <input readOnly value={text} />}
      </label>
      <div class={styles.buttons}>
        <IconButton icon={isCopied.value ? Check : Copy} label={t.exporting.copy(label)} onClick={copy} />
        {download && <IconButton icon={Download} label={download.label} onClick={download.run} />}
      </div>
    </div>
  );
}

function Links({ session }: { session: Session }) {
  const { controller, source } = session;
  const base = useSharedAddress(true)?.base;
  const address = session.address.value;
  if (!base) return null;
  const collection =
    'collection' in source && source.collection.id === address?.collection ? source.collection : undefined;
  const isPrivate = !collection || (collection.is_mine && !collection.link);
  const shared = address && { ...address, collection: collection?.link ?? address.collection };
  return (
    <>
      {shared && <CopyField label={t.exporting.gameLink} text={base + gameLink(shared, controller.step.value)} />}
      {shared && isPrivate && <p class={classes('muted', styles.note)}>{t.exporting.isPrivate}</p>}
      <CopyField label={t.exporting.positionLink} text={base + positionLink(controller.line.value)} />
    </>
  );
}

export function ExportDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { study, step, facing, shapes } = session.controller;
  const { tags } = study.value;
  const { board } = step.value;
  const draft = useMemo(() => toDraft(study.value), [study.value]);
  const written = useAnswer(() => writePgn(draft), JSON.stringify(draft));
  const svg = useMemo(() => diagramSvg(board, facing.value, shapes.value), [board, facing.value, shapes.value]);
  const save = (text: string, type: string, extension: string) =>
    saveFile(new Blob([text], { type }), fileName(tags, extension));
  return (
    <Dialog title={t.exporting.title} onClose={onClose}>
      <div class={styles.body}>
        <Links session={session} />
        <CopyField label="FEN" text={board.fen} />
        {written?.ok && (
          <CopyField
            label="PGN"
            text={written.value.pgn}
            isLong
            download={{ label: t.downloadPgn, run: () => save(written.value.pgn, 'application/x-chess-pgn', 'pgn') }}
          />
        )}
        <Refusal message={written?.ok === false ? written.why.message : undefined} />
        <div class={styles.diagram}>
          <img src={svgUrl(svg)} alt={t.exporting.diagram} />
          <div>
            <button
              type="button"
              class="button small"
              onClick={async () => saveFile(await toPng(svg), fileName(tags, 'png'))}
            >
              <Download />
              {t.exporting.diagramAs('PNG')}
            </button>
            <button type="button" class="button small" onClick={() => save(svg, 'image/svg+xml', 'svg')}>
              <Download />
              {t.exporting.diagramAs('SVG')}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
