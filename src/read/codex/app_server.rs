//! Codex's app server: JSON-RPC messages, or their parameters with the method as `type`.

use toolfold_rules::tool_key;

use super::background::end_agent;
use super::operation;
use super::rollout::typed;
use crate::Map;
use crate::json::Json;
use crate::live::Stage;
use crate::model::time::milliseconds;
use crate::read::content::{self, starts_with_any};
use crate::read::dialect::{Dialect, Fit};
use crate::read::log::FileLog;
use crate::read::problem::{Taken, each, unknown};
use crate::seen::Seen;

#[derive(Default)]
pub(in crate::read) struct AppServer {
    /// For each sub-agent's thread, the user's thread that it is part of.
    roots: Map<String, String>,
    /// The user's thread that the record being read is part of.
    thread: String,
    turns: Seen,
    /// The id of the latest turn of each of the user's threads.
    latest: Map<String, String>,
}

fn thread_in<'j, 'a>(record: &'j Json<'a>) -> &'j Json<'a> {
    record.any(&["params", "result"]).or(record).get("thread")
}

impl Dialect for AppServer {
    fn fit(record: &Json<'_>) -> Fit {
        let is_own_method = starts_with_any(
            record.any(&["method", "type"]).str(),
            &["thread/", "turn/", "item/"],
        );
        let params = record.get("params");
        let is_handshake = params.has("clientInfo") && !params.has("protocolVersion")
            || record.get("result").has("userAgent");
        Fit::sure_if(is_own_method || is_handshake || thread_in(record).has("turns"))
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        let params = record.get("params").or(record);
        if let Some(thread) = params
            .get("threadId")
            .or(thread_in(record).get("id"))
            .name()
        {
            self.roots
                .get(thread)
                .map_or(thread, String::as_str)
                .clone_into(&mut self.thread);
            log.set_thread(&self.thread);
            log.set_parent(log.call_of_agent(thread));
        }
        self.message(record, params, log)
    }
}

impl AppServer {
    fn message(&mut self, record: &Json<'_>, params: &Json<'_>, log: &mut FileLog) -> Taken {
        let (method, error) = (
            record.any(&["method", "type"]).str(),
            params.get("error").get("message"),
        );
        match method {
            _ if thread_in(record).is_object() => {
                log.set_cwd(thread_in(record).get("cwd").str());
                return self.saved_turns(thread_in(record).get("turns").items(), log);
            }
            "" if record.at(&["result", "data", "0", "items"]).is_list() => {
                return self.saved_turns(record.get("result").get("data").items(), log);
            }
            "turn/started" => _ = self.start(params.get("turn"), log),
            "turn/completed" => end(params.get("turn"), log),
            "item/started" => return self.item(params.get("item"), Stage::Started, log),
            "item/completed" => return self.item(params.get("item"), Stage::Finished, log),
            "turn/plan/updated" => _ = log.call(operation::plan(&Json::Null, params.get("plan"))),
            "error" if params.get("willRetry").is_true() => log.retry(error.str()),
            "warning" => log.warn(params.get("message").str()),
            _ if method.ends_with("/requestApproval") => {
                log.ask_by(record.get("id"), params.get("itemId").str())
            }
            // A refusal is told by the item's end.
            "serverRequest/resolved" => log.decide(params.get("requestId"), true, &Json::Null),
            _ if method.contains('/')
                || matches!(method, "error" | "end")
                || record.has("method") => {}
            "" if record.has("id") && record.any(&["result", "error"]).is_some() => {}
            _ => return unknown(record),
        }
        Ok(())
    }

    /// The turns of a thread that is read, listed or resumed.
    fn saved_turns(&mut self, turns: &[Json<'_>], log: &mut FileLog) -> Taken {
        each(turns, |turn| {
            let is_new = self.start(turn, log);
            let is_latest =
                self.latest.get(&self.thread).map(String::as_str) == turn.get("id").as_str();
            // Of a turn that was under way, the recording may have missed some calls and its end.
            if !(is_new || is_latest && log.has_turn()) {
                return Ok(());
            }
            let taken = each(turn.get("items").items(), |item| {
                match is_new || item.has("status") && log.is_news(item.get("id").str()) {
                    true => self.item(item, Stage::Finished, log),
                    false => Ok(()),
                }
            });
            end(turn, log);
            taken
        })
    }

    /// `false` if the turn has begun before.
    fn start(&mut self, turn: &Json<'_>, log: &mut FileLog) -> bool {
        let id = turn.get("id").str();
        let is_new = self.turns.is_new((&self.thread, id));
        if is_new && log.under.is_none() {
            self.latest.insert(self.thread.clone(), id.to_owned());
            log.set_time(turn.get("startedAt"));
            log.prompt("");
            // Its items have no times.
            log.now = None;
        }
        is_new
    }

    fn item(&mut self, item: &Json<'_>, stage: Stage, log: &mut FileLog) -> Taken {
        if item.get("type").str() == "subAgentActivity" {
            self.sub_agent(item, log);
            return Ok(());
        }
        if item.get("tool").str() == "spawnAgent" {
            for thread in item.get("receiverThreadIds").items() {
                self.add_agent(thread, item, log);
            }
        }
        stream_item(item, stage, log)
    }

    fn add_agent(&mut self, thread: &Json<'_>, call: &Json<'_>, log: &mut FileLog) {
        self.roots
            .insert(thread.str().to_owned(), self.thread.clone());
        log.add_agent(thread, call.get("id"));
    }

    /// A sub-agent works in the background until it says how it ended.
    fn sub_agent(&mut self, activity: &Json<'_>, log: &mut FileLog) {
        let agent = activity.get("agentThreadId");
        if activity.get("kind").str() != "started" || self.roots.contains_key(agent.str()) {
            return end_agent(agent.str(), activity.get("kind"), log);
        }
        let name = activity.get("agentPath").str().rsplit('/').next();
        let name = Json::Str(name.unwrap_or_default().into());
        let mut call = content::call_with(activity.get("id"), "spawn_agent", "task_name", &name);
        call.background = true;
        log.call(call);
        self.add_agent(agent, activity, log);
    }
}

/// An item as the app server or `codex exec` tells of it, when it starts and again when it ends.
pub(super) fn stream_item(item: &Json<'_>, stage: Stage, log: &mut FileLog) -> Taken {
    let kind = item.any(&["type", "item_type"]).str();
    let words = content::text(item.any(&["text", "review", "message", "content"]));
    match &*tool_key(kind) {
        "usermessage" | "agentmessage" | "assistantmessage" | "plan" | "reasoning" | "error"
        | "contextcompaction" | "exitedreviewmode"
            if stage == Stage::Started => {}
        "usermessage" => log.prompt(typed(&words).unwrap_or_default()),
        "agentmessage" | "assistantmessage" | "plan" | "exitedreviewmode" => _ = log.text(&words),
        "reasoning" if item.has("text") => _ = log.thinking(&words, None),
        "reasoning" => _ = log.thinking(&crate::read::responses::reasoning(item), None),
        "error" => log.warn(&words),
        "contextcompaction" => log.compaction(""),
        "enteredreviewmode" | "hookprompt" | "functioncalloutput" => log.omissions.recognise(),
        _ => return operation::restate(kind, item, stage, log),
    }
    Ok(())
}

fn end(turn: &Json<'_>, log: &mut FileLog) {
    let status = turn.get("status").str();
    if status != "inProgress" {
        log.set_time(turn.get("completedAt"));
        log.end_as(status, turn, milliseconds(turn.get("durationMs")));
        log.now = None;
    }
}
