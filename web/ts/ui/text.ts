/** Changes only the part of a text node that differs, so that a selection in the rest stays. */
export function setText(node: Text, text: string): void {
  const old = node.data;
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old[old.length - 1 - end] === text[text.length - 1 - end]) end++;
  node.replaceData(start, old.length - start - end, text.slice(start, text.length - end));
}
