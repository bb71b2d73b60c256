import { choicesWaiting, levelOf, XP_PER_LEVEL } from '@volya/rules/psi/advancement';
import { bonusOf, KNOWN_SKILLS, MAX_RANK } from '@volya/rules/psi/skills';
import type { Psi, PsiFigure } from '@volya/rules/psi/types';
import { signed } from '@volya/text';
import { wordGear, wordLasting } from '@volya/text/psi/gear';
import { Sparkles, X } from 'lucide-react';
import { useState } from 'react';
import { useRoom } from '@/features/live/room';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button, IconButton } from '@/ui/button';
import { Pips } from '@/ui/pips';
import { Section } from '@/ui/section';
import type { Known } from '../game-ui';
import { SheetRow, useOpenRow } from '../sheet-row';
import { useChange } from '../use-moves';
import { FateButtons, Standing } from './gm-parts';
import { Inventory } from './inventory';
import { UsingFromSheet } from './using-from-sheet';

const LevelDialog = later(async () => (await import('./building/level')).LevelDialog);

function Effects({ figure: { id, vitals } }: { figure: PsiFigure }) {
  const words = useWords();
  const { t, label } = words;
  const { isGm } = useRoom();
  const { change } = useChange<Psi>(id);
  if (vitals.effects.length === 0) return null;
  return (
    <Section title={t('psi.effects.title')}>
      {vitals.effects.map((effect) => (
        <div key={effect.id} className="flex items-center justify-between gap-2">
          <p className="min-w-0">
            {label(effect.name)}
            <span className="block text-xs text-muted">{wordLasting(words, effect)}</span>
          </p>
          {isGm && (
            <IconButton
              icon={X}
              label={t('psi.effects.end', { name: label(effect.name) })}
              onClick={() => change({ type: 'endEffect', effectId: effect.id })}
            />
          )}
        </div>
      ))}
    </Section>
  );
}

function Level({ character: { figure, controlled } }: { character: Known<Psi> }) {
  const { t, hundredths } = useWords();
  const [choosing, setChoosing] = useState(false);
  const { sheet } = figure;
  const [progress, waiting] = [sheet.xp % XP_PER_LEVEL, choicesWaiting(sheet)];
  return (
    <Section
      title={t('psi.level.title', { level: levelOf(sheet) })}
      aside={
        <span className="text-xs text-muted">{t('psi.level.progress', { xp: hundredths(progress) })}</span>
      }
    >
      <div className="h-1.5 overflow-hidden rounded-full bg-line">
        <div className="h-full bg-accent" style={{ width: `${(100 * progress) / XP_PER_LEVEL}%` }} />
      </div>
      {controlled && waiting > 0 && (
        <Button tone="primary" icon={Sparkles} onClick={() => setChoosing(true)}>
          {t('psi.level.waiting', { count: waiting })}
        </Button>
      )}
      {choosing && <LevelDialog figure={figure} onClose={() => setChoosing(false)} />}
    </Section>
  );
}

export function PsiSheet({ character }: { character: Known<Psi> }) {
  const words = useWords();
  const { t, label } = words;
  const { isGm } = useRoom();
  const { figure, controlled, retired, side } = character;
  const { skills, powers } = figure.sheet;
  const row = useOpenRow();
  return (
    <>
      {isGm && figure.vitals.down && <FateButtons figure={figure} />}
      <Effects figure={figure} />
      <Section title={t('psi.skillsTitle')} hint={skills.length === 0 && t('psi.noSkills')}>
        {skills.map((skill) => (
          <div key={skill.id} className="flex items-center gap-2">
            <p className="min-w-0 grow">
              {label(skill.name)}
              <span className="block text-xs text-muted">{skill.note}</span>
            </p>
            <b className="text-accent">{signed(bonusOf(skill))}</b>
            <Pips shape="dot" value={skill.rank} max={MAX_RANK} label={t('psi.rank', { rank: skill.rank })} />
          </div>
        ))}
      </Section>
      {side === 'party' && <Level character={character} />}
      <Section title={t('psi.kinds.power')} hint={powers.length === 0 && t('psi.noPowers')}>
        <ul>
          {powers.map((power) => (
            <SheetRow
              key={power.id}
              name={label(power.name)}
              note={wordGear(words, power)}
              value={<span className="text-xs text-muted">{label(KNOWN_SKILLS[power.school])}</span>}
              {...row(power.id)}
            >
              {controlled && !retired && <UsingFromSheet character={character} sourceId={power.id} />}
            </SheetRow>
          ))}
        </ul>
      </Section>
      <Inventory character={character} />
      {isGm && !retired && <Standing figure={figure} />}
    </>
  );
}
