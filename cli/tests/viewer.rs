//! `toolfold view` in a pseudo-terminal.
#![cfg(unix)]

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};

#[allow(dead_code)]
#[path = "../src/screen.rs"]
mod screen;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/session.jsonl");

/// Only bounds a failure: every wait ends as soon as the screen is right.
const PATIENCE: Duration = Duration::from_secs(30);

struct Session {
    /// Both ends stay open: once the far one closes, a read can end before the last output.
    pty: PtyPair,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    raw: String,
}

impl Session {
    fn start(args: &[&str]) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_toolfold"));
        command.args(["view", "--lang", "en"].iter().chain(args));
        command.env("VISUAL", "sed -n 's/.*Probably/EDITED/p'");
        Self::run(command)
    }

    fn run(command: CommandBuilder) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 30,
                cols: 100,
                ..PtySize::default()
            })
            .unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            pty: pair,
            child,
            keyboard,
            output,
            terminal: vt100::Parser::new(30, 100, 0),
            raw: String::new(),
        }
    }

    #[track_caller]
    fn wait(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = std::time::Instant::now();
        while !is_done(self) {
            let bytes = self
                .output
                .recv_timeout(PATIENCE.saturating_sub(start.elapsed()))
                .ok()
                .filter(|_| start.elapsed() < PATIENCE);
            let Some(bytes) = bytes else {
                let (status, screen) = (self.child.try_wait(), self.terminal.screen().contents());
                panic!("with the exit status {status:?}, the screen stayed at:\n{screen}")
            };
            self.terminal.process(&bytes);
            self.raw += &String::from_utf8_lossy(&bytes);
        }
    }

    #[track_caller]
    fn see(&mut self, text: &str) {
        self.wait(|session| session.terminal.screen().contents().contains(text));
    }

    #[track_caller]
    fn press(&mut self, keys: &str, then_see: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.see(then_see);
    }

    /// The bytes of a click on some text.
    fn click_on(&mut self, text: &str) -> String {
        self.see(text);
        let (row, line) = self
            .terminal
            .screen()
            .rows(0, 200)
            .enumerate()
            .find(|(_, line)| line.contains(text))
            .unwrap();
        let (column, row) = (
            line.split(text).next().unwrap().chars().count() + 1,
            row + 1,
        );
        format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m")
    }

    fn ends_with_the_terminal_restored(mut self, exit_code: u32) {
        self.wait(|session| {
            !session.terminal.screen().alternate_screen()
                && !session.terminal.screen().hide_cursor()
        });
        assert_eq!(self.child.wait().unwrap().exit_code(), exit_code);
        assert_eq!(
            self.terminal.screen().mouse_protocol_mode(),
            vt100::MouseProtocolMode::None
        );
        let modes = format!("{:?}", self.pty.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "{modes}");
    }
}

fn send_signal(name: &str, process: u32) -> ExitStatus {
    Command::new("sh")
        .arg("-c")
        .arg(format!("kill -s {name} {process}"))
        .status()
        .unwrap()
}

#[test]
fn keys_mouse_and_resize_work_and_the_terminal_is_restored() {
    let mut session = Session::start(&[EXAMPLE]);
    let run = session.click_on("searched for 1 pattern");
    session.press(&run, "#2 Read(src/cart.rs)");
    session.press("\x1bm", "▸ Searched for \"discount\"");
    let file = session.click_on("rounding.rs");
    session.press(&file, "│ 1 +use shop::");
    session.press("\t", "│ 15 +    let gross");
    session.press("q\x0f", "Showing detailed transcript");
    session.press("/git push\r?", "search, next and previous match");
    session.press("?v", "");
    session.wait(|session| session.raw.contains("EDITED the discount"));
    session.see("/git push · 1/1");
    session.press("[", "q to quit");
    assert!(session.raw.contains("Doc-tests shop\r\n"));

    session
        .pty
        .master
        .resize(PtySize {
            rows: 20,
            cols: 30,
            ..PtySize::default()
        })
        .unwrap();
    session.terminal.screen_mut().set_size(20, 30);
    session.press("g", "▸ Searched for \"discount\", re…");
    session.press("q", "");
    session.ends_with_the_terminal_restored(0);
}

#[test]
fn a_double_click_copies_through_the_terminal() {
    let mut session = Session::start(&[EXAMPLE]);
    let title = session.click_on("Bash(cargo test r");
    // A stall can part two clicks, so it gets many pairs.
    session.press(&title.repeat(20), "");
    session.wait(|session| {
        session
            .raw
            .contains("\x1b]52;c;Y2FyZ28gdGVzdCByb3VuZHNfb25jZQ==")
    });
    session.press("q", "");
    session.ends_with_the_terminal_restored(0);
}

#[test]
fn following_survives_a_half_line_and_a_replaced_file_and_a_signal_ends_it() {
    let folder = tempfile::tempdir().unwrap();
    let (path, example) = (
        folder.path().join("log.jsonl"),
        fs::read_to_string(EXAMPLE).unwrap(),
    );
    let (written, rest) = example.split_at(example.find("Exit code 101").unwrap());
    fs::write(&path, written).unwrap();
    let mut session = Session::start(&[path.to_str().unwrap(), "--follow"]);
    session.see("Running…");
    fs::File::options()
        .append(true)
        .open(&path)
        .unwrap()
        .write_all(rest.as_bytes())
        .unwrap();
    session.see("What should Claude do instead?");

    let turn = |prompt: &str| format!("{{\"prompt\": \"{prompt}\", \"blocks\": []}}\n");
    fs::write(folder.path().join("new"), turn("renamed over")).unwrap();
    fs::rename(folder.path().join("new"), &path).unwrap();
    session.wait(|session| {
        session
            .terminal
            .screen()
            .contents()
            .starts_with("❯ renamed over")
    });
    fs::write(&path, turn("written again in place")).unwrap();
    session.wait(|session| {
        session
            .terminal
            .screen()
            .contents()
            .starts_with("❯ written again in place")
    });

    send_signal("TERM", session.child.process_id().unwrap());
    session.ends_with_the_terminal_restored(0);
}

#[test]
fn a_pipe_is_shown_as_it_is_written_and_a_refusal_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    let mut session = Session::start(&[path.to_str().unwrap()]);
    let mut pipe = fs::File::options().write(true).open(&path).unwrap();
    writeln!(pipe, r#"{{"role": "user", "content": "still open"}}"#).unwrap();
    session.see("still open");
    writeln!(pipe, "{}", "[".repeat(300)).unwrap();
    session.see("nests deeper than");
}

#[test]
fn a_long_paste_is_read_to_its_end() {
    let mut session = Session::start(&[EXAMPLE]);
    session.see("q to quit");
    session.press(
        &format!("{}\x0f", "g".repeat(1100)),
        "Showing detailed transcript",
    );
    session.press("qq", "");
    session.ends_with_the_terminal_restored(0);
}

#[test]
fn closing_the_terminal_ends_the_viewer() {
    let pair = native_pty_system()
        .openpty(PtySize {
            cols: 20,
            ..PtySize::default()
        })
        .unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_toolfold"));
    command.args(["view", "--lang", "en", EXAMPLE]);
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let (process, (sender, ended)) = (child.process_id().unwrap(), channel());
    // Not a `Session`, whose reader would keep the terminal open.
    std::thread::spawn(move || {
        let (mut reader, mut terminal) = (
            pair.master.try_clone_reader().unwrap(),
            vt100::Parser::default(),
        );
        let mut see = |text| {
            while !terminal.screen().contents().contains(text) {
                let mut chunk = [0; 8192];
                let length = reader.read(&mut chunk).unwrap();
                assert!(length > 0, "it ended by itself");
                terminal.process(&chunk[..length]);
            }
        };
        // Once it has answered a resize, it is waiting for input.
        see("❯");
        pair.master.resize(PtySize::default()).unwrap();
        see("q to quit");
        drop((reader, pair.master));
        sender.send(child.wait())
    });
    assert!(
        ended.recv_timeout(PATIENCE).is_ok(),
        "it still ran, and was killed: {}",
        send_signal("KILL", process)
    );
}

/// Nothing makes the viewer panic, so this test runs itself, and panics on the viewer's screen.
#[test]
fn a_panic_restores_the_terminal_and_leaves_its_message_in_view() {
    const INSIDE: &str = "TOOLFOLD_TEST_PANIC";
    if std::env::var_os(INSIDE).is_some() {
        let _screen = screen::Screen::enter().unwrap();
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores"]);
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut session = Session::run(command);
    session.see("test result: FAILED");
    assert!(
        session.raw.contains("\x1b[?1049h"),
        "it never took the screen"
    );
    session.see("on purpose");
    session.ends_with_the_terminal_restored(101);
}

/// A home folder with two sessions of Claude Code, of which the older is from the folder `shop`, and one of Codex.
fn home_with_sessions() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let shop = home.path().canonicalize().unwrap().join("shop");
    fs::create_dir(&shop).unwrap();
    let claude = |prompt: &str, cwd: &std::path::Path| {
        let call = serde_json::json!([{"type": "tool_use", "id": "1", "name": "Read", "input": {"file_path": "cart.rs"}}]);
        let result =
            serde_json::json!([{"type": "tool_result", "tool_use_id": "1", "content": "x"}]);
        let record = |role: &str, content| {
            let message = serde_json::json!({"role": role, "content": content});
            serde_json::json!({"type": role, "cwd": cwd, "sessionId": "s", "message": message})
                .to_string()
                + "\n"
        };
        record("user", prompt.into()) + &record("assistant", call) + &record("user", result)
    };
    let codex = r#"{"type":"session_meta","payload":{"id":"s","cwd":"/elsewhere"}}
{"type":"event_msg","payload":{"type":"user_message","message":"Tidy the docs"}}
"#;
    let sessions = [
        (".claude/projects/a/1.jsonl", claude("Fix the cart", &shop)),
        (
            ".codex/sessions/2026/01/02/rollout-1.jsonl",
            codex.to_owned(),
        ),
        (
            ".claude/projects/b/2.jsonl",
            claude("Rename the tax", "/elsewhere".as_ref()),
        ),
    ];
    for ((path, text), day) in sessions.into_iter().zip(1..) {
        let path = home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut file = fs::File::create(path).unwrap();
        file.write_all(text.as_bytes()).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + Duration::from_secs(day * 86_400))
            .unwrap();
    }
    home
}

fn start_at_home(home: &std::path::Path, args: &[&str]) -> Session {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_toolfold"));
    command.env_clear();
    command.env("HOME", home);
    command.env("TZ", "UTC");
    command.cwd(home.join("shop"));
    command.args(args.iter().chain(&["--lang", "en"]));
    Session::run(command)
}

#[test]
fn without_a_file_the_sessions_are_listed_with_this_directory_s_first() {
    let home = home_with_sessions();
    let mut session = start_at_home(home.path(), &["view"]);
    session.see("1/3");
    let screen = session.terminal.screen().contents();
    let places = [
        "1970-01-02 12:00 AM",
        "Fix the cart",
        "Read cart.rs",
        "Rename the tax",
        "Tidy the docs",
    ]
    .map(|text| screen.find(text).unwrap());
    assert!(places.is_sorted(), "{screen}");
    session.press("j", "2/3");
    session.press("\r", "#1");
    assert!(
        session
            .terminal
            .screen()
            .contents()
            .contains("Rename the tax")
    );
}

#[test]
fn the_list_is_searched_and_comes_back_from_a_broken_file() {
    let home = home_with_sessions();
    fs::write(
        home.path().join(".claude/projects/b/3.jsonl"),
        "{\"type\": ",
    )
    .unwrap();
    fs::write(home.path().join(".claude/settings.json"), "{\"theme\": 1}").unwrap();
    let mut session = start_at_home(home.path(), &["view", "../.claude"]);
    session.see("1/3");
    session.see("~/shop");
    session.press("\r", "3.jsonl: line 1");
    session.press("/TAX else", "1/1 · /TAX else");
    session.press("\r", "#1");
    session.keyboard.write_all(b"\x03").unwrap();
    assert!(session.child.wait().unwrap().success());
}

#[test]
fn last_takes_the_newest_session_of_this_directory_or_of_a_folder() {
    let home = home_with_sessions();
    start_at_home(home.path(), &["show", "--last"]).see("Fix the cart");
    start_at_home(home.path(), &["show", "--last", "../.claude/projects/b"]).see("Rename the tax");
}

#[test]
fn search_opens_collapsed_text_and_keys_open_a_failed_call() {
    let lines = |word: &str| {
        (1..=12)
            .map(|line| format!("{word} {line}.\n"))
            .collect::<String>()
    };
    let call = |command: &str, code: u8| serde_json::json!({"type": "tool", "tool": "Bash", "input": {"command": command}, "result": lines(command), "exit_code": code});
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(
        file,
        "{}",
        serde_json::json!({"blocks": [call("bake", 0), call("fry", 2)]})
    )
    .unwrap();
    let mut session = Session::start(&[file.path().to_str().unwrap()]);
    session.see("Exit code 2");
    let screen = session.terminal.screen().contents();
    assert!(
        !screen.contains("bake 8.") && !screen.contains("fry 2."),
        "{screen}"
    );
    session.press("/bake 7\r", "bake 8.");
    session.press("f\r", "fry 2.");
}
