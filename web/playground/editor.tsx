import { type ReactElement, useEffect, useState } from "react";
import { unpack } from "../ts/boundary.js";
import type { Compiled } from "../ts/compiler/compiled.js";
import { type Language, locales } from "../ts/index.js";
import init, { Phrases } from "../wasm/compile/module.js";
import packed from "../wasm/compile/packed.js";

import copies from "../wasm/copies.js";
import { type Files, useStoredFiles } from "./stored-files.js";

const PAUSE_MS = 250;

export const STARTER: Files = {
  "en/summary.ftl": `# To reword a built-in phrase, remove "# " from the two lines below.
# edit =
#     .past-single = changed { $name }
`,
  "buckets.yaml": `# Laid over the built-in grammar. To add a tool, remove "# " from the lines below.
# buckets:
#   search:
#     tools: [search_catalog]
`,
};

let loading: Promise<unknown> | undefined;

async function compile(files: Files): Promise<Compiled> {
  loading ??= init({ module_or_path: unpack(packed) });
  await loading;
  const phrases = new Phrases("phrases");
  for (const [path, text] of Object.entries(files))
    if (text.trim()) phrases.add(path, new TextEncoder().encode(text));
  const compiled = JSON.parse(phrases.compile("", false));
  phrases.free();
  return compiled;
}

function languagesOf(modules: Files): Promise<Language[]> {
  const url = (code = "") => `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;
  const rules = JSON.stringify(
    url(modules["rules.js"]?.replace(/"\.\/(\w+\.js)"/g, (_, name) => JSON.stringify(url(copies[name])))),
  );
  const names = Object.keys(modules).filter((name) => /^(?!rules\.|index\.).*\.js$/.test(name));
  return Promise.all(
    names.map(
      async (name) => (await import(url(modules[name]?.replace('"./rules.js"', () => rules)))).default,
    ),
  );
}

/** Edits a phrase folder, and compiles it at each pause. */
export function Editor({
  start,
  onCompiled,
}: {
  start: Files;
  onCompiled: (languages: Language[]) => void;
}): ReactElement {
  const [files, setFile] = useStoredFiles(start);
  const [path, setPath] = useState(Object.keys(start)[0] ?? "");
  const [result, setResult] = useState<Compiled>();
  const [tags, setTags] = useState(locales);
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const compiled = await compile(files);
      const languages = compiled.files && (await languagesOf(compiled.files));
      if (!isCurrent) return;
      setResult(compiled);
      if (languages) onCompiled(languages);
      if (languages) setTags(languages.map(({ tag }) => tag));
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [files, onCompiled]);
  const paths = new Set(["buckets.yaml", ...Object.keys(start), ...tags.map((tag) => `${tag}/summary.ftl`)]);
  const diagnostics = result?.diagnostics.map(({ text }) => text).join("\n\n");
  return (
    <section>
      <h2>Your grammar</h2>
      <select id="source" aria-label="File" value={path} onChange={(event) => setPath(event.target.value)}>
        {[...paths].map((one) => (
          <option key={one}>{one}</option>
        ))}
      </select>
      <textarea
        id="editor"
        aria-label={path}
        dir="ltr"
        rows={7}
        spellCheck={false}
        placeholder={"edit =\n    .past-single = … { $name }"}
        value={files[path] ?? ""}
        onChange={(event) => setFile(path, event.target.value)}
      />
      <pre id="diagnostics" role="status" className={result?.files === null ? "error" : ""}>
        {diagnostics || (result && "No errors.")}
      </pre>
    </section>
  );
}
