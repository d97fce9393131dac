//! Cuts a reply into pieces that are laid out on their own, and that no later text can change.

/// Past this many bytes, a piece ends at the next line where it can.
const LONG: usize = 1024;

#[derive(Clone, Debug, Default)]
pub(super) struct Paragraphs {
    /// Of each piece but the first.
    starts: Vec<Start>,
    /// The start of the first line that is not whole yet.
    scanned: usize,
    /// The line that opened the code block that `scanned` is in.
    fence: Option<String>,
    is_after_blank: bool,
    has_words: bool,
    /// If the last line without an indent was an item of a list, the marker that its layout gives the next item.
    next_marker: Option<String>,
}

#[derive(Clone, Debug)]
struct Start {
    at: usize,
    fence: Option<String>,
    is_after_blank: bool,
}

pub(super) struct Piece<'t> {
    pub text: &'t str,
    before: &'t str,
    /// The line that opened the code block in which it starts.
    #[cfg_attr(not(feature = "markdown"), allow(dead_code))]
    pub fence: Option<&'t str>,
    /// The next piece follows without a blank row.
    pub runs_on: bool,
}

impl Piece<'_> {
    /// Its part of another text that has as many lines as the reply.
    pub fn same_lines_of<'o>(&self, other: &'o str) -> &'o str {
        let length = |text: &str, lines: &str| -> usize {
            let count = lines.split_inclusive('\n').count();
            text.split_inclusive('\n').take(count).map(str::len).sum()
        };
        let rest = &other[length(other, self.before)..];
        &rest[..length(rest, self.text)]
    }
}

impl Paragraphs {
    /// `text` starts with all that it had before.
    pub fn extend(&mut self, text: &str) {
        for line in text
            .get(self.scanned..)
            .unwrap_or_default()
            .split_inclusive('\n')
        {
            if self.starts_piece(line) {
                self.starts.push(Start {
                    at: self.scanned,
                    fence: self.fence.clone(),
                    is_after_blank: self.is_after_blank,
                });
            }
            if line.ends_with('\n') {
                self.pass(line);
            }
        }
    }

    /// This looks only at the start of the line, so it holds however the line goes on.
    fn starts_piece(&self, line: &str) -> bool {
        let length = self.scanned - self.starts.last().map_or(0, |start| start.at);
        let is_flush = !line.starts_with(char::is_whitespace);
        match &self.fence {
            _ if length == 0 || !self.has_words => false,
            // A line that starts like a fence may end the block, and leave the piece empty.
            Some(fence) => {
                length > LONG
                    && !fence.starts_with(' ')
                    && !line.starts_with(['`', '~', '\n', '\r'])
            }
            // A piece that starts at another number would be counted from there.
            None if self.next_marker.is_some()
                && item_marker(line) == self.next_marker.as_deref() =>
            {
                true
            }
            None => {
                is_flush
                    && (self.is_after_blank || length > LONG && !line.starts_with(['|', '=', '>']))
            }
        }
    }

    fn pass(&mut self, line: &str) {
        self.scanned += line.len();
        let bare = line.trim();
        match &self.fence {
            Some(opener)
                if bare.starts_with(fence_mark(opener.trim_start()))
                    && fence_mark(bare) == bare =>
            {
                self.fence = None
            }
            Some(_) => {}
            None if opens_fence(bare) => self.fence = Some(line.trim_end().to_owned()),
            None => {}
        }
        self.is_after_blank = bare.is_empty() && self.fence.is_none();
        if !line.starts_with(char::is_whitespace) {
            let marker = item_marker(line).filter(|_| self.fence.is_none());
            self.next_marker = marker.map(|own| marker_after(own, self.next_marker.as_deref()));
        }
        self.has_words |= !bare.is_empty();
    }

    pub fn count(&self) -> usize {
        self.starts.len() + 1
    }

    pub fn piece<'t>(&'t self, index: usize, text: &'t str) -> Option<Piece<'t>> {
        let start = match index.checked_sub(1) {
            Some(before) => Some(self.starts.get(before)?),
            None => None,
        };
        let next = self.starts.get(index);
        let from = start.map_or(0, |start| start.at);
        Some(Piece {
            text: text.get(from..next.map_or(text.len(), |next| next.at.min(text.len())))?,
            before: &text[..from],
            fence: start.and_then(|start| start.fence.as_deref()),
            runs_on: next.is_some_and(|next| !next.is_after_blank),
        })
    }
}

/// The bullet or the number of a line that starts an item of a list, once the item's text has begun.
fn item_marker(line: &str) -> Option<&str> {
    let (marker, text) = line.split_once(' ')?;
    let is_number = |number: &str| number.parse::<u32>().is_ok();
    let is_marker =
        matches!(marker, "-" | "*" | "+") || marker.strip_suffix(['.', ')']).is_some_and(is_number);
    (is_marker && !text.trim_start().is_empty()).then_some(marker)
}

/// `expected` is what the layout shows in place of an item's own number.
fn marker_after(own: &str, expected: Option<&str>) -> String {
    let (_, sign) = own.split_at(own.len() - 1);
    let shown = expected
        .filter(|marker| marker.ends_with(sign))
        .unwrap_or(own);
    match shown.trim_end_matches(sign).parse::<u64>() {
        Ok(number) => format!("{}{sign}", number + 1),
        Err(_) => own.to_owned(),
    }
}

/// The backticks or tildes that a line starts with.
fn fence_mark(line: &str) -> &str {
    let sign = if line.starts_with('~') { '~' } else { '`' };
    &line[..line.len() - line.trim_start_matches(sign).len()]
}

fn opens_fence(line: &str) -> bool {
    let mark = fence_mark(line);
    mark.len() >= 3 && !line[mark.len()..].contains('`')
}
