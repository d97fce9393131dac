/** Unpacks an embedded module. As text in a script it needs no bundler plug-in, asset path or file access. */
export async function unpack(base64: string): Promise<ArrayBuffer> {
  const gzip = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Runs a call into wasm, whose errors are all about its input. */
export function checked<T>(call: () => T): T {
  try {
    return call();
  } catch (cause) {
    const isOfInput = cause instanceof Error && !(cause instanceof WebAssembly.RuntimeError);
    if (!isOfInput || cause.message.startsWith("toolfold: ")) throw cause;
    throw new TypeError(`toolfold: ${cause.message}`, { cause });
  }
}
