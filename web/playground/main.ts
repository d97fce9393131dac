import "../ts/element.js";
import { type Line, locales, summarize, summarizeTurns, Transcript, type Turn } from "../ts/index.js";
import { parse } from "../ts/read.js";
import example from "../wasm/example.js";
import { element, turnElement } from "./chat.js";

import { steps } from "./replay.js";

const STEP_MS = 450;

const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const [chat, status, languages, replay] = [byId("chat"), byId("status"), byId("languages"), byId("replay")];
const locale = byId<HTMLSelectElement>("locale");
const [file, width, names] = [
  byId<HTMLInputElement>("file"),
  byId<HTMLInputElement>("width"),
  byId<HTMLInputElement>("names"),
];

let turns: Turn[] = [];
let stopReplay: (() => void) | undefined;

const options = (tag = locale.value) => ({ locale: tag, names: names.valueAsNumber || 1 });

function compare(line: (tag: string) => Line | undefined): void {
  const row = (tag: string) => {
    const description = element("dd", {});
    description.append(element("tool-fold", { summary: line(tag), inert: true }));
    return [element("dt", { textContent: tag }), description];
  };
  languages.replaceChildren(...locales.flatMap(row));
}

function compareGroup(turn: number, group: number): void {
  compare((tag) => summarizeTurns(turns.slice(0, turn + 1), options(tag))[turn]?.[group]);
}

function showAll(): void {
  stopReplay?.();
  const lines = summarizeTurns(turns, options());
  chat.replaceChildren(
    ...turns.map((turn, index) =>
      turnElement(turn, lines[index] ?? [], (group) => compareGroup(index, group)),
    ),
  );
  const turn = lines.findIndex((groups) => groups.length > 0);
  compareGroup(turn, Math.max(0, lines[turn]?.findIndex((line) => line.badge) ?? 0));
}

function startReplay(): void {
  const transcripts = new Map(locales.map((tag) => [tag, new Transcript(options(tag))]));
  const script = steps(turns);
  const timer = setInterval(() => {
    const { value: step, done } = script.next();
    const turn = done ? undefined : turns[step.turn];
    const shown = transcripts.get(locale.value);
    if (done || !turn || !shown) return showAll();
    for (const transcript of transcripts.values()) transcript.apply(step.event);
    const groups = shown.groups().filter((key) => key.turn === step.turn);
    const lines = groups.flatMap((key) => shown.line(key) ?? []);
    chat.children[step.turn]?.remove();
    chat.append(turnElement({ ...turn, blocks: turn.blocks.slice(0, step.blocks) }, lines, () => {}));
    const latest = groups.at(-1);
    compare((tag) => latest && transcripts.get(tag)?.line(latest));
  }, STEP_MS);
  chat.replaceChildren();
  replay.textContent = "Stop";
  stopReplay = () => {
    clearInterval(timer);
    for (const transcript of transcripts.values()) transcript.free();
    replay.textContent = "Replay live";
    stopReplay = undefined;
  };
}

function load(name: string, content: string | Uint8Array): void {
  try {
    const parsed = parse(content);
    turns = parsed.turns;
    const skipped = parsed.skipped.map((problem) => `Skipped ${problem}`);
    status.textContent = [`${name}: ${parsed.format}`, ...skipped.slice(0, 5)].join("\n");
    if (skipped.length > 5) status.append(`\nand ${skipped.length - 5} more`);
    status.className = "";
    showAll();
  } catch (error) {
    status.textContent = `${name}: ${error instanceof Error ? error.message : error}`;
    status.className = "error";
  }
}

async function loadFile(chosen: File | undefined): Promise<void> {
  // A dropped folder can't be read, and is then reported as empty.
  if (chosen) load(chosen.name, new Uint8Array(await chosen.arrayBuffer().catch(() => new ArrayBuffer(0))));
}

function resize(): void {
  chat.style.width = `${width.value}px`;
  byId("pixels").textContent = `${width.value}px`;
}

const nameOf = (tag: string) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
locale.append(...locales.map((tag) => element("option", { value: tag, textContent: nameOf(tag) })));
locale.value = summarize([], { locale: navigator.languages }).lang;
locale.addEventListener("change", () => stopReplay || showAll());
names.addEventListener("input", showAll);
width.addEventListener("input", resize);
replay.addEventListener("click", () => (stopReplay ? showAll() : startReplay()));
file.addEventListener("change", () => loadFile(file.files?.[0]));
byId("controls").addEventListener("submit", (event) => event.preventDefault());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  loadFile(event.dataTransfer?.files[0]);
});
resize();
load("An example", example);
