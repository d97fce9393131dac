//! The fixed words of the phrase files.

/// An enum whose variants have a spelling in the phrase files.
pub trait Named: Copy + 'static {
    const ALL: &'static [Self];
    fn name(self) -> &'static str;
}

macro_rules! named {
    ($($name:ident { $($variant:ident = $spelling:literal),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($variant),+ }

        impl Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            fn name(self) -> &'static str {
                match self { $(Self::$variant => $spelling),+ }
            }
        }
    )+};
}

named! {
    Count { Calls = "calls", Targets = "targets", Entries = "entries", None = "none" }
    Show {
        Nothing = "nothing", Folder = "folder", Id = "id", Basename = "basename", Pattern = "pattern",
        Host = "host", Text = "text", Tool = "tool", Command = "command"
    }
    Importance { Low = "low", Normal = "normal", High = "high" }
    ValueType { Number = "number", Text = "text" }
    Form {
        PastSingle = "past-single", PastCount = "past-count", PastRepeated = "past-repeated",
        PastPair = "past-pair", PastList = "past-list", PastUncounted = "past-uncounted",
        ProgressiveSingle = "progressive-single", ProgressiveCount = "progressive-count",
        ProgressiveList = "progressive-list", ProgressiveUncounted = "progressive-uncounted",
        AttemptSingle = "attempt-single", AttemptCount = "attempt-count",
        AttemptList = "attempt-list", AttemptUncounted = "attempt-uncounted",
        Title = "title", TitleProgressive = "title-progressive", TitleAttempt = "title-attempt",
        TitleWaiting = "title-waiting", Result = "result", Label = "arg"
    }
    Set { Coding = "coding", Shell = "shell", Workplace = "workplace" }
    Argument {
        Command = "command", Workdir = "workdir", Content = "content", Old = "old", New = "new",
        Edits = "edits", ReplaceAll = "replace-all", Patch = "patch", Recipient = "recipient",
        Body = "body", Title = "title", Query = "query", Question = "question",
        Tasks = "tasks", Task = "task", TaskId = "task-id", TaskState = "task-state",
        DryRun = "dry-run", Background = "background", Channel = "channel", Handle = "handle",
        Folder = "folder", Keys = "keys", Plan = "plan"
    }
    View {
        GitStatus = "git-status", GitDiff = "git-diff", Agents = "agents",
        ForeignShell = "foreign-shell", Stop = "stop"
    }
    Reads { File = "file", Directory = "directory", Pattern = "pattern", Other = "other" }
    // Lists of words, each as `section.key`.
    WordList {
        ErrorFlag = "results.error-flag", ExitCode = "results.exit-code", Streams = "results.streams",
        Output = "results.output", SuccessFlag = "results.success-flag", Error = "results.error",
        BesideError = "results.beside-error", FailedStatus = "results.failed-status",
        Kind = "results.kind", Record = "results.record", ErrorLists = "results.errors",
        Labels = "results.labels", DoubtWords = "results.doubt-words", SuccessWords = "results.success-words",
        ErrorWords = "results.error-words", ErrorEnds = "results.error-ends", Updated = "results.updated",
        Missing = "commands.missing", SeveralTargets = "commands.several-targets",
        Sending = "commands.sending", Unfollowed = "commands.unfollowed", Plain = "commands.plain",
        Quoting = "commands.quoting", Piecemeal = "commands.piecemeal", Quiet = "commands.quiet",
        NothingDone = "commands.nothing-done", Trouble = "commands.trouble", Prefixing = "commands.prefixing", Passing = "commands.passing",
        Refused = "commands.refused", Stopped = "commands.stopped",
        Errors = "commands.errors", Shells = "commands.shells", GaveUp = "commands.gave-up",
        Operands = "commands.operands",
        SecretPrefixes = "secrets.prefixes", SecretNames = "secrets.names",
        ExactSecretNames = "secrets.exact-names", UserFlags = "secrets.user-flags",
        PasswordFlags = "secrets.password-flags", ValueFlags = "secrets.value-flags",
        SecretShapes = "secrets.shapes", PlainValues = "secrets.plain-values", Switches = "secrets.switches",
        Setters = "secrets.setters", Runners = "secrets.runners", ScriptShells = "secrets.shells",
        TextPassers = "secrets.text-passers", OutputNames = "secrets.output-names", ContainerTools = "secrets.container-tools",
        Launchers = "secrets.launchers", DataWords = "secrets.data", NameSuffixes = "secrets.suffixes",
        TextBlocks = "content.text", ImageBlocks = "content.image", AudioBlocks = "content.audio",
        BinaryBlocks = "content.binary", LinkBlocks = "content.link", ResourceBlocks = "content.resource",
        Untracked = "git-status.untracked", Conflicted = "git-status.conflicted", Added = "git-status.added",
        Deleted = "git-status.deleted", Renamed = "git-status.renamed", Modified = "git-status.modified"
    }
}

impl Form {
    /// The argument that an attribute such as `arg-passenger` labels. A bucket may have any number of these.
    pub fn labelled(attribute: &str) -> Option<&str> {
        attribute.strip_prefix("arg-").filter(|key| !key.is_empty())
    }

    /// Whether the form is for a card, and so speaks of one call.
    pub fn is_for_card(self) -> bool {
        matches!(
            self,
            Self::Title
                | Self::TitleProgressive
                | Self::TitleAttempt
                | Self::TitleWaiting
                | Self::Result
                | Self::Label
        )
    }

    /// Whether the form counts, and names nothing.
    pub fn is_count(self) -> bool {
        matches!(
            self,
            Self::PastCount | Self::ProgressiveCount | Self::AttemptCount
        )
    }

    /// Whether the form is for calls that took no effect, in a line.
    pub fn is_attempt(self) -> bool {
        matches!(
            self,
            Self::AttemptSingle | Self::AttemptCount | Self::AttemptList | Self::AttemptUncounted
        )
    }

    /// Whether the form is for calls that still run, in a line.
    pub fn is_progressive(self) -> bool {
        matches!(
            self,
            Self::ProgressiveSingle
                | Self::ProgressiveCount
                | Self::ProgressiveList
                | Self::ProgressiveUncounted
        )
    }

    /// Whether the form names one target, in a line.
    pub fn is_single(self) -> bool {
        matches!(
            self,
            Self::PastSingle | Self::ProgressiveSingle | Self::AttemptSingle
        )
    }

    /// Whether the form is for an unknown number.
    pub fn is_uncounted(self) -> bool {
        matches!(
            self,
            Self::PastUncounted | Self::ProgressiveUncounted | Self::AttemptUncounted
        )
    }

    /// Whether the form names several targets.
    pub fn is_list(self) -> bool {
        matches!(
            self,
            Self::PastList | Self::ProgressiveList | Self::AttemptList
        )
    }
}

impl Show {
    /// Whether a phrase can name the target.
    pub fn names(self) -> bool {
        !matches!(self, Self::Nothing | Self::Folder | Self::Id)
    }
}
