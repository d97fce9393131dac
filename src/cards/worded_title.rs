//! A title in the grammar's own words: a bucket's `title` forms, or else its phrase.

use toolfold_rules::{Class, Form, Forms};

use crate::grammar::Wording;
use crate::model::Evidence;
use crate::shell::typed::after_comments;
use crate::summary::act::ActKind;
use crate::summary::arguments::Arguments;
use crate::summary::facts::Facts;
use crate::summary::names;
use crate::summary::target::each_target;
use crate::summary::values::{has_required, values};
use crate::{Bucket, Line, Phrase, Role, Sink, Status, Tense};

/// `None` where the grammar has no words that are true of the call.
pub(super) fn worded(arguments: &Arguments<'_>, facts: &Facts, cwd: Option<&str>) -> Option<Line> {
    let Class::Bucket(bucket) = facts.class else {
        return None;
    };
    let mut line =
        by_form(arguments, facts, bucket, cwd).or_else(|| by_phrase(arguments, facts, bucket))?;
    arguments.language.words.capitalize(&mut line);
    Some(line)
}

fn by_form(
    arguments: &Arguments<'_>,
    facts: &Facts,
    bucket: usize,
    cwd: Option<&str>,
) -> Option<Line> {
    let language = arguments.language;
    let (rule, forms) = (language.bucket(bucket), language.words.forms(bucket));
    let is_asked =
        matches!(facts.status, Status::Waiting | Status::Allowed) && forms.has(Form::TitleWaiting);
    let tense = title_tense(forms, facts);
    if !is_asked && tense.is_none() {
        return None;
    }
    let name = match typed_command(arguments, facts.class) {
        Some(command) if facts.status == Status::Waiting => Line::of(Role::Target, &command),
        Some(command) => Line::of(Role::Target, after_comments(&command)),
        None => target_names(arguments, bucket, cwd),
    };
    let needs_name = rule.show.names() || bucket == Bucket::Command as usize;
    let values = values(arguments, bucket);
    if name.is_empty() && needs_name || !has_required(rule, &values) {
        return None;
    }
    let name = (&name).into();
    let wording = match tense {
        Some(tense) if !is_asked => Wording::Title { tense, name },
        _ => Wording::Waiting { name },
    };
    let mut line = Line::default();
    language
        .words
        .word(&mut line, Role::Title, bucket, wording, &values);
    Some(line)
}

/// What a line would say of this call alone. The coding tools keep their own titles.
fn by_phrase(arguments: &Arguments<'_>, facts: &Facts, bucket: usize) -> Option<Line> {
    let language = arguments.language;
    let rule = language.bucket(bucket);
    let is_in_bucket =
        |kind: &ActKind| matches!(kind, ActKind::Plain { bucket: own, .. } if *own == bucket);
    let has_phrase = (rule.is_own || rule.is_precise_only)
        && facts.acts.iter().all(|act| is_in_bucket(&act.kind));
    let tense = tense_of(facts).filter(|&tense| {
        has_phrase && (tense != Tense::Attempt || language.words.forms(bucket).has_attempts())
    })?;
    let mut line = Line::default();
    for span in Phrase::of_call(facts, bucket, tense, language)?.spans() {
        let role = if span.role == Role::Phrase {
            Role::Title
        } else {
            span.role
        };
        line.push_span(role, span.text);
    }
    Some(line)
}

/// `None` for a call that waits, or whose outcome is unknown.
fn tense_of(facts: &Facts) -> Option<Tense> {
    match (facts.status, facts.evidence) {
        (Status::Running, _) => Some(Tense::Progressive),
        (_, Evidence::Happened) => Some(Tense::Past),
        (_, Evidence::DidNotHappen) => Some(Tense::Attempt),
        (_, Evidence::Unknown) => None,
    }
}

/// The tense of the bucket's title for a call, unless it has no title that is true of it.
fn title_tense(forms: Forms, facts: &Facts) -> Option<Tense> {
    let has_tenses = forms.has(Form::TitleProgressive) || forms.has(Form::TitleAttempt);
    let tense = if has_tenses {
        tense_of(facts)?
    } else {
        Tense::Past
    };
    forms
        .has(
            Wording::Title {
                tense,
                name: "".into(),
            }
            .form(),
        )
        .then_some(tense)
}

pub(super) fn typed_command(arguments: &Arguments<'_>, class: Class) -> Option<String> {
    let command = arguments
        .command()
        .filter(|_| class == Class::Bucket(Bucket::Command as usize));
    command.map(|command| command.typed())
}

/// The call's targets, as the folded line would name them.
pub(super) fn target_names(arguments: &Arguments<'_>, bucket: usize, cwd: Option<&str>) -> Line {
    let mut targets = Vec::new();
    each_target(arguments, bucket, cwd, |target| targets.push(target));
    let names = names::names(&targets, bucket, arguments.language);
    names::list(&names, &arguments.language.words)
}
