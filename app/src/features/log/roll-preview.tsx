import { BookmarkPlus } from 'lucide-react';
import { useStudy } from '@/kit/use-study';
import { useWords } from '@/shell/words';
import { IconButton } from '@/ui/button';
import { Mistake, Spread } from './formula-notes';
import type { Typed } from './odds-panel';
import { useValues } from './use-values';

/** How a roll that is being typed is read, and what it may come to. With `anyone`, its names may be any sheet's. */
export function RollPreview({
  text,
  offset,
  characterId,
  anyone,
  onKeep,
}: Typed & { anyone?: boolean; onKeep?(formula: string, name: string): void }) {
  const { t } = useWords();
  const values = useValues(characterId);
  const { data } = useStudy(values && { formulas: [text.slice(offset)], values }, { text, offset });
  const [finding] = data?.findings ?? [];
  if (
    !data ||
    !finding ||
    (!finding.ok && (finding.code === 'empty' || (anyone && finding.code === 'unknownName')))
  )
    return null;
  return (
    <div data-preview className="flex items-center justify-between gap-2 px-1 text-[0.8125rem]">
      {finding.ok ? (
        <p className="min-w-0">
          <span className="line-clamp-2 font-medium">
            {finding.read}
            {finding.comment && <span className="font-normal text-muted"> · {finding.comment}</span>}
          </span>
          <span className="line-clamp-3 text-muted">
            <Spread figures={finding.figures} />
          </span>
        </p>
      ) : (
        <Mistake refusal={finding} {...data.about} values={values ?? {}} />
      )}
      {finding.ok && onKeep && (
        <IconButton
          icon={BookmarkPlus}
          label={t('odds.keep')}
          onClick={() => onKeep(finding.read, finding.comment)}
        />
      )}
    </div>
  );
}
