// Downloads the games of a search as one PGN.

import { useSignal } from '@preact/signals';
import { Download, X } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { exportGames, type Transfer } from '../../api/library-files';
import type { SearchRequest } from '../../api/protocol';
import { t } from '../../i18n';
import { playerToken } from '../../player/current';
import { Refusal } from '../../ui/Refusal';
import { saveFile } from '../../ui/save-file';
import { sizeText } from './text';

export function DownloadButton({ search, name, label }: { search: SearchRequest; name: string; label: string }) {
  const transfer = useRef<Transfer<Blob> | undefined>(undefined);
  const received = useSignal<number | undefined>(undefined);
  const error = useSignal<string | undefined>(undefined);

  function cancel(): void {
    transfer.current?.cancel();
    transfer.current = received.value = undefined;
  }
  useEffect(() => cancel, []);

  async function download(): Promise<void> {
    error.value = undefined;
    received.value = 0;
    const started = exportGames(search, playerToken.value, (bytes) => {
      if (transfer.current) received.value = bytes;
    });
    transfer.current = started;
    const answer = await started.answer;
    if (transfer.current !== started) return;
    transfer.current = received.value = undefined;
    if (answer.ok) saveFile(answer.value, `${name}.pgn`);
    else error.value = answer.why.message;
  }

  const isRunning = received.value !== undefined;
  return (
    <>
      <button type="button" class="button" onClick={isRunning ? cancel : download}>
        {isRunning ? <X /> : <Download />}
        {isRunning ? t.library.cancelDownload(sizeText(received.value ?? 0)) : label}
      </button>
      <Refusal message={error.value} />
    </>
  );
}
