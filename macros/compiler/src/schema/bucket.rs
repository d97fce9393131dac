//! One entry of `buckets`.

use std::num::NonZeroUsize;

use toolfold_rules::{
    Bucket, Condition, Count, Forms, Importance, List, Set, Show, Signs, Text, Value, ValueType,
    tool_key,
};

use super::places;
use super::shell::CommandRole;
use super::tools::conditions;
use crate::diagnostic::Report;
use crate::source::Place;
use crate::yaml::{FLAG, Node, Word};

pub(super) const FIELDS: &[&str] = &[
    "tools",
    "follow-ups",
    "messages",
    "commands",
    "companions",
    "target",
    "count",
    "entries",
    "values",
    "importance",
    "fallback",
    "fails",
    "also-fails",
    "only-runs",
    "only-reads",
    "foreign-text",
    "signs",
    "set",
    "past-only",
];

pub(crate) struct BucketEntry<'a> {
    pub rule: Bucket,
    pub place: Place<'a>,
    /// The layer that introduced it.
    pub layer: u8,
    /// It may name a bucket that comes later.
    pub fallback: Option<Word<'a>>,
    /// `None` for an application's own bucket.
    pub set: Option<Set>,
    /// Unknown until the entry that introduces it has been read.
    count: Option<Count>,
}

/// A field that lists what falls in the bucket.
pub(super) enum Member {
    Tools,
    FollowUps,
    Messages,
    Commands(CommandRole),
}

impl<'a> BucketEntry<'a> {
    pub(super) fn new(name: &Word<'a>, layer: u8) -> Self {
        let rule = Bucket {
            name: name.text.clone().into(),
            count: Count::Calls,
            show: Show::Nothing,
            from: List::default(),
            scope: List::default(),
            max: None,
            default: Text::default(),
            values: List::default(),
            importance: Importance::Normal,
            fallback: None,
            own_forms: Forms::default(),
            fails: None,
            also_fails: List::default(),
            is_own: layer > 0,
            only_runs: false,
            only_reads: false,
            has_foreign_text: false,
            signs: Signs::default(),
            is_short: false,
            is_past_only: false,
            is_precise_only: false,
            is_left_out: false,
        };
        Self {
            rule,
            place: name.place,
            layer,
            fallback: None,
            set: (layer == 0).then_some(Set::Coding),
            count: None,
        }
    }

    /// Takes an entry's fields, and gives back those that list its members.
    pub(super) fn extend(
        &mut self,
        fields: Vec<(&str, Node<'a>)>,
        report: &mut Report,
    ) -> Vec<(Member, Node<'a>)> {
        let mut members = Vec::new();
        for (field, node) in fields {
            match field {
                "tools" => members.push((Member::Tools, node)),
                "follow-ups" => members.push((Member::FollowUps, node)),
                "messages" => members.push((Member::Messages, node)),
                "commands" => members.push((Member::Commands(CommandRole::Main), node)),
                "companions" => members.push((Member::Commands(CommandRole::Companion), node)),
                "target" => self.target(node, report),
                "count" => self.count = node.choice(report),
                "entries" => places::prepend(&mut self.rule.from, node, report),
                "values" => {
                    for (name, node) in node.entries(report) {
                        self.value(&name, node, report);
                    }
                }
                "fallback" => self.fallback = node.word(report),
                "fails" => self.rule.fails = Some(failure_rules(node, report)),
                "also-fails" => {
                    let rules = failure_rules(node, report);
                    self.rule.also_fails.to_mut().extend_from_slice(&rules);
                }
                "only-runs" => self.rule.only_runs = node.parsed(FLAG, report).unwrap_or(false),
                "only-reads" => self.rule.only_reads = node.parsed(FLAG, report).unwrap_or(false),
                "foreign-text" => {
                    self.rule.has_foreign_text = node.parsed(FLAG, report).unwrap_or(false)
                }
                "signs" => self.signs(node, report),
                "set" => {
                    self.set = node.choice(report);
                    self.rule.is_precise_only = self.set == Some(Set::Workplace);
                }
                "past-only" => self.rule.is_past_only = node.parsed(FLAG, report).unwrap_or(false),
                _ => self.rule.importance = node.choice(report).unwrap_or(self.rule.importance),
            }
        }
        let usual = if self.rule.show != Show::Nothing {
            Count::Targets
        } else if self.rule.from.is_empty() {
            Count::Calls
        } else {
            Count::Entries
        };
        self.rule.count = *self.count.get_or_insert(usual);
        members
    }

    fn target(&mut self, node: Node<'_>, report: &mut Report) {
        let rule = &mut self.rule;
        if rule.show == Show::Nothing {
            rule.show = Show::Text;
        }
        for (field, node) in node.fields(&["from", "show", "default", "scope", "max"], report) {
            match field {
                "from" => places::prepend(&mut rule.from, node, report),
                "show" => rule.show = node.choice(report).unwrap_or(rule.show),
                "scope" => rule.scope = places::list(node, report),
                "max" => rule.max = most_clusters(node, report),
                _ => {
                    rule.default = node
                        .word(report)
                        .map(|word| word.text)
                        .unwrap_or_default()
                        .into()
                }
            }
        }
    }

    fn signs(&mut self, node: Node<'_>, report: &mut Report) {
        let signs = &mut self.rule.signs;
        for (field, node) in node.fields(&["done", "failed", "unchanged", "ignore"], report) {
            let list = match field {
                "done" => &mut signs.done,
                "failed" => &mut signs.failed,
                "unchanged" => &mut signs.unchanged,
                _ => &mut signs.ignore,
            };
            list.to_mut().extend_from_slice(&node.texts(report));
        }
    }

    fn value(&mut self, name: &Word<'_>, node: Node<'_>, report: &mut Report) {
        let errors_before = report.errors_raised;
        let key = tool_key(&name.text);
        let is_taken = ["name", "count", "first", "second"].contains(&key.as_str())
            || self
                .rule
                .values
                .iter()
                .any(|value| tool_key(&value.name) == key);
        if is_taken {
            let message = format!("the bucket's forms already have `${}`", name.text);
            report.error(name.place, message, "give the value another name");
        }
        check_name(name, "value", report);
        let (mut from, mut kind) = (List::default(), None);
        let (mut show, mut max, mut is_required) = (Show::Text, None, false);
        for (field, node) in node.fields(&["from", "type", "show", "max", "required"], report) {
            match field {
                "from" => from = places::list(node, report),
                "show" => show = node.choice(report).unwrap_or(show),
                "max" => max = most_clusters(node, report),
                "required" => is_required = node.parsed(FLAG, report).unwrap_or(false),
                _ => kind = node.choice(report),
            }
        }
        if kind == Some(ValueType::Number) && (show != Show::Text || max.is_some()) {
            let message = format!("the number `{}` can't take `show` or `max`", name.text);
            report.error(name.place, message, "remove them, or write `type: text`");
        } else if !show.names() {
            let message = format!("the value `{}` would show nothing", name.text);
            report.error(
                name.place,
                message,
                "write `show: basename`, `pattern`, `host`, `tool` or `text`",
            );
        }
        if report.errors_raised > errors_before {
            return;
        }
        match kind.filter(|_| !from.is_empty()) {
            Some(kind) => self.rule.values.to_mut().push(Value {
                name: name.text.clone().into(),
                from,
                kind,
                show,
                max,
                is_required,
            }),
            None => {
                let help = "write `{ from: [PLACE], type: number }`, or `type: text`";
                report.error(
                    name.place,
                    format!("the value `{}` needs `from` and `type`", name.text),
                    help,
                );
            }
        }
    }

    /// What doesn't fit together, and the mend.
    pub(super) fn inconsistency(&self, has_commands: bool) -> Option<(&'static str, &'static str)> {
        let rule = &self.rule;
        let has_places = !rule.from.is_empty();
        // A command's operands can be the targets.
        let needs_places = match rule.show {
            Show::Nothing => rule.count == Count::Targets,
            _ => !has_commands,
        };
        match (rule.count, rule.show) {
            (Count::Entries, Show::Nothing) if !has_places => Some((
                "counts entries of no argument",
                "add `entries: [KEY]`, the argument that holds the list",
            )),
            (Count::Entries, Show::Nothing) | (_, Show::Tool | Show::Command) => None,
            (Count::Entries, _) => Some((
                "has both a target and entries",
                "keep `target` or `count: entries`",
            )),
            _ if needs_places && !has_places => Some((
                "has no argument to take its target from",
                "add `target: { from: [KEY] }`",
            )),
            _ => None,
        }
    }
}

fn most_clusters(node: Node<'_>, report: &mut Report) -> Option<usize> {
    node.parsed("a whole number from 1", report)
        .map(NonZeroUsize::get)
}

fn failure_rules(node: Node<'_>, report: &mut Report) -> List<List<Condition>> {
    let mut rules = Vec::new();
    for item in node.items() {
        let (place, errors_before) = (item.place, report.errors_raised);
        let all = conditions(item, report);
        if all.is_empty() && report.errors_raised == errors_before {
            let help = "write a condition such as `{ \"result:/state\": declined }`, or `fails: []` for no rule";
            report.error(place, "with no condition, every call would fail", help);
        }
        rules.push(all.into());
    }
    rules.into()
}

/// A name becomes a Fluent identifier, and part of Rust's.
pub(super) fn check_name(name: &Word<'_>, what: &str, report: &mut Report) -> bool {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    let is_good = name.text.starts_with(|c: char| c.is_ascii_lowercase())
        && name.text.split(['-', '_']).all(is_word)
        && name.text != "self";
    if !is_good {
        let help =
            "use small ASCII letters, digits and hyphens, like `web-search`; `self` is taken";
        report.error(
            name.place,
            format!("`{}` can't name a {what}", name.text),
            help,
        );
    }
    is_good
}
