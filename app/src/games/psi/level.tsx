import { choicesWaiting, levelOf, XP_PER_LEVEL } from '@volya/rules/psi/advancement';
import type { Psi } from '@volya/rules/psi/types';
import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import type { Known } from '@/model/use-characters';
import { later } from '@/shell/later';
import { useWords } from '@/shell/words';
import { Button } from '@/ui/button';
import { Section } from '@/ui/section';

const LevelDialog = later(async () => (await import('./building/level-dialog')).LevelDialog);

export function LevelButton({ character: { figure } }: { character: Known<Psi> }) {
  const { t } = useWords();
  const [choosing, setChoosing] = useState(false);
  const count = choicesWaiting(figure.sheet);
  return (
    <>
      {count > 0 && (
        <Button tone="primary" icon={Sparkles} onClick={() => setChoosing(true)}>
          {t('psi.level.waiting', { count })}
        </Button>
      )}
      {choosing && <LevelDialog figure={figure} onClose={() => setChoosing(false)} />}
    </>
  );
}

export function Level({ character }: { character: Known<Psi> }) {
  const { t, hundredths } = useWords();
  const { sheet } = character.figure;
  const progress = sheet.xp % XP_PER_LEVEL;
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
      {character.controlled && <LevelButton character={character} />}
    </Section>
  );
}
