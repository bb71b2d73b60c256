import { psiPlay } from '@volya/rules/psi/play';
import { ATTRIBUTES } from '@volya/rules/psi/sheet';
import type { Psi } from '@volya/rules/psi/types';
import { psiWording } from '@volya/text/psi/wording';
import type { GameUi } from '@/kit/game-ui';
import { later } from '@/shell/later';
import { PsiActions } from './actions';
import { PsiCardBody } from './card';
import { PsiAnswer, PsiChecks, PsiRequest } from './checks';
import { FateQuestions } from './gm-parts';
import { LevelButton } from './level';
import { PsiSheet } from './sheet';
import { PsiGear, PsiSummary } from './summary';
import { PsiAid } from './using-from-sheet';

export const psiUi: GameUi<Psi> = {
  game: psiPlay,
  withSchemas: async () => (await import('@volya/rules/psi/game')).psiGame,
  wording: psiWording,
  gaugeStyle: () => 'bars',
  rulebook: async () => (await import('@volya/text/rulebook/psi')).PSI_RULEBOOK,
  values: async (figure, house) => (await import('@volya/rules/psi/values')).psiValues(figure, house),
  forecaster: () => new Worker(new URL('./forecaster.ts', import.meta.url)),
  shortcuts: ['means'],
  Summary: PsiSummary,
  Gear: PsiGear,
  Checks: PsiChecks,
  Sheet: PsiSheet,
  Advancement: LevelButton,
  Actions: PsiActions,
  Request: PsiRequest,
  usualRequest: { attribute: 'perception', skillId: null, modifier: 0, against: 12 },
  quickRequests: ATTRIBUTES.map((attribute) => ({ attribute })),
  Aid: PsiAid,
  Answer: PsiAnswer,
  Questions: FateQuestions,
  Card: PsiCardBody,
  Builder: later(async () => (await import('./building/builder')).PsiBuilder),
  Catalogue: later(async () => (await import('./catalogue/catalogue')).PsiCatalogue),
};
