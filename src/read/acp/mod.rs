//! The Agent Client Protocol, versions 1 and 2.

mod envelope;
mod session;
mod terminal;
mod tool_call;

use std::collections::VecDeque;

pub(super) use self::envelope::is_message;
use self::envelope::{find, has_signature, update_in};
use self::session::Session;
use super::content;
use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, unknown};
use crate::json::Json;
use crate::{Cancellation, Map};

#[derive(Default)]
pub(super) struct Acp {
    sessions: Map<String, Session>,
    /// That of the latest session to be opened.
    cwd: String,
    /// The latest session that has been at work, and is no sub-agent's.
    latest: String,
    /// The session of each unanswered prompt, by the request's id.
    prompts: Map<String, String>,
    /// Other requests, each with its id and its session. Each side numbers its own, so the later of two is answered first.
    requests: VecDeque<(String, String, Request)>,
}

enum Request {
    Permission {
        call: String,
        rejections: Vec<String>,
    },
    Terminal(String),
    Load,
    Other,
}

impl Dialect for Acp {
    fn fit(record: &Json<'_>) -> Fit {
        Fit::sure_if(has_signature(record))
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        let Some(message) = find(record, 0) else {
            return unknown(record);
        };
        log.set_time(record.any(&["ts", "timestamp"]));
        let params = message.any(&["params", "request"]).or(message);
        let session = params.get("sessionId").str();
        let mut request = Some(Request::Other);
        match (update_in(message), message.any(&["method", "kind"]).str()) {
            (Some(update), _) => self.update(session, update, log),
            (_, method @ ("session/new" | "session/load" | "session/resume")) => {
                params.get("cwd").str().clone_into(&mut self.cwd);
                if let Some(known) = self.sessions.get_mut(session) {
                    known.is_replaying = method == "session/load" || params.has("replayFrom");
                    request = Some(Request::Load);
                }
            }
            (_, "session/prompt" | "prompt") => {
                let text = content::text(params.any(&["prompt", "content"]));
                self.enter(session, log).begin(&text, log);
                self.prompts
                    .insert(message.get("id").to_string(), session.to_owned());
                request = None;
            }
            (_, "session/cancel") => {
                let session = self.enter(session, log);
                session.is_cancelled = log.has_turn();
            }
            (_, "session/request_permission" | "permission_request") => {
                request = self.ask(session, params, log).or(request)
            }
            (_, "terminal/output" | "terminal/wait_for_exit") => {
                request = Some(Request::Terminal(params.get("terminalId").str().to_owned()));
            }
            _ if message.get("stopReason").is_some() => self.enter(session, log).stop(message, log),
            (_, "") => self.response(message, log),
            _ => {}
        }
        if let Some(request) = request.filter(|_| message.has("method") && message.has("id")) {
            // A recording of one direction has no responses.
            const REMEMBERED: usize = 1_024;
            self.requests.truncate(REMEMBERED);
            self.requests
                .push_front((message.get("id").to_string(), session.to_owned(), request));
        }
        Ok(())
    }

    fn finish(&mut self, log: &mut FileLog) {
        for id in Vec::from_iter(self.sessions.keys().cloned()) {
            self.enter(&id, log).flush(log);
        }
        log.under = None;
    }
}

impl Acp {
    /// Makes the log take what follows as this session's.
    fn enter(&mut self, id: &str, log: &mut FileLog) -> &mut Session {
        let session = self.sessions.entry(id.to_owned()).or_default();
        let (thread, parent) = session
            .parent
            .as_ref()
            .map(|(thread, call)| (thread, *call))
            .unzip();
        thread
            .map_or(id, String::as_str)
            .clone_into(&mut self.latest);
        log.set_thread(&self.latest);
        log.set_cwd(&self.cwd);
        log.under = parent;
        session
    }

    fn update(&mut self, session: &str, update: &Json<'_>, log: &mut FileLog) {
        if update.get("sessionUpdate").str() != "subagent_update" {
            return self.enter(session, log).update(update, log);
        }
        let id = update.get("sessionId").str();
        if !self.sessions.contains_key(id) {
            let call = self.enter(session, log).sub_agent_call(update, log);
            let child = self.sessions.entry(id.to_owned()).or_default();
            child.parent = Some((self.latest.clone(), call.unwrap_or_default()));
        }
        self.enter(session, log);
        session::end_sub_agent(id, update.get("state"), log);
    }

    /// `None` if the request is about no call.
    fn ask(&mut self, session: &str, params: &Json<'_>, log: &mut FileLog) -> Option<Request> {
        let subject = params.get("subject").or(params);
        let news = subject.get("toolCall");
        let call = news.or(subject).get("toolCallId").name()?;
        self.enter(session, log)
            .change_call(call, log, |call| call.update(news));
        log.ask(call);
        let options = params.get("options").items().iter();
        let rejections = options.filter(|option| option.get("kind").str().starts_with("reject"));
        let rejections = rejections
            .map(|option| option.get("optionId").str().to_owned())
            .collect();
        Some(Request::Permission {
            call: call.to_owned(),
            rejections,
        })
    }

    fn response(&mut self, message: &Json<'_>, log: &mut FileLog) {
        let (id, result) = (message.get("id").to_string(), message.get("result"));
        if result.get("stopReason").is_some() {
            let session = self.prompts.swap_remove(&id).unwrap_or(self.latest.clone());
            return self.enter(&session, log).stop(result, log);
        }
        let answered = self.requests.iter().position(|(asked, ..)| *asked == id);
        match answered.and_then(|at| self.requests.remove(at)) {
            Some((_, session, Request::Permission { call, rejections })) => {
                let (session, outcome) = (self.enter(&session, log), result.get("outcome"));
                let chosen = outcome.get("optionId").str();
                if outcome.get("outcome").str() == "cancelled" {
                    session.change_call(&call, log, |call| {
                        call.cancellation = Some(Cancellation::Interrupted)
                    });
                } else if rejections.iter().any(|id| id == chosen) {
                    session.change_call(&call, log, |call| {
                        call.cancellation = Some(Cancellation::Refused)
                    });
                } else {
                    log.allow(&call);
                }
            }
            Some((_, session, Request::Terminal(terminal))) => {
                self.enter(&session, log).terminal(&terminal, result, log)
            }
            Some((_, session, Request::Load)) => self.enter(&session, log).is_replaying = false,
            Some((.., Request::Other)) => {}
            // Version 2 answers a prompt at once, and ends its turn by an update.
            None => {
                if let Some(session) = self.prompts.swap_remove(&id)
                    && message.get("error").is_some()
                {
                    self.enter(&session, log).stop(message, log);
                }
            }
        }
    }
}
