// Reviews, retrying mistakes, the analysis board, and help in games between people.

import { DESKTOP, expect, PHONE, test } from './fixtures';
import { play } from './player';

const TRAP =
  '[White "Ada"] [Black "Ben"] 1. Nf3 Nc6 2. e4 e5 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# 0-1';

/** A mistake as the first release stored it: a Chess960 position, with no field that says so. */
const RELEASED_MISTAKE = {
  fen: '4rkr1/4p1p1/8/8/8/8/8/5KR1 w K - 0 30',
  color: 'white',
  played: { uci: 'g1g7', san: 'Rxg7', role: 'rook', from: 'g1', to: 'g7', captured: 'pawn' },
  answer: { uci: 'f1g1', san: 'O-O#', role: 'king', from: 'f1', to: 'g1' },
  reasons: { en: 'You could have mated.' },
  dueAt: 0,
  misses: 0,
};

const link = (player, name) => player.page.getByRole('link', { name, exact: typeof name === 'string' });
const card = (player) => player.page.locator('.MoveCard_moveCard');

async function open(player, pgn) {
  await link(player, /^Library/).click();
  await link(player, /^Open a PGN/).click();
  await player.page.getByLabel('Moves or PGN').fill(pgn);
  await player.press('Open');
  await player.button('Notes').waitFor();
}

async function review(player) {
  // A phone has the board's actions in a dialog.
  if (player.hasTouch && (await player.button('Notes').isVisible())) await player.press('More');
  await link(player, 'Review').click();
  await expect(player.announcements).toContainText('The review is ready.');
}

test('both players get the same review in one click, and a mistake comes back until it is solved', async ({ pair }) => {
  const [white, black] = await pair({ fen: 'r3k3/pp3ppp/7n/3N4/8/8/PP3PPP/5RK1 w' });
  await play([white, black], 'g2g3 e8d7');
  await white.press('Resign');
  await white.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await Promise.all([white, black].map(review));
  const summary = (player) => player.page.getByRole('region', { name: 'Summary' });
  expect(await summary(black).textContent()).toBe(await summary(white).textContent());

  await black.expectAccessible();
  await black.press('Go through the mistakes');
  await expect(card(black)).toContainText('You could have forked king and rook.');
  await black.expectAccessible();
  await black.press('Better');
  await black.expectPiece('c7', 'white knight');
  await black.press('Next move');
  await black.press('Next move');
  await black.expectPiece('a8', 'white knight');
  await black.press('Next move');
  await black.expectPiece('g3', 'white pawn');

  await link(white, 'Touchmove').click();
  await link(white, /Retry your mistakes/).click();
  await expect(white.page.locator('.Exercise_text')).toContainText('the move was pawn g2 to g3');
  await white.page.waitForLoadState('networkidle');
  await white.tap('h2', 'h3');
  await expect(white.page.locator('.Exercise_feedback')).toContainText('There is a stronger move');
  await white.expectAccessible();
  await white.press('Show me');
  await expect(white.page.locator('.Exercise_feedback')).toContainText('Play knight d5 to c7');
  await white.tap('d5', 'c7');
  await white.press('Finish');
  await expect(white.page.getByRole('main')).toContainText('1 puzzle will come back later');

  await white.page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await white.page.reload();
  await white.page.waitForLoadState('networkidle');
  await white.tap('d5', 'c7');
  await expect(white.page.locator('.Exercise_feedback')).toHaveText('Well done! You could have forked king and rook.');
  await white.press('Finish');
  await expect(white.page.getByRole('main')).toContainText('1 puzzle will come back later');
});

test('the scholar’s mate is retried: a bad move is refuted, any good one is right, and the counts agree', async ({
  visit,
}) => {
  const player = await visit(PHONE);
  const { page } = player;
  const [feedback, main] = [page.locator('.Exercise_feedback'), page.getByRole('main')];
  await page.evaluate(
    (mistake) => localStorage.setItem(`touchmove.retry.${mistake.fen}`, JSON.stringify(mistake)),
    RELEASED_MISTAKE,
  );
  await open(player, '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#');
  await review(player);
  await expect(page.getByRole('row', { name: /Blunders/ }).getByRole('cell')).toHaveText(['0', '1']);
  await player.press('Retry 1 mistake by Black');
  await expect(main).toContainText('Puzzle 1 of 1');
  await page.waitForLoadState('networkidle');
  await page.route('**/api/**', (request) => request.abort());
  await player.tap('d7', 'd6');
  await expect(feedback).toContainText('cannot be reached');
  await page.unrouteAll();
  await expect(feedback).toBeHidden();
  await player.tap('d7', 'd6');
  await expect(feedback).toHaveText('This allows mate in one.');
  await expect(player.announcements).toContainText('takes pawn on f7. Checkmate!');
  await player.expectPiece('f7', 'white queen');
  await player.expectAccessible();
  await player.press('Try again');
  await player.expectPiece('f7', 'black pawn');
  await player.tap('d8', 'f6');
  await expect(feedback).toContainText('Well done!');
  await player.press('Finish');
  await expect(main).toContainText('1 puzzle from the games you reviewed');

  await link(player, 'Touchmove').click();
  await link(player, /Retry your mistakes.*1 puzzle/).click();
  await expect(main).toContainText('Puzzle 1 of 1');
  await page.waitForLoadState('networkidle');
  await player.tap('f1', 'g1');
  await expect(feedback).toHaveText('Well done! You could have mated.');
});

test('mistakes are compared with the rating of the PGN or a chosen one, and an easier move can be played', async ({
  visit,
  server,
}) => {
  const player = await visit(PHONE);
  const { page } = player;
  // What people play is the model's to say, so the answer gets a known verdict, which names the rating that was used.
  await page.route('**/api/review*', async (route) => {
    // Without its headers, since the page's origin is foreign to the loopback address.
    const response = await route.fetch({
      url: route.request().url().replace(server.url, server.loopbackUrl),
      headers: {},
    });
    const json = await response.json();
    const blunder = json.review?.moves[5];
    if (blunder) {
      blunder.slip = json.ratings[1] === 900 ? 'common' : 'avoidable';
      blunder.easier = blunder.better.slice(0, 1);
    }
    await route.fulfill({ json });
  });
  await open(player, '[WhiteElo "1100"] [BlackElo "900"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#');
  await review(player);
  const choice = page.getByLabel('Compare the mistakes with');
  await expect(choice.locator(':checked')).toHaveText('This game’s level (1100 / 900)');
  await page.locator('.Summary_turningPoint').last().click();
  await expect(card(player)).toContainText('many players at this level probably go wrong here too');
  await expect(player.announcements).toContainText('easier to find');
  await expect(player.button('Next move')).toBeInViewport({ ratio: 1 });
  await player.expectAccessible();
  await player.press('Easier');
  await player.expectPiece('g8', 'black knight');

  await choice.selectOption('2000');
  await expect(card(player)).toContainText('probably avoid this');
  await page.reload();
  await expect(choice).toHaveValue('2000');
});

test('a glance that Set up replaced comes back with Undo, and a review leads back to its own board', async ({
  visit,
}) => {
  const player = await visit(DESKTOP);
  const { page } = player;
  const sheet = page.locator('.Scoresheet_scoresheet');
  await link(player, /Analysis board/).click();
  await player.type('h4');
  await expect(sheet).toHaveText('1. h4');
  await player.press('Set up');
  await player.press('Analyse');
  await expect(sheet).toHaveText('1. h4');

  await player.press('Set up');
  await page.getByLabel('Position, as a FEN').fill('4k3/8/8/8/8/8/8/3K3R w K');
  await player.press('Analyse');
  await expect(sheet).toContainText('Move a piece');
  await player.expectPiece('d1', 'white king');
  await page.keyboard.press('Control+z');
  await expect(sheet).toHaveText('1. h4');

  await link(player, 'Touchmove').click();
  await open(player, '1. f3 {Weak.} e5 2. g4 Qh4#');
  await player.type('a3');
  await expect(sheet.locator('.Scoresheet_variation')).toHaveText('1. a3');
  await review(player);
  await player.press(/pawn g2 to g4/);
  await player.press('Analyse');
  await player.expectPiece('g4', 'white pawn');
  await expect(sheet).toContainText('Weak.1. a3');
});

test('an imported game is reviewed with a keyboard and a screen reader, and opened on the analysis board', async ({
  visit,
}) => {
  const reader = await visit({ ...DESKTOP, colorScheme: 'dark' });
  await open(reader, TRAP);
  await review(reader);
  await expect(reader.announcements).toContainText(/Ada played with \d+% accuracy/);
  await expect(reader.page.getByRole('region', { name: 'Summary' })).toContainText('Italian Game');
  await expect(reader.button('6, Black: queen g2 takes pawn on e4, check')).toBeVisible();
  await expect(reader.button('7, Black: knight d4 to f3, checkmate')).toBeVisible();
  await reader.page.keyboard.press('j');
  await expect(card(reader).getByRole('heading')).toHaveText(/\?/);
  await reader.page.getByRole('slider').fill('9');
  await expect(reader.announcements).toContainText(/knight e5 takes pawn on f7\. Blunder\..* Better was /);
  await reader.expectAccessible();

  await reader.square('e2').press('?');
  await expect(reader.page.getByRole('dialog')).toContainText('Next error');
  await reader.press('Close');
  await reader.press('Analyse');
  await reader.expectPiece('f7', 'white knight');
  await reader.press('Engine');
  await expect(reader.page.locator('.LineOfPlay_lineOfPlay').first()).toContainText('Qxg2');
  await reader.page.goBack();
  await expect(card(reader)).toContainText('5. Nxf7??');

  await link(reader, 'Touchmove').click();
  await link(reader, /^Library/).click();
  await link(reader, /^Open a PGN/).click();
  await reader.page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer: Buffer.from('1. f3 e5 2. g4 Qh4#') });
  await expect(reader.page.locator('.Scoresheet_scoresheet')).toContainText('Qh4#');
  await link(reader, 'Review').click();
  await expect(reader.page.getByRole('region', { name: 'Summary' })).toBeVisible();
  await reader.expectPiece('f2', 'white pawn');
});

test('the analysis board sets up a position, keeps variations and explains refusals', async ({ visit }) => {
  const player = await visit(PHONE);
  const [sheet, lines] = [
    player.page.locator('.Scoresheet_scoresheet'),
    player.page.locator('.EngineLines_engineLines'),
  ];
  await link(player, /Analysis board/).click();
  await player.press('Set up');
  await player.press('Clear');
  await player.tap('g6');
  await player.press('Analyse');
  await expect(player.page.getByRole('alert')).toContainText('king');
  await player.expectAccessible();
  for (const [name, square] of Object.entries({ 'black king': 'h8', 'white rook': 'a1' })) {
    await player.page.getByRole('radio', { name }).check();
    await player.tap(square);
  }
  await player.press('Analyse');
  await expect(lines).toContainText('Ra8#');
  await player.expectAccessible();

  await player.page.route('**/api/**', (request) => request.abort());
  // The engine's requests fail with the same message, so wait for the move's own failure.
  const moveFailed = player.page.waitForEvent('requestfailed', (request) => request.url().endsWith('/api/spot'));
  await player.tap('a1', 'a7');
  await moveFailed;
  await expect(lines).toContainText('cannot be reached');
  await player.page.unrouteAll();
  await expect(lines).toContainText('Ra8#');

  await player.tap('a1', 'b2');
  await expect(lines).toContainText('A rook only moves in straight lines');
  await player.tap('a1', 'a7');
  await expect(sheet).toHaveText('1. Ra7');
  await player.press('Previous move');
  await player.press(/White mates in 1/);
  await expect(lines).toContainText('Checkmate.');
  await player.page.reload();
  await expect(sheet.locator('.Scoresheet_variation')).toHaveText('1. Ra8#');
  await player.press('Notes');
  await player.press('Delete');
  await player.press('Notes');
  await expect(sheet).toHaveText('1. Ra7');
});

test('the editor’s position is Chess960 only while its box is ticked, which a typed FEN sets', async ({ visit }) => {
  const player = await visit(DESKTOP);
  const { page } = player;
  const [fen, box] = [page.getByLabel('Position, as a FEN'), page.getByRole('checkbox', { name: 'Chess960' })];
  const rooks = '1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w KQkq - 0 1';
  await link(player, /Analysis board/).click();
  await player.press('Set up');
  await fen.fill(rooks);
  await expect(box).toBeChecked();
  await fen.fill('r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1');
  await expect(box).not.toBeChecked();
  for (const [name, squares] of Object.entries({ 'white rook': 'a1 h1 b1 g1', 'black rook': 'a8 h8 b8 g8' })) {
    await page.getByRole('radio', { name }).check();
    for (const square of squares.split(' ')) await player.square(square).press('Enter');
  }
  await expect(fen).toHaveValue(rooks);
  await player.press('Analyse');
  await player.type('O-O');
  await expect(page.locator('.EngineLines_engineLines .error')).toContainText('castle');

  await player.press('Set up');
  await fen.fill(rooks);
  await fen.press('Enter');
  await player.type('O-O');
  await expect(page.locator('.Scoresheet_scoresheet')).toHaveText('1. O-O');
});

test('the analysis board says why a pawn cannot promote, and asks for the piece when it can', async ({ visit }) => {
  const player = await visit(DESKTOP);
  await link(player, /Analysis board/).click();
  await player.press('Set up');
  await player.page.getByLabel('Position, as a FEN').fill('8/r4PK1/7P/8/8/8/1P6/4k3 w');
  await player.press('Analyse');
  await expect(player.button('Set up')).toBeVisible();
  await player.tap('f7', 'f8');
  await expect(player.page.locator('.EngineLines_engineLines')).toContainText('pinned');

  for (const move of ['h7', 'Kd1', 'Kg6', 'Ke1']) {
    await player.type(move);
    await expect(player.page.locator('.Scoresheet_scoresheet')).toContainText(move);
  }
  await player.tap('h7', 'h8');
  await player.press('knight');
  await expect(player.page.locator('.Scoresheet_scoresheet')).toContainText('h8=N');
});

test('a game in play has no review and no analysis', async ({ pair, server }) => {
  const [white, black] = await pair();
  await play([white, black], 'a2a3 h7h6 h2h3 a7a6 a1a2');
  await black.page.goto(black.page.url().replace('/game/', '/review/'));
  await expect(black.page.getByRole('main')).toContainText('still being played');
  await black.page.goto(`${server.url}#/analysis`);
  await black.press('Set up');
  await black.page.getByLabel('Position, as a FEN').fill('rnbqkbnr/1pppppp1/p6p/8/8/P6P/RPPPPPP1/1NBQKBNR b Kkq');
  await black.press('Analyse');
  await expect(black.page.locator('.EngineLines_engineLines')).toContainText('once that game is over');
});

test('a finished game’s better move and a bot game’s help are withheld while another game is at that position', async ({
  pair,
  visit,
}) => {
  const fen = 'r3k3/pp3ppp/7n/3N4/8/8/PP3PPP/5RK1 w - - 0 1';
  const [white] = await pair({ fen });
  const reader = await visit(PHONE);
  await open(reader, `[FEN "${fen}"] 1. g3 Kd7 2. a3 a6 0-1`);
  await review(reader);
  await reader.press('Go through the mistakes');
  await expect(card(reader)).toContainText('The better move is hidden');
  await reader.press('Retry 1 mistake by White');
  await reader.press('Show me');
  await expect(reader.page.locator('.Exercise_feedback')).toContainText('once that game is over');

  const child = await visit(PHONE);
  await child.choose({ choices: ['I am White'], fen });
  await child.press(/Play the computer/);
  await child.press('Play Chick');
  await child.press('More');
  await child.page.getByRole('checkbox', { name: /controls/ }).check();
  await child.press('Close');
  for (const output of [child.message, child.announcements])
    await expect(output).toContainText('No help in this position');
  const abort = async (player) => {
    await player.press('Abort');
    await player.page.getByRole('dialog').getByRole('button', { name: 'Abort' }).click();
    await expect(player.result).toBeVisible();
  };
  await abort(white);
  await expect(child.square('c7')).toHaveAccessibleName(/covered by 1 white/);
  await expect(child.message).not.toContainText('No help');
  await abort(child);
  await reader.press('Show me');
  await expect(reader.page.locator('.Exercise_feedback')).toContainText('Play knight d5 to c7');
});

test('two people have help only once both agree, and a typed move gets its warning', async ({ pair }) => {
  const [white, black] = await pair();
  await play([white, black], 'e2e4 e7e5');
  await white.press('More');
  await expect(white.page.getByRole('checkbox', { name: /Warn me/ })).toBeHidden();
  await white.press('Play with hints, if both agree');
  await expect(black.message).toContainText('Ada asks to allow hints');
  await black.press('Allow');
  await white.press('More');
  await white.page.getByRole('checkbox', { name: /Warn me/ }).check();
  await white.press('Close');
  await white.type('bishop to a6');
  await expect(white.page.getByRole('dialog')).toContainText('can take your bishop on a6');
  await white.press('Think again');
  await black.press('More');
  await black.press('End the help for both');
  await expect(white.message).toContainText('goes on without help');
  await white.type('Ba6');
  await expect(black.moves).toHaveCount(3);
});
