// What each event does to the log.

import { count, type Fields, fail, get, isTrue, name, string } from "../runtime/json.js";
import { changesOf, childrenOf, instant, isFinished, ownStatus, STATUS, scopeOf } from "../runtime/native.js";
import type { Block, Call, Event, Status, TextBlock } from "../types.js";
import { Home, type Owner, STARTED, setStatus, timeText, WAITING } from "./home.js";
import { adopt, type LiveTurn, liveTurn, type Log, timeThinking } from "./log.js";
import { Pieces } from "./stream.js";

/** What an event may have changed: only what no summary looks at, one block, or the whole turn. */
export interface Touch {
  turn: number;
  /** The block that it is about, or the call that this is under. */
  position?: number;
  reach: "content" | "block" | "turn";
}

/** What an event says of where and when it belongs. */
interface Address {
  log: Log;
  turn: string | undefined;
  parent: string | undefined;
  at: number | undefined;
}

const STAGES = ["call_started", "call_waiting", "call_approved", "call_finished"];
const DEEPEST = 32;

/** `undefined` if the event is about nothing that is here. */
export function apply(log: Log, event: Event): Touch | undefined {
  const field = (key: string) => get(event, key);
  const address = { log, turn: name(field("turn")), parent: name(field("under")), at: instant(field("at")) };
  const id = () => name(field("tool_call_id")) ?? name(field("id")) ?? fail("this event needs an `id`");
  const [text, seq] = [string(field("text")) ?? "", count(field("seq"))];
  switch (event?.type) {
    case "turn_started":
      // A sub-agent's turns are its call's start and end.
      return address.parent
        ? undefined
        : { turn: log.announce(event, address.turn, address.at), reach: "turn" };
    case "turn":
return address.parent ? undefined : { turn: log.add(liveTurn(event)), reach: "turn" };
case "turn_paused":
case "turn_ended": {
if (event.type === "turn_ended") scopeOf(event);
if (address.parent) return undefined;
const turn = log.namedOrLast(address.turn, address.at);
if (event.type === "turn_ended") log.end(turn, event, address.at);
else log.pause(turn);
      return { turn, reach: "turn" };
    }
    case "text":
    case "thinking": {
      const home = passageHome(event.type, id(), seq, address);
if (event.type === "thinking" && count(event.duration_ms) !== undefined) passageAt(home).duration_ms = event.duration_ms;
      return isTrue(event.whole)
        ? replacePassage(home, text, address.at)
        : extendPassage(home, home.first.add(text, seq), address.at);
    }
    case "arguments":
    case "output":
      return callPiece(callHome(id(), address), event.type, text, seq, address.at);
    case "call_started":
    case "call_waiting":
    case "call_approved":
    case "call_finished":
      changesOf(event.changes);
      return call(
        callHome(id(), address),
        event,
        ownStatus(event) === "waiting" ? WAITING : STAGES.indexOf(event.type),
        address,
      );
    case "notice":
    case "prompt": {
      const key = keyOf("aside", id(), address);
      const { level, topic } = event as unknown as Fields;
      const block =
        event.type === "notice"
          ? { type: event.type, text, level, topic }
          : { type: event.type, text, started_at: timeText(address.at) };
      return log.homes.has(key)
        ? undefined
        : touch(append(key, ownerOf(address), block as Block, address), "block");
    }
    case "retracted":
      return retract(id(), address);
    default:
      return fail(`unknown event \`type\` "${string(field("type")) ?? ""}"`);
  }
}

function touch({ owner, position }: Home, reach: Touch["reach"]): Touch {
  return {
    turn: owner.turn,
    position: owner.path[0] ?? position,
    reach: owner.path.length === 0 || reach === "turn" ? reach : "content",
  };
}

function keyOf(space: string, id: string, { log, turn, parent }: Address): string {
  const key = JSON.stringify(space === "call" ? [space, id] : [space, id, parent]);
  const first = log.homes.get(key);
  return first && turn && log.isAnotherTurn(turn, first.owner.turn) ? key + turn : key;
}

/** The list of blocks to which an event adds. */
function ownerOf(address: Address): Owner {
  const { log, parent } = address;
  if (!parent) {
    const turn = log.route(address.turn, address.at);
    return { turn, path: [], blocks: (log.turns[turn] as LiveTurn).blocks };
  }
  const { owner, position, call } = callHome(parent, { ...address, parent: undefined });
  call.children ??= [];
  // A sub-agent below many others gets a place beside its parent, which bounds all recursion.
  return owner.path.length < DEEPEST
    ? { turn: owner.turn, path: [...owner.path, position], blocks: call.children as Block[] }
    : owner;
}

function append(key: string, owner: Owner, block: Block, { log, at }: Address): Home {
  Object.assign(log.marks[owner.turn] ?? {}, { isResumed: false });
  timeThinking(owner.blocks, at);
  const home = new Home(owner, owner.blocks.push(block) - 1);
  log.homes.set(key, home);
  return home;
}

function callHome(id: string, address: Address): Home {
  const key = keyOf("call", id, address);
  const known = address.log.homes.get(key);
  if (known) return known;
  const home = append(key, ownerOf(address), { type: "tool", tool_call_id: id }, address);
  setStatus(
    home.call,
    address.log.turns[home.owner.turn]?.active || home.owner.path.length > 0 ? "running" : "cancelled",
  );
  return home;
}

function call(home: Home, news: Call, stage: number, { log, at }: Address): Touch {
  const wasWaiting = home.call[STATUS] === "waiting";
  home.merge({ ...news, children: adopt(childrenOf(news), scopeOf({})) }, stage, at);
  const turn = log.turns[home.owner.turn] as LiveTurn;
  // A saved turn that stopped for an answer goes on with it.
  const goesOn = wasWaiting && stage > WAITING && !turn.active && home.owner.turn === log.turns.length - 1;
  if (goesOn) turn.active = true;
  return touch(home, goesOn ? "turn" : "block");
}

function callPiece(
  home: Home,
  of: "arguments" | "output",
  text: string,
  seq: number | undefined,
  at: number | undefined,
): Touch {
  const isFirstWord = home.stage === STARTED && home.call.started_at == null && at !== undefined;
  if (isFirstWord) home.call.started_at = timeText(at);
  if (of === "output") home.addOutput(text, seq);
  const matters = of === "output" ? isFinished(home.call[STATUS] as Status) : home.addArguments(text, seq);
  return touch(home, matters || isFirstWord ? "block" : "content");
}

function passageHome(type: TextBlock["type"], id: string, seq: number | undefined, address: Address): Home {
  const { log } = address;
  const key = keyOf(type, id, address);
  const known = log.homes.get(key);
  if (known) return known;
  const owner = ownerOf(address);
  const [mark, last] = [log.marks[owner.turn], owner.blocks[owner.blocks.length - 1]];
  if (!mark?.isResumed || seq === 0 || last?.type !== type)
    return append(key, owner, { type, text: "", started_at: timeText(address.at) }, address);
  // A saved turn has no ids for its passages, so the one that was streaming is known by being last.
  const home = new Home(owner, owner.blocks.length - 1);
  home.first = new Pieces(last.text); mark.isResumed = false;
  log.homes.set(key, home);
  return home;
}

const passageAt = (home: Home, position = home.position) => home.owner.blocks[position] as TextBlock;

/** What stands above a later block is final, so the text goes on in a new one. */
function extendPassage(home: Home, text: string, at: number | undefined): Touch {
  const { blocks } = home.owner;
  if (home.position < blocks.length - 1 && text) {
    timeThinking(blocks, at);
    home.earlierParts.push(home.position);
    home.position = blocks.push({ type: passageAt(home).type, text: "", started_at: timeText(at) }) - 1;
  }
  const passage = passageAt(home);
  passage.text = (passage.text ?? "") + text;
  // Only its first words change a fact.
  return touch(home, /\S/.test(text) || passage.text === text ? "block" : "content");
}

function replacePassage(home: Home, whole: string, at: number | undefined): Touch {
  const soFar = [...home.earlierParts, home.position]
    .map((position) => passageAt(home, position).text)
    .join("");
  if (whole.startsWith(soFar)) return extendPassage(home, whole.slice(soFar.length), at);
  for (const position of home.earlierParts) passageAt(home, position).text = "";
  passageAt(home).text = whole;
  return touch(home, "turn");
}

function retract(id: string, address: Address): Touch | undefined {
  const { homes } = address.log;
  const key = ["call", "text", "thinking", "aside"]
    .map((space) => keyOf(space, id, address))
    .find((one) => homes.has(one));
  const home = homes.get(key ?? "");
  if (!key || !home) return undefined;
  const { owner } = home;
const hasChildren = home.call.children?.length;
  for (const position of [...home.earlierParts, home.position])
    owner.blocks[position] = { type: "text", text: "" };
  const inside = `${[...owner.path, home.position]},`;
  for (const [other, { owner: its }] of hasChildren ? homes : [])
    if (its.turn === owner.turn && `${its.path},`.startsWith(inside)) homes.delete(other);
  homes.delete(key);
  return { turn: owner.turn, reach: "turn" };
}
