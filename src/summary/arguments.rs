//! A call's arguments and result, each parsed when first asked for, and the class that its tool is in.

use std::borrow::Cow;
use std::cell::OnceCell;

use toolfold_rules::{Argument, Class, Condition, Place, View, key_bytes};

use super::result::{self, Opened};
use crate::grammar::bucket_of;
use crate::json::Json;
use crate::shell::Command;
use crate::{Bucket, Call, Input, Language, Output};

pub(crate) struct Arguments<'a> {
    pub language: &'a Language,
    pub call: &'a Call<'a>,
    parsed: OnceCell<Json<'a>>,
    result: OnceCell<Opened<'a>>,
    result_text: OnceCell<Option<String>>,
}

impl<'a> Arguments<'a> {
    pub fn new(call: &'a Call<'a>, language: &'a Language) -> Self {
        Self {
            language,
            call,
            parsed: OnceCell::new(),
            result: OnceCell::new(),
            result_text: OnceCell::new(),
        }
    }

    /// As `new`, but of arguments that still stream it has those that are whole.
    #[cfg(feature = "cards")]
    pub fn so_far(call: &'a Call<'a>, language: &'a Language) -> Self {
        // A target comes early, and a frame should not pay for all of a long file.
        const LOOKED_AT: usize = 8192;
        let mut arguments = Self::new(call, language);
        if let Some(text) = arguments.bare().filter(|_| !arguments.all().is_some()) {
            arguments.parsed = Json::parse_start(crate::text::start(text, LOOKED_AT)).into();
        }
        arguments
    }

    /// An object, or null where the input is none or is still streaming.
    pub fn all(&self) -> &Json<'a> {
        self.parsed.get_or_init(|| match &self.call.input {
            // The test spares a parse for nearly every piece of streaming arguments.
            Input::Text(text) if text.trim_end().ends_with('}') => {
                Json::parse(text).unwrap_or(Json::Null)
            }
            Input::Pairs(pairs) => {
                let fields = pairs
                    .iter()
                    .map(|(key, value)| (Cow::Borrowed(&**key), Json::Str(Cow::Borrowed(value))));
                Json::object(fields.collect())
            }
            Input::Text(_) | Input::None => Json::Null,
        })
    }

    pub fn at(&self, place: &Place) -> &Json<'a> {
        if !place.is_in_result {
            return self.all().at(&place.path);
        }
        if !self.call.status.is_finished() {
            return &Json::Null;
        }
        let layers = self.result().layers();
        layers
            .map(|layer| layer.value.at(&place.path))
            .find(|value| value.is_some())
            .unwrap_or(&Json::Null)
    }

    pub fn result(&self) -> &Opened<'a> {
        self.result
            .get_or_init(|| result::open(self.call.output.as_ref()))
    }

    /// The result's words, out of any envelope. Empty for a structured result that has none.
    pub fn result_text(&self) -> &str {
        let rules = self.language.rules();
        let opened = self.result_text.get_or_init(|| match self.call.output {
            Some(Output::Json(_)) => Some(self.result().words(rules)),
            None => None,
            Some(_) if self.call.exit_code.is_some() => None,
            Some(_) if self.result().is_envelope() => Some(self.result().words(rules)),
            Some(_) => result::printed(self.result().value(), rules),
        });
        opened.as_deref().unwrap_or(self.call.output_text())
    }

    /// What is at the first of these places that the call has.
    pub fn first(&self, places: &[Place]) -> &Json<'a> {
        places
            .iter()
            .map(|place| self.at(place))
            .find(|value| value.is_some())
            .unwrap_or(&Json::Null)
    }

    pub fn get(&self, argument: Argument) -> &Json<'a> {
        self.first(self.language.places(argument))
    }

    /// As `get`, within one entry of a list.
    pub fn of_entry<'j>(&self, entry: &'j Json<'a>, argument: Argument) -> &'j Json<'a> {
        let places = self
            .language
            .places(argument)
            .iter()
            .filter(|place| !place.is_in_result);
        places
            .map(|place| entry.at(&place.path))
            .find(|value| value.is_some())
            .unwrap_or(&Json::Null)
    }

    /// The first of a bucket's places that has something in it.
    pub fn target(&self, bucket: usize) -> &Json<'a> {
        let mut values = self
            .language
            .bucket(bucket)
            .from
            .iter()
            .map(|place| self.at(place));
        values
            .find(|value| value.name().is_some() || !value.items().is_empty())
            .unwrap_or(&Json::Null)
    }

    /// The input as it was given, if as one text.
    pub fn bare(&self) -> Option<&'a str> {
        if let Input::Text(text) = &self.call.input {
            Some(text)
        } else {
            None
        }
    }

    pub fn command(&self) -> Option<Command<'_>> {
        Command::from_argument(self.get(Argument::Command))
    }

    /// Whether the command's shell quotes as a POSIX one does, or it is PowerShell that can be read so.
    pub fn is_posix(&self, command: &Command<'_>) -> bool {
        self.view() != Some(View::ForeignShell) || command.is_powershell()
    }

    pub fn view(&self) -> Option<View> {
        let mut views = self.language.rules().views.iter();
        views
            .find(|(key, _)| key.bytes().eq(key_bytes(&self.call.tool)))
            .map(|(_, view)| *view)
    }

    pub fn class(&self) -> Class {
        let like = || self.class_of(self.call.like.as_deref()?);
        const READ: usize = Bucket::Read as usize;
        const PROGRAM: usize = Bucket::Program as usize;
        let other_reads =
            [Bucket::List, Bucket::ImageAnalyze].map(|bucket| Class::Bucket(bucket as usize));
        let own = self.class_of(&self.call.tool);
        let class = match own {
            // A read may turn out to be of a folder or an image, and `wait` waits for all manner of things.
            Some(Class::Bucket(READ)) => like().filter(|like| other_reads.contains(like)),
            Some(Class::FollowUp(PROGRAM)) | None => like(),
            _ => None,
        };
        let class = class
            .or(own)
            .filter(|&class| !self.is_dry_run(class) && !self.is_for_people(class));
        class.unwrap_or(Class::Bucket(Bucket::Other as usize))
    }

    fn is_dry_run(&self, class: Class) -> bool {
        changes_files(class) && self.get(Argument::DryRun).is_true()
    }

    /// Chat tools have the same names as the tools that agents write to each other with.
    fn is_for_people(&self, class: Class) -> bool {
        class == Class::Message(Bucket::Agent as usize)
            && (self.get(Argument::Channel).is_some()
                || self
                    .get(Argument::Recipient)
                    .name()
                    .is_none_or(|name| name.starts_with(['#', '+'])))
    }

    pub fn class_of(&self, tool: &str) -> Option<Class> {
        self.language
            .class(tool, &|condition| self.meets(condition))
    }

    pub fn meets(&self, condition: &Condition) -> bool {
        let Some(given) = word(self.first(&condition.places)) else {
            return false;
        };
        let is_given = |value: &str| {
            if condition.is_loose {
                value.bytes().eq(key_bytes(given))
            } else {
                value == given
            }
        };
        condition.values.is_empty() || condition.values.iter().any(|value| is_given(value))
    }
}

fn changes_files(class: Class) -> bool {
    let buckets = [Bucket::Create, Bucket::Edit, Bucket::Delete];
    buckets
        .iter()
        .any(|&bucket| bucket as usize == bucket_of(class))
}

/// A string, a number or a truth value, as text.
pub(super) fn word<'j>(value: &'j Json<'_>) -> Option<&'j str> {
    match value {
        Json::Bool(true) => Some("true"),
        Json::Bool(false) => Some("false"),
        _ => value.name(),
    }
}
