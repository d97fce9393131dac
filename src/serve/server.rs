//! Carries a host's messages out.

use std::fmt;

use super::answer::{Answer, ShownRow};
use super::message::{Message, Wanted};
use super::settings::{FindLanguage, NamedOptions, changed, changed_appearance};
use crate::terminal::View;
use crate::{Fit, Language};

const DEFAULT_WIDTH: usize = 80;
const FOR_INLINE_HOSTS: [Wanted; 3] = [Wanted::Line, Wanted::Final, Wanted::Live];

/// A [`View`] that takes JSON messages, and answers each.
pub struct Server {
    view: View,
    find_language: Box<FindLanguage<'static>>,
    named: NamedOptions,
    width: usize,
    #[cfg(feature = "read")]
    reader: super::records::RecordReader,
}

impl Server {
    /// `find_language` serves when the host asks for another locale. It gets tags that commas separate.
    pub fn new(
        view: View,
        find_language: impl Fn(&str) -> Option<Language> + Send + Sync + 'static,
    ) -> Self {
        Self {
            named: NamedOptions::of(&view.transcript.options),
            view,
            find_language: Box::new(find_language),
            width: DEFAULT_WIDTH,
            #[cfg(feature = "read")]
            reader: Default::default(),
        }
    }

    /// The answer to one message, as JSON on one line. A message that is refused changes nothing, and its answer
    /// has only an `error`.
    pub fn answer(&mut self, message: &str) -> String {
        let answer = Message::read(message).and_then(|message| self.take(message));
        let answer = answer.unwrap_or_else(|cause| Answer {
            error: Some(cause),
            ..Answer::default()
        });
        serde_json::to_string(&answer).unwrap_or_default()
    }

    fn take(&mut self, mut message: Message) -> Result<Answer, String> {
        let warnings = self.change_settings(&mut message)?;
        for turn in message.turns {
            self.view.push_turn(turn);
        }
        for event in message.events {
            self.view.apply(event);
        }
        #[cfg(feature = "read")]
        let warnings = [warnings, self.reader.take(message.records, &mut self.view)].concat();
        if let Some(part) = &message.toggle {
            self.view.toggle(part);
        }
        let answer = Answer {
            copy: message.copy.map(|part| self.view.text_to_copy(&part)),
            warnings,
            ..self.wanted(message.get.as_deref().unwrap_or(&FOR_INLINE_HOSTS))
        };
        if message.forget {
            self.view.forget_turns();
        }
        Ok(answer)
    }

    /// Returns the warnings.
    fn change_settings(&mut self, message: &mut Message) -> Result<Vec<String>, String> {
        let named = message
            .options
            .take()
            .map(|changes| changed(&self.named, changes, "options"))
            .transpose()?;
        let options = named
            .as_ref()
            .map(|named| named.options(&self.find_language))
            .transpose()?;
        let language = options
            .as_ref()
            .map_or(self.view.language(), |options| &options.language);
        if let Some(changes) = message.appearance.take() {
            *self.view.appearance_mut() =
                changed_appearance(&self.view.appearance, changes, language)?;
        }
        let mut warnings = Vec::new();
        if let Some((named, options)) = named.zip(options) {
            if (self.find_language)(&named.locale).is_none() {
                warnings.push(format!(
                    "no locale matches `{}`, so the view is in English",
                    named.locale
                ));
            }
            self.named = named;
            self.view.set_options(options);
        }
        if let Some(mode) = message.mode {
            self.view.set_mode(mode);
        }
        if let Some(now) = message.now {
            self.view.set_now(now);
        }
        self.width = message.width.unwrap_or(self.width);
        Ok(warnings)
    }

    fn wanted(&mut self, wanted: &[Wanted]) -> Answer {
        let (view, width) = (&mut self.view, self.width);
        let has = |part| wanted.contains(&part);
        let line = has(Wanted::Line).then(|| {
            let latest = view
                .transcript
                .summary(view.transcript.groups().next_back()?)?;
            Some(ShownRow::of_line(&latest.fit(width, Fit::End)))
        });
        Answer {
            line,
            final_rows: has(Wanted::Final).then(|| ShownRow::of_rows(view.take_final_rows(width))),
            live: has(Wanted::Live).then(|| ShownRow::of_rows(view.live_rows(width))),
            rows: has(Wanted::Rows).then(|| ShownRow::of_rows(view.rows(width))),
            ..Answer::default()
        }
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server")
            .field("view", &self.view)
            .finish_non_exhaustive()
    }
}
