use crate::Language;

/// How lines are worded. A locale alone converts into the default options.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The grammar and its locale.
    pub language: Language,
    /// A file bucket, or one with a list form, lists up to this many targets: `Read cart.rs and tax.rs`.
    /// 1 by default.
    pub names: usize,
    /// How much the line says.
    pub style: Style,
    /// Whether the line notes how long its calls took: ` · 12s`.
    pub time: bool,
}

/// How much a line says of commands and failures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// `Ran 2 commands, edited a.rs · 1 failed`
    #[default]
    Classic,
    /// `Read a.rs, ran tests, tried to edit a.rs · 1 failed`
    Precise,
}

impl Options {
    /// The default options in a language.
    pub fn new(language: impl Into<Language>) -> Self {
        Self {
            language: language.into(),
            names: 1,
            style: Style::Classic,
            time: false,
        }
    }

    /// Sets how many targets a phrase may list.
    #[must_use]
    pub fn with_names(self, names: usize) -> Self {
        Self { names, ..self }
    }

    /// Sets the style.
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Shows secrets as they are, in lines, cards and rows. By default they are masked as `***`, and they are
    /// again once `language` is set to another.
    #[must_use]
    pub fn with_reveal(mut self) -> Self {
        self.language.reveals_secrets = true;
        self
    }

    /// Adds the note on how long the calls took.
    #[must_use]
    pub fn with_time(self) -> Self {
        Self { time: true, ..self }
    }
}

impl<L: Into<Language>> From<L> for Options {
    fn from(language: L) -> Self {
        Self::new(language)
    }
}
