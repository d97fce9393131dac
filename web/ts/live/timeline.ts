// How each turn left each path, so that a late event refolds only the turns that it bears on.

import { partitionPoint } from "../sorted.js";
import type { History } from "../summary/history.js";

/** One turn that touched a path. */
interface Use {
  turn: number;
  /** Whether it left a file there, if that is known. */
  isThere: boolean | undefined;
  /** It has a write that depends on how it found the path. */
  dependsOnEarlier: boolean;
}

const countBefore = (uses: readonly Use[], turn: number) => partitionPoint(uses, (use) => use.turn < turn);

export class Timeline {
  /** Each in the order of the turns. */
  private readonly paths = new Map<string, Use[]>();

  existedBefore(key: string, turn: number): boolean {
    const uses = this.paths.get(key) ?? [];
    for (let at = countBefore(uses, turn) - 1; at >= 0; at--) {
      const isThere = uses[at]?.isThere;
      if (isThere !== undefined) return isThere;
    }
    return false;
  }

  add(turn: number, history: History | undefined): void {
    if (!history) return;
    for (const [key, isThere] of history.outcomes()) {
      const uses = this.paths.get(key) ?? [];
      uses.splice(countBefore(uses, turn), 0, {
        turn,
        isThere,
        dependsOnEarlier: history.dependsOnEarlier(key),
      });
      this.paths.set(key, uses);
    }
  }

  remove(turn: number, history: History | undefined): void {
    for (const key of history?.outcomes().keys() ?? []) {
      const uses = this.paths.get(key) ?? [];
      const at = countBefore(uses, turn);
      if (uses[at]?.turn === turn) uses.splice(at, 1);
    }
  }

  /** The later turns whose writes find a path as this one left it. */
  dependents(key: string, turn: number): number[] {
    const uses = this.paths.get(key) ?? [];
    const found: number[] = [];
    for (let at = countBefore(uses, turn + 1); at < uses.length; at++) {
      const use = uses[at] as Use;
      if (use.dependsOnEarlier) found.push(use.turn);
      if (use.isThere !== undefined) break;
    }
    return found;
  }
}
