//! A parsed POSIX shell script.

use std::ops::Range;

#[derive(Default)]
pub(super) struct Word {
    /// Without its quotes. An expansion keeps its sign, so that the word equals none in the tables.
    pub text: String,
    /// Where its first unquoted wildcard, brace or expansion is: the shell may turn it into other words.
    pub wildcard: Option<usize>,
    pub is_quoted: bool,
    /// Where in its text the first quotation mark opens.
    pub first_quote: Option<usize>,
    /// The parts of its text that are no expansion, in order. Only `parse::with_sources` notes them.
    pub literals: Vec<Literal>,
}

pub(super) struct Literal {
    pub text: Range<usize>,
    /// Where the script has it. That is longer if it starts with a backslash.
    pub source: Range<usize>,
}

#[cfg(feature = "cards")]
impl Word {
    /// Where the script has the literal parts of some of the word's text.
    pub fn sources(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let first = self
            .literals
            .partition_point(|literal| literal.text.end <= range.start);
        let own = self.literals[first..]
            .iter()
            .take_while(move |literal| literal.text.start < range.end);
        own.map(move |Literal { text, source }| {
            let in_source = |at: usize| source.end - (text.end - at);
            let start = if range.start <= text.start {
                source.start
            } else {
                in_source(range.start)
            };
            start..in_source(range.end.min(text.end))
        })
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

#[derive(Default)]
pub(super) struct Pipeline {
    pub operator: Operator,
    /// A `!` stands before it.
    pub is_negated: bool,
    /// At least one.
    pub stages: Vec<Stage>,
    /// A `&` follows it, which puts its whole chain of `&&` and `||` in the background.
    pub is_background: bool,
    /// Where it runs, if a `cd` came before it. The parser leaves this to its caller.
    pub directory: Option<String>,
}

/// What stands before a pipeline.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Operator {
    /// `;`, a line break, or nothing.
    #[default]
    Next,
    And,
    Or,
}

/// One command of a pipeline.
#[derive(Default)]
pub(super) struct Stage {
    pub words: Vec<Word>,
    /// One of its words has a variable or a substitution, and so may be any text.
    pub has_expansion: bool,
    /// The commands that run inside its words.
    pub substituted: Vec<Pipeline>,
    pub redirections: Redirections,
    pub kind: Kind,
    /// The commands in it, unless it is simple.
    pub inner: Vec<Pipeline>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Simple,
    /// `{ … }`
    Group,
    /// `( … )`
    Subshell,
    /// `bash -lc '…'`
    Shell,
    /// `if`, `case` or a loop. Its commands stand in one list, without the keywords.
    Compound,
    /// The definition of a function.
    Function,
}

#[derive(Default)]
pub(super) struct Redirections {
    /// That of its redirections which may do most.
    pub reach: Reach,
    /// The files that the shell opens for it.
    pub files: Vec<String>,
    /// Those of them that it writes.
    pub written: Vec<String>,
    pub hides_output: bool,
    pub errors: Errors,
}

/// What a redirection may do, from least to most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    #[default]
    Nothing,
    /// It gives the command text, as a here-document does.
    Input,
    WritesFile,
    Anything,
}

/// Where standard error goes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Errors {
    #[default]
    Unchanged,
    WithOutput,
    Hidden,
}

impl Stage {
    /// Words that no shell has to split.
    pub fn literal(words: &[&str]) -> Self {
        let word = |text: &&str| Word {
            text: (*text).to_owned(),
            ..Word::default()
        };
        Self {
            words: words.iter().map(word).collect(),
            ..Self::default()
        }
    }

    /// Whether its words tell all that it does.
    pub fn is_plain(&self) -> bool {
        matches!(self.kind, Kind::Simple | Kind::Shell)
            && !self.has_expansion
            && self.redirections.reach == Reach::Nothing
    }

    /// Its first word that is no assignment, or nothing.
    pub fn program(&self) -> &str {
        let mut words = self.words.iter().map(|word| word.text.as_str());
        words.find(|word| !is_assignment(word)).unwrap_or_default()
    }
}

pub(super) fn is_assignment(word: &str) -> bool {
    let is_name = |name: &str| {
        !name.is_empty()
            && name
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    };
    word.split_once('=').is_some_and(|(name, _)| is_name(name))
}

/// The sum of what `size` gives for each command, at any depth.
pub(super) fn total(pipelines: &[Pipeline], size: fn(&Stage) -> usize) -> usize {
    let stages = pipelines.iter().flat_map(|pipeline| &pipeline.stages);
    stages
        .map(|stage| size(stage) + total(&stage.inner, size) + total(&stage.substituted, size))
        .sum()
}
