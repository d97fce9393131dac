//! Finds the real cause of a file that can't be parsed.

use fluent_syntax::parser::{self, ErrorKind, ParserError};

use crate::diagnostic::{Report, closest, quoted};
use crate::source::{File, Place};

/// Text that the parser could not read.
pub(crate) struct Junk<'a> {
    pub file: &'a File,
    pub text: &'a str,
    pub error: ParserError,
    /// The message that it is part of.
    pub id: String,
}

/// The parser recurses, so deeper nesting is refused before it can exhaust the stack.
const DEEPEST_NESTING: usize = 32;

/// Whether a file is fit to hand to a parser.
pub(crate) fn is_readable(file: &File, report: &mut Report) -> bool {
    if let Some(at) = file.invalid_at {
        report.error(
            file.place(at, 0),
            "the file is not UTF-8",
            "save it again with the encoding UTF-8",
        );
        return false;
    }
    // fluent-syntax panics when it quotes such an escape in its own error.
    let is_cut_by_letter = |&(at, _): &(usize, &str)| {
        let digits = match file.text.as_bytes().get(at + 1) {
            Some(b'u') => 4,
            Some(b'U') => 6,
            _ => return false,
        };
        file.text[at + 2..]
            .chars()
            .take(digits)
            .find(|c| !c.is_ascii_hexdigit())
            .is_some_and(|c| !c.is_ascii())
    };
    if let Some((at, _)) = file.text.match_indices('\\').find(is_cut_by_letter) {
        report.error(
            file.place(at, 2),
            "this escape is too short",
            "write four hexadecimal digits after `\\u`, or six after `\\U`",
        );
        return false;
    }
    let mut depth = 0usize;
    let too_deep = file.text.bytes().position(|byte| {
        depth = match byte {
            b'{' | b'(' | b'[' => depth + 1,
            b'}' | b')' | b']' => depth.saturating_sub(1),
            _ => depth,
        };
        depth > DEEPEST_NESTING
    });
    if let Some(at) = too_deep {
        let message = format!("brackets nest more than {DEEPEST_NESTING} deep");
        report.error(
            file.place(at, 1),
            message,
            "close the brackets that are left open",
        );
    }
    too_deep.is_none()
}

/// Whether an invisible character stands before a form or a variant, which Fluent would then take for text.
pub(crate) fn hides_structure(file: &File, report: &mut Report) -> bool {
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let mut is_hidden = false;
    for line in file.text.lines() {
        let line = line.trim_start_matches(' ');
        let Some(first) = line.chars().next().filter(|c| is_invisible(*c)) else {
            continue;
        };
        let rest = line.trim_start_matches(|c| c == ' ' || is_invisible(c));
        let form = rest.strip_prefix('.').and_then(|form| form.split_once('='));
        let variant = rest.trim_start_matches('*').strip_prefix('[');
        let name = form.or(variant.and_then(|variant| variant.split_once(']')));
        if name.is_some_and(|(name, _)| is_name(name.trim())) {
            report_character(file.at(&line[..first.len_utf8()]), first, report);
            is_hidden = true;
        }
    }
    is_hidden
}

/// Reports why the parser gave up. `variables` are those that the junk's message has.
pub(crate) fn explain_junk(junk: &Junk<'_>, variables: &[&str], report: &mut Report) {
    let (file, error, junk) = (junk.file, &junk.error, junk.text);
    if translated_variable(file, junk, variables, report) {
        return;
    }
    let junk_start = file.at(junk).start;
    let tab = junk
        .match_indices('\t')
        .map(|(at, _)| junk_start + at)
        .find(|&at| {
            let place = file.place(at, 1);
            file.text[place.line_start()..at]
                .trim_start_matches(' ')
                .is_empty()
        });
    if let Some(at) = tab {
        return report.error(
            file.place(at, 1),
            "a tab can't indent Fluent",
            "indent with spaces",
        );
    }
    // The parser backs out of a faulty attribute, and then only knows that the message ends too soon.
    let is_vague = junk.trim_start().starts_with('.')
        || matches!(error.kind, ErrorKind::ExpectedMessageField { .. });
    let dot = junk
        .lines()
        .map(str::trim_start)
        .find(|line| line.starts_with('.'))
        .filter(|_| is_vague);
    if let Some(dot) = dot {
        const HEAD: &str = "a = a\n";
        let attribute = &junk[file.at(dot).start - junk_start + 1..];
        let as_message = format!("{HEAD}{attribute}");
        if let Err((_, errors)) = parser::parse(as_message.as_str())
            && let Some(inner) = errors.first()
        {
            let at = file.at(attribute).start + inner.pos.start.saturating_sub(HEAD.len());
            return explain(file, junk, at, &inner.kind, report);
        }
    }
    explain(file, junk, error.pos.start, &error.kind, report);
}

/// Whether a variable's name has a letter that Fluent doesn't allow.
fn translated_variable(file: &File, junk: &str, variables: &[&str], report: &mut Report) -> bool {
    for (at, _) in junk.match_indices('$') {
        let is_in_name = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_');
        let name = junk[at + 1..]
            .split(|c| !is_in_name(c))
            .next()
            .unwrap_or_default();
        let Some(letter) = name.chars().find(|c| !c.is_ascii()) else {
            continue;
        };
        let help = match closest(name, variables.iter().copied()) {
            Some(meant) => format!("write `${meant}`, in plain English letters"),
            None if variables.is_empty() => "this message has no variables; remove it".to_owned(),
            None => {
                let names = quoted(variables.iter().map(|name| format!("${name}")));
                format!("keep the English name; this message has {names}")
            }
        };
        let message = format!(
            "a variable's name is not translated, and `${name}` has the letter {}",
            code_point(letter)
        );
        report.error(file.at(name), message, help);
        return true;
    }
    false
}

fn explain(file: &File, junk: &str, at: usize, kind: &ErrorKind, report: &mut Report) {
    let junk_start = file.at(junk).start;
    let at_fault = file.text.get(at..).and_then(|rest| rest.chars().next());
    let stranger = at_fault.filter(|c| !c.is_ascii()).map(|c| (at, c));
    // Text may hold these, so the parser stumbles only later.
    let in_text = junk
        .char_indices()
        .find(|(_, c)| "｛｝［］＊＄".contains(*c))
        .map(|(offset, c)| (junk_start + offset, c));
    if let Some((at, character)) = stranger.or(in_text) {
        return report_character(file.place(at, character.len_utf8()), character, report);
    }
    // A fault at the very end belongs to the last line that has text.
    let place = file.place(at.min(file.text.trim_end().len()), 1);
    let help = match kind {
        ErrorKind::MissingDefaultVariant => "mark the last variant with `*`, as in `*[other]`",
        ErrorKind::MultipleDefaultVariants => "keep the `*` on one variant only",
        ErrorKind::ExpectedToken('}') => "close every `{` with `}`, on this line or the one above",
        ErrorKind::UnbalancedClosingBrace => "remove this `}`, or write `{ \"}\" }` to show one",
        ErrorKind::ExpectedMessageField { .. } | ErrorKind::MissingValue => {
            "write the phrase after the `=`"
        }
        _ => {
            "write `name = text` from the first column, forms below it as `    .form = text`, and `{ $name }`"
        }
    };
    report.error(place, format!("invalid Fluent: {kind}"), help);
}

fn report_character(place: Place<'_>, character: char, report: &mut Report) {
    let code = code_point(character);
    let (message, help) = if is_invisible(character) {
        (
            format!("the invisible character {code} is in Fluent's own syntax"),
            "remove it, or use a plain space".to_owned(),
        )
    } else if let Some(plain) = look_alike(character) {
        (
            format!("`{character}` is {code}, which only looks like `{plain}`"),
            format!("type a plain `{plain}`"),
        )
    } else {
        (
            format!("`{character}` ({code}) can't stand in Fluent's own syntax"),
            "names, and keys such as `[one]`, stay in plain English letters; translate only the text".to_owned(),
        )
    };
    report.error(place, message, help);
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

fn is_invisible(character: char) -> bool {
    !character.is_ascii() && character.is_whitespace()
        || matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        )
}

/// The ASCII that a keyboard or a word processor has put this in place of.
fn look_alike(character: char) -> Option<String> {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    Some(match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)?.to_string(),
        '“' | '”' | '„' | '«' | '»' => "\"".to_owned(),
        '‐'..='—' | '−' => "-".to_owned(),
        '→' => "->".to_owned(),
        '。' => ".".to_owned(),
        _ => return None,
    })
}
