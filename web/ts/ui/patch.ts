// Brings the DOM in line with a description of it, in place, so that clicks, scrolling, selection and focus survive.

import type { Attributes, Make } from "./markup.js";
import { setText } from "./text.js";

interface Description {
  tag: string;
  attributes: Attributes;
  children: readonly Child[];
}

/** A node is the host's own, and is placed as it is. */
export type Child = Description | Node | string;

export const describe: Make<Child> = (tag, attributes, children) => ({ tag, attributes, children });

const described = new WeakMap<Node, Description>();

const keyOf = (description: Description | undefined) => description?.attributes.key;

export function patch(parent: Node, children: readonly Child[]): void {
  const old = Array.from(parent.childNodes);
  const byKey = new Map(old.map((node) => [keyOf(described.get(node)), node]));
  const nodes = children.map((child, index) => {
    if (child instanceof Node) return child;
    const key = typeof child === "string" ? undefined : keyOf(child);
    const earlier = key === undefined ? old[index] : byKey.get(key);
    byKey.delete(key);
    return typeof child === "string" ? textNode(earlier, child) : element(earlier, child);
  });
  const kept = new Set(nodes);
  for (const node of old) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Strings become text nodes, so nothing from a transcript is ever parsed as markup. */
function textNode(earlier: Node | undefined, text: string): Node {
  if (!(earlier instanceof Text)) return document.createTextNode(text);
  setText(earlier, text);
  return earlier;
}

function element(earlier: Node | undefined, now: Description): Node {
  const known = earlier && described.get(earlier);
  const before = known?.tag === now.tag && keyOf(known) === keyOf(now) ? known : undefined;
  const node = before ? (earlier as HTMLElement) : document.createElement(now.tag);
  for (const name of Object.keys({ ...before?.attributes, ...now.attributes })) {
    const value = now.attributes[name];
    if (name === "key" || value === before?.attributes[name]) continue;
    if (/^on[A-Z]/.test(name)) Reflect.set(node, name.toLowerCase(), value ?? null);
    else if (value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  described.set(node, now);
  patch(node, now.children);
  return node;
}
