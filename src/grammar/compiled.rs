use toolfold_rules::{Class, Rules};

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
        match tools::class(&self.rules, tool, &|_| false) {
            Some(Class::Bucket(bucket) | Class::FollowUp(bucket) | Class::Message(bucket)) => {
                bucket
            }
            Some(Class::Write | Class::Edit | Class::Patch) => Bucket::Edit as usize,
            None => Bucket::Other as usize,
        }
    }
}
