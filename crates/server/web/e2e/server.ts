import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LAN_HOST } from './chromium';

const BINARY = process.env.TOUCHMOVE ?? fileURLToPath(new URL('../../../../target/debug/touchmove', import.meta.url));

/** The real binary, on a free port and a database of its own. */
export class Server {
  port = 0;
  folder = mkdtempSync(join(tmpdir(), 'touchmove-'));
  process = undefined;
  timeoutDivisor = 1;

  get url() {
    return `http://${LAN_HOST}:${this.port}/`;
  }

  get loopbackUrl() {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** Starts it, or starts it again on the same port and database. */
  async start(...more) {
    const flags = ['--no-open', '--listen', `127.0.0.1:${this.port}`, '--db', join(this.folder, 'games.db')];
    const env = { ...process.env, TOUCHMOVE_TIMEOUT_DIVISOR: String(this.timeoutDivisor) };
    this.process = spawn(BINARY, [...flags, ...more], { env, stdio: ['ignore', 'pipe', 'ignore'] });
    const [said] = await Promise.race([once(this.process.stdout, 'data'), once(this.process, 'exit')]);
    const port = /:(\d+)\//.exec(String(said))?.[1];
    if (!port) throw new Error(`${BINARY} did not start: ${said}`);
    this.port = Number(port);
  }

  /** Restarts it, so that it notices a silent or absent player four times as soon. */
  async shortenTimeouts() {
    await this.kill();
    this.timeoutDivisor = 4;
    await this.start();
  }

  async kill() {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
    this.process = undefined;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
