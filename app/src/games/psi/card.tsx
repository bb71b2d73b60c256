import type { Blow } from '@volya/rules/psi/cards';
import type { Psi } from '@volya/rules/psi/types';
import { wordBlow, wordVerdict } from '@volya/text/psi/wording';
import { CardHead, Verdict } from '@/features/log/card-parts';
import { useWords } from '@/shell/words';
import type { CardProps } from '../game-ui';
import { AmountSum, Figure, RollSum, Sign, Sum, Sums, Terms } from './sums';

/** `15 − (3 + 8) = 4`. */
function SoakSum({ blow: { soak, dealt, outcome }, damage }: { blow: Blow; damage: number | undefined }) {
  const { t } = useWords();
  if (!soak || outcome === 'missed') return null;
  return (
    <Sum label={t('psi.card.soak')} total={dealt} won={outcome === 'wounded'}>
      <Figure>{damage ?? '?'}</Figure>
      <Sign>{soak.length > 1 ? '− (' : '−'}</Sign>
      <Terms terms={soak} leading />
      {soak.length > 1 && <Sign>)</Sign>}
    </Sum>
  );
}

export function PsiCardBody({ card, entry }: CardProps<Psi>) {
  const words = useWords();
  const { t, label } = words;
  if (card.type === 'check') {
    const { roll, against, passed } = card;
    return (
      <>
        <CardHead entry={entry} actorId={roll.by} detail={t(`psi.attributes.${card.attribute}`)} />
        <Sums>
          <RollSum label={t('turn.check')} roll={roll} won={passed === true} />
        </Sums>
        <Verdict tone={passed === null ? 'plain' : passed ? 'good' : 'bad'}>
          {wordVerdict(words, card)}
          {against !== null && (
            <span className="ml-2 font-sans text-sm font-normal text-muted">
              {t('psi.card.against', { number: against })}
            </span>
          )}
        </Verdict>
      </>
    );
  }
  const { roll, damage, blows } = card;
  return (
    <>
      <CardHead
        entry={entry}
        actorId={roll.by}
        targetIds={blows.map(({ dodge }) => dodge.by)}
        detail={label(card.name)}
      />
      {blows.map((blow) => (
        <div key={blow.dodge.by} className="contents">
          <Sums>
            <RollSum label={t('psi.card.toHit')} roll={roll} won={blow.outcome !== 'missed'} />
            <RollSum label={t('psi.card.dodge')} roll={blow.dodge} won={blow.outcome === 'missed'} />
            {damage && <AmountSum label={t('psi.card.damage')} amount={damage} />}
            <SoakSum blow={blow} damage={damage?.working?.total} />
          </Sums>
          <Verdict tone={blow.outcome === 'wounded' ? 'good' : 'plain'}>{wordBlow(words, blow)}</Verdict>
        </div>
      ))}
    </>
  );
}
