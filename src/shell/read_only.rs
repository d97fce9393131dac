//! Decides from the grammar's list of programs whether a command is certain to only read.

use toolfold_rules::{Program, Reads, Rules};

use super::command::{Command, cd_target, system_program};
use super::flags::{self, Parsed, are_harmless, gives};
use super::syntax::{Kind, Pipeline, Reach, Stage, Word};
use crate::text::path;

/// What a command does that is certain to change nothing. See [`Language::read_only`](crate::Language::read_only).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadOnly {
    /// It prints these files, as `cat`, `head` or `sed -n` do.
    Files(Vec<String>),
    /// It lists these directories, as `ls` or `tree` do.
    Directories(Vec<String>),
    /// It searches, as `grep`, `rg` or `find` do.
    Search,
    /// Any other read-only command, or several in a list. A pipeline counts as its first stage.
    Other,
}

/// One stage that is certain to only read.
pub(super) struct Reading<'r> {
    pub program: &'r Program,
    pub kind: ReadOnly,
    /// What it searches for, where that is certain.
    pub pattern: Option<String>,
}

pub(crate) fn read_only(command: &Command<'_>, programs: &[Program]) -> Option<ReadOnly> {
    let mut kinds = Vec::new();
    add_kinds(&command.pipelines()?, programs, &mut kinds)?;
    Some(if kinds.len() == 1 {
        kinds.remove(0)
    } else {
        ReadOnly::Other
    })
}

/// A quick test, which spares most commands being taken apart in the classic style.
pub(crate) fn may_read_files(command: &Command<'_>, rules: &Rules) -> bool {
    command.has_word(|word| {
        let found = rules
            .programs
            .binary_search_by(|program| (*program.name).cmp(word));
        found.is_ok_and(|index| rules.programs[index].reads == Reads::File)
    })
}

/// Whether a stage only reads, whatever its variables hold and whatever text it is given.
pub(super) fn is_harmless_with_any_words(stage: &Stage, programs: &[Program]) -> bool {
    let has_no_limits = |(program, _): (&Program, _)| {
        program.deny.is_empty()
            && program.allow.is_none()
            && program.needs.is_empty()
            && program.max_operands.is_none()
            && !program.script
    };
    stage.redirections.reach <= Reach::Input
        && program(&stage.words, programs).is_some_and(has_no_limits)
}

pub(super) fn all_only_read(pipelines: &[Pipeline], programs: &[Program]) -> bool {
    add_kinds(pipelines, programs, &mut Vec::new()).is_some()
}

/// Adds what each pipeline but a `cd` does. `None` if one of them may do more than read.
fn add_kinds(
    pipelines: &[Pipeline],
    programs: &[Program],
    kinds: &mut Vec<ReadOnly>,
) -> Option<()> {
    for pipeline in pipelines
        .iter()
        .filter(|pipeline| cd_target(pipeline).is_none())
    {
        let (first, later) = pipeline.stages.split_first()?;
        if pipeline.is_background {
            return None;
        }
        if first.is_plain() && first.kind == Kind::Shell {
            add_kinds(&first.inner, programs, kinds)?;
        } else {
            kinds.push(reading(first, programs, pipeline.directory.as_deref())?.kind);
        }
        for stage in later {
            reading(stage, programs, None)?;
        }
    }
    Some(())
}

pub(super) fn reading<'r>(
    stage: &Stage,
    programs: &'r [Program],
    directory: Option<&str>,
) -> Option<Reading<'r>> {
    if !stage.is_plain() {
        return None;
    }
    let (program, arguments) = program(&stage.words, programs)?;
    let Parsed {
        mut operands,
        mut expressions,
    } = flags::parse(arguments, program);
    // BSD tools take no flags after an operand, so there a flag would name the output file.
    let from_first_operand = operands.first().map_or(0, |first| arguments.len() - first);
    let has_too_many = program
        .max_operands
        .is_some_and(|most| from_first_operand > most);
    let has = |flags| {
        arguments
            .iter()
            .any(|word| gives(&word.text, flags, program))
    };
    if has_too_many
        || !are_harmless(arguments, program)
        || !program.needs.is_empty() && !has(&program.needs)
    {
        return None;
    }
    if (program.script || program.pattern) && expressions.is_empty() && !operands.is_empty() {
        let word = &arguments[operands.remove(0)];
        expressions.push((&word.text, word));
    }
    let is_literal = expressions.iter().all(|(_, word)| word.wildcard.is_none());
    let prints = is_literal
        && !expressions.is_empty()
        && expressions.iter().all(|(script, _)| only_prints(script));
    if program.script && !prints {
        return None;
    }
    let pattern = match expressions.as_slice() {
        [(pattern, _)]
            if is_literal && program.reads == Reads::Pattern && !has(&program.no_pattern) =>
        {
            Some((*pattern).to_owned())
        }
        _ => None,
    };
    let operands = operands.iter().map(|&at| &arguments[at]);
    Some(Reading {
        program,
        kind: kind(program.reads, operands, directory),
        pattern,
    })
}

/// The entry for a program or its subcommand, and the words after that.
pub(super) fn program<'w, 'r>(
    words: &'w [Word],
    programs: &'r [Program],
) -> Option<(&'r Program, &'w [Word])> {
    let (first, arguments) = words.split_first()?;
    let name = system_program(&first.text);
    // They are sorted by name, so subcommands follow their program.
    let index = programs
        .binary_search_by(|program| (*program.name).cmp(name))
        .ok()
        .filter(|_| !name.contains(' '))?;
    let subcommand =
        |entry: &'r Program| Some((entry.name.strip_prefix(name)?.strip_prefix(' ')?, entry));
    let mut subcommands = programs[index + 1..]
        .iter()
        .map_while(subcommand)
        .peekable();
    let program = &programs[index];
    if subcommands.peek().is_none() {
        return Some((program, arguments));
    }
    let at = *flags::parse(arguments, program).operands.first()?;
    let (_, entry) = subcommands.find(|(subcommand, _)| *subcommand == arguments[at].text)?;
    are_harmless(&arguments[..at], program).then(|| (entry, &arguments[at + 1..]))
}

fn kind<'w>(
    reads: Reads,
    operands: impl Iterator<Item = &'w Word>,
    directory: Option<&str>,
) -> ReadOnly {
    match reads {
        Reads::Pattern => return ReadOnly::Search,
        Reads::Other => return ReadOnly::Other,
        Reads::File | Reads::Directory => {}
    }
    let mut paths = Vec::new();
    for word in operands.filter(|word| word.text != "-") {
        // A wildcard stands for any number of names, and `ls` takes files too.
        if word.wildcard.is_some() || reads == Reads::Directory && has_extension(&word.text) {
            return ReadOnly::Other;
        }
        paths.push(path::join(directory, &word.text).into_owned());
    }
    match (reads, paths.is_empty()) {
        (Reads::File, true) => ReadOnly::Other,
        (Reads::File, false) => ReadOnly::Files(paths),
        (_, true) => ReadOnly::Directories(vec![directory.unwrap_or(".").to_owned()]),
        (_, false) => ReadOnly::Directories(paths),
    }
}

fn has_extension(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.trim_start_matches('.').contains('.')
}

/// Whether a sed script is nothing but `ADDRESS[,ADDRESS]p` commands.
fn only_prints(mut script: &str) -> bool {
    while let Some(rest) = after_print(script) {
        if rest.is_empty() {
            return true;
        }
        script = rest;
    }
    false
}

fn after_print(script: &str) -> Option<&str> {
    let mut rest = after_address(script.trim_start())?;
    if let Some(second) = rest.strip_prefix(',') {
        rest = after_address(second)?;
    }
    let rest = rest.trim_start().strip_prefix('p')?.trim_start();
    if rest.is_empty() {
        Some(rest)
    } else {
        rest.strip_prefix(';')
    }
}

fn after_address(text: &str) -> Option<&str> {
    let Some(pattern) = text.strip_prefix('/') else {
        return Some(
            text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '$' | '+' | '~')),
        );
    };
    let (pattern, rest) = pattern.split_once('/')?;
    // With brackets or escapes, where the pattern ends is not certain.
    (!pattern.contains(['[', '\n']) && !pattern.ends_with('\\')).then_some(rest)
}
