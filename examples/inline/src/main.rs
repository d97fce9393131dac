//! An agent's interface that works as Claude Code's does: `cargo run -p inline -- [SESSION]`.
//!
//! Finished rows go to the terminal's own scrollback, and only the rest is redrawn. Enter starts a turn, Esc
//! interrupts it, `l` changes the language, and `q` quits. Each turn is saved to SESSION, and shown again from there.

use std::collections::VecDeque;
use std::error::Error;
use std::fs;
use std::time::{Duration, Instant};

use crossterm::event;
use inline::{GUARDED, options, script};
use ratatui::text::Text;
use ratatui::{DefaultTerminal, Frame, TerminalOptions, Viewport};
use toolfold::terminal::{Choice, View};
use toolfold::widgets::{Action, Approval, Effect, Key, Theme, insert_rows};
use toolfold::{Call, Event, Line, Locale, Outcome, Role, Status, Transcript, Turn};

const LIVE_ROWS: u16 = 10;
const STEP: Duration = Duration::from_millis(120);

struct Host {
    locale: Locale,
    view: View,
    /// All of the session, since the view forgets what it has printed.
    session: Transcript,
    script: VecDeque<Event>,
    approval: Option<Approval>,
    theme: Theme,
}

impl Host {
    fn apply(&mut self, event: Event) {
        // Each turn of the script has the same ids.
        let starts_turn = self.session.turns().last().is_none_or(|turn| !turn.active);
        let event =
            event.in_turn((self.session.turns().len() + usize::from(starts_turn)).to_string());
        self.session.apply(event.clone());
        self.view.apply(event);
    }

    fn step(&mut self) {
        let Some(event) = self.script.pop_front() else {
            return;
        };
        let is_request = event == Event::call_waiting(Call::default().with_id(GUARDED));
        self.apply(event);
        if is_request {
            let allow = if self.locale == Locale::Zh {
                "允许"
            } else {
                "Allow"
            };
            self.approval = Some(Approval::new(
                &self.view,
                GUARDED,
                [Choice::new(allow).with_key('y')],
            ));
        }
    }

    fn answer(&mut self, effect: Effect) {
        self.approval = None;
        let reason = match effect {
            Effect::Answered(mut answers) => match answers.remove(0).text {
                Some(reason) => reason,
                None => return self.apply(Event::call_approved(GUARDED)),
            },
            _ => String::new(),
        };
        self.apply(Event::call_finished(
            Call::default()
                .with_id(GUARDED)
                .with_status(Status::Cancelled)
                .with_output(reason),
        ));
        self.interrupt();
    }

    fn interrupt(&mut self) {
        self.script.clear();
        self.apply(Event::turn_ended(Outcome::Interrupted));
    }

    /// Returns whether to go on.
    fn act(&mut self, action: Action) -> bool {
        if let Some(approval) = &mut self.approval {
            if let Some(effect) = approval.act(action) {
                self.answer(effect);
            }
            return action != Action::Key(Key::Ctrl('c'));
        }
        match action {
            Action::Key(Key::Enter) if self.script.is_empty() => self.script = script(),
            Action::Key(Key::Esc) if !self.script.is_empty() => self.interrupt(),
            Action::Key(Key::Char('l')) => {
                self.locale = if self.locale == Locale::Zh {
                    Locale::En
                } else {
                    Locale::Zh
                };
                self.view.set_options(options(self.locale));
            }
            Action::Key(Key::Char('q') | Key::Ctrl('c')) => return false,
            _ => {}
        }
        true
    }

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let area = frame.area();
        if let Some(approval) = &mut self.approval {
            return frame.render_stateful_widget(approval, area, &mut self.view);
        }
        let keys = match (self.locale, self.script.is_empty()) {
            (Locale::Zh, true) => "Enter 开始 · l English · q 退出",
            (Locale::Zh, false) => "Esc 中断",
            (_, true) => "Enter to start · l 中文 · q to quit",
            (_, false) => "Esc to interrupt",
        };
        let mut lines: Vec<_> = self
            .view
            .live_rows(area.width.into())
            .into_iter()
            .map(|row| row.line)
            .collect();
        lines.push(Line::of(Role::Muted, keys));
        let last = &lines[lines.len().saturating_sub(area.height.into())..];
        frame.render_widget(
            last.iter()
                .map(|line| self.theme.line(line))
                .collect::<Text<'_>>(),
            area,
        );
    }

    fn run(&mut self, terminal: &mut DefaultTerminal) -> Result<(), Box<dyn Error>> {
        let (started, mut next_step) = (Instant::now(), Instant::now());
        loop {
            if self.approval.is_none() && Instant::now() >= next_step {
                self.step();
                next_step = Instant::now() + STEP;
            }
            terminal.autoresize()?;
            let rows = self.view.take_final_rows(terminal.size()?.width.into());
            insert_rows(terminal, &rows, &self.theme)?;
            self.view.forget_turns();
            terminal.draw(|frame| self.draw(frame))?;
            if event::poll(STEP / 4)?
                && let Some(action) = Action::from_crossterm(&event::read()?, started.elapsed())
                && !self.act(action)
            {
                return Ok(terminal.clear()?);
            }
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let locale = std::env::var("LANG")
        .ok()
        .and_then(|lang| Locale::find(&lang))
        .unwrap_or_default();
    let (view, session) = (inline::view(locale), Transcript::new(locale));
    let mut host = Host {
        locale,
        view,
        session,
        script: VecDeque::new(),
        approval: None,
        theme: Theme::default(),
    };
    let path = std::env::args().nth(1);
    if let Some(path) = path
        .as_ref()
        .filter(|path| std::path::Path::new(path).exists())
    {
        for line in fs::read_to_string(path)?.lines() {
            let turn = Turn::from_json(line)?;
            host.session.push_turn(turn.clone());
            host.view.push_turn(turn);
        }
    }
    let mut terminal = ratatui::init_with_options(TerminalOptions {
        viewport: Viewport::Inline(LIVE_ROWS),
    });
    let result = host.run(&mut terminal);
    crossterm::terminal::disable_raw_mode()?;
    if host.session.turns().last().is_some_and(|turn| turn.active) {
        host.interrupt();
    }
    if let Some(path) = path {
        fs::write(
            path,
            host.session
                .turns()
                .iter()
                .map(|turn| turn.to_json() + "\n")
                .collect::<String>(),
        )?;
    }
    result
}
