import { style } from "./style.js";
import type { Line, Span } from "./types.js";

// On a server there is no DOM, and importing this module must still be harmless.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

let sheet: CSSStyleSheet | undefined;

function part(tag: string, name: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.setAttribute("part", name);
  // Strings become text nodes, so nothing from a transcript is ever parsed as markup.
  element.append(...children);
  return element;
}

function spanElement({ role, text }: Span): HTMLElement {
  return part(role === "target" ? "bdi" : "span", role, text);
}

/** The spans of the label, of the notes and of the badge. */
function sections({ label, spans }: Line): [Span[], Span[], Span[]] {
  let length = 0;
  const labelEnd = spans.findIndex(({ text }) => {
    length += text.length;
    return length > label.length;
  });
  const tail = labelEnd < 0 ? [] : spans.slice(labelEnd);
  const badgeStart = tail.findIndex(({ role }) => role === "added");
  const head = spans.slice(0, spans.length - tail.length);
  return badgeStart < 0 ? [head, tail, []] : [head, tail.slice(0, badgeStart - 1), tail.slice(badgeStart)];
}

/**
 * `<tool-fold>`: a folded line that expands to its children.
 *
 * Set `summary` to what `summarize` or `Transcript.line` returned, or the `label` attribute to plain text.
 * It fires `toggle` when it opens or closes.
 */
export class ToolFold extends Base {
  static readonly observedAttributes = ["summary", "label", "open"];

  #summary: Line | undefined;
  readonly #label = part("span", "label");
  readonly #notes = part("span", "notes");
  readonly #figures = document.createElement("bdi");
  readonly #badge = part("span", "badge", this.#figures);
  readonly #row = part("button", "row", this.#label, this.#notes, this.#badge, part("span", "chevron"));
  readonly #content = part("div", "content", document.createElement("slot"));

  constructor() {
    super();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(style);
    }
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#row, this.#content);
    this.#figures.dir = "ltr";
    this.#content.id = "content";
    this.#row.setAttribute("type", "button");
    this.#row.setAttribute("aria-controls", this.#content.id);
    this.#row.addEventListener("click", () => this.toggleAttribute("open"));
    this.#render();
  }

  /** The line to show. The attribute of the same name takes its JSON. */
  get summary(): Line | undefined {
    return this.#summary;
  }

  set summary(summary: Line | undefined) {
    this.#summary = summary;
    this.#render();
  }

  /** Whether the children are shown. */
  get open(): boolean {
    return this.hasAttribute("open");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", Boolean(open));
  }

  override focus(options?: FocusOptions): void {
    this.#row.focus(options);
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of ["summary", "open"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (name === "summary") this.#summary = now ? JSON.parse(now) : undefined;
    this.#render();
    if (name === "open" && (before === null) !== (now === null)) this.dispatchEvent(new Event("toggle"));
  }

  #render(): void {
    const summary = this.#summary;
    const plain: Span = { role: "phrase", text: this.getAttribute("label") ?? "" };
    const [label, notes, figures] = summary ? sections(summary) : [[plain], [], []];
    this.#label.replaceChildren(...label.map(spanElement));
    this.#notes.replaceChildren(...notes.map(spanElement));
    this.#figures.replaceChildren(...figures.map(spanElement));
    this.#badge.hidden = figures.length === 0;
    this.#content.hidden = !this.open;
    this.#row.setAttribute("part", summary?.live ? "row live" : "row");
    this.#row.setAttribute("aria-expanded", String(this.open));
    for (const name of ["lang", "dir"] as const) {
      if (summary) this.#row.setAttribute(name, summary[name]);
      else this.#row.removeAttribute(name);
    }
  }
}

if (globalThis.customElements && !customElements.get("tool-fold"))
  customElements.define("tool-fold", ToolFold);

declare global {
  interface HTMLElementTagNameMap {
    "tool-fold": ToolFold;
  }
}
