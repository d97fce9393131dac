//! Codex's app server: JSON-RPC messages, or their parameters with the method as `type`.

use super::operation;
use crate::json::Json;
use crate::live::Stage;
use crate::model::time::milliseconds;
use crate::read::builder::Builder;
use crate::read::content::{self, starts_with_any};
use crate::read::dialect::{Dialect, Fit, Signature};
use crate::read::problem::{Taken, unknown};
use crate::{Level, Map, Outcome, Status, Topic};

#[derive(Default)]
pub(in crate::read) struct AppServer {
    /// Each sub-agent's thread, and the call that started it.
    parents: Map<String, String>,
    /// The call that each open request for approval is about.
    approvals: Map<String, String>,
}

impl Signature for AppServer {
    const AGENT: Option<&'static str> = Some("Codex");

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
}

fn thread_in<'j, 'a>(record: &'j Json<'a>) -> &'j Json<'a> {
    record.any(&["params", "result"]).or(record).get("thread")
}

impl Dialect for AppServer {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        let params = record.get("params").or(record);
        out.under = self.parents.get(params.get("threadId").str()).cloned();
        let taken = self.message(record, params, out);
        out.under = None;
        taken
    }
}

impl AppServer {
    fn message(&mut self, record: &Json<'_>, params: &Json<'_>, out: &mut Builder) -> Taken {
        let (method, error) = (
            record.any(&["method", "type"]).str(),
            params.get("error").get("message"),
        );
        match method {
            _ if thread_in(record).is_object() => return self.thread(thread_in(record), out),
            "turn/started" if out.is_new(("turn", params.get("turn").get("id").str())) => {
                start(params.get("turn"), out)
            }
            "turn/completed" => end(params.get("turn"), out),
            "item/started" => return self.item(params.get("item"), Stage::Started, out),
            "item/completed" => return self.item(params.get("item"), Stage::Finished, out),
            "turn/plan/updated" => out.call(operation::plan(&Json::Null, params.get("plan"))),
            "error" if params.get("willRetry").is_true() => {
                out.notice(Level::Warning, Some(Topic::Retry), error.str())
            }
            "warning" => out.notice(Level::Warning, None, params.get("message").str()),
            _ if method.ends_with("/requestApproval") => {
                self.approvals.insert(
                    record.get("id").to_text(),
                    params.get("itemId").str().to_owned(),
                );
                out.set_unfinished(params.get("itemId"), Status::Waiting);
            }
            // A refusal is told by the item's end.
            "serverRequest/resolved" => {
                let call = self
                    .approvals
                    .swap_remove(&params.get("requestId").to_text());
                out.set_unfinished(&Json::Str(call.unwrap_or_default().into()), Status::Running);
            }
            _ if method.contains('/')
                || matches!(method, "error" | "end")
                || record.has("method") => {}
            "" if record.has("id") && record.any(&["result", "error"]).is_some() => {}
            _ => return unknown(record),
        }
        Ok(())
    }

    /// A thread that is read or resumed comes with its turns.
    fn thread(&mut self, thread: &Json<'_>, out: &mut Builder) -> Taken {
        out.set_cwd(thread.get("cwd"));
        let mut taken = Ok(());
        for turn in thread.get("turns").items() {
            if out.is_new(("turn", turn.get("id").str())) {
                start(turn, out);
                for item in turn.get("items").items() {
                    taken = taken.and(self.item(item, Stage::Finished, out));
                }
                end(turn, out);
            }
        }
        taken
    }

    fn item(&mut self, item: &Json<'_>, stage: Stage, out: &mut Builder) -> Taken {
        let kind = item.get("type").str();
        let words = || content::text(item.any(&["text", "review", "content"]));
        match kind {
            "userMessage" | "agentMessage" | "plan" | "reasoning" | "contextCompaction"
            | "exitedReviewMode"
                if stage == Stage::Started => {}
            "userMessage" => out.prompt(&words()),
            "agentMessage" | "plan" | "exitedReviewMode" => out.text(&words()),
            "reasoning" => out.thinking(&crate::read::responses::reasoning(item), None),
            "contextCompaction" => out.compaction(),
            "enteredReviewMode" | "hookPrompt" => {}
            _ => {
                if item.get("tool").str() == "spawnAgent" {
                    for thread in item.get("receiverThreadIds").items() {
                        self.parents
                            .insert(thread.str().to_owned(), item.get("id").str().to_owned());
                    }
                }
                return operation::restate(kind, item, stage, out);
            }
        }
        Ok(())
    }
}

fn start(turn: &Json<'_>, out: &mut Builder) {
    out.set_time(turn.get("startedAt"));
    out.prompt("");
    // Its items have no times.
    out.now = None;
}

fn end(turn: &Json<'_>, out: &mut Builder) {
    let outcome = match turn.get("status").str() {
        "inProgress" => return,
        "failed" => Outcome::Failed,
        "interrupted" => Outcome::Interrupted,
        _ => Outcome::Done,
    };
    out.set_time(turn.get("completedAt"));
    out.end(
        outcome,
        turn.get("error").get("message").owned(),
        milliseconds(turn.get("durationMs")),
    );
    out.now = None;
}
