//! The programs: `shell` for those that only read, and `commands` for what the precise style names.

use std::collections::{BTreeMap, BTreeSet};

use toolfold_rules::{Command, Commands, List, Program, Reads, Text};

use super::word_lists::WordLists;
use crate::diagnostic::Report;
use crate::source::Place;
use crate::yaml::{FLAG, Node, Word};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CommandRole {
    Main,
    Companion,
}

#[derive(Default)]
pub(super) struct Shell<'a> {
    /// Each with the name of its bucket, which may come later.
    programs: BTreeMap<String, (Program, Option<Word<'a>>)>,
    /// The programs that the application has described.
    own_programs: BTreeSet<String>,
    replaced: Vec<usize>,
    pub commands: Commands,
    /// For each of `commands.known`.
    places: Vec<Place<'a>>,
}

impl<'a> Shell<'a> {
    pub fn add_program(&mut self, name: String, node: Node<'a>, layer: u8, report: &mut Report) {
        if layer > 0 {
            self.own_programs.insert(name.clone());
        }
        let mut program = Program {
            name: name.clone().into(),
            reads: Reads::Other,
            bucket: None,
            deny: List::default(),
            allow: None,
            needs: List::default(),
            values: List::default(),
            max_operands: None,
            script: false,
            pattern: false,
            expressions: List::default(),
            no_pattern: List::default(),
            answers: false,
        };
        let mut bucket = None;
        let known = [
            "reads",
            "bucket",
            "deny",
            "allow",
            "needs",
            "values",
            "max-operands",
            "script",
            "pattern",
            "expressions",
            "no-pattern",
            "answers",
        ];
        for (field, node) in node.fields(&known, report) {
            match field {
                "reads" => program.reads = node.choice(report).unwrap_or(Reads::Other),
                "bucket" => bucket = node.word(report),
                "deny" => program.deny = node.texts(report),
                "allow" => program.allow = Some(node.texts(report)),
                "needs" => program.needs = node.texts(report),
                "values" => program.values = node.texts(report),
                "max-operands" => program.max_operands = node.parsed("a whole number", report),
                "script" => program.script = node.parsed(FLAG, report).unwrap_or(false),
                "pattern" => program.pattern = node.parsed(FLAG, report).unwrap_or(false),
                "expressions" => program.expressions = node.texts(report),
                "no-pattern" => program.no_pattern = node.texts(report),
                _ => program.answers = node.parsed(FLAG, report).unwrap_or(false),
            }
        }
        self.programs.insert(name, (program, bucket));
    }

    pub fn programs(
        &self,
        buckets: &[&str],
        has_built_in: bool,
        report: &mut Report,
    ) -> List<Program> {
        let mut programs = Vec::new();
        for (name, (program, bucket)) in &self.programs {
            if !has_built_in && !self.own_programs.contains(name) {
                continue;
            }
            let bucket = bucket
                .as_ref()
                .and_then(|word| word.position("bucket", buckets, report));
            programs.push(Program {
                bucket,
                ..program.clone()
            });
        }
        programs.into()
    }

    /// For a bucket whose name an application has taken for its own.
    pub fn drop_built_in(&mut self, bucket: usize) {
        self.replaced.push(bucket);
    }

    pub fn sorted_commands(&self) -> Commands {
        let mut commands = self.commands.clone();
        commands
            .known
            .to_mut()
            .retain(|command| command.layer > 0 || !self.replaced.contains(&command.bucket));
        commands.known.to_mut().sort_by_key(Command::initial);
        commands
    }

    /// The top-level `commands`.
    pub fn add_settings(&mut self, node: Node<'a>, lists: &mut WordLists, report: &mut Report) {
        let commands = &mut self.commands;
        let mut known = vec!["silent", "wrappers", "idle", "values"];
        known.extend(WordLists::keys("commands"));
        for (field, node) in node.fields(&known, report) {
            match field {
                "silent" => commands
                    .silent
                    .to_mut()
                    .extend_from_slice(&node.texts(report)),
                "idle" => commands
                    .idle
                    .to_mut()
                    .extend_from_slice(&node.texts(report)),
                "wrappers" => {
                    for wrapper in node.words(report) {
                        commands
                            .wrappers
                            .to_mut()
                            .extend(words(&wrapper, report).map(List::from));
                    }
                }
                "values" => {
                    for (program, flags) in node.entries(report) {
                        commands
                            .values
                            .to_mut()
                            .push((program.text.into(), flags.texts(report)));
                    }
                }
                _ => lists.add("commands", field, node, report),
            }
        }
    }

    /// A bucket's `commands` or `companions`.
    pub fn add_commands(
        &mut self,
        list: Node<'a>,
        bucket: usize,
        role: CommandRole,
        layer: u8,
        report: &mut Report,
    ) {
        for written in list.words(report) {
            let Some(mut words) = words(&written, report) else {
                continue;
            };
            let is_whole = words.pop_if(|last| last == "$").is_some();
            let (flags, words): (Vec<_>, Vec<_>) =
                words.into_iter().partition(|word| word.starts_with('-'));
            for flags in alternatives(&flags) {
                let command = Command {
                    words: words.clone().into(),
                    flags: flags.into(),
                    is_whole,
                    is_companion: role == CommandRole::Companion,
                    layer,
                    bucket,
                };
                self.add_command(command, &written, report);
            }
        }
    }

    fn add_command(&mut self, command: Command, written: &Word<'a>, report: &mut Report) {
        let is_rival = |other: &Command| {
            (&other.words, &other.flags, other.is_whole, other.layer)
                == (
                    &command.words,
                    &command.flags,
                    command.is_whole,
                    command.layer,
                )
                && other.bucket != command.bucket
        };
        if let Some(rival) = self.commands.known.iter().position(is_rival) {
            let help = format!("it is also at {}; remove one", self.places[rival]);
            report.error(
                written.place,
                format!("the command `{}` is claimed twice", written.text),
                help,
            );
        }
        self.commands.known.to_mut().push(command);
        self.places.push(written.place);
    }
}

/// The sets of flags that an entry stands for. Its last flag may be a choice, such as `-n|--dry-run`.
fn alternatives(flags: &[Text]) -> Vec<Vec<Text>> {
    let Some((choice, others)) = flags.split_last() else {
        return vec![Vec::new()];
    };
    choice
        .split('|')
        .map(|flag| [others, &[flag.to_owned().into()]].concat())
        .collect()
}

fn words(command: &Word<'_>, report: &mut Report) -> Option<Vec<Text>> {
    let words: Vec<Text> = command
        .text
        .split_whitespace()
        .map(|word| word.to_owned().into())
        .collect();
    let is_program = |word: &Text| !word.starts_with(['-', '*', '$']) && !word.contains('/');
    let choice = words.iter().rfind(|word| word.starts_with('-'));
    let is_plain = |word: &Text| {
        let is_plain_part = |part: &str| {
            !part
                .trim_end_matches('*')
                .contains(['*', '|', '&', ';', '<', '>'])
        };
        if Some(word) == choice {
            word.split('|')
                .all(|flag| flag.starts_with('-') && is_plain_part(flag))
        } else {
            is_plain_part(word)
        }
    };
    if words.first().is_some_and(is_program) && words.iter().all(is_plain) {
        return Some(words);
    }
    let help = "write one program without its folder, then its first words, like `cargo test` or `npm run test*`";
    report.error(
        command.place,
        format!("`{}` is no command", command.text),
        help,
    );
    None
}
