//! The Agent Client Protocol, versions 1 and 2, as events.

mod envelope;
mod session;
mod terminal;
mod tool_call;

use std::collections::{BTreeMap, VecDeque};

pub(super) use self::envelope::is_message;
use self::envelope::{find, has_signature, update_in};
use self::session::{Phase, Session, Shared, stopped};
use self::tool_call::Permission;
use super::dialect::{Dialect, Fit, Signature};
use super::outbox::Outbox;
use super::problem::{Taken, unknown};
use super::{Problem, content};
use crate::json::Json;
use crate::model::time::instant;
use crate::{Ending, Event, Map, Outcome};

/// Turns the messages of the Agent Client Protocol, in both directions, into [`Event`]s for a live
/// [`Transcript`](crate::Transcript).
///
/// ```
/// let (mut acp, mut transcript) = (toolfold::read::Acp::new(), toolfold::Transcript::new(toolfold::Locale::En));
/// let update = r#"{"method": "session/update", "params": {"sessionId": "s", "update":
///     {"sessionUpdate": "tool_call", "toolCallId": "1", "kind": "read", "locations": [{"path": "a.rs"}]}}}"#;
/// let group = acp.events(update)?.into_iter().filter_map(|event| transcript.apply(event)).last().unwrap();
/// assert_eq!(transcript.summary(group).unwrap().label(), "Reading a.rs…");
/// # Ok::<(), toolfold::read::Problem>(())
/// ```
#[derive(Debug, Default)]
pub struct Acp {
    sessions: Map<String, Session>,
    /// The sessions whose turns may go on, by the numbers of those turns.
    open: BTreeMap<u64, String>,
    /// The session of each unanswered prompt, by the request's id.
    prompts: Map<String, String>,
    /// Other requests. Each side numbers its own, so an id can stand for two; the later is answered first.
    requests: VecDeque<(String, Request)>,
    shared: Shared,
}

#[derive(Debug)]
enum Request {
    Permission {
        session: String,
        call: String,
        rejections: Vec<String>,
    },
    Terminal {
        session: String,
        terminal: String,
    },
    Other,
}

impl Acp {
    /// A reader that has seen no message.
    pub fn new() -> Self {
        Self::default()
    }

    /// The events that one JSON-RPC message stands for; often none.
    ///
    /// # Errors
    ///
    /// If the text is no JSON.
    pub fn events(&mut self, message: &str) -> Result<Vec<Event>, Problem> {
        let record =
            Json::parse(message).map_err(|fault| Problem::new(1, fault.describe(message, 1)))?;
        for record in record.each() {
            let _ = self.take(record);
        }
        self.shared.unknown_statuses.clear();
        Ok(std::mem::take(&mut self.shared.events))
    }
}

impl Signature for Acp {
    fn fit(record: &Json<'_>) -> Fit {
        Fit::sure_if(has_signature(record))
    }
}

impl Dialect for Acp {
    fn record(&mut self, record: &Json<'_>, out: &mut Outbox) -> Taken {
        let taken = self.take(record);
        for word in self.shared.unknown_statuses.drain(..) {
            out.omissions.status(&word, &[]);
        }
        self.shared
            .events
            .drain(..)
            .for_each(|event| out.send(event));
        taken
    }

    fn finish(&mut self, out: &mut Outbox) {
        self.sessions
            .values_mut()
            .for_each(|session| session.finish(&mut self.shared));
        self.shared
            .events
            .drain(..)
            .for_each(|event| out.send(event));
    }
}

impl Acp {
    fn take(&mut self, record: &Json<'_>) -> Taken {
        let Some(message) = find(record, 0) else {
            return unknown(record);
        };
        self.shared.now = instant(record.any(&["ts", "timestamp"]));
        let params = message.any(&["params", "request"]).or(message);
        let session = params.get("sessionId").str();
        let mut request = Some(Request::Other);
        match (update_in(message), message.any(&["method", "kind"]).str()) {
            (Some(update), _) => self.update(session, update),
            (_, "session/new" | "session/load" | "session/resume") => {
                self.shared.cwd = params.get("cwd").as_str().map(str::to_owned)
            }
            (_, "session/prompt" | "prompt") => {
                let text = content::text(params.any(&["prompt", "content"])).into_owned();
                self.in_session(session, |state, out| state.begin(text, true, out));
                let id = message.get("id").to_string();
                self.prompts.insert(id, session.to_owned());
                request = None;
            }
            (_, "session/cancel") => self.in_session(session, Session::cancel),
            (_, "session/request_permission" | "permission_request") => {
                request = self.ask(session, params).or(request)
            }
            (_, "terminal/output" | "terminal/wait_for_exit") => {
                let terminal = params.get("terminalId").str().to_owned();
                request = Some(Request::Terminal {
                    session: session.to_owned(),
                    terminal,
                });
            }
            _ if message.get("stopReason").is_some() => self.end(session, stopped(message)),
            (_, "") => self.response(message),
            _ => {}
        }
        if let Some(request) = request.filter(|_| message.has("method") && message.has("id")) {
            // A recording of one direction has no responses.
            const REMEMBERED: usize = 1_024;
            self.requests.truncate(REMEMBERED);
            self.requests
                .push_front((message.get("id").to_string(), request));
        }
        Ok(())
    }

    fn in_session<T>(&mut self, id: &str, work: impl FnOnce(&mut Session, &mut Shared) -> T) -> T {
        let session = self.sessions.entry(id.to_owned()).or_default();
        self.open.remove(&session.serial);
        let result = work(session, &mut self.shared);
        // A sub-agent's session has no turn of its own.
        if session.phase != Phase::Idle && session.serial > 0 {
            self.open.insert(session.serial, id.to_owned());
        }
        result
    }

    fn end(&mut self, session: &str, ending: Ending<'static>) {
        self.in_session(session, |state, out| state.end(ending, out));
    }

    fn update(&mut self, session: &str, update: &Json<'_>) {
        if update.get("sessionUpdate").str() != "subagent_update" {
            return self.in_session(session, |state, out| state.update(update, out));
        }
        let id = update.get("sessionId").str();
        if !self.sessions.contains_key(id) {
            let child = self.in_session(session, |state, out| state.sub_agent(update, out));
            self.sessions.insert(id.to_owned(), child);
        }
        self.in_session(session, |state, out| {
            state.end_sub_agent(id, update.get("state"), out)
        });
    }

    /// `None` if the request is about no call.
    fn ask(&mut self, session: &str, params: &Json<'_>) -> Option<Request> {
        let subject = params.get("subject").or(params);
        let news = subject.get("toolCall");
        let call = news.or(subject).get("toolCallId").name()?;
        self.in_session(session, |state, out| {
            let ask = |call: &mut tool_call::ToolCall| {
                call.update(news);
                call.permission = Permission::Asked;
            };
            state.tool_call(call, ask, out)
        });
        let options = params.get("options").items().iter();
        let rejections = options.filter(|option| option.get("kind").str().starts_with("reject"));
        let rejections = rejections
            .map(|option| option.get("optionId").str().to_owned())
            .collect();
        Some(Request::Permission {
            session: session.to_owned(),
            call: call.to_owned(),
            rejections,
        })
    }

    fn response(&mut self, message: &Json<'_>) {
        let (id, result) = (message.get("id").to_string(), message.get("result"));
        if result.get("stopReason").is_some() {
            let session = self
                .prompts
                .swap_remove(&id)
                .or(self.open.values().next_back().cloned());
            return self.end(&session.unwrap_or_default(), stopped(result));
        }
        let answered = self.requests.iter().position(|(asked, _)| *asked == id);
        match answered.and_then(|at| self.requests.remove(at)) {
            Some((
                _,
                Request::Permission {
                    session,
                    call,
                    rejections,
                },
            )) => {
                let outcome = result.get("outcome");
                let is_refused = outcome.get("outcome").str() == "cancelled"
                    || rejections
                        .iter()
                        .any(|id| id == outcome.get("optionId").str());
                let permission = if is_refused {
                    Permission::Refused
                } else {
                    Permission::Given
                };
                self.in_session(&session, |state, out| {
                    state.tool_call(&call, |call| call.permission = permission, out)
                });
            }
            Some((_, Request::Terminal { session, terminal })) => self
                .in_session(&session, |state, out| {
                    state.terminal(&terminal, result, out)
                }),
            Some((_, Request::Other)) => {}
            // Version 2 answers a prompt at once, and ends its turn by an update.
            None => {
                if let Some(session) = self
                    .prompts
                    .swap_remove(&id)
                    .filter(|_| message.get("error").is_some())
                {
                    self.end(
                        &session,
                        Ending {
                            error: message.get("error").get("message").owned(),
                            ..Outcome::Failed.into()
                        },
                    );
                }
            }
        }
    }
}
