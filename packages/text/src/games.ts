import { dotsWording } from './dots/wording';
import type { GameWording } from './entry';
import { psiWording } from './psi/wording';

/** For the server, which words any room's log. The page loads only its own game's. */
export const wordings: readonly GameWording[] = [dotsWording, psiWording];
