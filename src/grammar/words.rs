//! A grammar's words in one locale.

use toolfold_rules::{Form, Forms, Locale, Rules};

use super::Message;
use super::compiled::Compiled;
use super::say;
use super::wording::{Value, Values, Wording};
use super::writer::Writer;
use crate::text::{Line, Role};

#[derive(Clone)]
pub(super) enum Source {
    Compiled(&'static Compiled),
    #[cfg(feature = "runtime-phrases")]
    Loaded(std::sync::Arc<super::loaded::Loaded>),
}

#[cfg(feature = "goldens")]
type Reached = std::sync::Mutex<std::collections::BTreeSet<(usize, Form)>>;

#[derive(Clone)]
pub(crate) struct Words {
    pub(super) source: Source,
    pub(super) locale: usize,
    /// Told of each form that is written.
    #[cfg(feature = "goldens")]
    pub(crate) reached: Option<std::sync::Arc<Reached>>,
}

impl Words {
    pub(super) fn new(source: Source, locale: usize) -> Self {
        Self {
            source,
            locale,
            #[cfg(feature = "goldens")]
            reached: None,
        }
    }

    pub fn rules(&self) -> &Rules {
        match &self.source {
            Source::Compiled(compiled) => &compiled.rules,
            #[cfg(feature = "runtime-phrases")]
            Source::Loaded(loaded) => &loaded.grammar.rules,
        }
    }

    pub fn locale(&self) -> &Locale {
        &self.rules().locales[self.locale]
    }

    pub fn has(&self, bucket: usize, form: Form) -> bool {
        self.locale().forms[bucket].has(form)
    }

    pub fn forms(&self, bucket: usize) -> Forms {
        self.locale().forms[bucket]
    }

    /// Appends a message. Its words take `role`, and so do its text arguments unless that is `Phrase`.
    pub fn say(&self, line: &mut Line, role: Role, message: Message<'_>) {
        let mut writer = Writer { line, role };
        match &self.source {
            Source::Compiled(compiled) => {
                (compiled.write_message)(&mut writer, self.locale, message)
            }
            #[cfg(feature = "runtime-phrases")]
            Source::Loaded(loaded) => {
                let (name, arguments) = message.describe();
                loaded.write_message(&mut writer, self.locale, name, &arguments)
            }
        }
    }

    /// Appends a form of a bucket, as `say` does a message.
    pub fn word(
        &self,
        line: &mut Line,
        role: Role,
        bucket: usize,
        wording: Wording<'_>,
        values: &[Value],
    ) {
        #[cfg(feature = "goldens")]
        if let Some(Ok(mut reached)) = self.reached.as_ref().map(|reached| reached.lock()) {
            reached.insert((bucket, wording.form()));
        }
        let (mut writer, values) = (Writer { line, role }, Values(values));
        match &self.source {
            Source::Compiled(compiled) => {
                (compiled.write_wording)(&mut writer, self.locale, bucket, wording, values)
            }
            #[cfg(feature = "runtime-phrases")]
            Source::Loaded(loaded) => {
                loaded.write_wording(&mut writer, self.locale, bucket, wording, values)
            }
        }
    }

    pub fn line(&self, role: Role, message: Message<'_>) -> Line {
        let mut line = Line::default();
        self.say(&mut line, role, message);
        line
    }

    pub fn text(&self, message: Message<'_>) -> String {
        self.line(Role::Phrase, message).to_string()
    }

    /// Appends a separator, unless there is nothing yet to separate.
    pub fn separate(&self, line: &mut Line, separator: Message<'_>) {
        if !line.is_empty() {
            self.say(line, Role::Separator, separator);
        }
    }

    /// Appends a note such as ` · 1 failed`.
    pub fn note(&self, line: &mut Line, note: &Line) {
        if !note.is_empty() {
            self.separate(line, say::line_note_separator());
            line.append(note);
        }
    }

    /// Capitalises the first letter, if a phrase file wrote it.
    pub fn capitalize(&self, line: &mut Line) {
        let Some(first) = line
            .spans()
            .next()
            .filter(|first| first.role != Role::Target)
        else {
            return;
        };
        match self
            .locale()
            .capitals
            .iter()
            .find(|(small, _)| first.text.starts_with(&**small))
        {
            Some((small, capital)) => *line = line.with_start(small.len(), capital),
            None => line.capitalize_ascii(),
        }
    }

    /// In whole seconds, at least one: `5s`, `4m 13s`, `1h 2m`.
    pub fn duration(&self, duration: std::time::Duration) -> String {
        let total = duration.as_secs().max(1);
        let [hours, minutes, seconds] =
            [total / 3600, total / 60 % 60, total % 60].map(|number| number.to_string());
        self.text(match total {
            ..60 => say::duration_seconds(&seconds),
            60..3600 => say::duration_minutes(&minutes, &seconds),
            3600.. => say::duration_hours(&hours, &minutes),
        })
    }
}
