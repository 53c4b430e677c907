// Gives a browser a player with a past, through the HTTP interface, which is much quicker than playing it out.

import { expect } from '@playwright/test';

/** A player as a program would act for them. */
export class Remote {
  constructor(server, id, token) {
    Object.assign(this, { server, id, token });
  }

  static async create(server, name, animal = 'fox') {
    const { id, token } = await new Remote(server).post('players', { name, animal });
    return new Remote(server, id, token);
  }

  /** Makes the player of a visitor's browser, and reloads its page. */
  static async enter(server, { page }, name) {
    const { entered } = await page.evaluate(
      async (body) => {
        const headers = { 'Content-Type': 'application/json' };
        return (await fetch('api/device/new-player', { method: 'POST', headers, body })).json();
      },
      JSON.stringify({ name, animal: 'owl' }),
    );
    await page.reload();
    await expect(page.getByRole('banner')).toContainText(name);
    return new Remote(server, entered.me.id, entered.token);
  }

  async post(path, body = {}) {
    const headers = {
      'Content-Type': 'application/json',
      ...(this.token && { Authorization: `Bearer ${this.token}` }),
    };
    const response = await fetch(`${this.server.loopbackUrl}api/${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${path}: ${answer.message}`);
    return answer;
  }

  act(game, action) {
    return this.post(`games/${game}/actions`, action);
  }

  /** Starts a game in which this player is White, plays `moves` in it, and resolves to its id. */
  async start(black, options = {}, moves = '') {
    const { id, invite } = await this.post('games', { color: 'white', ...options });
    await black.post(`games/${id}/join`, { invite, rated: options.rated });
    for (const [ply, move] of moves.split(' ').filter(Boolean).entries()) {
      await (ply % 2 ? black : this).act(id, { type: 'move', move, ply });
    }
    return id;
  }

  async beat(loser, options = {}) {
    const id = await this.start(loser, options, 'e4 e5 Nf3');
    await loser.act(id, { type: 'resign' });
    return id;
  }

  async challenge(opponent, options = {}) {
    return (await this.post('games', { color: 'white', opponent: opponent.id, ...options })).id;
  }
}

/** Returns a function that lists the paths of the page's open sockets, from its next load on. */
export async function watchSockets(page) {
  await page.addInitScript(() => {
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        window.sockets.push(this);
      }
    };
  });
  return () =>
    page.evaluate(() => window.sockets.filter((it) => it.readyState < 2).map((it) => new URL(it.url).pathname));
}
