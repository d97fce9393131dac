//! A reply's Markdown, with all taken out that could run, load or mislead.

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Tag, TagEnd, TextMergeStream};

use crate::Language;
use crate::text::clean_output;
use crate::text::markdown::events;
use crate::text::url::addresses;

/// Readers of Markdown give up at some depth, and then take code for text.
const DEEPEST: usize = 32;

/// Raw HTML becomes text, an image a link, and a link to anything but the web or mail its text and its address.
pub(super) fn safe_events(source: &str, language: &Language) -> Vec<Event<'static>> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    let mut filter = Filter {
        language,
        events: Vec::new(),
        open: Vec::new(),
        is_in_link: false,
        is_in_code: false,
    };
    for event in TextMergeStream::new(events(source, options).into_iter()) {
        filter.take(event);
    }
    filter.events
}

struct Filter<'l> {
    language: &'l Language,
    events: Vec<Event<'static>>,
    /// For each open tag, what is to stand at its end.
    open: Vec<Option<Event<'static>>>,
    is_in_link: bool,
    is_in_code: bool,
}

impl Filter<'_> {
    fn take(&mut self, event: Event<'static>) {
        match event {
            Event::Start(tag) => {
                let end = self.start(tag);
                self.open.push(end);
            }
            Event::End(_) => {
                let Some(end) = self.open.pop().flatten() else {
                    return;
                };
                self.is_in_link &= end != Event::End(TagEnd::Link);
                self.is_in_code = false;
                self.events.push(end);
            }
            Event::Text(_) if self.is_in_code => self.events.push(event),
            Event::Text(text) => self.text(&text),
            // Agents mean their line breaks.
            Event::SoftBreak => self.events.push(Event::HardBreak),
            other => self.events.push(other),
        }
    }

    /// Returns what is to stand at the tag's end.
    fn start(&mut self, tag: Tag<'static>) -> Option<Event<'static>> {
        let tag = match tag {
            Tag::BlockQuote(_) | Tag::List(_) | Tag::Item if self.open.len() >= DEEPEST => {
                return None;
            }
            Tag::HtmlBlock => Tag::Paragraph,
            Tag::CodeBlock(kind) => {
                if let CodeBlockKind::Fenced(info) = &kind
                    && info.contains(['.', '/'])
                {
                    // It names the file that is quoted.
                    let name =
                        Event::Code(clean_output(info, self.language).replace('\n', " ").into());
                    self.events.extend([
                        Event::Start(Tag::Paragraph),
                        name,
                        Event::End(TagEnd::Paragraph),
                    ]);
                }
                self.is_in_code = true;
                Tag::CodeBlock(CodeBlockKind::Fenced(code_language(&kind).into()))
            }
            Tag::Link {
                link_type,
                dest_url,
                ..
            }
            | Tag::Image {
                link_type,
                dest_url,
                ..
            } => {
                let scheme = if link_type == LinkType::Email {
                    "mailto:"
                } else {
                    ""
                };
                let address = format!("{scheme}{}", clean_output(&dest_url, self.language));
                if self.is_in_link
                    || address.is_empty()
                    || link_type == LinkType::Autolink && !is_safe(&address)
                {
                    return None;
                }
                if !is_safe(&address) {
                    return Some(Event::Text(format!(" ({address})").into()));
                }
                self.is_in_link = true;
                link(address)
            }
            other => other,
        };
        let end = Event::End(tag.to_end());
        self.events.push(Event::Start(tag));
        Some(end)
    }

    fn text(&mut self, text: &str) {
        // An entity or a backslash may have hidden a control character or a secret.
        let text = clean_output(text, self.language);
        for (index, line) in text
            .strip_suffix('\n')
            .unwrap_or(&text)
            .split('\n')
            .enumerate()
        {
            if index > 0 {
                self.events.push(Event::HardBreak);
            }
            let mut done = 0;
            for bytes in addresses(line).filter(|_| !self.is_in_link) {
                let address = line[bytes.clone()].to_owned();
                self.events.extend([
                    Event::Text(line[done..bytes.start].to_owned().into()),
                    Event::Start(link(address.clone())),
                    Event::Text(address.into()),
                    Event::End(TagEnd::Link),
                ]);
                done = bytes.end;
            }
            self.events
                .push(Event::Text(line[done..].to_owned().into()));
        }
    }
}

fn link(address: String) -> Tag<'static> {
    Tag::Link {
        link_type: LinkType::Inline,
        dest_url: address.into(),
        title: "".into(),
        id: "".into(),
    }
}

fn is_safe(address: &str) -> bool {
    let address = address.to_ascii_lowercase();
    ["https://", "http://", "mailto:"]
        .iter()
        .any(|scheme| address.starts_with(scheme))
}

/// GitHub draws the code of some languages, and loads what that refers to.
fn code_language(kind: &CodeBlockKind<'_>) -> String {
    const DRAWN: [&str; 6] = [
        "mermaid",
        "math",
        "geojson",
        "topojson",
        "stl",
        "suggestion",
    ];
    let CodeBlockKind::Fenced(info) = kind else {
        return String::new();
    };
    let mut words = info.split(|c: char| !c.is_ascii_alphanumeric() && !"+#-".contains(c));
    let language = words.next().unwrap_or_default().to_ascii_lowercase();
    if DRAWN.contains(&&*language) {
        String::new()
    } else {
        language
    }
}
