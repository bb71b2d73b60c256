import { maxHealth } from '@volya/rules/psi/derived';
import type { PsiListing } from '@volya/rules/psi/gear';
import type { PsiSheet } from '@volya/rules/psi/sheet';
import { wordGear } from '@volya/text/psi/gear';
import { useWords } from '@/shell/words';
import { Pip } from '@/ui/pips';

export function PsiSummary({ sheet }: { sheet: PsiSheet }) {
  const { t, label } = useWords();
  return (
    <span className="flex flex-col gap-0.5 text-xs">
      <span>
        <Pip shape="heart" className="mr-0.5 size-3.5 align-[-0.2em]" />
        <span className="sr-only">{t('psi.gauges.health')}</span>{' '}
        {[maxHealth(sheet), ...sheet.skills.map(({ name, rank }) => `${label(name)} ${rank}`)].join(' · ')}
      </span>
      <span className="text-muted">{sheet.inventory.map(({ gear }) => label(gear.name)).join(' · ')}</span>
    </span>
  );
}

export function PsiGear({ gear }: { gear: PsiListing }) {
  const words = useWords();
  return `${gear.kind === 'weapon' ? `${words.t('psi.card.damage')} ` : ''}${wordGear(words, gear)}`;
}
