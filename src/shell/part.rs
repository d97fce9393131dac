//! What each step of a script is for, by the tables of `buckets.yaml`.

use toolfold_rules::{Command as Entry, Rules, Text, WordList};

use super::known::{fits_word, known};
use super::operands::{Operands, operands};
use super::output::Line;
use super::read_only::{ReadOnly, is_harmless_with_any_words, reading};
use super::step::{Place, Position, Step};
use super::syntax::{Reach, Stage, Word};
use crate::Bucket;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Work {
    Files(Vec<String>),
    Directories(Vec<String>),
    /// With its pattern, where that is certain.
    Search(Option<String>),
    /// The addresses that it fetches.
    Pages(Vec<String>),
    /// It only reads, and has a bucket of its own.
    Inspection(usize),
    Bucket(usize),
    /// It says nothing beside another member of its bucket, and alone it is unknown.
    Companion(usize),
    /// It says nothing, as `cd` and `echo` don't.
    Silent,
    Unknown,
}

impl Work {
    pub fn bucket(&self) -> Option<usize> {
        match self {
            Self::Files(_) => Some(Bucket::Read as usize),
            Self::Directories(_) => Some(Bucket::List as usize),
            Self::Search(_) => Some(Bucket::Search as usize),
            Self::Pages(_) => Some(Bucket::Fetch as usize),
            Self::Inspection(bucket) | Self::Bucket(bucket) => Some(*bucket),
            Self::Companion(_) | Self::Silent | Self::Unknown => None,
        }
    }
}

/// One thing that a step does. `make build test` is one step with two parts.
pub(super) struct Part<'s> {
    /// The index of its step.
    pub step: usize,
    pub stage: &'s Stage,
    pub place: Place<'s>,
    /// Its program and arguments, behind any wrappers.
    pub words: &'s [Word],
    pub work: Work,
    /// What it acts on, for a bucket that takes its targets from commands.
    pub operands: Option<Operands>,
    /// `work` is all that it does, and the flow says whether it did that. Otherwise only its own signs can.
    pub is_followed: bool,
    /// A flag changes its work or takes it away, so it is told only as a command.
    pub is_altered: bool,
    /// Its bucket says only that something ran.
    pub only_runs: bool,
    pub is_later_target: bool,
    pub has_other_targets: bool,
    pub signs: Signs,
}

/// Where a sign may have come from. The later the variant, the more it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    #[default]
    Absent,
    /// It may be text that was only quoted, as from an old log.
    Quoted,
    /// It tells of this run, but perhaps of another part.
    Shared,
    Own,
}

impl Source {
    pub fn is_seen(self) -> bool {
        self != Self::Absent
    }

    pub fn is_of_this_run(self) -> bool {
        self >= Self::Shared
    }

    pub fn is_own(self) -> bool {
        self == Self::Own
    }
}

/// What the output says of a part.
#[derive(Clone, Copy, Default)]
pub(super) struct Signs {
    pub done: Source,
    pub failed: Source,
    /// It had nothing to do, or never got to its work.
    pub unchanged: Source,
    /// Its program, or a file that the shell opens for it, isn't there.
    pub missing: Source,
    /// A program that its script runs isn't there, which the script may do without.
    pub inner_missing: Source,
}

impl Signs {
    pub fn error(self) -> Source {
        self.failed.max(self.missing)
    }
}

pub(super) fn parts<'s>(steps: &[Step<'s>], output: &[Line<'_>], rules: &Rules) -> Vec<Part<'s>> {
    let only_reads = |stage: &Stage| reading(stage, &rules.programs, None).is_some();
    let mut parts = Vec::with_capacity(steps.len());
    for (index, &Step { stage, place }) in steps.iter().enumerate() {
        let known = known(&stage.words, rules);
        let writes_file = stage.redirections.reach >= Reach::WritesFile;
        let only_writes = only_writes(stage, rules);
        let mut works = match place.position {
            _ if only_writes => Vec::new(),
            Position::Substitution if is_harmless_with_any_words(stage, &rules.programs) => {
                continue;
            }
            _ => works(stage, place, &known.entries, output, rules),
        };
        let reads_files = matches!(works[..], [Work::Files(_)]);
        if place.position >= Position::Filter && only_reads(stage) && !reads_files {
            continue;
        }
        if writes_file {
            works.push(Work::Bucket(Bucket::FileWrite as usize));
        }
        let is_followed = place.position == Position::Followed
            && (only_writes || !writes_file)
            && place.filters.iter().all(only_reads);
        let count = works.len();
        for (target, work) in works.into_iter().enumerate() {
            let operands = match (&work, known.entries.get(target)) {
                _ if writes_file && target + 1 == count => {
                    Some(Operands::written(&stage.redirections))
                }
                (Work::Bucket(_), Some(Some(entry))) => {
                    operands(known.words, entry, rules).map(|mut own| {
                        let before = &stage.words[..stage.words.len() - known.words.len()];
                        own.settings.extend(
                            before
                                .iter()
                                .map(|word| word.text.clone())
                                .filter(|text| text.contains('=')),
                        );
                        own
                    })
                }
                _ => None,
            };
            let is_altered = known.is_altered && matches!(work, Work::Bucket(_));
            parts.push(Part {
                step: index,
                stage,
                place,
                words: known.words,
                only_runs: matches!(work, Work::Bucket(bucket) if rules.buckets[bucket].only_runs),
                work,
                operands: operands.map(|operands| Operands {
                    directory: place.directory.map(str::to_owned),
                    ..operands
                }),
                is_followed: is_followed && !is_altered,
                is_altered,
                is_later_target: target > 0,
                has_other_targets: known.entries.len() > 1,
                signs: Signs::default(),
            });
        }
    }
    parts
}

/// At least one.
fn works(
    stage: &Stage,
    place: Place<'_>,
    entries: &[Option<&Entry>],
    output: &[Line<'_>],
    rules: &Rules,
) -> Vec<Work> {
    // An application's own entry wins even for a program that only reads.
    let is_own = entries.iter().flatten().any(|entry| entry.layer > 0);
    if let Some(reading) = reading(stage, &rules.programs, place.directory).filter(|_| !is_own) {
        let is_file = |path: &String| output.iter().any(|line| line.lists(path));
        match (reading.program.bucket, reading.kind) {
            (Some(bucket), _) => return vec![Work::Inspection(bucket)],
            (None, ReadOnly::Files(paths)) => return vec![Work::Files(paths)],
            (None, ReadOnly::Directories(paths)) if !paths.iter().any(is_file) => {
                return vec![Work::Directories(paths)];
            }
            (None, ReadOnly::Search) => return vec![Work::Search(reading.pattern)],
            (None, _) => {}
        }
    }
    if entries.is_empty() {
        let mut silent = rules.commands.silent.iter();
        let is_silent = silent.any(|name| name == stage.program());
        return vec![if is_silent {
            Work::Silent
        } else {
            Work::Unknown
        }];
    }
    let work = |entry: &Option<&Entry>| match entry {
        Some(entry) if entry.is_companion => Work::Companion(entry.bucket),
        Some(entry) if entry.bucket == Bucket::Fetch as usize && entry.layer == 0 => {
            fetch(stage, rules)
        }
        Some(entry) => Work::Bucket(entry.bucket),
        None => Work::Unknown,
    };
    entries.iter().map(work).collect()
}

/// Whether a stage does nothing but put text in a file, as `echo a > b` does.
fn only_writes(stage: &Stage, rules: &Rules) -> bool {
    stage.redirections.reach == Reach::WritesFile
        && stage.substituted.is_empty()
        && matches!(stage.program(), "cat" | "echo" | "printf")
        && !rules.buckets[Bucket::FileWrite as usize].is_left_out
}

fn fetch(stage: &Stage, rules: &Rules) -> Work {
    let words = || stage.words.iter().map(|word| word.text.as_str());
    let is_given = |flag: &Text| {
        words().any(
            |word| match flag.strip_prefix('-').filter(|letter| letter.len() == 1) {
                Some(letter) => {
                    word.starts_with('-') && !word.starts_with("--") && word.contains(letter)
                }
                None => fits_word(flag, word.split('=').next().unwrap_or(word)),
            },
        )
    };
    let is_page = |word: &&str| word.starts_with("http://") || word.starts_with("https://");
    let pages: Vec<_> = words().filter(is_page).map(str::to_owned).collect();
    if pages.is_empty()
        || !stage.substituted.is_empty()
        || rules.words(WordList::Sending).iter().any(is_given)
    {
        Work::Unknown
    } else {
        Work::Pages(pages)
    }
}
