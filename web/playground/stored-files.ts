import { useEffect, useMemo, useState } from "react";

export type Files = Readonly<Record<string, string>>;

const KEY = "toolfold-grammar";

/** A browser may refuse a page its storage. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const stored = (): Files | undefined => withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? ""));

/** The files with the edits that any tab has made, and a function that edits one. */
export function useStoredFiles(start: Files): [Files, (path: string, text: string) => void] {
  const [edits, setEdits] = useState(stored);
  useEffect(() => {
    const follow = () => setEdits(stored());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  function setFile(path: string, text: string): void {
    // Another tab's edit may not have been announced yet.
    const now = { ...edits, ...stored(), [path]: text };
    withStorage((storage) => storage.setItem(KEY, JSON.stringify(now)));
    setEdits(now);
  }
  return [useMemo(() => ({ ...start, ...edits }), [start, edits]), setFile];
}
