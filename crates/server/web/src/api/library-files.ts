// Sending a file to the library, and fetching one. They may be large, so they report progress and have no time limit.

import { language } from '../i18n';
import type { Answer } from './answer';
import { refusedToken, unreachable } from './http';
import type { ImportReport, SearchRequest } from './protocol';

export interface Transfer<T> {
  /** After `cancel`, it is the refusal for a server that cannot be reached. */
  answer: Promise<Answer<T>>;
  cancel(): void;
}

async function readAnswer<T>(
  { status, response }: XMLHttpRequest,
  read: (body: Blob) => Promise<T>,
): Promise<Answer<T>> {
  try {
    if (status === 200 || status === 201) return { ok: true, value: await read(response) };
    return { ok: false, why: { ...unreachable(), ...(await readJson<object>(response)) } };
  } catch {
    return { ok: false, why: unreachable() };
  }
}

const readJson = async <T>(body: Blob): Promise<T> => JSON.parse(await body.text());

/** `fetch` cannot report the progress of an upload. */
function post<T>(
  path: string,
  body: Blob,
  token: string | undefined,
  read: (body: Blob) => Promise<T>,
  watch: (request: XMLHttpRequest) => void,
): Transfer<T> {
  const request = new XMLHttpRequest();
  watch(request);
  request.open('POST', `api/library/${path}`);
  request.responseType = 'blob';
  request.setRequestHeader('Accept-Language', language);
  if (token) request.setRequestHeader('Authorization', `Bearer ${token}`);
  const answer = new Promise((resolve) => request.addEventListener('loadend', resolve)).then(async () => {
    const result = await readAnswer(request, read);
    if (token && !result.ok && result.why.code === 'no_token') refusedToken.value = token;
    return result;
  });
  request.send(body);
  return { answer, cancel: () => request.abort() };
}

export interface ImportOptions {
  keepsDuplicates?: boolean;
  /** That of the piece letters. By default the server finds it out. */
  language?: string;
}

export function importFile(
  collection: string,
  file: Blob,
  options: ImportOptions,
  token: string | undefined,
  onSent: (bytes: number) => void,
): Transfer<ImportReport> {
  const query = new URLSearchParams({
    ...(options.keepsDuplicates && { keep_duplicates: 'true' }),
    ...(options.language && { language: options.language }),
  });
  return post(`collections/${collection}/import?${query}`, file, token, readJson<ImportReport>, ({ upload }) =>
    upload.addEventListener('progress', ({ loaded }) => onSent(loaded)),
  );
}

export function exportGames(
  search: SearchRequest,
  token: string | undefined,
  onReceived: (bytes: number) => void,
): Transfer<Blob> {
  const body = new Blob([JSON.stringify(search)], { type: 'application/json' });
  return post(
    'export',
    body,
    token,
    async (pgn) => pgn,
    (request) => request.addEventListener('progress', ({ loaded }) => onReceived(loaded)),
  );
}
