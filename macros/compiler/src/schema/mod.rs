//! What `buckets.yaml` means, layer upon layer.

mod bucket;
mod places;
mod sets;
mod shell;
mod tools;
mod word_lists;

use std::collections::{BTreeMap, BTreeSet};

use toolfold_rules::{Argument, Class, List, Named, Place, Rules, Set, View, tool_key};

use self::bucket::{BucketEntry, Member};
use self::shell::Shell;
use self::tools::{Claim, Tools};
use self::word_lists::WordLists;
use crate::area::Area;
use crate::declare::REFERENCE;
use crate::diagnostic::Report;
use crate::source::File;
use crate::tag::Tag;
use crate::yaml::{self, Node, Word};

const FORMAT_VERSION: u32 = 1;
/// Some checks take time in the square of this.
const MOST_BUCKETS: usize = 2000;

#[derive(Default)]
pub(crate) struct Schema<'a> {
    pub buckets: Vec<BucketEntry<'a>>,
    pub partial: Vec<Word<'a>>,
    /// A file could not be read as meant, so what the Fluent files should hold is in doubt.
    pub in_doubt: bool,
    /// Built-in buckets whose names the topmost folder uses for its own.
    pub replaced: Vec<String>,
    /// The index of each bucket, by the key of its name.
    indices: BTreeMap<String, usize>,
    /// The built-in sets that the application wants, if it has said.
    sets: Option<Vec<Set>>,
    tools: Tools<'a>,
    arguments: BTreeMap<Argument, List<Place>>,
    views: BTreeMap<String, View>,
    shell: Shell<'a>,
    words: WordLists,
    has_too_many: bool,
    layer: u8,
    /// The messages that this layer words in English.
    worded: BTreeSet<String>,
}

impl<'a> Schema<'a> {
    /// Whether what a locale lacks may fall back.
    pub fn is_partial(&self, tag: &str) -> bool {
        tag != REFERENCE && self.partial.iter().any(|word| Self::is_named_by(word, tag))
    }

    /// Whether a word under `partial` stands for this locale.
    pub fn is_named_by(word: &Word<'_>, tag: &str) -> bool {
        word.text == "all" || Tag::parse(&word.text).is_ok_and(|named| named.name == tag)
    }

    pub fn extend(
        &mut self,
        file: &'a File,
        layer: u8,
        worded: BTreeSet<String>,
        report: &mut Report,
    ) {
        (self.layer, self.worded) = (layer, worded);
        let Some(root) = yaml::parse(file, report) else {
            self.in_doubt = true;
            return;
        };
        let known = [
            "version",
            "buckets",
            "writers",
            "arguments",
            "views",
            "shell",
            "commands",
            "results",
            "secrets",
            "content",
            "git-status",
            "builtin",
            "partial",
        ];
        for (field, node) in root.fields(&known, report) {
            match field {
                "version" => check_version(node, report),
                "builtin" => {
                    let words = node.words(report);
                    self.sets = Some(
                        words
                            .iter()
                            .filter_map(|word| word.named("set", report))
                            .collect(),
                    );
                }
                "partial" => self.partial.extend(node.words(report)),
                "commands" => self.shell.add_settings(node, &mut self.words, report),
                "results" | "secrets" | "content" | "git-status" => {
                    self.words.add_section(field, node, report)
                }
                _ => {
                    for (key, node) in node.entries(report) {
                        self.entry(field, key, node, report);
                    }
                }
            }
        }
    }

    fn entry(&mut self, section: &str, key: Word<'a>, node: Node<'a>, report: &mut Report) {
        match section {
            "buckets" => self.bucket(key, node, report),
            "writers" => {
                let claim =
                    match key.one_of("writer", &["write", "edit", "patch", "editor"], report) {
                        Some("write") => Claim::Class(Class::Write),
                        Some("edit") => Claim::Class(Class::Edit),
                        Some("patch") => Claim::Class(Class::Patch),
                        Some(_) => Claim::Editor,
                        None => return,
                    };
                self.tools.add(node, claim, self.layer, report);
            }
            "arguments" => {
                if let Some(argument) = key.named("argument", report) {
                    places::prepend(self.arguments.entry(argument).or_default(), node, report);
                }
            }
            "views" => {
                if let Some(view) = key.named("view", report) {
                    self.views.extend(
                        node.words(report)
                            .iter()
                            .map(|tool| (tool_key(&tool.text), view)),
                    );
                }
            }
            _ => self.shell.add_program(key.text, node, self.layer, report),
        }
    }

    fn bucket(&mut self, name: Word<'a>, node: Node<'a>, report: &mut Report) {
        let errors_before = report.errors_raised;
        let fields = node.fields(bucket::FIELDS, report);
        let Some(index) = self.index_for(&name, &fields, report) else {
            self.in_doubt = true;
            return;
        };
        let members = self.buckets[index].extend(fields, report);
        let has_commands = members
            .iter()
            .any(|(member, _)| matches!(member, Member::Commands(_)));
        if report.errors_raised > errors_before {
            self.in_doubt = true;
        } else if let Some((fault, mend)) = self.buckets[index].inconsistency(has_commands) {
            report.error(name.place, format!("`{}` {fault}", name.text), mend);
            self.in_doubt = true;
        }
        for (member, node) in members {
            let class = match member {
                Member::Tools => Class::Bucket(index),
                Member::FollowUps => Class::FollowUp(index),
                Member::Messages => Class::Message(index),
                Member::Commands(role) => {
                    self.shell
                        .add_commands(node, index, role, self.layer, report);
                    continue;
                }
            };
            self.tools
                .add(node, Claim::Class(class), self.layer, report);
        }
    }

    /// The bucket that an entry extends, replaces or adds.
    fn index_for(
        &mut self,
        name: &Word<'a>,
        fields: &[(&str, Node<'a>)],
        report: &mut Report,
    ) -> Option<usize> {
        let key = tool_key(&name.text);
        let Some(&index) = self.indices.get(&key) else {
            if !bucket::check_name(name, "bucket", report) {
                return None;
            }
            if self.buckets.len() == MOST_BUCKETS {
                if !std::mem::replace(&mut self.has_too_many, true) {
                    let message = format!("a grammar can have at most {MOST_BUCKETS} buckets");
                    report.error(
                        name.place,
                        message,
                        "let tools that read alike share a bucket",
                    );
                }
                return None;
            }
            self.indices.insert(key, self.buckets.len());
            self.buckets.push(BucketEntry::new(name, self.layer));
            return Some(self.buckets.len() - 1);
        };
        let twin = &self.buckets[index];
        // A folder may have used the name before toolfold did.
        let is_own = twin.fallback.is_some()
            && twin.layer < self.layer
            && self.worded.contains(&name.text)
            && (!is_for_commands(&name.text)
                || fields.iter().all(|(field, _)| *field != "commands"));
        if is_own && bucket::check_name(name, "bucket", report) {
            self.replaced.push(twin.rule.name.to_string());
            self.buckets[index] = BucketEntry::new(name, self.layer);
            if !is_for_commands(&name.text)
                && fields
                    .iter()
                    .any(|(field, _)| matches!(*field, "tools" | "commands"))
            {
                self.tools.drop_built_in(index);
                self.shell.drop_built_in(index);
            }
        } else if twin.rule.name != name.text {
            let twin = &twin.rule.name;
            let help = format!("write `{twin}` to extend that bucket, or choose another name");
            report.error(
                name.place,
                format!("`{}` is too like `{twin}`", name.text),
                help,
            );
            return None;
        }
        Some(index)
    }

    pub fn area(&self, bucket: usize) -> Area {
        let BucketEntry { set, rule, .. } = &self.buckets[bucket];
        match set {
            Some(Set::Shell) => Area::PreciseStyle,
            Some(Set::Workplace) => Area::Workplace,
            None if !self.replaced.iter().any(|name| *name == rule.name) => Area::OwnTools,
            _ => Area::DefaultLine,
        }
    }

    /// The rules, but for the locales.
    pub fn rules(&self, report: &mut Report) -> Rules {
        let names: Vec<_> = self
            .buckets
            .iter()
            .map(|bucket| bucket.rule.name.as_ref())
            .collect();
        let mut buckets = Vec::new();
        for bucket in &self.buckets {
            let mut rule = bucket.rule.clone();
            if let Some(word) = &bucket.fallback {
                rule.fallback = word.position("bucket", &names, report);
                if rule
                    .fallback
                    .take_if(|index| self.buckets[*index].fallback.is_some())
                    .is_some()
                {
                    let message = format!("`{}` has a fallback itself", word.text);
                    report.error(
                        word.place,
                        message,
                        "name a bucket that every locale has, such as `command`",
                    );
                }
            }
            buckets.push(rule);
        }
        let places = |argument| self.arguments.get(argument).cloned().unwrap_or_default();
        let (tools, wildcards) = self.tools.tables(&places(&Argument::Command));
        let sets = self.sets.as_deref().unwrap_or(Set::ALL);
        let mut rules = Rules {
            tools,
            wildcards,
            buckets: buckets.into(),
            arguments: Argument::ALL.iter().map(places).collect(),
            views: self
                .views
                .iter()
                .map(|(tool, view)| (tool.clone().into(), *view))
                .collect(),
            programs: self
                .shell
                .programs(&names, sets.contains(&Set::Shell), report),
            commands: self.shell.sorted_commands(),
            words: self.words.table(),
            locales: List::default(),
        };
        sets::keep(sets, &self.buckets, &mut rules);
        rules
    }
}

/// A folder that gives one of these `commands` and words means to extend it.
fn is_for_commands(name: &str) -> bool {
    name.starts_with("shell-")
}

fn check_version(node: Node<'_>, report: &mut Report) {
    let place = node.place;
    if let Some(version) = node
        .parsed::<u32>("`version: 1`", report)
        .filter(|&v| v != FORMAT_VERSION)
    {
        let help = format!(
            "this toolfold reads version {FORMAT_VERSION}; upgrade it, or correct the number"
        );
        report.error(place, format!("unknown format version {version}"), help);
    }
}
