// `toolfold/react`. The components work in server and client components alike.

import type { DetailedHTMLProps, HTMLAttributes, ReactElement, ReactNode, Ref } from "react";
import * as React from "react";
import type { Card, CardCall, NoCall, TurnEnding } from "./cards/types.js";
import type { Line } from "./types.js";
import { hasContent, listView, placed, rowContent, rowPart } from "./ui/fold.js";
import {
  type Approval,
  type Host,
  INERT,
  type Make,
  type Memory,
  newMemory,
  spansView,
  titleView,
} from "./ui/markup.js";
import { SCOPED } from "./ui/style.js";
import { setText } from "./ui/text.js";

export type { Answer, Approval } from "./ui/markup.js";

const { createElement } = React;
/** A server component's React has none. */
const hooks: Partial<typeof React> = { ...React };

export interface ToolFoldProps<Call extends CardCall = CardCall> {
  summary: Line;
  /** What the line opens to, from `toolfold/cards` or an adapter. */
  cards?: readonly Card<Call>[];
  /** Shown below the cards. */
  children?: ReactNode;
  className?: string;
  /** Whether the line is open, for a host that keeps that state. `onToggle` then says what the user asks for. */
  open?: boolean;
  /** Whether it starts open. */
  defaultOpen?: boolean;
  /** Replaces a card. Return `usual` for those that you leave alone. `call` has the call's own tool, input and result. */
  renderCard?: (card: Card, usual: ReactNode, call: Call | NoCall) => ReactNode;
  /** Colours a line of a diff, given its file's path, or a result, given `.json`. */
  highlight?: (code: string, path: string) => ReactNode;
  /** Replaces the mark of a card's state. */
  icon?: (card: Card) => ReactNode;
  /** Stands at the end of a card's title. */
  action?: (card: Card) => ReactNode;
  /** Puts each call that waits for approval in view, with two buttons in this language. */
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

const make: Make<ReactNode> = (tag, attributes, children) =>
  createElement(tag, attributes, children.length > 0 ? keyed(children) : undefined);

/** React hoists this and keeps one copy. */
const style = () => createElement("style", { href: "tool-fold", precedence: "low" }, SCOPED);

/** React would write all of a text that changes, and a selection in it would be lost. */
function Streamed({ text }: { text: string }): ReactElement {
  const { useLayoutEffect, useRef, useState } = hooks as typeof React;
  const [first] = useState(text || " ");
  const span = useRef<HTMLElement>(null);
  useLayoutEffect(() => setText(span.current?.firstChild as Text, text), [text]);
  return createElement("span", { ref: span }, first);
}

/** What only a client component has. */
interface State {
  isOpen: boolean;
  /** In a browser, the content is made when it is first opened. A server sends it, for a page without JavaScript. */
  hasContent: boolean;
  memory: Memory;
  details: Ref<HTMLDetailsElement>;
  watchFocus: Pick<HTMLAttributes<HTMLElement>, "onFocus" | "onBlur">;
  onClick: (event: { preventDefault: () => void }) => void;
  onToggle: (event: { target: unknown; currentTarget: HTMLDetailsElement }) => void;
}

const never = () => () => {};

function ClientFold(props: ToolFoldProps): ReactElement {
  const { useId, useLayoutEffect, useRef, useState, useSyncExternalStore } = hooks as typeof React;
  const isOnServer = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
  const [defaultOpen] = useState(props.defaultOpen);
  const id = useId();
  const [memory] = useState(() => newMemory(id));
  const focused = useRef<HTMLElement>(undefined);
  // A card that has been answered moves into the list.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focused.current?.focus({ preventScroll: true });
  });
  const [isOwnOpen, setOwnOpen] = useState(defaultOpen === true);
  const [hasBeenOpen, setHasBeenOpen] = useState(isOwnOpen);
  const details = useRef<HTMLDetailsElement>(null);
  // The reader may have opened it before the page was hydrated.
  useLayoutEffect(() => {
    if (!details.current?.open) return;
    setOwnOpen(true);
    setHasBeenOpen(true);
  }, []);
  const [isControlled, isOpen] = [props.open !== undefined, props.open ?? isOwnOpen];
  return foldView(
    { ...props, defaultOpen },
    {
      isOpen,
      hasContent: isOnServer || hasBeenOpen || isOpen,
      memory,
      details,
      watchFocus: {
        onFocus: ({ currentTarget }) => {
          focused.current = currentTarget;
        },
        onBlur: () => {
          focused.current = undefined;
        },
      },
      onClick(event) {
        if (!isControlled) return setHasBeenOpen(true);
        event.preventDefault();
        props.onToggle?.(!isOpen);
      },
      onToggle({ target, currentTarget }) {
        if (target !== currentTarget) return;
        setOwnOpen(currentTarget.open);
        if (currentTarget.open) setHasBeenOpen(true);
        if (!isControlled) props.onToggle?.(currentTarget.open);
      },
    },
  );
}

function foldView(props: ToolFoldProps, state?: State): ReactElement {
  const { summary, cards, children, className = "", renderCard } = props;
  const host: Host<ReactNode> = {
    make,
    memory: state?.memory ?? newMemory(),
    streamed: state && ((text) => createElement(Streamed, { text })),
    icon: props.icon,
    action: props.action,
    highlight: props.highlight,
    approval: props.approval,
    replace: renderCard && ((card, usual) => renderCard(card, usual, card.call ?? {})),
  };
  const [folded, asked] = placed(cards ?? [], state?.isOpen ?? false, host);
  // A host may leave the cards out until the line is opened.
  const opensTo = (all: readonly Card[]) =>
    Boolean(children) || (cards ? all.some(hasContent) : Boolean(props.onToggle));
  const row = rowContent(make, summary, opensTo(folded));
  // A row whose only card waits below it stays a `summary`, and so keeps the focus.
  const line = opensTo(cards ?? [])
    ? createElement(
        "details",
        {
          open: props.open ?? props.defaultOpen,
          onToggle: state?.onToggle,
          ref: state?.details,
          suppressHydrationWarning: true,
        },
        createElement(
          "summary",
          { part: rowPart(summary), onClick: state?.onClick, ...(opensTo(folded) ? {} : INERT) },
          keyed(row),
        ),
        state?.hasContent !== false &&
          createElement("div", { part: "content" }, listView(folded, host), children),
      )
    : make("div", { part: rowPart(summary) }, row);
  return createElement(
    "div",
    {
      className: `tool-fold ${className}`.trim(),
      part: "fold",
      tabIndex: -1,
      lang: summary.lang,
      dir: summary.dir,
      ...state?.watchFocus,
    },
    !props.unstyled && style(),
    line,
    asked.length > 0 && listView(asked, host),
  );
}

/** A folded line that opens to its calls. */
export function ToolFold<Call extends CardCall = CardCall>(props: ToolFoldProps<Call>): ReactElement {
  // Only `renderCard` cares for the calls' types, and it gets the calls that came with these cards.
  const plain = props as unknown as ToolFoldProps;
  return hooks.useState ? createElement(ClientFold, plain) : foldView(plain);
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
