//! A phrase folder as text, and places in it.

use std::path::Path;
use std::{fs, io};

use crate::record::RECORD_FILE;
use crate::tag::Tag;

/// One file of a phrase folder.
#[derive(Clone, Debug)]
pub struct File {
    /// Relative to the folder, with `/`.
    pub path: String,
    /// The path that diagnostics show.
    pub shown: String,
    /// Without a byte-order mark, and with LF line endings.
    pub text: String,
    /// As it was read.
    pub bytes: Vec<u8>,
    /// Where the first byte that is no UTF-8 was.
    pub(crate) invalid_at: Option<usize>,
}

/// A phrase folder: the built-in one, or one that extends it.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// Sorted by path.
    pub files: Vec<File>,
}

impl Folder {
    /// A folder that diagnostics call `name`, from its files' relative paths and contents.
    pub fn new<P: AsRef<str>, C: AsRef<[u8]>>(
        name: &str,
        files: impl IntoIterator<Item = (P, C)>,
    ) -> Self {
        let mut files: Vec<_> = files
            .into_iter()
            .map(|(path, content)| File::new(name, path.as_ref(), content.as_ref()))
            .collect();
        files.sort_by(|a, b| a.path.cmp(&b.path));
        Self { files }
    }

    /// A locale's files, however its folder spells the tag.
    pub fn locale_files(&self, tag: &str) -> impl Iterator<Item = &File> {
        let is_it = move |name| Tag::parse(name).is_ok_and(|parsed| parsed.name == tag);
        self.files
            .iter()
            .filter(move |file| file.folder().is_some_and(is_it))
    }

    /// Reads the Fluent and YAML files in and below `root`, hidden ones aside, and its record of the English.
    pub fn read(root: &Path, name: &str) -> io::Result<Self> {
        let mut files = Vec::new();
        collect(root, "", &mut files)?;
        Ok(Self::new(name, files))
    }
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<(String, Vec<u8>)>) -> io::Result<()> {
    const DEEPEST: usize = 3;
    let about = |path: &Path, error: io::Error| {
        io::Error::new(error.kind(), format!("{}: {error}", path.display()))
    };
    for entry in fs::read_dir(folder).map_err(|error| about(folder, error))? {
        let path = entry.map_err(|error| about(folder, error))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() && prefix.matches('/').count() < DEEPEST {
            collect(&path, &format!("{prefix}{name}/"), files)?;
        } else if [".ftl", ".yaml", ".yml"]
            .iter()
            .any(|extension| name.ends_with(extension))
            || prefix.is_empty() && name == RECORD_FILE
        {
            let content = read_regular(&path).map_err(|error| about(&path, error))?;
            files.push((format!("{prefix}{name}"), content));
        }
    }
    Ok(())
}

/// Reading a FIFO or a device might never end.
fn read_regular(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("this is not a regular file"));
    }
    fs::read(path)
}

impl File {
    /// The name of the locale folder that it is in.
    pub(crate) fn folder(&self) -> Option<&str> {
        Some(self.path.split_once('/')?.0)
    }

    /// The phrase folder, as diagnostics call it.
    pub(crate) fn root(&self) -> &str {
        let root = self.shown.strip_suffix(&self.path).unwrap_or_default();
        root.trim_end_matches('/')
    }

    fn new(folder: &str, path: &str, content: &[u8]) -> Self {
        let path = path.replace('\\', "/");
        let text = String::from_utf8_lossy(content)
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n");
        let invalid_at = std::str::from_utf8(content)
            .err()
            .and(text.find('\u{fffd}'));
        let shown = format!("{}/{path}", folder.trim_end_matches(['/', '\\']));
        Self {
            path,
            shown,
            text,
            bytes: content.to_vec(),
            invalid_at,
        }
    }

    /// The place of `slice`, if it points into this file. The parsers have no spans, but they borrow.
    pub(crate) fn find(&self, slice: &str) -> Option<Place<'_>> {
        let start = (slice.as_ptr() as usize).checked_sub(self.text.as_ptr() as usize)?;
        (start + slice.len() <= self.text.len()).then(|| self.place(start, slice.len()))
    }

    pub(crate) fn at(&self, slice: &str) -> Place<'_> {
        self.find(slice).unwrap_or(self.start())
    }

    pub(crate) fn start(&self) -> Place<'_> {
        self.place(0, 0)
    }

    pub(crate) fn place(&self, start: usize, length: usize) -> Place<'_> {
        let boundary =
            |at: usize| (0..=at.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at));
        let start = boundary(start).unwrap_or(0);
        Place {
            file: self,
            start,
            end: boundary(start + length).unwrap_or(start),
        }
    }
}

/// A range of bytes in a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place<'a> {
    pub file: &'a File,
    pub start: usize,
    pub end: usize,
}

impl Place<'_> {
    pub fn line(&self) -> usize {
        self.file.text[..self.start].matches('\n').count() + 1
    }

    pub fn line_start(&self) -> usize {
        self.file.text[..self.start]
            .rfind('\n')
            .map_or(0, |newline| newline + 1)
    }

    pub fn source_line(&self) -> &str {
        self.file.text[self.line_start()..]
            .split('\n')
            .next()
            .unwrap_or_default()
    }
}

impl std::fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.file.shown, self.line())
    }
}
