// An agent with a scripted model, so that the chat needs no server and no key.

import { simulateReadableStream, ToolLoopAgent, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

const call = (toolName: string, input: object) =>
  ({ type: "tool-call", toolCallId: crypto.randomUUID(), toolName, input: JSON.stringify(input) }) as const;

const model = new MockLanguageModelV3({
  async doStream({ prompt }) {
    const isAsked = prompt.at(-1)?.role === "user";
    const calls = [
      call("get_weather", { city: "Oslo" }),
      call("get_weather", { city: "Lima" }),
      call("edit_file", { path: "trip.md", old_string: "Go to Oslo", new_string: "Go to Lima" }),
      call("edit_file", { path: "packing.md", old_string: "A coat", new_string: "A hat" }),
    ];
    const reply = [
      { type: "text-start", id: "1" },
      { type: "text-delta", id: "1", delta: "Lima is warmer." },
      { type: "text-end", id: "1" },
    ] as const;
    const finish = {
      type: "finish",
      usage,
      finishReason: { unified: isAsked ? "tool-calls" : "stop", raw: undefined },
    } as const;
    return {
      stream: simulateReadableStream({ chunks: [...(isAsked ? calls : reply), finish], chunkDelayInMs: 200 }),
    };
  },
});

export const agent = new ToolLoopAgent({
  model,
  tools: {
    get_weather: tool({
      inputSchema: z.object({ city: z.string() }),
      execute: ({ city }) => (city === "Lima" ? "24 °C" : "−3 °C"),
    }),
    edit_file: tool({
      inputSchema: z.object({ path: z.string(), old_string: z.string(), new_string: z.string() }),
      needsApproval: true,
      execute: () => "saved",
    }),
  },
});
