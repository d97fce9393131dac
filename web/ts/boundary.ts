/** Unpacks an embedded module. As text in a script it needs no bundler plug-in, asset path or file access. */
export async function unpack(base64: string): Promise<ArrayBuffer> {
  const gzip = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** As `JSON.stringify`, but a tool's arguments or result may hold a cycle or a BigInt. */
export function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch {
    const ancestors: unknown[] = [];
    return JSON.stringify(value, function (this: unknown, _key, item: unknown) {
      ancestors.length = ancestors.indexOf(this) + 1;
      if (ancestors.includes(item)) return null;
      if (typeof item === "object" && item !== null) ancestors.push(item);
      return typeof item === "bigint" ? String(item) : item;
    });
  }
}

export function requireArray(value: unknown, what: string): void {
  if (!Array.isArray(value)) {
    throw new TypeError(
      `toolfold: expected an array of ${what}, got ${value === null ? "null" : typeof value}`,
    );
  }
}

/** Runs a call into wasm, whose errors are all about its input. */
export function checked<T>(call: () => T): T {
  try {
    return call();
  } catch (cause) {
    if (cause instanceof WebAssembly.RuntimeError || !(cause instanceof Error)) throw cause;
    throw new TypeError(`toolfold: ${cause.message}`, { cause });
  }
}
