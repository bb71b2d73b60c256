import type { Expression, Modifiers, Test } from './syntax';

const formatTest = ({ is, than }: Test) => `${is}${than}`;

function formatModifiers({ explode, keep, count }: Modifiers): string {
  const exploding = explode === 'max' ? '!' : explode ? `x${formatTest(explode).replace(/^=/, '')}` : '';
  const counting = count ? `${typeof explode === 'object' ? 'cs' : ''}${formatTest(count)}` : '';
  return exploding + (keep ? keep.how + keep.count : '') + counting;
}

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' };

/** How an expression was read, in one spelling, which reads back the same. */
export function formatExpression(expression: Expression): string {
  switch (expression.type) {
    case 'number':
      return String(expression.value);
    case 'brackets':
      return `(${formatExpression(expression.inner)})`;
    case 'negative':
      return `−${formatExpression(expression.inner)}`;
    case 'arithmetic':
      return `${formatExpression(expression.left)} ${SIGNS[expression.operator]} ${formatExpression(expression.right)}`;
    case 'dice': {
      const { count, sides, modifiers } = expression;
      return `${formatExpression(count)}d${sides === 'F' ? sides : formatExpression(sides)}${formatModifiers(modifiers)}`;
    }
  }
}
