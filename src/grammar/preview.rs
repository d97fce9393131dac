//! Every message with sample arguments, for translators and for tests.

use std::collections::BTreeSet;

use toolfold_compiler::checked::{self, Kind, Phrase};
use toolfold_rules::{Form, ValueType};

use super::language::Language;
use super::phrasebook::Phrasebook;
use super::wording::{Insert, Tense, Value, Wording};
use super::words::Source;
use super::writer::Writer;
use super::{Bucket, Message, say};
use crate::text::width::columns;
use crate::text::{Line, Role};

const NAME: &str = "‹name›";

/// Every message at a count of each plural category that `languages` have: its name, and its text in each.
pub fn preview(book: &Phrasebook, languages: &[Language]) -> Vec<(String, Vec<String>)> {
    let grammar = &book.0.grammar;
    let mut messages: Vec<_> = grammar.messages.iter().enumerate().collect();
    messages.sort_by_key(|(_, message)| (message.area, message.form.is_none()));
    let mut rows = Vec::new();
    for (index, message) in messages {
        let phrases = languages
            .iter()
            .map(|language| &grammar.translations[language.words.locale][index]);
        let is_counted = message.has_number()
            || phrases
                .clone()
                .any(|phrase| varies_with_time(phrase, message));
        let is_list = message.name.ends_with("-list");
        let texts = |count: u64| {
            let digits = is_counted.then(|| count.to_string());
            languages
                .iter()
                .map(|language| {
                    let name = if is_list {
                        sample_list(language, count)
                    } else {
                        NAME.to_owned()
                    };
                    stand_in(language, message, count)
                        .unwrap_or_else(|| {
                            sample_with(language, message, count, digits.as_deref(), &name)
                        })
                        .to_string()
                })
                .collect()
        };
        if !is_counted {
            rows.push((message.name.clone(), texts(1)));
            continue;
        }
        let counts: BTreeSet<_> = phrases.flat_map(|phrase| phrase.telling_counts()).collect();

        for count in counts.into_iter().filter(|&count| count > 1 || !is_list) {
            rows.push((format!("{} ({count})", message.name), texts(count)));
        }
    }
    rows
}

/// What a line says in place of a form that the locale lacks, unless that is the English.
fn stand_in(language: &Language, message: &checked::Message, count: u64) -> Option<Line> {
    const OTHER: usize = Bucket::Other as usize;
    let (words, (own, form)) = (&language.words, message.form?);
    if form.is_for_card() {
        return (form != Form::Label && !words.has(own, form)).then(Line::default);
    }
    let tense = tense_of(form);
    let bucket = match language.worded_bucket(own) {
        bucket if tense == Tense::Attempt && !words.forms(bucket).has_attempts() => OTHER,
        bucket => bucket,
    };
    let wording = match bucket {
        _ if bucket == own && (words.has(own, form) || !message.is_optional) => return None,
        OTHER => Wording::Single {
            tense,
            name: "‹tool›".into(),
        },
        _ if language.bucket(bucket).is_short => Wording::Single {
            tense,
            name: NAME.into(),
        },
        _ => Wording::Count { tense, count },
    };
    let mut line = Line::default();
    words.word(&mut line, Role::Phrase, bucket, wording, &[]);
    Some(line)
}

fn varies_with_time(phrase: &Phrase, message: &checked::Message) -> bool {
    let mut variables = message.variables.iter().enumerate();
    variables.any(|(index, variable)| variable.kind == Kind::Digits && phrase.selects_on(index))
}

/// A message with `count` for each number, and each text variable's name for its text.
pub fn sample(language: &Language, message: &checked::Message, count: u64) -> Line {
    sample_with(language, message, count, Some(&count.to_string()), NAME)
}

fn sample_with(
    language: &Language,
    message: &checked::Message,
    count: u64,
    digits: Option<&str>,
    name: &str,
) -> Line {
    let Some((bucket, form)) = message.form else {
        return match Message::sample(&message.name, count, digits) {
            Some(built_in) => language.words.line(Role::Phrase, built_in),
            None => own_sample(language, message, count),
        };
    };
    let mut values = Vec::new();
    for variable in &message.variables {
        match variable.kind {
            Kind::NumberValue(_) => values.push(Value::Number(count)),
            Kind::TextValue(_) => values.push(Value::Text(format!("‹{}›", variable.name).into())),
            Kind::Count | Kind::Figure | Kind::Text | Kind::Digits => {}
        }
    }

    let (mut line, labelled) = (Line::default(), message.labelled());
    language.words.word(
        &mut line,
        Role::Phrase,
        bucket,
        wording(form, count, labelled.as_deref().unwrap_or(name)),
        &values,
    );
    line
}

/// An application's own message, which the engine has no variant for.
fn own_sample(language: &Language, message: &checked::Message, count: u64) -> Line {
    let texts: Vec<_> = message
        .variables
        .iter()
        .map(|variable| match variable.kind {
            Kind::Digits => count.to_string(),
            _ => format!("‹{}›", variable.name),
        })
        .collect();
    let arguments: Vec<_> = message
        .variables
        .iter()
        .zip(&texts)
        .map(|(variable, text)| {
            if variable.kind.is_text() {
                Insert::Text(text).into()
            } else {
                count.into()
            }
        })
        .collect();
    let mut line = Line::default();
    if let Source::Loaded(loaded) = &language.words.source {
        let mut writer = Writer {
            line: &mut line,
            role: Role::Phrase,
        };
        loaded.write_message(
            &mut writer,
            language.words.locale,
            &message.name,
            &arguments,
        );
    }
    line
}

/// Two or three names, joined as the locale joins them.
fn sample_list(language: &Language, count: u64) -> String {
    let words = &language.words;
    match count {
        ..=2 => words.text(say::names_pair("cart.rs", "tax.rs")),
        _ => words.text(say::names_end(
            &["app.rs", "cart.rs"].join(&words.text(say::names_separator())),
            "tax.rs",
        )),
    }
}

fn tense_of(form: Form) -> Tense {
    match form {
        _ if form.is_progressive() || form == Form::TitleProgressive => Tense::Progressive,
        _ if form.is_attempt() || form == Form::TitleAttempt => Tense::Attempt,
        _ => Tense::Past,
    }
}

/// For a label, `name` is its key.
fn wording(form: Form, count: u64, name: &str) -> Wording<'_> {
    let (name, tense) = (Insert::Text(name), tense_of(form));
    match form {
        Form::PastSingle | Form::ProgressiveSingle | Form::AttemptSingle => {
            Wording::Single { tense, name }
        }
        Form::PastCount | Form::ProgressiveCount | Form::AttemptCount => {
            Wording::Count { tense, count }
        }
        Form::PastList | Form::ProgressiveList | Form::AttemptList => {
            Wording::List { tense, count, name }
        }
        Form::PastUncounted | Form::ProgressiveUncounted | Form::AttemptUncounted => {
            Wording::Uncounted { tense }
        }
        Form::PastRepeated => Wording::Repeated { count, name },
        Form::PastPair => Wording::Pair {
            first: "‹first›".into(),
            second: "‹second›".into(),
        },
        Form::Title | Form::TitleProgressive | Form::TitleAttempt => Wording::Title { tense, name },
        Form::TitleWaiting => Wording::Waiting { name },
        Form::Result => Wording::Result { name },
        Form::Label => Wording::Label { key: name.as_str() },
    }
}

/// The preview as a table, with a column for each of some tags that commas separate. With `buckets`, only their
/// forms. Whole lines follow it, since errors of agreement only show there.
///
/// # Errors
///
/// If no locale matches a tag, or there is no such bucket.
pub fn preview_table(book: &Phrasebook, tags: &str, buckets: &[String]) -> Result<String, String> {
    // A few long messages should not push the columns apart.
    const WIDEST_COLUMN: usize = 44;
    let find = |tag: &str| {
        book.find(tag)
            .ok_or_else(|| format!("no locale matches `{tag}`; see `toolfold locales`"))
    };
    let languages = tags.split(',').map(find).collect::<Result<Vec<_>, _>>()?;
    let heading = (
        String::new(),
        languages
            .iter()
            .map(|language| language.tag().to_owned())
            .collect(),
    );
    let all = &book.0.grammar.rules.buckets;
    let find = |name: &String| {
        all.iter()
            .position(|bucket| bucket.name == *name && !bucket.is_left_out)
            .ok_or_else(|| format!("there is no bucket `{name}`"))
    };
    let chosen = buckets.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    let mut shown = preview(book, &languages);
    shown.retain(|(name, _)| {
        buckets.is_empty()
            || buckets
                .iter()
                .any(|bucket| name.split('.').next() == Some(bucket))
    });
    let rows = [heading].into_iter().chain(shown);
    let rows: Vec<Vec<String>> = rows
        .map(|(name, texts)| [vec![name], texts].concat())
        .collect();
    let mut lines = columns(&rows, WIDEST_COLUMN);
    for language in &languages {
        lines.push(String::new());
        lines.extend(
            whole_lines(language, &chosen)
                .iter()
                .map(|line| format!("{}  {line}", language.tag())),
        );
    }
    Ok(lines.join("\n"))
}

/// Lines that join several phrases: of the chosen buckets, or else of the application's own, or else common ones.
fn whole_lines(language: &Language, chosen: &[usize]) -> Vec<String> {
    const PHRASES: usize = 3;
    let (words, all) = (&language.words, &language.rules().buckets);
    let own = (Bucket::ALL.len()..all.len()).take(PHRASES);
    let common =
        [Bucket::Read, Bucket::Edit, Bucket::Command, Bucket::Other].map(|bucket| bucket as usize);
    let mut buckets: Vec<_> = if chosen.is_empty() {
        own.collect()
    } else {
        chosen.to_vec()
    };
    for bucket in common {
        if buckets.len() < PHRASES && !buckets.contains(&bucket) {
            buckets.push(bucket);
        }
    }
    buckets.retain(|&bucket| words.forms(bucket).is_worded());
    let line = |tenses: [Tense; PHRASES], count: u64| {
        let mut line = Line::default();
        for (index, &bucket) in buckets.iter().enumerate() {
            let (rule, is_last) = (&all[bucket], index + 1 == buckets.len());
            let wanted = if is_last {
                tenses[PHRASES - 1]
            } else {
                tenses[index.min(1)]
            };
            let has_tense = !rule.is_past_only
                && (wanted != Tense::Attempt || words.forms(bucket).has_attempts());
            let tense = if has_tense { wanted } else { Tense::Past };
            let single = Wording::Single {
                tense,
                name: "cart.rs".into(),
            };
            let wording = if rule.is_short || count == 1 && words.has(bucket, single.form()) {
                single
            } else {
                Wording::Count { tense, count }
            };
            let value = |rule: &toolfold_rules::Value| match rule.kind {
                ValueType::Number => Value::Number(count),
                ValueType::Text => Value::Text(format!("‹{}›", rule.name).into()),
            };
            words.separate(
                &mut line,
                if is_last {
                    say::line_last_separator()
                } else {
                    say::line_separator()
                },
            );
            words.word(
                &mut line,
                Role::Phrase,
                bucket,
                wording,
                &Vec::from_iter(rule.values.iter().map(value)),
            );
        }
        if tenses.contains(&Tense::Progressive) {
            words.say(&mut line, Role::Phrase, say::line_ellipsis());
        }
        words.capitalize(&mut line);
        line.to_string()
    };
    vec![
        line([Tense::Past; PHRASES], 1),
        line([Tense::Past, Tense::Attempt, Tense::Past], 2),
        line([Tense::Past, Tense::Past, Tense::Progressive], 5),
    ]
}
