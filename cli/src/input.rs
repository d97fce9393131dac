//! Streams a file or standard input through a reader.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use toolfold::Turn;
use toolfold::read::{Format, Problem, Reader};

use crate::args::Source;
use crate::chunks::{Arrival, Batches, CHUNK, Chunks, read_some};
use crate::output::tell;

impl Source {
    pub fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    pub fn name(&self) -> String {
        if self.is_stdin() {
            "standard input".to_owned()
        } else {
            self.file.display().to_string()
        }
    }

    pub fn reader(&self) -> Reader {
        self.from.map_or_else(Reader::new, Reader::with_format)
    }

    pub fn open_file(&self) -> Result<File> {
        ensure!(
            !self.file.is_dir(),
            "{}: this is a folder; give one transcript file in it",
            self.name()
        );
        File::open(&self.file).with_context(|| self.name())
    }

    pub fn refusal(&self, problem: &Problem) -> anyhow::Error {
        anyhow!("{}: {problem}", self.name())
    }

    pub fn report_skipped(&self, skipped: Vec<Problem>) {
        skipped
            .into_iter()
            .for_each(|problem| tell(format_args!("warning: {}: {problem}; skipped", self.name())));
    }

    /// Whether it can be read only once, and may be written as it is read.
    pub fn is_pipe(&self) -> bool {
        self.is_stdin() || !self.file.is_file()
    }

    pub fn chunks(&self) -> Result<Chunks> {
        if !self.is_stdin() {
            return Ok(Chunks::of(self.open_file()?));
        }
        ensure!(
            !io::stdin().is_terminal(),
            "give a transcript file, or pipe one in; see `toolfold --help`"
        );
        Ok(Chunks::of(io::stdin()))
    }

    /// Hands over the turns as they are completed, and when a pipe pauses, those under way too.
    pub fn stream(
        &self,
        mut take: impl FnMut(Vec<Turn<'static>>, Vec<Turn<'static>>, Format) -> Result<()>,
    ) -> Result<()> {
        let mut next: Box<dyn FnMut() -> io::Result<Arrival>> = if self.is_pipe() {
            let mut chunks = self.chunks()?;
            Box::new(move || chunks.wait())
        } else {
            let mut batches = Batches::of(self.open_file()?);
            Box::new(move || batches.read())
        };
        let (mut reader, mut must_wait) = (self.reader(), None);
        loop {
            let arrival = next().with_context(|| self.name())?;
            let ending = match &arrival {
                Arrival::Bytes(bytes) => match reader.feed(bytes) {
                    Ok(()) => continue,
                    // The turns before the fault are still printed.
                    refused => Some(refused.and(reader.finish().map(drop))),
                },
                Arrival::End => Some(reader.finish().map(drop)),
                Arrival::Batch | Arrival::Pause => None,
            };
            let mut skipped = reader.take_skipped();
            skipped.retain(|problem| !matches!(&ending, Some(Err(refusal)) if refusal == problem));
            self.report_skipped(skipped);
            if let Some(format) = reader.format() {
                let must_wait = *must_wait.get_or_insert_with(|| {
                    format == Format::CodexRollout
                        && !self.is_pipe()
                        && self.has_rollback().unwrap_or(false)
                });
                if ending.is_some() || !must_wait {
                    let turns = reader.take_turns();
                    let is_live = matches!(arrival, Arrival::Pause);
                    take(
                        turns,
                        if is_live {
                            reader.pending_turns()
                        } else {
                            Vec::new()
                        },
                        format,
                    )?;
                }
            }
            if let Some(ending) = ending {
                return ending.map_err(|problem| self.refusal(&problem));
            }
        }
    }

    /// A rollback withdraws earlier turns, so a file that has one can't be printed as it is read.
    fn has_rollback(&self) -> Result<bool> {
        const MARK: &[u8] = b"thread_rolled_back";
        let (mut file, mut chunk, mut window) = (self.open_file()?, vec![0; CHUNK], Vec::new());
        while let length @ 1.. = read_some(&mut file, &mut chunk)? {
            window.drain(..window.len().saturating_sub(MARK.len()));
            window.extend_from_slice(&chunk[..length]);
            // UTF-16 has a zero beside each letter.
            if memchr::memchr(0, &window).is_some() {
                window.retain(|&byte| byte != 0);
            }
            if memchr::memmem::find(&window, MARK).is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
