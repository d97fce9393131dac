//! `toolfold view`

use std::io::{self, IsTerminal, Write};
use std::process::Command;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, ensure};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event;
use toolfold::terminal::{Hints, View};
use toolfold::widgets::{Action, Effect, Key, Theme, Viewer};
use toolfold::{Event, Language};

use crate::args;
use crate::feed::Feed;
use crate::output::tell;
use crate::picker::Picker;
use crate::screen::Screen;
use crate::show::{agent_name, local_view};
use crate::{highlight, sessions};

const TICK: Duration = Duration::from_millis(100);

/// How the viewer was left.
enum Exit {
    /// Any list of sessions comes back.
    Closed,
    /// By Ctrl+C or a signal.
    Quit,
}

pub fn run(args: &args::View, language: Language) -> Result<()> {
    let is_colourless = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let theme = if is_colourless {
        Theme::monochrome()
    } else {
        Theme::default()
    };
    let source = &args.source;
    let wants_list = source.folder().is_some() || source.is_stdin() && io::stdin().is_terminal();
    if !wants_list || !io::stdout().is_terminal() {
        return open(source, args, &language, &theme).map(drop);
    }
    let mut picker = Picker::new(
        sessions::find(source.folder())?,
        args.folding.options(language.clone()),
        theme.clone(),
    );
    while let Some(file) = picker.pick()? {
        let source = args::Source {
            file,
            ..source.clone()
        };
        match open(&source, args, &language, &theme) {
            Ok(Exit::Closed) => {}
            Ok(Exit::Quit) => break,
            Err(error) => picker.error = Some(format!("{error:#}")),
        }
    }
    Ok(())
}

fn open(
    source: &args::Source,
    args: &args::View,
    language: &Language,
    theme: &Theme,
) -> Result<Exit> {
    let mut view = local_view(args.folding.options(language.clone()), args.lines);
    view.appearance_mut().hints = Hints::standard(language);
    view.set_highlighter(highlight::colours);
    let mut viewer = Viewer::new().with_theme(theme.clone());
    if !args.follow && !source.is_pipe() {
        source.stream(|reader, _| {
            view.appearance_mut().agent = reader.format().and_then(agent_name);
            for turn in reader.take_turns() {
                view.apply(Event::turn(turn));
            }
            Ok(())
        })?;
        viewer.act(Action::Top, &mut view);
        return browse(&mut view, &mut viewer, None);
    }
    let mut feed = Feed::start(source, &mut view)?;
    if feed.has_ended() && !args.follow {
        viewer.act(Action::Top, &mut view);
    }
    let browsed = if feed.refusal.is_none() {
        browse(&mut view, &mut viewer, Some(&mut feed))
    } else {
        Ok(Exit::Closed)
    };
    source.report_skipped(std::mem::take(&mut feed.skipped));
    feed.refusal
        .map_or(browsed, |problem| Err(source.refusal(&problem)))
}

fn browse(view: &mut View, viewer: &mut Viewer, mut feed: Option<&mut Feed<'_>>) -> Result<Exit> {
    ensure!(
        io::stdout().is_terminal(),
        "`view` needs a terminal; `show` prints the same rows"
    );
    let (mut screen, started) = (Screen::enter()?, Instant::now());
    let mut is_stale = true;
    while !screen.is_signalled() {
        if let Some(feed) = &mut feed {
            is_stale |= feed.poll(view)?;
        }
        let has_timers = view
            .transcript()
            .turns()
            .last()
            .is_some_and(|turn| turn.active);
        if std::mem::take(&mut is_stale) || has_timers {
            view.set_now(SystemTime::now());
            screen
                .terminal
                .draw(|frame| frame.render_stateful_widget(&mut *viewer, frame.area(), view))?;
        }
        if !event::poll(TICK)? {
            continue;
        }
        is_stale = true;
        let effect = match Action::from_crossterm(&event::read()?, started.elapsed()) {
            Some(Action::Key(Key::Ctrl('c'))) => break,
            action => action.and_then(|action| viewer.act(action, view)),
        };
        match effect {
            Some(Effect::Copy(text)) => {
                crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?
            }
            Some(Effect::Print(text)) => {
                screen.aside(|| io::stdout().write_all(text.as_bytes()))??
            }
            Some(Effect::Edit(text)) => {
                screen.aside(|| edit(&text).unwrap_or_else(|error| pause_on(&error)))?
            }
            Some(Effect::Close) => return Ok(Exit::Closed),
            _ => {}
        }
    }
    Ok(Exit::Quit)
}

fn edit(text: &str) -> Result<()> {
    let chosen = ["VISUAL", "EDITOR"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.trim().is_empty());
    let usual = if cfg!(windows) { "notepad" } else { "vi" };
    let chosen = chosen.unwrap_or_else(|| usual.to_owned());
    // A Windows path's backslashes are no escapes.
    let words = shlex::split(&if cfg!(windows) {
        chosen.replace('\\', "/")
    } else {
        chosen.clone()
    })
    .unwrap_or_default();
    let (program, arguments) = words
        .split_first()
        .with_context(|| format!("the editor `{chosen}` is no command"))?;
    let mut file = tempfile::Builder::new()
        .prefix("toolfold-")
        .suffix(".txt")
        .tempfile()?;
    file.write_all(text.as_bytes())?;
    // On Windows, an editor may refuse a file that is still open for writing.
    let path = file.into_temp_path();
    let run = |program: &str| Command::new(program).args(arguments).arg(&path).status();
    match run(program) {
        // Only `.exe` is tried unasked, and VS Code's `code` is a `.cmd`.
        Err(error) if cfg!(windows) && error.kind() == io::ErrorKind::NotFound => {
            run(&format!("{program}.cmd"))
        }
        status => status,
    }
    .with_context(|| format!("can't run the editor `{chosen}`"))?;
    Ok(())
}

/// The viewer would cover the message at once.
fn pause_on(error: &anyhow::Error) {
    tell(format_args!("{error:#}. Press Enter to go back."));
    let _ = io::stdin().read_line(&mut String::new());
}
