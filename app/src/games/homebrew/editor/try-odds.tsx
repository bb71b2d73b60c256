import { orFailure } from '@volya/rules/core/refusal';
import { GAME_LIMITS } from '@volya/rules/homebrew/file/limits';
import type { LinkedAction, LinkedRoll } from '@volya/rules/homebrew/formulas/link-moves';
import type { Term } from '@volya/rules/homebrew/formulas/scope';
import { usualFor } from '@volya/rules/homebrew/play/actions';
import type { MoveOdds } from '@volya/rules/homebrew/play/odds';
import type { Rules } from '@volya/rules/homebrew/rules';
import { byId } from '@volya/rules/homebrew/sheet/values';
import { figure } from '@volya/text/homebrew/wording';
import { Fragment, useState } from 'react';
import { useWords } from '@/shell/words';
import { Select } from '@/ui/choice';
import { NumberField } from '@/ui/number-field';
import { Progress } from '@/ui/progress';
import { PickControls } from '../parts/picks';
import { useOdds } from '../parts/use-odds';
import { usePicks } from '../parts/use-picks';
import { useRules } from '../parts/use-rules';
import { Row } from './controls';
import { ExtraSelect } from './try-sheet';
import { type Extra, useExtras } from './use-extras';

type Move = LinkedRoll | LinkedAction;

const MOST_ROWS = 21;
const TONES = { good: 'bg-accent', mixed: 'bg-will', bad: 'bg-heart' };

/** All that its odds depend on, what is picked first. */
function termsOf(move: Move): Term[] {
  const lines = [
    move.dice,
    move.push?.dice,
    'number' in move ? move.number : undefined,
    ...move.outcomes.map(({ when }) => when),
  ];
  const terms = new Map(lines.flatMap((line) => [...(line?.terms ?? [])]));
  // Whether an item is picked at all makes the dullest chart.
  const placeOf = ({ name }: Term) =>
    byId(move.picks, name)?.kind === 'item'
      ? Number.MAX_SAFE_INTEGER
      : move.picks.findIndex(({ id }) => id === name) + 1 || GAME_LIMITS.figure;
  return [...terms.values()].sort((a, b) => placeOf(a) - placeOf(b));
}

/** The values that a term can take, as far as its pick tells. */
function valuesOf({ file }: Rules, move: Move, name: string, present: number): number[] {
  const pick = byId(move.picks, name);
  const bounded = pick?.kind === 'field' ? byId(file.sections, pick.section)?.fields[0] : pick;
  if (bounded?.kind === 'number') return [bounded.min, bounded.max];
  if (bounded?.kind === 'die') return bounded.sizes;
  return bounded?.kind === 'option'
    ? bounded.options.map(({ value }) => value)
    : [0, bounded?.kind === 'spend' ? bounded.max : Math.max(6, 2 * present)];
}

function Chart({
  move,
  term,
  values,
  odds,
}: {
  move: Move;
  term: string;
  values: number[];
  odds: (MoveOdds | null)[];
}) {
  const { t, label, hundredths } = useWords();
  const { outcomes } = move;
  // Neighbours of one tone are told apart by their strength.
  const look = (place: number) => ({
    className: TONES[outcomes[place]?.tone ?? 'good'],
    style: {
      opacity: Math.max(
        0.25,
        1 - 0.3 * outcomes.slice(0, place).filter(({ tone }) => tone === outcomes[place]?.tone).length,
      ),
    },
  });
  return (
    <div tabIndex={0} className="overflow-x-auto">
      <table
        aria-label={t('homebrew.odds.title')}
        className="w-full table-fixed text-right text-xs wrap-anywhere hyphens-auto"
      >
        <thead>
          <tr className="align-bottom text-muted *:px-1 *:font-normal">
            <th className="text-left">{term}</th>
            {outcomes.map(({ id, name }, place) => (
              <th key={id}>
                {label(name)}, %
                <span
                  className={`mt-0.5 block h-1 rounded ${look(place).className}`}
                  style={look(place).style}
                />
              </th>
            ))}
            <th>{t('editor.trying.mean')}</th>
          </tr>
        </thead>
        <tbody>
          {values.map((value, row) => {
            const { chances = [], mean } = odds[row] ?? {};
            return (
              <Fragment key={value}>
                <tr className="*:px-1 *:pt-1.5">
                  <th scope="row" className="text-left text-sm">
                    {figure(value)}
                  </th>
                  {odds[row] ? (
                    outcomes.map(({ id }, place) => (
                      <td key={id}>{hundredths(Math.round(10_000 * (chances[place] ?? 0)))}</td>
                    ))
                  ) : (
                    <td colSpan={outcomes.length || 1} className="text-muted">
                      {t('editor.trying.noOdds')}
                    </td>
                  )}
                  <td className="text-muted">{mean !== undefined && hundredths(Math.round(100 * mean))}</td>
                </tr>
                <tr aria-hidden>
                  <td colSpan={outcomes.length + 2}>
                    <span className="flex h-2 gap-px overflow-hidden rounded">
                      {chances.map(
                        (chance, place) =>
                          chance > 0 && (
                            <span
                              key={place}
                              className={look(place).className}
                              style={{ ...look(place).style, flexGrow: 1000 * chance }}
                            />
                          ),
                      )}
                    </span>
                  </td>
                </tr>
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Sweep({ move, actor, target }: { move: Move; actor: Extra; target: Extra }) {
  const { t, label } = useWords();
  const rules = useRules();
  const isAction = 'reach' in move;
  const picking = usePicks(move, actor, isAction ? usualFor(move, actor) : {});
  const terms = termsOf(move);
  const [chosen, choose] = useState<{ name: string; from?: number; to?: number }>({ name: '' });
  const term = terms.find(({ name }) => name === chosen.name) ?? terms[0];
  const name = term?.name ?? '';
  const present = orFailure(() => term?.read(picking));
  const usual = term ? valuesOf(rules, move, name, typeof present === 'number' ? present : 0) : [0];
  const { from = Math.min(...usual, GAME_LIMITS.figure), to = Math.max(...usual, from) } = chosen;
  const step = Math.max(1, Math.ceil((to - from) / (MOST_ROWS - 1)));
  const values =
    usual.length > 2 && chosen.from === undefined && chosen.to === undefined
      ? [...new Set(usual)].sort((a, b) => a - b)
      : Array.from(
          { length: Math.max(1, Math.floor((to - from) / step) + 1) },
          (_, row) => from + row * step,
        );
  const { choices, pushes } = picking;
  const odds = useOdds(
    values.map((value) => ({
      of: isAction ? 'actions' : 'rolls',
      id: move.id,
      figure: actor,
      target,
      choices,
      pushes,
      assumed: { name, value },
    })),
  );
  const bounds = { min: -GAME_LIMITS.figure, max: GAME_LIMITS.figure, className: 'min-w-14! grow-[0.3]!' };
  return (
    <>
      {term && (
        <Row>
          <Select
            label={t('editor.trying.rising')}
            options={terms.map((each) => ({ value: each.name, label: label(each.label) }))}
            value={name}
            onChange={(next) => choose({ name: next })}
          />
          <NumberField
            label={t('editor.fields.min')}
            value={from}
            onChange={(next) => choose({ ...chosen, name, from: next })}
            {...bounds}
          />
          <NumberField
            label={t('editor.fields.max')}
            value={to}
            onChange={(next) => choose({ ...chosen, name, to: next })}
            {...bounds}
          />
        </Row>
      )}
      <PickControls picking={picking} shown={({ id }) => id !== name} />
      {odds ? (
        <Chart move={move} term={label(term?.label ?? '')} values={values} odds={odds} />
      ) : (
        <Progress label={t('common.loading')} />
      )}
    </>
  );
}

/** Each outcome's exact odds as one value rises. */
export function TryOdds() {
  const { t, label } = useWords();
  const { rolls, actions } = useRules();
  const extras = useExtras();
  const [chosen, setChosen] = useState({ move: '', actor: '', target: '' });
  const moves = [
    ...rolls.map((move) => ({ id: `roll ${move.id}`, move, group: t('homebrew.places.rolls') })),
    ...actions.map((move) => ({ id: `action ${move.id}`, move, group: t('homebrew.places.actions') })),
  ];
  const shown = byId(moves, chosen.move) ?? moves[0];
  const actor = byId(extras, chosen.actor) ?? (extras[0] as Extra);
  const target = byId(extras, chosen.target) ?? extras.find(({ side }) => side !== actor.side) ?? actor;
  return (
    shown && (
      <>
        <Row>
          <Select
            label={t('editor.trying.what')}
            options={moves.map(({ id, move, group }) => ({ value: id, label: label(move.name), group }))}
            value={shown.id}
            onChange={(move) => setChosen({ ...chosen, move })}
          />
          <ExtraSelect
            label={t('editor.trying.who')}
            value={actor}
            onChange={(id) => setChosen({ ...chosen, actor: id })}
          />
          {'reach' in shown.move && (
            <ExtraSelect
              label={t('editor.trying.target')}
              value={target}
              onChange={(id) => setChosen({ ...chosen, target: id })}
            />
          )}
        </Row>
        <Sweep key={shown.id} move={shown.move} actor={actor} target={target} />
      </>
    )
  );
}
