use std::borrow::Cow;
use std::time::{Duration, SystemTime};

use serde::Serialize;

use super::input::CallInput;
use super::json;
use super::question::Question;
use crate::diff::script::Mark;
use crate::{Bucket, Cancellation, Figures, Level, Line, Op, Role, Status};

/// One block, ready to be shown.
///
/// Its text is safe to draw: it has no escape sequences, no control characters but line breaks, and no secrets.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Card<'a> {
    /// What it is the card of.
    pub kind: Kind,
    /// Its index among its turn's blocks, or its sub-agent's. A turn's own prompt has none.
    pub block: Option<usize>,
    /// A call's id, as it was given, to answer it by.
    pub id: Option<Cow<'a, str>>,
    /// A call's tool.
    pub tool: Option<Cow<'a, str>>,
    /// A call's number, from 1 through the whole transcript. A sub-agent's calls have none.
    pub number: Option<u64>,
    /// How a call or thinking stands, with the exit code and the end of the turn taken into account.
    #[serde(serialize_with = "json::status")]
    pub state: Option<Status>,
    /// A call's state in words, for a screen reader. Empty if it is in doubt.
    pub state_label: String,
    /// A call has ended without a failure, but nothing shows that it did its work.
    pub is_in_doubt: bool,
    /// Why a call was cancelled, where that is known.
    #[serde(serialize_with = "json::cancellation")]
    pub cancellation: Option<Cancellation>,
    /// What the [`Body::Note`] in a call's `body` says, for a host that has its own words for it.
    pub note: Option<Note>,
    /// A call's arguments.
    #[serde(skip)]
    pub input: Option<CallInput<'a>>,
    /// How much a notice matters.
    #[serde(serialize_with = "json::level")]
    pub level: Option<Level>,
    /// `Bash(make)`, `Updated a.rs (+1 -1)`, `Thought for 4s`, or a notice's words.
    #[serde(serialize_with = "json::line")]
    pub title: Line,
    /// When it started.
    #[serde(serialize_with = "json::instant")]
    pub started_at: Option<SystemTime>,
    /// How long it took, once it has finished.
    #[serde(rename = "duration_ms", serialize_with = "json::duration")]
    pub duration: Option<Duration>,
    /// What stands under the title, in order.
    pub body: Vec<Body<'a>>,
    /// What stands there in place of `body` once the card is expanded. Empty where `body` serves.
    pub expanded: Vec<Body<'a>>,
    /// The arguments that the title leaves out, each as `key: value`, for the detail view.
    pub arguments: Vec<String>,
    /// The target in its title is a shell script, which is best set as code.
    pub has_script: bool,
    /// That script is for a POSIX shell, so its secrets are found by its words.
    #[serde(skip)]
    pub(crate) is_posix: bool,
    /// Its result is the content of a file.
    #[serde(skip)]
    pub(crate) is_read: bool,
    /// A title that leaves out some of its subject, and all of that subject.
    #[serde(skip)]
    pub(crate) shortened: Option<(Line, String)>,
    /// The absolute path of the one file that its title names.
    #[serde(skip)]
    pub(crate) file: Option<String>,
}

/// What a [`Card`] is the card of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Kind {
    #[default]
    Call,
    Prompt,
    Reply,
    Thinking,
    Notice,
    /// Read-only calls that are merged into one line. Only a `View` makes these last three.
    Run,
    /// A group's folded line.
    Group,
    /// The end of a turn: its status as the title, and its changed files.
    Ending,
}

/// What the note under a call's title says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Note {
    /// The card's `state` in words, such as `Running…` or `Cancelled`.
    State,
    /// The call runs in the background.
    Background,
    /// The command failed with this code.
    ExitCode { code: i64 },
    /// The file that was read has this many lines.
    LinesRead { count: u64 },
    /// The call succeeded, and its result is empty.
    NoOutput,
    /// The result in the words of its bucket's `result` form.
    Result,
}

/// One piece of what stands under a title.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Body<'a> {
    /// Text of any length, such as a command's output.
    Text {
        text: Cow<'a, str>,
        #[serde(serialize_with = "json::role")]
        role: Role,
        preview: Preview,
    },
    /// A reply's source.
    Markdown { text: Cow<'a, str> },
    /// A few words that are always shown whole, such as `Exit code 1`.
    Note {
        #[serde(serialize_with = "json::line")]
        line: Line,
    },
    /// Lines that have their own spans: a listing, a table, or code that a host has coloured.
    List {
        #[serde(serialize_with = "json::lines")]
        lines: Vec<Line>,
    },
    /// The change to one file.
    Diff(Diff),
    /// A plan or a to-do list.
    Checklist { tasks: Vec<Task> },
    /// A question that the agent asks.
    Question(Question),
    /// A sub-agent's calls as one folded line, and the cards of all its blocks.
    Agent {
        #[serde(serialize_with = "json::line")]
        line: Line,
        cards: Vec<Card<'a>>,
    },
    /// What a merged run did: its latest hundred steps, and how many calls came before those.
    Steps {
        steps: Vec<Step>,
        earlier_calls: usize,
    },
    /// The files that a turn changed, under a title such as `Changed 2 files (+3 −1)`.
    Files {
        #[serde(serialize_with = "json::line")]
        title: Line,
        files: Vec<ChangedFile>,
    },
}

/// One read, listing, search or other command of a merged run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// `Read`, `List`, `Search` or `Command`.
    #[serde(serialize_with = "json::bucket")]
    pub kind: Bucket,
    /// The file, the folder, the pattern or the command. It is empty while that is not known.
    pub target: String,
}

/// A file that a turn changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChangedFile {
    /// Its path, relative to the working directory if it lies inside.
    pub path: String,
    /// Lines added and removed, where known.
    pub figures: Option<Figures>,
    #[serde(skip)]
    pub(crate) key: String,
}

/// Which end of a long text says most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Preview {
    Start,
    End,
}

impl<'a> Body<'a> {
    /// Plain text, whose preview is its start.
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text {
            text: text.into(),
            role: Role::Text,
            preview: Preview::Start,
        }
    }
}

/// The change to one file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Diff {
    /// Empty where the card's own title serves, as it does for a call's first file.
    #[serde(serialize_with = "json::line")]
    pub title: Line,
    /// The file, as the call spelt it.
    pub path: String,
    /// Where it was before, if the call moves it.
    pub moved_from: Option<String>,
    /// What is done to it.
    #[serde(serialize_with = "json::op")]
    pub op: Op,
    /// Lines added and removed, where known.
    pub figures: Option<Figures>,
    /// The changed lines with their context.
    pub lines: Vec<DiffLine>,
    /// Why there are no lines to show; otherwise empty.
    #[serde(serialize_with = "json::line")]
    pub note: Line,
}

/// One line of a [`Diff`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DiffLine {
    /// What it is.
    #[serde(serialize_with = "json::mark")]
    pub mark: Mark,
    /// In the old file for a removed line, else in the new one.
    pub number: Option<u64>,
    /// Without its sign. The words that changed have roles of their own.
    #[serde(serialize_with = "json::line")]
    pub text: Line,
}

#[cfg(any(feature = "terminal", feature = "export"))]
impl DiffLine {
    /// With its sign, as a unified diff has it.
    pub(crate) fn signed(&self) -> String {
        let sign = match self.mark {
            Mark::Context => " ",
            Mark::Added => "+",
            Mark::Removed => "-",
            Mark::Gap => "@@",
        };
        format!("{sign}{}", self.text)
    }
}

/// One item of a checklist.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Task {
    /// What is to be done.
    pub text: String,
    /// How far it has come.
    pub state: TaskState,
    /// That in words, for a screen reader.
    pub state_label: String,
    /// The task is new or has a new state, compared with the turn's previous list. In the first list, and in one
    /// whose tasks were reworded, reordered or removed, every task counts as changed.
    pub is_changed: bool,
}

/// How far a [`Task`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum TaskState {
    Pending,
    Active,
    Done,
    Cancelled,
}

impl Task {
    /// An item for a checklist of the host's own.
    pub fn new(text: impl Into<String>, state: TaskState) -> Self {
        Self {
            text: text.into(),
            state,
            state_label: String::new(),
            is_changed: true,
        }
    }
}
