import { LOCALES, labelIn } from '../../core/label';
import { asTyped, foldName } from '../../notation/names';
import { NAME } from '../../notation/scanner';
import type { Rules } from '../rules';
import { definedIn } from './scope';

/** What a typed name means in the chat, and in which language. Of two with one name, the earlier counts. */
function meaningOf({ terms }: Rules, folded: string) {
  for (const { name, label } of terms.values()) {
    const locale = LOCALES.find((each) => foldName(labelIn(label, each)) === folded);
    if (locale) return { name, locale };
  }
  return undefined;
}

/** A formula of the chat, with the present name of each value that it named under earlier rules. */
export function respelt(formula: string, rules: Rules, earlier: Rules): string {
  const own = definedIn(formula);
  return formula.replace(new RegExp(NAME, 'gu'), (typed) => {
    const folded = foldName(typed);
    const meant = own.includes(folded) ? undefined : meaningOf(earlier, folded);
    const term = meant && meant.name !== meaningOf(rules, folded)?.name && rules.terms.get(meant.name);
    const spelling = term && asTyped(labelIn(term.label, meant.locale));
    // Left as it is, it is refused when rolled. Under a name of the formula's own it would give another result.
    return spelling && !own.includes(foldName(spelling)) ? `@${spelling}` : typed;
  });
}
