// URLs as agents write them, well formed or not: their hosts, and the secrets in them.

export type Range = [start: number, end: number];

/** The pages that an argument names: itself, or the web addresses within a sentence. */
export function pages(argument: string): string[] {
  const words = argument.match(/\S+/g) ?? [];
  if (words.length < 2) return words;
  const addresses = words.map(
    (word) => /^[!-.:-@[-`{-~]*(https?:\/\/(?:.*[^!-.:-@[-`{-~])?)/.exec(word)?.[1],
  );
  return addresses.filter((address) => address !== undefined);
}

/** Where the first URL of a word goes on after its scheme and slashes. */
export function addressStart(word: string): number | undefined {
  // Browsers take a web address with any number of slashes. One letter is a drive.
  const scheme = /(?:^|[^a-z\d])https?:[/\\]*|[a-z\d]{2}:[/\\]{2,}/i.exec(word);
  return scheme ? scheme.index + scheme[0].length : undefined;
}

const authority = (address: string) => address.split(/[/\\?#]/, 1)[0] as string;

/** The start and the end of the password in what follows a scheme. */
function password(address: string): Range | undefined {
  const own = authority(address);
  const start = own.indexOf(":") + 1;
  if (start === 0 || own[0] === "[") return undefined;
  if (own.lastIndexOf("@") >= start) return [start, own.lastIndexOf("@")];
  // A password may hold an unescaped `/`, `?` or `#`, and a path may hold an `@`.
  const [user, afterColon] = [own.slice(0, start - 1), own.slice(start)];
  const isHost = /[.@]|^localhost$/.test(user);
  if (/^(\$|\d*$)/.test(afterColon) || (isHost && /^\d/.test(afterColon))) return undefined;
  const end = address.indexOf("@", start);
  return end < 0 ? undefined : [start, end];
}

/** The host, and the port if written. Empty rather than any part of a credential. */
export function host(url: string): string {
  const address = url.slice(addressStart(url)).replace(/^\/+/, "");
  const own = authority(address.slice((password(address)?.[1] ?? -1) + 1));
  const found = own.slice(own.lastIndexOf("@") + 1).split(/[^\w.:[\]\x80-\uffff-]/, 1)[0] as string;
  return /^file:/i.test(url) || /:\d*\D/.test(found.slice(found.lastIndexOf("]") + 1)) ? "" : found;
}

/** For a text that is known to be a URL, and so needs no scheme. */
export function withoutPassword(url: string): string {
  const start = addressStart(url) ?? 0;
  const range = password(url.slice(start));
  return range ? `${url.slice(0, start + range[0])}***${url.slice(start + range[1])}` : url;
}

/** The password of each URL in a text. */
export function passwords(text: string): Range[] {
  const found: Range[] = [];
  if (!text.includes("@")) return found;
  for (const { 0: word, index } of text.matchAll(/[^\s"]+/g)) {
    let start = word.includes("@") ? addressStart(word) : undefined;
    while (start !== undefined) {
      // An address ends where the next begins, which keeps the work linear.
      const next = addressStart(word.slice(start));
      const range = password(word.slice(start, next === undefined ? undefined : start + next));
      if (range) found.push([index + start + range[0], index + start + range[1]]);
      start = next === undefined ? undefined : start + next;
    }
  }
  return found;
}

/** Where a password may start, in an address that has no `@` so far. */
export function unfinishedPassword(word: string): number | undefined {
  const start = word.includes("@") ? undefined : addressStart(word);
  const range = start === undefined ? undefined : password(`${word.slice(start)}@`);
  return range && /\D/.test(word.slice((start as number) + range[0]))
    ? (start as number) + range[0]
    : undefined;
}

/** The text without the queries of its URLs. */
export function withoutQueries(text: string): string {
  return text.replace(/\S+/g, (word) => {
    const start = addressStart(word);
    // Without a scheme, it must look like `host.example/path?key=`.
    if (start === undefined) return /^[^?.]*\.[^?]*(?=\?[\w-]+=)/.exec(word)?.[0] ?? word;
    const query = word.slice(start).search(/[?&#]/);
    return query >= 0 && /^\?|=/.test(word.slice(start + query)) ? word.slice(0, start + query) : word;
  });
}
