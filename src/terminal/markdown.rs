//! Lays Markdown out as rows.

use pulldown_cmark::{CodeBlockKind, Event, Options, Tag, TagEnd};

use super::table::table;
use super::wrap::{Wrapped, after, room, wrap};
use crate::text::markdown::events;
use crate::{Line, Role, Sink};

pub(super) fn rows(
    source: &str,
    width: usize,
    bar: &str,
    highlight: &dyn Fn(&mut [Line], &str),
) -> Vec<Wrapped> {
    let mut page = Page {
        width,
        bar,
        ..Page::default()
    };
    for event in events(source, Options::ENABLE_TABLES) {
        match (event, &mut page.code) {
            (Event::Text(text), Some((_, code))) => code.push_str(&text),
            (Event::End(TagEnd::CodeBlock), _) => page.end_code(highlight),
            (event, _) => page.take(event),
        }
    }
    page.rows
}

#[derive(Default)]
struct Page<'a> {
    width: usize,
    bar: &'a str,
    rows: Vec<Wrapped>,
    line: Line,
    roles: Vec<Role>,
    /// For each quote and list item that is open: what leads its next row, and its later ones.
    margins: Vec<(Line, Line)>,
    /// For each open list, its next number.
    lists: Vec<Option<u64>>,
    /// Each open link's address, and where its text starts.
    links: Vec<(String, usize)>,
    cells: Vec<Vec<Line>>,
    /// The language and the text of the code block that is open.
    code: Option<(String, String)>,
    needs_gap: bool,
}

impl Page<'_> {
    fn take(&mut self, event: Event<'_>) {
        let role = self.roles.last().copied().unwrap_or(Role::Text);
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) => self.text(role, &text),
            Event::Code(code) => self.text(Role::Code, &code),
            // Agents mean their line breaks.
            Event::SoftBreak | Event::HardBreak => self.end_line(),
            Event::Rule => {
                self.text(Role::Muted, "───");
                self.end_block();
            }
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag<'_>) {
        if !matches!(
            tag,
            Tag::Strong | Tag::Emphasis | Tag::Link { .. } | Tag::Image { .. }
        ) {
            self.flush();
        }
        match tag {
            Tag::Heading { .. } | Tag::Strong => self.roles.push(Role::Strong),
            Tag::Emphasis => self.roles.push(Role::Emphasis),
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                let language = info.split([' ', ',']).next().unwrap_or_default();
                self.code = Some((language.to_owned(), String::new()));
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.code = Some(Default::default()),
            Tag::BlockQuote(_) => {
                self.gap();
                let bar = Line::of(Role::Muted, self.bar).then(Role::Separator, " ");
                self.margins.push((bar.clone(), bar));
            }
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                self.gap();
                let marker = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}. ", std::mem::replace(number, *number + 1)),
                    _ => "- ".to_owned(),
                };
                self.margins
                    .push((Line::of(Role::Text, &marker), Line::blank(marker.len())));
            }
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.links.push((dest_url.into_string(), self.line.len()))
            }
            Tag::TableHead => {
                self.roles.push(Role::Strong);
                self.cells.push(Vec::new());
            }
            Tag::TableRow => self.cells.push(Vec::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        if matches!(
            tag,
            TagEnd::Heading(_) | TagEnd::Strong | TagEnd::Emphasis | TagEnd::TableHead
        ) {
            self.roles.pop();
        }
        match tag {
            TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::HtmlBlock => self.end_block(),
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                // An empty item still shows its marker, which may be all that a reply says: `42.`
                if !self.line.is_empty()
                    || self
                        .margins
                        .last()
                        .is_some_and(|(next, later)| next != later)
                {
                    self.end_line();
                }
                self.margins.pop();
            }
            TagEnd::List(_) => {
                self.lists.pop();
                self.needs_gap |= self.lists.is_empty();
            }
            TagEnd::Link | TagEnd::Image => {
                let (address, start) = self.links.pop().unwrap_or_default();
                if !address.is_empty() && self.line.as_str().get(start..) != Some(&address) {
                    self.line.push_span(Role::Muted, &format!(" ({address})"));
                }
            }
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.line).cleaned(usize::MAX).0;
                if let Some(row) = self.cells.last_mut() {
                    row.push(cell);
                }
            }
            TagEnd::Table => {
                for line in table(&std::mem::take(&mut self.cells), self.room(), self.bar) {
                    self.line = line;
                    self.end_line();
                }
                self.needs_gap = true;
            }
            _ => {}
        }
    }

    fn end_code(&mut self, highlight: &dyn Fn(&mut [Line], &str)) {
        let (language, code) = self.code.take().unwrap_or_default();
        let mut lines: Vec<_> = code
            .lines()
            .map(|line| Line::of(Role::Code, line))
            .collect();
        highlight(&mut lines, &language);
        for line in lines {
            self.line = line;
            self.end_line();
        }
        self.end_block();
    }

    fn text(&mut self, role: Role, text: &str) {
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            self.line.push_span(role, part);
        }
    }

    fn flush(&mut self) {
        if !self.line.is_empty() {
            self.end_line();
        }
    }

    fn end_block(&mut self) {
        self.flush();
        self.needs_gap = true;
    }

    fn gap(&mut self) {
        if std::mem::take(&mut self.needs_gap) {
            let margin = self.margin();
            self.rows
                .push((margin.slice(0..margin.as_str().trim_end().len()), None));
        }
    }

    fn end_line(&mut self) {
        self.gap();
        let line = std::mem::take(&mut self.line).cleaned(usize::MAX).0;
        for row in wrap(&line.with_links(), self.room()) {
            self.rows.push(after(&self.margin(), row));
            for (next, later) in &mut self.margins {
                next.clone_from(later);
            }
        }
    }

    /// Empty where it would leave no room.
    fn margin(&self) -> Line {
        let mut margin = Line::default();
        for (next, _) in self.margins.iter().take(self.width) {
            margin.append(next);
        }
        if room(&margin, self.width) == self.width {
            Line::default()
        } else {
            margin
        }
    }

    fn room(&self) -> usize {
        room(&self.margin(), self.width)
    }
}
