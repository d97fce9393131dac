//! One section as Markdown, in more or less detail.

use super::excerpt::{Excerpt, shortened, shortened_at_a_word};
use super::reply::safe_events;
use super::reply_markdown::{self, append_inline, code_block, code_span, indented};
use super::sections::{Section, choice_text, mark, notes, question_text};
use crate::cards::{
    Body, Card, ChangedFile, Diff, DiffLine, Kind, Preview, Question, Task, TaskState,
};
use crate::grammar::say;
use crate::summary::label::write_badge;
use crate::text::escape::escaped;
use crate::text::marks::marked_on_one_line;
use crate::{Language, Line, Markup, Role};

/// How much of a section is written.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    /// The most lines of a result, a diff or a list. With `None`, a call has only its title.
    pub lines: Option<usize>,
    /// The most characters of one of those lines, or of a title.
    pub line_length: usize,
    /// Whether a folded line holds its calls.
    pub has_calls: bool,
    /// The most characters of a prompt, a reply or a notice.
    pub prose_length: usize,
    /// Whether replies, notices and the ends of turns are there at all.
    pub has_replies: bool,
}

pub(super) fn section(section: &Section<'_>, detail: Detail, language: &Language) -> String {
    let mut writer = Writer {
        out: String::new(),
        detail,
        language,
    };
    match section {
        Section::Card(card) => writer.card(card),
        Section::Group { line, cards } => writer.group(line, cards),
    }
    writer.out
}

struct Writer<'l> {
    out: String,
    detail: Detail,
    language: &'l Language,
}

impl Writer<'_> {
    fn group(&mut self, line: &Line, cards: &[Card<'_>]) {
        if !self.detail.has_calls || cards.is_empty() {
            return self.block(&format!("▸ {}", self.text(line)));
        }
        let direction = if self.language.is_right_to_left() {
            r#" dir="rtl""#
        } else {
            ""
        };
        let summary = self.isolated(line).escaped(Markup::Html);
        self.block(&format!(
            "<details{direction}>\n<summary>{summary}</summary>"
        ));
        for card in cards {
            self.card(card);
        }
        self.block("</details>");
    }

    fn card(&mut self, card: &Card<'_>) {
        match card.kind {
            Kind::Call | Kind::Thinking => return self.call(card),
            Kind::Prompt => {}
            _ if !self.detail.has_replies => return,
            _ => {}
        }
        if card.kind == Kind::Notice {
            self.small_print(&card.title);
        }
        for body in &card.body {
            match body {
                Body::Text { text, .. } => self.quote(text, self.detail.prose_length),
                Body::Markdown { text } => self.prose(text, self.detail.prose_length),
                other => self.body(other),
            }
        }
        if card.kind == Kind::Ending {
            self.small_print(&card.title);
        }
    }

    fn call(&mut self, card: &Card<'_>) {
        let (mut title, mut script) = (String::new(), None);
        for span in card.title.spans() {
            if span.role != Role::Target {
                append_inline(&mut title, &escaped(span.text, Markup::Markdown));
            } else if span.text.contains('\n') && self.detail.lines.is_some() && script.is_none() {
                script = Some(span.text);
                title.push('…');
            } else {
                let target = marked_on_one_line(span.text);
                append_inline(
                    &mut title,
                    &code_span(&shortened(&target, self.detail.line_length)),
                );
            }
        }
        for note in notes(card) {
            title += &self.language.words.text(say::line_note_separator());
            title += &self.text(note);
        }
        self.block(format!("{} {title}", mark(card)).trim());
        if let Some(script) = script {
            self.output(
                if card.has_script { "sh" } else { "" },
                script,
                Preview::Start,
            );
        }
        self.output("", &card.arguments.join("\n"), Preview::Start);
        for body in &card.body {
            match body {
                Body::Text { text, .. } if card.kind == Kind::Thinking => {
                    self.quote(text, self.room())
                }
                other => self.body(other),
            }
        }
    }

    fn body(&mut self, body: &Body<'_>) {
        match body {
            Body::Text { text, preview, .. } => self.output("", text, *preview),
            Body::Markdown { text } => self.prose(text, self.room()),
            Body::List { lines } => {
                let lines = Vec::from_iter(lines.iter().map(Line::as_str));
                self.output("", &lines.join("\n"), Preview::Start);
            }
            Body::Diff(diff) => self.diff(diff),
            Body::Checklist { tasks } => {
                self.list(tasks.iter().map(|task| self.task(task)).collect())
            }
            Body::Question(question) => self.question(question),
            Body::Agent { line, cards } => self.group(line, cards),
            Body::Files { title, files } => {
                self.block(&self.text(title));
                self.list(files.iter().map(|file| self.file(file)).collect());
            }
            // A note follows the title, and only a view makes steps.
            Body::Note { .. } | Body::Steps { .. } => {}
        }
    }

    fn output(&mut self, language: &str, text: &str, end: Preview) {
        let Some(most) = self.detail.lines else {
            return;
        };
        let Excerpt { lines, note } = Excerpt::of_text(text, end, most, &self.language.words);
        if end == Preview::End {
            self.small_print(&note);
        }
        self.code(language, &lines);
        if end == Preview::Start {
            self.small_print(&note);
        }
    }

    fn diff(&mut self, diff: &Diff) {
        self.block(&self.text(&diff.title));
        let Some(most) = self.detail.lines else {
            return;
        };
        let Excerpt { lines, note } = Excerpt::of_diff(&diff.lines, most, &self.language.words);
        self.code(
            "diff",
            &Vec::from_iter(lines.into_iter().map(DiffLine::signed)),
        );
        self.small_print(&note);
        self.small_print(&diff.note);
    }

    fn code(&mut self, language: &str, lines: &[impl AsRef<str>]) {
        let lines = Vec::from_iter(
            lines
                .iter()
                .map(|line| shortened(line.as_ref(), self.detail.line_length)),
        );
        if !lines.is_empty() {
            self.block(&code_block(language, &lines.join("\n")));
        }
    }

    /// Each item is Markdown already.
    fn list(&mut self, items: Vec<String>) {
        let Some(most) = self.detail.lines else {
            return;
        };
        let Excerpt { lines, note } =
            Excerpt::of(items, Preview::Start, most, &self.language.words);
        self.block(&Vec::from_iter(lines.iter().map(|item| format!("- {item}"))).join("\n"));
        self.small_print(&note);
    }

    fn task(&self, task: &Task) -> String {
        let text = self.plain(task.text.trim());
        match task.state {
            TaskState::Pending => format!("[ ] {text}"),
            TaskState::Done => format!("[x] {text}"),
            TaskState::Active | TaskState::Cancelled => {
                format!("[ ] {} {text}", self.plain(&task.state_label))
            }
        }
    }

    fn file(&self, file: &ChangedFile) -> String {
        let mut badge = Line::default();
        if let Some(figures) = file.figures {
            write_badge(&mut badge, figures, &self.language.words);
        }
        format!("{} {}", code_span(&file.path), self.text(&badge))
            .trim_end()
            .to_owned()
    }

    fn question(&mut self, question: &Question) {
        self.quote(&question_text(question, self.language), self.room());
        let choices = question
            .choices
            .iter()
            .map(|choice| self.plain(&choice_text(choice, self.language)));
        self.list(choices.collect());
    }

    /// Plain text, with its line breaks and indents.
    fn quote(&mut self, text: &str, most: usize) {
        let text = shortened(text.trim(), most).replace('\t', "    ");
        let line = |line: &str| {
            let words = line.trim();
            let indent = if words.is_empty() {
                0
            } else {
                line.len() - line.trim_start_matches(' ').len()
            };
            "&nbsp;".repeat(indent) + &escaped(words, Markup::Markdown)
        };
        let paragraphs = text
            .split("\n\n")
            .map(|paragraph| Vec::from_iter(paragraph.lines().map(line)).join("  \n"));
        if most > 0 && !text.is_empty() {
            self.block(&indented(
                "> ",
                "> ",
                &Vec::from_iter(paragraphs).join("\n\n"),
            ));
        }
    }

    fn prose(&mut self, markdown: &str, most: usize) {
        if most > 0 {
            self.block(&reply_markdown::write(safe_events(
                &shortened_at_a_word(markdown, most),
                self.language,
            )));
        }
    }

    fn small_print(&mut self, line: &Line) {
        if !line.is_empty() {
            let text = shortened(line.as_str().trim(), self.detail.prose_length);
            self.block(&small_print(&text));
        }
    }

    /// The most characters of prose under a call's title.
    fn room(&self) -> usize {
        self.detail.lines.map_or(0, |lines| {
            lines.max(1).saturating_mul(self.detail.line_length)
        })
    }

    fn plain(&self, text: &str) -> String {
        escaped(&shortened(text, self.detail.line_length), Markup::Markdown)
    }

    fn text(&self, line: &Line) -> String {
        self.isolated(line).escaped(Markup::Markdown)
    }

    /// GitHub removes `<bdi>`.
    fn isolated(&self, line: &Line) -> Line {
        if self.language.is_right_to_left() {
            line.isolated()
        } else {
            line.clone()
        }
    }

    fn block(&mut self, markdown: &str) {
        if !markdown.is_empty() {
            self.out.extend([markdown, "\n\n"]);
        }
    }
}

pub(super) fn small_print(text: &str) -> String {
    format!("<sub>{}</sub>", escaped(text, Markup::Markdown))
}
