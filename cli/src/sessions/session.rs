//! What the two ends of a session's file say of it. There may be thousands, so none is read whole for this.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::Value;

/// How many bytes are read at each end.
const END: u64 = 16 * 1024;
const TIME_KEYS: [&str; 7] = [
    "timestamp",
    "lastUpdated",
    "updated_at",
    "ts",
    "sentAt",
    "completed",
    "ended_at",
];

pub struct Session {
    pub file: PathBuf,
    /// The last that it records, or else when its file was changed.
    pub time: Timestamp,
    /// Its working directory.
    pub folder: Option<String>,
    pub is_sub_agent: bool,
}

impl Session {
    /// `None` for what is empty, is no file or can't be read.
    pub fn of(file: PathBuf) -> Option<Self> {
        let metadata = fs::metadata(&file)
            .ok()
            .filter(|own| own.is_file() && own.len() > 0)?;
        let head = text_from(&file, 0)?;
        let tail = text_from(&file, metadata.len().saturating_sub(END))?;
        let times = TIME_KEYS
            .iter()
            .filter_map(|key| values(&tail, key).next_back());
        let time = times.filter_map(|value| instant(&value)).max();
        let name = file.file_name()?.to_string_lossy();
        let is_sub_agent = name.starts_with("agent-")
            && values(&head, "isSidechain").next() != Some(false.into())
            || file
                .parent()
                .is_some_and(|folder| folder.ends_with("subagents"))
            || values(&head, "kind").next() == Some("subagent".into())
            || values(&head, "source")
                .next()
                .is_some_and(|source| source.get("subagent").is_some());
        Some(Self {
            time: time.or(metadata.modified().ok()?.try_into().ok())?,
            folder: folder_beside(&file)
                .or_else(|| folder_in(&head))
                .or_else(|| folder_in(&tail)),
            is_sub_agent,
            file,
        })
    }

    pub fn is_from(&self, directory: &Path) -> bool {
        if let Some(folder) = &self.folder {
            return Path::new(folder) == directory
                || same_file::is_same_file(folder, directory).unwrap_or(false);
        }
        // Some agents only name a folder after the directory. That name has none of its other letters.
        let letters = |name: &str| {
            name.replace(|c: char| c.is_ascii_punctuation() || c == ' ', "-")
                .trim_matches('-')
                .to_owned()
        };
        let mut names = self
            .file
            .ancestors()
            .skip(1)
            .take(3)
            .filter_map(Path::file_name);
        names.any(|name| letters(&name.to_string_lossy()) == letters(&directory.to_string_lossy()))
    }
}

fn text_from(file: &Path, offset: u64) -> Option<String> {
    let (mut file, mut bytes) = (File::open(file).ok()?, Vec::new());
    file.seek(SeekFrom::Start(offset)).ok()?;
    file.take(END).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// The values of a key, at any depth of JSON that may be cut at both ends.
fn values<'t>(text: &'t str, key: &str) -> impl DoubleEndedIterator<Item = Value> + use<'t> {
    let pieces: Vec<_> = text.split(&format!("\"{key}\":")).skip(1).collect();
    pieces.into_iter().filter_map(|rest| {
        serde_json::Deserializer::from_str(rest)
            .into_iter()
            .next()?
            .ok()
    })
}

/// A number is taken as milliseconds, if it is large enough to be a date.
fn instant(value: &Value) -> Option<Timestamp> {
    match value.as_i64() {
        Some(number @ 1_000_000_000_000..) => Timestamp::from_millisecond(number).ok(),
        _ => value.as_str()?.parse().ok(),
    }
}

fn folder_in(text: &str) -> Option<String> {
    // A relative one is a call's argument.
    if let Some(Value::String(folder)) = values(text, "cwd").next()
        && !folder.starts_with('.')
        && folder.contains(['/', '\\'])
    {
        return Some(folder);
    }
    // Amp has its address.
    let trees = values(text, "trees").next()?;
    let path = trees[0]["uri"].as_str()?.strip_prefix("file://")?;
    let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
    // A Windows path has a slash before its drive there: `/c:/Users`.
    let has_drive = matches!(path.as_bytes(), [b'/', b'a'..=b'z' | b'A'..=b'Z', b':', ..]);
    Some(path[usize::from(has_drive)..].to_owned())
}

/// Gemini CLI and Cline keep it in another file.
fn folder_beside(file: &Path) -> Option<String> {
    if let Some(id) = file.file_name()?.to_str()?.strip_suffix(".messages.json") {
        return folder_in(&text_from(&file.with_file_name(format!("{id}.json")), 0)?);
    }
    let root = fs::read_to_string(file.with_file_name("../.project_root")).ok()?;
    Some(root.trim().to_owned())
}
