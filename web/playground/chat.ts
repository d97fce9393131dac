import type { Block, Line, Turn } from "../ts/index.js";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function details(block: Block): HTMLElement {
  const show = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
  const text =
    block.type === "tool" ? `${block.tool} ${show(block.input)}\n${show(block.result)}` : block.text;
  return element("pre", { textContent: text?.trim() ?? "" });
}

/** One turn as a chat shows it: the prompt, the replies, and a `<tool-fold>` for each group. */
export function turnElement(
  turn: Turn,
  lines: readonly Line[],
  onOpen: (group: number) => void,
): HTMLElement {
  const article = element("article", {});
  if (turn.prompt)
    article.append(element("p", { className: "prompt", dir: "auto", textContent: turn.prompt }));
  const groupAt = new Map(lines.map((line, group) => [line.blocks[0], group]));
  for (let position = 0; position <= turn.blocks.length; position++) {
    const [block, group] = [turn.blocks[position], groupAt.get(position)];
    const summary = group === undefined ? undefined : lines[group];
    if (group !== undefined && summary) {
      const fold = element("tool-fold", { summary });
      fold.addEventListener("toggle", () => {
        fold.replaceChildren(...turn.blocks.slice(...summary.blocks).map(details));
        if (fold.open) onOpen(group);
      });
      article.append(fold);
    } else if (block?.type === "text") {
      article.append(element("p", { dir: "auto", textContent: block.text ?? "" }));
    }
  }
  return article;
}
