//! The lists of tools: which entries there are, and that no two can tie.

use std::collections::BTreeMap;

use toolfold_rules::{Class, Condition, List, Place, Tool, tool_key};

use super::places;
use crate::diagnostic::Report;
use crate::source;
use crate::yaml::{Node, Word};

const ANY_SERVER: &str = "mcp__*__";
/// `editor:view` stands for each of `writers.editor` with `view` as its command.
const EDITOR: &str = "editor:";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    Class(Class),
    Editor,
}

struct Entry<'a> {
    tool: Tool,
    claim: Claim,
    place: source::Place<'a>,
}

#[derive(Default)]
pub(super) struct Tools<'a> {
    entries: Vec<Entry<'a>>,
    /// The indices of the entries with each key.
    by_key: BTreeMap<String, Vec<usize>>,
    replaced: Vec<Class>,
}

impl<'a> Tools<'a> {
    pub fn add(&mut self, list: Node<'a>, claim: Claim, layer: u8, report: &mut Report) {
        for item in list.items() {
            let Some((name, when)) = entry(item, report) else {
                continue;
            };
            let class = match claim {
                Claim::Class(class) => class,
                Claim::Editor => Class::Edit,
            };
            let Some(tool) = tool(&name, when, layer, class, report) else {
                continue;
            };
            let same_key = self.by_key.entry(tool.key.to_string()).or_default();
            let mut others = same_key.iter().map(|&index| &self.entries[index]);
            if let Some(other) =
                others.find(|other| other.claim != claim && can_tie(&other.tool, &tool))
            {
                report_tie(&name, &tool, other.place, report);
                continue;
            }
            same_key.push(self.entries.len());
            self.entries.push(Entry {
                tool,
                claim,
                place: name.place,
            });
        }
    }

    /// For a bucket whose name an application has taken for its own.
    pub fn drop_built_in(&mut self, bucket: usize) {
        self.replaced.push(Class::Bucket(bucket));
    }

    /// The exact names, and the prefixes. `command` is where an editor's command is.
    pub fn tables(&self, command: &List<Place>) -> (List<Tool>, List<Tool>) {
        let mut all = Vec::new();
        for Entry { tool, claim, .. } in &self.entries {
            if tool.layer == 0 && self.replaced.contains(&tool.class) {
                continue;
            }
            all.push(tool.clone());
            if *claim == Claim::Editor {
                all.extend(self.editor_commands(tool, command));
            }
        }
        let (mut wildcards, mut exact): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|tool| tool.is_prefix);
        exact.sort_by_key(|tool| (tool.key.len(), tool.key.clone()));
        wildcards.sort_by_key(Tool::initial);
        (exact.into(), wildcards.into())
    }

    /// An entry with a condition for each `editor:COMMAND`. Of those that rank alike, the last has the call.
    fn editor_commands(&self, editor: &Tool, command: &List<Place>) -> Vec<Tool> {
        let mut tools = Vec::new();
        for Entry { tool, .. } in &self.entries {
            let Some(value) = tool.key.strip_prefix(EDITOR) else {
                continue;
            };
            let values = vec![value.to_owned().into()].into();
            let mut when = editor.when.to_vec();
            when.push(Condition {
                places: command.clone(),
                values,
                is_loose: true,
            });
            tools.push(Tool {
                when: when.into(),
                class: tool.class,
                ..editor.clone()
            });
        }
        tools
    }
}

/// A name, or `{ name, when, has }`.
fn entry<'a>(item: Node<'a>, report: &mut Report) -> Option<(Word<'a>, Vec<Condition>)> {
    if !item.is_map() {
        return Some((item.word(report)?, Vec::new()));
    }
    let (place, errors_before) = (item.place, report.errors_raised);
    let (mut name, mut when) = (None, Vec::new());
    for (field, node) in item.fields(&["name", "when", "has"], report) {
        match field {
            "name" => name = node.word(report),
            "when" => when.extend(conditions(node, report)),
            _ => when.push(Condition {
                places: places::list(node, report),
                values: List::default(),
                is_loose: false,
            }),
        }
    }
    if name.is_none() && report.errors_raised == errors_before {
        report.error(
            place,
            "this entry needs a `name`",
            "write `{ name: TOOL, when: { KEY: VALUE } }`",
        );
    }
    name.filter(|_| report.errors_raised == errors_before)
        .map(|name| (name, when))
}

pub(super) fn conditions(node: Node<'_>, report: &mut Report) -> Vec<Condition> {
    let mut conditions = Vec::new();
    for (key, node) in node.entries(report) {
        let errors_before = report.errors_raised;
        let values = node.texts(report);
        if values.is_empty() && report.errors_raised == errors_before {
            let help = "give the value that it must have, or a list of them";
            report.error(
                key.place,
                format!("the condition on `{}` can never hold", key.text),
                help,
            );
        }
        let places = vec![places::place(&key, report)].into();
        conditions.push(Condition {
            places,
            values,
            is_loose: false,
        });
    }
    conditions
}

fn tool(
    name: &Word<'_>,
    when: Vec<Condition>,
    layer: u8,
    class: Class,
    report: &mut Report,
) -> Option<Tool> {
    let text = name.text.as_str();
    let own = text.strip_prefix(ANY_SERVER).unwrap_or(text);
    let key = tool_key(own.strip_suffix('*').unwrap_or(own));
    if key.is_empty() || key.contains('*') {
        let help = "write a whole name, or its first words and one `*`, like `todo_*`. `mcp__*__` may stand before either";
        report.error(
            name.place,
            format!("`{text}` is no tool name or prefix"),
            help,
        );
        return None;
    }
    if let Some((tool, value)) = text.split_once(':').filter(|_| !key.starts_with(EDITOR)) {
        let message = format!("`{text}` matches only a tool with the `:` in its name");
        let help = format!(
            "to choose by an argument, write `{{ name: {tool}, when: {{ KEY: {value} }} }}`"
        );
        report.warning(name.place, message, help);
    }
    let (is_prefix, has_any_server) = (own.ends_with('*'), own.len() < text.len());
    Some(Tool {
        key: key.into(),
        is_prefix,
        has_any_server,
        names_server: !has_any_server && text.starts_with("mcp__"),
        when: when.into(),
        layer,
        class,
    })
}

/// Whether some call would be taken by both entries, with neither ranking higher.
fn can_tie(first: &Tool, second: &Tool) -> bool {
    let exclude = |a: &Condition, b: &Condition| {
        let have_values = !a.values.is_empty() && !b.values.is_empty();
        a.places == b.places
            && have_values
            && !a.values.iter().any(|value| b.values.contains(value))
    };
    first.key == second.key
        && first.rank() == second.rank()
        && !first
            .when
            .iter()
            .any(|a| second.when.iter().any(|b| exclude(a, b)))
}

fn report_tie(name: &Word<'_>, tool: &Tool, other: source::Place<'_>, report: &mut Report) {
    let text = &name.text;
    if tool.when.is_empty() {
        let help =
            format!("it is also at {other}; case, `_` and `-` make no difference. Remove one");
        report.error(
            name.place,
            format!("the tool `{text}` is claimed twice"),
            help,
        );
    } else {
        let help = format!(
            "the other is at {other}. Give them different values for one key, or one of them more conditions"
        );
        report.error(
            name.place,
            format!("one call of `{text}` can meet two entries' conditions"),
            help,
        );
    }
}
