import { Marked, type MarkedToken, type Token, type Tokens } from 'marked';
import { Fragment, type ReactNode } from 'react';
import { InlineCode } from './InlineCode.tsx';
import './markdown.css';

type LayOut = (tokens: readonly Token[]) => ReactNode;

/** Lays out some tokens in a screen's own way, and gives `undefined` for the rest. */
export type OwnParts = (token: MarkedToken, inside: LayOut) => ReactNode;

const BOLD = /^\*\*(?=\S)((?:`[^`]+`|[^`*])+)\*\*/;
const CHINESE_PUNCTUATION = /[\u3000-\u303F\uFF00-\uFFEF“”]/;

const reader = new Marked({
  tokenizer: {
    // Markdown wants a space beside bold that starts or ends in punctuation, and Chinese has no spaces.
    emStrong(source) {
      const [raw, text] = BOLD.exec(source) ?? [];
      if (!raw || !text || !CHINESE_PUNCTUATION.test(text)) return false;
      return { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) };
    },
  },
});

/** Anyone's Markdown, laid out. HTML stays text, no link can be followed, and no picture is fetched. */
export function Markdown({ text, own }: { text: string; own?: OwnParts }): ReactNode {
  const all: LayOut = (tokens) =>
    (tokens as MarkedToken[]).map((token, at) => (
      <Fragment key={at}>{own?.(token, all) ?? one(token, all)}</Fragment>
    ));
  return <div className="markdown">{all(reader.lexer(text))}</div>;
}

function one(token: MarkedToken, all: LayOut): ReactNode {
  switch (token.type) {
    case 'space':
      return null;
    case 'paragraph':
      return <p>{all(token.tokens)}</p>;
    // The page has headings of its own, and these are no part of its outline.
    case 'heading':
      return (
        <p>
          <strong>{all(token.tokens)}</strong>
        </p>
      );
    case 'text':
      return token.tokens ? all(token.tokens) : token.raw;
    case 'escape':
      return token.text;
    case 'strong':
    case 'em':
      // `__init__.py` is more likely a name than bold.
      return token.raw.startsWith('_') ? token.raw : <token.type>{all(token.tokens)}</token.type>;
    case 'codespan':
      return <InlineCode>{token.text}</InlineCode>;
    case 'code':
      return <pre>{token.text}</pre>;
    case 'blockquote':
      return <blockquote>{all(token.tokens)}</blockquote>;
    case 'link':
      return token.raw.startsWith('[') ? (
        <>
          {all(token.tokens)} ({token.href})
        </>
      ) : (
        token.raw
      );
    case 'hr':
      return <hr />;
    case 'list': {
      const items = token.items.map((item, at) => <li key={at}>{all(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'table':
      return table(token, all);
    default:
      return token.raw;
  }
}

function table({ header, rows }: Tokens.Table, all: LayOut): ReactNode {
  const row = (cells: readonly Tokens.TableCell[], Cell: 'th' | 'td', key: number): ReactNode => (
    <tr key={key}>
      {cells.map((cell, at) => (
        <Cell key={at}>{all(cell.tokens)}</Cell>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>{row(header, 'th', 0)}</thead>
      <tbody>{rows.map((cells, at) => row(cells, 'td', at))}</tbody>
    </table>
  );
}
