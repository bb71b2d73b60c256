import { dotsGame } from '@volya/rules/dots/game';
import type { Dots } from '@volya/rules/dots/types';
import { dotsWording } from '@volya/text/dots/wording';
import type { GameUi } from '../game-ui';
import { DotsActions } from './actions';
import { DotsCardBody } from './card';
import { DotsDefence } from './defence';
import { DotsSheet } from './sheet';
import { DotsSummary } from './summary';

export const dotsUi: GameUi<Dots> = {
  game: dotsGame,
  wording: dotsWording,
  gaugeStyle: 'pips',
  Summary: DotsSummary,
  Sheet: DotsSheet,
  Actions: DotsActions,
  Defence: DotsDefence,
  Card: DotsCardBody,
};
