//! Writes a reply as Markdown again. All but its structure is escaped, so that every reader of Markdown finds the
//! same code and no HTML in it, and nothing that it leaves open reaches the text after it.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use pulldown_cmark::{Alignment, CodeBlockKind, Event, Tag};

use crate::Markup;
use crate::text::escape::escaped;

const NOT_IN_ADDRESS: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'<')
    .add(b'>')
    .add(b'`')
    .add(b'|')
    .add(b'\\')
    .add(b'"');

pub(super) fn write(events: Vec<Event<'_>>) -> String {
    let mut writer = Writer::default();
    for event in events {
        writer.take(event);
    }
    writer.text.trim_end().to_owned()
}

#[derive(Default)]
struct Writer<'e> {
    /// What the innermost open tag holds so far.
    text: String,
    /// Each open tag, with the text that came before it.
    open: Vec<(Tag<'e>, String)>,
}

impl<'e> Writer<'e> {
    fn take(&mut self, event: Event<'e>) {
        match (event, self.open.last()) {
            (Event::Start(tag), _) => self.open.push((tag, std::mem::take(&mut self.text))),
            (Event::End(_), _) => {
                if let Some((tag, before)) = self.open.pop() {
                    let content = std::mem::replace(&mut self.text, before);
                    self.end(tag, &content);
                }
            }
            (Event::Text(code), Some((Tag::CodeBlock(_), _))) => self.text += &code,
            (Event::Text(text), _) => self.inline(&escaped(&text, Markup::Markdown)),
            // Readers differ on a bar in the code of a table's cell.
            (Event::Code(code), _)
                if code.contains('|')
                    && self.open.iter().any(|(tag, _)| *tag == Tag::TableCell) =>
            {
                self.inline(&format!(
                    "<code>{}</code>",
                    escaped(&code, Markup::Markdown)
                ));
            }
            (Event::Code(code), _) => self.inline(&code_span(&code)),
            (Event::HardBreak, _) => self.text += "  \n",
            (Event::TaskListMarker(is_done), _) => {
                self.text += if is_done { "[x] " } else { "[ ] " }
            }
            (Event::Rule, _) => self.block("___"),
            _ => {}
        }
    }

    fn end(&mut self, tag: Tag<'e>, content: &str) {
        let trimmed = content.trim_matches([' ', '\n']);
        match tag {
            Tag::Emphasis => self.surround("*", trimmed),
            Tag::Strong => self.surround("**", trimmed),
            // Three tildes would open a code block.
            Tag::Strikethrough if !trimmed.starts_with('~') => self.surround("~~", trimmed),
            Tag::Strikethrough => self.inline(trimmed),
            Tag::Link { dest_url, .. } => {
                let address = utf8_percent_encode(&dest_url, NOT_IN_ADDRESS).to_string();
                if trimmed.is_empty() || trimmed == escaped(&dest_url, Markup::Markdown) {
                    self.text += &format!("<{address}>");
                } else {
                    let [open, close] = if address.contains(['(', ')']) {
                        ["<", ">"]
                    } else {
                        ["", ""]
                    };
                    self.text += &format!("[{trimmed}]({open}{address}{close})");
                }
            }
            Tag::Heading { level, .. } => {
                self.block(&format!(
                    "{} {}",
                    "#".repeat(level as usize),
                    trimmed.replace('\n', "")
                ));
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(language)) => {
                self.block(&code_block(&language, content))
            }
            Tag::BlockQuote(_) => self.block(&indented("> ", "> ", trimmed)),
            Tag::Item => self.item(trimmed),
            // A blank line before it would put space between the items of the list that it is in.
            Tag::List(None)
                if trimmed.starts_with("- ")
                    && !self.text.is_empty()
                    && !self.text.ends_with('\n') =>
            {
                self.text += &format!("\n{trimmed}\n\n");
            }
            Tag::TableCell => self.text += &format!("| {trimmed} "),
            Tag::TableRow => self.text += &format!("{content}|\n"),
            Tag::TableHead => self.table_head(content),
            _ => self.block(trimmed),
        }
    }

    fn item(&mut self, content: &str) {
        const HIGHEST_NUMBER: u64 = 999_999_999;
        let mut marker = "- ".to_owned();
        if let Some((Tag::List(Some(number)), _)) = self.open.last_mut() {
            marker = format!("{number}. ");
            *number = HIGHEST_NUMBER.min(*number + 1);
        }
        self.text += &indented(&marker, &" ".repeat(marker.len()), content);
        self.text.push('\n');
    }

    fn table_head(&mut self, cells: &str) {
        self.text += &format!("{cells}|\n|");
        if let Some((Tag::Table(columns), _)) = self.open.last() {
            self.text.extend(columns.iter().map(|column| match column {
                Alignment::None => "---|",
                Alignment::Left => ":--|",
                Alignment::Center => ":-:|",
                Alignment::Right => "--:|",
            }));
        }
        self.text.push('\n');
    }

    fn surround(&mut self, sign: &str, content: &str) {
        if !content.is_empty() {
            self.inline(&format!("{sign}{content}{sign}"));
        }
    }

    fn inline(&mut self, markdown: &str) {
        append_inline(&mut self.text, markdown);
    }

    fn block(&mut self, markdown: &str) {
        if markdown.is_empty() {
            return;
        }
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text += "\n\n";
        }
        self.text += markdown;
        self.text += "\n\n";
    }
}

/// Appends inline Markdown, so that it is read as it would be alone.
pub(super) fn append_inline(text: &mut String, markdown: &str) {
    if text.is_empty() || text.ends_with('\n') {
        // An indent could start a block.
        return *text += markdown.trim_start_matches(' ');
    }
    if needs_parting(text, markdown) {
        *text += "<!---->";
    }
    *text += markdown;
}

/// Whether two signs would join, or a letter would stand outside emphasis that has punctuation inside. Either keeps the
/// signs from working.
fn needs_parting(before: &str, after: &str) -> bool {
    const EMPHASIS: [char; 2] = ['*', '~'];
    let is_letter = char::is_alphanumeric;
    let (inside_before, inside_after) = (
        before.trim_end_matches(EMPHASIS),
        after.trim_start_matches(EMPHASIS),
    );
    let closes = inside_before.len() < before.len()
        && !(inside_before.ends_with('\\') && inside_before.len() + 1 == before.len());
    let opens = inside_after.len() < after.len();
    before.ends_with('`') && after.starts_with('`')
        || closes && (opens || after.starts_with(is_letter) && !inside_before.ends_with(is_letter))
        || opens && before.ends_with(is_letter) && !inside_after.starts_with(is_letter)
}

/// `code` has no line break.
pub(super) fn code_span(code: &str) -> String {
    if code.trim().is_empty() {
        return code.to_owned();
    }
    let fence = "`".repeat(longest_backticks(code) + 1);
    let needs_padding = code.starts_with(['`', ' ']) || code.ends_with(['`', ' ']);
    let padding = if needs_padding { " " } else { "" };
    format!("{fence}{padding}{code}{padding}{fence}")
}

pub(super) fn code_block(language: &str, code: &str) -> String {
    let fence = "`".repeat(longest_backticks(code).max(2) + 1);
    format!(
        "{fence}{language}\n{}\n{fence}",
        code.strip_suffix('\n').unwrap_or(code)
    )
}

fn longest_backticks(code: &str) -> usize {
    code.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

pub(super) fn indented(first: &str, later: &str, content: &str) -> String {
    let lines = content.split('\n').enumerate().map(|(index, line)| {
        let lead = if index == 0 { first } else { later };
        [
            if line.is_empty() {
                lead.trim_end()
            } else {
                lead
            },
            line,
        ]
        .concat()
    });
    Vec::from_iter(lines).join("\n")
}
