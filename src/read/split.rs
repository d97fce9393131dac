//! Cuts bytes into JSON records, however the file was saved.

use encoding_rs::{Decoder, UTF_8, UTF_16BE, UTF_16LE};
use serde_json::error::Category;

use super::Problem;
use crate::json::{Json, mend_surrogates};

const LARGEST_RECORD: usize = 256 << 20;

/// An unfinished record below this size is cheap to try again whenever it may have ended.
const SMALL: usize = 1 << 20;

pub(super) enum Piece<'r, 'a> {
    Record { record: &'r Json<'a>, line: usize },
    Junk(Problem),
}

pub(super) type Take<'t> = dyn FnMut(Piece<'_, '_>) -> Result<(), Problem> + 't;

#[derive(Default)]
pub(super) struct Splitter {
    /// The first bytes, until there are enough to tell the encoding.
    head: Vec<u8>,
    decoder: Option<Decoder>,
    /// Decoded, and not yet taken.
    pending: String,
    lines_taken: usize,
    /// How long `pending` was when it last failed to hold a whole record, and whether it had a line break.
    stalled: (usize, bool),
    /// After a fault in a pretty-printed value, the indented lines that remain of it are passed over.
    broken: Option<Problem>,
}

fn line_breaks(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

impl Splitter {
    pub fn feed(&mut self, bytes: &[u8], is_last: bool, take: &mut Take<'_>) -> Result<(), Problem> {
        let old_length = self.pending.len();
        self.decode(bytes, is_last);
        if is_last || self.pending.len() > LARGEST_RECORD || self.is_worth_a_try(old_length) {
            let text = mend_surrogates(std::mem::take(&mut self.pending).into());
            let taken = self.split(&text, is_last, take)?;
            self.pending = text.into_owned();
            self.pending.drain(..taken);
            self.stalled = (self.pending.len(), self.pending.contains('\n'));
        }
        if self.pending.len() > LARGEST_RECORD { Err(self.too_large()) } else { Ok(()) }
    }

    fn too_large(&self) -> Problem {
        Problem::new(
            self.lines_taken + 1,
            format!("a record is larger than the limit of {} MiB", LARGEST_RECORD >> 20),
        )
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) {
        let Some(decoder) = &mut self.decoder else {
            self.head.extend(bytes);
            // The decoder heeds a byte-order mark itself; this finds UTF-16 that has none.
            let encoding = match self.head.as_slice() {
                [] | [_] if !is_last => return,
                [1..=255, 0, ..] => UTF_16LE,
                [0, 1..=255, ..] => UTF_16BE,
                _ => UTF_8,
            };
            self.decoder = Some(encoding.new_decoder());
            let head = std::mem::take(&mut self.head);
            return self.decode(&head, is_last);
        };
        // The decoder touches all of a string's spare room, so it gets one of its own size.
        let mut decoded = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let _ = decoder.decode_to_string(bytes, &mut decoded, is_last);
        self.pending.push_str(&decoded);
    }

    /// Parsing an unfinished record again for every piece of it would be quadratic.
    fn is_worth_a_try(&self, old_length: usize) -> bool {
        let (stalled_at, is_multi_line) = self.stalled;
        let end = self.pending.trim_end();
        self.pending.len() >= 2 * stalled_at
            || !is_multi_line && self.pending[old_length..].contains('\n')
            || end.ends_with(['}', ']']) && end.len() < SMALL
            || end.ends_with("\n}")
            || end.ends_with("\n]")
    }

    /// Takes what is whole, and returns its length.
    fn split(&mut self, text: &str, is_last: bool, take: &mut Take<'_>) -> Result<usize, Problem> {
        let mut rest = text;
        loop {
            let remains = if self.broken.is_some() { self.pass_broken(&mut rest, is_last) } else { None };
            remains.map_or(Ok(()), |problem| take(Piece::Junk(problem)))?;
            if self.broken.is_some() {
                break;
            }
            let gap = rest.len()
                - rest
                    .trim_start_matches(|c: char| {
                        c.is_whitespace() || matches!(c, ',' | '\u{feff}' | '\u{1e}' | '\0')
                    })
                    .len();
            self.advance(&mut rest, gap);
            if rest.is_empty() || !self.next(&mut rest, is_last, take)? {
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
    fn next(&mut self, rest: &mut &str, is_last: bool, take: &mut Take<'_>) -> Result<bool, Problem> {
        let line = self.lines_taken + 1;
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Json<'_>>();
        let error = match rest.starts_with(['{', '[']).then(|| values.next()).flatten() {
            Some(Ok(_)) if values.byte_offset() > LARGEST_RECORD => return Err(self.too_large()),
            Some(Ok(record)) => {
                take(Piece::Record { record: &record, line })?;
                self.advance(rest, values.byte_offset());
                return Ok(true);
            }
            // A number that is cut short reads as invalid, not as unfinished.
            Some(Err(error)) if !is_last && (error.is_eof() || error.line() > line_breaks(rest)) => {
                return Ok(false);
            }
            Some(Err(error)) => Some(error),
            None => None,
        };
        if error.as_ref().is_some_and(|error| error.to_string().starts_with("recursion limit")) {
            return Err(Problem::new(line, "a record nests deeper than the limit of 127 levels"));
        }
        // How the next line starts tells whether it belongs to this one.
        let line_length = rest.find('\n').map(|end| end + 1).filter(|&length| length < rest.len());
        let Some(line_length) = line_length.or(is_last.then_some(rest.len())) else {
            return Ok(false);
        };
        let is_pretty = error.is_some()
            && (rest[..line_length].trim().len() == 1 || rest[line_length..].starts_with([' ', '\t']));
        let problem = Problem::new(line, describe(error.as_ref(), is_pretty.then_some(line)));
        self.advance(rest, line_length);
        if is_pretty {
            self.broken = Some(problem);
        } else {
            take(Piece::Junk(problem))?;
        }
        Ok(true)
    }

    /// Passes lines up to one that starts a value in its first column, and then gives the whole fault.
    fn pass_broken(&mut self, rest: &mut &str, is_last: bool) -> Option<Problem> {
        while !rest.starts_with(['{', '[']) && !(is_last && rest.is_empty()) {
            let length = rest.find('\n').map(|end| end + 1).or(is_last.then_some(rest.len()))?;
            self.broken.as_mut()?.last_line = self.lines_taken + 1;
            self.advance(rest, length);
        }
        self.broken.take()
    }
}

/// `pretty_from` is the line on which a value of several lines started.
fn describe(error: Option<&serde_json::Error>, pretty_from: Option<usize>) -> String {
    let Some(error) = error else { return "not JSON".to_owned() };
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    match pretty_from {
        _ if error.classify() == Category::Eof => "JSON that is cut short".to_owned(),
        Some(first) => format!(
            "invalid JSON: {cause} at line {}, column {}",
            first + error.line().max(1) - 1,
            error.column()
        ),
        None if error.line() > 1 => "JSON that is cut short".to_owned(),
        None => format!("invalid JSON: {cause} at column {}", error.column()),
    }
}
