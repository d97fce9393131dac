// The look of `view.ts`, for the element's shadow root and for React alike.
// A reset such as Tailwind's must lose to these rules, and `.tool-fold [part~=card]` must win. So they are in no
// layer, and all but one attribute of each selector is inside `:where`.

export const RULES = `
[hidden] { display: none !important; }
[part~=row] {
  --color: var(--tool-fold-color, color-mix(in srgb, currentColor 68%, transparent));
  all: unset;
  box-sizing: border-box;
  display: flex;
  align-items: center;
  width: 100%;
  height: var(--tool-fold-height, 28px);
  font-size: var(--tool-fold-font-size, 15px);
  white-space: pre;
  border-radius: 6px;
}
:where(button, summary)[part] { cursor: pointer; }
summary::-webkit-details-marker { display: none; }
[part=fold] { outline: none; }
[part]:where(:focus-visible:not([part=fold])) { outline: 2px solid var(--tool-fold-focus, light-dark(#0969da, #79c0ff)); outline-offset: 2px; }

[part=label], [part=notes] { min-width: 0; overflow: hidden; text-overflow: ellipsis; }
[part=label] { flex: 1 1 0; min-width: 4em; max-width: max-content; -webkit-text-fill-color: var(--color); }
:where([part=label]) [part=target] { -webkit-text-fill-color: var(--tool-fold-target, inherit); }
[part=badge], [part=chevron], [part=icon], [part=sign], [part=number] { flex: none; }
[part=notes] { color: var(--color); }
[part=waiting], :where([part~=card-waiting] > [part=top]) [part=icon] { color: var(--tool-fold-waiting, light-dark(#9a6700, #e3b341)); }
[part=failed], :where([part~=card-failed] > [part=top]) [part=icon] { color: var(--tool-fold-failed, light-dark(#c2504c, #f19a96)); }
[part=badge] {
  margin-inline-start: 8px;
  padding: 2px 8px;
  border-radius: 999px;
  font-size: 0.8em;
  font-variant-numeric: tabular-nums;
  background: var(--tool-fold-badge, color-mix(in srgb, currentColor 8%, transparent));
}
[part=added], :where([part~=card-succeeded] > [part=top]) [part=icon] { color: var(--tool-fold-added, light-dark(#116329, #56d364)); }
[part=removed] { color: var(--tool-fold-removed, light-dark(#b31d28, #ff7b72)); }

[part=chevron] {
  box-sizing: content-box;
  width: 5px;
  height: 5px;
  margin-inline: 8px 3px;
  border: solid var(--color, #888);
  border-width: 0 1.5px 1.5px 0;
  transform: rotate(-45deg);
}
[part=chevron]:where(:dir(rtl)) { transform: rotate(135deg); }
:where([aria-expanded=true], [open] > summary) > [part=chevron] { transform: rotate(45deg); }

[part=cards] { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; font-size: 13px; line-height: 1.5; }
[part=cards]:where(:not(:empty)) { margin: 4px 0 10px; }
[part~=card] { padding: 7px 10px; border: 1px solid var(--tool-fold-border, #8884); border-radius: 8px; }
[part~=card-thinking] { padding-block: 2px; border-color: transparent; }
[part~=card-waiting], [part=approval] { border-color: var(--tool-fold-waiting, light-dark(#d4a72c, #9e6a03)); }
[part=approval] { position: relative; padding: 7px 10px; border-width: 1px; border-style: solid; border-radius: 8px; }
:where([part=approval]) [part~=card] { padding: 0; border: 0; }
[part=announcement] { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); user-select: none; }
[part~=script] { font: 12px/1.5 var(--tool-fold-monospace, ui-monospace, monospace); }
[part~=block] { display: block; margin-block: 5px 2px; padding: 6px 8px; text-align: left; border-radius: 6px; background: #8881; }
[part=heading]:where(:has([part~=block])) { flex: 1; }
[part=top] { display: flex; gap: 8px; align-items: start; }
:where([part=top]) > :where(:first-child) { flex: 1; min-width: 0; }
[part=head], [part~=task] { display: flex; align-items: baseline; border-radius: 4px; }
[part=heading], [part=note], [part~=reply], [part~=output] { min-width: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
[part=title] { font-weight: 600; }
[part=icon] { width: 18px; }
[part=body], [part=footer] { display: block; margin-inline-start: 18px; }
:where([part~=card-thinking]) [part=body] { margin-inline-start: 0; }
[part~=muted], :where([part=cards]) [part=cancelled], [part=number], [part~=task-done], [part~=task-cancelled] { opacity: 0.72; }
:where([part~=task-cancelled]) bdi { text-decoration: line-through; }
[part~=task-active] { font-weight: 600; }
[part=choices] { margin: 2px 0; padding-inline-start: 1.5em; list-style: decimal; }
[part~=output] {
  max-height: var(--tool-fold-output-height, 16em);
  margin-block: 5px 2px;
  padding: 6px 8px;
  overflow: auto;
  font: 12px/1.5 var(--tool-fold-monospace, ui-monospace, monospace);
  border-radius: 6px;
  background: #8881;
}
:where([part~=card-waiting]) [part~=output] { max-height: none; }
[part~=from-end] { display: flex; flex-direction: column-reverse; }
[part~=diff] { padding-inline: 0; }
[part~=line] { min-height: 1.5em; }
:where([part~=diff]) [part~=line] { display: flex; gap: 8px; padding-inline: 8px; }
:where([part~=diff]) [part]:where([part=added], [part=removed]) { color: inherit; }
[part=number] { min-width: 3ch; text-align: end; }
[part=number], [part=sign] { user-select: none; }
[part~=line-added] { background: #2ea04322; }
[part~=line-removed] { background: #f8514922; }
[part=added-word] { background: #2ea04355; }
[part=removed-word] { background: #f8514955; }
button[part=allow], button[part=refuse] {
  margin-block: 8px 3px;
  margin-inline-end: 8px;
  padding: 5px 14px;
  font: inherit;
  font-weight: 500;
  color: inherit;
  background: transparent;
  border: 1px solid var(--tool-fold-border, #8886);
  border-radius: 6px;
}
button[part=allow] { color: light-dark(#fff, #18181b); background: light-dark(#18181b, #fafafa); border-color: transparent; }
button:where([part=allow], [part=refuse]):hover { opacity: 0.85; }
[part=ending] { font-size: 13px; }
[part=file] { display: flex; gap: 8px; padding-inline-start: 12px; overflow-wrap: anywhere; }

@media (prefers-reduced-motion: no-preference) and (forced-colors: none) {
  [part=chevron] { transition: transform 0.15s; }
  :where([part~=live]) > [part=label] {
    mask: linear-gradient(90deg, #000 35%, #0006 50%, #000 65%) 0 0 / 300% 100%;
    animation: tool-fold-shimmer 1.8s linear infinite reverse;
  }
  :where([part~=live]) > [part=label]:where(:dir(rtl)) { animation-direction: normal; }
}
`;

export const KEYFRAMES = "@keyframes tool-fold-shimmer { to { mask-position: 100% 0; } }";

/** For a page's own DOM. */
export const SCOPED = ":where(.tool-fold){min-width:0;outline:none;".concat(RULES, "}", KEYFRAMES);
