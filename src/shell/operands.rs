//! What a known command acts on, by the entries under `commands.operands`.

use toolfold_rules::{Command as Entry, Rules, Show, WordList};

use super::flags::is_flag;
use super::known::{fits_word, program_name, takes_value};
use super::syntax::{Reach, Redirections, Word};

/// Longer extensions are more likely a folder's, as in `shop.egg-info`, and so is the one of `conf.d`.
const LONGEST_EXTENSION: usize = 5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Operands {
    /// At least one.
    pub all: Vec<Operand>,
    /// The values of the flags that say where it acts, as `gh --repo` does.
    pub scope: Vec<String>,
    /// The variables that are set for it. As `GH_REPO` does, any may say where it acts.
    pub settings: Vec<String>,
    pub directory: Option<String>,
    /// What follows them, as for `mv`. A file that is moved twice has two names, so only those that go to one place are counted.
    pub destination: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Operand {
    pub name: Option<String>,
    /// It is certain to be one of what its bucket counts, and no folder or pattern.
    pub is_one: bool,
}

impl Operands {
    /// Any number of things, without names.
    pub(super) fn unknown() -> Self {
        Self::of(vec![Operand::default()])
    }

    fn of(all: Vec<Operand>) -> Self {
        Self {
            all,
            ..Self::default()
        }
    }

    /// The files that a command's redirections write.
    pub(super) fn written(redirections: &Redirections) -> Self {
        if redirections.reach != Reach::WritesFile {
            return Self::unknown();
        }
        let operand = |file: &String| match file.contains(['*', '?', '[', '{']) {
            true => Operand::default(),
            false => operand("NAME", file),
        };
        Self::of(redirections.written.iter().map(operand).collect())
    }
}

/// `None` where the entry's bucket has no target.
pub(super) fn operands(words: &[Word], entry: &Entry, rules: &Rules) -> Option<Operands> {
    match rules.buckets[entry.bucket].show {
        Show::Nothing | Show::Tool => None,
        Show::Command => {
            let name = [&entry.words[..], &entry.flags[..]].concat().join(" ");
            Some(Operands::of(vec![operand("NAME", &name.replace('*', ""))]))
        }
        _ => {
            let mut shapes = rules.words(WordList::Operands).iter();
            let found = shapes.find_map(|shape| by_shape(shape, words, rules));
            Some(found.unwrap_or_else(Operands::unknown))
        }
    }
}

/// `None` if the command doesn't have this shape.
fn by_shape(shape: &str, words: &[Word], rules: &Rules) -> Option<Operands> {
    let (flags, wanted): (Vec<_>, Vec<_>) = shape.split(' ').partition(|word| is_flag(word));
    let (first, arguments) = words.split_first()?;
    let program = program_name(&first.text);
    let (given, scope) =
        split(arguments, program, &flags, rules).filter(|_| wanted.first() == Some(&program))?;
    let at = wanted.iter().position(|word| is_placeholder(word))?;
    let (before, kind, after) = (&wanted[1..at], wanted[at], &wanted[at + 1..]);
    let own = given.get(before.len()..given.len().checked_sub(after.len())?)?;
    let fits = |wanted: &[&str], given: &[&Word]| {
        let mut pairs = wanted.iter().zip(given);
        pairs.all(|(&wanted, word)| {
            word.wildcard.is_none() && (wanted == "_" || fits_word(wanted, &word.text))
        })
    };
    let takes_several = kind.ends_with('S');
    let last = &given[given.len() - after.len()..];
    if !fits(before, &given) || !fits(after, last) || own.len() > 1 && !takes_several {
        return None;
    }
    let mut all: Vec<_> = own
        .iter()
        .map(|word| match word.wildcard {
            Some(_) => Operand::default(),
            None => operand(singular(kind), &word.text),
        })
        .collect();
    if all.is_empty() {
        all.push(Operand {
            name: None,
            is_one: !takes_several,
        });
    }
    Some(Operands {
        all,
        scope,
        settings: Vec::new(),
        directory: None,
        destination: last.iter().map(|word| &*word.text).collect(),
    })
}

fn singular(placeholder: &str) -> &str {
    placeholder.strip_suffix('S').unwrap_or(placeholder)
}

fn is_placeholder(word: &str) -> bool {
    matches!(singular(word), "NAME" | "PATH" | "FOLDER" | "NUMBER")
}

/// The operands and the scope. `None` if there is a flag that may take an operand for its value.
fn split<'w>(
    arguments: &'w [Word],
    program: &str,
    allowed: &[&str],
    rules: &Rules,
) -> Option<(Vec<&'w Word>, Vec<String>)> {
    let is_allowed = |flag: &str| {
        allowed
            .iter()
            .any(|own| *own != "-*" && fits_word(own, flag))
    };
    let (mut operands, mut scope, mut may_be_value) = (Vec::new(), Vec::new(), false);
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        let (flag, attached) = word.text.split_once('=').unwrap_or((&word.text, ""));
        let is_value = std::mem::take(&mut may_be_value);
        if word.text == "--" {
            operands.extend(words.by_ref());
        } else if !is_flag(flag) || is_value && flag.contains(' ') {
            // BSD's `sed -i ''` has an empty word.
            operands.extend((!is_value && !word.text.is_empty()).then_some(word));
        } else if takes_value(flag, program, &rules.commands) {
            let value = if attached.is_empty() {
                &words.next()?.text
            } else {
                attached
            };
            scope.push(value.to_owned());
        } else if !is_allowed(flag)
            && !flag
                .chars()
                .skip(1)
                .all(|letter| is_allowed(&format!("-{letter}")))
        {
            may_be_value = allowed.contains(&"-*").then_some(attached.is_empty())?;
        }
    }
    Some((operands, scope))
}

fn operand(kind: &str, text: &str) -> Operand {
    let last = text
        .trim_end_matches('/')
        .rsplit('/')
        .next()
        .unwrap_or(text);
    let number = text.strip_prefix('#').unwrap_or(text);
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    // Git expands a pattern that the shell has left alone.
    let is_literal =
        !text.contains(['$', '`', '*', '?']) && !matches!(last, "" | "." | ".." | "~" | "-");
    let (name, is_one) = match kind {
        "NUMBER" => (is_number.then_some(number), true),
        _ if !is_literal => (None, false),
        "PATH" => (Some(text), has_file_extension(text)),
        _ => (Some(text), kind == "NAME"),
    };
    Operand {
        name: name.map(str::to_owned),
        is_one,
    }
}

fn has_file_extension(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(stem, extension)| {
        !stem.is_empty()
            && !stem.ends_with('/')
            && extension != "d"
            && extension.len() <= LONGEST_EXTENSION
            && extension.starts_with(|c: char| c.is_ascii_alphabetic())
            && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}
