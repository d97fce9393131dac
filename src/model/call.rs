use std::borrow::Cow;
use std::time::{Duration, SystemTime};

use super::change::Change;
use super::passage::{Notice, Passage};

/// One tool call, with its result. It borrows or owns its text, as suits the host.
///
/// ```
/// use toolfold::{Call, Status};
///
/// let read = Call::new("read").with_arg("file_path", "src/cart.rs");
/// let test = Call::new("bash").with_input(r#"{"command": "cargo test"}"#).with_status(Status::Running);
/// assert_eq!(toolfold::summarize(&[read, test], toolfold::Locale::En).label(), "Read cart.rs, running a command…");
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Call<'a> {
    /// The id that pairs a call with its events.
    pub id: Option<Cow<'a, str>>,
    /// The tool's name.
    pub tool: Cow<'a, str>,
    /// A well-known tool, such as `bash`, to treat the call like if the grammar doesn't know `tool`. It also
    /// says that a read was of a folder or an image, and what `wait` waited for.
    pub like: Option<Cow<'a, str>>,
    /// What people call the tool. It stands for the name of one that no bucket claims.
    pub title: Option<Cow<'a, str>>,
    /// The arguments.
    pub input: Input<'a>,
    /// The result, or as much of it as has arrived.
    pub output: Option<Output<'a>>,
    /// How it stands. A non-zero `exit_code` also makes a call fail.
    pub status: Status,
    /// Why it was cancelled, where that is known.
    pub cancellation: Option<Cancellation>,
    /// A command's exit code.
    pub exit_code: Option<i64>,
    /// Its source records no failures, so [`Status::Succeeded`] says only that it has ended.
    pub unconfirmed: bool,
    /// The exact file changes, where the host knows them. They win over what the arguments suggest.
    pub changes: Vec<Change<'a>>,
    /// When it started.
    pub started_at: Option<SystemTime>,
    /// How long it took.
    pub duration: Option<Duration>,
    /// A sub-agent's own blocks. They are no part of this call's group.
    pub children: Vec<Block<'a>>,
    /// It may run on after its turn has ended, and the rows below it don't wait for it.
    pub background: bool,
}

/// One piece of a turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "most blocks are calls")]
pub enum Block<'a> {
    /// Words for the user. Unless blank, they end a group.
    Text(Passage<'a>),
    /// The model's reasoning.
    Thinking(Passage<'a>),
    /// A tool call.
    Call(Call<'a>),
    /// A word from the host, such as of a retry. It ends a group.
    Notice(Notice<'a>),
    /// What the user said while the turn went on. It ends a group.
    Prompt(Passage<'a>),
}

/// A call's arguments.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Input<'a> {
    /// None, or none yet.
    #[default]
    None,
    /// A JSON object's text, whole or still streaming, or a free-form input such as a patch.
    Text(Cow<'a, str>),
    /// Keys and their text.
    Pairs(Vec<(Cow<'a, str>, Cow<'a, str>)>),
}

/// A call's result.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Output<'a> {
    /// Text, which is shown as it is even if it looks like JSON.
    Text(Cow<'a, str>),
    /// The JSON text of a structured result, such as an MCP `CallToolResult`.
    Json(Cow<'a, str>),
}

/// How a call stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Started and not finished. In a turn that is no longer active, this counts as cancelled, but for a
    /// call in the background.
    Running,
    /// Finished well.
    #[default]
    Succeeded,
    /// Finished with an error.
    Failed,
    /// Denied, interrupted, or never started.
    Cancelled,
    /// Waiting for the user's approval, in an active turn or not. The end of its turn cancels it.
    Waiting,
    /// Approved and not started, as in a chat that waits for another answer. The end of its turn cancels it.
    Allowed,
}

/// Why a call was [cancelled](Status::Cancelled).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cancellation {
    /// The user, or a rule, did not allow it.
    Refused,
    /// The user stopped it, or stopped its turn.
    Interrupted,
}

impl Cancellation {
    pub(crate) const ALL: [Self; 2] = [Self::Refused, Self::Interrupted];

    /// The cause in small letters, as JSON has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Refused => "refused",
            Self::Interrupted => "interrupted",
        }
    }
}

impl Status {
    /// The status in small letters, as JSON output has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Succeeded => "succeeded",
            Self::Failed => "failed",
            Self::Cancelled => "cancelled",
            Self::Waiting => "waiting",
            Self::Allowed => "allowed",
        }
    }

    pub(crate) fn is_finished(self) -> bool {
        !matches!(self, Self::Running | Self::Waiting | Self::Allowed)
    }
}

impl<'a> Call<'a> {
    /// A successful call of `tool`, without arguments.
    pub fn new(tool: impl Into<Cow<'a, str>>) -> Self {
        Self {
            tool: tool.into(),
            ..Self::default()
        }
    }

    /// Sets what people call the tool.
    ///
    /// ```
    /// use toolfold::{Call, Locale, summarize};
    ///
    /// let call = Call::new("crt_acct_v2").with_title("Create account");
    /// assert_eq!(summarize(&[call], Locale::En).label(), "Used Create account");
    /// ```
    #[must_use]
    pub fn with_title(self, title: impl Into<Cow<'a, str>>) -> Self {
        Self {
            title: Some(title.into()),
            ..self
        }
    }

    /// Sets the id.
    #[must_use]
    pub fn with_id(self, id: impl Into<Cow<'a, str>>) -> Self {
        Self {
            id: Some(id.into()),
            ..self
        }
    }

    /// Adds one argument, in place of any input given as text.
    #[must_use]
    pub fn with_arg(
        mut self,
        key: impl Into<Cow<'a, str>>,
        value: impl Into<Cow<'a, str>>,
    ) -> Self {
        let pair = (key.into(), value.into());
        match &mut self.input {
            Input::Pairs(pairs) => pairs.push(pair),
            other => *other = Input::Pairs(vec![pair]),
        }
        self
    }

    /// Sets all arguments at once: the text of a JSON object, or a free-form input such as a patch.
    #[must_use]
    pub fn with_input(self, text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            input: Input::Text(text.into()),
            ..self
        }
    }

    /// Sets the result to text.
    #[must_use]
    pub fn with_output(self, text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            output: Some(Output::Text(text.into())),
            ..self
        }
    }

    /// Sets the status.
    #[must_use]
    pub fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    /// Sets the status to cancelled, and says why.
    #[must_use]
    pub fn cancelled(mut self, cause: Cancellation) -> Self {
        self.cancel(cause);
        self
    }

    pub(crate) fn cancel(&mut self, cause: Cancellation) {
        self.status = Status::Cancelled;
        self.cancellation = Some(cause);
    }

    /// Sets the exit code.
    #[must_use]
    pub fn with_exit_code(self, code: i64) -> Self {
        Self {
            exit_code: Some(code),
            ..self
        }
    }

    /// Says that its source records no failures. The precise style then claims an effect only if the result
    /// shows one.
    ///
    /// ```
    /// use toolfold::{Call, Locale, Options, Style, summarize};
    ///
    /// let push = Call::new("bash").with_arg("command", "git push").unconfirmed();
    /// let options = Options::new(Locale::En).with_style(Style::Precise);
    /// assert_eq!(summarize(&[push], options).label(), "Ran a command");
    /// ```
    #[must_use]
    pub fn unconfirmed(self) -> Self {
        Self {
            unconfirmed: true,
            ..self
        }
    }

    /// Adds an exact file change.
    #[must_use]
    pub fn with_change(mut self, change: Change<'a>) -> Self {
        self.changes.push(change);
        self
    }

    pub(crate) fn input_text(&self) -> &str {
        match &self.input {
            Input::Text(text) => text,
            _ => "",
        }
    }

    pub(crate) fn output_text(&self) -> &str {
        self.output.as_ref().map_or("", Output::as_str)
    }
}

impl Output<'_> {
    /// The text, or the JSON as it was given.
    pub fn as_str(&self) -> &str {
        let (Self::Text(text) | Self::Json(text)) = self;
        text
    }
}

impl<'a> Block<'a> {
    /// A text block.
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(Passage::new(text))
    }

    /// A thinking block.
    pub fn thinking(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Thinking(Passage::new(text))
    }

    /// The call, if the block is one.
    pub fn as_call(&self) -> Option<&Call<'a>> {
        if let Self::Call(call) = self {
            Some(call)
        } else {
            None
        }
    }
}

impl<'a> From<Call<'a>> for Block<'a> {
    fn from(call: Call<'a>) -> Self {
        Self::Call(call)
    }
}

/// Visits each call, those of sub-agents too.
pub(crate) fn each_call_mut<'a>(blocks: &mut [Block<'a>], visit: &mut dyn FnMut(&mut Call<'a>)) {
    for block in blocks {
        if let Block::Call(call) = block {
            visit(call);
            each_call_mut(&mut call.children, visit);
        }
    }
}

/// Whether any call waits for approval, at any depth.
pub(crate) fn any_waiting(blocks: &[Block<'_>]) -> bool {
    let mut calls = blocks.iter().filter_map(Block::as_call);
    calls.any(|call| call.status == Status::Waiting || any_waiting(&call.children))
}
