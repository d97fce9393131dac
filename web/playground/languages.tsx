import { Fragment, memo, type ReactElement, useMemo } from "react";
import { type CoreOptions, type Language, summarizeTurns, type Turn } from "../ts/core.js";
import { ToolFold } from "../ts/react.js";
import type { Chosen } from "./chat.js";

interface LanguagesProps {
  turns: readonly Turn[];
  /** By default, the first line with a badge. */
  chosen: Chosen | "latest" | undefined;
  languages: readonly Language[];
  options: CoreOptions;
}

/** One line in every language. It is made again only when that line or its wording changes. */
export const Languages = memo(function Languages({
  turns,
  chosen,
  languages,
  options,
}: LanguagesProps): ReactElement {
  const all = useMemo(
    () =>
      summarizeTurns(turns, options).flatMap((lines, turn) =>
        lines.map((line, group) => ({ line, turn, group })),
      ),
    [turns, options],
  );
  const wanted =
    chosen === "latest"
      ? all.at(-1)
      : all.find(({ line, turn, group }) =>
          chosen ? chosen.turn === turn && chosen.group === group : line.badge,
        );
  const { line, turn = 0, group = 0 } = wanted ?? all[0] ?? {};
  const lineIn = (locale: Language, from: number) =>
    summarizeTurns(turns.slice(from, turn + 1), { ...options, locale }).at(-1)?.[group];
  // Earlier turns rarely matter to a line, and a long file has many.
  const from = lineIn(options.locale, turn)?.line === line?.line ? turn : 0;
  const row = (locale: Language) => {
    const summary = lineIn(locale, from);
    return (
      <Fragment key={locale.tag}>
        <dt>{locale.tag}</dt>
        <dd>{summary && <ToolFold summary={summary} />}</dd>
      </Fragment>
    );
  };
  return line ? <dl id="languages">{languages.map(row)}</dl> : <p>No line yet.</p>;
});
