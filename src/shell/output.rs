//! A command's output, as the lines in which a sign may stand.

use std::borrow::Cow;

use toolfold_rules::Text;

use super::known::program_name;
use super::pattern::fits;
use crate::text::as_printed;

/// A longer line is no sign.
const LONGEST_LINE: usize = 400;
/// In an error, the program's name may follow the shell's and a line number.
const FIELDS_BEFORE_MESSAGE: usize = 3;

pub(super) struct Line<'a> {
    /// Without colours, or space at its ends.
    pub text: Cow<'a, str>,
    /// It starts at the margin and has a colon, as errors do.
    pub may_be_error: bool,
}

pub(super) fn lines(output: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for given in output.split(['\n', '\r']) {
        let (text, is_indented) = if given.contains('\x1b') {
            let printed = as_printed(given);
            (
                Cow::Owned(printed.trim_ascii().to_owned()),
                printed.starts_with(' '),
            )
        } else {
            (
                Cow::Borrowed(given.trim_ascii()),
                given.starts_with([' ', '\t']),
            )
        };
        if (1..=LONGEST_LINE).contains(&text.len()) {
            let may_be_error = !is_indented && text.contains(':');
            lines.push(Line { text, may_be_error });
        }
    }
    lines
}

impl Line<'_> {
    pub fn fits_any(&self, patterns: &[Text]) -> bool {
        patterns.iter().any(|pattern| fits(pattern, &self.text))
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
