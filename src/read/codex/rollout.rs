//! Codex's rollout files. Events repeat the response items, and add exact details to calls.

use std::borrow::Cow;
use std::time::{Duration, SystemTime};

use super::operation;
use crate::json::Json;
use crate::live::Owner;
use crate::model::time::{between, instant, milliseconds};
use crate::read::builder::Builder;
use crate::read::content::{self, starts_with_any};
use crate::read::dialect::{Dialect, Fit, Signature};
use crate::read::problem::{Taken, unknown};
use crate::read::responses;
use crate::{Block, Call, Input, Level, Outcome, Output, Status, Topic};

/// User-role text that no user typed.
const INJECTED: [&str; 9] = [
    "<environment_context>",
    "<user_instructions>",
    "# AGENTS.md instructions",
    "<turn_aborted>",
    "<skill>",
    "<subagent_notification>",
    "<user_shell_command>",
    "<image",
    "</image>",
];

/// A fork copies its parent's history in one burst; the first longer pause ends the copy.
const PAUSE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Item,
    Event,
}

#[derive(Default)]
pub(in crate::read) struct Rollout {
    has_begun: bool,
    /// While a fork's replay goes on, the time of its latest record.
    replay: Option<SystemTime>,
    has_prompt_events: bool,
    has_call_items: bool,
    /// Where the current turn's prompt came from, until its twin has come.
    prompt_from: Option<Family>,
    /// This turn's texts that only one family has given so far.
    unpaired: Vec<(Family, String)>,
    script: Option<Script>,
    model: Option<Cow<'static, str>>,
}

/// A code-mode script, which is shown as its inner operations if it has any.
struct Script {
    call: Call<'static>,
    /// How its latest operation ended.
    last_operation: Option<Status>,
}

impl Signature for Rollout {
    const AGENT: Option<&'static str> = Some("Codex");

    fn fit(record: &Json<'_>) -> Fit {
        let is_wrapper = matches!(
            record.get("type").str(),
            "session_meta" | "response_item" | "event_msg" | "turn_context"
        );
        Fit::sure_if(is_wrapper && record.get("payload").is_some() || is_oldest_filler(record))
    }
}

/// The header of the oldest files, or one of their lines that hold nothing.
fn is_oldest_filler(record: &Json<'_>) -> bool {
    // `instructions` may be null.
    record.get("record_type").is_some()
        || ["id", "timestamp", "instructions"]
            .iter()
            .all(|key| record.has(key))
}

impl Dialect for Rollout {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        out.set_time(record.get("timestamp"));
        self.follow_replay(out);
        let payload = record.get("payload");
        match record.get("type").str() {
            "session_meta" | "turn_context" => {
                out.set_cwd(payload.get("cwd"));
                self.model = payload.get("model").owned().or(self.model.take());
                if !self.has_begun && payload.get("forked_from_id").is_some() {
                    self.replay = out.now;
                }
            }
            "response_item" => self.item(payload, out)?,
            "event_msg" => self.event(payload, out),
            "compacted" => out.compaction(),
            "world_state"
            | "inter_agent_communication"
            | "inter_agent_communication_metadata"
            | "token_usage_record"
            | "retained_context"
            | "security_risk_score"
            | "realtime_item" => {}
            _ if is_oldest_filler(record) => {}
            _ => self.item(record, out)?,
        }
        if out.current().is_some_and(|turn| turn.model != self.model) {
            out.turn_mut(out.log.turns.len() - 1)
                .model
                .clone_from(&self.model);
        }
        self.has_begun = true;
        // A rollback most often withdraws the turn that has just ended.
        out.hold = if self.replay.is_some() { usize::MAX } else { 1 };
        Ok(())
    }
}

impl Rollout {
    fn follow_replay(&mut self, out: &mut Builder) {
        match between(self.replay, out.now) {
            Some(pause) if pause > PAUSE => {
                self.replay = None;
                let replayed = out.drop_ended();
                if replayed > 0 {
                    out.note(format!(
                        "{replayed} earlier turn(s), replayed from the session that this one was forked from"
                    ));
                }
            }
            Some(_) => self.replay = out.now,
            None => {}
        }
    }

    fn item(&mut self, item: &Json<'_>, out: &mut Builder) -> Taken {
        let content = item.get("content");
        match (item.get("type").str(), item.get("role").str()) {
            ("message", "user") => {
                let cwd = content::texts(content)
                    .find_map(|text| content::tagged(text.strip_prefix(INJECTED[0])?, "cwd"));
                out.cwd = cwd.map(|cwd| cwd.to_owned().into()).or(out.cwd.take());
                let typed: Vec<_> = content::texts(content)
                    .filter(|text| !starts_with_any(text, &INJECTED))
                    .collect();
                if !typed.is_empty() && !self.has_prompt_events {
                    self.prompt(Family::Item, &typed.join("\n"), out);
                }
            }
            ("message", "assistant") => self.text(Family::Item, &content::text(content), out),
            ("reasoning", _) => thinking(Family::Item, &responses::reasoning(item), None, out),
            (
                "ghost_snapshot" | "agent_message" | "compaction" | "compaction_summary"
                | "context_compaction",
                _,
            ) => {}
            ("", _) => return unknown(item),
            _ if responses::is_result(item) && self.takes_script_result(item, out) => {}
            _ => match responses::call(item) {
                Some(call) => self.call(call, out),
                None => return responses::item(item, out),
            },
        }
        Ok(())
    }

    fn call(&mut self, mut call: Call<'static>, out: &mut Builder) {
        self.has_call_items = true;
        // `wait` is for a script's cell, or in older versions for sub-agents.
        if call.tool == "wait" && !content::arguments(&call).has("cell_id") {
            call.like = Some("wait_agent".into());
        }
        self.script = (call.tool == "exec").then(|| Script {
            call: call.clone(),
            last_operation: None,
        });
        out.call_unless_repeated(call, "");
    }

    /// Takes the result of a script that its operations have replaced. It comes back if it failed by itself.
    fn takes_script_result(&mut self, item: &Json<'_>, out: &mut Builder) -> bool {
        let script = self
            .script
            .take_if(|script| script.call.id.as_deref() == item.get("call_id").name());
        let Some(Script {
            mut call,
            last_operation: Some(last),
        }) = script
        else {
            return false;
        };
        responses::set_result(&mut call, item);
        if call.status == Status::Failed && last == Status::Succeeded {
            out.call(call);
        }
        true
    }

    fn event(&mut self, event: &Json<'_>, out: &mut Builder) {
        let duration = milliseconds(event.get("duration_ms"));
        let item = if event.get("type").str() == "item_completed" {
            event.get("item")
        } else {
            event
        };
        let words = || content::text(item.any(&["message", "text", "content", "summary_text"]));
        match item.get("type").str() {
            "task_started" | "turn_started"
                if out.current().is_none_or(|turn| !turn.blocks.is_empty()) =>
            {
                out.prompt("")
            }
            "task_complete" | "turn_complete" => match event.get("error").get("message").owned() {
                Some(error) => out.end(Outcome::Failed, Some(error), duration),
                None => out.end(Outcome::Done, None, duration),
            },
            "turn_aborted" => out.end(Outcome::Interrupted, None, duration),
            "stream_error" => out.notice(Level::Warning, Some(Topic::Retry), &words()),
            "warning" => out.notice(Level::Warning, None, &words()),
            "exec_approval_request" | "apply_patch_approval_request" => {
                out.set_unfinished(event.get("call_id"), Status::Waiting)
            }
            "exec_command_begin" | "patch_apply_begin" => {
                out.set_unfinished(event.get("call_id"), Status::Running)
            }
            "thread_rolled_back" => {
                let count = event
                    .get("num_turns")
                    .count()
                    .map_or(0, |count| usize::try_from(count).unwrap_or(usize::MAX));
                let gone = out.withdraw(count);
                if gone > 0 {
                    out.note(format!(
                        "the rollback of {gone} turn(s) that had already been shown or never were"
                    ));
                }
            }
            "user_message" | "UserMessage" if !starts_with_any(&words(), &INJECTED[..4]) => {
                self.has_prompt_events = true;
                self.prompt(Family::Event, &words(), out);
            }
            "agent_message" | "AgentMessage" | "Plan" => self.text(Family::Event, &words(), out),
            "agent_reasoning" | "Reasoning" => {
                let duration = between(
                    instant(event.get("started_at_ms")),
                    instant(event.get("completed_at_ms")),
                );
                thinking(Family::Event, &words(), duration, out);
            }
            kind => {
                if let Some(details) = operation::call(kind, item) {
                    self.operation(details, out);
                }
            }
        }
    }

    fn prompt(&mut self, family: Family, text: &str, out: &mut Builder) {
        let has_twin = self.prompt_from.take().is_some_and(|first| first != family);
        if has_twin && out.current().is_some_and(|turn| turn.blocks.is_empty()) {
            return out.set_prompt(text);
        }
        self.unpaired.clear();
        self.prompt_from = Some(family);
        out.prompt(text);
    }

    fn text(&mut self, family: Family, text: &str, out: &mut Builder) {
        const REMEMBERED: usize = 8;
        match self
            .unpaired
            .iter()
            .position(|(first, twin)| *first != family && twin == text.trim())
        {
            Some(twin) => drop(self.unpaired.remove(twin)),
            None => {
                self.unpaired.insert(0, (family, text.trim().to_owned()));
                self.unpaired.truncate(REMEMBERED);
                out.text(text);
            }
        }
    }

    /// Adds an event's details to its call. In code mode there is none, and the event is the call.
    fn operation(&mut self, mut details: Call<'static>, out: &mut Builder) {
        let id = details.id.clone().unwrap_or_default();
        // Other kinds say no more than their response items do.
        let is_detailed = details.output.is_some() || details.status == Status::Failed;
        if let Some(call) = out.find(&id) {
            if !is_detailed {
                return;
            }
            if let Input::Text(patch) = &call.input {
                // The event's changes are a map, in no order.
                details.changes.sort_by_cached_key(|change| {
                    patch.find(change.path.rsplit(['/', '\\']).next().unwrap_or_default())
                });
            }
            (call.status, call.exit_code, call.output, call.changes) = (
                details.status,
                details.exit_code,
                details.output.or(Some(Output::Text("".into()))),
                details.changes,
            );
            call.duration = details.duration.or(call.duration);
        } else if (id.starts_with("exec-")
            || self.script.is_some()
            || is_detailed && !self.has_call_items)
            && !out.has_seen(("call", Some(&*id)))
        {
            let unreplaced = self.script.as_mut().and_then(|script| {
                let is_first = script.last_operation.replace(details.status).is_none();
                script.call.id.as_deref().filter(|_| is_first)
            });
            out.call_in_place_of(unreplaced, details);
        }
    }
}

/// An item holds all the parts that events give one by one, before or after it.
fn thinking(family: Family, text: &str, duration: Option<Duration>, out: &mut Builder) {
    const NEARBY: usize = 4;
    let owner = Owner::of_turn(out.log.turns.len().saturating_sub(1));
    let count = out.log.turns.last().map_or(0, |turn| turn.blocks.len());
    for (distance, position) in (0..count).rev().take(NEARBY).enumerate() {
        let Some(Block::Thinking(twin)) = out.block_mut(&owner, position) else {
            continue;
        };
        let is_repeat = twin.text.contains(text)
            && (distance == 0 || (family == Family::Event && !text.is_empty()));
        if is_repeat || distance == 0 {
            match (is_repeat, text.contains(&*twin.text)) {
                (true, _) => {}
                (false, true) => twin.text = text.to_owned().into(),
                (false, false) => twin.text.to_mut().extend(["\n\n", text]),
            }
            twin.duration = duration.or(twin.duration);
            return;
        }
    }
    out.thinking(text, duration);
}
