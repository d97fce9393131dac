import type { Card } from "./cards/types.js";
import type { Line } from "./types.js";
import { KEYFRAMES, RULES } from "./ui/style.js";
import { cardView, type Make, rowContent, rowPart } from "./ui/view.js";

// On a server there is no DOM, and importing this module must still be harmless.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

let sheet: CSSStyleSheet | undefined;

const make: Make<HTMLElement> = (tag, attributes, children) => {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name === "key" ? "data-key" : name, String(value));
  // Strings become text nodes, so nothing from a transcript is ever parsed as markup.
  for (const child of children) element.append(child);
  return element;
};

/** Names an element by the keys above it, so that it can be found again among new ones. */
function address(element: Element | null): string {
  return element
    ? `${address(element.parentElement)}/${element.getAttribute("data-key") ?? element.localName}`
    : "";
}

/**
 * `<tool-fold>`: a folded line that expands to its cards and children.
 *
 * Set `summary` to what `summarize` or `Transcript.line` returned, or the `label` attribute to plain text.
 * It fires `toggle` when it opens or closes.
 */
export class ToolFold extends Base {
  static readonly observedAttributes = ["summary", "cards", "label", "open"];

  #summary: Line | undefined;
  #cards: readonly Card[] = [];
  readonly #row = make("button", {}, []);
  readonly #list = make("div", { part: "cards" }, []);
  readonly #content = make("div", { part: "content" }, [this.#list, make("slot", {}, [])]);

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // A constructed sheet passes a strict CSP, but jsdom has none.
    if ("adoptedStyleSheets" in root) {
      if (!sheet) {
        sheet = new CSSStyleSheet();
        sheet.replaceSync(
          `:host{display:block;min-width:0}:host([hidden]){display:none!important}${RULES}${KEYFRAMES}`,
        );
      }
      root.adoptedStyleSheets = [sheet];
    }
    root.append(this.#row, this.#content);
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

  /** The calls under the line, from `toolfold/cards`. The attribute of the same name takes their JSON. */
  get cards(): readonly Card[] {
    return this.#cards;
  }

  set cards(cards: readonly Card[] | undefined) {
    this.#cards = cards ?? [];
    this.#renderCards();
  }

  /** Whether the cards and the children are shown. */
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
    for (const name of ["summary", "cards", "open"].filter((name) => Object.keys(this).includes(name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (name === "summary") this.#summary = now ? JSON.parse(now) : undefined;
    if (name === "cards") this.cards = now ? JSON.parse(now) : undefined;
    this.#render();
    if (name === "open" && (before === null) !== (now === null)) this.dispatchEvent(new Event("toggle"));
  }

  #render(): void {
    const summary = this.#summary;
    const text = this.getAttribute("label") ?? "";
    this.#row.replaceChildren(
      ...rowContent(make, summary ?? { label: text, spans: [{ role: "phrase", text }] }),
    );
    this.#content.hidden = !this.open;
    this.#row.setAttribute("part", rowPart(summary));
    this.#row.setAttribute("aria-expanded", String(this.open));
    for (const name of ["lang", "dir"] as const) {
      if (summary) this.#row.setAttribute(name, summary[name]);
      else this.#row.removeAttribute(name);
    }
    this.#list.dir = this.#row.dir;
    this.#list.lang = this.#row.lang;
  }

  /** What is open, scrolled or focused stays so. */
  #renderCards(): void {
    const stateful = () =>
      Array.from(this.#list.querySelectorAll<HTMLElement>("details, summary, [tabindex]"));
    const focused = this.shadowRoot?.activeElement;
    const before = new Map(
      stateful().map((one) => [
        address(one),
        { isOpen: one.hasAttribute("open"), top: one.scrollTop, isFocused: one === focused },
      ]),
    );
    this.#list.replaceChildren(...this.#cards.map((card) => cardView(make, card)));
    for (const element of stateful()) {
      const state = before.get(address(element));
      if (state?.isOpen) element.setAttribute("open", "");
      if (state?.top) element.scrollTop = state.top;
      if (state?.isFocused) element.focus({ preventScroll: true });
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
