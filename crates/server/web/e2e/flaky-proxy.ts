// A network fault for the browser tests.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { LAN_HOST } from './chromium';

/** A TCP proxy to the server that can silently drop everything, as Wi-Fi does. */
export class FlakyProxy {
  isDead = false;
  /** Loses the next answer to a request that matches, after the server has acted on it. */
  loseAnswerTo = undefined;
  sockets = new Set();

  async open(serverPort) {
    this.listener = createServer((near) => {
      const far = connect(serverPort, '127.0.0.1');
      // What was sent while the link was dead is gone for good, and so is that connection.
      let isLost = false;
      const carry = (from, to) => {
        this.sockets.add(from);
        from.on('error', () => {});
        from.on('close', () => isLost || this.isDead || to.destroy());
        from.on('data', (data) => {
          isLost ||= this.isDead;
          // If the other end closed during an outage, its host answers the next packet with a reset.
          if (!isLost && to.destroyed) from.resetAndDestroy();
          else if (!isLost) to.write(data);
          if (from === near && this.loseAnswerTo?.test(String(data))) {
            this.loseAnswerTo = undefined;
            far.prependOnceListener('data', () => {
              isLost = true;
            });
          }
        });
      };
      carry(near, far);
      carry(far, near);
    });
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://${LAN_HOST}:${this.listener.address().port}/`;
  }

  close() {
    for (const socket of this.sockets) socket.destroy();
    this.listener.close();
  }
}
