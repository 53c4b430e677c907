import { DESKTOP, expect, PHONE, test } from './fixtures';

async function choose(player, ...choices) {
  await player.press(/Play the computer/);
  for (const name of choices) await player.page.getByRole('radio', { name, exact: true }).check();
}

async function resign(player) {
  await player.press('Resign');
  await player.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}

test('a child picks a hand against the first level, and the pick is checked', async ({ visit }) => {
  const child = await visit(PHONE);
  await choose(child);
  await expect(child.button('Play Chick')).toBeInViewport();
  await child.passesAxe();
  await child.press('Play Chick');
  await child.press('Right hand');
  await expect(child.heard).toContainText(/You are (White|Black)! Checked/);
  await expect(child.message).toHaveText('Your move');
});

test('a series at odds has takebacks, swaps the colours, and ends in a suggestion', async ({ visit }) => {
  const player = await visit({ ...DESKTOP, colorScheme: 'dark' });
  await choose(player, 'Level 3, Rabbit', 'I am White', 'Queen');
  await player.passesAxe();
  await player.press('Play Rabbit');
  await player.sees('d8', undefined);
  await player.type('e4');
  await expect(player.moves).toHaveCount(2);
  await expect(player.heard).toContainText('Black: ');
  await player.press('Take back');
  await expect(player.moves).toHaveCount(0);
  await player.type('d4');
  await expect(player.moves).toHaveCount(2);
  await resign(player);

  await player.press('Rematch');
  await expect(player.moves).toHaveCount(1);
  await player.sees('d8', 'black queen');
  await player.type('Nf6');
  await expect(player.moves).toHaveCount(3);
  await resign(player);
  await expect(player.heard).toContainText('Too hard? Try level 2');
  await player.passesAxe();
  await player.result.getByRole('link', { name: 'Try level 2' }).click();
  await expect(player.button('Play Mouse')).toBeVisible();
});

test('the player is told when the host’s engine fails, and can ask it again', async ({ visit, server }) => {
  const script = `while read -r line; do case $line in
    uci) echo uciok;; isready) echo readyok;;
    go*) mkdir "$0/has-failed" && exit; echo bestmove e7e5;;
  esac; done`;
  await server.kill();
  await server.start('--engine', `<b>Flaky=sh -c '${script}' '${server.folder}'`);
  const player = await visit(PHONE);
  await choose(player, '<b>Flaky', 'I am White');
  await player.press('Play <b>Flaky');
  await player.tap('e2', 'e4');
  await expect(player.page.locator('.cover')).toContainText('<b>Flaky stopped running. The game is saved');
  await player.passesAxe();
  await player.press('Ask it again');
  await player.sees('e5', 'black pawn');
});
