import { campOf } from '@volya/rules/core';
import { notReady, roomFor } from '@volya/rules/psi/action';
import { actionWith, type Means, mustHit } from '@volya/rules/psi/means';
import { attackOdds } from '@volya/rules/psi/odds';
import { effectToEnd } from '@volya/rules/psi/results';
import { totalOf } from '@volya/rules/psi/terms';
import type { Psi, PsiFigure } from '@volya/rules/psi/types';
import { wordRefusal } from '@volya/text';
import { wordRange } from '@volya/text/psi/gear';
import { TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { ActionsProps } from '@/kit/game-ui';
import { GoButton } from '@/kit/go-button';
import { TargetList, useTargets } from '@/kit/targets';
import { useFight, useHouse } from '@/live/room';
import { type Character, canPlay, useCharacters } from '@/model/use-characters';
import { idsIn } from '@/model/use-turn';
import { useWords } from '@/shell/words';
import { Select } from '@/ui/choice';

/** The exact chance and the damage to expect. A closed enemy has no figure here, and so gives nothing away. */
function Odds({ means, target, name }: { means: Means; target: PsiFigure; name: string | false }) {
  const { t, percent, hundredths } = useWords();
  const surprised = useFight()?.surprised.includes(target.id) ?? false;
  const { hit, damage } = attackOdds(means, target, surprised, useHouse<Psi>());
  const warning = hit === 0 ? t('psi.odds.cannotHit') : damage?.most === 0 && t('psi.odds.cannotHurt');
  const dealt =
    damage &&
    t('psi.odds.damage', {
      range: wordRange({ min: damage.least, max: damage.most }),
      expected: hundredths(Math.round(damage.expected * 10) * 10),
    });
  return (
    <p data-odds className={warning ? 'font-medium text-heart' : 'text-muted folded:hidden'}>
      {warning && <TriangleAlert aria-hidden className="mr-1 inline size-4 align-text-bottom" />}
      {name && `${name}: `}
      {warning || [t('psi.odds.hit', { chance: percent(hit) }), dealt].filter(Boolean).join(' · ')}
    </p>
  );
}

function useCandidates(actor: Character<Psi>, { reach, result }: Means): Character<Psi>[] {
  const fighting = idsIn(useFight());
  return useCharacters<Psi>()
    .filter(canPlay)
    .filter(({ id, side, condition, marks }) => {
      if (marks.some(({ kind }) => kind === 'dead')) return false;
      if (result.type === 'cleanse' && !marks.some(({ kind }) => kind === 'effect')) return false;
      if (reach === 'enemy')
        return (
          campOf(side) !== campOf(actor.side) &&
          condition !== 'out' &&
          fighting.includes(id) &&
          fighting.includes(actor.id)
        );
      return reach === 'anyone' || campOf(side) === campOf(actor.side);
    });
}

/** Whom a weapon, an item or a psi effect is used on, the odds, and the button. */
export function Using({
  actor,
  means,
  target,
  together,
  blocked,
  busy,
  act,
  onTable = false,
}: ActionsProps<Psi> & { means: Means; onTable?: boolean }) {
  const words = useWords();
  const { t, label } = words;
  const { figure } = actor;
  const isWeapon = means.source.kind === 'weapon';
  const candidates = useCandidates(actor, means);
  const [effectId, setEffectId] = useState<string>();

  const house = useHouse<Psi>();
  const needOf = ({ figure: other }: Character<Psi>) => (other ? roomFor(means, other, house) : undefined);
  const restores = needOf(actor) !== undefined;
  // Whoever is down, and otherwise whoever lacks the most.
  const neediest = candidates
    .filter((each) => campOf(each.side) === campOf(actor.side) && needOf(each))
    .toSorted(
      (a, b) =>
        Number(b.condition === 'out') - Number(a.condition === 'out') || (needOf(b) ?? 0) - (needOf(a) ?? 0),
    )[0];
  const usual =
    means.reach === 'enemy'
      ? target
      : restores
        ? neediest
        : (candidates.find(({ id }) => id === target?.id) ?? candidates.find(({ id }) => id === actor.id));
  const targets = useTargets({
    candidates,
    usual,
    max: means.targets,

    atFoes: means.reach === 'enemy',
    hasList: !isWeapon,
    onTable,
  });
  const { chosen, ids } = targets;
  const cleansed = means.result.type === 'cleanse' ? chosen[0]?.figure : undefined;
  const effect = cleansed
    ? effectToEnd(cleansed, campOf(cleansed.side) === campOf(actor.side), effectId)
    : undefined;
  const isWasted =
    chosen.length > 0 &&
    chosen.every((each) => campOf(each.side) === campOf(actor.side) && needOf(each) === 0);
  const problem =
    notReady(figure, means) ?? (isWasted ? ({ code: 'psi.nothingToRestore' } as const) : undefined);
  const rolls = means.reach === 'enemy' || chosen.some(({ side }) => campOf(side) !== campOf(actor.side));
  const surprised = useFight()?.surprised ?? [];
  const only = chosen.length === 1 ? chosen[0]?.figure : undefined;
  const chance =
    only &&
    mustHit(means, figure, only) &&
    words.percent(attackOdds(means, only, surprised.includes(only.id), house).hit);

  return (
    <>
      <TargetList targets={targets} />
      {cleansed && effect && cleansed.vitals.effects.length > 1 && (
        <Select
          label={t('psi.whichEffect')}
          options={cleansed.vitals.effects.map(({ id, name }) => ({ value: id, label: label(name) }))}
          value={effect.id}
          onChange={setEffectId}
        />
      )}
      {chosen.map(
        (each) =>
          each.figure &&
          mustHit(means, figure, each.figure) && (
            <Odds
              key={each.id}
              means={means}
              target={each.figure}
              name={chosen.length > 1 && label(each.name)}
            />
          ),
      )}
      <GoButton
        label={isWeapon ? t('turn.attack') : t('psi.use', { count: ids.length })}
        times={together}
        detail={[
          onTable && label(means.source.name),
          rolls && t('psi.check.formula', { bonus: totalOf(means.hit) }),
          chance,
        ]
          .filter(Boolean)
          .join(' · ')}
        blocked={
          blocked ?? (problem ? wordRefusal(words, problem) : ids.length > 0 ? null : t('turn.chooseTarget'))
        }
        busy={busy}
        onClick={() => act(actionWith(means, ids, effect?.id), targets.clear)}
      />
    </>
  );
}
