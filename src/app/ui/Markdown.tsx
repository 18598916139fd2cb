import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { Fragment, type ReactNode } from 'react';
import { InlineCode } from './InlineCode.tsx';
import './markdown.css';

/** A real model's report, laid out. HTML stays text, no link can be followed, and no picture is fetched. */
export function Markdown({ text }: { text: string }): ReactNode {
  return <div className="markdown">{all(lexer(text))}</div>;
}

const all = (tokens: readonly Token[]): ReactNode =>
  tokens.map((token, at) => <Fragment key={at}>{one(token as MarkedToken)}</Fragment>);

function one(token: MarkedToken): ReactNode {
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
      return <Table {...token} />;
    default:
      return token.raw;
  }
}

function Table({ header, rows }: Tokens.Table): ReactNode {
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
