import { awaitsFate } from '@volya/rules/psi/dying';
import { COVER_BONUS } from '@volya/rules/psi/terms';
import type { Psi, PsiFigure } from '@volya/rules/psi/types';
import { Skull } from 'lucide-react';
import { useSetting } from '@/live/use-setting';
import { isKnown, useCharacters } from '@/model/use-characters';
import { useChange } from '@/model/use-moves';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/choice';
import { Modifier } from '@/ui/modifier';
import { Section } from '@/ui/section';

/** The GM says whether one who is down dies (P21). */
export function FateButtons({ figure: { id, vitals } }: { figure: PsiFigure }) {
  const { t } = useWords();
  const { change, busy } = useChange<Psi>(id);
  return (
    <div className="flex gap-1.5 *:grow">
      <Button
        busy={busy}
        disabled={vitals.down?.fate === 'spared'}
        onClick={() => change({ type: 'fate', dies: false })}
      >
        {t('psi.fate.lives')}
      </Button>
      <Button
        tone="danger"
        icon={Skull}
        busy={busy}
        disabled={vitals.down?.fate === 'dead'}
        onClick={() => change({ type: 'fate', dies: true })}
      >
        {t('psi.fate.dies')}
      </Button>
    </div>
  );
}

/** One at a time, the party's first, so that a heap of fallen mooks does not bury the action bar. */
export function FateQuestions() {
  const { t, label } = useWords();
  const waiting = useCharacters<Psi>()
    .filter(isKnown)
    .filter(({ figure }) => awaitsFate(figure.vitals));
  const next = waiting.find(({ side }) => side === 'party') ?? waiting[0];
  return (
    next && (
      <div className="flex flex-wrap items-center justify-between gap-2 border-b pb-2">
        <p className="font-semibold">{t('psi.fate.question', { name: label(next.name) })}</p>
        <FateButtons figure={next.figure} />
      </div>
    )
  );
}

/** The GM's modifier to either side, such as for cover (P13). */
export function Standing({ figure: { id, vitals } }: { figure: PsiFigure }) {
  const { t } = useWords();
  const [standing, setStanding] = useSetting(vitals.standing, (next) => ({
    type: 'character.change',
    characterId: id,
    change: { type: 'standing', ...next },
  }));
  const set = (part: Partial<typeof standing>) => setStanding({ ...standing, ...part });
  return (
    <Section title={t('psi.standing.title')}>
      <Checkbox
        checked={standing.toDodge === COVER_BONUS}
        onChange={(on) => set({ toDodge: on ? COVER_BONUS : 0 })}
      >
        {t('psi.standing.cover')}
      </Checkbox>
      <Modifier label={t('psi.standing.toHit')} value={standing.toHit} onChange={(toHit) => set({ toHit })} />
      <Modifier
        label={t('psi.standing.toDodge')}
        value={standing.toDodge}
        onChange={(toDodge) => set({ toDodge })}
      />
    </Section>
  );
}
