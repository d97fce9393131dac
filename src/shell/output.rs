//! A command's output, as the lines in which a sign may stand.

use std::borrow::Cow;

use toolfold_rules::Text;

use super::known::program_name;
use super::pattern::fits;
use crate::text::as_printed;

/// The middle of a longer output is left out, as harnesses leave it out.
const LINES_AT_EACH_END: usize = 500;
/// A longer line is no sign. In UTF-16 units, for the two runtimes to agree.
const LONGEST_LINE: usize = 400;
/// In an error, the program's name may follow the shell's and a line number.
const FIELDS_BEFORE_MESSAGE: usize = 3;

pub(super) struct Line<'a> {
    /// Without colours, or space at its ends.
    pub text: Cow<'a, str>,
    /// It starts at the margin and has a colon, as errors do.
    pub may_be_error: bool,
    is_indented: bool,
}

/// In no order. Also says whether they are all of them.
pub(super) fn lines(output: &str) -> (Vec<Line<'_>>, bool) {
    let mut all = output.split(['\n', '\r']).filter_map(Line::of);
    let mut lines: Vec<_> = all.by_ref().take(LINES_AT_EACH_END).collect();
    lines.extend(all.by_ref().rev().take(LINES_AT_EACH_END));
    (lines, all.next().is_none())
}

impl<'a> Line<'a> {
    fn of(given: &'a str) -> Option<Self> {
        let (text, is_indented) = if given.contains('\x1b') {
            let cells: Vec<_> = given.split('\t').map(as_printed).collect();
            let printed = cells.join("\t");
            (
                Cow::Owned(printed.trim_ascii().to_owned()),
                printed.starts_with([' ', '\t']),
            )
        } else {
            (
                Cow::Borrowed(given.trim_ascii()),
                given.starts_with([' ', '\t']),
            )
        };
        let is_short =
            text.len() <= LONGEST_LINE || text.encode_utf16().nth(LONGEST_LINE).is_none();
        (is_short && !text.is_empty()).then(|| Self {
            may_be_error: !is_indented && text.contains(':'),
            is_indented,
            text,
        })
    }

    pub fn fits_any(&self, patterns: &[Text]) -> bool {
        patterns.iter().any(|pattern| fits(pattern, &self.text))
    }

    /// Whether it starts with space, `+` or `-`, or has a line number as in `7:` and `a.log-7-`.
    pub fn may_be_prefixed(&self) -> bool {
        let is_number =
            |field: &str| !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
        let mut fields = self.text.split([':', '-', '\t']);
        fields.next_back();
        self.is_indented || self.text.starts_with(['+', '-']) || fields.any(is_number)
    }

    /// What stands between its colons.
    pub fn fields(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.text.split(':').map(str::trim_ascii)
    }

    /// As in `cat: a.rs: No such file`, `bash: cd: x: No such file` or `zsh:cd:1: no such file`.
    pub fn is_error_of(&self, program: &str) -> bool {
        let mut fields = self.fields();
        fields.next_back();
        let mut names = fields.take(FIELDS_BEFORE_MESSAGE).map(program_name);
        !program.is_empty() && names.any(|name| name == program)
    }

    /// Whether it has `word` as a whole, perhaps in quotes.
    pub fn names(&self, word: &str) -> bool {
        const BOUNDS: [char; 7] = [' ', ':', '\'', '"', '`', '‘', '’'];
        let mut places = self.text.match_indices(word).map(|(at, _)| at);
        !word.is_empty()
            && places.any(|at| {
                let (before, after) = (&self.text[..at], &self.text[at + word.len()..]);
                before.ends_with(BOUNDS) && (after.is_empty() || after.starts_with(BOUNDS))
            })
    }

    /// Whether it ends with a path, as `ls` prints a file that it was given.
    pub fn lists(&self, path: &str) -> bool {
        let last = self.text.rsplit(' ').next().unwrap_or_default();
        !matches!(last, "." | "..")
            && path
                .strip_suffix(last)
                .is_some_and(|before| before.is_empty() || before.ends_with('/'))
    }
}
