//! Input that is still being written. Each test reads a line before it writes more, so none depends on timing.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

struct Piped {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Piped {
    fn start(args: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_toolfold"));
        command.args(args).args(["--lang", "en"]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        Self { child, out }
    }

    fn write(&mut self, records: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{records}").unwrap();
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.out.read_line(&mut line).unwrap();
        line
    }

    /// The rest of the output, and the messages.
    fn end(mut self) -> (String, String) {
        drop(self.child.stdin.take());
        let rest = std::io::read_to_string(self.out).unwrap();
        (
            rest,
            String::from_utf8(self.child.wait_with_output().unwrap().stderr).unwrap(),
        )
    }
}

const STEP: &str = r#"{"type": "item.completed", "item": {"id": "1", "type": "command_execution", "command": "make", "exit_code": 2}}
    {"type": "item.completed", "item": {"id": "2", "type": "agent_message", "text": "Again."}}"#;
const END: &str = r#"{"type": "item.completed", "item": {"id": "3", "type": "web_search"}} {"type": "turn.completed"}"#;

#[test]
fn what_is_final_comes_before_the_turn_ends_and_the_whole_is_as_from_a_file() {
    for (args, first) in [
        (&["summary"][..], "Ran a command · 1 failed"),
        (&["show"], "● #1 shell(make)"),
        (&["show", "--json"], r#""state":"failed""#),
    ] {
        let mut live = Piped::start(args);
        live.write(STEP);
        let line = live.line();
        assert!(line.contains(first), "{line}");
        live.write(END);
        let (rest, messages) = live.end();
        let mut whole = Piped::start(args);
        whole.write(&[STEP, END].concat());
        assert_eq!((line + &rest, messages), (whole.end().0, String::new()));
    }
}

#[test]
fn a_line_that_a_later_record_revises_is_said_to_be() {
    let mut live = Piped::start(&["summary"]);
    live.write(STEP);
    assert_eq!(live.line(), "Ran a command · 1 failed\n");
    live.write(&STEP.replace("\"exit_code\": 2", "\"exit_code\": 0"));
    let (rest, messages) = live.end();
    assert_eq!(rest, "Ran a command\n");
    assert!(
        messages.contains("a later record revised the last 1 printed line(s)"),
        "{messages}"
    );
}
