import { useMutation } from '@tanstack/react-query';
import type { Intent, LogEntry, RoomView, Viewer } from '@volya/protocol';
import type { GameTypes, Play } from '@volya/rules/core';
import type { GameWording } from '@volya/text';
import { createContext, use, useEffect, useEffectEvent } from 'react';
import { refusalOf, wordError } from '@/shell/api';
import { useWords } from '@/shell/words';
import { toast } from '@/ui/toaster';
import { useLivePart } from './cache';
import type { Connection } from './connection';

export interface Room {
  connection: Connection;
  /** The view is that of a past moment. */
  isReplay: boolean;
  momentId?: string | undefined;
  viewer: Viewer;
  isGm: boolean;
  game: Play;
  wording: GameWording;
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = use(RoomContext);
  if (!room) throw new Error('useRoom needs a live room above it.');
  return room;
}

/** A part of the view. The component is drawn again only when that part changes. */
export function useView<Selected>(select: (view: RoomView) => Selected): Selected {
  // The room is provided only once its view is in the cache.
  return useLivePart(useRoom().isReplay ? 'replayed' : 'view', select) as Selected;
}

export const useFight = () => useView((view) => view.fight.main ?? null);

export const useIsFighting = () => useView((view) => view.fight.main !== undefined);
export const useHouse = <T extends GameTypes>() => useView((view) => view.room.main?.house) as T['house'];

export const usePaused = () => useView((view) => view.room.main?.paused ?? false);

/** Hears of log entries as they arrive or are revised, but not of the pages that are loaded. */
export function useArrivals(listener: (entries: LogEntry[]) => void): void {
  const { connection } = useRoom();

  const onEntries = useEffectEvent(listener);
  useEffect(() => connection.onEntries(onEntries), [connection]);
}

/** Has a GM sent these scenes, characters and piles in full, wherever they are. */
export function useAttending(...ids: (string | undefined)[]): void {
  const { connection, isGm } = useRoom();
  const key = isGm ? ids.filter(Boolean).join() : '';
  useEffect(() => (key ? connection.attention.attend(key.split(',')) : undefined), [connection, key]);
}

/** Sends commands. A refusal is shown as a toast, unless the caller shows `error` in its own form. */
export function useCommand({ inline = false } = {}) {
  const { connection } = useRoom();

  const words = useWords();
  const mutation = useMutation({
    mutationFn: (intent: Intent) => connection.send(intent),
    // A quick second click on a switch asks for what is already so, and that needs no telling.
    onError: (error) => inline || refusalOf(error).code === 'noChange' || toast(wordError(words, error)),
  });
  return {
    // Through the promise, so that `onDone` runs even if the command's own result has unmounted the caller.
    send: (intent: Intent, onDone?: () => void, onRefused: (reason: unknown) => void = () => {}) =>
      void mutation.mutateAsync(intent).then(onDone, onRefused),
    busy: mutation.isPending,
    clearError: mutation.reset,
    error: mutation.error && wordError(words, mutation.error),
  };
}

/** The room is paused, and the viewer is one of those whom that holds up. */
export function useHeldUp(): boolean {
  const { isGm } = useRoom();
  return usePaused() && !isGm;
}
