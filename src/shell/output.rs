//! What a command's output shows of its members.

use std::cell::OnceCell;

use toolfold_rules::Text;

/// Only this many lines at each end are looked at, so that a long output costs no more than a short one.
const LINES_AT_EACH_END: usize = 100;
/// A longer line is no sign.
const LONGEST_LINE: usize = 400;

pub(super) struct Output<'a> {
    text: &'a str,
    lines: OnceCell<Vec<&'a str>>,
}

impl<'a> Output<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            lines: OnceCell::new(),
        }
    }

    fn lines(&self) -> &[&'a str] {
        self.lines.get_or_init(|| {
            let mut all = self.text.split('\n');
            let mut lines: Vec<_> = all.by_ref().take(LINES_AT_EACH_END).collect();
            lines.extend(all.rev().take(LINES_AT_EACH_END));
            lines.retain(|line| line.len() <= LONGEST_LINE);
            lines.into_iter().map(str::trim_ascii).collect()
        })
    }

    /// Whether a line fits one of `signs`, and none of `ignored`.
    pub fn has_sign(&self, signs: &[Text], ignored: &[Text]) -> bool {
        let fits_any = |patterns: &[Text], line: &str| {
            patterns
                .iter()
                .any(|pattern| fits(pattern.as_bytes(), line.as_bytes()))
        };
        !signs.is_empty()
            && self
                .lines()
                .iter()
                .any(|line| fits_any(signs, line) && !fits_any(ignored, line))
    }

    /// As in `cat: a.rs: No such file`, `bash: cd: x: No such file` or `zsh:cd:1: no such file`.
    pub fn has_error_of(&self, program: &str) -> bool {
        let names_it = |line: &&str| {
            let mut fields = line.split(':').map(str::trim_ascii);
            fields.next_back();
            fields.take(3).any(|field| field == program)
        };
        !program.is_empty() && self.lines().iter().any(names_it)
    }

    /// Whether a line has one of these phrases, and `name` as a word.
    pub fn says_of(&self, name: &str, phrases: &[Text]) -> bool {
        self.lines().iter().any(|line| {
            phrases.iter().any(|phrase| line.contains(&**phrase))
                && line
                    .split([' ', ':', '\'', '"', '`'])
                    .any(|word| word == name)
        })
    }

    /// Whether a line ends with a path, as `ls` prints a file that it was given.
    pub fn lists(&self, path: &str) -> bool {
        self.lines()
            .iter()
            .filter_map(|line| line.rsplit(' ').next())
            .any(|last| {
                !matches!(last, "" | "." | "..")
                    && path
                        .strip_suffix(last)
                        .is_some_and(|before| before.is_empty() || before.ends_with('/'))
            })
    }
}

/// In a pattern, `*` is any text and `#` is a hexadecimal digit.
fn fits(pattern: &[u8], mut line: &[u8]) -> bool {
    let is_same = |part: &[u8], text: &[u8]| {
        part.len() == text.len()
            && part
                .iter()
                .zip(text)
                .all(|(wanted, byte)| wanted == byte || *wanted == b'#' && byte.is_ascii_hexdigit())
    };
    let mut parts = pattern.split(|&byte| byte == b'*');
    let first = parts.next().unwrap_or_default();
    let Some(last) = parts.next_back() else {
        return is_same(first, line);
    };
    if line.len() < first.len() + last.len()
        || !is_same(first, &line[..first.len()])
        || !is_same(last, &line[line.len() - last.len()..])
    {
        return false;
    }
    line = &line[first.len()..line.len() - last.len()];
    for part in parts.filter(|part| !part.is_empty()) {
        let Some(at) = line
            .windows(part.len())
            .position(|text| is_same(part, text))
        else {
            return false;
        };
        line = &line[at + part.len()..];
    }
    true
}
