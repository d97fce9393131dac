import { type ReactElement, useEffect, useMemo, useState } from "react";
import { createRoot } from "react-dom/client";
import { findLocale, type Language, locales, type Options, type Turn } from "../ts/index.js";
import { parse } from "../ts/read.js";
import { Chat, type Chosen } from "./chat.js";
import { Editor, STARTER } from "./editor.js";
import { Languages } from "./languages.js";
import { useReplay } from "./replay.js";

/** Put in by the build. */
declare const BUILT_WITH: { manual: string; transcript: string; phrases: Record<string, string> };

const SHOWN_PROBLEMS = 5;
const BUILT_IN = locales.map((tag) => findLocale(tag));
const nameOf = (tag: string) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;

interface Loaded {
  turns: Turn[];
  status: string;
  /** Counts the files, so that a new one starts with its lines shut. */
  serial: number;
  isRefused?: boolean;
}

function load(name: string, content: string | Uint8Array, before: Loaded): Loaded {
  try {
    const { format, turns, skipped } = parse(content);
    const lines = [
      `${name}: ${format}`,
      ...skipped.slice(0, SHOWN_PROBLEMS).map((problem) => `Skipped ${problem}`),
    ];
    if (skipped.length > SHOWN_PROBLEMS) lines.push(`and ${skipped.length - SHOWN_PROBLEMS} more`);
    if (!turns.some(({ blocks }) => blocks.some(({ type }) => type === "tool")))
      lines.push("It has no tool calls, so there is nothing to fold.");
    return { turns, status: lines.join("\n"), serial: before.serial + 1 };
  } catch (error) {
    // At the first line, the fault is the whole file's.
    return {
      ...before,
      status: `${name}: ${(error as Error).message.replace(/^toolfold: (line 1: )?/, "")}`,
      isRefused: true,
    };
  }
}

function Playground(): ReactElement {
  const [loaded, setLoaded] = useState(() =>
    load("An example", BUILT_WITH.transcript, { turns: [], status: "", serial: 0 }),
  );
  const [languages, setLanguages] = useState<readonly Language[]>(BUILT_IN);
  const [tag, setTag] = useState(findLocale(navigator.languages).tag);
  const [style, setStyle] = useState<Options["style"]>("classic");
  const [names, setNames] = useState(1);
  const [width, setWidth] = useState(600);
  const [chosen, setChosen] = useState<Chosen & { serial: number }>();
  const replay = useReplay(loaded.turns);
  const options = useMemo(
    () => ({ locale: languages.find((one) => one.tag === tag) ?? findLocale(tag), style, names }),
    [languages, tag, style, names],
  );

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    // A dropped folder can't be read, and is then reported as empty.
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    setLoaded((before) => load(file.name, bytes, before));
    window.scrollTo(0, 0);
  }

  useEffect(() => {
    window.ondragover = (event) => event.preventDefault();
    window.ondrop = (event) => {
      event.preventDefault();
      open(event.dataTransfer?.files[0]);
    };
  });

  return (
    <>
      <header>
        <h1>toolfold</h1>
        <p>
          toolfold folds a run of an AI agent's tool calls into one true line, such as “Read 2 files, running
          a command…”, in thirty languages. It is a Rust crate and an npm package, and{" "}
          <a href={BUILT_WITH.manual}>the manual</a> shows how to use them.
        </p>
        <p>Drop an agent's transcript anywhere on this page. It stays in your browser.</p>
      </header>
      <div id="controls">
        <label>
          Transcript{" "}
          <input
            id="file"
            type="file"
            onChange={({ target }) => {
              open(target.files?.[0]);
              // Otherwise choosing the same file again is no change.
              target.value = "";
            }}
          />
        </label>
        <label>
          Language{" "}
          <select id="locale" value={options.locale.tag} onChange={(event) => setTag(event.target.value)}>
            {languages.map((one) => (
              <option key={one.tag} value={one.tag}>
                {nameOf(one.tag)}
              </option>
            ))}
          </select>
        </label>
        <label>
          Style{" "}
          <select
            id="style"
            value={style}
            onChange={(event) => setStyle(event.target.value as Options["style"])}
          >
            <option>classic</option>
            <option>precise</option>
          </select>
        </label>
        <label>
          Names{" "}
          <input
            id="names"
            type="number"
            min={1}
            max={9}
            defaultValue={1}
            onChange={(event) => setNames(event.target.valueAsNumber || 1)}
          />
        </label>
        <label>
          Width{" "}
          <input
            id="width"
            type="range"
            min={200}
            max={720}
            value={width}
            onChange={(event) => setWidth(event.target.valueAsNumber)}
          />{" "}
          {width}px
        </label>
        <button id="replay" type="button" onClick={replay.toggle}>
          {replay.isPlaying ? "Stop" : "Replay live"}
        </button>
        <p id="status" role="status" className={loaded.isRefused ? "error" : ""}>
          {loaded.status}
        </p>
      </div>
      <main>
        <Chat
          key={loaded.serial}
          turns={replay.turns}
          options={options}
          width={width}
          isFollowed={replay.isPlaying}
          onOpen={(group) => setChosen({ ...group, serial: loaded.serial })}
        />
        <aside>
          <Editor
            start={Object.keys(BUILT_WITH.phrases).length > 0 ? BUILT_WITH.phrases : STARTER}
            onCompiled={setLanguages}
          />
          <section>
            <h2>In every language</h2>
            <Languages
              turns={replay.turns}
              chosen={replay.isPlaying ? "latest" : chosen?.serial === loaded.serial ? chosen : undefined}
              languages={languages}
              options={options}
            />
          </section>
        </aside>
      </main>
    </>
  );
}

createRoot(document.getElementById("app") as HTMLElement).render(<Playground />);
