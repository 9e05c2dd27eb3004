import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { Fragment, memo, type ReactNode } from "react";
import { TextTable } from "./TextTable";
import "./Markdown.css";

interface Props {
  text: string;
  /** Sentences that state mechanics. A paragraph of nothing else is styled apart from the prose. */
  plain?: string[];
}

/**
 * Markdown from a model or a book. Only its tokens are used, and each becomes an element chosen here,
 * so HTML stays text, a link is only its words, and an image is only its description.
 */
export const Markdown = memo(function Markdown({ text, plain = [] }: Props) {
  const isPlain = ({ raw }: Token) => plain.reduce((rest, sentence) => rest.replace(sentence, ""), raw).trim() === "";
  return (
    <div className="prose">
      {Lexer.lex(text, { gfm: true, breaks: true }).map((token, index) =>
        token.type === "paragraph" && isPlain(token) ? (
          <p key={index} className="plain">
            {token.raw}
          </p>
        ) : (
          <Fragment key={index}>{element(token as MarkedToken)}</Fragment>
        ),
      )}
    </div>
  );
});

/** The first few lines of some Markdown, with only its emphasis. */
export function Excerpt({ text }: { text: string }) {
  const paragraph = (Lexer.lex(text) as MarkedToken[]).find((token) => token.type === "paragraph");
  return <p className="prose excerpt">{paragraph ? elements(paragraph.tokens) : text}</p>;
}

function elements(tokens: Token[]): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{element(token as MarkedToken)}</Fragment>);
}

function element(token: MarkedToken): ReactNode {
  switch (token.type) {
    case "paragraph":
      return <p>{elements(token.tokens)}</p>;
    case "heading":
      return <p className="heading">{elements(token.tokens)}</p>;
    case "blockquote":
      return <blockquote>{elements(token.tokens)}</blockquote>;
    case "list":
      return list(token);
    case "table":
      return table(token);
    case "code":
      return <pre>{token.text}</pre>;
    case "hr":
      return <hr />;
    case "strong":
      return <strong>{elements(token.tokens)}</strong>;
    case "em":
      return <em>{elements(token.tokens)}</em>;
    case "del":
      return <del>{elements(token.tokens)}</del>;
    case "codespan":
      return <code>{token.text}</code>;
    case "br":
      return <br />;
    case "link":
      return elements(token.tokens);
    case "text":
      return token.tokens ? elements(token.tokens) : token.text;
    case "escape":
    case "image":
      return token.text;
    case "html":
      return token.block ? <p>{token.raw}</p> : token.raw;
    default:
      return token.raw;
  }
}

function list({ ordered, start, items }: Tokens.List): ReactNode {
  const entries = items.map((item, index) => <li key={index}>{elements(item.tokens)}</li>);
  return ordered ? <ol start={Number(start)}>{entries}</ol> : <ul>{entries}</ul>;
}

function table({ header, rows }: Tokens.Table): ReactNode {
  return <TextTable rows={[header, ...rows].map((cells) => cells.map((cell) => elements(cell.tokens)))} />;
}
