//! A checked grammar, run by `fluent-bundle`.

use std::fmt;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use toolfold_compiler::Grammar;
use toolfold_compiler::checked::{Kind, Phrase, Variable};
use toolfold_compiler::emit::fluent;
use toolfold_rules::Form;
use unic_langid::LanguageIdentifier;

use super::wording::{Insert, Values, Wording};
use super::writer::{Out, Writer};

/// Starts what the bundle is given to show for an argument. No phrase holds a control character.
const PLACEHOLDER: char = '\0';

pub(super) struct Loaded {
    pub grammar: Grammar,
    bundles: Vec<FluentBundle<FluentResource>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Argument<'a> {
    Number(u64),
    Text(Insert<'a>),
    Unknown,
}

impl From<u64> for Argument<'_> {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl<'a> From<Insert<'a>> for Argument<'a> {
    fn from(text: Insert<'a>) -> Self {
        Self::Text(text)
    }
}

impl Loaded {
    pub fn new(grammar: Grammar) -> Self {
        let mut bundles = Vec::new();
        for (phrases, locale) in grammar
            .translations
            .iter()
            .zip(grammar.rules.locales.iter())
        {
            let language: LanguageIdentifier = locale.tag.parse().unwrap_or_default();
            let resource = FluentResource::try_new(fluent::resource(phrases));
            let mut bundle = FluentBundle::new_concurrent(vec![language]);
            bundle.set_use_isolating(false);
            // It fails only for a name that is taken.
            let _ = bundle.add_function("STARTS", starts);
            bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
            bundles.push(bundle);
        }
        Self { grammar, bundles }
    }

    /// `arguments` are in the order of the message's variables.
    pub fn write_message(
        &self,
        out: &mut Writer<'_>,
        locale: usize,
        name: &str,
        arguments: &[Argument<'_>],
    ) {
        if let Some(index) = self
            .grammar
            .messages
            .iter()
            .position(|message| message.name == name)
        {
            self.write(out, locale, index, arguments);
        }
    }

    pub fn write_wording(
        &self,
        out: &mut Writer<'_>,
        locale: usize,
        bucket: usize,
        wording: Wording<'_>,
        values: Values<'_>,
    ) {
        let messages = &self.grammar.messages;
        let find = |form| {
            messages
                .iter()
                .position(|message| message.form == Some((bucket, form)))
        };
        let index = match wording {
            Wording::Label { key } => messages.iter().position(|message| {
                message.form == Some((bucket, Form::Label))
                    && message.labelled().as_deref() == Some(key)
            }),
            _ => find(wording.form()).or_else(|| find(Form::PastCount)),
        };
        let Some(index) = index else {
            return;
        };
        let variables = messages[index].variables.iter();
        let arguments: Vec<_> = variables
            .map(|variable| argument(variable, wording, values))
            .collect();
        self.write(out, locale, index, &arguments);
    }

    fn write(&self, out: &mut Writer<'_>, locale: usize, index: usize, arguments: &[Argument<'_>]) {
        let bundle = &self.bundles[locale];
        let Some(pattern) = bundle
            .get_message(&format!("m{index}"))
            .and_then(|message| message.value())
        else {
            return;
        };
        let phrase = &self.grammar.translations[locale][index];
        let mut given = FluentArgs::new();
        let variables = &self.grammar.messages[index].variables;
        let counted = |number| {
            (
                format!("n{number}"),
                phrase.plurals.category(number).name().to_owned(),
            )
        };
        for (at, argument) in arguments.iter().enumerate() {
            let (exact, case) = match argument {
                Argument::Number(number) => counted(*number),
                Argument::Text(text) if variables[at].kind == Kind::Digits => {
                    text.as_str().parse().map(counted).unwrap_or_default()
                }
                Argument::Text(text) => (String::new(), format!("is-{}", text.as_str())),
                Argument::Unknown => (String::new(), "unknown".to_owned()),
            };
            given.set(format!("exact{at}"), exact);
            given.set(format!("case{at}"), case);
            given.set(format!("show{at}"), format!("{PLACEHOLDER}{at}"));
        }
        let mut spans = Spans {
            out,
            phrase,
            variables,
            arguments,
        };
        let _ = bundle.write_pattern(&mut spans, pattern, Some(&given), &mut Vec::new());
    }
}

/// `STARTS`, as the resources call it.
fn starts<'a>(subject: &[FluentValue<'a>], options: &FluentArgs<'_>) -> FluentValue<'a> {
    use FluentValue::String as Text;
    let (with, except) = (options.get("with"), options.get("except"));
    let ([Text(case)], Some(Text(with)), Some(Text(except))) = (subject, with, except) else {
        return FluentValue::Error;
    };
    let text = case.strip_prefix("is-").unwrap_or_default();
    FluentValue::from(if toolfold_rules::starts(text, with, except) {
        "yes"
    } else {
        "no"
    })
}

fn argument<'a>(variable: &Variable, wording: Wording<'a>, values: Values<'a>) -> Argument<'a> {
    match (variable.kind, wording) {
        (Kind::Count | Kind::Figure, _) => wording.count().into(),
        (Kind::NumberValue(index), _) => values
            .number(index)
            .map_or(Argument::Unknown, Argument::Number),
        (Kind::TextValue(index), _) => values
            .text(index)
            .map_or(Argument::Unknown, |text| Insert::Text(text).into()),
        (Kind::Text, Wording::Count { .. } | Wording::Uncounted { .. } | Wording::Label { .. })
        | (Kind::Digits, _) => Argument::Unknown,
        (Kind::Text, Wording::Pair { first, .. }) if variable.name == "first" => first.into(),
        (Kind::Text, Wording::Pair { second, .. }) => second.into(),
        (
            Kind::Text,
            Wording::Single { name, .. }
            | Wording::List { name, .. }
            | Wording::Repeated { name, .. }
            | Wording::Title { name, .. }
            | Wording::Waiting { name }
            | Wording::Result { name },
        ) => name.into(),
    }
}

/// The bundle knows only strings, and writes each on its own. This puts the typed arguments back.
struct Spans<'s, 'w> {
    out: &'s mut Writer<'w>,
    phrase: &'s Phrase,
    variables: &'s [Variable],
    arguments: &'s [Argument<'s>],
}

impl fmt::Write for Spans<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // An escaped character may come on its own too, but is never a control.
        let Some(index) = text
            .strip_prefix(PLACEHOLDER)
            .and_then(|index| index.parse::<usize>().ok())
        else {
            self.out.words(text);
            return Ok(());
        };
        match self.arguments[index] {
            Argument::Number(number) if self.variables[index].kind == Kind::Figure => {
                self.out.figure(number)
            }
            Argument::Number(number) => self.out.number(number, &self.phrase.numbers),
            Argument::Text(digits) if self.variables[index].kind == Kind::Digits => {
                self.out.digits(digits, &self.phrase.numbers)
            }
            Argument::Text(insert) => self.out.insert(insert),
            Argument::Unknown => {}
        }
        Ok(())
    }
}
