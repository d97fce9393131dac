//! Phrase folders loaded at run time: the compiler's checks, then `fluent-bundle`.

use std::fmt;
use std::sync::Arc;

use toolfold_compiler::{Folder, Grammar, Severity, compile};

use super::SOURCES;
use super::language::Language;
use super::loaded::Loaded;
use super::negotiate::negotiate;
use super::words::Source;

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
pub struct Phrasebook(pub(super) Arc<Loaded>);

/// The faults of a phrase folder. It displays each with its file, line, column and mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhraseError(Vec<PhraseDiagnostic>);

/// One fault or warning in a phrase folder. It displays as rustc's diagnostics do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PhraseDiagnostic {
    /// Whether the folder is refused for it.
    pub is_error: bool,
    /// The folder's name, then the file's path within it.
    pub path: String,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub help: String,
    rendered: String,
}

impl PhraseError {
    /// The errors, and then the warnings.
    pub fn diagnostics(&self) -> &[PhraseDiagnostic] {
        &self.0
    }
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
        if grammar.errors().next().is_none() {
            return Ok(Self::load(grammar));
        }
        let diagnostics = grammar
            .diagnostics
            .into_iter()
            .map(|diagnostic| PhraseDiagnostic {
                is_error: diagnostic.severity == Severity::Error,
                rendered: diagnostic.to_string(),
                line: diagnostic.line,
                column: diagnostic.column(),
                path: diagnostic.path,
                message: diagnostic.message,
                help: diagnostic.help,
            });
        Err(PhraseError(diagnostics.collect()))
    }

    /// Every locale, English first.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        (0..self.0.grammar.rules.locales.len())
            .map(|locale| Language::new(Source::Loaded(self.0.clone()), locale))
    }

    /// The best locale for a list of preferences, as [`Locale::find`](crate::Locale::find) picks it.
    pub fn find(&self, preferences: &str) -> Option<Language> {
        self.languages()
            .nth(negotiate(&self.0.grammar.rules.locales, preferences)?)
    }

    fn load(mut grammar: Grammar) -> Self {
        grammar.add_pseudo_locale("XA", &pseudo);
        Self(Arc::new(Loaded::new(grammar)))
    }
}

/// The built-in folder, for the command line's `phrases` commands.
pub fn built_in_folder() -> Folder {
    Folder::new("toolfold/phrases", SOURCES.iter().copied())
}

/// What the compiler made of a phrasebook's folders.
pub fn grammar_of(book: &Phrasebook) -> &Grammar {
    &book.0.grammar
}

/// Accents the letters and doubles the vowels, which makes English about a third longer.
fn pseudo(text: &str) -> String {
    const ACCENTED: &str = "ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽåƀçđéƒĝĥîĵķļṁñöþǫŕšţûṽŵẋýž";
    let mut changed = String::new();
    for letter in text.chars() {
        let index = ('A'..='Z')
            .chain('a'..='z')
            .position(|plain| plain == letter);
        let accented = index
            .and_then(|index| ACCENTED.chars().nth(index))
            .unwrap_or(letter);
        changed.push(accented);
        if "aeiou".contains(letter) {
            changed.push(accented);
        }
    }
    changed
}

impl fmt::Debug for Phrasebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.languages()).finish()
    }
}

impl fmt::Display for PhraseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let errors: Vec<_> = self
            .0
            .iter()
            .filter(|fault| fault.is_error)
            .map(ToString::to_string)
            .collect();
        f.write_str(&errors.join("\n\n"))
    }
}

impl fmt::Display for PhraseDiagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rendered)
    }
}

impl std::error::Error for PhraseError {}
