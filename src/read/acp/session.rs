//! One session's turns, passages and calls, as events.

use std::time::SystemTime;

use indexmap::IndexSet;

use super::terminal::Terminal;
use super::tool_call::{Permission, ToolCall};
use crate::json::Json;
use crate::live::{Kind, Stage, Stream};
use crate::read::content;
use crate::{Call, Ending, Event, Level, Map, Notice, Outcome, Status, Topic, Turn};

/// Telling all of a thing again for each of its chunks would be quadratic, so later chunks wait for its end.
const TOLD_CHUNKS: usize = 32;

/// How many prompts an unfinished call is remembered for.
const REMEMBERED_TURNS: u64 = 8;

/// What all sessions share.
#[derive(Debug, Default)]
pub(super) struct Shared {
    pub events: Vec<Event>,
    pub unknown_statuses: Vec<String>,
    pub now: Option<SystemTime>,
    pub cwd: Option<String>,
    /// The turns begun.
    pub turns: u64,
    /// Makes ids.
    counter: u64,
}

impl Shared {
    fn next_id(&mut self) -> String {
        self.counter += 1;
        format!("acp-{}", self.counter)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Phase {
    #[default]
    Idle,
    Working,
    /// The turn has ended, and what the agent sends until it answers the prompt is still part of it.
    Cancelled,
}

#[derive(Debug, Default)]
pub(super) struct Session {
    pub phase: Phase,
    /// The number of its latest turn, among those of all sessions.
    pub serial: u64,
    prompts: u64,
    turn: Option<String>,
    /// For a sub-agent's session, the call that it is under.
    parent: Option<String>,
    /// While only the user has spoken.
    prompt: Option<Prompt>,
    /// The passage that a chunk of the same kind without a message id carries on.
    passage: Option<(Stream, String)>,
    /// The ids of this turn's passages that have message ids.
    messages: Map<String, String>,
    calls: Map<String, ToolCall>,
    /// The calls with chunks that no event has told yet.
    untold: IndexSet<String>,
    terminals: Map<String, Terminal>,
}

#[derive(Debug)]
struct Prompt {
    text: String,
    /// It came as a request, so chunks only echo it.
    is_whole: bool,
    chunks: usize,
}

impl Session {
    pub fn update(&mut self, update: &Json<'_>, out: &mut Shared) {
        let (kind, id) = (
            update.get("sessionUpdate").str(),
            update.get("toolCallId").str(),
        );
        match kind.trim_end_matches("_chunk") {
            "user_message" => self.user_message(update, out),
            "agent_message" => self.passage(Stream::Text, update, out),
            "agent_thought" => self.passage(Stream::Thinking, update, out),
            "plan" | "plan_update" => self.plan(update.get("plan").or(update), out),
            "tool_call" | "tool_call_update" => {
                let status = update.get("status").str();
                if !matches!(
                    status,
                    "" | "pending" | "in_progress" | "completed" | "failed" | "cancelled"
                ) {
                    out.unknown_statuses.push(status.to_owned());
                }
                if self
                    .calls
                    .get(id)
                    .is_some_and(|call| call.is_another(update))
                {
                    self.tell(id, out);
                    let again = format!("{id}#{}", out.next_id());
                    self.add_call(id, again, out);
                }
                self.tool_call(id, |call| call.update(update), out);
            }
            "tool_call_content" => {
                let piece = self.call_mut(id, out).add_content(update.get("content"));
                self.chunk(id, piece, out);
            }
            "terminal_update" | "terminal_output" => {
                self.terminal(update.get("terminalId").str(), update, out)
            }
            "notice" => {
                let level = Level::ALL
                    .into_iter()
                    .find(|level| level.name() == update.get("severity").str());
                let lines: Vec<_> = ["title", "description"]
                    .iter()
                    .filter_map(|key| update.get(key).name())
                    .collect();
                self.notice(
                    Notice::new(level.unwrap_or_default(), lines.join("\n")),
                    out,
                );
            }
            "compaction_update" if update.get("status").str() == "completed" => self.notice(
                Notice {
                    topic: Some(Topic::Compaction),
                    ..Notice::default()
                },
                out,
            ),
            "state_update" if update.get("stopReason").is_some() => self.end(stopped(update), out),
            "turn_completed" => self.end(stopped(update), out),
            _ => {}
        }
    }

    fn emit(&self, kind: Kind, out: &mut Shared) {
        let (turn, parent) = (self.turn.clone(), self.parent.clone());
        out.events.push(Event {
            kind,
            turn,
            parent,
            seq: None,
            at: out.now,
        });
    }

    pub fn begin(&mut self, text: String, is_whole: bool, out: &mut Shared) {
        if self.parent.is_some() {
            return;
        }
        self.end(Ending::default(), out);
        out.turns += 1;
        self.prompts += 1;
        self.calls.retain(|_, call| {
            !call.status().is_finished() && call.prompt + REMEMBERED_TURNS > self.prompts
        });
        self.terminals
            .retain(|_, terminal| self.calls.contains_key(&terminal.call));
        self.messages = Map::default();
        self.turn = Some(out.next_id());
        self.serial = out.turns;
        self.phase = Phase::Working;
        self.passage = None;
        self.prompt = Some(Prompt {
            text,
            is_whole,
            chunks: 0,
        });
        self.announce(out);
    }

    fn announce(&self, out: &mut Shared) {
        let text = self.prompt.as_ref().map(|prompt| prompt.text.clone());
        let header = Turn {
            prompt: text.filter(|text| !text.is_empty()).map(Into::into),
            cwd: out.cwd.clone().map(Into::into),
            ..Turn::default()
        };
        self.emit(Kind::TurnStarted(header), out);
    }

    fn user_message(&mut self, update: &Json<'_>, out: &mut Shared) {
        let text = content::text(update.get("content")).into_owned();
        let Some(prompt) = &mut self.prompt else {
            return self.begin(text, false, out);
        };
        if prompt.is_whole {
            return;
        }
        if !is_chunk(update) {
            (prompt.text, prompt.chunks) = (String::new(), 0);
        }
        prompt.text += &text;
        prompt.chunks += 1;
        if prompt.chunks <= TOLD_CHUNKS {
            self.announce(out);
        }
    }

    fn close_prompt(&mut self, out: &mut Shared) {
        if self
            .prompt
            .as_ref()
            .is_some_and(|prompt| prompt.chunks > TOLD_CHUNKS)
        {
            self.announce(out);
        }
        self.prompt = None;
    }

    /// Tells what has been kept back.
    fn flush(&mut self, out: &mut Shared) {
        self.close_prompt(out);
        for id in std::mem::take(&mut self.untold) {
            self.tell(&id, out);
        }
    }

    /// Ends the turn, since no message will follow. A call that waits, or was allowed, stays so.
    pub fn finish(&mut self, out: &mut Shared) {
        self.flush(out);
        let mut calls = self.calls.values().filter(|call| call.turn == self.turn);
        let is_allowed = |call: &ToolCall| {
            call.permission == Permission::Given && call.status() == Status::Running
        };
        if self.phase != Phase::Working || calls.clone().any(is_allowed) {
            return;
        }
        out.now = None;
        if calls.any(|call| call.status() == Status::Waiting) {
            self.emit(Kind::TurnPaused, out);
        } else {
            self.end(Ending::default(), out);
        }
    }

    /// Notes that the agent acts, which begins a turn if none is under way.
    fn act(&mut self, out: &mut Shared) {
        if self.phase == Phase::Idle {
            self.begin(String::new(), true, out);
        }
        self.close_prompt(out);
    }

    fn passage(&mut self, of: Stream, update: &Json<'_>, out: &mut Shared) {
        let text = content::text(update.get("content")).into_owned();
        // A whole message without `content` only changes other fields.
        if text.is_empty() && (of == Stream::Text && is_chunk(update) || !update.has("content")) {
            return;
        }
        self.act(out);
        let open = self.passage.take().filter(|(kind, _)| *kind == of);
        let id = match update.get("messageId").name() {
            Some(message) => self
                .messages
                .entry(message.to_owned())
                .or_insert_with(|| out.next_id())
                .clone(),
            None => self
                .passage
                .insert(open.unwrap_or_else(|| (of, out.next_id())))
                .1
                .clone(),
        };
        self.emit(
            Kind::Piece {
                of,
                id,
                text,
                is_whole: !is_chunk(update),
                duration: None,
            },
            out,
        );
    }

    fn notice(&mut self, notice: Notice<'static>, out: &mut Shared) {
        if self.phase == Phase::Working {
            self.passage = None;
            self.emit(
                Kind::Notice {
                    id: out.next_id(),
                    notice,
                },
                out,
            );
        }
    }

    /// Each update has the whole plan, as a plan tool's call does.
    fn plan(&mut self, plan: &Json<'_>, out: &mut Shared) {
        let (id, entries) = (out.next_id(), plan.get("entries"));
        let kind = match plan.get("content").name() {
            Some(text) => Kind::Piece {
                of: Stream::Text,
                id,
                text: text.to_owned(),
                is_whole: true,
                duration: None,
            },
            None if entries.items().is_empty() => return,
            None => {
                let mut call = Call::new("plan").with_id(id);
                (call.like, call.input) = (
                    Some("update_plan".into()),
                    content::argument("entries", entries),
                );
                Kind::Call {
                    call,
                    stage: Stage::Finished,
                }
            }
        };
        self.act(out);
        self.passage = None;
        self.emit(kind, out);
    }

    /// `event_id` is what events call it, which must be its own within the turn.
    fn add_call(&mut self, id: &str, event_id: String, out: &mut Shared) {
        self.act(out);
        self.passage = None;
        self.calls.insert(
            id.to_owned(),
            ToolCall::new(event_id, self.turn.clone(), self.prompts),
        );
    }

    fn call_mut(&mut self, id: &str, out: &mut Shared) -> &mut ToolCall {
        if !self.calls.contains_key(id) {
            let event_id = self
                .parent
                .as_ref()
                .map_or(id.to_owned(), |parent| format!("{parent}/{id}"));
            self.add_call(id, event_id, out);
        }
        &mut self.calls[id]
    }

    pub fn tool_call(&mut self, id: &str, change: impl FnOnce(&mut ToolCall), out: &mut Shared) {
        change(self.call_mut(id, out));
        self.tell(id, out);
    }

    fn tell(&mut self, id: &str, out: &mut Shared) {
        self.untold.swap_remove(id);
        let Some(state) = self.calls.get(id) else {
            return;
        };
        let terminal = state
            .terminal
            .clone()
            .map(|terminal| self.terminals.entry(terminal).or_default());
        let terminal = terminal.map(|terminal| {
            id.clone_into(&mut terminal.call);
            &*terminal
        });
        let call = state.call(terminal);
        let is_approved = call.status == Status::Running && state.permission == Permission::Given;
        let stage = if is_approved {
            Stage::Approved
        } else {
            Stage::of(call.status)
        };
        let parent = match state.parent.as_ref().map(|parent| self.calls.get(parent)) {
            Some(Some(parent)) => Some(parent.id.clone()),
            // A recording may start after the call that a sub-agent is under.
            Some(None) => return,
            None => self.parent.clone(),
        };
        out.events.push(Event {
            kind: Kind::Call { call, stage },
            turn: state.turn.clone(),
            parent,
            seq: None,
            at: out.now,
        });
    }

    /// Follows a chunk of a call's content, which added `text` to its output.
    fn chunk(&mut self, id: &str, text: String, out: &mut Shared) {
        let Some(call) = self.calls.get_mut(id) else {
            return;
        };
        call.chunks += 1;
        let piece = (!call.status().is_finished() && !text.is_empty() && call.parent.is_none())
            .then(|| {
                let kind = Kind::Piece {
                    of: Stream::Output,
                    id: call.id.clone(),
                    text,
                    is_whole: false,
                    duration: None,
                };
                Event {
                    kind,
                    turn: call.turn.clone(),
                    parent: self.parent.clone(),
                    seq: None,
                    at: out.now,
                }
            });
        if call.chunks <= TOLD_CHUNKS {
            self.tell(id, out);
        } else {
            self.untold.insert(id.to_owned());
        }
        out.events.extend(piece);
    }

    pub fn terminal(&mut self, id: &str, news: &Json<'_>, out: &mut Shared) {
        let terminal = self.terminals.entry(id.to_owned()).or_default();
        let (piece, call) = (terminal.update(news), terminal.call.clone());
        match piece {
            Some(piece) => self.chunk(&call, piece, out),
            None => self.tell(&call, out),
        }
    }

    /// The session of a sub-agent that this one has started. It goes under the latest call that runs.
    pub fn sub_agent(&mut self, update: &Json<'_>, out: &mut Shared) -> Self {
        let id = update.get("sessionId").str();
        let running = self
            .calls
            .values()
            .next_back()
            .filter(|call| call.may_be_agent());
        let parent = match running.map(|call| call.id.clone()) {
            Some(parent) => parent,
            None => {
                self.tool_call(id, |call| call.stand_for_agent(update.get("title")), out);
                self.calls[id].id.clone()
            }
        };
        Self {
            phase: Phase::Working,
            turn: self.turn.clone(),
            parent: Some(parent),
            ..Self::default()
        }
    }

    /// Ends the call that stands for a sub-agent, where there was none of its own.
    pub fn end_sub_agent(&mut self, id: &str, state: &Json<'_>, out: &mut Shared) {
        let status = match stopped(state).outcome {
            Outcome::Done => "completed",
            Outcome::Failed => "failed",
            Outcome::Interrupted => "cancelled",
        };
        if state.get("state").str() == "idle" && self.calls.contains_key(id) {
            self.tool_call(id, |call| status.clone_into(&mut call.status), out);
        }
    }

    pub fn cancel(&mut self, out: &mut Shared) {
        if self.phase == Phase::Working {
            self.end(Outcome::Interrupted.into(), out);
            self.phase = Phase::Cancelled;
        }
    }

    pub fn end(&mut self, ending: Ending<'static>, out: &mut Shared) {
        self.flush(out);
        if std::mem::take(&mut self.phase) == Phase::Working {
            self.emit(Kind::TurnEnded(ending), out);
        }
    }
}

fn is_chunk(update: &Json<'_>) -> bool {
    update.get("sessionUpdate").str().ends_with("_chunk")
}

pub(super) fn stopped(result: &Json<'_>) -> Ending<'static> {
    let reason = result.get("stopReason");
    match reason.str() {
        "cancelled" => Outcome::Interrupted.into(),
        "refusal" | "max_tokens" | "max_turn_requests" | "error" => Ending {
            error: result.get("error").get("message").or(reason).owned(),
            ..Outcome::Failed.into()
        },
        _ => Outcome::Done.into(),
    }
}
