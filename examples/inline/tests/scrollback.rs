//! The example in a pseudo-terminal: what reaches the scrollback is the batch rows.
#![cfg(unix)]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};
use toolfold::{Locale, Turn};

/// Only bounds a failure: every wait ends as soon as the screen is right.
const PATIENCE: Duration = Duration::from_secs(60);
const HEIGHT: u16 = 16;

struct Session {
    pty: PtyPair,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    last_bytes: [u8; 4],
}

fn size(cols: u16) -> PtySize {
    PtySize {
        rows: HEIGHT,
        cols,
        ..PtySize::default()
    }
}

impl Session {
    fn start(file: &Path, lang: &str, width: u16) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_inline"));
        command.arg(file);
        command.env("LANG", lang);
        let pty = native_pty_system().openpty(size(width)).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            pty,
            child,
            keyboard,
            output,
            terminal: vt100::Parser::new(HEIGHT, width, 1000),
            last_bytes: [0; 4],
        }
    }

    /// Waits for a text on the screen, and then types.
    #[track_caller]
    fn at(&mut self, text: &str, keys: &str) {
        let start = std::time::Instant::now();
        while !self.terminal.screen().contents().contains(text) {
            let bytes = self
                .output
                .recv_timeout(PATIENCE)
                .ok()
                .filter(|_| start.elapsed() < PATIENCE);
            for byte in bytes
                .unwrap_or_else(|| panic!("no {text:?} in\n{}", self.terminal.screen().contents()))
            {
                self.take(byte);
            }
        }
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// An inline viewport asks where the cursor is.
    fn take(&mut self, byte: u8) {
        self.terminal.process(&[byte]);
        self.last_bytes.rotate_left(1);
        self.last_bytes[3] = byte;
        if self.last_bytes == *b"\x1b[6n" {
            let (row, column) = self.terminal.screen().cursor_position();
            self.keyboard
                .write_all(format!("\x1b[{};{}R", row + 1, column + 1).as_bytes())
                .unwrap();
        }
    }

    /// Quits, and gives all rows above the line of keys.
    fn rows_above(mut self, keys: &str) -> Vec<String> {
        self.at(keys, "");
        let screen = self.terminal.screen_mut();
        let mut rows = Vec::new();
        screen.set_scrollback(usize::MAX);
        for offset in (1..=screen.scrollback()).rev() {
            screen.set_scrollback(offset);
            rows.extend(screen.rows(0, u16::MAX).next());
        }
        screen.set_scrollback(0);
        rows.extend(
            screen
                .rows(0, u16::MAX)
                .take_while(|row| !row.contains(keys)),
        );
        self.keyboard.write_all(b"q").unwrap();
        while self.child.try_wait().unwrap().is_none() {
            for byte in self
                .output
                .recv_timeout(Duration::from_millis(20))
                .unwrap_or_default()
            {
                self.take(byte);
            }
        }
        rows.iter().map(|row| row.trim_end().to_owned()).collect()
    }
}

/// For each saved turn, its rows.
fn batch(file: &Path, locale: Locale, width: usize) -> Vec<Vec<String>> {
    let mut view = inline::view(locale);
    let mut turns = Vec::new();
    for line in std::fs::read_to_string(file).unwrap().lines() {
        view.push_turn(Turn::from_json(line).unwrap());
        turns.push(
            view.rows(width)
                .iter()
                .map(|row| row.line.as_str().trim_end().to_owned())
                .collect(),
        );
        view.forget_turns();
    }
    turns
}

#[test]
fn what_reaches_the_scrollback_is_the_batch_rows() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("inline-session.jsonl");
    let _ = std::fs::remove_file(&file);

    let mut first = Session::start(&file, "en", 60);
    first.at("q to quit", "\r");
    // A hot key picks, and Enter confirms.
    first.at("Refuse, and say why", "y\r");
    first.at("Changed 2 files", "");
    let rows = first.rows_above("q to quit");
    assert_eq!(rows, batch(&file, Locale::En, 60)[0]);
    assert!(
        rows.contains(&"● #5 Preview the site".to_owned()),
        "{rows:#?}"
    );

    // A resumed session, then a wider terminal, another language, and a refusal that interrupts the turn.
    let mut second = Session::start(&file, "en", 60);
    second.at("q to quit", "");
    second.terminal.screen_mut().set_size(HEIGHT, 120);
    second.pty.master.resize(size(120)).unwrap();
    second.at("q to quit", "l");
    second.at("q 退出", "\r");
    // A word that is typed by mistake answers nothing, even with Enter.
    second.at("拒绝并说明原因", "no\r\t不要改\r");
    second.at("已中断", "");
    let rows = second.rows_above("q 退出");
    assert_eq!(
        rows,
        [
            batch(&file, Locale::En, 60).remove(0),
            batch(&file, Locale::Zh, 120).remove(1)
        ]
        .concat()
    );
    assert!(rows.iter().any(|row| row.ends_with("不要改")), "{rows:#?}");
}
