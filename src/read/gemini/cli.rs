//! Gemini CLI: a saved chat, or its change log, in which any message can be written again.

use super::{api, call, stream};
use crate::json::Json;
use crate::live::{Handle, Stream};
use crate::model::time::instant;
use crate::read::content;
use crate::read::dialect::{Dialect, Fit};
use crate::read::log::FileLog;
use crate::read::problem::Taken;
use crate::seen::{Seen, hash};
use crate::{Call, Map};

const SNAPSHOT: &str = "<state_snapshot>";

#[derive(Default)]
pub(in crate::read) struct Gemini {
    session: Option<String>,
    /// By id.
    messages: Map<String, Message>,
    /// Compression writes the latest messages again under new ids, so they are known by their content too.
    contents: Seen,
}

/// The blocks that a message has given so far.
#[derive(Default)]
struct Message {
    thinking: Option<Handle>,
    text: Option<Handle>,
    /// By their ids' hashes.
    calls: Vec<(u64, Handle)>,
}

impl Dialect for Gemini {
    fn fit(record: &Json<'_>) -> Fit {
        let has_own_key = record.any(&["projectHash", "tool_id", "$set"]).is_some();
        Fit::sure_if(has_own_key || matches!(record.get("type").str(), "gemini" | "init"))
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        let is_message = matches!(
            record.get("type").str(),
            "user" | "gemini" | "info" | "warning" | "error"
        );
        if record.has("$rewindTo") {
            log.rewind();
        } else if record.has("$set") {
            self.rewrite(record.get("$set").get("messages").items(), log);
        } else if record.any(&["projectHash", "sessionId"]).is_some() && !record.has("type") {
            let session = Some(record.get("sessionId").str().to_owned());
            if session != self.session {
                log.close();
                *self = Self {
                    session,
                    ..Self::default()
                };
            }
            for one in record.get("messages").items() {
                self.message(one, log);
            }
        } else if is_message && record.any(&["content", "id"]).is_some() {
            self.message(record, log);
        } else {
            return stream::record(record, log);
        }

        Ok(())
    }
}

impl Gemini {
    fn message(&mut self, message: &Json<'_>, log: &mut FileLog) {
        let id = message
            .get("id")
            .name()
            .map_or_else(|| format!("\0{}", self.messages.len()), str::to_owned);
        log.set_time(message.get("timestamp"));
        for print in fingerprints(message) {
            self.contents.insert(print);
        }
        let is_new = !self.messages.contains_key(&id);
        let known = self.messages.entry(id).or_default();
        let text = content::text(message.get("content"));
        match message.get("type").str() {
            "gemini" => known.reply(message, log),
            _ if !is_new => {}
            "user" => user(message, log),
            "info" if text.trim() == "Request cancelled." => log.interrupt(),
            "error" if log.has_turn() => log.fail(&Json::Str(text)),
            "warning" => log.warn(&text),
            _ => {}
        }
    }

    /// The list is what the model remembers. What it leaves out, or masks, did happen all the same.
    fn rewrite(&mut self, messages: &[Json<'_>], log: &mut FileLog) {
        let mut follows_snapshot = false;
        for message in messages {
            let id = message.get("id").str();
            let is_snapshot = content::text(message.get("content")).contains(SNAPSHOT);
            let is_acknowledgement = std::mem::replace(&mut follows_snapshot, is_snapshot)
                && message.get("type").str() == "gemini";
            if let Some(known) = self.messages.get(id) {
                let is_answered = |(_, call): &&(u64, Handle)| {
                    log.get(*call).is_none_or(|held| held.call.output.is_some())
                };
                if known.calls.iter().filter(is_answered).count()
                    < message.get("toolCalls").items().len()
                {
                    self.message(message, log);
                }
            } else if is_snapshot || is_acknowledgement {
                if is_snapshot {
                    log.compaction(
                        content::tagged(&content::text(message.get("content")), "state_snapshot")
                            .unwrap_or_default(),
                    );
                }
                self.messages.insert(id.to_owned(), Message::default());
            } else if !fingerprints(message).any(|print| self.contents.contains(print)) {
                self.message(message, log);
            }
        }
    }
}

impl Message {
    /// Takes a reply's thoughts, text and calls, for the first time or again.
    fn reply(&mut self, message: &Json<'_>, log: &mut FileLog) {
        let parts = message.get("content").each();
        let (inner, spoken): (Vec<_>, Vec<_>) =
            parts.iter().partition(|part| part.get("thought").is_true());
        let thoughts = message.get("thoughts").items();
        let listed = thoughts
            .iter()
            .flat_map(|thought| [thought.get("subject"), thought.get("description")]);
        let in_parts = inner
            .iter()
            .map(|part| part.get("text"))
            .filter(|_| thoughts.is_empty());
        let thinking = content::lines(listed.chain(in_parts).map(Json::str));
        match self.thinking {
            _ if thoughts.is_empty() && inner.is_empty() => {}
            Some(block) => log.rewrite(block, Stream::Thinking, &thinking, None),
            None => self.thinking = log.thinking(&thinking, None),
        }
        let text = content::lines(spoken.into_iter().flat_map(content::texts));
        match self.text {
            Some(block) => log.rewrite(block, Stream::Text, &text, None),
            None => self.text = log.text(&text),
        }
        let recorded = message.get("toolCalls").items();
        let requests = parts
            .iter()
            .map(|part| part.any(&api::CALL))
            .filter(|request| request.is_some() && recorded.is_empty());
        let mut calls: Vec<_> = requests.map(api::call).collect();
        for record in recorded {
            calls.push(Call {
                started_at: instant(record.get("timestamp")),
                ..call::recorded_call(record, log)
            });
        }
        let mut earlier = std::collections::VecDeque::from(std::mem::take(&mut self.calls));
        for call in calls {
            let id = hash(&call.id);
            log.now = log.now.max(call.started_at);
            match earlier
                .iter()
                .position(|(own, _)| *own == id)
                .and_then(|at| earlier.remove(at))
            {
                Some((_, known)) => {
                    log.update(known, call);
                    self.calls.push((id, known));
                }
                None => self.calls.extend(log.call(call).map(|added| (id, added))),
            }
        }
        self.calls.extend(earlier);
        log.set_model(message.get("model"));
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

fn user(message: &Json<'_>, log: &mut FileLog) {
    let parts = message.get("content");
    for response in api::responses(parts) {
        // Most only repeat what their calls' records have.
        let (id, tool) = (response.get("id").str(), response.get("name").str());
        let is_awaited = match log.has_had(id) {
            true => log.find_open(id).is_some(),
            false => log.open_calls().any(|held| held.call.tool == tool),
        };
        if is_awaited {
            call::answer(response, &Json::Null, log);
        }
    }
    if api::responses(parts).next().is_none() {
        api::prompt(message.get("displayContent").or(parts), log);
    }
}
