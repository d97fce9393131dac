//! Finds a command among those that the buckets list.

use toolfold_rules::{Command as Entry, Commands, Rules, Text, WordList, equal_range};

use super::flags::is_flag;
use super::pattern;
use super::syntax::{Word, is_assignment};
use crate::Bucket;

const COMMAND: usize = Bucket::Command as usize;
const MOST_WRAPPERS: usize = 16;
const MOST_TARGETS: usize = 16;
/// A longer word, such as Go's `-race`, is one flag.
const LONGEST_CLUSTER: usize = 3;

pub(super) struct Known<'w, 'r> {
    /// The program and its arguments, behind any assignments and wrappers.
    pub words: &'w [Word],
    /// The command's entry, or one for each of its targets. Empty for an unknown program.
    pub entries: Vec<Option<&'r Entry>>,
    /// A flag changes the work of those entries, or takes it away.
    pub is_altered: bool,
}

pub(super) fn known<'w, 'r>(words: &'w [Word], rules: &'r Rules) -> Known<'w, 'r> {
    let commands = &rules.commands;
    let mut known = Known {
        words,
        entries: Vec::new(),
        is_altered: false,
    };
    for _ in 0..MOST_WRAPPERS {
        let assignments = known
            .words
            .iter()
            .take_while(|word| is_assignment(&word.text));
        known.words = &known.words[assignments.count()..];
        let Some((first, arguments)) = known.words.split_first() else {
            break;
        };
        let program = program_name(&first.text);
        let (entries, is_altered) = entries(program, arguments, rules);
        if is_altered || entries.iter().any(Option::is_some) {
            let is_idle = |word: &Word| {
                commands
                    .idle
                    .iter()
                    .any(|idle| is_or_abbreviates(&word.text, idle))
            };
            known.is_altered = is_altered || words.iter().any(is_idle);
            known.entries = entries;
            break;
        }
        let mut wrappers = commands.wrappers.iter();
        match wrappers.find_map(|wrapper| behind(wrapper, program, arguments, commands)) {
            Some(inner) => known.words = inner,
            None => break,
        }
    }
    known
}

/// Also says whether an entry of the bucket `command` outranks them.
fn entries<'r>(
    program: &str,
    arguments: &[Word],
    rules: &'r Rules,
) -> (Vec<Option<&'r Entry>>, bool) {
    let commands = &rules.commands;
    let mut operands = Vec::new();
    let has_toolchain = arguments
        .first()
        .is_some_and(|word| word.text.starts_with('+'));
    let mut rest = after_flags(&arguments[usize::from(has_toolchain)..], program, commands);
    while let Some((operand, later)) = rest.split_first() {
        operands.push(operand.text.as_str());
        rest = after_flags(later, program, commands);
    }
    let own_arguments = arguments
        .iter()
        .take_while(|word| word.text != "--")
        .count();
    let has_flag = |flag: &Text, entry: &Entry| {
        arguments.iter().enumerate().any(|(index, word)| {
            // What follows `--` is for a program whose short flags we don't know.
            let is_passed_on = index > own_arguments && !flag.starts_with("--");
            !is_passed_on && gives(&word.text, flag, program, commands)
                || word.text == **flag
                || entry.bucket == COMMAND && is_or_abbreviates(&word.text, flag)
        })
    };
    let rank = |entry: &Entry| (entry.layer, entry.flags.len(), entry.words.len());
    let mut is_altered = false;
    let mut best = |operands: &[&str]| {
        let (mut named, mut plain) = (None::<&Entry>, None);
        let initial = program.bytes().next();
        for entry in equal_range(&commands.known, |entry| entry.initial().cmp(&initial)) {
            let suits = fits_word(&entry.words[0], program)
                && takes(entry, operands)
                && entry.flags.iter().all(|flag| has_flag(flag, entry));
            if suits && entry.bucket == COMMAND {
                plain = plain.max(Some(rank(entry)));
            } else if suits && Some(rank(entry)) >= named.map(rank) {
                named = Some(entry);
            }
        }
        is_altered |= plain.is_some() && plain >= named.map(rank);
        named
    };
    let first = best(&operands);
    let mut entries = vec![first];
    let mut several = rules.words(WordList::SeveralTargets).iter();
    if several.any(|name| fits_word(name, program)) {
        let taken = first.map_or(1, |entry| entry.words.len() - 1);
        let later = operands.iter().skip(taken).take(MOST_TARGETS + 1);
        for (index, &target) in later.enumerate() {
            entries.push(best(&[target]).filter(|_| index < MOST_TARGETS));
        }
    }
    (entries, is_altered)
}

/// Whether a command fits an entry of one of the lists under `commands`.
pub(super) fn is_listed(list: WordList, words: &[Word], rules: &Rules) -> bool {
    let Some((first, arguments)) = words.split_first() else {
        return false;
    };
    let (program, commands) = (program_name(&first.text), &rules.commands);
    let has_wildcard = || arguments.iter().any(|word| word.wildcard.is_some());
    let suits = |entry: &Text| {
        let mut wanted = entry.split(' ');
        let mut operands = arguments.iter().enumerate().filter(|&(index, word)| {
            !is_flag(&word.text) && !takes_value(&words[index].text, program, commands)
        });
        wanted.next() == Some(program)
            && wanted.all(|wanted| {
                if is_flag(wanted) {
                    let is_given = |flag| {
                        arguments
                            .iter()
                            .any(|word| gives(&word.text, flag, program, commands))
                    };
                    return wanted.split('|').any(is_given);
                }
                match operands.next() {
                    Some((_, operand)) => pattern::fits(wanted, &operand.text),
                    None => wanted == "*" && has_wildcard(),
                }
            })
    };
    rules.words(list).iter().any(suits)
}

/// Many programs take any start of a long flag for the flag.
fn is_or_abbreviates(word: &str, flag: &str) -> bool {
    word == flag || word.len() > 2 && word.starts_with("--") && flag.starts_with(word)
}

fn takes(known: &Entry, operands: &[&str]) -> bool {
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
            .all(|(wanted, operand)| fits_word(wanted, operand))
}

/// Whether a word is a flag: alone, with its value, or in a short cluster such as `-vV`.
fn gives(word: &str, flag: &str, program: &str, commands: &Commands) -> bool {
    if fits_word(flag, word.split('=').next().unwrap_or(word)) {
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

pub(super) fn takes_value(flag: &str, program: &str, commands: &Commands) -> bool {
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
    let is_it = fits_word(name, program)
        && own_words
            .iter()
            .zip(given)
            .all(|(own, given)| fits_word(own, &given.text));
    is_it.then(|| after_flags(rest, program, commands))
}

/// The words from the next operand on. A number or an assignment is none.
fn after_flags<'w>(mut words: &'w [Word], program: &str, commands: &Commands) -> &'w [Word] {
    while let Some((Word { text, .. }, rest)) = words.split_first() {
        if is_flag(text) && takes_value(text, program, commands) {
            words = rest.get(1..).unwrap_or_default();
        } else if is_flag(text)
            || is_assignment(text)
            || text.starts_with(|c: char| c.is_ascii_digit())
        {
            words = rest;
        } else {
            break;
        }
    }
    words
}

pub(super) fn fits_word(wanted: &str, word: &str) -> bool {
    match wanted.strip_suffix('*') {
        Some(start) => word.starts_with(start),
        None => wanted == word,
    }
}

/// Without its folder, `.exe` or `@version`.
pub(super) fn program_name(word: &str) -> &str {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word);
    name.split('@')
        .next()
        .unwrap_or(name)
        .trim_end_matches(".exe")
}
