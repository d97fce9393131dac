// `toolfold/react`. The components work in server and client components alike.

import type { DetailedHTMLProps, HTMLAttributes, ReactElement, ReactNode } from "react";
import * as React from "react";
import type { Card, TurnEnding } from "./cards/types.js";
import type { Line } from "./types.js";
import { SCOPED } from "./ui/style.js";
import {
  type Approval,
  cardView,
  type Extras,
  hasContent,
  type Make,
  rowContent,
  rowPart,
  spansView,
  titleView,
  waitingCards,
} from "./ui/view.js";

const { createElement } = React;
/** A server component's React has none. */
const hooks: Partial<typeof React> = { ...React };

export interface ToolFoldProps {
  summary: Line;
  /** What the line opens to, from `toolfold/cards` or an adapter. */
  cards?: readonly Card[];
  /** Shown below the cards. */
  children?: ReactNode;
  className?: string;
  /** Whether the line is open, for a host that keeps that state. `onToggle` then says what the user asks for. */
  open?: boolean;
  /** Whether it starts open. */
  defaultOpen?: boolean;
  /** Replaces a card. Return `usual` for those that you leave alone. `call` has the call's own input and result. */
  renderCard?: (card: Card, usual: ReactNode, call: NonNullable<Card["call"]>) => ReactNode;
  /** Colours a line of a diff, given its file's path, or a result, given `.json`. */
  highlight?: (code: string, path: string) => ReactNode;
  /** Replaces the mark of a card's state. */
  icon?: (card: Card) => ReactNode;
  /** Stands at the end of a card's title. */
  action?: (card: Card) => ReactNode;
  /** Puts each call that waits for approval below the line, with two buttons in this language. */
  approval?: Approval;
  onToggle?: (isOpen: boolean) => void;
  /** Leaves out the `<style>`, for a page that loads `toolfold/style.css`. */
  unstyled?: boolean;
}

/** A diff may have more lines than a call can take arguments, so children go as a list, in which React wants keys. */
const keyed = (children: readonly ReactNode[]) =>
  children.map((child, index) =>
    React.isValidElement(child) && child.key === null
      ? // biome-ignore lint/suspicious/noArrayIndexKey: a child without a key of its own keeps its place.
        React.cloneElement(child, { key: `.${index}` })
      : child,
  );

const make: Make<ReactNode> = (tag, attributes, children) => createElement(tag, attributes, keyed(children));

/** React hoists this and keeps one copy. */
const style = () => createElement("style", { href: "tool-fold", precedence: "low" }, SCOPED);

interface DisclosureProps extends Pick<ToolFoldProps, "open" | "defaultOpen" | "onToggle"> {
  summary: Line;
  content: () => ReactNode;
}

function details(
  { summary, open, defaultOpen, onToggle }: DisclosureProps,
  content: ReactNode,
  onOpen?: () => void,
): ReactElement {
  const isControlled = open !== undefined;
  const ask = (event: { preventDefault: () => void }) => {
    event.preventDefault();
    onToggle?.(!open);
  };
  const toggled = ({ target, currentTarget }: { target: unknown; currentTarget: HTMLDetailsElement }) => {
    if (target !== currentTarget) return;
    if (currentTarget.open) onOpen?.();
    if (!isControlled) onToggle?.(currentTarget.open);
  };
  // A server component can't pass a function to the DOM.
  const handlers = onOpen ? { onClick: isControlled ? ask : onOpen } : {};
  const row = createElement(
    "summary",
    { part: rowPart(summary), ...handlers },
    keyed(rowContent(make, summary, true)),
  );
  return createElement("details", { open: open ?? defaultOpen, onToggle: onOpen && toggled }, row, content);
}

const never = () => () => {};

/** In a browser, the content is made when it is first opened. A server sends it, for a page without JavaScript. */
function LazyDisclosure(props: DisclosureProps): ReactElement {
  const { useState, useSyncExternalStore } = hooks as typeof React;
  const isOnServer = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  const [defaultOpen] = useState(props.defaultOpen);
  const [hasBeenOpen, setHasBeenOpen] = useState(defaultOpen);
  const isNeeded = isOnServer || hasBeenOpen || props.open;
  return details({ ...props, defaultOpen }, isNeeded ? props.content() : undefined, () =>
    setHasBeenOpen(true),
  );
}

/** A folded line that opens to its calls. */
export function ToolFold(props: ToolFoldProps): ReactElement {
  const { summary, cards, children, className = "", renderCard, approval, onToggle } = props;
  const extras: Extras<ReactNode> = {
    icon: props.icon,
    action: props.action,
    highlight: props.highlight,
    replace: renderCard && ((card, usual) => renderCard(card, usual, card.call ?? {})),
  };
  const list = (all: readonly Card[], own: Extras<ReactNode>) =>
    make(
      "div",
      { part: "cards" },
      all.map((card) => cardView(make, card, own)),
    );
  const asked = approval ? waitingCards(cards ?? []) : [];
  const folded = cards?.filter((card) => !asked.includes(card));
  // A host may leave the cards out until the line is opened.
  const canOpen = Boolean(children) || (folded ? folded.some(hasContent) : Boolean(onToggle));
  const content = () => createElement("div", { part: "content" }, list(folded ?? [], extras), children);
  const disclosure = { summary, open: props.open, defaultOpen: props.defaultOpen, onToggle, content };
  let line = make("div", { part: rowPart(summary) }, rowContent(make, summary, false));
  if (canOpen)
    line = hooks.useState ? createElement(LazyDisclosure, disclosure) : details(disclosure, content());
  return createElement(
    "div",
    {
      className: `tool-fold ${className}`.trim(),
      part: "fold",
      tabIndex: -1,
      lang: summary.lang,
      dir: summary.dir,
    },
    !props.unstyled && style(),
    line,
    asked.length > 0 && list(asked, { ...extras, approval }),
  );
}

/** A turn's changed files and how it ended, from `endings` of `toolfold/cards`. */
export function Ending({
  ending,
  unstyled,
}: {
  ending: TurnEnding | undefined;
  unstyled?: boolean;
}): ReactElement | null {
  if (!ending || ending.line.length + ending.files.length === 0) return null;
  const files = ending.files.map(({ path, line }) =>
    make("div", { key: path, part: "file" }, [
      make("bdi", {}, [path]),
      make("bdi", { dir: "ltr" }, spansView(make, line)),
    ]),
  );
  const changed =
    files.length > 0 &&
    createElement(
      "details",
      null,
      make("summary", { part: "head" }, [
        make("span", { part: "heading" }, [titleView(make, ending.filesTitle)]),
        make("span", { part: "chevron" }, []),
      ]),
      files,
    );
  return createElement(
    "div",
    { className: "tool-fold", dir: "auto" },
    !unstyled && style(),
    make("div", { part: "ending" }, [changed, make("div", { part: "note" }, spansView(make, ending.line))]),
  );
}

type ElementProps = DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement> & {
  summary?: Line | string;
  cards?: readonly Card[] | string;
  label?: string;
  open?: boolean;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      /** A server drops properties that are objects, so give their JSON there. */
      "tool-fold": ElementProps;
    }
  }
}
