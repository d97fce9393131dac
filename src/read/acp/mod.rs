//! The Agent Client Protocol, versions 1 and 2, as events.

mod envelope;
mod tool_call;

use std::time::SystemTime;

pub(super) use self::envelope::is_message;
use self::envelope::{find, has_signature, update_in};
use self::tool_call::{Permission, ToolCall};
use super::builder::Builder;
use super::dialect::{Dialect, Fit, Signature};
use super::problem::{Taken, unknown};
use super::{Problem, content};
use crate::json::Json;
use crate::live::{Kind, Stage, Stream};
use crate::model::time::instant;
use crate::{Call, Ending, Event, Map, Outcome, Status, Turn};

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
    /// Each side numbers its own requests, so an id can stand for two; the later is answered first.
    requests: Vec<(String, Request)>,
    cwd: Option<String>,
    /// Makes ids for turns and passages.
    counter: u64,
    now: Option<SystemTime>,
    events: Vec<Event>,
}

#[derive(Debug, Default)]
struct Session {
    turn: Option<String>,
    is_open: bool,
    /// While only the user has spoken: the prompt so far, and whether chunks would only echo it.
    prompt: Option<(String, bool)>,
    /// The passage that a chunk of the same kind and message carries on, and its id.
    passage: Option<(Stream, String, String)>,
    calls: Map<String, ToolCall>,
}

#[derive(Debug)]
enum Request {
    Prompt {
        session: String,
    },
    Permission {
        session: String,
        call: String,
        rejections: Vec<String>,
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
        Ok(std::mem::take(&mut self.events))
    }
}

impl Signature for Acp {
    fn fit(record: &Json<'_>) -> Fit {
        Fit::sure_if(has_signature(record))
    }
}

impl Dialect for Acp {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        let taken = self.take(record);
        for event in self.events.drain(..) {
            out.apply(event);
        }
        // With several sessions at work, a turn can go on after a later one has begun.
        let open = self
            .sessions
            .values()
            .filter(|session| session.is_open)
            .count();
        out.hold = if open > 1 || (open > 0 && out.hold > 0) {
            usize::MAX
        } else {
            0
        };
        taken
    }
}

impl Acp {
    fn take(&mut self, record: &Json<'_>) -> Taken {
        let Some(message) = find(record, 0) else {
            return unknown(record);
        };
        self.now = instant(record.any(&["ts", "timestamp"]));
        let params = [message.get("params"), message.get("request")]
            .into_iter()
            .find(|one| one.is_some())
            .unwrap_or(message);
        let session = params.get("sessionId").str();
        let (update, mut request) = (update_in(message), Request::Other);
        match message.any(&["method", "kind"]).str() {
            _ if update.is_some() => self.update(session, update.unwrap_or(&Json::Null)),
            "session/new" | "session/load" => {
                self.cwd = params.get("cwd").as_str().map(str::to_owned)
            }
            "session/prompt" | "prompt" => {
                self.begin(
                    session,
                    content::text(params.any(&["prompt", "content"])).into_owned(),
                    true,
                );
                request = Request::Prompt {
                    session: session.to_owned(),
                };
            }
            "session/cancel" => self.end(session, Outcome::Interrupted.into()),
            "session/request_permission" | "permission_request" => {
                let call = params.get("toolCall");
                self.tool_call(session, call.get("toolCallId").str(), |state| {
                    state.update(call);
                    state.permission = Permission::Asked;
                });
                let rejections = params
                    .get("options")
                    .items()
                    .iter()
                    .filter(|option| option.get("kind").str().starts_with("reject"));
                let rejections = rejections
                    .map(|option| option.get("optionId").str().to_owned())
                    .collect();
                request = Request::Permission {
                    session: session.to_owned(),
                    call: call.get("toolCallId").str().to_owned(),
                    rejections,
                };
            }
            _ if message.get("stopReason").is_some() => self.end(session, stopped(message)),
            "" => self.response(message),
            _ => {}
        }
        if message.get("method").is_some() && message.get("id").is_some() {
            const REMEMBERED: usize = 1_024;
            // A recording of one direction has no responses.
            let forgettable = self
                .requests
                .iter()
                .position(|(_, request)| !matches!(request, Request::Prompt { .. }));
            if self.requests.len() >= REMEMBERED {
                self.requests.remove(forgettable.unwrap_or(0));
            }
            self.requests.push((message.get("id").to_string(), request));
        }
        Ok(())
    }

    fn response(&mut self, message: &Json<'_>) {
        let (id, result) = (message.get("id").to_string(), message.get("result"));
        let has_stopped = result.get("stopReason").is_some();
        let suits = |request: &Request| !has_stopped || matches!(request, Request::Prompt { .. });
        let answered = self
            .requests
            .iter()
            .rposition(|(asked, request)| *asked == id && suits(request));
        match answered.map(|at| self.requests.remove(at).1) {
            Some(Request::Prompt { session }) if has_stopped => self.end(&session, stopped(result)),
            Some(Request::Prompt { session }) if message.get("error").is_some() => {
                self.end(
                    &session,
                    Ending {
                        error: message.get("error").get("message").owned(),
                        ..Outcome::Failed.into()
                    },
                );
            }
            Some(Request::Permission {
                session,
                call,
                rejections,
            }) => {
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
                self.tool_call(&session, &call, |state| state.permission = permission);
            }
            None if has_stopped => {
                let open = self
                    .sessions
                    .iter()
                    .rfind(|(_, session)| session.is_open)
                    .map(|(id, _)| id.clone());
                if let Some(session) = open {
                    self.end(&session, stopped(result));
                }
            }
            _ => {}
        }
    }

    fn update(&mut self, session: &str, update: &Json<'_>) {
        let (text, id) = (
            content::text(update.get("content")).into_owned(),
            update.get("toolCallId").str(),
        );
        let kind = update.get("sessionUpdate").str();
        let is_chunk = kind.ends_with("_chunk");
        match kind.trim_end_matches("_chunk") {
            "user_message" => match self.session(session).prompt.clone() {
                Some((_, true)) => {}
                Some((before, false)) => {
                    self.announce(session, if is_chunk { before + &text } else { text }, false)
                }
                None => self.begin(session, text, false),
            },
            "agent_message" => self.passage(
                session,
                Stream::Text,
                update.get("messageId").str(),
                text,
                is_chunk,
            ),
            "agent_thought" => self.passage(
                session,
                Stream::Thinking,
                update.get("messageId").str(),
                text,
                is_chunk,
            ),
            "plan" => self.plan(session, update),
            "tool_call" | "tool_call_update" => {
                self.tool_call(session, id, |state| state.update(update))
            }
            "tool_call_content" => self.tool_call(session, id, |state| {
                state.add_content(update.get("content"))
            }),
            "state_update" if update.get("stopReason").is_some() => {
                self.end(session, stopped(update))
            }
            "turn_completed" => self.end(session, stopped(update)),
            _ => {}
        }
    }

    fn session(&mut self, id: &str) -> &mut Session {
        self.sessions.entry(id.to_owned()).or_default()
    }

    fn next_id(&mut self) -> String {
        self.counter += 1;
        format!("acp-{}", self.counter)
    }

    fn emit(&mut self, session: &str, kind: Kind) {
        let turn = self.session(session).turn.clone();
        self.events.push(Event {
            kind,
            turn,
            parent: None,
            seq: None,
            at: self.now,
        });
    }

    fn begin(&mut self, session: &str, prompt: String, is_whole: bool) {
        let turn = Some(self.next_id());
        let state = self.session(session);
        state.calls.retain(|_, call| !call.status().is_finished());
        (state.turn, state.is_open, state.passage) = (turn, true, None);
        self.announce(session, prompt, is_whole);
    }

    fn announce(&mut self, session: &str, prompt: String, is_whole: bool) {
        let shown = Some(prompt.clone().into()).filter(|_| !prompt.is_empty());
        self.emit(
            session,
            Kind::TurnStarted(Turn {
                prompt: shown,
                cwd: self.cwd.clone().map(Into::into),
                ..Turn::default()
            }),
        );
        self.session(session).prompt = Some((prompt, is_whole));
    }

    /// Notes that the agent acts, which begins a turn if none is under way.
    fn act(&mut self, session: &str) -> &mut Session {
        if !self.session(session).is_open {
            self.begin(session, String::new(), true);
        }
        let state = self.session(session);
        state.prompt = None;
        state
    }

    fn passage(&mut self, session: &str, of: Stream, message: &str, text: String, is_chunk: bool) {
        if text.is_empty() && of == Stream::Text {
            return;
        }
        let carried_on = self
            .act(session)
            .passage
            .take()
            .filter(|(kind, same, _)| *kind == of && same == message);
        let id = match carried_on {
            Some((.., id)) => id,
            None => self.next_id(),
        };
        self.session(session).passage = Some((of, message.to_owned(), id.clone()));
        self.emit(
            session,
            Kind::Piece {
                of,
                id,
                text,
                is_whole: !is_chunk,
            },
        );
    }

    fn tool_call(&mut self, session: &str, id: &str, change: impl FnOnce(&mut ToolCall)) {
        if !self.session(session).calls.contains_key(id) {
            let state = self.act(session);
            state.passage = None;
            state
                .calls
                .insert(id.to_owned(), ToolCall::in_turn(state.turn.clone()));
        }
        let Some(state) = self.session(session).calls.get_mut(id) else {
            return;
        };
        change(state);
        let call = state.call(id);
        let is_approved = call.status == Status::Running && state.permission == Permission::Given;
        let kind = Kind::Call {
            stage: if is_approved {
                Stage::Approved
            } else {
                Stage::of(call.status)
            },
            call,
        };
        let (turn, parent) = (state.turn.clone(), state.parent.clone());
        // A recording may start after the call that a sub-agent is under.
        if parent
            .as_ref()
            .is_none_or(|parent| self.session(session).calls.contains_key(parent))
        {
            self.events.push(Event {
                kind,
                turn,
                parent,
                seq: None,
                at: self.now,
            });
        }
    }

    /// Each update has the whole plan, as a plan tool's call does.
    fn plan(&mut self, session: &str, update: &Json<'_>) {
        if update.get("entries").items().is_empty() {
            return;
        }
        self.act(session).passage = None;
        let mut call = Call::new("plan").with_id(self.next_id());
        (call.like, call.input) = (
            Some("update_plan".into()),
            content::argument("entries", update.get("entries")),
        );
        self.emit(
            session,
            Kind::Call {
                call,
                stage: Stage::Finished,
            },
        );
    }

    fn end(&mut self, session: &str, ending: Ending<'static>) {
        let state = self.session(session);
        state.prompt = None;
        if std::mem::take(&mut state.is_open) {
            self.emit(session, Kind::TurnEnded(ending));
        }
    }
}

fn stopped(result: &Json<'_>) -> Ending<'static> {
    let reason = result.get("stopReason");
    match reason.str() {
        "cancelled" => Outcome::Interrupted.into(),
        "refusal" | "max_tokens" | "max_turn_requests" => Ending {
            error: reason.owned(),
            ..Outcome::Failed.into()
        },
        _ => Outcome::Done.into(),
    }
}
