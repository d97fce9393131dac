// `toolfold/vite`

import { resolve, sep } from "node:path";
import type { Plugin } from "vite";
import { compile, phraseFiles } from "./compiler/node.js";

export interface PluginOptions {
  /** The phrase folder, from the project's root. `phrases` by default. */
  phrases?: string;
  /** Where the modules go. `src/grammar` by default. */
  out?: string;
  /** All by default. */
  locales?: readonly string[];
}

/** Compiles a phrase folder at the start, and again at each change. An error fails a build, and shows in the dev server's overlay. */
export default function toolfold({
  phrases = "phrases",
  out = "src/grammar",
  locales = [],
}: PluginOptions = {}): Plugin {
  let [folder, target, isServing] = [phrases, out, false];
  const run = (warn: (text: string) => void) => {
    for (const warning of compile(folder, { out: target, locales: locales.join() })) warn(warning);
  };
  return {
    name: "toolfold",
    configResolved({ root, command }) {
      [folder, target, isServing] = [resolve(root, phrases), resolve(root, out), command === "serve"];
    },
    buildStart() {
      if (isServing) return;
      for (const path of phraseFiles(folder)) this.addWatchFile(resolve(folder, path));
      run((warning) => this.warn(warning));
    },
    configureServer({ watcher, ws, config: { logger } }) {
      let message: string | undefined;
      const showFault = () =>
        message && ws.send({ type: "error", err: { message, stack: "", plugin: "toolfold" } });
      const refresh = () => {
        try {
          run(logger.warn);
          // The mended phrases may give the same modules, and then nothing else clears the overlay.
          if (message) ws.send({ type: "full-reload" });
          message = undefined;
        } catch (error) {
          message = (error as Error).message;
          logger.error(message);
          showFault();
        }
      };
      refresh();
      watcher.add(folder).on("all", (_, path) => path.startsWith(folder + sep) && refresh());
      ws.on("connection", showFault);
    },
  };
}
