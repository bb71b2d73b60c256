import type { NamedTerm } from '../../core/game';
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

/** The values that a formula of the chat names. */
export function termsIn(formula: string, rules: Rules): NamedTerm[] {
  const own = definedIn(formula);
  const typed = new Set(formula.match(new RegExp(NAME, 'gu'))?.map(foldName));
  return [...typed].flatMap((folded) => {
    const meant = own.includes(folded) ? undefined : meaningOf(rules, folded);
    return meant ? { typed: folded, id: meant.name, locale: meant.locale } : [];
  });
}

/** The same formula, with the present name of each of those values. */
export function respelt(formula: string, terms: readonly NamedTerm[], rules: Rules): string {
  const own = definedIn(formula);
  return formula.replace(new RegExp(NAME, 'gu'), (typed) => {
    const folded = foldName(typed);
    const meant = terms.find((each) => each.typed === folded);
    const term = meant && meant.id !== meaningOf(rules, folded)?.name && rules.terms.get(meant.id);
    const spelling = term && asTyped(labelIn(term.label, meant.locale));
    // Left as it is, it is refused when rolled. Under a name of the formula's own it would give another result.
    return spelling && !own.includes(foldName(spelling)) ? `@${spelling}` : typed;
  });
}
