// The file system, for the compiler.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";

export const disk = {
  /** The files in and below a folder, relative to it, hidden ones aside. */
  files(folder: string, depth = Infinity): string[] {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.name.startsWith(".")) return [];
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory() && depth > 0)
        return disk.files(path, depth - 1).map((name) => `${entry.name}/${name}`);
      return entry.name;
    });
  },
  read(path: string): Uint8Array {
    // Reading a FIFO or a device might never end.
    if (!statSync(path).isFile()) throw new Error(`${path}: this is not a regular file`);
    return readFileSync(path);
  },
  /** A failed write leaves the old file whole. */
  write: (path: string, text: string): void => writeFileSync(path, text),
};
