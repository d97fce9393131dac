//! A call's input, for a host that words its own titles.

use std::fmt;

use super::arguments::{free_form, masked};
use super::clean::exact_text;
use crate::shell::secrets::in_script;
use crate::summary::arguments::Arguments;
use crate::text::secrets::{self, Secrets};
use crate::{Call, Language};

/// The arguments of a card's call. They are read on request, and are as safe to draw as the rest of the card.
///
/// ```
/// use toolfold::{Call, Locale, Transcript, Turn};
///
/// let input = r#"{"command": ["bash", "-lc", "make"], "timeout": 5, "password": "made-up-1234"}"#;
/// let mut transcript = Transcript::new(Locale::En);
/// transcript.push_turn(Turn::new([Call::new("shell").with_input(input)]));
/// let input = transcript.card(0, 0).unwrap().input.unwrap();
/// assert_eq!(input.command().as_deref(), Some("make"));
/// assert_eq!(input.get("timeout").as_deref(), Some("5"));
/// assert_eq!(input.get("password").as_deref(), Some("***"));
/// ```
#[derive(Clone, Copy)]
pub struct CallInput<'a> {
    pub(super) call: &'a Call<'a>,
    pub(super) language: &'a Language,
    pub(super) is_waiting: bool,
}

impl CallInput<'_> {
    /// The names of the arguments, in order. While they stream, only those that have come whole.
    pub fn keys(&self) -> Vec<String> {
        let arguments = self.arguments();
        let fields = arguments.all().fields().iter();
        fields.map(|(key, _)| self.safe(key)).collect()
    }

    /// One argument: a string as it is, and any other value as JSON.
    pub fn get(&self, key: &str) -> Option<String> {
        let arguments = self.arguments();
        let value = Some(arguments.all().get(key)).filter(|value| value.is_some())?;
        Some(self.safe(&masked(&arguments, key, value, self.secrets()).to_text()))
    }

    /// A shell command as a person would type it, without a wrapper such as `bash -lc`.
    pub fn command(&self) -> Option<String> {
        let typed = self.arguments().command()?.typed();
        let found = in_script(&typed, self.secrets());
        Some(self.safe(&secrets::masked(&typed, &found)))
    }

    /// An input that is text and has no named arguments, such as a patch.
    pub fn text(&self) -> Option<String> {
        free_form(&self.arguments()).map(|text| self.safe(text))
    }

    fn arguments(&self) -> Arguments<'_> {
        Arguments::so_far(self.call, self.language)
    }

    fn secrets(&self) -> Secrets<'_> {
        Secrets {
            is_waiting: self.is_waiting,
            ..self.language.secrets()
        }
    }

    fn safe(&self, text: &str) -> String {
        exact_text(text, self.secrets())
    }
}

impl PartialEq for CallInput<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.call.input == other.call.input
    }
}

impl fmt::Debug for CallInput<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CallInput").field(&self.keys()).finish()
    }
}
