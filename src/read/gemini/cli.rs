//! Gemini CLI: a saved chat, or its change log, in which any message can be written again or rewound.

use std::time::SystemTime;

use super::{api, call, stream};
use crate::json::Json;
use crate::model::time::{between, instant};
use crate::read::builder::{Builder, hash};
use crate::read::content::{self, starts_with_any};
use crate::read::dialect::{Dialect, Fit, Signature};
use crate::read::problem::Taken;
use crate::read::revision::Extent;
use crate::{Block, Call, Level, Map, Passage};

const INJECTED: [&str; 3] = ["<session_context>", "<hook_context>", SNAPSHOT];
const SNAPSHOT: &str = "<state_snapshot>";

#[derive(Default)]
pub(in crate::read) struct Gemini {
    session: Option<String>,
    /// By id, in order.
    messages: Map<String, Message>,
    /// Compression writes the latest messages again under new ids. For each content's hash, its first id.
    originals: Map<u64, String>,
    /// For each such copy, its original.
    copies: Map<String, String>,
}

struct Message {
    extent: Extent,
    is_prompt: bool,
    /// When the conversation was last active before it.
    since: Option<SystemTime>,
}

impl Signature for Gemini {
    const AGENT: Option<&'static str> = Some("Gemini");

    fn fit(record: &Json<'_>) -> Fit {
        let has_own_key = record.any(&["projectHash", "tool_id", "$set"]).is_some();
        Fit::sure_if(has_own_key || matches!(record.get("type").str(), "gemini" | "init"))
    }
}

impl Dialect for Gemini {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        let is_message = matches!(
            record.get("type").str(),
            "user" | "gemini" | "info" | "warning" | "error"
        );
        if let Some(id) = record.get("$rewindTo").as_str() {
            self.rewind(id, out);
        } else if record.has("$set") {
            self.rewrite(record.get("$set").get("messages").items(), out);
        } else if record.any(&["projectHash", "sessionId"]).is_some() && !record.has("type") {
            let session = Some(record.get("sessionId").str().to_owned());
            if session != self.session {
                out.close();
                *self = Self {
                    session,
                    ..Self::default()
                };
            }
            record
                .get("messages")
                .items()
                .iter()
                .for_each(|one| self.message(one, out));
        } else if is_message && record.any(&["content", "id"]).is_some() {
            self.message(record, out);
        } else {
            return stream::record(record, out);
        }
        out.hold = usize::MAX;
        Ok(())
    }
}

impl Gemini {
    fn message(&mut self, message: &Json<'_>, out: &mut Builder) {
        let id = message
            .get("id")
            .name()
            .map_or_else(|| format!("\0{}", self.messages.len()), str::to_owned);
        out.set_time(message.get("timestamp"));
        if let Some(index) = self.messages.get_index_of(&id) {
            return self.restate(index, message, out);
        }
        for print in fingerprints(message) {
            self.originals.insert(print, id.clone());
        }
        let since = out.last_active.filter(|_| out.current().is_some());
        let (mut extent, mut is_prompt) = (out.next_place(), false);
        let text = content::text(message.get("content"));
        match message.get("type").str() {
            "user" => {
                is_prompt = user(message.get("content"), out);
                extent = out.next_place();
            }
            "info" if text.trim() == "Request cancelled." => out.interrupt(),
            "error" if out.current().is_some() => out.fail(&Json::Str(text)),
            "warning" => out.notice(Level::Warning, None, &text),
            "gemini" => {
                extent = out.append_all(blocks(message, since));
                note_progress(message, out);
            }
            _ => {}
        }
        self.messages.insert(
            id,
            Message {
                extent,
                is_prompt,
                since,
            },
        );
    }

    fn restate(&mut self, index: usize, message: &Json<'_>, out: &mut Builder) {
        if message.get("type").str() != "gemini" {
            return;
        }
        let Message { extent, since, .. } = &mut self.messages[index];
        let blocks = blocks(message, *since);
        let (turn, before, after) = (extent.turn, extent.blocks.len(), blocks.len());
        out.splice(extent, blocks);
        extent.blocks.end = extent.blocks.start + after;
        if before != after {
            let later = self.messages[index + 1..]
                .values_mut()
                .map(|later| &mut later.extent);
            for Extent { blocks, .. } in later.take_while(|later| later.turn == turn) {
                *blocks = blocks.start + after - before..blocks.end + after - before;
            }
        }
        for print in fingerprints(message) {
            self.originals
                .insert(print, message.get("id").str().to_owned());
        }
        note_progress(message, out);
    }

    /// The list is what the model remembers. What it leaves out, or masks, did happen all the same.
    fn rewrite(&mut self, messages: &[Json<'_>], out: &mut Builder) {
        let mut follows_snapshot = false;
        for message in messages {
            let id = message.get("id").str();
            let is_snapshot = content::text(message.get("content")).contains(SNAPSHOT);
            let is_acknowledgement = std::mem::replace(&mut follows_snapshot, is_snapshot)
                && message.get("type").str() == "gemini";
            if let Some(known) = self.messages.get(id) {
                let calls = out
                    .blocks_of(&known.extent)
                    .iter()
                    .filter_map(Block::as_call);
                if calls.filter(|call| call.output.is_some()).count()
                    < message.get("toolCalls").items().len()
                {
                    self.message(message, out);
                }
            } else if let Some(original) =
                fingerprints(message).find_map(|print| self.originals.get(&print))
            {
                self.copies.insert(id.to_owned(), original.clone());
            } else if is_snapshot || is_acknowledgement {
                if is_snapshot {
                    out.compaction();
                }
                self.messages.insert(
                    id.to_owned(),
                    Message {
                        extent: out.next_place(),
                        is_prompt: false,
                        since: None,
                    },
                );
            } else {
                self.message(message, out);
            }
        }
    }

    /// An unknown id drops every message.
    fn rewind(&mut self, id: &str, out: &mut Builder) {
        let id = self.copies.get(id).map_or(id, String::as_str);
        let index = self.messages.get_index_of(id).unwrap_or(0);
        let Some((_, first)) = self.messages.get_index(index) else {
            return;
        };
        if first.is_prompt || index == 0 {
            out.withdraw(out.turn_count().saturating_sub(first.extent.turn));
        } else {
            out.rewind(&first.extent);
        }
        out.notices.clear();
        self.messages.truncate(index);
    }
}

/// What tells a message when it comes again under another id: its calls and results, or else its words.
fn fingerprints(message: &Json<'_>) -> impl Iterator<Item = u64> {
    let parts = message.get("content").each().iter();
    let in_parts = parts.map(|part| part.any(&api::CALL).or(part.any(&api::RESPONSE)));
    let calls = message
        .get("toolCalls")
        .items()
        .iter()
        .chain(in_parts.filter(|call| call.is_some()));
    let mut prints: Vec<_> = calls
        .map(|call| hash((call.get("id").str(), call.get("name").str())))
        .collect();
    if prints.is_empty() {
        prints.push(hash((
            message.get("type").str(),
            content::text(message.get("content")),
        )));
    }
    prints.into_iter()
}

/// Returns whether it began a turn.
fn user(parts: &Json<'_>, out: &mut Builder) -> bool {
    let responses = parts.each().iter().map(|part| part.any(&api::RESPONSE));
    let mut has_results = false;
    for response in responses.filter(|response| response.is_some()) {
        has_results = true;
        // Most only repeat what their calls' records have.
        let awaits =
            |call: &Call<'_>| call.output.is_none() && call.tool == response.get("name").str();
        let is_awaited = out
            .current()
            .and_then(|turn| turn.blocks.last()?.as_call())
            .is_some_and(awaits)
            || out
                .find(response.get("id").str())
                .is_some_and(|call| awaits(call));
        if is_awaited && let Some(call) = api::answer(response, out) {
            call::set_outcome(call, &Json::Null, response.get("response"));
        }
    }
    let typed: Vec<_> = content::texts(parts)
        .filter(|text| !starts_with_any(text, &INJECTED))
        .collect();
    let is_prompt = !typed.is_empty() && !has_results;
    if is_prompt {
        out.prompt(&typed.join("\n"));
    }
    is_prompt
}

/// A reply's thoughts, text and calls.
fn blocks(message: &Json<'_>, since: Option<SystemTime>) -> Vec<Block<'static>> {
    let (now, parts) = (
        instant(message.get("timestamp")),
        message.get("content").each(),
    );
    let (inner, spoken): (Vec<_>, Vec<_>) =
        parts.iter().partition(|part| part.get("thought").is_true());
    let thoughts = message.get("thoughts").items();
    let mut blocks = Vec::new();
    if !thoughts.is_empty() || !inner.is_empty() {
        let listed = thoughts
            .iter()
            .flat_map(|thought| [thought.get("subject"), thought.get("description")]);
        let in_parts = inner
            .iter()
            .map(|part| part.get("text"))
            .filter(|_| thoughts.is_empty());
        let lines: Vec<_> = listed.chain(in_parts).filter_map(Json::name).collect();
        blocks.push(Block::Thinking(Passage {
            text: lines.join("\n").into(),
            started_at: since,
            duration: between(since, now),
        }));
    }
    let text = spoken
        .iter()
        .flat_map(|part| content::texts(part))
        .collect::<Vec<_>>()
        .join("\n");
    if !text.trim().is_empty() {
        blocks.push(Block::Text(Passage {
            started_at: now,
            ..Passage::new(text)
        }));
    }
    let recorded = message.get("toolCalls").items();
    for record in recorded {
        blocks.push(Block::Call(Call {
            started_at: instant(record.get("timestamp")),
            ..call::recorded_call(record)
        }));
    }
    if recorded.is_empty() {
        let requests = parts
            .iter()
            .map(|part| part.any(&api::CALL))
            .filter(|request| request.is_some());
        blocks.extend(requests.map(|request| Block::Call(api::call(request))));
    }
    blocks
}

/// Gives the turn its model, and the time of the reply's last call.
fn note_progress(message: &Json<'_>, out: &mut Builder) {
    let last_call = message.get("toolCalls").items().last();
    out.last_active = out
        .last_active
        .max(last_call.and_then(|call| instant(call.get("timestamp"))));
    out.set_model(message.get("model"));
}
