// The look of the views, for the element's shadow root and for a page's own DOM alike.
// A reset such as Tailwind's must lose to these rules, and `.tool-fold [part~=card]` must win. So they are in no
// layer, and all but one attribute of each selector is inside `:where`.
// Each colour is mixed with the text's own, so it suits a page that is dark by any means.

export const RULES = `
[hidden] { display: none !important; }
:where([part]) { box-sizing: border-box; }
[part~=row] {
  --color: var(--tool-fold-color, color-mix(in srgb, currentColor 68%, transparent));
  all: unset;
  box-sizing: border-box;
  display: flex;
  align-items: center;
  width: 100%;
  min-height: var(--tool-fold-height, 28px);
  font-size: var(--tool-fold-font-size, 15px);
  white-space: pre;
  border-radius: 6px;
}
:where(button, summary)[part] { cursor: pointer; }
[part]:where([aria-disabled]) { cursor: auto; }
summary::-webkit-details-marker { display: none; }
[part=fold] { outline: none; }
[part]:where(:focus-visible:not([part=fold])) { outline: 2px solid var(--tool-fold-focus, color-mix(in srgb, #1f6feb 70%, currentColor)); outline-offset: 2px; }

[part=label] { flex: 1 1 0; min-width: 3em; max-width: max-content; overflow: hidden; text-overflow: ellipsis; -webkit-text-fill-color: var(--color); }
:where([part=label]) [part=target] { -webkit-text-fill-color: var(--tool-fold-target, inherit); }
[part=badge], [part=chevron], [part=icon], [part=sign], [part=number] { flex: none; }
[part=notes] { white-space: pre-wrap; overflow-wrap: anywhere; }
:where([part=notes]) > [part]:where(:not([part=failed], [part=waiting])) { color: var(--color); }
:where([part=notes]) > [part]:where(:not([part=separator])) { display: inline-block; }
[part=waiting], :where([part~=card-waiting] > details > [part=head]) [part=icon] { color: var(--tool-fold-waiting, color-mix(in srgb, #bf8700 60%, currentColor)); }
[part=failed], :where([part~=card-failed] > details > [part=head]) [part=icon] { color: var(--tool-fold-failed, color-mix(in srgb, #e5484d 60%, currentColor)); }
[part=badge] {
  margin-inline-start: 8px;
  padding: 2px 8px;
  border-radius: 999px;
  font-size: 0.8em;
  font-variant-numeric: tabular-nums;
  background: var(--tool-fold-badge, color-mix(in srgb, currentColor 8%, transparent));
}
[part=added], :where([part~=card-succeeded] > details > [part=head]) [part=icon] { color: var(--tool-fold-added, color-mix(in srgb, #22a046 60%, currentColor)); }
[part=removed] { color: var(--tool-fold-removed, color-mix(in srgb, #e5484d 60%, currentColor)); }

[part=chevron] {
  box-sizing: content-box;
  width: 5px;
  height: 5px;
  margin-inline: 8px 3px;
  border: solid var(--color, #888);
  border-width: 0 1.5px 1.5px 0;
  transform: rotate(-45deg);
}
:where([part~=row][aria-expanded=true], [open] > [part~=row])[part] { display: block; padding-block: calc((var(--tool-fold-height, 28px) - 1lh) / 2); white-space: pre-wrap; overflow-wrap: anywhere; }
:where([aria-expanded=true], [open] > [part~=row]) > [part]:where([part=badge], [part=chevron]) { display: inline-block; margin-block: -2px; vertical-align: middle; white-space: pre; }
[part=chevron]:where(:dir(rtl)) { transform: rotate(135deg); }
:where([aria-expanded=true], [open] > summary) > [part=chevron] { transform: rotate(45deg); }

[part=cards] { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; font-size: 13px; }
[part=cards]:where(:not(:empty)) { margin: 4px 0 10px; }
[part~=card] { display: flex; gap: 8px; align-items: start; }
:where([part~=card]) > :where(details, [part=body]) { flex: 1; min-width: 0; }
[part=approval] { position: relative; padding: 8px 10px; border: 1px solid var(--tool-fold-waiting, #bf8700); border-radius: 8px; }
:where([part=approval]) [part=title] { font-weight: 600; }
[part=announcement] { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); user-select: none; }
[part~=script] { font: 12px/1.5 var(--tool-fold-monospace, ui-monospace, monospace); }
[part~=block] { display: block; margin-block: 5px 2px; padding: 6px 8px; text-align: left; border-radius: 6px; background: #8881; }
[part=heading]:where(:has([part~=block])) { flex: 1; }
[part=head], [part~=task] { display: flex; align-items: baseline; padding-block: 2px; border-radius: 4px; }
:where([part=head]) > [part=chevron] { margin-block-start: 7px; align-self: start; }
[part=heading], [part=note], [part~=reply], [part~=output] { min-width: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
[part=title] { font-weight: 500; }
:where([part=heading]) > [part=note] { margin-inline-start: 2px; }
:where([part=heading] > [part=note]) [part]:where([part=text], [part=phrase], [part=target], [part=separator]) { opacity: 0.72; }
[part~=reply] { display: block; }
[part=cut], :where([part=long]:not([open])) [part~=reply] { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
[part=icon] { width: 18px; }
[part=body], [part=question], [part=footer] { display: block; margin-inline-start: 18px; }
[part~=muted], :where([part=cards]) [part=cancelled], [part=number], [part~=task-done], [part~=task-cancelled] { opacity: 0.72; }
:where([part~=task-cancelled]) bdi { text-decoration: line-through; }
[part~=task-active] { font-weight: 600; }
[part=choices] { margin: 2px 0; padding: 0; padding-inline-start: 1.5em; list-style: decimal; }
[part=choice] { display: flex; gap: 8px; align-items: baseline; padding-block: 3px; }
:where([part=choice]) input[type] { appearance: none; flex: none; align-self: start; box-sizing: border-box; width: 14px; height: 14px; margin: 3px 0 0; padding: 2px; color: inherit; background: none; border: 1px solid; border-radius: 3px; }
:where([part=choice]) input[type=radio] { border-radius: 50%; }
:where([part=choice]) input[type]:checked { background: currentColor content-box; forced-color-adjust: none; }
input[part=answer] { width: 100%; margin: 4px 0; padding: 4px 8px; font: inherit; color: inherit; background: transparent; border: 1px solid var(--tool-fold-border, #8886); border-radius: 6px; }
input[part=answer]::placeholder { color: inherit; opacity: 0.72; }
[part~=output] {
  max-height: var(--tool-fold-output-height, 16em);
  margin-block: 5px 2px;
  padding: 6px 8px;
  overflow: auto;
  font: 12px/1.5 var(--tool-fold-monospace, ui-monospace, monospace);
  border-radius: 6px;
  background: #8881;
}
[part~=arguments] { margin-block: 0 2px; padding: 0; font: inherit; background: none; }
[part=argument] { display: flex; gap: 0.3em; }
:where([part=argument]) > [part] { flex: none; max-width: 50%; white-space: normal; }
[part~=preview] { white-space: pre-wrap; overflow-wrap: anywhere; }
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
button[part=allow] { color: #fff; background: var(--tool-fold-accent, #1a63d8); border-color: transparent; }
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

export const ROOT = "min-width:0;outline:none;line-height:1.5;tab-size:4;";

/** For a page's own DOM. */
export const SCOPED = ":where(.tool-fold){".concat(ROOT, RULES, "}", KEYFRAMES);
