import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A name for the loopback address that the browser does not trust, so the page gets what it gets on a LAN. */
export const LAN_HOST = 'touchmove.test';

function findChromium() {
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM to its program.');
  return found;
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: [
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    '--disable-gpu',
    '--disable-audio-output',
  ],
});
