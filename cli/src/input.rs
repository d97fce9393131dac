//! Streams a file or standard input through a reader.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use toolfold::Turn;
use toolfold::read::{Format, Problem, Reader};

use crate::args::Source;
use crate::output::tell;

pub const CHUNK: usize = 1 << 16;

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

    /// Hands over the turns as they are completed, with the format that they are in.
    pub fn stream(
        &self,
        mut take: impl FnMut(Vec<Turn<'static>>, Format) -> Result<()>,
    ) -> Result<()> {
        let mut input: Box<dyn Read> = if self.is_stdin() {
            ensure!(
                !io::stdin().is_terminal(),
                "give a transcript file, or pipe one in; see `toolfold --help`"
            );
            Box::new(io::stdin().lock())
        } else {
            Box::new(self.open_file()?)
        };
        let (mut reader, mut chunk) = (self.reader(), vec![0; CHUNK]);
        let mut must_wait = None;
        loop {
            let length = read_some(&mut input, &mut chunk).with_context(|| self.name())?;
            let fed = reader.feed(&chunk[..length]);
            let is_over = length == 0 || fed.is_err();
            let result = if is_over {
                fed.and(reader.finish().map(drop))
            } else {
                fed
            };
            self.report_skipped(reader.take_skipped());
            if let Some(format) = reader.format() {
                let must_wait = *must_wait.get_or_insert_with(|| {
                    format == Format::CodexRollout && self.has_rollback().unwrap_or(false)
                });
                if is_over || !must_wait {
                    take(reader.take_turns(), format)?;
                }
            }
            if is_over {
                return result.map_err(|problem| self.refusal(&problem));
            }
        }
    }

    /// A rollback withdraws earlier turns, so a file that has one can't be printed as it is read.
    fn has_rollback(&self) -> Result<bool> {
        const MARK: &[u8] = b"thread_rolled_back";
        ensure!(
            !self.is_stdin() && self.file.is_file(),
            "a pipe can't be read twice"
        );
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

pub fn read_some(input: &mut dyn Read, chunk: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
