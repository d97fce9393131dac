//! What a call's title says: a name, and the arguments that tell the call from others.

use toolfold_rules::{Argument, Class, Show};

use super::arguments::Shown;
use super::worded_title::{target_names, typed_command, worded};
use crate::grammar::{Wording, bucket_of, say};
use crate::json::Json;
use crate::shell::typed::{after_comments, after_idle_cd};
use crate::summary::act::ActKind;
use crate::summary::arguments::Arguments;
use crate::summary::facts::Facts;
use crate::summary::names;
use crate::summary::target::Target;
use crate::text::{path, url};
use crate::{Bucket, Line, Role, Status, Tense};

pub(super) struct Title {
    pub line: Line,
    /// Those that the line leaves out.
    pub arguments: Vec<String>,
    /// Where the line has less.
    pub full_subject: Option<String>,
    /// Its target is the call's command.
    pub has_script: bool,
}

/// What a title says in its brackets.
enum Subject {
    Text(String),
    Targets(Line),
    AllArguments,
}

/// With `has_diff`, the arguments that a diff shows are not among those left out.
pub(super) fn title(
    arguments: &Arguments<'_>,
    facts: &Facts,
    cwd: Option<&str>,
    has_diff: bool,
) -> Title {
    let words = &arguments.language.words;
    let is_waiting = facts.status == Status::Waiting;
    let given = Shown::of(arguments, facts);
    let with_folder = |mut line: Line| {
        if let Some(folder) = outside_folder(arguments, facts.class, cwd) {
            line = line.then(Role::Separator, " ");
            words.say(
                &mut line,
                Role::Muted,
                say::title_folder(&Line::of(Role::Muted, &folder)),
            );
        }
        line
    };
    if let Some(line) = worded(arguments, facts, cwd) {
        let command = typed_command(arguments, facts.class);
        let whole = command
            .as_deref()
            .filter(|command| line.as_str().contains(command));
        return Title {
            arguments: match whole {
                Some(command) => given.left_out(command, has_diff),
                None => given.beside(&line, has_diff),
            },
            has_script: command.is_some(),
            line: with_folder(line),
            full_subject: command,
        };
    }
    if let Some((line, handle)) = poll(arguments, facts) {
        return Title {
            line,
            arguments: given.left_out(handle, false),
            has_script: false,
            full_subject: None,
        };
    }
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
        _ if bucket == Bucket::Other as usize => Target::tool(arguments.call)
            .map(|tool| names::tool(tool.spelling()).into_owned())
            .unwrap_or_default(),
        _ => names::tool(&arguments.call.tool).into_owned(),
    };
    let subject = match built_in {
        Some(Bucket::Edit) => Subject::Text(changed_paths(arguments, facts, cwd)),
        Some(&bucket) => subject(arguments, bucket, facts.class, cwd),
        None if bucket < Bucket::ALL.len() => Subject::AllArguments,
        None => match target_names(arguments, bucket, cwd) {
            names if names.is_empty() => Subject::AllArguments,
            names => Subject::Targets(names),
        },
    };
    let has_script = built_in == Some(&Bucket::Command) && arguments.command().is_some();
    let is_shortened = has_script && !is_waiting;
    let (full, left_out) = match (plan(arguments, facts.class), subject) {
        (Some(plan), _) => (String::new(), given.left_out(plan, false)),
        (None, Subject::Text(text)) => {
            // A comment that the title leaves out stays among the arguments.
            let subject = if is_shortened {
                after_comments(&text)
            } else {
                &text
            };
            let left_out = given.left_out(subject, has_diff);
            (text, left_out)
        }
        (None, Subject::Targets(names)) => (names.to_string(), given.beside(&names, has_diff)),
        (None, Subject::AllArguments) => given.all(),
    };
    let shown = match built_in {
        _ if is_shortened => shortened(&full, arguments, cwd).to_owned(),
        Some(Bucket::Fetch) => full
            .split_inclusive(' ')
            .map(|address| arguments.language.secrets().mask_address(address))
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
        line: with_folder(line),
        arguments: left_out,
        full_subject: (shown != full).then_some(full),
        has_script,
    }
}

/// Without the comments and the idle `cd` before its first real command.
fn shortened<'s>(script: &'s str, arguments: &Arguments<'_>, cwd: Option<&str>) -> &'s str {
    let script = after_comments(script);
    let workdir = arguments.get(Argument::Workdir).name();
    let starts_in =
        |cwd: &&str| workdir.is_none_or(|own| path::key(own, Some(cwd)) == path::key(cwd, None));
    let rest = cwd
        .filter(starts_in)
        .and_then(|cwd| after_idle_cd(script, cwd));
    rest.map_or(script, after_comments)
}

/// The text of a plan that a call presents.
pub(super) fn plan<'a>(arguments: &'a Arguments<'_>, class: Class) -> Option<&'a str> {
    let is_plan = bucket_of(class) == Bucket::PlanExit as usize;
    arguments.get(Argument::Plan).as_str().filter(|_| is_plan)
}

/// For a call that only waits for a command, and has no description: what the line would say, and for which.
fn poll<'a>(arguments: &'a Arguments<'_>, facts: &Facts) -> Option<(Line, &'a str)> {
    const WAIT: usize = Bucket::CommandWait as usize;
    let tense = match facts.status {
        Status::Running => Tense::Progressive,
        Status::Succeeded | Status::Failed => Tense::Past,
        Status::Waiting | Status::Allowed | Status::Cancelled => return None,
    };
    let has = |argument| arguments.get(argument).name().is_some();
    if !matches!(
        facts.acts.first()?.kind,
        ActKind::Plain { bucket: WAIT, .. }
    ) || has(Argument::Title)
        || has(Argument::Keys)
    {
        return None;
    }
    let handle = arguments.get(Argument::Handle).name()?;
    let (words, mut line) = (&arguments.language.words, Line::default());
    words.word(
        &mut line,
        Role::Title,
        WAIT,
        Wording::Count { tense, count: 1 },
        &[],
    );
    words.capitalize(&mut line);
    words.note(&mut line, &Line::of(Role::Target, handle));
    Some((line, handle))
}

/// Where a search or a command acted, if that is outside the working directory.
pub(crate) fn outside_folder(
    arguments: &Arguments<'_>,
    class: Class,
    cwd: Option<&str>,
) -> Option<String> {
    let argument = match Bucket::ALL.get(bucket_of(class))? {
        Bucket::Search => Argument::Folder,
        Bucket::Command => Argument::Workdir,
        _ => return None,
    };
    path::shown_if_outside(arguments.get(argument).name()?, cwd)
}

fn subject(arguments: &Arguments<'_>, bucket: Bucket, class: Class, cwd: Option<&str>) -> Subject {
    let words = &arguments.language.words;
    let about = arguments.get(Argument::Title).name().unwrap_or_default();
    Subject::Text(match bucket {
        Bucket::Command => match arguments.command() {
            Some(command) => command.typed(),
            None if about.is_empty() => return Subject::AllArguments,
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
                ("", "") => return Subject::AllArguments,
                ("", only) | (only, "") => only.to_owned(),
                _ => words.text(say::title_argument(target, about)),
            }
        }
        // The checklist says it.
        Bucket::Todo => String::new(),
        Bucket::Ask => {
            let first = super::asking::entries(arguments).first();
            first
                .map(|first| arguments.of_entry(first, Argument::Question).str())
                .unwrap_or_default()
                .to_owned()
        }
        _ => return Subject::AllArguments,
    })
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

fn joined(arguments: &Arguments<'_>, parts: &[String]) -> String {
    parts.join(&arguments.language.words.text(say::title_separator()))
}
