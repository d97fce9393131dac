use toolfold_rules::Form;

use crate::area::Area;

/// One typed function: a form of a bucket, or a message of its own.
#[derive(Clone, Debug)]
pub struct Message {
    /// `read.past-count`, or `note-failed`.
    pub name: String,
    /// The bucket's index, and which of its forms this is.
    pub form: Option<(usize, Form)>,
    /// The file that holds it in the reference locale.
    pub file: String,
    pub area: Area,
    /// What the reference locale tells translators of it.
    pub comment: Vec<String>,
    /// The count, the texts in alphabetical order, then the bucket's values. So rewording never reorders
    /// a function's parameters.
    pub variables: Vec<Variable>,
    /// A locale that leaves it out is still whole.
    pub is_optional: bool,
    /// The application wrote its English.
    pub is_own: bool,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub kind: Kind,
    /// A value that the form is never asked for without.
    pub is_required: bool,
    /// The application chose its name, which may be a keyword such as `type`.
    pub is_own: bool,
}

impl Variable {
    pub fn may_be_unknown(&self) -> bool {
        self.kind.may_be_unknown() && !self.is_required
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// An integer, in the locale's digits.
    Count,
    /// An integer, in ASCII digits and without grouping.
    Figure,
    Text,
    /// A part of a time: a number that comes as text, since it may have a leading zero.
    Digits,
    /// The value with this index among its bucket's. It may be unknown.
    NumberValue(usize),
    TextValue(usize),
}

impl Kind {
    pub fn is_number(self) -> bool {
        matches!(
            self,
            Self::Count | Self::Figure | Self::Digits | Self::NumberValue(_)
        )
    }

    /// Whether a caller gives it as text.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::Digits)
    }

    pub fn may_be_unknown(self) -> bool {
        matches!(self, Self::NumberValue(_) | Self::TextValue(_))
    }
}

impl Message {
    /// For a label, its argument's key, as tools' names are compared.
    pub fn labelled(&self) -> Option<String> {
        let (_, attribute) = self.name.split_once('.')?;
        toolfold_rules::Form::labelled(attribute).map(toolfold_rules::tool_key)
    }

    /// Whether it is one of the plain messages that the engine says.
    pub fn is_built_in_plain(&self) -> bool {
        self.form.is_none() && !self.is_own
    }

    /// Its name without the form.
    pub fn id(&self) -> &str {
        self.name.split('.').next().unwrap_or_default()
    }

    /// Whether it takes an integer.
    pub fn has_number(&self) -> bool {
        self.variables
            .iter()
            .any(|variable| variable.kind.is_number() && !variable.kind.is_text())
    }
}
