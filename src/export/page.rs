//! The conversation as one HTML page.

use super::excerpt::{Excerpt, shortened};
use super::reply::safe_events;
use super::sections::{Section, Settings, choice_text, mark, notes, question_text, sections};
use crate::cards::{Body, Card, ChangedFile, Diff, Kind, Mark, Preview, Question, Task, TaskState};
use crate::summary::label::write_badge;
use crate::text::escape::html_text;
use crate::{Language, Line, Role, Status, Transcript};

const STYLE: &str = include_str!("page.css");
/// A second guard: whatever the page holds, the browser runs and fetches nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
const LONGEST_PAGE_TITLE: usize = 80;
/// A longer title shows its start, and the rest once its card is opened.
const LONGEST_TITLE: usize = 160;

/// The conversation as a page that needs nothing else. It has no script and makes no request, follows the reader's
/// light or dark scheme, and runs from right to left where the language does.
pub fn html(transcript: &Transcript, settings: &Settings) -> String {
    let language = &transcript.options.language;
    let page = Page {
        language,
        lines: settings.lines,
    };
    let sections = sections(transcript, settings);
    let content = Vec::from_iter(sections.iter().map(|section| match section {
        Section::Card(card) => page.card(card),
        Section::Group { line, cards } => page.group(line, cards),
    }));
    format!(
        r#"<!doctype html>
<html lang="{tag}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<main>
{content}
</main>
</body>
</html>
"#,
        tag = html_text(language.tag()),
        direction = if language.is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        },
        title = html_text(&shortened(page_title(&sections), LONGEST_PAGE_TITLE)),
        content = content.join("\n"),
    )
}

/// The first line of the first prompt that is no command such as `/clear`, or else the first folded line.
fn page_title<'s>(sections: &'s [Section<'_>]) -> &'s str {
    let title = sections.iter().find_map(|section| match section {
        Section::Card(card) => match &card.body[..] {
            [
                Body::Text {
                    text,
                    role: Role::Prompt,
                    ..
                },
            ] => text.trim().lines().next().filter(|line| !is_command(line)),
            _ => None,
        },
        Section::Group { line, .. } => Some(line.as_str()),
    });
    title.unwrap_or("toolfold")
}

fn is_command(prompt: &str) -> bool {
    let name = prompt
        .strip_prefix('/')
        .and_then(|rest| rest.split(' ').next());
    name.is_some_and(|name| !name.contains('/'))
}

struct Page<'l> {
    language: &'l Language,
    lines: usize,
}

impl Page<'_> {
    fn group(&self, line: &Line, cards: &[Card<'_>]) -> String {
        let cards: String = cards.iter().map(|card| self.card(card)).collect();
        fold("group", false, &folded_line(line), &cards)
    }

    fn card(&self, card: &Card<'_>) -> String {
        let bodies: String = card.body.iter().map(|body| self.body(body)).collect();
        match card.kind {
            Kind::Call | Kind::Thinking => self.call(card, &bodies),
            Kind::Ending => element("div", "ending", &(bodies + &paragraph(&card.title))),
            _ => paragraph(&card.title) + &bodies,
        }
    }

    fn call(&self, card: &Card<'_>, bodies: &str) -> String {
        let title = card.title.as_str();
        let is_long = title.contains('\n') || title.chars().nth(LONGEST_TITLE).is_some();
        let mut content = String::new();
        if is_long {
            content += &self.output(title, Role::Text, Preview::Start);
        }
        content += &self.output(&card.arguments.join("\n"), Role::Muted, Preview::Start);
        content += bodies;

        let state = card
            .state
            .filter(|_| !card.is_in_doubt)
            .map_or("", Status::name);
        let label = html_text(&card.state_label);
        let mut head = format!(
            r#"<span class="mark {state}" title="{label}">{}</span>"#,
            mark(card)
        );
        let class = if card.has_script {
            "heading script"
        } else {
            "heading"
        };
        let shown = card.title.map(|text| shortened(text, LONGEST_TITLE));
        head += &element("bdi", class, &spans(&shown));
        for note in notes(card) {
            head += &format!(" {}", element("bdi", "note", &spans(note)));
        }
        fold("card", needs_reading(card), &head, &content)
    }

    fn body(&self, body: &Body<'_>) -> String {
        match body {
            Body::Text {
                text,
                role: Role::Prompt,
                ..
            } => prose("prompt", text, &html_text(text.trim())),
            Body::Text {
                text,
                role,
                preview,
            } => self.output(text, *role, *preview),
            Body::Markdown { text } => {
                let mut html = String::new();
                pulldown_cmark::html::push_html(
                    &mut html,
                    safe_events(text, self.language).into_iter(),
                );
                prose("reply", text, &html)
            }
            Body::List { lines } => {
                let Excerpt { lines, note } =
                    Excerpt::of(lines, Preview::Start, self.lines, &self.language.words);
                output_box(&Vec::from_iter(lines.into_iter().map(spans)).join("\n"), "")
                    + &paragraph(&note)
            }
            Body::Diff(diff) => self.diff(diff),
            Body::Checklist { tasks } => list(tasks.iter().map(task)),
            Body::Question(question) => self::question(question, self.language),
            Body::Agent { line, cards } => self.group(line, cards),
            Body::Files { title, files } => {
                paragraph(title) + &list(files.iter().map(|file| self.file(file)))
            }
            // A note follows the title, and only a view makes steps.
            Body::Note { .. } | Body::Steps { .. } => String::new(),
        }
    }

    fn output(&self, text: &str, role: Role, end: Preview) -> String {
        let Excerpt { lines, note } = Excerpt::of_text(text, end, self.lines, &self.language.words);
        let text = html_text(&lines.join("\n"));
        match end {
            Preview::Start => output_box(&text, role.name()) + &paragraph(&note),
            Preview::End => {
                paragraph(&note) + &output_box(&text, &format!("{} from-end", role.name()))
            }
        }
    }

    fn diff(&self, diff: &Diff) -> String {
        let Excerpt { lines, note } =
            Excerpt::of_diff(&diff.lines, self.lines, &self.language.words);
        let mut rows = String::new();
        for line in lines {
            let (class, sign) = match line.mark {
                Mark::Context => ("line", " "),
                Mark::Added => ("line line-added", "+"),
                Mark::Removed => ("line line-removed", "−"),
                Mark::Gap => ("line", "⋯"),
            };
            let number = line
                .number
                .map(|number| number.to_string())
                .unwrap_or_default();
            let cells = [
                element("span", "number", &number),
                element("span", "sign", sign),
                element("span", "code", &spans(&line.text)),
            ];
            rows += &element("span", class, &cells.concat());
        }
        [
            paragraph(&diff.title),
            output_box(&rows, "diff"),
            paragraph(&note),
            paragraph(&diff.note),
        ]
        .concat()
    }

    fn file(&self, file: &ChangedFile) -> String {
        let mut line = Line::of(Role::Target, &file.path);
        if let Some(figures) = file.figures {
            write_badge(&mut line, figures, &self.language.words);
        }
        folded_line(&line)
    }
}

/// Whether a card is open as soon as its line is.
fn needs_reading(card: &Card<'_>) -> bool {
    let is_at_once = |body: &Body<'_>| {
        !matches!(
            body,
            Body::Text { .. } | Body::List { .. } | Body::Note { .. }
        )
    };
    card.is_in_doubt
        || matches!(card.state, Some(Status::Failed | Status::Waiting))
        || card.body.iter().any(is_at_once)
}

fn task(task: &Task) -> String {
    let (sign, class) = match task.state {
        TaskState::Pending => ("○", "text"),
        TaskState::Active => ("◐", "title"),
        TaskState::Done => ("✓", "muted"),
        TaskState::Cancelled => ("✕", "muted"),
    };
    let (label, text) = (html_text(&task.state_label), html_text(&task.text));
    format!(
        r#"<span class="mark" title="{label}">{sign}</span>{}"#,
        element("bdi", class, &text)
    )
}

fn question(question: &Question, language: &Language) -> String {
    let choice = |choice| element("span", "mark", "○") + &html_text(&choice_text(choice, language));
    paragraph(&Line::of(Role::Text, &question_text(question, language)))
        + &list(question.choices.iter().map(choice))
}

/// A line that may end in a badge, whose figures keep their order in any direction.
fn folded_line(line: &Line) -> String {
    let badge = line.ranges().find(|(role, _)| *role == Role::Added);
    let Some((_, added)) = badge else {
        return spans(line);
    };
    let [label, badge] =
        [0..added.start, added.start..line.len()].map(|bytes| spans(&line.slice(bytes)));
    format!(r#"{label}<bdi class="badge" dir="ltr">{badge}</bdi>"#)
}

fn spans(line: &Line) -> String {
    let span = |span: crate::Span<'_>| match span.role {
        Role::Text | Role::Phrase | Role::Separator => html_text(span.text),
        Role::Target | Role::Added | Role::Removed => {
            element("bdi", span.role.name(), &html_text(span.text))
        }
        _ => element("span", span.role.name(), &html_text(span.text)),
    };
    line.spans().map(span).collect()
}

fn fold(class: &str, is_open: bool, head: &str, content: &str) -> String {
    if content.is_empty() {
        return element("div", class, &element("div", "head", head));
    }
    let open = if is_open { " open" } else { "" };
    format!(
        r#"<details class="{class}"{open}><summary class="head">{head}</summary><div class="content">{content}</div></details>"#
    ) + "\n"
}

fn output_box(html: &str, class: &str) -> String {
    if html.is_empty() {
        return String::new();
    }
    format!(r#"<pre class="output {class}" dir="ltr" tabindex="0"><samp>{html}</samp></pre>"#)
}

/// `dir="auto"` goes by the first letter, and an Arabic reply often starts with a file's name.
fn prose(class: &str, text: &str, html: &str) -> String {
    let is_right_to_left = |letter: &char| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let outside_code = text.split('`').step_by(2).flat_map(str::chars);
    let letters = outside_code.filter(|letter| letter.is_alphabetic());
    let is_mostly_so = letters.clone().filter(is_right_to_left).count() * 3 > letters.count();
    let direction = if is_mostly_so { "rtl" } else { "ltr" };
    format!(r#"<div class="{class}" dir="{direction}">{html}</div>"#)
}

fn paragraph(line: &Line) -> String {
    if line.is_empty() {
        String::new()
    } else {
        element("p", "remark", &spans(line))
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    element(
        "ul",
        "items",
        &String::from_iter(items.map(|item| format!("<li>{item}</li>"))),
    )
}

fn element(name: &str, class: &str, html: &str) -> String {
    format!(r#"<{name} class="{class}">{html}</{name}>"#)
}
