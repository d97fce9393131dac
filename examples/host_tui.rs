//! A host TUI that streams a scripted turn and asks a question: `cargo run --example host_tui`.

use std::collections::VecDeque;
use std::io::{self, stdout};
use std::time::{Duration, Instant, SystemTime};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::{clipboard::CopyToClipboard, execute};
use ratatui::layout::{Constraint, Layout};
use toolfold::terminal::{Hints, Question, View};
use toolfold::widgets::{Action, Effect, QuestionMenu, Viewer};
use toolfold::{Call, Event, Locale, Outcome, Status};

const STEP: Duration = Duration::from_millis(500);
const QUESTION: &str = r#"{"questions": [{"header": "Indent", "question": "Tabs or spaces for the new file?", "options": [
    {"label": "Tabs", "description": "match the Makefile", "preview": "all:\n\tcc main.c"},
    {"label": "Spaces", "description": "like the Python code", "preview": "def main():\n    pass"}]}]}"#;

fn script(ask: &Call<'static>) -> VecDeque<Event> {
    let finished =
        |id, output| Event::call_finished(Call::default().with_id(id).with_output(output));
    VecDeque::from([
        Event::turn_started("Add a hello script"),
        Event::thinking("t1", "I should see how the other scripts are written."),
        Event::call_started(Call::new("Glob").with_id("c1").with_arg("pattern", "*.py")),
        finished("c1", "build.py"),
        Event::call_started(
            Call::new("Read")
                .with_id("c2")
                .with_arg("file_path", "build.py"),
        ),
        finished("c2", "import sys\n"),
        Event::call_started(ask.clone()),
        Event::call_started(Call::new("Write").with_id("c4")),
        Event::arguments("c4", r#"{"file_path": "hello.py", "#),
        Event::arguments("c4", r#""content": "print('hello')\n"}"#),
        finished("c4", "ok"),
        Event::text("m1", "Added "),
        Event::text("m1", "hello.py."),
        Event::turn_ended(Outcome::Done),
    ])
}

fn run(terminal: &mut ratatui::DefaultTerminal) -> io::Result<()> {
    let locale = std::env::var("LANG")
        .ok()
        .and_then(|lang| Locale::find(&lang))
        .unwrap_or_default();
    let ask = Call::new("AskUserQuestion")
        .with_id("c3")
        .with_input(QUESTION);
    let (mut script, questions) = (script(&ask), Question::of_call(&ask));
    let (mut view, mut viewer, mut menu) = (View::new(locale), Viewer::new(), None::<QuestionMenu>);
    view.appearance_mut().hints = Hints::standard(locale);
    let (started, mut next_step) = (Instant::now(), Instant::now());
    loop {
        if menu.is_none()
            && Instant::now() >= next_step
            && let Some(event) = script.pop_front()
        {
            menu = (event == Event::call_started(ask.clone()))
                .then(|| QuestionMenu::new(questions.clone(), locale));
            view.apply(event.at(SystemTime::now()));
            next_step = Instant::now() + STEP;
        }
        view.set_now(SystemTime::now());
        terminal.draw(|frame| {
            let height = menu
                .as_ref()
                .map_or(0, |menu| menu.height(frame.area().width));
            let [above, below] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(height)])
                    .areas(frame.area());
            frame.render_stateful_widget(&mut viewer, above, &mut view);
            if let Some(menu) = &mut menu {
                frame.render_widget(menu, below);
            }
        })?;
        if !event::poll(STEP / 10)? {
            continue;
        }
        let Some(action) = Action::from_crossterm(&event::read()?, started.elapsed()) else {
            continue;
        };
        let effect = match &mut menu {
            Some(menu) => menu.act(action),
            None => viewer.act(action, &mut view),
        };
        let answered = match effect {
            Some(Effect::Answered(answers)) => {
                ask.clone().with_output(answers[0].joined(&questions[0]))
            }
            Some(Effect::Close) if menu.is_some() => ask.clone().with_status(Status::Cancelled),
            Some(Effect::Close) => return Ok(()),
            Some(Effect::Copy(text)) => {
                execute!(stdout(), CopyToClipboard::to_clipboard_from(text))?;
                continue;
            }
            _ => continue,
        };
        view.apply(Event::call_finished(answered));
        menu = None;
    }
}

fn main() -> io::Result<()> {
    ratatui::run(|terminal| {
        execute!(stdout(), EnableMouseCapture)?;
        run(terminal).and(execute!(stdout(), DisableMouseCapture))
    })
}
