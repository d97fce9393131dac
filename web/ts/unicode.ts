// The wasm module imports these, and so carries no Unicode tables of its own.

let segmenter: Intl.Segmenter | undefined;

/** The UTF-8 bytes of the first so many grapheme clusters. */
export function clustersLength(text: string, clusters: number): number {
  segmenter ??= new Intl.Segmenter();
  let [end, left] = [0, clusters];
  for (const { segment } of segmenter.segment(text)) {
    if (left-- === 0) break;
    end += segment.length;
  }
  return new TextEncoder().encode(text.slice(0, end)).length;
}

export function toLowerCase(text: string): string {
  return text.toLowerCase();
}
