//! The text of one tool's draft: its bucket, its English and its golden.

use std::collections::BTreeSet;
use std::fmt::Write;

use toolfold_rules::tool_key;

use super::english::{Number, capitalized, label, words};
use super::meaning::{Action, Subject};
use super::tools::{Argument, Tool};
use super::verbs::Effect;
use crate::text::sanitize;
use crate::{Call, Language, Status, summarize};

const TENSES: [&str; 3] = ["past", "progressive", "attempt"];

pub(super) struct Drafted<'t> {
    pub bucket: String,
    pub tool: &'t Tool,
    /// Or why it is not known.
    pub action: Result<Action<'t>, String>,
}

/// What follows the verb in a count form.
enum Counted {
    Always(String),
    /// For one, and for several.
    ByCount(String, String),
}

impl Drafted<'_> {
    pub fn entry(&self) -> String {
        let Tool { name, .. } = self.tool;
        let server = if name.starts_with("mcp__") {
            ""
        } else {
            "mcp__*__"
        };
        let mut lines = vec![format!("tools: [{}]", quoted(&format!("{server}{name}")))];
        let action = self.action.as_ref().ok();
        let only_reads = action.map_or(self.tool.is_read_only == Some(true), |action| {
            action.only_reads
        });
        match action.map(|action| &action.subject) {
            Some(Subject::Named(target, scope)) => {
                let keys: Vec<_> = scope.iter().map(|argument| quoted(&argument.key)).collect();
                let mut fields = format!("from: [{}], show: {}", quoted(&target.key), show(target));
                if !keys.is_empty() {
                    let _ = write!(fields, ", scope: [{}]", keys.join(", "));
                }
                lines.push(format!("target: {{ {fields} }}"));
                lines.extend((!only_reads).then(|| "count: calls".to_owned()));
            }
            Some(Subject::Query(query)) => {
                lines.push(format!(
                    "target: {{ from: [{}], show: pattern }}",
                    quoted(&query.key)
                ));
                lines.push("count: calls".to_owned());
            }
            Some(Subject::Listed(list)) => lines.push(format!("entries: [{}]", quoted(&list.key))),
            _ if matches!(self.counted(), Counted::Always(_)) => {
                lines.push("count: none".to_owned())
            }
            _ => lines.push("count: calls".to_owned()),
        }
        let removes = action.is_some_and(|action| action.verb.effect == Effect::Removes);
        if only_reads {
            lines.extend(["only-reads: true", "importance: low"].map(String::from));
        } else if removes || self.tool.is_destructive == Some(true) {
            lines.push("importance: high".to_owned());
        }
        format!(
            "{}:\n  {}\n  fallback: other\n",
            self.bucket,
            lines.join("\n  ")
        )
    }

    pub fn message(&self) -> String {
        let (mut comment, mut named) = (String::new(), None);
        match &self.action {
            Err(reason) => {
                comment = format!(
                    "# (review) Say what this tool does: {}.\n",
                    sanitize(reason)
                )
            }
            Ok(Action {
                subject: Subject::Named(target, _),
                object,
                ..
            }) => {
                comment = format!(
                    "# $name is the {}, from the argument `{}`.\n",
                    object.singular(),
                    target.key
                );
                named = Some(format!("{} {{ $name }}", object.singular()));
            }
            Ok(
                action @ Action {
                    subject: Subject::Query(query),
                    ..
                },
            ) => {
                comment = format!(
                    "# $name is what was searched for, from the argument `{}`.\n",
                    query.key
                );
                named = Some(format!("{} for {{ $name }}", as_given(action)));
            }
            Ok(_) => {}
        }
        let verbs = match &self.action {
            Ok(action) => action.verb.tenses(),
            Err(_) => ["used", "using", "tried to use"].map(String::from),
        };
        let mut text = format!("\n{comment}{} =\n", self.bucket);
        for (tense, verb) in TENSES.iter().zip(verbs) {
            if let Some(named) = &named {
                let _ = writeln!(text, "    .{tense}-single = {verb} {named}");
            }
            let phrase = match self.counted() {
                Counted::Always(object) => format!("{verb} {object}"),
                Counted::ByCount(one, several) => format!(
                    "{{ $count ->\n        [one] {verb} {one}\n       *[other] {verb} {several}\n    }}"
                ),
            };
            let _ = writeln!(text, "    .{tense}-count = {phrase}");
        }
        text + &self.for_cards(named)
    }

    /// The question that asks for approval, and a label for each argument. `named` is the object with its name.
    fn for_cards(&self, named: Option<String>) -> String {
        let object = match (&self.action, self.counted()) {
            (
                Ok(
                    action @ Action {
                        subject: Subject::Listed(_),
                        ..
                    },
                ),
                _,
            ) => as_given(action),
            (_, Counted::Always(one) | Counted::ByCount(one, _)) => named.unwrap_or(one),
        };
        let verb = self
            .action
            .as_ref()
            .map_or("use", |action| action.verb.plain());
        let mut text = format!("    .title-waiting = {} {object}?\n", capitalized(verb));
        let mut seen = BTreeSet::new();
        for Argument { key, .. } in &self.tool.arguments {
            let name = words(key).join("-");
            // Fluent can't spell every key.
            if !name.is_empty() && tool_key(&name) == tool_key(key) && seen.insert(tool_key(key)) {
                let _ = writeln!(text, "    .arg-{name} = {}", label(key));
            }
        }
        text
    }

    fn counted(&self) -> Counted {
        let times = |one: String, several: &str| {
            Counted::ByCount(one, format!("{several} {{ $count }} times"))
        };
        let Ok(
            action @ Action {
                object, subject, ..
            },
        ) = &self.action
        else {
            let title = self
                .tool
                .title
                .as_deref()
                .filter(|title| title.contains(char::is_alphanumeric));
            let name = literal(title.unwrap_or(self.tool.own_name()));
            return times(name.clone(), &name);
        };
        let is_one = object.number == Number::Singular;
        // Otherwise two calls may be about the same thing.
        let counts_objects = match subject {
            Subject::Listed(_) => true,
            Subject::Named(..) if action.only_reads => true,
            Subject::Named(..) => matches!(action.verb.effect, Effect::Makes | Effect::Removes),
            _ => is_one && action.verb.effect == Effect::Makes,
        };
        match subject {
            _ if counts_objects => {
                Counted::ByCount(object.one(), format!("{{ $count }} {}", object.plural()))
            }
            Subject::Named(..) | Subject::Unnamed if is_one && action.verb.word != "search" => {
                times(object.one(), &object.plural())
            }
            Subject::Only | Subject::Unnamed if action.only_reads => {
                Counted::Always(as_given(action))
            }
            _ => times(as_given(action), &as_given(action)),
        }
    }

    /// One call that succeeds, one that is refused, one that runs, and two together.
    pub fn golden(&self, language: &Language) -> String {
        let [first, second] = [0, 1].map(|which| self.sample(which));
        let block = |input| {
            format!(
                "{{type: tool, tool: {}, input: {input}",
                quoted(&self.tool.name)
            )
        };
        let (one, another) = (block(&first), block(&second));
        let mut text = format!(
            "turns:\n  - blocks: [{one}}}]\n  - blocks: [{one}, outcome: cancelled}}]\n  - active: true\n    \
             runningIds: [a]\n    blocks: [{one}, tool_call_id: a}}]\n  - blocks: [{one}}}, {another}}}]\ntext:\n  en: |2\n"
        );
        let call = |input: &str, status| {
            Call::new(self.tool.name.clone())
                .with_input(input.to_owned())
                .with_status(status)
        };
        let single = [Status::Succeeded, Status::Cancelled, Status::Running]
            .map(|status| vec![call(&first, status)]);
        let both = vec![
            call(&first, Status::Succeeded),
            call(&second, Status::Succeeded),
        ];
        for calls in single.iter().chain([&both]) {
            let _ = writeln!(text, "    {}", summarize(calls, language));
        }
        text
    }

    /// The first or the second of two made-up inputs, as JSON.
    fn sample(&self, which: usize) -> String {
        let (argument, values) = match self.action.as_ref().map(|action| &action.subject) {
            Ok(Subject::Named(target, _)) if show(target) == "basename" => {
                (target, [r#""notes/plan.md""#, r#""todo.md""#])
            }
            Ok(Subject::Named(target, _)) => (target, [r#""A1""#, r#""B2""#]),
            Ok(Subject::Query(query)) => (query, [r#""teapot""#, r#""kettle""#]),
            Ok(Subject::Listed(list)) => (list, ["[1]", "[2, 3]"]),
            _ => return "{}".to_owned(),
        };
        format!("{{{}: {}}}", quoted(&argument.key), values[which])
    }
}

/// The object without a count, in the number that the tool's name has.
fn as_given(Action { object, .. }: &Action<'_>) -> String {
    match object.number {
        Number::Singular => format!("the {}", object.singular()),
        Number::Plural | Number::Uncountable => object.plural(),
    }
}

/// As `buckets.yaml` spells it.
fn show(target: &Argument) -> &'static str {
    match words(&target.key).last().map(String::as_str) {
        Some("path" | "file" | "filename") => "basename",
        Some("url") => "host",
        _ => "text",
    }
}

/// As YAML, which takes JSON's strings.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Somebody else's text as part of a Fluent phrase.
fn literal(text: &str) -> String {
    let text = sanitize(text);
    let escape = |c: char| match c {
        '{' | '}' => format!("{{ \"{c}\" }}"),
        _ => c.to_string(),
    };
    text.trim()
        .trim_end_matches(['.', '…'])
        .chars()
        .map(escape)
        .collect()
}
