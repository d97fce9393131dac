// An inline agent in Ink. Final rows go to the terminal's scrollback, and only the rest is redrawn.

import { Box, render, Static, Text, useApp, useInput, useStdout } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import type { Event } from "toolfold/core";
import { type Row, View } from "toolfold/terminal";

const STEP_MS = 150;
const isChinese = process.env.LANG?.startsWith("zh");
const view = new View({ locale: process.env.LANG || "en" });

const BEFORE: Event[] = [
  { type: "turn_started", prompt: "Round the discount once", cwd: "/shop" },
  { type: "call_finished", id: "1", tool: "Grep", input: { pattern: "discount" }, result: "src/cart.rs" },
  { type: "call_finished", id: "2", tool: "Read", input: { file_path: "src/cart.rs" }, result: "…" },
  { type: "call_started", id: "3", tool: "Bash", input: { command: "cargo test" } },
  { type: "call_finished", id: "3", result: "test total ... \x1b[31mFAILED\x1b[0m", exit_code: 101 },
  { type: "call_waiting", id: "4", tool: "Edit", input: { file_path: "src/cart.rs", old_string: "total.floor()", new_string: "total.round()" } },
];

const after = (isAllowed: boolean): Event[] => [
  isAllowed ? { type: "call_finished", id: "4", result: "ok" } : { type: "call_finished", id: "4", outcome: "cancelled" },
  { type: "text", id: "5", text: isAllowed ? "It rounds **once** now." : "I have left it as it was." },
  { type: "turn_ended" },
];

const line = (row: Row, index: number) => <Text key={index}>{row.ansi || " "}</Text>;

function Agent(): ReactElement {
  const width = useStdout().stdout.columns || 80;
  const { exit } = useApp();
  const [script, setScript] = useState(BEFORE);
  const [printed, setPrinted] = useState<Row[]>([]);
  const [isAnswered, setAnswered] = useState(false);
  const [choice, setChoice] = useState<boolean>();
  const isAsking = script.length === 0 && !isAnswered;

  useEffect(() => {
    const [event, ...rest] = script;
    const timer = setTimeout(() => {
      if (!event) return isAnswered && exit();
      view.apply(event);
      const rows = view.takeFinalRows(width);
      setPrinted((before) => [...before, ...rows]);
      setScript(rest);
    }, STEP_MS);
    return () => clearTimeout(timer);
  }, [script, isAnswered, width, exit]);

  // A letter only chooses, so that no slip of the hand answers.
  useInput((input, key) => {
    if (!isAsking) return;
    if (!key.return) setChoice({ y: true, n: false }[input]);
    else if (choice !== undefined) {
      setAnswered(true);
      setScript(after(choice));
    }
  });

  return (
    <>
      <Static items={printed}>{line}</Static>
      <Box flexDirection="column">
        {view.liveRows(width).map(line)}
        {isAsking && (
          <Text>
            {choice === true ? "❯" : " "} {isChinese ? "允许" : "Allow"} (y)  {choice === false ? "❯" : " "} {isChinese ? "拒绝" : "Refuse"} (n)  Enter
          </Text>
        )}
      </Box>
    </>
  );
}

render(<Agent />);
