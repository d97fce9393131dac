// A travel agent with a scripted model, so that the chat needs no server and no key.

import { type InferAgentUIMessage, simulateReadableStream, ToolLoopAgent, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

const call = (toolName: string, input: object) =>
  ({ type: "tool-call", toolCallId: crypto.randomUUID(), toolName, input: JSON.stringify(input) }) as const;

const search = () => [
  call("get_weather", { city: "Oslo" }),
  call("get_weather", { city: "Lima" }),
  call("search_flights", { from: "Madrid", to: "Lima", date: "2027-02-14" }),
];

const book = () => [
  call("book_flight", { flight: "XY 12", passenger: "A. Traveller", price: "€640" }),
  call("book_hotel", { hotel: "Casa Azul", nights: 5, price: "€410" }),
];

const reply = () =>
  [
    { type: "text-start", id: "1" },
    { type: "text-delta", id: "1", delta: "Lima: 24 °C ☀️" },
    { type: "text-end", id: "1" },
  ] as const;

const model = new MockLanguageModelV3({
  async doStream({ prompt }) {
    const roles = prompt.map(({ role }) => role);
    const step = roles.slice(roles.lastIndexOf("user")).filter((role) => role === "assistant").length;
    const calls = [search, book][step]?.();
    const finish = {
      type: "finish",
      usage,
      finishReason: { unified: calls ? "tool-calls" : "stop", raw: undefined },
    } as const;
    return {
      stream: simulateReadableStream({ chunks: [...(calls ?? reply()), finish], chunkDelayInMs: 300 }),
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
    search_flights: tool({
      inputSchema: z.object({ from: z.string(), to: z.string(), date: z.string() }),
      execute: () => "XY 12, 09:40, €640\nXY 98, 23:55, €580",
    }),
    book_flight: tool({
      inputSchema: z.object({ flight: z.string(), passenger: z.string(), price: z.string() }),
      needsApproval: true,
      execute: () => ({ reference: "K7Q2P", seat: "14A" }),
    }),
    book_hotel: tool({
      inputSchema: z.object({ hotel: z.string(), nights: z.number(), price: z.string() }),
      needsApproval: true,
      execute: () => "Error: no room is free on those dates",
    }),
  },
});

export type TravelMessage = InferAgentUIMessage<typeof agent>;
