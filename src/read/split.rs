//! Cuts bytes into JSON records, however the file was saved.

use super::problem::Problem;
use crate::json::{Fault, Json, Nesting, first_value};
use encoding_rs::{Decoder, UTF_8};

const LARGEST_RECORD: usize = 256 << 20;

/// The lines that hold no record: those of server-sent events, and the one that `opencode export` prints.
const EVENT_LINES: [&str; 6] = [
    "event:",
    "id:",
    "retry:",
    ":",
    "[DONE]",
    "Exporting session",
];
const COMPRESSED: [(&str, &[u8]); 5] = [
    ("gzip", b"\x1f\x8b"),
    ("zstd", b"\x28\xb5\x2f\xfd"),
    ("zip", b"PK\x03\x04"),
    ("xz", b"\xfd7zXZ"),
    ("bzip2", b"BZh"),
];

pub(super) enum Piece<'r, 'a> {
    Record { record: &'r Json<'a>, line: usize },
    Junk(Problem),
}

pub(super) type Take<'t> = dyn FnMut(Piece<'_, '_>) -> Result<(), Problem> + 't;

#[derive(Default)]
pub(super) struct Splitter {
    decoder: Option<Decoder>,
    /// Decoded, and not yet taken.
    pending: String,
    lines_taken: usize,
    has_ended: bool,
    /// How long `pending` was when it last failed to hold a whole record, and whether it had a line break.
    stalled: (usize, bool),
    /// Of `pending`.
    nesting: Nesting,
    /// After a fault in a pretty-printed value, the indented lines that remain of it are passed over.
    broken: Option<Problem>,
}

pub(super) fn line_breaks(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

impl Splitter {
    #[cfg(feature = "serve")]
    pub fn after_lines(lines_taken: usize) -> Self {
        Self {
            lines_taken,
            ..Self::default()
        }
    }

    pub fn feed(&mut self, bytes: &[u8], take: &mut Take<'_>) -> Result<(), Problem> {
        let kind = COMPRESSED
            .iter()
            .find(|(_, start)| bytes.starts_with(start));
        if let Some((kind, _)) = kind.filter(|_| self.decoder.is_none()) {
            let cause = format!("this is compressed with {kind}; decompress it first");
            return Err(Problem::new(1, cause));
        }
        let old_length = self.pending.len();
        self.decode(bytes, false);
        if self.pending.len() > LARGEST_RECORD || self.is_worth_a_try(old_length) {
            self.take_whole_records(take)?;
        }
        if self.pending.len() > LARGEST_RECORD {
            Err(self.too_large())
        } else {
            Ok(())
        }
    }

    pub fn finish(&mut self, take: &mut Take<'_>) -> Result<(), Problem> {
        self.decode(&[], true);
        self.has_ended = true;
        self.take_whole_records(take)
    }

    /// A byte-order mark picks UTF-16, and what is invalid becomes U+FFFD.
    fn decode(&mut self, bytes: &[u8], is_last: bool) {
        let decoder = self.decoder.get_or_insert_with(|| UTF_8.new_decoder());
        self.pending.reserve(
            decoder
                .max_utf8_buffer_length(bytes.len())
                .unwrap_or_default(),
        );
        let _ = decoder.decode_to_string(bytes, &mut self.pending, is_last);
    }

    fn take_whole_records(&mut self, take: &mut Take<'_>) -> Result<(), Problem> {
        let text = std::mem::take(&mut self.pending);
        let taken = self.split(&text, take)?;
        self.pending = text;
        self.pending.drain(..taken);
        if taken > 0 {
            self.nesting = Nesting::default();
        }
        self.stalled = (self.pending.len(), self.pending.contains('\n'));
        Ok(())
    }

    fn too_large(&self) -> Problem {
        Problem::new(
            self.lines_taken + 1,
            format!(
                "a record is larger than the limit of {} MiB",
                LARGEST_RECORD >> 20
            ),
        )
    }

    /// Parsing an unfinished record again for every piece of it would be quadratic.
    fn is_worth_a_try(&mut self, old_length: usize) -> bool {
        let (stalled_at, is_multi_line) = self.stalled;
        self.pending.len() >= 2 * stalled_at
            || !is_multi_line && self.pending[old_length..].contains('\n')
            || self.pending.trim_end().ends_with(['}', ']']) && !self.nesting.is_open(&self.pending)
    }

    /// Takes what is whole, and returns its length.
    fn split(&mut self, text: &str, take: &mut Take<'_>) -> Result<usize, Problem> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '\u{feff}' | '\u{1e}' | '\0');
        let mut rest = text;
        loop {
            if self.broken.is_some() {
                let Some(problem) = self.pass_broken(&mut rest) else {
                    break;
                };
                take(Piece::Junk(problem))?;
            }
            let gap = rest.len() - rest.trim_start_matches(is_gap).len();
            self.advance(&mut rest, gap);
            if rest.is_empty() || !self.next(&mut rest, take)? {
                break;
            }
        }
        Ok(text.len() - rest.len())
    }

    fn advance(&mut self, rest: &mut &str, length: usize) {
        self.lines_taken += line_breaks(&rest[..length]);
        *rest = &rest[length..];
    }

    /// Takes one record or one faulty line. `false` if more text must come first.
    fn next(&mut self, rest: &mut &str, take: &mut Take<'_>) -> Result<bool, Problem> {
        let line = self.lines_taken + 1;
        if let Some(record) = rest.strip_prefix("data:") {
            *rest = record;
            return Ok(true);
        }
        let fault = match rest.starts_with(['{', '[']).then(|| first_value(rest)) {
            Some(Ok((_, length))) if length > LARGEST_RECORD => return Err(self.too_large()),
            Some(Ok((record, length))) => {
                take(Piece::Record {
                    record: &record,
                    line,
                })?;
                self.advance(rest, length);
                return Ok(true);
            }
            Some(Err(Fault::CutShort)) if !self.has_ended => return Ok(false),
            Some(Err(fault @ Fault::TooDeep)) => {
                return Err(Problem::new(line, fault.describe(rest, line)));
            }
            Some(Err(fault)) => Some(fault),
            None => None,
        };
        if EVENT_LINES.iter().any(|start| rest.starts_with(start)) {
            let length = rest.find('\n').or(self.has_ended.then_some(rest.len()));
            self.advance(rest, length.unwrap_or(0));
            return Ok(length.is_some());
        }
        // How the next line starts tells whether it belongs to this one.
        let line_length = rest
            .find('\n')
            .map(|end| end + 1)
            .filter(|&length| length < rest.len());
        let Some(line_length) = line_length.or(self.has_ended.then_some(rest.len())) else {
            return Ok(false);
        };
        let is_pretty = fault.is_some()
            && (rest[..line_length].trim().len() == 1
                || rest[line_length..].starts_with([' ', '\t']));
        let cause = match fault {
            _ if rest[..line_length].contains('\0') => {
                "text with zero bytes, such as UTF-16 without a byte-order mark".to_owned()
            }
            None => "not JSON".to_owned(),
            Some(Fault::Unexpected(at)) if !is_pretty && at + 1 >= line_length => {
                Fault::CutShort.describe(rest, line)
            }
            Some(fault) => fault.describe(rest, line),
        };
        let problem = Problem::new(line, cause);
        self.advance(rest, line_length);
        if is_pretty {
            self.broken = Some(problem);
        } else {
            take(Piece::Junk(problem))?;
        }
        Ok(true)
    }

    /// Passes lines up to one that starts a value in its first column, and then gives the whole fault.
    fn pass_broken(&mut self, rest: &mut &str) -> Option<Problem> {
        while !(rest.starts_with(['{', '[']) || self.has_ended && rest.is_empty()) {
            let length = rest
                .find('\n')
                .map(|end| end + 1)
                .or(self.has_ended.then_some(rest.len()))?;
            self.broken.as_mut()?.last_line = self.lines_taken + 1;
            self.advance(rest, length);
        }
        self.broken.take()
    }
}
