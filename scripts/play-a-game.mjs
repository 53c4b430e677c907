// Loads the page from the server at the given address, and plays a game to mate.
import assert from 'node:assert/strict';

const base = process.argv[2];

async function call(path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(new URL(path, base), body && { method: 'POST', headers, body: JSON.stringify(body) });
  assert.ok(response.ok, `${path} answered ${response.status}`);
  return response;
}

const page = await (await call('')).text();
const files = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map((match) => match[1]);
assert.ok(files.some((file) => file.endsWith('.js')));
for (const file of [...files, 'source.tar.gz', 'licences.txt']) await call(file);

const { id, token, invite } = await (await call('api/games', { color: 'white' })).json();
const tokens = [token, (await (await call(`api/games/${id}/join`, { invite })).json()).token];
for (const [ply, move] of ['f3', 'e5', 'g4', 'Qh4'].entries()) {
  await call(`api/games/${id}/actions`, { type: 'move', move, ply }, tokens[ply % 2]);
}
assert.equal((await (await call(`api/games/${id}`)).json()).status, 'checkmate');
