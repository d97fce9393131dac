import { useEffect, useState } from "react";
import { type Event, type ToolBlock, Transcript, type Turn } from "../ts/index.js";

const STEP_MS = 450;

/** The events that a host would have sent while these turns streamed. */
function* events(turns: readonly Turn[]): Generator<Event> {
  for (const [turn, { blocks, ...rest }] of turns.entries()) {
    yield { type: "turn_started", prompt: rest.prompt, cwd: rest.cwd };
    for (const [position, block] of blocks.entries()) {
      const id = `${turn}.${position}`;
      if (block.type === "tool") yield* callEvents(block, id);
      else yield { ...block, id, text: block.text ?? "" };
    }
    if (!rest.active) yield { ...rest, type: "turn_ended" };
  }
}

/** A call that has not ended is left as it stands. */
function* callEvents(call: ToolBlock, id: string): Generator<Event> {
  const { tool, like, title, input, background, outcome } = call;
  yield { type: "call_started", id, tool, like, title, input, background };
  if (outcome === "waiting" || outcome === "allowed") yield { type: "call_waiting", id };
  if (outcome === "allowed") yield { type: "call_approved", id };
  if (!/^(running|waiting|allowed)$/.test(outcome ?? ""))
    yield { ...call, type: "call_finished", tool_call_id: id };
}

/** The turns as far as a replay has got, or all of them. */
export function useReplay(turns: readonly Turn[]): {
  turns: readonly Turn[];
  isPlaying: boolean;
  toggle: () => void;
} {
  const [played, setPlayed] = useState<{ of: readonly Turn[]; soFar: readonly Turn[] }>();
  const isPlaying = played?.of === turns;
  useEffect(() => {
    if (!isPlaying) return;
    const [transcript, script] = [new Transcript(), events(turns)];
    const timer = setInterval(() => {
      const { value: event, done } = script.next();
      if (!done) transcript.apply(event);
      setPlayed(done ? undefined : { of: turns, soFar: [...transcript.turns()] });
    }, STEP_MS);
    return () => clearInterval(timer);
  }, [isPlaying, turns]);
  return {
    turns: isPlaying ? played.soFar : turns,
    isPlaying,
    toggle: () => setPlayed(isPlaying ? undefined : { of: turns, soFar: [] }),
  };
}
