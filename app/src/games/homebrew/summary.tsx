import type { Item, Sheet } from '@volya/rules/homebrew/schemas';
import { heldIn } from '@volya/rules/homebrew/sheet/values';
import { wordField, wordItem } from '@volya/text/homebrew/fields';
import { useRoom } from '@/live/room';
import { useWords } from '@/shell/words';
import { useRules } from './parts/use-rules';

const BEST = 3;

/** The best of the first section, the gauges, and what the character has. */
export function HomebrewSummary({ sheet }: { sheet: Sheet }) {
  const words = useWords();
  const { label } = words;
  const { game, wording } = useRoom();
  const { file } = useRules();
  const best = (file.sections[0]?.fields ?? [])
    .filter(({ kind }) => kind === 'number' || kind === 'die')
    .toSorted((a, b) => Number(heldIn(file, b, sheet)) - Number(heldIn(file, a, sheet)))
    .slice(0, BEST);
  const gauges = game
    .gauges({ sheet, ...game.fresh(sheet, {}) }, {})
    .filter(({ max, startsEmpty }) => max > 0 && !startsEmpty);
  return (
    <span className="flex flex-col gap-0.5 text-xs">
      <span>
        {best.map((field) => `${label(field.name)} ${wordField(words, file, field, sheet)}`).join(' · ')}
      </span>
      <span>{gauges.map(({ id, max }) => `${wording.gauge(words, id)} ${max}`).join(' · ')}</span>
      <span className="line-clamp-2 text-muted">
        {sheet.items.map(({ item }) => label(item.name)).join(' · ')}
      </span>
    </span>
  );
}

export const HomebrewGear = ({ gear }: { gear: Item }) => wordItem(useWords(), useRules().file, gear);
