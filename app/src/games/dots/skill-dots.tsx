import { useWords } from '@/shell/words';
import { Pips } from '@/ui/pips';

const USUAL_PLACES = 5;

export function SkillDots({ dots, size }: { dots: number; size?: string }) {
  const { t } = useWords();
  return (
    <Pips
      shape="dot"
      value={dots}
      max={Math.max(USUAL_PLACES, dots)}
      label={t('dots.dots', { count: dots })}
      size={size}
    />
  );
}
