//! Reads a file as it grows, and notices when it is replaced.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::time::SystemTime;

use anyhow::Result;
use same_file::Handle;

use crate::args::Source;
use crate::chunks::{CHUNK, read_some};

/// How much of what was last read is compared, to notice a file rewritten in place.
const REMEMBERED: usize = 256;

pub struct Follower {
    file: Handle,
    offset: u64,
    last_bytes: Vec<u8>,
    modified: Option<SystemTime>,
}

pub enum Growth {
    None,
    Bytes(Vec<u8>),
    /// The next bytes are the start of another file.
    Replaced,
}

impl Follower {
    pub fn new(source: &Source) -> Result<Self> {
        let file = Handle::from_file(source.open_file()?)?;
        let modified = file.as_file().metadata()?.modified().ok();
        Ok(Self {
            file,
            offset: 0,
            last_bytes: Vec::new(),
            modified,
        })
    }

    pub fn read(&mut self, source: &Source) -> Result<Growth> {
        // While the path leads nowhere, the file is on its way to being replaced.
        if self.is_replaced(source).unwrap_or(false)
            && let Ok(fresh) = Self::new(source)
        {
            *self = fresh;
            return Ok(Growth::Replaced);
        }
        let (mut file, mut bytes): (&File, _) = (self.file.as_file(), vec![0; CHUNK]);
        file.seek(SeekFrom::Start(self.offset))?;
        let length = read_some(&mut file, &mut bytes)?;
        bytes.truncate(length);
        self.offset += length as u64;
        self.last_bytes.extend_from_slice(&bytes);
        self.last_bytes
            .drain(..self.last_bytes.len().saturating_sub(REMEMBERED));
        self.modified = file.metadata()?.modified().ok();
        Ok(if length == 0 {
            Growth::None
        } else {
            Growth::Bytes(bytes)
        })
    }

    fn is_replaced(&self, source: &Source) -> Result<bool> {
        let mut file = self.file.as_file();
        let metadata = file.metadata()?;
        let is_touched = metadata.modified().ok() != self.modified;
        if Handle::from_path(&source.file)? != self.file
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
