import type { DotsHabits } from '@volya/rules/dots/sheet';
import type { Dots, DotsFigure } from '@volya/rules/dots/types';
import { wordPenalties } from '@volya/text/dots/wording';
import { Plus, Sparkles } from 'lucide-react';
import { useState } from 'react';
import { StandingOrders } from '@/kit/standing-orders';
import { useRoom } from '@/live/room';
import type { Known } from '@/model/use-characters';
import { useHabits } from '@/model/use-habits';
import { useAct, useChange } from '@/model/use-moves';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Checkbox } from '@/ui/choice';
import { Section } from '@/ui/section';
import { HelpButton } from './help';
import { SkillSelect, SpecialisationChips } from './pool-options';

const Shop = later(async () => (await import('./shop')).Shop);
const AfflictDialog = later(async () => (await import('./afflict')).AfflictDialog);

/** How the character defends unless told otherwise (D22, D26). */
function UsualDefence({ figure }: { figure: DotsFigure }) {
  const { t } = useWords();
  const { sheet } = figure;
  const [habits, setHabits] = useHabits(figure.id, figure.habits);
  const { defence } = habits;
  const save = (part: Partial<DotsHabits>) => setHabits({ ...habits, ...part });
  const own = sheet.specialisations.filter(({ skill }) => skill === defence.skill);
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex flex-wrap items-end gap-1.5">
        <SkillSelect
          label={t('dots.usualDefence')}
          figure={figure}
          value={defence.skill}
          onChange={(skill) => save({ defence: { skill, specialisations: [] } })}
        />
        <SpecialisationChips
          pool={{
            own,
            check: defence,
            change: ({ specialisations = [] }) => save({ defence: { ...defence, specialisations } }),
          }}
        />
      </div>
      {sheet.will > 0 && <StandingOrders id={figure.id} habits={habits} />}
    </div>
  );
}

function Afflictions({ figure: { id, sheet } }: { figure: DotsFigure }) {
  const words = useWords();
  const { t } = words;
  const { isGm } = useRoom();

  const { change } = useChange<Dots>(id);
  const [giving, setGiving] = useState(false);
  if (sheet.afflictions.length === 0 && !isGm) return null;
  return (
    <Section
      title={t('dots.afflictions.title')}
      aside={
        isGm && <IconButton icon={Plus} label={t('dots.afflictions.give')} onClick={() => setGiving(true)} />
      }
    >
      {sheet.afflictions.map((affliction) => (
        <div
          key={affliction.id}
          className="flex items-center gap-2 rounded-xl border border-dashed border-heart/60 py-1.5 pr-1 pl-3"
        >
          <p className="min-w-0 grow">
            <b className="font-medium">{affliction.name}</b>{' '}
            <span className="text-xs text-muted">{t(`dots.afflictions.${affliction.kind}`)}</span>
            <span className="block text-xs text-heart">{wordPenalties(words, affliction)}</span>
            <span className="block text-xs text-muted">{affliction.cure}</span>
          </p>
          {isGm && (
            <Button
              tone="quiet"
              className="shrink-0"
              onClick={() => change({ type: 'cure', afflictionId: affliction.id })}
            >
              {t('dots.afflictions.cureIt')}
            </Button>
          )}
        </div>
      ))}
      {giving && <AfflictDialog characterId={id} onClose={() => setGiving(false)} />}
    </Section>
  );
}

export function DotsSheet({ character }: { character: Known<Dots> }) {
  const { t } = useWords();
  const { isGm } = useRoom();

  const { figure, controlled, retired, side } = character;
  const { change } = useChange<Dots>(figure.id);
  const acting = useAct<Dots>(character);
  const [shopping, setShopping] = useState(false);
  const { xp } = figure.sheet;
  return (
    <>
      <Afflictions figure={figure} />
      {controlled && !retired && (
        <>
          <div className="flex flex-wrap gap-1.5 *:grow">
            <HelpButton actor={character} {...acting} />
            {side === 'party' && (
              <Button icon={Sparkles} tone={xp >= 2 ? 'primary' : 'plain'} onClick={() => setShopping(true)}>
                {t('dots.shop.balance', { xp })}
              </Button>
            )}
          </div>
          <UsualDefence figure={figure} />
        </>
      )}
      {isGm && !retired && (
        <Checkbox checked={figure.vitals.noReply} onChange={(on) => change({ type: 'noReply', on })}>
          {t('dots.noReplyNext')}
        </Checkbox>
      )}
      {shopping && <Shop character={character} onClose={() => setShopping(false)} />}
    </>
  );
}
