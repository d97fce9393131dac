//! What each member of a command did, for the precise style.

use toolfold_rules::{Command as Known, Commands, Rules, Text, equal_range};

use super::command::{Command, Member};
use super::flags::is_flag;
use super::lex::{Doubt, Stage, Word};
use super::read_only::{ReadOnly, reading};

#[derive(Debug, PartialEq)]
pub(crate) enum Work {
    Files(Vec<String>),
    Directories(Vec<String>),
    /// With its pattern, where that is certain.
    Search(Option<String>),
    Bucket(usize),
    Unknown,
}

/// In order. Empty where no member says anything.
pub(crate) fn work(command: &Command<'_>, rules: &Rules) -> Vec<Work> {
    let mut all = Vec::new();
    let mut companions = Vec::new();
    for member in command.members().unwrap_or_default() {
        match of_member(&member, rules) {
            Said::Work(work) => all.push(work),
            Said::Companion(bucket) => companions.push((all.len(), bucket)),
            Said::Nothing => {}
        }
    }
    let alone = companions
        .into_iter()
        .find(|(_, bucket)| !all.contains(&Work::Bucket(*bucket)));
    if let Some((at, _)) = alone {
        all.insert(at, Work::Unknown);
    }
    all
}

enum Said {
    Work(Work),
    Companion(usize),
    Nothing,
}

fn of_member(member: &Member, rules: &Rules) -> Said {
    let read = |stage| reading(stage, &rules.programs, member.directory.as_deref());
    let Some((first, later)) = member.stages.split_first() else {
        return Said::Nothing;
    };
    if first.doubt == Doubt::Effect || !later.iter().all(|stage| read(stage).is_some()) {
        return Said::Work(Work::Unknown);
    }
    let known = known(&first.words, &rules.commands);
    // An application's own entry wins even for a program that only reads.
    if let Some(reading) = read(first).filter(|_| known.is_none_or(|known| known.layer == 0)) {
        match (reading.program.bucket, reading.kind) {
            (Some(bucket), _) => return Said::Work(Work::Bucket(bucket)),
            (None, ReadOnly::Files(paths)) => return Said::Work(Work::Files(paths)),
            (None, ReadOnly::Directories(paths)) => return Said::Work(Work::Directories(paths)),
            (None, ReadOnly::Search) => return Said::Work(Work::Search(reading.pattern)),
            (None, ReadOnly::Other) => {}
        }
    }
    match known {
        Some(known) if known.is_companion => Said::Companion(known.bucket),
        Some(known) => Said::Work(Work::Bucket(known.bucket)),
        None if is_silent(first, &rules.commands) => Said::Nothing,
        None => Said::Work(Work::Unknown),
    }
}

fn is_silent(stage: &Stage, commands: &Commands) -> bool {
    let is_listed = |word: &Word| commands.silent.iter().any(|silent| *silent == word.text);
    stage.doubt < Doubt::Substitution && stage.words.first().is_some_and(is_listed)
}

/// The entry for a command, behind any assignments and wrappers.
fn known<'r>(mut words: &[Word], commands: &'r Commands) -> Option<&'r Known> {
    if words
        .iter()
        .any(|word| commands.idle.iter().any(|idle| *idle == word.text))
    {
        return None;
    }
    loop {
        let start = words.iter().position(|word| !is_assignment(&word.text))?;
        let (program, arguments) = (program_name(&words[start].text), &words[start + 1..]);
        if let Some(known) = entry(program, arguments, commands) {
            return Some(known);
        }
        words = commands
            .wrappers
            .iter()
            .find_map(|wrapper| behind(wrapper, program, arguments, commands))?;
    }
}

fn entry<'r>(program: &str, arguments: &[Word], commands: &'r Commands) -> Option<&'r Known> {
    let with_initial =
        |initial| equal_range(&commands.known, move |known| known.initial().cmp(&initial));
    let mut entries = with_initial(Some(b'*'))
        .chain(with_initial(program.bytes().next()))
        .filter(|known| fits(&known.words[0], program))
        .peekable();
    entries.peek()?;
    let mut operands = Vec::new();
    let mut rest = after_flags(arguments, program, commands);
    while let Some((operand, later)) = rest.split_first() {
        operands.push(operand.text.as_str());
        rest = after_flags(later, program, commands);
    }
    let has_flag = |flag: &Text| {
        arguments
            .iter()
            .any(|word| word.text.split('=').next() == Some(flag))
    };
    let takes = |known: &&Known| {
        let wanted = &known.words[1..];
        let has_enough = if known.is_whole {
            operands.len() == wanted.len()
        } else {
            operands.len() >= wanted.len()
        };
        has_enough
            && wanted
                .iter()
                .zip(&operands)
                .all(|(wanted, operand)| fits(wanted, operand))
            && known.flags.iter().all(has_flag)
    };
    entries
        .filter(takes)
        .max_by_key(|known| (known.layer, known.flags.len(), known.words.len()))
}

/// The command that a wrapper such as `uv run` or `timeout 60` runs.
fn behind<'w>(
    wrapper: &[Text],
    program: &str,
    arguments: &'w [Word],
    commands: &Commands,
) -> Option<&'w [Word]> {
    let (name, own_words) = wrapper.split_first()?;
    let (given, rest) = arguments.split_at_checked(own_words.len())?;
    let is_it = fits(name, program)
        && own_words
            .iter()
            .zip(given)
            .all(|(own, given)| fits(own, &given.text));
    is_it.then(|| after_flags(rest, program, commands))
}

/// The words from the next operand on. A number, an assignment or a `+toolchain` is none.
fn after_flags<'w>(mut words: &'w [Word], program: &str, commands: &Commands) -> &'w [Word] {
    let takes_value = |flag: &str| {
        commands
            .values
            .iter()
            .any(|(name, flags)| name == program && flags.iter().any(|valued| valued == flag))
    };
    while let Some((Word { text, .. }, rest)) = words.split_first() {
        if is_flag(text) && takes_value(text) {
            words = rest.get(1..).unwrap_or_default();
        } else if is_flag(text)
            || is_assignment(text)
            || text.starts_with(|c: char| c == '+' || c.is_ascii_digit())
        {
            words = rest;
        } else {
            break;
        }
    }
    words
}

fn fits(wanted: &str, word: &str) -> bool {
    match wanted.strip_suffix('*') {
        Some(start) => word.starts_with(start),
        None => wanted == word,
    }
}

fn is_assignment(word: &str) -> bool {
    let is_name = |name: &str| {
        !name.is_empty()
            && name
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    };
    word.split_once('=').is_some_and(|(name, _)| is_name(name))
}

/// Without its folder, `.exe` or `@version`.
fn program_name(word: &str) -> &str {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word);
    name.split('@')
        .next()
        .unwrap_or(name)
        .trim_end_matches(".exe")
}
