//! Phrase folders loaded at run time: the compiler's checks, then `fluent-bundle`.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use toolfold_compiler::{Folder, Grammar, compile, print};
use toolfold_rules::packed::{COUNT, FIRST_TEXT};
use unic_langid::LanguageIdentifier;

use super::language::Source;
use super::packed::write_marked;
use super::{Language, Message, SOURCES, Writer, negotiate};

/// A grammar that is loaded at run time. It passes the same checks as a compiled one, and gives the same text.
///
/// Beside its folders' locales it has the pseudo-locale `en-XA`: English, accented and longer.
///
/// ```
/// use toolfold::{Call, Phrasebook};
///
/// let book = Phrasebook::extended("my-phrases", [("en/summary.ftl", "todo =\n  .past-count = made plans")])?;
/// let summary = toolfold::summarize(&[Call::new("todo_write")], book.find("en").unwrap());
/// assert_eq!(summary.label(), "Made plans");
/// # Ok::<(), toolfold::PhraseError>(())
/// ```
#[derive(Clone)]
pub struct Phrasebook(Arc<Loaded>);

/// The faults of a phrase folder. It displays each with its file, line, column and mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhraseError(String);

pub(super) struct Loaded {
    pub grammar: Grammar,
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Phrasebook {
    /// The built-in phrases.
    pub fn built_in() -> Self {
        Self::load(compile(&built_in_folder(), None))
    }

    /// The built-in phrases, with a folder laid over them.
    ///
    /// `files` has each file's path within the folder, such as `pl/summary.ftl`, and its content.
    /// Diagnostics call the folder `name`.
    ///
    /// # Errors
    ///
    /// If the folder would not compile.
    pub fn extended<P: AsRef<str>, C: AsRef<[u8]>>(
        name: &str,
        files: impl IntoIterator<Item = (P, C)>,
    ) -> Result<Self, PhraseError> {
        let grammar = compile(&built_in_folder(), Some(&Folder::new(name, files)));
        let errors: Vec<_> = grammar.errors().map(ToString::to_string).collect();
        if errors.is_empty() { Ok(Self::load(grammar)) } else { Err(PhraseError(errors.join("\n\n"))) }
    }

    /// Every locale, English first.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        (0..self.0.bundles.len()).map(|locale| Language::new(Source::Loaded(self.0.clone()), locale))
    }

    /// The best locale for a list of preferences, as [`Locale::find`](crate::Locale::find) picks it.
    pub fn find(&self, preferences: &str) -> Option<Language> {
        self.languages().nth(negotiate(&self.0.grammar.rules.locales, preferences)?)
    }

    fn load(mut grammar: Grammar) -> Self {
        grammar.add_pseudo_locale("en-XA", &pseudo);
        let bundle = |(translation, locale): (&toolfold_compiler::Translation, &toolfold_rules::Locale)| {
            let source = print::resource(translation.phrases.iter().map(AsRef::as_ref));
            let mut bundle = FluentBundle::new_concurrent(vec![
                locale.tag.parse::<LanguageIdentifier>().unwrap_or_default(),
            ]);
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(resource, _)| resource),
            );
            bundle
        };
        let bundles = grammar.translations.iter().zip(grammar.rules.locales.iter()).map(bundle).collect();
        Self(Arc::new(Loaded { grammar, bundles }))
    }
}

/// The built-in folder, for the command line's `phrases` commands.
pub fn built_in_folder() -> Folder {
    Folder::new("toolfold/phrases", SOURCES.iter().copied())
}

/// Every message at a count of each plural category that `languages` have: its name, and its text in each.
pub fn preview(book: &Phrasebook, languages: &[Language]) -> Vec<(String, Vec<String>)> {
    let grammar = &book.0.grammar;
    let mut messages: Vec<_> = grammar.messages.iter().enumerate().collect();
    messages.sort_by_key(|(_, message)| !message.is_form());
    let mut rows = Vec::new();
    for (index, message) in messages {
        let phrases = languages
            .iter()
            .filter_map(|language| grammar.translations.get(language.locale)?.phrases.get(index));
        let counts: BTreeSet<_> = phrases.flat_map(|phrase| phrase.telling_counts()).collect();
        let names: Vec<_> = message.variables.iter().map(|name| format!("‹{name}›")).collect();
        let texts: Vec<_> = names.iter().map(String::as_str).collect();
        for count in counts.into_iter().take(if message.has_count { usize::MAX } else { 1 }) {
            let name =
                if message.has_count { format!("{} ({count})", message.name()) } else { message.name() };
            rows.push((
                name,
                languages
                    .iter()
                    .map(|language| language.__message(index, count, &texts).to_string())
                    .collect(),
            ));
        }
    }
    rows
}

impl Loaded {
    pub fn write(&self, out: &mut Writer<'_>, locale: usize, message: &Message<'_>) {
        let bundle = &self.bundles[locale];
        let Some(pattern) =
            bundle.get_message(&format!("m{}", message.index)).and_then(|found| found.value())
        else {
            return;
        };
        let plurals = &self.grammar.translations[locale].phrases[message.index].plurals;
        let mut arguments = FluentArgs::new();
        arguments.set("exact", format!("n{}", message.count));
        arguments.set("category", plurals.category(message.count).name());
        // The bundle writes marks in place of the count and the texts, which gives the spans their roles.
        arguments.set("count", char::from(COUNT).to_string());
        for (index, (text, mark)) in message.texts.iter().zip(FIRST_TEXT..).enumerate() {
            arguments.set(format!("text{index}"), format!("is-{text}"));
            arguments.set(format!("show{index}"), char::from(mark).to_string());
        }
        write_marked(
            out,
            &bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()),
            message.count,
            &message.texts,
        );
    }
}

/// Accents the letters and doubles the vowels, which makes English about a third longer.
fn pseudo(text: &str) -> String {
    const ACCENTED: &str = "ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽåƀçđéƒĝĥîĵķļṁñöþǫŕšţûṽŵẋýž";
    let accent = |letter: char| {
        let accented = ('A'..='Z').chain('a'..='z').zip(ACCENTED.chars()).find(|pair| pair.0 == letter);
        std::iter::repeat_n(
            accented.map_or(letter, |pair| pair.1),
            if "aeiou".contains(letter) { 2 } else { 1 },
        )
    };
    text.chars().flat_map(accent).collect()
}

impl fmt::Debug for Phrasebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.languages()).finish()
    }
}

impl fmt::Display for PhraseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for PhraseError {}
