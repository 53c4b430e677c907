// Connects the push controller to the browser's service worker, its storage and the server.

import type { PushSubscriptionRequest } from '../api/protocol';
import { deletePushSubscription, fetchPushKey, savePushSubscription } from '../api/push';
import { player } from '../player/current';
import { browserStorage, storageRevision } from '../storage/safe-storage';
import { PushController } from './push-controller';

/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_TIMEOUT_MS = 20_000;
const SUBSCRIBER_KEY = 'device.push';

const isSupported = () => 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** Under a path prefix, the browser would also offer the worker of another site on the same host. */
async function findWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return registration?.scope === new URL('.', location.href).href ? registration : undefined;
}

async function startWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  const { active, installing, waiting } = registration;
  const starting = !active && (installing ?? waiting);
  if (starting) {
    await new Promise((resolve) =>
      starting.addEventListener('statechange', () => registration.active && resolve(undefined)),
    );
  }
  return registration;
}

const decodeKey = (key: string) =>
  Uint8Array.from(atob(key.replace(/-/g, '+').replace(/_/g, '/')), (letter) => letter.charCodeAt(0));

async function subscribe(key: string): Promise<PushSubscriptionRequest> {
  const { pushManager } = await startWorker();
  const applicationServerKey = decodeKey(key);
  const existing = await pushManager.getSubscription();
  const existingKey = new Uint8Array(existing?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (existingKey.join() !== applicationServerKey.join()) await existing?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, keys: { p256dh, auth } };
}

/** Closes the notifications of the games that no longer wait. */
export async function clearNotifications(waitingIds: readonly string[]): Promise<void> {
  const shown = await (await findWorker())?.getNotifications?.().catch(() => []);
  for (const notification of shown ?? []) if (!waitingIds.includes(notification.tag)) notification.close();
}

async function unsubscribe(): Promise<void> {
  await clearNotifications([]);
  const worker = await findWorker();
  await Promise.allSettled([worker?.pushManager.getSubscription().then((found) => found?.unsubscribe())]);
  await Promise.allSettled([worker?.unregister()]);
}

export const push = new PushController({
  player() {
    const [me, token] = [player.me.value, player.token.value];
    if (!me || !token) return undefined;
    return { id: me.id, token, isOnSharedDevice: me.is_limited || !!player.device.value?.is_shared };
  },
  subscriber: {
    get value() {
      // Another tab may switch too, and the permission may change while this one is hidden.
      void storageRevision.value;
      return browserStorage.read<string>(SUBSCRIBER_KEY) ?? null;
    },
    set value(id) {
      if (id) browserStorage.write(SUBSCRIBER_KEY, id);
      else browserStorage.remove(SUBSCRIBER_KEY);
    },
  },
  browser: {
    obstacle() {
      if (!isSecureContext) return 'insecure';
      if (!isSupported()) return 'unsupported';
      return Notification.permission === 'denied' ? 'blocked' : undefined;
    },
    isPermitted: () => isSupported() && Notification.permission === 'granted',
    askPermission: () => Notification.requestPermission(),
    subscribe: (key) =>
      new Promise((resolve) => {
        setTimeout(() => resolve(undefined), SUBSCRIBE_TIMEOUT_MS);
        subscribe(key).then(resolve, () => resolve(undefined));
      }),
    unsubscribe,
  },
  server: { fetchKey: fetchPushKey, save: savePushSubscription, remove: deletePushSubscription },
});

/** For signing out. It never fails. */
export const stopPush = (playerId: string): Promise<void> => push.stop(playerId);
