import { parse } from 'acorn';
import { simple } from 'acorn-walk';

/**
 * Before Node 22, `{ ...a, b }` takes 17 times as long as `{ b, ...a }`, and gives each object a shape of its own, which
 * slows all that reads it. Starting such a literal with `...null` changes no result, and keeps it off that path.
 * @param {string} code
 */
export function withQuickSpreads(code) {
  const cuts = [0];
  simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === 'SpreadElement' && second) cuts.push(first.start);
    },
  });
  return cuts
    .sort((a, b) => a - b)
    .map((from, index) => code.slice(from, cuts[index + 1]))
    .join('...null, ');
}
