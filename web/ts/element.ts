import type { Card } from "./cards/types.js";
import type { Line } from "./types.js";
import { hasContent, listView, placed, rowContent, rowPart } from "./ui/fold.js";
import { type Approval, type Host, INERT, newMemory } from "./ui/markup.js";
import { type Child, describe, patch } from "./ui/patch.js";
import { KEYFRAMES, ROOT, RULES } from "./ui/style.js";

// On a server there is no DOM, and importing this module must still be harmless.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

let sheet: CSSStyleSheet | undefined;

const PROPERTIES = ["summary", "cards", "open", "approval", "renderCard", "highlight"];

const fromJson = <T>(value: T | string | null | undefined) =>
  (typeof value === "string" ? value && JSON.parse(value) : value) || undefined;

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
  #approval: Approval | undefined;
  #renderCard: ((card: Card, call: Card["call"]) => Node | undefined) | undefined;
  #highlight: ((code: string, path: string) => Node | undefined) | undefined;
  readonly #memory = newMemory();
  #hasBeenOpen = false;
  #hadChildren = false;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // A constructed sheet passes a strict CSP, but jsdom has none.
    if ("adoptedStyleSheets" in root) {
      if (!sheet) {
        sheet = new CSSStyleSheet();
        sheet.replaceSync(
          `:host{display:block;${ROOT}}:host([hidden]){display:none!important}${RULES}${KEYFRAMES}`,
        );
      }
      root.adoptedStyleSheets = [sheet];
    }
    // A new node from `renderCard` changes its slot too, and must not ask for another.
    root.addEventListener("slotchange", () => this.#hadChildren !== this.#hasChildren() && this.#render());
    this.#render();
  }

  /** The line to show. The attribute of the same name takes its JSON. */
  get summary(): Line | undefined {
    return this.#summary;
  }

  set summary(summary: Line | string | null | undefined) {
    this.#summary = fromJson(summary);
    this.#render();
  }

  /** The calls under the line, from `toolfold/cards`. The attribute of the same name takes their JSON. */
  get cards(): readonly Card[] {
    return this.#cards;
  }

  set cards(cards: readonly Card[] | string | null | undefined) {
    this.#cards = fromJson(cards) ?? [];
    this.#render();
  }

  /** Puts each call that waits for approval in view, with two buttons. */
  get approval(): Approval | undefined {
    return this.#approval;
  }

  set approval(approval: Approval | undefined) {
    this.#approval = approval;
    this.#render();
  }

  /** Gives a node in place of a card, or nothing to leave it. A child with `slot="card-ID"` replaces one too. */
  get renderCard(): ((card: Card, call: Card["call"]) => Node | undefined) | undefined {
    return this.#renderCard;
  }

  set renderCard(renderCard) {
    this.#renderCard = renderCard;
    this.#render();
  }

  /** Colours a line of a diff, given its file's path, or a result, given `.json`. */
  get highlight(): ((code: string, path: string) => Node | undefined) | undefined {
    return this.#highlight;
  }

  set highlight(highlight) {
    this.#highlight = highlight;
    this.#render();
  }

  /** Whether the cards and the children are shown. */
  get open(): boolean {
    return this.hasAttribute("open");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", Boolean(open));
  }

  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>("[part~=row]")?.focus(options);
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of PROPERTIES.filter((name) => Object.keys(this).includes(name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#render();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (name === "summary" || name === "cards") this[name] = now;
    else this.#render();
    if (name === "open" && (before === null) !== (now === null)) this.dispatchEvent(new Event("toggle"));
  }

  #hasChildren(): boolean {
    return this.childElementCount > 0 || Boolean(this.textContent?.trim());
  }

  #render(): void {
    const summary = this.#summary;
    const host: Host<Child> = {
      make: describe,
      memory: this.#memory,
      approval: this.#approval,
      highlight: this.#highlight,
      replace: (card, usual) =>
        describe("slot", { name: `card-${card.id}` }, [this.#renderCard?.(card, card.call) ?? usual]),
    };
    const [folded, asked] = placed(this.#cards, this.open, host);
    this.#hadChildren = this.#hasChildren();
    // A row whose only card waits below it stays a button, and so keeps the focus.
    const canOpen = this.#cards.some(hasContent) || this.#hadChildren;
    const hasChevron = folded.some(hasContent) || this.#hadChildren;

    const text = this.getAttribute("label") ?? "";
    const language: Record<string, string> = summary ? { lang: summary.lang, dir: summary.dir } : {};
    const toggles = {
      type: "button",
      "aria-controls": "content",
      "aria-expanded": String(this.open),
      onClick: () => this.toggleAttribute("open"),
    };
    const row = describe(
      canOpen ? "button" : "div",
      {
        part: rowPart(summary),
        ...language,
        ...(canOpen ? toggles : { tabIndex: -1 }),
        ...(canOpen && !hasChevron ? INERT : {}),
      },
      rowContent(describe, summary ?? { label: text, spans: [{ role: "phrase", text }] }, hasChevron),
    );
    // Cards are made once they have been asked for, and then kept, with whatever is open in them.
    this.#hasBeenOpen ||= this.open;
    const content = describe(
      "div",
      { part: "content", id: "content", ...(this.open ? {} : { hidden: "" }) },
      [listView(this.#hasBeenOpen ? folded : [], host), describe("slot", {}, [])],
    );
    const root = this.shadowRoot as ShadowRoot;
    const hadFocus = root.activeElement !== null;
    patch(root, [
      describe("div", { part: "fold", tabIndex: -1, ...language }, [row, content, listView(asked, host)]),
    ]);
    // A card that has been answered moves into the list.
    if (hadFocus && !root.activeElement)
      root.querySelector<HTMLElement>("[part=fold]")?.focus({ preventScroll: true });
  }
}

if (globalThis.customElements && !customElements.get("tool-fold"))
  customElements.define("tool-fold", ToolFold);

declare global {
  interface HTMLElementTagNameMap {
    "tool-fold": ToolFold;
  }
}
