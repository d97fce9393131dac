import type { ReactElement } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { cards } from "../ts/cards.js";
import type { Block, CoreOptions } from "../ts/core.js";

/** A longer prompt shows its start, and opens to the rest. */
const LONGEST_PROMPT = 400;

/** An image would be a request to whichever server a transcript names. */
const COMPONENTS: Components = {
  img: ({ alt, src }) => alt || String(src),
  a: ({ href, children }) => (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ),
};

function textOf(block: Block, options: CoreOptions): string {
  const [card] = cards({ blocks: [block] }, options);
  const [body] = card?.body ?? [];
  return body && "text" in body ? body.text : (card?.title.map(({ text }) => text).join("") ?? "");
}

/** A prompt, a reply or a notice, with its secrets masked. */
export function Prose({ block, options }: { block: Block; options: CoreOptions }): ReactElement {
  const text = textOf(block, options);
  if (block.type === "text") {
    // Markdown would read two masks as emphasis.
    const hasMasks = text.includes("***") && text !== textOf(block, { ...options, reveal: true });
    return (
      <div dir="auto" className="reply">
        <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
          {hasMasks ? text.replaceAll("***", "∗∗∗") : text}
        </Markdown>
      </div>
    );
  }
  if (block.type === "prompt" && (text.length > LONGEST_PROMPT || text.split("\n").length > 8))
    return (
      <details dir="auto" className="prompt">
        <summary>{text}</summary>
      </details>
    );
  return (
    <p dir="auto" className={block.type}>
      {text}
    </p>
  );
}
