import { refuse } from '../core/refusal';
import { patchVitals } from '../core/table';
import { MAX_HELP } from './sheet';
import type { DotsTable } from './types';

/** D27. */
export function declareHelp(table: DotsTable, helperId: string, targetId: string): null {
  const { side, vitals } = table.named(targetId);
  if (targetId === helperId) refuse('targetSelf');
  if (side !== table.figure(helperId).side) refuse('notAnAlly');
  if (vitals.health === 0) refuse('dots.helpIsLate');
  if (vitals.help >= MAX_HELP) refuse('dots.helpIsFull');
  return null;
}

export function giveHelp(table: DotsTable, helperId: string, targetId: string): void {
  const help = table.figure(targetId).vitals.help + 1;
  patchVitals(table, targetId, { help });
  table.note({ type: 'helped', help }, [helperId, targetId]);
}
