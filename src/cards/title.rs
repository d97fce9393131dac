//! What a call's title says: a name, and the arguments that tell the call from others.

use std::borrow::Cow;

use toolfold_rules::{Argument, Class, Form, Show};

use crate::grammar::{Wording, bucket_of, say};
use crate::json::Json;
use crate::shell::after_cd;
use crate::summary::act::ActKind;
use crate::summary::arguments::Arguments;
use crate::summary::facts::Facts;
use crate::summary::names;
use crate::summary::target::each_target;
use crate::text::{path, url};
use crate::{Bucket, Line, Role};

pub(super) struct Title {
    pub line: Line,
    /// Those that the line leaves out.
    pub arguments: Vec<String>,
    /// Where the line has less.
    pub full_subject: Option<String>,
}

pub(super) fn title(arguments: &Arguments<'_>, facts: &Facts, cwd: Option<&str>) -> Title {
    if let Some(line) = worded(arguments, facts.class, cwd) {
        return Title {
            arguments: left_out(arguments, ""),
            line,
            full_subject: None,
        };
    }
    let words = &arguments.language.words;
    let is_change = facts
        .acts
        .iter()
        .any(|act| matches!(act.kind, ActKind::Change { .. }));
    let bucket = if is_change {
        Bucket::Edit as usize
    } else {
        bucket_of(facts.class)
    };
    let built_in = Bucket::ALL
        .get(bucket)
        .filter(|_| !arguments.call.tool.starts_with("mcp__"));
    let name = match built_in {
        Some(Bucket::Fetch) => words.text(say::title_fetch()),
        Some(Bucket::WebSearch) => words.text(say::title_web_search()),
        _ => names::tool(&arguments.call.tool).into_owned(),
    };
    let full = match built_in {
        Some(Bucket::Edit) => changed_paths(arguments, facts, cwd),
        Some(&bucket) => subject(arguments, bucket, facts.class, cwd),
        None if bucket < Bucket::ALL.len() => pairs(arguments),
        None => Some(target_names(arguments, bucket, cwd).to_string())
            .filter(|names| !names.is_empty())
            .unwrap_or_else(|| pairs(arguments)),
    };
    let shown = match built_in {
        Some(Bucket::Command) => cwd
            .and_then(|cwd| after_cd(&full, cwd))
            .unwrap_or(&full)
            .to_owned(),
        Some(Bucket::Fetch) => full
            .split_inclusive(' ')
            .map(url::without_password)
            .collect(),
        _ => full.clone(),
    };
    let mut line = Line::of(Role::Title, &name);
    if !shown.is_empty() {
        line = line
            .then(Role::Separator, "(")
            .then(Role::Target, &shown)
            .then(Role::Separator, ")");
    }
    Title {
        line,
        arguments: left_out(arguments, &full),
        full_subject: (shown != full).then_some(full),
    }
}

/// The bucket's `title` form, if it has one and the call has what that needs.
pub(super) fn worded(arguments: &Arguments<'_>, class: Class, cwd: Option<&str>) -> Option<Line> {
    let language = arguments.language;
    let Class::Bucket(bucket) = class else {
        return None;
    };
    if !language.words.has(bucket, Form::Title) {
        return None;
    }
    let name = target_names(arguments, bucket, cwd);
    if name.is_empty() && language.bucket(bucket).show.names() {
        return None;
    }
    let mut line = Line::default();
    language.words.word(
        &mut line,
        Role::Title,
        bucket,
        Wording::Title {
            name: (&name).into(),
        },
        &arguments.values(bucket),
    );
    language.words.capitalize(&mut line);
    Some(line)
}

/// The call's targets, as the folded line would name them.
pub(super) fn target_names(arguments: &Arguments<'_>, bucket: usize, cwd: Option<&str>) -> Line {
    let mut targets = Vec::new();
    each_target(arguments, bucket, cwd, |target| targets.push(target));
    let names = names::names(&targets, bucket, arguments.language);
    names::list(&names, &arguments.language.words)
}

fn subject(arguments: &Arguments<'_>, bucket: Bucket, class: Class, cwd: Option<&str>) -> String {
    let words = &arguments.language.words;
    let about = arguments.get(Argument::Title).name().unwrap_or_default();
    match bucket {
        Bucket::Command => match arguments.command() {
            Some(command) => command.typed(),
            None if about.is_empty() => pairs(arguments),
            None => about.to_owned(),
        },
        Bucket::Read | Bucket::List | Bucket::Search | Bucket::Fetch => {
            given_targets(arguments, bucket, cwd)
        }
        Bucket::WebSearch => match arguments.get(Argument::Query).name().unwrap_or(about) {
            "" => String::new(),
            query => words.text(say::title_quoted(query)),
        },
        Bucket::Agent if matches!(class, Class::Message(_)) => {
            arguments.get(Argument::Recipient).str().to_owned()
        }
        Bucket::Agent | Bucket::Skill | Bucket::Program => {
            let target = if matches!(class, Class::FollowUp(_)) {
                ""
            } else {
                arguments.target(bucket as usize).name().unwrap_or_default()
            };
            match (target, about) {
                ("", "") => pairs(arguments),
                ("", only) | (only, "") => only.to_owned(),
                _ => words.text(say::title_argument(target, about)),
            }
        }
        // The checklist says it.
        Bucket::Todo => String::new(),
        Bucket::Ask => {
            let first = arguments.target(Bucket::Ask as usize).items().first();
            first
                .map(|first| arguments.of_entry(first, Argument::Question).str())
                .unwrap_or_default()
                .to_owned()
        }
        _ => pairs(arguments),
    }
}

/// In full, and not as the folded line has them.
fn given_targets(arguments: &Arguments<'_>, bucket: Bucket, cwd: Option<&str>) -> String {
    let rule = arguments.language.bucket(bucket as usize);
    let given = arguments.target(bucket as usize);
    let default = Some(&*rule.default).filter(|default| !default.is_empty() && !given.is_some());
    let mut shown = Vec::new();
    for name in given.each().iter().filter_map(Json::name).chain(default) {
        match rule.show {
            Show::Basename | Show::Folder => shown.push(path::shown(name, cwd)),
            Show::Host => shown.extend(url::pages(name).map(str::to_owned)),
            _ => shown.push(name.to_owned()),
        }
    }
    joined(arguments, &shown)
}

fn changed_paths(arguments: &Arguments<'_>, facts: &Facts, cwd: Option<&str>) -> String {
    let targets = facts.acts.iter().filter_map(|act| act.target.as_ref());
    let shown: Vec<_> = targets
        .map(|target| path::shown(target.spelling(), cwd))
        .collect();
    // The facts know nothing of arguments that still stream.
    if shown.is_empty() {
        given_targets(arguments, Bucket::Edit, cwd)
    } else {
        joined(arguments, &shown)
    }
}

fn left_out(arguments: &Arguments<'_>, subject: &str) -> Vec<String> {
    let mut left_out = Vec::new();
    for (key, value) in arguments.all().fields() {
        let text = value
            .as_str()
            .map_or_else(|| value.to_string().into(), Cow::Borrowed);
        let is_in_subject =
            subject == text || text.len() < subject.len() && subject.contains(&format!(" {value}"));
        if !is_in_subject {
            left_out.push(
                arguments
                    .language
                    .words
                    .text(say::title_argument(&**key, &*text)),
            );
        }
    }
    left_out
}

fn pairs(arguments: &Arguments<'_>) -> String {
    if let Some(free_form) = arguments
        .bare()
        .filter(|text| !text.trim_start().starts_with('{'))
    {
        return free_form.to_owned();
    }
    let pair = |key: &str, value: &Json<'_>| {
        arguments
            .language
            .words
            .text(say::title_argument(key, &value.to_string()))
    };
    let pairs: Vec<_> = arguments
        .all()
        .fields()
        .iter()
        .map(|(key, value)| pair(key, value))
        .collect();
    joined(arguments, &pairs)
}

fn joined(arguments: &Arguments<'_>, parts: &[String]) -> String {
    parts.join(&arguments.language.words.text(say::names_separator()))
}
