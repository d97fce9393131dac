//! The tables that toolfold's phrase compiler writes and its runtime reads.
//!
//! An implementation detail of the `toolfold` crate, with no stable API. Every field is a [`Cow`], so one
//! type serves both the statics that the macro emits and a folder loaded at run time.

mod tool_name;

pub use std::borrow::Cow;
pub use tool_name::{key_bytes, starts_with_words, tool_key};

/// The marks in packed messages. The checks keep control characters out of phrases.
pub mod packed {
    pub const COUNT: u8 = 3;
    /// This and the next three stand for the text arguments.
    pub const FIRST_TEXT: u8 = 4;
    pub const THEN: char = '\u{e}';
    pub const NEXT: char = '\u{f}';
    /// The code point of the first plural rule, above the digits.
    pub const FIRST_RULE: u32 = 'A' as u32;
}

pub type Text = Cow<'static, str>;
pub type List<T> = Cow<'static, [T]>;

/// All that `buckets.yaml` and the names of the locale folders say.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// Exact names, sorted by the length of their keys and then by key.
    pub tools: List<Tool>,
    pub prefixes: List<Tool>,
    /// The built-in buckets first, so that their indices hold in every extension.
    pub buckets: List<Bucket>,
    /// The keys of each [`Argument`], by its discriminant.
    pub arguments: List<List<Text>>,
    pub views: List<(Text, View)>,
    pub programs: List<Program>,
    pub locales: List<Locale>,
}

#[derive(Clone, Debug)]
pub struct Tool {
    /// The name as [`tool_key`] gives it.
    pub key: Text,
    /// 0 for a built-in name; higher layers win.
    pub layer: u8,
    pub class: Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Bucket(usize),
    /// Polls or stops what an earlier call of the bucket started.
    FollowUp(usize),
    /// Addresses one of the bucket's targets by name.
    Message(usize),
    Write,
    Edit,
    Patch,
    /// Its `command` argument picks the class, through the name `editor:COMMAND`.
    Editor,
}

#[derive(Clone, Debug)]
pub struct Bucket {
    pub name: Text,
    pub count: Count,
    pub show: Show,
    /// The argument keys that hold the target, or the entries.
    pub from: List<Text>,
    /// The target of a call that gives none; empty for no target.
    pub default: Text,
    pub importance: Importance,
    /// The message of each [`Form`], by its discriminant.
    pub forms: [Option<u16>; Form::ALL.len()],
}

/// A program that the shell classifier may take as read-only.
#[derive(Clone, Debug)]
pub struct Program {
    /// `cat`, or with a subcommand `git log`.
    pub name: Text,
    pub reads: Reads,
    pub deny: List<Text>,
    /// Where present, the only flags that qualify.
    pub allow: Option<List<Text>>,
    pub needs: List<Text>,
    /// Flags that take a value.
    pub values: List<Text>,
    pub max_operands: Option<usize>,
    /// The first operand is a sed script, which may only print.
    pub script: bool,
}

#[derive(Clone, Debug)]
pub struct Locale {
    pub tag: Text,
    pub right_to_left: bool,
    /// The language subtag and its old spellings.
    pub languages: List<Text>,
    pub script: Text,
    /// The locale's own region, then those that inherit from it.
    pub regions: List<Text>,
    /// The language's likely script by region; the empty region stands last, for all others.
    pub likely_scripts: List<(Text, Text)>,
    /// The letters that the locale's phrases start with and their capitals, where ASCII's rule fails.
    pub capitals: List<(Text, Text)>,
}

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
        Nothing = "nothing", Folder = "folder", Basename = "basename", Pattern = "pattern", Host = "host",
        Text = "text", Tool = "tool"
    }
    Importance { Low = "low", Normal = "normal", High = "high" }
    Form {
        PastSingle = "past-single", PastCount = "past-count", PastRepeated = "past-repeated",
        PastPair = "past-pair", PastList = "past-list", ProgressiveSingle = "progressive-single",
        ProgressiveCount = "progressive-count", ProgressiveList = "progressive-list"
    }
    Argument {
        Command = "command", Workdir = "workdir", Content = "content", Old = "old", New = "new",
        Edits = "edits", ReplaceAll = "replace-all", Patch = "patch", Recipient = "recipient",
        Body = "body", Title = "title"
    }
    View { GitStatus = "git-status", GitDiff = "git-diff", Agents = "agents", ForeignShell = "foreign-shell" }
    Reads { File = "file", Directory = "directory", Pattern = "pattern", Other = "other" }
}

impl Show {
    /// Whether a phrase can name the target.
    pub fn names(self) -> bool {
        !matches!(self, Self::Nothing | Self::Folder)
    }
}
