// Paths as text, from any system.

export const isAbsolute = (path: string) => /^([/\\]|~\/|[a-z]:[/\\])/i.test(path);

/** `path`, below `base` unless it is absolute. */
export const joinPath = (base: string | undefined, path: string) =>
  base && !isAbsolute(path) ? `${base}/${path}` : path;

/** Without Windows' `\\?\` prefix. */
export const plainPath = (path: string) =>
  path.replace(/^\\\\\?\\(UNC\\)?/, (_, share) => (share ? "\\\\" : ""));

/** The spelling that all spellings of one file share. */
export function pathKey(path: string, cwd?: string): string {
  const joined = joinPath(cwd, path);
  if (!/\\|[/.](\/|$)|^[a-z]:/.test(joined) && joined) return joined;
  const plain = plainPath(joined);
  const segments = plain.split(/[/\\]/).filter((segment) => segment && segment !== ".");
  const key = (/^[/\\]/.test(plain) ? "/" : "") + segments.join("/");
  return key.replace(/^[a-z]:(?=\/|$)/, (drive) => drive.toUpperCase()) || ".";
}
