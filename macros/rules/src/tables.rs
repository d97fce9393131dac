use std::borrow::Cow;

use crate::keywords::{Count, Form, Importance, Reads, Show, ValueType, View, WordList};

pub type Text = Cow<'static, str>;
pub type List<T> = Cow<'static, [T]>;

/// All that `buckets.yaml` and the locale folders say, but for the words.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// Exact names, sorted by the length of their keys and then by key.
    pub tools: List<Tool>,
    /// Names that end in `*`, sorted by [`Tool::initial`].
    pub wildcards: List<Tool>,
    /// The built-in buckets first, so that their indices hold in every extension.
    pub buckets: List<Bucket>,
    /// The places of each [`Argument`](crate::Argument), by its discriminant.
    pub arguments: List<List<Place>>,
    pub views: List<(Text, View)>,
    pub programs: List<Program>,
    pub commands: Commands,
    /// Each [`WordList`], by its discriminant.
    pub words: List<List<Text>>,
    pub locales: List<Locale>,
}

impl Rules {
    pub fn words(&self, list: WordList) -> &[Text] {
        &self.words[list as usize]
    }

    /// Whether a list has this word, just as it is written.
    pub fn has_word(&self, list: WordList, word: &str) -> bool {
        self.words(list).iter().any(|own| own == word)
    }
}

/// One entry of a list of tools.
#[derive(Clone, Debug)]
pub struct Tool {
    /// The name as [`tool_key`](crate::tool_key) gives it, without its wildcards.
    pub key: Text,
    /// It ended in `*`.
    pub is_prefix: bool,
    /// It began with `mcp__*__`.
    pub has_any_server: bool,
    /// It began with `mcp__` and a server's name.
    pub names_server: bool,
    pub when: List<Condition>,
    /// 0 for a built-in name; higher layers win.
    pub layer: u8,
    pub class: Class,
}

impl Tool {
    /// The first byte of its key.
    pub fn initial(&self) -> Option<u8> {
        self.key.bytes().next()
    }

    /// Of the entries that take a call, the one that ranks highest has it.
    pub fn rank(&self) -> impl Ord + use<> {
        (
            self.layer,
            self.when.len(),
            !self.is_prefix,
            !self.has_any_server,
            self.key.len(),
        )
    }
}

/// The first of `places` that a call has holds one of `values`, or any word if there are none.
#[derive(Clone, Debug)]
pub struct Condition {
    pub places: List<Place>,
    pub values: List<Text>,
    /// The values compare as tool names do.
    pub is_loose: bool,
}

/// Where in a call a value is: the keys or indices that lead to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub is_in_result: bool,
    pub path: List<Text>,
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
}

#[derive(Clone, Debug)]
pub struct Bucket {
    pub name: Text,
    pub count: Count,
    pub show: Show,
    /// Where the target is, or the entries.
    pub from: List<Place>,
    /// What else is part of a target's identity.
    pub scope: List<Place>,
    /// The most grapheme clusters of a target to show.
    pub max: Option<usize>,
    /// The target of a call that gives none; empty for no target.
    pub default: Text,
    pub values: List<Value>,
    pub importance: Importance,
    /// The bucket that takes its calls in a locale without its phrases.
    pub fallback: Option<usize>,
    /// The forms that the topmost folder words, which its goldens should reach.
    pub own_forms: Forms,
    /// Its own rule for a failed call: all the conditions of any one entry hold.
    pub fails: Option<List<List<Condition>>>,
    /// As `fails`, beside the usual rules and not in their place.
    pub also_fails: List<List<Condition>>,
    /// An application introduced it.
    pub is_own: bool,
    /// Its phrases say only that something ran, which is true of a failed call too.
    pub only_runs: bool,
    /// Its phrases claim no change, and a result that looks like an error may be what it read.
    pub only_reads: bool,
    /// Its results are other people's text, which may be any JSON.
    pub has_foreign_text: bool,
    pub signs: Signs,
    /// It has single forms, and no count forms.
    pub is_short: bool,
    /// It has only past forms, since no running or refused call is counted in it.
    pub is_past_only: bool,
    /// In the classic style its calls go to its fallback.
    pub is_precise_only: bool,
    /// The application has left out its set, so it has no tools and no words.
    pub is_left_out: bool,
}

/// Patterns for the lines of output that show how one of a bucket's commands went.
#[derive(Clone, Debug, Default)]
pub struct Signs {
    pub done: List<Text>,
    pub failed: List<Text>,
    /// It had nothing to do, or never got to its work.
    pub unchanged: List<Text>,
    /// Lines that its commands print, which only look like a sign or an error.
    pub ignore: List<Text>,
}

/// One more variable of a bucket's forms.
#[derive(Clone, Debug)]
pub struct Value {
    pub name: Text,
    pub from: List<Place>,
    pub kind: ValueType,
    /// How a text is shown, as for a target.
    pub show: Show,
    pub max: Option<usize>,
    /// Without it, a call can't have a single form, a title or a result.
    pub is_required: bool,
}

/// A set of forms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forms(pub u32);

impl Forms {
    pub fn has(self, form: Form) -> bool {
        self.0 & (1 << form as u32) != 0
    }

    /// Whether a bucket with these forms has words of its own in the locale.
    pub fn is_worded(self) -> bool {
        self.has(Form::PastCount) || self.has(Form::PastSingle)
    }

    pub fn has_attempts(self) -> bool {
        self.has(Form::AttemptCount) || self.has(Form::AttemptSingle)
    }

    pub fn add(&mut self, form: Form) {
        self.0 |= 1 << form as u32;
    }
}

/// A program that the shell classifier may take as read-only.
#[derive(Clone, Debug)]
pub struct Program {
    /// `cat`, or with a subcommand `git log`.
    pub name: Text,
    pub reads: Reads,
    /// Where the precise style puts it, if not where `reads` says.
    pub bucket: Option<usize>,
    pub deny: List<Text>,
    /// Where present, the only flags that qualify.
    pub allow: Option<List<Text>>,
    pub needs: List<Text>,
    /// Flags that take a value.
    pub values: List<Text>,
    pub max_operands: Option<usize>,
    /// The first operand is a sed script, which may only print.
    pub script: bool,
    /// The first operand is what it searches for.
    pub pattern: bool,
    /// Flags whose value is the script or the pattern, in place of the first operand.
    pub expressions: List<Text>,
    /// Words that leave it uncertain what is searched for.
    pub no_pattern: List<Text>,
    /// Its exit code 1 is an answer.
    pub answers: bool,
}

/// What the precise style knows of programs that may change things.
#[derive(Clone, Debug, Default)]
pub struct Commands {
    /// Sorted by [`Command::initial`].
    pub known: List<Command>,
    /// Programs that say nothing.
    pub silent: List<Text>,
    /// The words that may stand before a known program.
    pub wrappers: List<List<Text>>,
    /// Flags with which a program doesn't do its work.
    pub idle: List<Text>,
    /// Programs, and their flags that take a value.
    pub values: List<(Text, List<Text>)>,
}

#[derive(Clone, Debug)]
pub struct Command {
    /// The program and its first operands. A word may end in `*`.
    pub words: List<Text>,
    /// Flags that it must have, anywhere.
    pub flags: List<Text>,
    /// It may have no further operand.
    pub is_whole: bool,
    /// It says nothing beside another command of its bucket, and alone it is unknown.
    pub is_companion: bool,
    pub layer: u8,
    pub bucket: usize,
}

impl Command {
    /// The first byte of its program.
    pub fn initial(&self) -> Option<u8> {
        self.words.first()?.bytes().next()
    }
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
    pub numbers: Numbers,
    /// By bucket, the forms that it has.
    pub forms: List<Forms>,
    /// The buckets that read in English, if the locale is written from right to left.
    pub english: List<usize>,
    /// The buckets whose `result` form needs a target.
    pub named_results: List<usize>,
    /// The topmost folder has files for it.
    pub is_own: bool,
}

/// How a locale writes a whole number.
#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    /// The other digits follow it.
    pub zero: char,
    pub separator: Text,
    /// The digits in the last group, and in each before it.
    pub groups: (usize, usize),
    /// The smallest number that has a separator.
    pub least_grouped: u64,
}
