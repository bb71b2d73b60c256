import { useView } from '@/features/live/room';

/** What the GM can undo, the latest first. */
export const useSteps = () => useView((view) => Object.values(view.steps).sort((a, b) => b.place - a.place));
