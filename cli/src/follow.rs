//! Keeps a view up to date with a file that is still being written.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::time::SystemTime;

use anyhow::Result;
use same_file::Handle;
use toolfold::read::{Problem, Reader};
use toolfold::terminal::View;

use crate::args::Source;
use crate::input::{CHUNK, read_some};
use crate::show::agent_name;

/// How much of what was last read is compared, to notice a file rewritten in place.
const REMEMBERED: usize = 256;

pub struct Follower<'a> {
    source: &'a Source,
    file: Handle,
    reader: Reader,
    offset: u64,
    last_bytes: Vec<u8>,
    modified: Option<SystemTime>,
    /// The turns in the view that will not change.
    settled: usize,
    pub skipped: Vec<Problem>,
    /// Why the file, as it stands, can't be read further.
    pub refusal: Option<Problem>,
}

impl<'a> Follower<'a> {
    pub fn new(source: &'a Source) -> Result<Self> {
        let (offset, last_bytes, modified, settled, skipped, refusal) = Default::default();
        let file = Handle::from_file(source.open_file()?)?;
        Ok(Self {
            source,
            file,
            reader: source.reader(),
            offset,
            last_bytes,
            modified,
            settled,
            skipped,
            refusal,
        })
    }

    /// Reads what is new. `true` if the view changed.
    pub fn poll(&mut self, view: &mut View) -> Result<bool> {
        // While the path leads nowhere, the file is on its way to being replaced.
        let fresh = self
            .is_replaced()
            .unwrap_or(false)
            .then(|| Self::new(self.source).ok())
            .flatten();
        let mut has_changed = fresh.is_some();
        if let Some(fresh) = fresh {
            *self = fresh;
        }
        let (mut file, mut chunk): (&File, _) = (self.file.as_file(), vec![0; CHUNK]);
        file.seek(SeekFrom::Start(self.offset))?;
        while let length @ 1.. = read_some(&mut file, &mut chunk)? {
            self.offset += length as u64;
            self.last_bytes.extend_from_slice(&chunk[..length]);
            self.last_bytes
                .drain(..self.last_bytes.len().saturating_sub(REMEMBERED));
            self.refusal = self
                .refusal
                .take()
                .or(self.reader.feed(&chunk[..length]).err());
            has_changed = true;
        }
        self.modified = file.metadata()?.modified().ok();
        if has_changed {
            self.show(view);
        }
        Ok(has_changed)
    }

    fn show(&mut self, view: &mut View) {
        view.truncate(self.settled);
        // A Codex rollback can reach any turn that the reader still holds.
        if self.reader.format() != Some(toolfold::read::Format::CodexRollout) {
            self.reader
                .take_turns()
                .into_iter()
                .for_each(|turn| view.push_turn(turn));
        }
        self.settled = view.transcript().turns().len();
        self.reader
            .pending_turns()
            .into_iter()
            .for_each(|turn| view.push_turn(turn));
        view.appearance_mut().agent = self.reader.format().and_then(agent_name);
        self.skipped.extend(self.reader.take_skipped());
    }

    fn is_replaced(&self) -> Result<bool> {
        let mut file = self.file.as_file();
        let metadata = file.metadata()?;
        let is_touched = metadata.modified().ok() != self.modified;
        if Handle::from_path(&self.source.file)? != self.file
            || metadata.len() < self.offset
            || (is_touched && metadata.len() == self.offset)
        {
            return Ok(true);
        }
        let mut bytes = vec![0; self.last_bytes.len()];
        file.seek(SeekFrom::Start(self.offset - bytes.len() as u64))?;
        file.read_exact(&mut bytes)?;
        Ok(bytes != self.last_bytes)
    }
}
