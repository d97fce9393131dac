use std::fmt;

use toolfold_rules::{Argument, Class, Place, Rules};

use super::compiled::Compiled;
use super::tools::{Aliases, Meets};
use super::words::{Source, Words};
use crate::shell::{self, Command, ReadOnly};
use crate::text::secrets::Secrets;

/// A grammar in one locale: all that the engine needs to know of tools and words. It is cheap to clone.
///
/// Make one with `.into()` from the built-in [`Locale`](crate::Locale), or from the `Locale` of your own
/// [`grammar!`](crate::grammar!). Functions that take a language take those directly.
#[derive(Clone)]
pub struct Language {
    pub(crate) words: Words,
    aliases: Aliases,
    pub(crate) reveals_secrets: bool,
}

impl Compiled {
    /// The grammar in the locale with this index.
    pub fn language(&'static self, locale: usize) -> Language {
        Language::new(Source::Compiled(self), locale)
    }
}

impl Language {
    pub(super) fn new(source: Source, locale: usize) -> Self {
        Self {
            words: Words::new(source, locale),
            aliases: Aliases::default(),
            reveals_secrets: false,
        }
    }

    /// The language tag, such as `zh-Hant`.
    pub fn tag(&self) -> &str {
        &self.words.locale().tag
    }

    /// The language's name for itself, such as `Deutsch`, unless its locale gives none.
    pub fn name(&self) -> Option<String> {
        let name = self.words.text(super::say::language_name());
        // That is what a locale without the message falls back to.
        (name != "English" || self.tag().split('-').next() == Some("en")).then_some(name)
    }

    /// Whether the language is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.words.locale().right_to_left
    }

    /// The language with one more tool name, for hosts that learn their tools at run time.
    ///
    /// `like` is a tool that the grammar knows, such as `write`, or else a bucket; `None` if it is neither.
    ///
    /// ```
    /// use toolfold::{Call, Language, Locale};
    ///
    /// let language = Language::from(Locale::En).with_tool("run_tests", "command").unwrap();
    /// assert_eq!(toolfold::summarize(&[Call::new("run_tests")], language).label(), "Ran a command");
    /// ```
    pub fn with_tool(mut self, tool: &str, like: &str) -> Option<Self> {
        self.aliases.add(self.words.rules(), tool, like)?;
        Some(self)
    }

    /// What a POSIX shell command does, if it is certain to change nothing.
    ///
    /// One unknown program, substitution, here-document or redirection to a file gives `None`. The programs
    /// and flags that qualify are the `shell` section of `buckets.yaml`.
    ///
    /// ```
    /// use toolfold::{Language, Locale, ReadOnly};
    ///
    /// let language = Language::from(Locale::En);
    /// assert_eq!(language.read_only("cd src && cat a.rs"), Some(ReadOnly::Files(vec!["src/a.rs".into()])));
    /// assert_eq!(language.read_only("sed -n -i 3p a.rs"), None);
    /// ```
    pub fn read_only(&self, command: &str) -> Option<ReadOnly> {
        shell::read_only(&Command::Script(command), &self.rules().programs)
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.words.rules()
    }

    pub(crate) fn secrets(&self) -> Secrets<'_> {
        Secrets {
            rules: (!self.reveals_secrets).then(|| self.rules()),
            is_waiting: false,
        }
    }

    pub(crate) fn bucket(&self, index: usize) -> &toolfold_rules::Bucket {
        &self.rules().buckets[index]
    }

    /// The bucket, or its fallback in a locale that has no words for it.
    pub(crate) fn worded_bucket(&self, index: usize) -> usize {
        let fallback = self.bucket(index).fallback;
        fallback
            .filter(|_| !self.words.forms(index).is_worded())
            .unwrap_or(index)
    }

    pub(crate) fn places(&self, argument: Argument) -> &[Place] {
        &self.rules().arguments[argument as usize]
    }

    pub(crate) fn class(&self, tool: &str, meets: Meets<'_>) -> Option<Class> {
        self.aliases.class(self.rules(), tool, meets)
    }
}

impl From<&Language> for Language {
    fn from(language: &Language) -> Self {
        language.clone()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.tag()).finish()
    }
}
