//! What the host chooses about the rows.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::Language;
use crate::grammar::say;

/// How a [`View`](super::View) looks. Colours are the host's, by [`Role`](crate::Role).
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Appearance {
    /// The marks in the margin.
    pub glyphs: Glyphs,
    /// The hints; none by default, since the library can't know what can be clicked or pressed.
    pub hints: Hints,
    /// Whether read-only calls in a row merge into one line. They do by default.
    pub merges_reads: bool,
    /// The agent's name, for `What should NAME do instead?`.
    pub agent: Option<String>,
    /// The rows of a result's preview. 3 by default.
    pub result_rows: usize,
    /// The rows of a diff's preview. 4 by default.
    pub diff_rows: usize,
    /// The rows of a call's title, until it is expanded. By default one, but all that it needs in the rows for an
    /// inline host, where nothing can be expanded later.
    pub title_rows: Option<usize>,
    /// The lines of a result in the detail view. 400 by default.
    pub detail_lines: usize,
    /// Whether a turn ends with the files that it changed. It does by default.
    pub shows_changed_files: bool,
    /// Whether a turn ends with its time, its failure or its interruption. It does by default.
    pub shows_status: bool,
    /// Whether calls show their numbers. They do by default.
    pub numbers_calls: bool,
    /// Whether replies are laid out as Markdown, which needs the feature `markdown`. They are by default.
    pub renders_markdown: bool,
    #[serde(skip)]
    pub(crate) time_zone: Option<TimeZone>,
}

type Offset = dyn Fn(SystemTime) -> i32 + Send + Sync;

#[derive(Clone)]
pub(crate) struct TimeZone(Arc<AssertUnwindSafe<Box<Offset>>>);

impl fmt::Debug for TimeZone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("TimeZone")
    }
}

impl Appearance {
    /// Sets how much of each result is shown, in every mode. A diff's preview only grows.
    pub fn set_lines(&mut self, lines: usize) {
        self.result_rows = lines;
        self.detail_lines = lines;
        self.diff_rows = self.diff_rows.max(lines);
    }

    /// Sets the seconds that the user's clock is ahead of UTC at a given time. Times are in UTC by default.
    pub fn set_time_zone(
        &mut self,
        utc_offset: impl Fn(SystemTime) -> i32 + Send + Sync + 'static,
    ) {
        self.time_zone = Some(TimeZone(Arc::new(AssertUnwindSafe(Box::new(utc_offset)))));
    }

    pub(super) fn offset_at(&self, time: SystemTime) -> i32 {
        match &self.time_zone {
            Some(TimeZone(offset)) => (offset.0)(time),
            None => 0,
        }
    }
}

impl Default for Appearance {
    fn default() -> Self {
        Self {
            glyphs: Glyphs::default(),
            hints: Hints::default(),
            merges_reads: true,
            agent: None,
            result_rows: 3,
            diff_rows: 4,
            title_rows: None,
            detail_lines: 400,
            shows_changed_files: true,
            shows_status: true,
            numbers_calls: true,
            renders_markdown: true,
            time_zone: None,
        }
    }
}

/// The marks in the margin. An empty one leaves no gap.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Glyphs {
    /// Before a prompt, and the chosen option of a question: `❯`.
    pub prompt: String,
    /// Before a reply, live thinking and the changed files: `●`.
    pub reply: String,
    /// Before a call: `●`.
    pub call: String,
    /// Before a result: `⎿`.
    pub result: String,
    /// Before thinking in the detail view: `∴`.
    pub thinking: String,
    /// Before a turn's status: `✻`.
    pub status: String,
    /// Between two hunks of a diff: `⋮`.
    pub gap: String,
    /// Where a title is cut: `...`.
    pub cut: String,
    /// Before a folded line that is closed, and one that is open: `▸`, `▾`.
    pub folded: [String; 2],
    /// An option that is not ticked, and one that is: `[ ]`, `[x]`.
    pub check_box: [String; 2],
    /// The divider between two panes or two columns, and the bar beside a quote: `│`.
    pub divider: String,
    /// Before a notice: `※`.
    pub notice: String,
    /// Before a task that is pending, active, done or cancelled: `[ ]`, `[>]`, `[x]`, `[-]`.
    pub tasks: [String; 4],
}

impl Default for Glyphs {
    fn default() -> Self {
        Self {
            prompt: "❯".into(),
            reply: "●".into(),
            call: "●".into(),
            result: "⎿".into(),
            thinking: "∴".into(),
            status: "✻".into(),
            gap: "⋮".into(),
            cut: "...".into(),
            folded: ["▸".into(), "▾".into()],
            check_box: ["[ ]".into(), "[x]".into()],
            divider: "│".into(),
            notice: "※".into(),
            tasks: ["[ ]", "[>]", "[x]", "[-]"].map(String::from),
        }
    }
}

impl Glyphs {
    /// Words in place of marks, for screen readers.
    pub fn words(language: impl Into<Language>) -> Self {
        let language = language.into();
        let word = |message| language.words.text(message);
        Self {
            prompt: word(say::plain_prompt()),
            reply: word(say::plain_reply()),
            call: word(say::plain_call()),
            result: word(say::plain_result()),
            thinking: word(say::plain_thinking()),
            status: String::new(),
            gap: "...".into(),
            folded: Default::default(),
            notice: word(say::plain_notice()),
            tasks: [
                say::plain_task_pending(),
                say::plain_task_active(),
                say::plain_task_done(),
                say::call_cancelled(),
            ]
            .map(word),
            ..Self::default()
        }
    }
}

/// What the rows say can be clicked or pressed. An empty hint is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hints {
    /// After `… +2 lines`: `(Ctrl+O to expand)`.
    pub more: String,
    /// After a file change's title: `(click to expand)`.
    pub expand: String,
    /// Below what is expanded: `(click to collapse)`.
    pub collapse: String,
    /// After the number of changed files: `Click a file to review`.
    pub review: String,
    /// After that: `Ctrl+O shows the diffs`.
    pub diffs: String,
}

impl Hints {
    /// The hints for the widgets' default keys and clicks.
    pub fn standard(language: impl Into<Language>) -> Self {
        let language = language.into();
        let hint = |message| language.words.text(message);
        Self {
            more: hint(say::hint_more()),
            expand: hint(say::hint_expand()),
            collapse: hint(say::hint_collapse()),
            review: hint(say::hint_review()),
            diffs: hint(say::hint_diffs()),
        }
    }
}
