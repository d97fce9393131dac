// The `apply_patch` envelope.

import type { Recorded } from "../model/native.js";
import { pathKey } from "../text/path.js";
import { figures, plus } from "./lines.js";

/** `undefined` if the text is no whole patch. */
export function parsePatch(patch: string): Recorded[] | undefined {
  const text = withoutHereDocument(patch.trim());
  if (!text.startsWith("*** Begin Patch") || !text.endsWith("*** End Patch")) return undefined;
  const changes: Recorded[] = [];
  const deleted = new Map<string, Recorded>();
  let change: Recorded | undefined;
  // An indented envelope indents its headers, which a chunk's context could otherwise not be told from.
  let inChunk = false;
  for (const line of text.slice(15, -13).match(/[^\n]*\n|[^\n]+/g) ?? []) {
    const marker: string | undefined =
      inChunk && line[0] === " " ? undefined : /^\*\*\* (.*)/s.exec(line.trim())?.[1];
    const [, verb, path = ""]: (string | undefined)[] =
      /^(Add File|Update File|Delete File|Move to):\s*(.*)/s.exec(marker ?? "") ?? [];
    if (verb && verb !== "Move to") {
      const op: Recorded["op"] =
        verb === "Add File" ? "create" : verb === "Update File" ? "modify" : "delete";
      change = {
        path,
        op,
        figures: op === "delete" ? undefined : figures(0, 0),
        diff: undefined,
        movedFrom: undefined,
      };
      changes.push(change);
    } else if (!change) {
      if (line.trim() && !marker?.startsWith("Environment ID:")) return undefined;
    } else if (verb) {
      [change.movedFrom, change.path] = [change.path, path];
      continue;
    } else if (marker === undefined && change.figures) {
      change.figures = plus(change.figures, figures(Number(line[0] === "+"), Number(line[0] === "-")));
      change.diff = (change.diff ?? "") + line;
    }
    inChunk = (marker === undefined || (verb !== undefined && line[0] === "*")) && change?.op === "modify";
  }
  // A file that is deleted and then added is one edit.
  const merged = changes.filter((one) => {
    const earlier = deleted.get(pathKey(one.path));
    if (earlier?.op !== "delete" || one.op !== "create") return deleted.set(pathKey(one.path), one);
    [earlier.op, earlier.diff] = ["modify", one.diff];
    return false;
  });
  return merged.length > 0 ? merged : undefined;
}

function withoutHereDocument(text: string): string {
  const [start, mark = ""] = /^<<-*([^\n]*)\n/.exec(text) ?? [];
  const tag = mark.trim().replace(/['"\\]/g, "");
  return start && text.endsWith(tag) ? text.slice(start.length, text.length - tag.length).trim() : text;
}
