export const style = `
:host { display: block; min-width: 0; }
:host([hidden]), [hidden] { display: none !important; }

[part~="row"] {
  --color: var(--tool-fold-color, color-mix(in srgb, currentColor 68%, transparent));
  all: unset;
  box-sizing: border-box;
  display: flex;
  align-items: center;
  width: 100%;
  height: var(--tool-fold-height, 28px);
  font-size: var(--tool-fold-font-size, 15px);
  white-space: pre;
  cursor: pointer;
  border-radius: 6px;
}
[part~="row"]:focus-visible { outline: 2px solid var(--tool-fold-focus, Highlight); outline-offset: 2px; }

[part="label"] {
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  -webkit-text-fill-color: var(--color);
}
[part="target"] { -webkit-text-fill-color: var(--tool-fold-target, inherit); }
[part="notes"], [part="badge"], [part="chevron"] { flex: none; }
[part="notes"] { color: var(--color); }
[part="waiting"] { color: var(--tool-fold-waiting, light-dark(#9a6700, #e3b341)); }
[part="failed"] { color: var(--tool-fold-failed, light-dark(#c2504c, #f19a96)); }

[part="badge"] {
  margin-inline-start: 8px;
  padding: 2px 8px;
  border-radius: 999px;
  font-size: 0.8em;
  font-variant-numeric: tabular-nums;
  background: var(--tool-fold-badge, color-mix(in srgb, currentColor 8%, transparent));
}
[part="added"] { color: var(--tool-fold-added, light-dark(#1a7f37, #56d364)); }
[part="removed"] { color: var(--tool-fold-removed, light-dark(#cf222e, #ff7b72)); }

[part="chevron"] {
  width: 5px;
  height: 5px;
  margin-inline: 8px 3px;
  border: solid var(--color);
  border-width: 0 1.5px 1.5px 0;
  transform: rotate(-45deg);
}
[dir="rtl"] > [part="chevron"] { transform: rotate(135deg); }
[aria-expanded="true"] > [part="chevron"] { transform: rotate(45deg); }

@media (prefers-reduced-motion: no-preference) and (forced-colors: none) {
  [part="chevron"] { transition: transform 0.15s; }
  [part~="live"] > [part="label"] {
    mask: linear-gradient(90deg, #000 35%, #0006 50%, #000 65%) 0 0 / 300% 100%;
    animation: shimmer 1.8s linear infinite reverse;
  }
  [part~="live"][dir="rtl"] > [part="label"] { animation-direction: normal; }
}
@keyframes shimmer { to { mask-position: 100% 0; } }
`;
