//! Finds a command among those that the buckets list.

use toolfold_rules::{Command as Known, Commands, Rules, Text, WordList, equal_range};

use super::flags::is_flag;
use super::lex::Word;

const MOST_WRAPPERS: usize = 16;
const MOST_TARGETS: usize = 16;
/// A longer word, such as Go's `-race`, is one flag.
const LONGEST_CLUSTER: usize = 3;

/// The entry for a command behind any assignments and wrappers, or one for each of its targets. Empty for an
/// unknown program.
pub(super) fn known<'r>(mut words: &[Word], rules: &'r Rules) -> Vec<Option<&'r Known>> {
    let commands = &rules.commands;
    if words
        .iter()
        .any(|word| commands.idle.iter().any(|idle| *idle == word.text))
    {
        return Vec::new();
    }
    for _ in 0..MOST_WRAPPERS {
        let Some(start) = words.iter().position(|word| !is_assignment(&word.text)) else {
            break;
        };
        let (program, arguments) = (program_name(&words[start].text), &words[start + 1..]);
        let entries = entries(program, arguments, rules);
        if entries.iter().any(Option::is_some) {
            return entries;
        }
        match commands
            .wrappers
            .iter()
            .find_map(|wrapper| behind(wrapper, program, arguments, commands))
        {
            Some(inner) => words = inner,
            None => break,
        }
    }
    Vec::new()
}

fn entries<'r>(program: &str, arguments: &[Word], rules: &'r Rules) -> Vec<Option<&'r Known>> {
    let commands = &rules.commands;
    let mut operands = Vec::new();
    let mut rest = after_flags(arguments, program, commands);
    while let Some((operand, later)) = rest.split_first() {
        operands.push(operand.text.as_str());
        rest = after_flags(later, program, commands);
    }
    let has_flag = |flag: &Text| {
        arguments
            .iter()
            .any(|word| gives(&word.text, flag, program, commands))
    };
    let entry = |operands: &[&str]| {
        equal_range(&commands.known, |known| {
            known.initial().cmp(&program.bytes().next())
        })
        .filter(|known| {
            fits(&known.words[0], program)
                && takes(known, operands)
                && known.flags.iter().all(has_flag)
        })
        .max_by_key(|known| (known.layer, known.flags.len(), known.words.len()))
    };
    let first = entry(&operands);
    let mut entries = vec![first];
    if rules
        .words(WordList::SeveralTargets)
        .iter()
        .any(|name| fits(name, program))
    {
        let taken = first.map_or(1, |known| known.words.len() - 1);
        let later = operands
            .iter()
            .skip(taken)
            .enumerate()
            .take(MOST_TARGETS + 1);
        entries.extend(
            later.map(|(index, &target)| entry(&[target]).filter(|_| index < MOST_TARGETS)),
        );
    }
    entries
}

fn takes(known: &Known, operands: &[&str]) -> bool {
    let wanted = &known.words[1..];
    let has_enough = if known.is_whole {
        operands.len() == wanted.len()
    } else {
        operands.len() >= wanted.len()
    };
    has_enough
        && wanted
            .iter()
            .zip(operands)
            .all(|(wanted, operand)| fits(wanted, operand))
}

/// Whether a word is a flag: alone, with its value, or in a short cluster such as `-vV`.
fn gives(word: &str, flag: &str, program: &str, commands: &Commands) -> bool {
    if fits(flag, word.split('=').next().unwrap_or(word)) {
        return true;
    }
    let ([b'-', letters @ ..], [b'-', letter]) = (word.as_bytes(), flag.as_bytes()) else {
        return false;
    };
    letters.len() <= LONGEST_CLUSTER
        && letters.iter().all(u8::is_ascii_alphabetic)
        && letters.contains(letter)
        && !takes_value(word, program, commands)
}

fn takes_value(flag: &str, program: &str, commands: &Commands) -> bool {
    commands
        .values
        .iter()
        .any(|(name, flags)| name == program && flags.iter().any(|valued| valued == flag))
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
    while let Some((Word { text, .. }, rest)) = words.split_first() {
        if is_flag(text) && takes_value(text, program, commands) {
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

pub(super) fn fits(wanted: &str, word: &str) -> bool {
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
pub(super) fn program_name(word: &str) -> &str {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word);
    name.split('@')
        .next()
        .unwrap_or(name)
        .trim_end_matches(".exe")
}
