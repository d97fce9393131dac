import type { Event, Turn } from "../ts/index.js";

export interface Step {
  event: Event;
  turn: number;
  /** How many of that turn's blocks have begun. */
  blocks: number;
}

/** The events that a host would have sent while these turns streamed. */
export function* steps(turns: readonly Turn[]): Generator<Step> {
  for (const [turn, { blocks, ...rest }] of turns.entries()) {
    yield { event: { type: "turn_started", prompt: rest.prompt, cwd: rest.cwd }, turn, blocks: 0 };
    for (const [position, block] of blocks.entries()) {
      const id = `${turn}.${position}`;
      const events: Event[] =
        block.type === "tool"
          ? [
              { type: "call_started", id, tool: block.tool, like: block.like, input: block.input },
              { ...block, type: "call_finished", tool_call_id: id },
            ]
          : [{ type: block.type, id, text: block.text ?? "" }];
      for (const event of events) yield { event, turn, blocks: position + 1 };
    }
    yield { event: { ...rest, type: "turn_ended" }, turn, blocks: blocks.length };
  }
}
