//! The list of sessions that `toolfold view` opens without a file.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event;
use jiff::tz::TimeZone;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use toolfold::terminal::session_words;
use toolfold::widgets::{Action, Key, Theme};
use toolfold::{Fit, Options, sanitize};

use crate::screen::Screen;
use crate::sessions::{Outline, Session};

const ROWS_EACH: usize = 3;
const TICK: Duration = Duration::from_millis(100);

struct Entry {
    session: Session,
    date: String,
    /// A search finds this too.
    iso_date: String,
    /// It is made when the session first comes into view, or is searched.
    outline: Option<Outline>,
}

pub struct Picker {
    entries: Vec<Entry>,
    options: Options,
    theme: Theme,
    /// Among the entries that are listed, as is `first`.
    cursor: usize,
    first: usize,
    query: String,
    is_typing: bool,
    /// Why the last session could not be opened.
    pub error: Option<String>,
}

impl Picker {
    pub fn new(sessions: Vec<Session>, options: Options, theme: Theme) -> Self {
        let zone = TimeZone::system();
        let entry = |session: Session| {
            let time = session.time.to_zoned_datetime(zone.clone());
            let day = [time.year().into(), time.month().into(), time.day().into()];
            Entry {
                date: session_words::date_time(
                    day,
                    [time.hour().into(), time.minute().into()],
                    &options.language,
                ),
                iso_date: time.strftime("%F %H:%M").to_string(),
                session,
                outline: None,
            }
        };
        Self {
            entries: sessions.into_iter().map(entry).collect(),
            options,
            theme,
            cursor: 0,
            first: 0,
            query: String::new(),
            is_typing: false,
            error: None,
        }
    }

    /// The file that the user opens, or `None` if they quit.
    pub fn pick(&mut self) -> Result<Option<PathBuf>> {
        let mut screen = Screen::enter()?;
        while !screen.is_signalled() {
            let size = screen.terminal.size()?;
            let page = (usize::from(size.height).saturating_sub(1) / ROWS_EACH).max(1);
            let listed = self.listed();
            self.cursor = self.cursor.min(listed.len().saturating_sub(1));
            self.first = self
                .first
                .clamp(self.cursor.saturating_sub(page - 1), self.cursor);
            let shown = &listed[self.first..listed.len().min(self.first + page)];
            // What is read may turn out to be no session, which changes the list.
            if self.read_outlines(shown.iter().copied()) {
                continue;
            }
            let is_searching = !self.query.is_empty() && self.read_outlines(0..self.entries.len());
            let mut lines = Vec::new();
            for (place, &index) in (self.first..).zip(shown) {
                lines.extend(self.rows(
                    &self.entries[index],
                    place == self.cursor,
                    size.width.into(),
                ));
            }
            lines.push(self.last_row(listed.len(), is_searching));
            screen
                .terminal
                .draw(|frame| frame.render_widget(Paragraph::new(lines), frame.area()))?;
            if !event::poll(if is_searching { Duration::ZERO } else { TICK })? {
                continue;
            }
            let action = Action::from_crossterm(&event::read()?, Duration::ZERO);
            // Windows also reports the release of the Enter that led to the error.
            if action.is_some() {
                self.error = None;
            }
            match action {
                Some(Action::Key(Key::Ctrl('c'))) => break,
                Some(Action::Key(Key::Enter)) if self.cursor < listed.len() => {
                    self.is_typing = false;
                    return Ok(Some(self.entries[listed[self.cursor]].session.file.clone()));
                }
                Some(Action::Key(key)) if self.edit_query(key) => self.cursor = 0,
                Some(Action::Key(Key::Char('q') | Key::Esc)) => break,
                action => self.cursor = self.cursor.saturating_add_signed(step(action, page)),
            }
        }
        Ok(None)
    }

    /// The indices of the entries that have every word of the query.
    fn listed(&self) -> Vec<usize> {
        let query = self.query.to_lowercase();
        let is_listed = |entry: &Entry| match &entry.outline {
            Some(outline) if outline.is_other_json => false,
            Some(outline) => query.split_whitespace().all(|word| {
                [&outline.searched, &entry.date, &entry.iso_date]
                    .iter()
                    .any(|text| text.contains(word))
            }),
            None => query.is_empty(),
        };
        (0..self.entries.len())
            .filter(|&index| is_listed(&self.entries[index]))
            .collect()
    }

    /// Reads for a short while. `false` if all of these had been read.
    fn read_outlines(&mut self, indices: impl Iterator<Item = usize>) -> bool {
        let (start, mut has_read) = (Instant::now(), false);
        for index in indices {
            let entry = &mut self.entries[index];
            if entry.outline.is_none() && (!has_read || start.elapsed() < TICK) {
                entry.outline = Some(Outline::of(&entry.session, &self.options));
                has_read = true;
            }
        }
        has_read
    }

    /// `false` for a key that is not for the search.
    fn edit_query(&mut self, key: Key) -> bool {
        match key {
            Key::Char(letter) if self.is_typing => self.query.push(letter),
            Key::Char('/') => self.is_typing = true,
            Key::Backspace if self.is_typing => self.is_typing = self.query.pop().is_some(),
            Key::Esc if self.is_typing || !self.query.is_empty() => {
                self.query.clear();
                self.is_typing = false;
            }
            _ => return false,
        }
        true
    }

    fn last_row(&self, count: usize, is_searching: bool) -> Line<'static> {
        if let Some(error) = &self.error {
            return Line::from(format!("  {}", sanitize(error))).bold();
        }
        let more = if is_searching { "…" } else { "" };
        let place = format!("  {}/{count}{more}", count.min(self.cursor + 1));
        let has_query = self.is_typing || !self.query.is_empty();
        let keys = session_words::keys(has_query, &self.options.language);
        if has_query {
            return Line::from(format!("{place} · /{} · {keys}", self.query));
        }
        Line::from(format!("{place} · {keys}")).dim()
    }

    fn rows(&self, entry: &Entry, is_chosen: bool, width: usize) -> [Line<'static>; ROWS_EACH] {
        let Some(outline) = &entry.outline else {
            return Default::default();
        };
        let about = Span::from(outline.about.clone());
        let head = Line::from(vec![
            Span::from(if is_chosen { "❯ " } else { "  " }),
            Span::from(format!("{} {} ", entry.date, outline.agent)).dim(),
            if is_chosen { about.bold() } else { about },
        ]);
        let mut folded = Line::from("  ");
        if !outline.folder.is_empty() {
            folded.push_span(format!("{} ", outline.folder).dim());
        }
        if let Some(summary) = &outline.summary {
            let fitted = summary.fit(width.saturating_sub(folded.width() + 2), Fit::Smart);
            let spans = self.theme.line(&fitted).into_iter();
            folded.extend(spans.map(|span| Span::styled(span.content.into_owned(), span.style)));
        }
        if !outline.is_whole {
            folded.push_span(" …");
        }
        [head, folded, Line::default()]
    }
}

/// How far an action moves the cursor.
fn step(action: Option<Action>, page: usize) -> isize {
    match action {
        Some(Action::Key(Key::Down | Key::Char('j'))) => 1,
        Some(Action::Key(Key::Up | Key::Char('k'))) => -1,
        Some(Action::Key(Key::PageDown | Key::Char(' '))) => page as isize,
        Some(Action::Key(Key::PageUp | Key::Char('b'))) => -(page as isize),
        Some(Action::Key(Key::End | Key::Char('G'))) => isize::MAX,
        Some(Action::Key(Key::Home | Key::Char('g'))) => isize::MIN,
        Some(Action::Scroll(rows)) => rows.signum() as isize,
        _ => 0,
    }
}
