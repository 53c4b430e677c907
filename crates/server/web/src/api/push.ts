// The routes that subscribe a browser to Web Push.

import { request, requestWith } from './http';
import type { PushKey, PushSubscriptionRequest } from './protocol';

export const fetchPushKey = () => request<PushKey>('push');

export const savePushSubscription = (subscription: PushSubscriptionRequest, token: string) =>
  request<object>('me/push', subscription, token);

export const deletePushSubscription = (token: string) => requestWith<object>('DELETE', 'me/push', undefined, token);
