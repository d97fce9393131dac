import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { type CardOptions, cards, endings } from "../ts/cards.js";
import { type CoreOptions, type Line, summarizeTurns, type Turn } from "../ts/core.js";
import { Ending, ToolFold } from "../ts/react.js";
import { Prose } from "./prose.js";

/** A group, by its position among its turn's. */
export interface Chosen {
  turn: number;
  group: number;
}

interface ChatProps {
  turns: readonly Turn[];
  options: CoreOptions;
  width: number;
  /** The newest thing is kept in view. */
  isFollowed: boolean;
  onOpen: (group: Chosen) => void;
}

export function Chat({ turns, options, width, isFollowed, onOpen }: ChatProps): ReactElement {
  const opened = useRef(onOpen);
  opened.current = onOpen;
  // A long file is drawn again only when it or its wording changes.
  const articles = useMemo(() => {
    const [lines, ends] = [summarizeTurns(turns, options), endings(turns, options)];
    const article = (turn: Turn, index: number) => {
      const inPlace = () => ({ ...options, earlier: turns.slice(0, index) });
      const groupAt = new Map(lines[index]?.map((line, group) => [line.blocks[0], { line, group }]));
      const rows = [...turn.blocks, undefined].map((block, position) => {
        const [at, key] = [groupAt.get(position), `${index}.${position}`];
        if (at)
          return (
            <Group
              key={key}
              turn={turn}
              line={at.line}
              options={inPlace}
              onOpen={() => opened.current({ turn: index, group: at.group })}
            />
          );
        if (!block || block.type === "tool" || block.type === "thinking") return null;
        return <Prose key={key} block={block} options={options} />;
      });
      return (
        <article key={index}>
          {turn.prompt && <Prose block={{ type: "prompt", text: turn.prompt }} options={options} />}
          {rows}
          <Ending ending={ends[index]} />
        </article>
      );
    };
    return turns.map(article);
  }, [turns, options]);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isFollowed && turns.length > 0) end.current?.scrollIntoView({ block: "nearest" });
  }, [isFollowed, turns]);
  return (
    <section id="chat" aria-label="The transcript" style={{ width }}>
      {articles}
      <div id="end" ref={end} />
    </section>
  );
}

/** Its cards are made when it is first opened. */
function Group({
  turn,
  line,
  options,
  onOpen,
}: {
  turn: Turn;
  line: Line;
  options: () => CardOptions;
  onOpen: () => void;
}): ReactElement {
  const [wasOpened, setOpened] = useState(false);
  const own = useMemo(
    () => (wasOpened ? cards(turn, options(), line) : undefined),
    [wasOpened, turn, options, line],
  );
  const hasContent = turn.blocks
    .slice(...line.blocks)
    .some((block) => block.type === "tool" || block.text?.trim());
  const toggle = (isOpen: boolean) => {
    setOpened(true);
    if (isOpen) onOpen();
  };
  return <ToolFold summary={line} cards={hasContent ? own : []} onToggle={toggle} />;
}
