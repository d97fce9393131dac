//! Keeps a view up to date with input that is still being written.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use toolfold::read::{Problem, Reader};
use toolfold::terminal::View;
use toolfold::{Event, Level, Notice};

use crate::args::Source;
use crate::chunks::{Arrival, Chunks};
use crate::follow::{Follower, Growth};
use crate::show::agent_name;

/// How long a busy pipe may keep the keys waiting.
const LONGEST_POLL: Duration = Duration::from_millis(100);

enum Input {
    File(Follower),
    Pipe(Chunks),
    Ended,
}

pub struct Feed<'a> {
    source: &'a Source,
    input: Input,
    reader: Reader,
    pub skipped: Vec<Problem>,
    /// Why the input, as it stands, can't be read further.
    pub refusal: Option<Problem>,
}

impl<'a> Feed<'a> {
    /// Reads what is there: all of a file, or a pipe up to its first pause.
    pub fn start(source: &'a Source, view: &mut View) -> Result<Self> {
        let input = if source.is_pipe() {
            Input::Pipe(source.chunks()?)
        } else {
            Input::File(Follower::new(source)?)
        };
        let mut feed = Self {
            source,
            input,
            reader: source.reader(),
            skipped: Vec::new(),
            refusal: None,
        };
        while let Input::Pipe(chunks) = &mut feed.input {
            let arrival = chunks.wait().with_context(|| source.name())?;
            if !feed.take(arrival) {
                break;
            }
        }
        feed.read()?;
        feed.show(view);
        Ok(feed)
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.input, Input::Ended)
    }

    /// Reads what is new. `true` if the view changed.
    pub fn poll(&mut self, view: &mut View) -> Result<bool> {
        let has_news = self.read()?;
        if has_news {
            self.show(view);
        }
        Ok(has_news)
    }

    fn read(&mut self) -> Result<bool> {
        let (start, mut has_news) = (Instant::now(), false);
        loop {
            let arrival = match &mut self.input {
                Input::Pipe(chunks) if start.elapsed() < LONGEST_POLL => chunks.poll()?,
                Input::Pipe(_) | Input::Ended => Arrival::Pause,
                Input::File(follower) => match follower.read(self.source)? {
                    Growth::Bytes(bytes) => Arrival::Bytes(bytes),
                    Growth::None => Arrival::Pause,
                    Growth::Replaced => {
                        self.reader = self.source.reader();
                        self.skipped.clear();
                        self.refusal = None;
                        Arrival::Bytes(Vec::new())
                    }
                },
            };
            if !self.take(arrival) {
                return Ok(has_news);
            }
            has_news = true;
        }
    }

    /// `false` for a pause.
    fn take(&mut self, arrival: Arrival) -> bool {
        let taken = match arrival {
            Arrival::Pause => return false,

            Arrival::Bytes(bytes) => self.reader.feed(&bytes),
            Arrival::End => {
                self.input = Input::Ended;
                self.reader.finish().map(drop)
            }
        };
        self.refusal = self.refusal.take().or(taken.err());
        true
    }

    fn show(&mut self, view: &mut View) {
        self.reader.update(view);
        view.appearance_mut().agent = self.reader.format().and_then(agent_name);
        self.skipped.extend(self.reader.take_skipped());
        if let Some(problem) = &self.refusal {
            let text = format!("{}; nothing after it is read", self.source.refusal(problem));
            view.apply(Event::notice("refusal", Notice::new(Level::Error, text)));
        }
    }
}
