import type { LinkedAction, LinkedRoll } from '@volya/rules/homebrew/formulas/link-moves';
import { usualDefence } from '@volya/rules/homebrew/play/actions';
import { isKept } from '@volya/rules/homebrew/play/picks';
import type { Homebrew } from '@volya/rules/homebrew/schemas';
import { keyOf } from '@volya/rules/homebrew/sheet/values';
import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import { SheetRow, useOpenRow } from '@/kit/sheet-row';
import { StandingOrders } from '@/kit/standing-orders';
import type { Known } from '@/model/use-characters';
import { useHabits } from '@/model/use-habits';
import { useAct } from '@/model/use-moves';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Section } from '@/ui/section';
import { ActionForm } from './actions';
import { HeldList } from './held-list';
import { PickControl } from './parts/picks';
import { usePicks } from './parts/use-picks';
import { useRules } from './parts/use-rules';

const Shop = later(async () => (await import('./shop')).Shop);

type Props = { character: Known<Homebrew> };

/** Those that need no enemy, and so can be taken between fights too. */
function PeacefulActions({ character }: Props) {
  const { t, label } = useWords();
  const actions = useRules().actions.filter(({ reach }) => reach !== 'foe');
  const acting = useAct<Homebrew>(character);
  const row = useOpenRow();
  return (
    actions.length > 0 && (
      <Section title={t('homebrew.places.actions')}>
        <ul>
          {actions.map((action) => (
            <SheetRow
              key={action.id}
              name={label(action.name)}
              note={label(action.note)}
              value={null}
              {...row(action.id)}
            >
              <ActionForm action={action} actor={character} target={undefined} {...acting} />
            </SheetRow>
          ))}
        </ul>
      </Section>
    )
  );
}

function UsualDefence({
  character: { figure },
  action,
  roll,
}: Props & { action: LinkedAction; roll: LinkedRoll }) {
  const { t, label } = useWords();
  const [habits, setHabits] = useHabits(figure.id, figure.habits);
  const picking = usePicks(roll, figure, usualDefence(action, { habits }));
  const choose: typeof picking.choose = (pick, choice) => {
    const usual = { ...habits.defences[keyOf(roll.id)], [keyOf(pick.id)]: choice };
    setHabits({ ...habits, defences: { ...habits.defences, [keyOf(roll.id)]: usual } });
  };
  return (
    <Section title={t('homebrew.usualDefence', { name: label(roll.name) })}>
      <div className="flex flex-wrap gap-1.5">
        {roll.picks.filter(isKept).map((pick) => (
          <PickControl key={pick.id} pick={pick} picking={{ ...picking, choose }} />
        ))}
      </div>
    </Section>
  );
}

function Defences({ character }: Props) {
  const { id, habits } = character.figure;
  // The first action that each roll defends against. One that takes several targets says for itself what they roll.
  const defences = new Map(
    useRules()
      .actions.toReversed()
      .flatMap((action) =>
        action.defence && action.targets === 1 ? [[action.defence, action] as const] : [],
      ),
  );
  return (
    <>
      {[...defences].map(
        ([roll, action]) =>
          roll.picks.some(isKept) && (
            <UsualDefence key={roll.id} character={character} action={action} roll={roll} />
          ),
      )}
      {[...defences.keys()].some(({ picks }) => picks.some(({ kind }) => kind === 'spend')) && (
        <StandingOrders id={id} habits={habits} />
      )}
    </>
  );
}

export function HomebrewSheet({ character }: Props) {
  const { t } = useWords();
  const { file, prices } = useRules();
  const [shopping, setShopping] = useState(false);
  const { figure, controlled, retired, side } = character;
  const { xp } = figure.sheet;
  return (
    <>
      {file.lists.map((list) => (
        <HeldList key={list.id} list={list} character={character} />
      ))}
      {controlled && !retired && (
        <>
          <PeacefulActions character={character} />
          <Defences character={character} />
          {side === 'party' && (prices.size > 0 || xp > 0) && (
            <Button icon={Sparkles} tone={xp > 0 ? 'primary' : 'plain'} onClick={() => setShopping(true)}>
              {t('homebrew.shop.balance', { xp })}
            </Button>
          )}
        </>
      )}
      {shopping && <Shop character={character} onClose={() => setShopping(false)} />}
    </>
  );
}
