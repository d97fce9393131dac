//! The bodies of private keys: the lines of base64 below a PEM marker.

use std::ops::Range;

use memchr::memmem;

const BEGIN: &str = "-----BEGIN ";
const END: &str = "-----END ";
/// The fewest characters of a line that is not a key's last.
const SHORTEST_LINE: usize = 16;
const WIDEST_MARGIN: usize = 200;
const HEADERS: [&str; 4] = ["Proc-Type:", "DEK-Info:", "Version:", "Comment:"];

/// A body ends at the first line that is anything else, so that a marker can hide no command or code.
pub(crate) fn bodies(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut starts) = (
        Vec::new(),
        memmem::find_iter(text.as_bytes(), BEGIN).peekable(),
    );
    while let Some(at) = starts.next() {
        let until_next = &text[at + BEGIN.len()..starts.peek().copied().unwrap_or(text.len())];
        if let Some((label, rest)) = until_next.split_once("-----")
            && label.contains("PRIVATE KEY")
            && !label.contains('\n')
        {
            let offset = at + BEGIN.len() + until_next.len() - rest.len();
            let margin = text.as_bytes()[..at]
                .iter()
                .rev()
                .take(WIDEST_MARGIN)
                .take_while(|&&byte| byte != b'\n');
            let body = on_one_line(rest).unwrap_or_else(|| lines(rest, margin.count()));
            found.extend(
                body.into_iter()
                    .map(|line| offset + line.start..offset + line.end),
            );
        }
    }
    found
}

/// As `echo $KEY` prints it.
fn on_one_line(rest: &str) -> Option<Vec<Range<usize>>> {
    let body = rest.trim_start_matches(|c| is_base64(c) || c == ' ');
    let length = rest.len() - body.len();
    (body.starts_with(END) && length >= SHORTEST_LINE).then(|| std::iter::once(0..length).collect())
}

/// `margin` is the length of what stands before the marker, such as a log's time, which each line may have.
fn lines(rest: &str, margin: usize) -> Vec<Range<usize>> {
    let (mut found, mut has_header) = (Vec::new(), false);
    let mut all = split_lines(rest).peekable();
    // With anything after it but the backslash of an escape, the marker is only mentioned.
    if all.next().is_none_or(|(_, line)| {
        !line
            .trim_end_matches("\\r")
            .trim_matches(['\\', '\r', ' '])
            .is_empty()
            && !line.ends_with(['"', '+', ','])
    }) {
        return found;
    }
    while let Some((start, line)) = all.next() {
        if HEADERS.iter().any(|header| line.contains(header)) {
            has_header = true;
            continue;
        }
        let Some(run) = base64_of(line, margin) else {
            break;
        };
        let text = &line[run.clone()];
        if text
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'+')
        {
            // It is blank, but for its number or the sign of a diff.
            continue;
        }
        let is_last = match all.peek() {
            Some((_, next)) => !found.is_empty() && (next.contains(END) || text.ends_with('=')),
            None => !found.is_empty() || !text.starts_with('/'),
        };
        // Only an encrypted key can start as a path does.
        let may_be_first = !found.is_empty() || has_header || !text.starts_with('/');
        let is_full =
            text.len() >= SHORTEST_LINE && text.contains(|c: char| c.is_ascii_uppercase());
        if !(is_last || is_full && may_be_first) {
            break;
        }
        found.push(start + run.start..start + run.end);
    }
    found
}

/// With where each starts. In JSON and in code, a line ends with `\n`.
fn split_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let rest = &text[start..];
        let mut ends = memchr::memchr2_iter(b'\n', b'\\', rest.as_bytes());
        let end = ends.find(|&at| rest[at..].starts_with('\n') || rest[at..].starts_with("\\n"));
        next = end.map(|end| start + end + if rest[end..].starts_with('\n') { 1 } else { 2 });
        Some((start, &rest[..end.unwrap_or(rest.len())]))
    })
}

/// A line's one run of base64, beside which it may have quotes, a line number or the file name that grep prints.
fn base64_of(line: &str, margin: usize) -> Option<Range<usize>> {
    let line = line.strip_suffix("\\r").unwrap_or(line);
    let line = line.strip_suffix(" +").unwrap_or(line);
    let trimmed = line.trim_end_matches(['"', '\'', ',', '\\', '\r', ' ', '\t']);
    let before = trimmed.trim_end_matches(|c| is_base64(c) || c == '\\');
    // A line number in it may gain a digit.
    let is_margin = margin > 1 && before.len().abs_diff(margin) <= 1;
    let is_file_name = before.ends_with([':', '-']) && !before.contains(' ');
    let has_words = before.contains(|c: char| c.is_ascii_alphabetic() || ";|&$`".contains(c));
    (is_file_name || is_margin || !has_words).then_some(before.len()..trimmed.len())
}

/// Whether a line has the width at which PEM or OpenSSH wraps a key, and nothing but base64.
#[cfg(feature = "cards")]
pub(crate) fn is_full_line(line: &str) -> bool {
    let line = line.trim_ascii();
    let has = |kind: fn(&u8) -> bool| line.as_bytes().iter().any(kind);
    matches!(line.len(), 64 | 70)
        && line.chars().all(is_base64)
        && has(u8::is_ascii_uppercase)
        && has(u8::is_ascii_lowercase)
        && has(u8::is_ascii_digit)
}

fn is_base64(character: char) -> bool {
    character.is_ascii_alphanumeric() || "+/=".contains(character)
}
