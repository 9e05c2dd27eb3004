import { TextTable } from "../../ui/TextTable";
import "../../ui/Markdown.css";

type Block = string | string[][];

const HEADING = /^#+ /;

/** A passage's lines as paragraphs and tables. It is not read as Markdown, so a book's `2*3*4` stays as printed. */
export function PassageText({ text }: { text: string }) {
  return (
    <div className="prose">
      {blocksOf(text).map((block, index) =>
        typeof block === "string" ? (
          <p key={index} className={HEADING.test(block) ? "heading" : undefined}>
            {block.replace(HEADING, "")}
          </p>
        ) : (
          <TextTable key={index} rows={block} />
        ),
      )}
    </div>
  );
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const line of text.split("\n")) {
    const last = blocks.at(-1);
    const cells = line.replace(/^\|(.*)\|$/, "$1").split("|");
    if (!line.includes("| ")) blocks.push(line);
    else if (Array.isArray(last)) last.push(cells);
    else blocks.push([cells]);
  }
  return blocks;
}
