// URLs as agents write them, well formed or not: their hosts, and the secrets in them.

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
function addressStart(word: string): number | undefined {
  // Browsers take a web address with any number of slashes. One letter is a drive.
  const scheme = /(?:^|[^a-z\d])https?:[/\\]*|[a-z\d]{2}:[/\\]{2,}/i.exec(word);
  return scheme ? scheme.index + scheme[0].length : undefined;
}

const authority = (address: string) => address.split(/[/\\?#]/, 1)[0] as string;

/** The start and the end of the password in what follows a scheme. */
function password(address: string): [number, number] | undefined {
  const own = authority(address);
  const start = own.indexOf(":") + 1;
  if (start === 0 || own[0] === "[") return undefined;
  if (own.lastIndexOf("@") >= start) return [start, own.lastIndexOf("@")];
  // A password may hold an unescaped `/`, `?` or `#`, and a path may hold an `@`.
  if (/^([^:]*[.@][^:]*|localhost):\d/.test(own)) return undefined;
  const length = address.slice(start, start + 4096).indexOf("@");
  return length < 0 ? undefined : [start, start + length];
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

/** The text with `***` for the password of each URL in it. */
export function hidePasswords(text: string): string {
  if (!text.includes("@")) return text;
  return text.replace(/[^\s"]+/g, (word) => {
    let [hidden, rest] = ["", word];
    for (;;) {
      const start = addressStart(rest.slice(0, Math.max(0, rest.lastIndexOf("@"))));
      if (start === undefined) return hidden + rest;
      const range = password(rest.slice(start));
      hidden += range ? `${rest.slice(0, start + range[0])}***` : rest.slice(0, start);
      rest = rest.slice(start + (range?.[1] ?? 0));
    }
  });
}

/** The text without the passwords and the queries of its URLs. */
export function withoutSecrets(text: string): string {
  if (!/[@?=]/.test(text)) return text;
  return hidePasswords(text).replace(/\S+/g, (word) => {
    const start = addressStart(word);
    // Without a scheme, it must look like `host.example/path?key=`.
    if (start === undefined) return /^[^?.]*\.[^?]*(?=\?[\w-]+=)/.exec(word)?.[0] ?? word;
    const query = word.slice(start).search(/[?&#]/);
    return query >= 0 && /^\?|=/.test(word.slice(start + query)) ? word.slice(0, start + query) : word;
  });
}
