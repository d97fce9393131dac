use std::fmt;
use std::sync::Arc;

use toolfold_rules::{Argument, Class, Rules, Text, tool_key};

use super::{Bucket, Message, Writer, tools};
use crate::shell::{self, Command, ReadOnly};
use crate::text::unicode::{self, Unicode};
use crate::text::{Line, Role};

/// What the macro generates for one grammar.
#[derive(Debug)]
pub struct Compiled {
    /// The tables.
    pub rules: Rules,
    /// Writes a message, given the indices of the locale and the message, the count and the texts.
    pub write: fn(&mut Writer<'_>, usize, usize, u64, &[&str]),
}

impl Compiled {
    /// The grammar in the locale with this index.
    #[inline]
    pub fn language(&'static self, locale: usize) -> Language {
        Language::new(Source::Compiled(self), locale)
    }

    /// The index of a tool's bucket.
    pub fn bucket_of(&self, tool: &str) -> usize {
        match tools::class(&self.rules, tool) {
            Some(Class::Bucket(bucket) | Class::FollowUp(bucket) | Class::Message(bucket)) => bucket,
            Some(Class::Write | Class::Edit | Class::Patch | Class::Editor) => Bucket::Edit as usize,
            None => Bucket::Other as usize,
        }
    }
}

#[derive(Clone)]
pub(super) enum Source {
    Compiled(&'static Compiled),
    #[cfg(feature = "runtime-phrases")]
    Loaded(Arc<super::runtime::Loaded>),
}

/// A grammar in one locale: all that the engine needs to know of tools and words. It is cheap to clone.
///
/// Make one with `.into()` from the built-in [`Locale`](crate::Locale), or from the `Locale` of your own
/// [`grammar!`](crate::grammar!). Functions that take a language take those directly.
#[derive(Clone)]
pub struct Language {
    source: Source,
    pub(super) locale: usize,
    aliases: Option<Arc<Vec<(String, Class)>>>,
    pub(crate) unicode: &'static Unicode,
}

impl Language {
    #[inline]
    pub(super) fn new(source: Source, locale: usize) -> Self {
        Self { source, locale, aliases: None, unicode: &unicode::TABLES }
    }

    /// For the web build. No part of the API.
    #[doc(hidden)]
    #[inline]
    pub fn __with_unicode(self, unicode: &'static Unicode) -> Self {
        Self { unicode, ..self }
    }

    /// The language tag, such as `zh-Hant`.
    pub fn tag(&self) -> &str {
        &self.locale().tag
    }

    /// Whether the language is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.locale().right_to_left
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
        let bucket = || self.rules().buckets.iter().position(|bucket| bucket.name == like).map(Class::Bucket);
        let class = tools::class(self.rules(), like).or_else(bucket)?;
        Arc::make_mut(self.aliases.get_or_insert_default()).push((tool_key(tool), class));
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
        shell::classify(&Command::Script(command), &self.rules().programs)
    }

    /// A message by its index, for previews and tests. No part of the API.
    #[doc(hidden)]
    pub fn __message(&self, index: usize, count: u64, texts: &[&str]) -> Line {
        let texts = std::array::from_fn(|at| texts.get(at).copied().unwrap_or_default());
        self.line(Role::Phrase, Message { index, count, texts })
    }

    pub(crate) fn rules(&self) -> &Rules {
        match &self.source {
            Source::Compiled(compiled) => &compiled.rules,
            #[cfg(feature = "runtime-phrases")]
            Source::Loaded(loaded) => &loaded.grammar.rules,
        }
    }

    fn locale(&self) -> &toolfold_rules::Locale {
        &self.rules().locales[self.locale]
    }

    pub(crate) fn bucket(&self, index: usize) -> &toolfold_rules::Bucket {
        &self.rules().buckets[index]
    }

    pub(crate) fn keys(&self, argument: Argument) -> &[Text] {
        &self.rules().arguments[argument as usize]
    }

    pub(crate) fn class(&self, tool: &str) -> Option<Class> {
        let alias = self.aliases.as_ref().and_then(|aliases| {
            let key = tool_key(tool);
            aliases.iter().rfind(|(alias, _)| *alias == key).map(|(_, class)| *class)
        });
        alias.or_else(|| tools::class(self.rules(), tool))
    }

    /// Appends a message. Its words take `role`, and so do its text arguments unless that is `Phrase`.
    pub(crate) fn say(&self, line: &mut Line, role: Role, message: Message<'_>) {
        self.compose(line, role, message, &[]);
    }

    /// As `say`, with each argument that is one of [`SLOTS`](super::SLOTS) replaced by that line of `slots`.
    pub(crate) fn compose(&self, line: &mut Line, role: Role, message: Message<'_>, slots: &[&Line]) {
        let mut writer = Writer { line, role, slots };
        match &self.source {
            Source::Compiled(compiled) => {
                (compiled.write)(&mut writer, self.locale, message.index, message.count, &message.texts)
            }
            #[cfg(feature = "runtime-phrases")]
            Source::Loaded(loaded) => loaded.write(&mut writer, self.locale, &message),
        }
    }

    pub(crate) fn line(&self, role: Role, message: Message<'_>) -> Line {
        let mut line = Line::default();
        self.say(&mut line, role, message);
        line
    }

    /// Capitalises the first letter, if a phrase file wrote it.
    pub(crate) fn capitalize(&self, line: &mut Line) {
        let Some(first) = line.spans().next().filter(|first| first.role != Role::Target) else { return };
        match self.locale().capitals.iter().find(|(small, _)| first.text.starts_with(&**small)) {
            Some((small, capital)) => *line = line.with_start(small.len(), capital),
            None => line.capitalize_ascii(),
        }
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
