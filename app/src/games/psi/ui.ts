import { psiGame } from '@volya/rules/psi/game';
import type { Psi } from '@volya/rules/psi/types';
import { psiWording } from '@volya/text/psi/wording';
import type { GameUi } from '../game-ui';
import { PsiActions } from './actions';
import { PsiCardBody } from './card';
import { PsiSheet } from './sheet';
import { PsiSummary } from './summary';

export const psiUi: GameUi<Psi> = {
  game: psiGame,
  wording: psiWording,
  gaugeStyle: 'bars',
  Summary: PsiSummary,
  Sheet: PsiSheet,
  Actions: PsiActions,
  Card: PsiCardBody,
};
