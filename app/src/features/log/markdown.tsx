import { Lexer, type MarkedToken, type Token } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

const all = (tokens: Token[] = []): ReactNode =>
  createElement(Fragment, null, ...tokens.map((token) => draw(token as MarkedToken)));

/** Tokens become elements and never HTML, so whatever is not named here, tags and pictures included, stays text. */
function draw(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'paragraph':
      return <span className="block">{all(token.tokens)}</span>;
    case 'heading':
      return <strong className="block">{all(token.tokens)}</strong>;
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, null, all(token.tokens));
    case 'codespan':
    case 'code':
      return (
        <code className={`rounded bg-raised px-1 text-[0.9em] ${token.type === 'code' ? 'block' : ''}`}>
          {token.text}
        </code>
      );
    case 'blockquote':
      return <blockquote className="border-l-2 border-edge pl-2 text-muted">{all(token.tokens)}</blockquote>;
    case 'list':
      return createElement(
        token.ordered ? 'ol' : 'ul',
        {
          className: `pl-6 ${token.ordered ? 'list-decimal' : 'list-disc'}`,
          start: token.start || undefined,
        },
        ...token.items.map((item) => createElement('li', null, all(item.tokens))),
      );
    case 'link':
      return SAFE_LINK.test(token.href) ? (
        <a
          href={token.href}
          title={token.href}
          target="_blank"
          rel="noopener noreferrer nofollow"
          className="text-accent underline"
        >
          {all(token.tokens)}
        </a>
      ) : (
        token.raw
      );
    case 'text':
      return token.tokens ? all(token.tokens) : token.raw;
    case 'escape':
      return token.text;
    case 'space':
      return <span className="block h-2" />;
    default:
      return token.raw;
  }
}

export function Markdown({ text }: { text: string }) {
  // Thousands of nested quotes or lists would overflow the stack, here or in the drawing.
  return /[>*+\-_\s]{60}/.test(text) ? text : all(new Lexer({ gfm: true }).lex(text));
}
