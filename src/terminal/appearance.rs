//! What the host chooses about the rows.

use std::time::SystemTime;

use crate::grammar::say;
use crate::{Language, Role};

/// How a [`View`](super::View) looks. Colours are the host's, by [`Role`].
#[derive(Clone, Debug)]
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
    /// The seconds that the user's clock is ahead of UTC at a given time. UTC by default.
    pub utc_offset: fn(SystemTime) -> i32,
}

impl Default for Appearance {
    fn default() -> Self {
        Self {
            glyphs: Glyphs::default(),
            hints: Hints::default(),
            merges_reads: true,
            agent: None,
            utc_offset: |_| 0,
        }
    }
}

/// The marks in the margin. An empty one leaves no gap.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The divider between two panes: `│`.
    pub divider: String,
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
        }
    }
}

impl Glyphs {
    /// Words in place of marks, for screen readers.
    pub fn words(language: impl Into<Language>) -> Self {
        let language = language.into();
        let word = |message| language.line(Role::Phrase, message).to_string();
        Self {
            prompt: word(say::plain_prompt()),
            reply: word(say::plain_reply()),
            call: word(say::plain_call()),
            result: word(say::plain_result()),
            thinking: word(say::plain_thinking()),
            status: String::new(),
            gap: "...".into(),
            folded: Default::default(),
            ..Self::default()
        }
    }
}

/// What the rows say can be clicked or pressed. An empty hint is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
        let hint = |message| language.line(Role::Phrase, message).to_string();
        Self {
            more: hint(say::hint_more()),
            expand: hint(say::hint_expand()),
            collapse: hint(say::hint_collapse()),
            review: hint(say::hint_review()),
            diffs: hint(say::hint_diffs()),
        }
    }
}
