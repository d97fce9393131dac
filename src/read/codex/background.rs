//! Commands and sub-agents that go on after their calls have been answered.

use crate::json::Json;
use crate::read::call_table::CallRef;
use crate::read::outbox::Outbox;
use crate::read::{content, output_headers, responses};
use crate::{Call, Map, Output, Status};

#[derive(Default)]
pub(super) struct Background {
    /// The call of each command that still runs, and all that it has printed, by its session.
    commands: Map<String, (CallRef, String)>,
    /// The id of the call that started each sub-agent.
    agents: Map<String, String>,
}

impl Background {
    /// Takes a call's result, and what it says of earlier calls.
    pub fn result(&mut self, item: &Json<'_>, out: &mut Outbox) {
        let (id, output) = (item.any(&responses::ID), item.get("output").str());
        let own = out.find(id.str());
        let Some(call) = out.answer(id) else { return };
        responses::set_result(call, item);
        let report = Json::parse(output).unwrap_or(Json::Null);
        match &*call.tool {
            "exec_command" => {
                if let Some((session, own)) = output_headers::running_session(output).zip(own) {
                    leave_running(call);
                    let printed = call.output_text().to_owned();
                    self.commands.insert(session.to_owned(), (own, printed));
                }
            }
            // The output and the exit code are the command's, and the poll itself went well.
            "write_stdin" => {
                let session = content::arguments(call).get("session_id").to_text();
                let is_output = !matches!(call.status, Status::Failed | Status::Cancelled);
                if is_output && let Some((_, printed)) = self.commands.get_mut(&session) {
                    printed.push_str(call.output_text());
                }
                if call.exit_code.is_some()
                    && let Some((command, printed)) = self.commands.swap_remove(&session)
                {
                    let ending = Call {
                        output: Some(Output::Text(printed.into())),
                        exit_code: call.exit_code.take(),
                        ..Call::default()
                    };
                    if out.entry(command).is_some_and(|entry| entry.is_open()) {
                        out.update(command, ending);
                    }
                }
            }
            "spawn_agent" if report.get("agent_id").name().is_some() => {
                leave_running(call);
                self.add_agent(report.get("agent_id").str(), id.str(), out);
            }
            "wait" | "wait_agent" => {
                for (agent, state) in report.get("status").fields() {
                    self.end_agent(agent, state, out);
                }
            }
            _ => {}
        }
    }

    pub fn add_agent(&mut self, agent: &str, call: &str, out: &mut Outbox) {
        if self
            .agents
            .insert(agent.to_owned(), call.to_owned())
            .is_none()
        {
            out.name_sub_agent(call, agent);
        }
    }

    /// `state` is a word, or an object with that word as its key.
    pub fn end_agent(&mut self, agent: &str, state: &Json<'_>, out: &mut Outbox) {
        let status = match state.fields().first().map_or(state.str(), |(word, _)| word) {
            "completed" => Status::Succeeded,
            "errored" => Status::Failed,
            "interrupted" | "shutdown" => Status::Cancelled,
            _ => return,
        };
        if let Some(id) = self.agents.get(agent)
            && let Some(call) = out.find_open(id)
        {
            out.update(call, content::ended(status));
            // Its own file is whole only now.
            out.name_sub_agent(id, agent);
        }
    }
}

fn leave_running(call: &mut Call<'static>) {
    call.status = Status::Running;
    call.background = true;
}
