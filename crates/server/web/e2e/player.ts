// The page object that the browser tests drive.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';

const AXE_SCRIPT = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** One person's browser tab. It acts only through what is on the screen. */
export class Player {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.message = page.locator('.status_message');
    this.result = page.locator('.status_result');
    this.announcements = page.getByRole('log');
    this.moves = page.locator('.MoveList_moves li button');
    this.moveBox = page.getByRole('textbox', { name: 'Type a move' });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  press(name) {
    return this.button(name).click();
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`);
  }

  clock(place) {
    return this.page.locator(`.players_${place}`).getByRole('timer');
  }

  async squareCentre(name) {
    // A raw tap does not wait for the cover against double taps, as a click does.
    await this.page.locator('[data-tap-cover]').waitFor({ state: 'detached' });
    const { x, y, width, height } = await this.square(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async tap(...squares) {
    for (const name of squares) {
      const centre = await this.squareCentre(name);
      await (this.hasTouch ? this.page.touchscreen.tap(...centre) : this.page.mouse.click(...centre));
    }
  }

  /** Drags by touch on a touch screen, and by mouse otherwise. `midway` runs before the piece is dropped. */
  async drag(from, to, midway = async () => {}) {
    const [start, end] = [await this.squareCentre(from), await this.squareCentre(to)];
    const frame = () => this.page.evaluate(() => new Promise(requestAnimationFrame));
    const devtools = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...points) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    const { mouse } = this.page;
    await (this.hasTouch ? touch('touchStart', start) : mouse.move(...start).then(() => mouse.down()));
    await (this.hasTouch ? touch('touchMove', end) : mouse.move(...end, { steps: 3 }));
    await frame().then(frame);
    await midway();
    await (this.hasTouch ? touch('touchEnd') : mouse.up());
  }

  async type(text) {
    await this.moveBox.fill(text);
    await this.moveBox.press('Enter');
  }

  /** Checks a square's piece, both as it is drawn and as a screen reader names it. */
  async expectPiece(name, occupant) {
    const label = occupant ? `${name}, ${occupant}` : name;
    await expect(this.square(name)).toHaveAccessibleName(new RegExp(`^${label}(, guarded by .*)?$`));
    const drawn = () =>
      this.page.evaluate((key) => {
        const pieces = [...document.querySelectorAll('cg-board piece:not(.fading)')];
        return pieces.find((piece) => piece.cgKey === key)?.cgPiece;
      }, name);
    await expect.poll(drawn).toBe(occupant);
  }

  /** Fills in the options on the first screen. */
  async choose({ choices = [], fen, fields = {} }) {
    await this.page.getByText('Game options').click();
    for (const name of fen ? [...choices, 'A position'] : choices) {
      await this.page.getByRole('radio', { name, exact: true }).check();
    }
    if (fen) await this.page.getByLabel('Position, as a FEN').fill(fen);
    for (const [label, text] of Object.entries(fields)) await this.page.getByLabel(label, { exact: true }).fill(text);
  }

  async invite() {
    await this.press(/Invite a friend/);
    return this.page.getByRole('textbox', { name: 'Link' }).inputValue();
  }

  async join(link, name = '') {
    await this.page.goto(link);
    await this.page.getByLabel('Your name').fill(name);
    await this.press('Play');
    await expect(this.page.locator('.frame_main')).toBeVisible();
  }

  async expectAccessible() {
    // Loading axe takes longer than running it, so each document loads it once.
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(AXE_SCRIPT);
    const violations = await this.page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.finish();
      const results = await window.axe.run({ resultTypes: ['violations'] });
      return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
    });
    expect(violations).toEqual([]);
    if (this.hasTouch) await this.expectTouchTargets();
  }

  /** Checks that every control but a board's square is at least 44 by 44 pixels. A checkbox includes its label. */
  async expectTouchTargets() {
    const small = await this.page.evaluate(() =>
      [...document.querySelectorAll('a[href], button, input, select, textarea, summary')]
        .filter((control) => control.checkVisibility() && !control.closest('.KeyboardGrid_grid, .visually-hidden'))
        .flatMap((control) => {
          const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
          return Math.min(width, height) < 43.5 ? `${width} by ${height}: ${control.outerHTML.slice(0, 120)}` : [];
        }),
    );
    expect(small).toEqual([]);
  }

  /** Checks that the toolbar fits the screen, and that its labels do not run together. */
  async expectToolbarFits() {
    const { overflow, gaps } = await this.page.locator('.frame_toolbar').evaluate((toolbar) => {
      const boxes = [...toolbar.children].map((control) => {
        const contents = document.createRange();
        contents.selectNodeContents(control);
        return contents.getBoundingClientRect();
      });
      const gaps = boxes.slice(1).map((box, index) => box.left - boxes[index].right);
      return { overflow: toolbar.scrollWidth - toolbar.clientWidth, gaps };
    });
    expect(overflow).toBe(0);
    expect(Math.min(...gaps)).toBeGreaterThan(7);
  }

  /** Opens another tab of the same browser. */
  async openTab(url) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    await page.getByRole('main').waitFor();
    return new Player(page, this.hasTouch);
  }
}

/** Has the players tap moves such as `e2e4` in turn. After each move, waits until all of them show it. */
export async function play(players, moves) {
  let played = await players[0].moves.count();
  for (const [index, move] of moves.split(' ').entries()) {
    await players[index % players.length].tap(move.slice(0, 2), move.slice(2, 4));
    played++;
    for (const player of players) await expect(player.moves).toHaveCount(played);
  }
}
