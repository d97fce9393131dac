//! A grammar that has been through the checks: all that a back end is given.
//!
//! References and terms are inlined, fallbacks are filled in, and nothing points into the source.

mod message;
mod numbers;
mod phrase;
mod plural;
mod progress;

use std::sync::Arc;

use toolfold_rules::{Form, Locale, Rules};

pub use self::message::{Kind, Message, Variable};
pub(crate) use self::numbers::numbers_of;
pub(crate) use self::phrase::capitals;
pub use self::phrase::{Case, Part, Phrase, Sample, Select, any_part};
pub(crate) use self::plural::LARGEST_CHECKED;
pub use self::plural::{Category, Plurals, Relation};
pub use self::progress::Progress;
pub(crate) use self::progress::{EntryProgress, State};
use crate::diagnostic::{Diagnostic, Severity};
use crate::record::Record;

/// With errors it still has every item, so that generated code raises no further ones.
#[derive(Clone, Debug)]
pub struct Grammar {
    pub rules: Rules,
    /// The plain messages, then each bucket's forms.
    pub messages: Vec<Message>,
    /// For each of `rules.locales`, a phrase for each message.
    pub translations: Vec<Vec<Arc<Phrase>>>,
    /// The reference locale's phrases, even where a build leaves that locale out.
    pub reference: Vec<Arc<Phrase>>,
    pub diagnostics: Vec<Diagnostic>,
    /// For each locale folder of the extension.
    pub progress: Vec<Progress>,
    pub(crate) record: Record,
}

impl Grammar {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// Turns the warnings into errors, but for those about work that is still to do.
    pub fn make_strict(&mut self) {
        for diagnostic in &mut self.diagnostics {
            if diagnostic.severity == Severity::Warning {
                diagnostic.severity = Severity::Error;
            }
        }
    }

    /// The message of a bucket's form, if any locale has that.
    pub fn form(&self, bucket: usize, form: Form) -> Option<&Message> {
        self.messages
            .iter()
            .find(|message| message.form == Some((bucket, form)))
    }

    /// The messages that label a bucket's arguments.
    pub fn labels(&self, bucket: usize) -> impl Iterator<Item = &Message> {
        self.messages
            .iter()
            .filter(move |message| message.form == Some((bucket, Form::Label)))
    }

    /// Drops the locales that `keep` refuses.
    pub(crate) fn retain_locales(&mut self, keep: impl Fn(&str) -> bool) {
        let mut locales = self.rules.locales.iter();
        self.translations
            .retain(|_| locales.next().is_some_and(|locale| keep(&locale.tag)));
        self.rules
            .locales
            .to_mut()
            .retain(|locale| keep(&locale.tag));
    }

    /// Adds a region of the first locale, with each piece of its text passed through `change`.
    pub fn add_pseudo_locale(&mut self, region: &str, change: &dyn Fn(&str) -> String) {
        let Some(first) = self.rules.locales.first() else {
            return;
        };
        let phrases: Vec<_> = self
            .reference
            .iter()
            .map(|phrase| Arc::new(phrase.map_text(change)))
            .collect();
        let locale = Locale {
            tag: format!("{}-{region}", first.tag).into(),
            regions: vec![region.to_owned().into()].into(),
            capitals: capitals(&first.tag, &phrases),
            is_own: false,
            ..first.clone()
        };
        self.rules.locales.to_mut().push(locale);
        self.translations.push(phrases);
    }
}
