use toolfold_rules::Rules;

use super::wording::{Values, Wording};
use super::writer::Writer;
use super::{Bucket, Message, tools};

/// What the macro generates for one grammar.
#[derive(Debug)]
pub struct Compiled {
    /// The tables.
    pub rules: Rules,
    /// Writes a message in the locale with this index.
    pub write_message: fn(&mut Writer<'_>, usize, Message<'_>),
    /// Writes a form, given the indices of the locale and the bucket.
    pub write_wording: fn(&mut Writer<'_>, usize, usize, Wording<'_>, Values<'_>),
}

impl Compiled {
    /// The index of a tool's bucket, by its name alone.
    pub fn bucket_of(&self, tool: &str) -> usize {
        tools::class(&self.rules, tool, &|_| false).map_or(Bucket::Other as usize, tools::bucket_of)
    }
}
