import { priceOf } from '@volya/rules/dots/advancement';
import type { Purchase } from '@volya/rules/dots/schemas/moves';
import { type LedgerLine, MAX_DOTS, SKILLS, type Skill } from '@volya/rules/dots/sheet';
import type { Dots } from '@volya/rules/dots/types';
import { signed } from '@volya/text';
import { gradeName, wordGain } from '@volya/text/dots/wording';
import { type ReactNode, useState } from 'react';
import { shapeOf } from '@/kit/gauges';
import { useHouse } from '@/live/room';
import type { Known } from '@/model/use-characters';
import { useChange } from '@/model/use-moves';
import { useTurnOf } from '@/model/use-turn';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { NameField } from '@/ui/field';
import { type PipShape, Pips } from '@/ui/pips';
import { Problem } from '@/ui/problem';
import { Section } from '@/ui/section';
import { SkillSelect } from './pool-options';

function Ledger({ lines }: { lines: LedgerLine[] }) {
  const words = useWords();
  const { t } = words;
  return (
    <Section title={t('dots.shop.ledger')} hint={lines.length === 0 && t('dots.shop.noLedger')}>
      <ol className="flex flex-col-reverse gap-1">
        {lines.map((line, index) => (
          <li key={index} className="flex justify-between gap-3">
            <span className="min-w-0">
              {'gain' in line ? wordGain(words, line.gain) : line.reason || t('dots.shop.awarded')}
            </span>
            <b className={line.xp > 0 ? 'text-accent' : 'text-muted'}>{signed(line.xp)}</b>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** Every next step that a character could buy (D34). Those that they can afford are lit. */
export function Shop({ character, onClose }: { character: Known<Dots>; onClose(): void }) {
  const words = useWords();
  const { t, label } = words;
  const house = useHouse<Dots>();
  const { figure } = character;
  const { sheet } = figure;
  const { change, busy, error } = useChange<Dots>(figure.id, { inline: true });
  const inFight = useTurnOf(character).turn !== undefined;
  const [fresh, setFresh] = useState<{ skill: Skill; name: string }>({ skill: 'ferocity', name: '' });

  function offer(purchase: Purchase, what: string, shown: ReactNode, noMore = t('dots.shop.complete')) {
    const price = priceOf(sheet, purchase, house);
    const affordable = price !== undefined && price <= sheet.xp && !inFight;
    return (
      <li
        key={JSON.stringify({ ...purchase, name: '' })}
        className="flex min-h-tap items-center justify-between gap-2"
      >
        {shown}
        {price === undefined ? (
          <span className="w-20 shrink-0 text-center text-xs leading-tight text-muted">{noMore}</span>
        ) : (
          <Button
            tone={affordable ? 'primary' : 'plain'}
            className="w-20 shrink-0 px-0"
            aria-label={t('dots.shop.buy', { price, what })}
            disabled={!affordable}
            busy={busy}
            onClick={() =>
              change(
                { type: 'buy', purchase },
                () => purchase.what === 'specialisation' && setFresh({ ...fresh, name: '' }),
              )
            }
          >
            {t('dots.shop.price', { price })}
          </Button>
        )}
      </li>
    );
  }

  const rated = (name: string, shape: PipShape, value: number) => (
    <span className="flex min-w-0 grow items-center justify-between gap-2">
      {name}
      <Pips shape={shape} value={value} max={Math.max(value, 5)} label={String(value)} />
    </span>
  );
  const problem = error ?? (inFight ? t('refusals.notDuringFight') : null);

  return (
    <Dialog
      title={`${label(character.name)} · ${t('dots.shop.balance', { xp: sheet.xp })}`}
      width="wide"
      onClose={onClose}
      footer={problem && <Problem>{problem}</Problem>}
    >
      <div className="grid grid-cols-1 gap-x-8 gap-y-4 sm:grid-cols-2">
        <Section title={t('dots.skillsTitle')}>
          <ul className="flex flex-col gap-1">
            {SKILLS.map((skill) => {
              const [name, dots] = [t(`dots.skills.${skill}`), sheet.skills[skill]];
              return offer(
                { what: 'skill', skill },
                name,
                rated(name, 'dot', dots),
                dots < MAX_DOTS ? t('dots.shop.top') : undefined,
              );
            })}
            {(['health', 'will'] as const).map((what) => {
              const name = t(`dots.gauges.${what}`);
              return offer({ what }, name, rated(name, shapeOf(what), sheet[what]));
            })}
          </ul>
        </Section>
        <div className="flex flex-col gap-4">
          <Section title={t('dots.builder.specialisations')}>
            <ul className="flex flex-col gap-1">
              {sheet.specialisations.map(({ id, name, dice }) =>
                offer(
                  { what: 'upgrade', specialisationId: id },
                  label(name),
                  <span className="min-w-0">
                    {label(name)} +{dice}
                    <span className="block text-xs text-muted">
                      {[dice, dice + 1]
                        .map((each) => gradeName(words, each))
                        .filter(Boolean)
                        .join(' → ')}
                    </span>
                  </span>,
                ),
              )}
            </ul>
          </Section>
          <Section title={t('dots.shop.newSpecialisation')}>
            <SkillSelect
              label={t('dots.skill')}
              hideLabel
              figure={figure}
              value={fresh.skill}
              onChange={(skill) => setFresh({ ...fresh, skill })}
            />
            <ul>
              {offer(
                { what: 'specialisation', ...fresh },
                t('dots.shop.newSpecialisation'),
                <NameField
                  hideLabel
                  placeholder={t('common.name')}
                  className="grow"
                  value={fresh.name}
                  onChange={(name) => setFresh({ ...fresh, name })}
                />,
              )}
            </ul>
          </Section>
          <Ledger lines={sheet.ledger} />
        </div>
      </div>
    </Dialog>
  );
}
