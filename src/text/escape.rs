//! Writes text so that a chat or a code host shows it as it is.

use std::ops::Range;

use super::Line;

/// A language that a [`Line`] can be [escaped](Line::escaped) for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Markup {
    /// CommonMark, with GitHub's extensions.
    Markdown,
    /// The content of an HTML element.
    Html,
    /// Slack's `mrkdwn`.
    Slack,
}

impl Line {
    /// The text on one line, written so that it makes no markup, link or mention.
    ///
    /// No escape stops GitHub from reading `@name` or `#1`, so such words are set as code. Slack has no escapes
    /// for its signs at all, so there the words with one are code too, and a backtick becomes `ˋ`.
    ///
    /// ```
    /// use toolfold::{Line, Markup, Role};
    ///
    /// let line = Line::of(Role::Text, "Read __init__.py <for> @ann");
    /// assert_eq!(line.escaped(Markup::Markdown), r"Read \_\_init\_\_.py \<for\> `@ann`");
    /// assert_eq!(line.escaped(Markup::Html), "Read __init__.py &lt;for&gt; <code>@ann</code>");
    /// assert_eq!(line.escaped(Markup::Slack), "Read `__init__.py` &lt;for&gt; `@ann`");
    /// ```
    pub fn escaped(&self, markup: Markup) -> String {
        escaped(self.as_str(), markup)
    }
}

pub(crate) fn escaped(text: &str, markup: Markup) -> String {
    let text = text.replace('\n', " ");
    let plain = |part| match markup {
        Markup::Markdown => markdown_text(part),
        Markup::Html => html_text(part),
        Markup::Slack => slack_text(part),
    };
    let (mut out, mut done) = (String::new(), 0);
    for word in words(&text).filter(|word| needs_code(&text[word.clone()], markup)) {
        out += &plain(&text[done..word.start]);
        let code = &text[word.clone()];
        out += &match markup {
            Markup::Markdown => format!("`{code}`"),
            Markup::Html => format!("<code>{}</code>", html_text(code)),
            Markup::Slack => {
                let before = slack_boundary(text[..word.start].chars().next_back());
                let after = slack_boundary(text[word.end..].chars().next());
                format!("{before}`{}`{after}", slack_text(code))
            }
        };
        done = word.end;
    }
    out + &plain(&text[done..])
}

/// The runs of ASCII, without the punctuation around them. None holds a backtick or a bar, so each is safe as
/// code, even in a table.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let ends_word = |c: char| !c.is_ascii_graphic() || matches!(c, '`' | '|');
    let mut end = 0;
    text.split_inclusive(ends_word).map(move |run| {
        end += run.len();
        let rest = run.trim_start_matches(['"', '\'', '(']);
        let word = rest
            .trim_end_matches(ends_word)
            .trim_end_matches(['"', '\'', ')', ',', '.', ';']);
        end - rest.len()..end - rest.len() + word.len()
    })
}

fn needs_code(word: &str, markup: Markup) -> bool {
    let is_followed = |sign: char, by: fn(char) -> bool| {
        word.split(sign).skip(1).any(|rest| rest.starts_with(by))
    };
    let is_link = word.contains("://") || word.to_ascii_lowercase().contains("www.");
    if word.contains('@') || is_link || has_emoji(word) {
        return true;
    }
    match markup {
        // Slack links `main.rs` as an address, and `#name` as a channel.
        Markup::Slack => {
            word.contains(['*', '_', '~'])
                || is_followed('#', |c| c.is_ascii_alphanumeric())
                || is_followed('.', |c| c.is_ascii_alphabetic())
        }
        _ => has_reference(word) || may_end_formula(word),
    }
}

/// Such as `:tada:` or `:+1:`, but not `std::io::Read` or `12:30:45`.
fn has_emoji(word: &str) -> bool {
    let is_name = |name: &str| {
        !name.is_empty()
            && name
                .bytes()
                .all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'+' | b'-'))
    };
    let is_open_end = |part: &str| !part.ends_with(|c: char| c.is_ascii_alphanumeric());
    let parts: Vec<_> = word.split(':').collect();
    !word.contains("::")
        && parts
            .windows(3)
            .any(|three| is_open_end(three[0]) && is_name(three[1]))
}

/// GitHub links `#1` and `GH-1`.
fn has_reference(word: &str) -> bool {
    let word = word.to_ascii_lowercase().replace("gh-", "#");
    word.split('#')
        .skip(1)
        .any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// GitHub reads `$x$` as mathematics.
fn may_end_formula(word: &str) -> bool {
    word.split('$')
        .skip(1)
        .any(|rest| !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || "{(".contains(c)))
}

/// It may stand at the start of a line, or right before a link.
fn markdown_text(text: &str) -> String {
    let (mut out, mut is_at_start) = (String::new(), true);
    for (at, sign) in text.char_indices() {
        let rest = &text[at + sign.len_utf8()..];
        let is_markup = match sign {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '#' => true,
            '-' | '+' | '=' | ':' => {
                text[..at].bytes().all(|byte| byte == b' ')
                    && !rest.starts_with(|c: char| c.is_ascii_alphanumeric())
            }
            '.' | ')' => is_at_start && text[..at].ends_with(|c: char| c.is_ascii_digit()),
            '!' => rest.is_empty(),
            _ => false,
        };
        if is_markup {
            out.push('\\');
        }
        out.push(sign);
        is_at_start &= sign == ' ' || sign.is_ascii_digit();
    }
    out
}

pub(crate) fn html_text(text: &str) -> String {
    angles(text).replace('"', "&quot;")
}

fn slack_text(text: &str) -> String {
    angles(text).replace('`', "ˋ")
}

fn angles(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// Slack sees code only between words, which a space of no width can part.
fn slack_boundary(neighbour: Option<char>) -> &'static str {
    if neighbour.is_none_or(|c| c.is_ascii() && c != '`') {
        ""
    } else {
        "\u{200b}"
    }
}
