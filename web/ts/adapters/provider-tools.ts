// In the AI SDK, OpenAI's and Anthropic's own tools keep the shapes that they have in those APIs.

import { any, get, integer, isObject, items, string } from "../json.js";
import type { Call, Change } from "../types.js";

const OPERATIONS = new Map<unknown, Change["op"]>([
  ["create_file", "create"],
  ["update_file", "modify"],
  ["delete_file", "delete"],
]);

export function providerCall(tool: string, input: unknown): Call {
  const [operation, action] = [get(input, "operation"), get(input, "action")];
  const op = OPERATIONS.get(get(operation, "type"));
  const path = string(get(operation, "path"));
  if (tool === "apply_patch" && op && path !== undefined) {
    const diff = string(get(operation, "diff"));
    const lines = (sign: RegExp) => (diff ? (diff.match(sign)?.length ?? 0) : undefined);
    return { tool, changes: [{ op, path, diff, added: lines(/^\+/gm), removed: lines(/^-/gm) }] };
  }
  if ((tool === "shell" || tool === "local_shell") && isObject(action))
    return { tool, input: action.commands ? { command: items(action.commands).join("\n") } : action };
  const isEditor = tool === "code_execution" && get(input, "type") === "text_editor_code_execution";
  return { tool: isEditor ? "text_editor_code_execution" : tool, input };
}

/** What a result says in its format's own way, and whether that is a failure. */
export function providerResult({ tool, input }: Call, result: unknown): [Call, hasFailed: boolean] {
  const outputs = get(result, "output");
  if (tool === "shell" && Array.isArray(outputs)) {
    const streams = (one: unknown) =>
      ["stdout", "stderr"]
        .map((key) => string(get(one, key))?.replace(/\n+$/, ""))
        .filter(Boolean)
        .join("\n");
    const outcomes = outputs.map((one) => get(one, "outcome"));
    const codes = outcomes.map((outcome) => integer(any(outcome, ["exitCode", "exit_code"])));
    return [
      // The commands are shown as one script, whose exit code is its last command's.
      { result: outputs.map(streams).join("\n"), exit_code: codes[codes.length - 1] },
      codes.some(Boolean) || outcomes.some((outcome) => get(outcome, "type") === "timeout"),
    ];
  }
  if (tool !== "code_execution" && tool !== "text_editor_code_execution") return [{ result }, false];
  const type = string(get(result, "type")) ?? "";
  if (type.endsWith("_error"))
    return [{ result: any(result, ["error_message", "error_code"]) ?? result }, true];
  if (type === "text_editor_code_execution_view_result") return [{ result: get(result, "content") }, false];
  const [path, isUpdate] = [string(get(input, "path")), get(result, "is_file_update")];
  if (!path || typeof isUpdate !== "boolean") return [{ result }, false];
  return [{ result, changes: [{ path, op: isUpdate ? "modify" : "create" }] }, false];
}
