//! Every message with sample arguments, for translators and for tests.

use std::collections::BTreeSet;

use toolfold_compiler::checked::{self, Kind, Phrase};
use toolfold_rules::Form;

use super::Message;
use super::language::Language;
use super::phrasebook::Phrasebook;
use super::wording::{Insert, Tense, Value, Wording};
use crate::text::width::columns;
use crate::text::{Line, Role};

/// Every message at a count of each plural category that `languages` have: its name, and its text in each.
pub fn preview(book: &Phrasebook, languages: &[Language]) -> Vec<(String, Vec<String>)> {
    let grammar = &book.0.grammar;
    let mut messages: Vec<_> = grammar.messages.iter().enumerate().collect();
    messages.sort_by_key(|(_, message)| message.form.is_none());
    let mut rows = Vec::new();
    for (index, message) in messages {
        let phrases = languages
            .iter()
            .map(|language| &grammar.translations[language.words.locale][index]);
        let is_counted = message.has_number()
            || phrases
                .clone()
                .any(|phrase| varies_with_time(phrase, message));
        let texts = |count: u64| {
            let digits = is_counted.then(|| count.to_string());
            languages
                .iter()
                .map(|language| {
                    sample_with(language, message, count, digits.as_deref()).to_string()
                })
                .collect()
        };
        if !is_counted {
            rows.push((message.name.clone(), texts(1)));
            continue;
        }
        let counts: BTreeSet<_> = phrases.flat_map(|phrase| phrase.telling_counts()).collect();
        let is_list = message.name.ends_with("-list");
        for count in counts.into_iter().filter(|&count| count > 1 || !is_list) {
            rows.push((format!("{} ({count})", message.name), texts(count)));
        }
    }
    rows
}

fn varies_with_time(phrase: &Phrase, message: &checked::Message) -> bool {
    let mut variables = message.variables.iter().enumerate();
    variables.any(|(index, variable)| variable.kind == Kind::Digits && phrase.selects_on(index))
}

/// A message with `count` for each number, and each text variable's name for its text.
pub fn sample(language: &Language, message: &checked::Message, count: u64) -> Line {
    sample_with(language, message, count, Some(&count.to_string()))
}

fn sample_with(
    language: &Language,
    message: &checked::Message,
    count: u64,
    digits: Option<&str>,
) -> Line {
    let Some((bucket, form)) = message.form else {
        let plain = Message::sample(&message.name, count, digits);
        return plain
            .map(|plain| language.words.line(Role::Phrase, plain))
            .unwrap_or_default();
    };
    let mut values = Vec::new();
    for variable in &message.variables {
        match variable.kind {
            Kind::NumberValue(_) => values.push(Value::Number(count)),
            Kind::TextValue(_) => values.push(Value::Text(format!("‹{}›", variable.name).into())),
            Kind::Count | Kind::Figure | Kind::Text | Kind::Digits => {}
        }
    }
    let mut line = Line::default();
    language.words.word(
        &mut line,
        Role::Phrase,
        bucket,
        wording(form, count),
        &values,
    );
    line
}

fn wording(form: Form, count: u64) -> Wording<'static> {
    let name = Insert::Text("‹name›");
    let tense = match form {
        Form::ProgressiveSingle | Form::ProgressiveCount | Form::ProgressiveList => {
            Tense::Progressive
        }
        Form::AttemptSingle | Form::AttemptCount | Form::AttemptList => Tense::Attempt,
        _ => Tense::Past,
    };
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
        Form::PastRepeated => Wording::Repeated { count, name },
        Form::PastPair => Wording::Pair {
            first: "‹first›".into(),
            second: "‹second›".into(),
        },
        Form::Title => Wording::Title { name },
        Form::Result => Wording::Result { name },
    }
}

/// The preview as a table, with a column for each of some tags that commas separate.
///
/// # Errors
///
/// If no locale matches a tag.
pub fn preview_table(book: &Phrasebook, tags: &str) -> Result<String, String> {
    // A few long messages should not push the columns apart.
    const WIDEST_COLUMN: usize = 44;
    let find = |tag: &str| {
        book.find(tag)
            .ok_or_else(|| format!("no locale matches `{tag}`"))
    };
    let languages = tags.split(',').map(find).collect::<Result<Vec<_>, _>>()?;
    let heading = (
        String::new(),
        languages
            .iter()
            .map(|language| language.tag().to_owned())
            .collect(),
    );
    let rows = [heading].into_iter().chain(preview(book, &languages));
    let rows: Vec<Vec<String>> = rows
        .map(|(name, texts)| [vec![name], texts].concat())
        .collect();
    Ok(columns(&rows, WIDEST_COLUMN).join("\n"))
}
