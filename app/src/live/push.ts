import type { ServerDetails } from '@volya/protocol';
import type { Locale } from '@volya/rules/core';
import { api, request } from '@/shell/api';
import { storedList } from '@/shell/stored';

/** The seats that this browser gets notices for, each as its room's id and its member's. */
export const pushedSeats = storedList<string>('pushed');

interface Seat {
  roomId: string;
  token: string;
  memberId?: string | null;
}

export const pushKeyOf = ({ roomId, memberId }: Omit<Seat, 'token'>): string => `${roomId}/${memberId}`;

export type Obstacle = 'insecure' | 'homeScreen' | 'unsupported' | 'denied' | 'unreachable';

/** Only an iPhone or an iPad has `standalone` and a touch screen. */
export const isApple = (): boolean => 'standalone' in navigator && navigator.maxTouchPoints > 0;
export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

export function obstacleToPush(): Obstacle | undefined {
  if (!isSecureContext) return 'insecure';
  if (isApple() && !isInstalled()) return 'homeScreen';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : undefined;
}

async function subscriptionFor(pushKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register('/sw.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey });
  return subscribe().catch(async (error: unknown) => {
    // The one that it has was made for a server with other keys.
    if (!(error instanceof DOMException && error.name === 'InvalidStateError')) throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribe();
  });
}

/** Resolves with what stood in the way, if anything did. Doing it again brings the language and the token up to date. */
export async function turnPushOn(seat: Seat, lang: Locale): Promise<Obstacle | undefined> {
  // First, since a browser asks only in answer to a tap.
  if ((await Notification.requestPermission()) !== 'granted') return 'denied';
  const { pushKey } = await api<ServerDetails>('/server');
  const subscription = await subscriptionFor(pushKey).catch(() => null);
  if (!subscription) return 'unreachable';
  await request(`/rooms/${seat.roomId}/push`, { token: seat.token, body: { subscription, lang } });
  pushedSeats.set([...new Set([...pushedSeats.get(), pushKeyOf(seat)])]);
  return undefined;
}

/** The browser's subscription stays, since its other seats share it. */
export async function turnPushOff(seat: Seat): Promise<void> {
  if (!pushedSeats.get().includes(pushKeyOf(seat))) return;
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (subscription)
    await request(`/rooms/${seat.roomId}/push`, { token: seat.token, method: 'DELETE', body: subscription });
  pushedSeats.set(pushedSeats.get().filter((key) => key !== pushKeyOf(seat)));
}
