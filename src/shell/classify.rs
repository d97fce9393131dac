//! Decides from the grammar's list of programs whether a command is certain to only read.

use toolfold_rules::{Program, Reads};

use super::lex::{self, Word};
use super::{Command, program_name, wrapped_script};
use crate::text::path;

const DEEPEST_WRAPPER: usize = 4;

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
    /// Any other read-only command, or several.
    Other,
}

pub(crate) fn classify(command: &Command<'_>, programs: &[Program]) -> Option<ReadOnly> {
    let mut stages = stages(command, programs)?;
    Some(if stages.len() == 1 { stages.pop()? } else { ReadOnly::Other })
}

/// Whether the command's exit code is that of a search.
pub(crate) fn ends_in_search(command: &Command<'_>, programs: &[Program]) -> bool {
    stages(command, programs).is_some_and(|stages| stages.last() == Some(&ReadOnly::Search))
}

fn stages(command: &Command<'_>, programs: &[Program]) -> Option<Vec<ReadOnly>> {
    let commands = match command {
        Command::Script(script) => lex::commands(script)?,
        Command::Words(words) => vec![words.iter().map(|word| Word::literal(word)).collect()],
    };
    let mut stages = Vec::new();
    add_stages(&commands, programs, None, 0, &mut stages)?;
    (!commands.is_empty()).then_some(stages)
}

fn add_stages(
    commands: &[Vec<Word>],
    programs: &[Program],
    mut directory: Option<String>,
    depth: usize,
    stages: &mut Vec<ReadOnly>,
) -> Option<()> {
    for words in commands {
        match (words.as_slice(), wrapped_script(words)) {
            (_, Some(_)) if depth == DEEPEST_WRAPPER || words.iter().any(|word| word.wildcard.is_some()) => {
                return None;
            }
            (_, Some(script)) => {
                add_stages(&lex::commands(script)?, programs, directory.clone(), depth + 1, stages)?
            }
            ([cd, to], _) if cd.text == "cd" => {
                directory = Some(path::join(directory.as_deref(), &to.text).into_owned())
            }
            _ => stages.push(stage(words, programs, directory.as_deref())?),
        }
    }
    Some(())
}

fn stage(words: &[Word], programs: &[Program], directory: Option<&str>) -> Option<ReadOnly> {
    let (first, mut arguments) = words.split_first()?;
    let name = program_name(&first.text);
    let mut program = programs.iter().find(|program| program.name == name && !name.contains(' '))?;
    let subcommands = || {
        programs
            .iter()
            .filter_map(|program| Some((program.name.strip_prefix(name)?.strip_prefix(' ')?, program)))
    };
    if subcommands().next().is_some() {
        let at = *operands(arguments, program).first()?;
        are_harmless(&arguments[..at], program).then_some(())?;
        program = subcommands().find(|(subcommand, _)| *subcommand == arguments[at].text)?.1;
        arguments = &arguments[at + 1..];
    }
    let mut operands = operands(arguments, program);
    // BSD tools take no flags after an operand, so there a flag would name the output file.
    let from_first_operand = operands.first().map_or(0, |first| arguments.len() - first);
    let has_needed =
        program.needs.is_empty() || arguments.iter().any(|word| has_flag(&word.text, &program.needs));
    if !has_needed
        || !are_harmless(arguments, program)
        || program.max_operands.is_some_and(|most| from_first_operand > most)
    {
        return None;
    }
    if program.script && (operands.is_empty() || !only_prints(&arguments[operands.remove(0)])) {
        return None;
    }
    let paths = operands.iter().map(|&at| arguments[at].text.as_str()).filter(|&operand| operand != "-");
    let paths: Vec<_> = paths.map(|operand| path::join(directory, operand).into_owned()).collect();
    Some(match program.reads {
        Reads::File if !paths.is_empty() => ReadOnly::Files(paths),
        Reads::Directory if paths.is_empty() => {
            ReadOnly::Directories(vec![directory.unwrap_or(".").to_owned()])
        }
        Reads::Directory => ReadOnly::Directories(paths),
        Reads::Pattern => ReadOnly::Search,
        Reads::File | Reads::Other => ReadOnly::Other,
    })
}

fn is_flag(word: &str) -> bool {
    word.len() > 1 && word.starts_with('-')
}

/// The indices of the words that are neither flags nor flags' values.
fn operands(arguments: &[Word], program: &Program) -> Vec<usize> {
    let mut operands = Vec::new();
    let mut words = arguments.iter().enumerate();
    while let Some((index, word)) = words.next() {
        match word.text.as_str() {
            "--" => operands.extend(words.by_ref().map(|(index, _)| index)),
            flag if program.values.iter().any(|valued| valued == flag) => drop(words.next()),
            flag if is_flag(flag) => {}
            _ => operands.push(index),
        }
    }
    operands
}

/// Looks at every word, values too, since programs differ in what they take for a value.
fn are_harmless(arguments: &[Word], program: &Program) -> bool {
    let is_guarded = !program.deny.is_empty() || program.allow.is_some();
    arguments.iter().all(|word| {
        // A wildcard can expand to a flag, or to more words than were written.
        let may_expand_badly = word.wildcard.is_some_and(|at| {
            program.max_operands.is_some()
                || !program.script && program.allow.is_some()
                || is_guarded && (at == 0 || is_flag(&word.text))
        });
        let is_allowed = |allowed: &[toolfold_rules::Text]| {
            let is_listed = |letter| allowed.iter().any(|flag| flag.as_bytes() == [b'-', letter]);
            allowed.iter().any(|flag| *flag == word.text) || word.text.bytes().skip(1).all(is_listed)
        };
        !may_expand_badly
            && !has_flag(&word.text, &program.deny)
            && (!is_flag(&word.text) || program.allow.as_deref().is_none_or(is_allowed))
    })
}

/// Whether a word could give one of `flags`: whole, abbreviated, or in a cluster such as `-no`.
fn has_flag(word: &str, flags: &[toolfold_rules::Text]) -> bool {
    flags.iter().any(|flag| match (word.as_bytes(), flag.as_bytes()) {
        ([b'-', b'-', _, ..], _) => word.split('=').next().is_some_and(|name| flag.starts_with(name)),
        ([b'-', cluster @ ..], [b'-', letter]) => cluster.contains(letter),
        _ => word == flag,
    })
}

/// Whether a sed script is nothing but `ADDRESS[,ADDRESS]p` commands.
fn only_prints(script: &Word) -> bool {
    fn address(text: &str) -> Option<&str> {
        let Some(pattern) = text.strip_prefix('/') else {
            return Some(
                text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '$' | '+' | '~')),
            );
        };
        // With brackets or escapes, where the pattern ends is not certain.
        pattern
            .split_once('/')
            .filter(|(pattern, _)| !pattern.contains(['[', '\n']) && !pattern.ends_with('\\'))
            .map(|(_, rest)| rest)
    }
    fn command(text: &str) -> Option<&str> {
        let rest = address(text.trim_start())?;
        let rest =
            rest.strip_prefix(',').map_or(Some(rest), address)?.trim_start().strip_prefix('p')?.trim_start();
        if rest.is_empty() { Some(rest) } else { rest.strip_prefix(';') }
    }
    script.wildcard.is_none()
        && std::iter::successors(command(&script.text), |rest| command(rest)).any(str::is_empty)
}
