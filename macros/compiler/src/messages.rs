//! The messages that every locale must give, and the variables of each.

use toolfold_rules::{Bucket, Count, Form, Named, Show};

use crate::catalog::{self, Catalog, Key};

/// In a comment of the reference locale, marks a message or a variable that a locale may leave out.
const OPTIONAL: &str = "(optional)";

/// One typed function: a form of a bucket, or a message of its own.
#[derive(Clone, Debug)]
pub struct Message {
    pub(crate) key: Key,
    /// The file that holds it in the reference locale.
    pub file: String,
    pub(crate) comment: Vec<String>,
    pub has_count: bool,
    /// The text variables in alphabetical order, so that rewording never reorders a function's parameters.
    pub variables: Vec<String>,
    pub(crate) optional_variables: Vec<String>,
    pub(crate) should_show_count: bool,
    pub(crate) absent: Absent,
    /// The layer that introduced it.
    pub(crate) layer: u8,
}

/// What happens when a locale leaves a message out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Absent {
    IsAFault,
    UsesReference,
    Uses(Key),
}

impl Message {
    /// `read.past-count`, or `note-failed`.
    pub fn name(&self) -> String {
        self.key.to_string()
    }

    pub fn is_form(&self) -> bool {
        self.key.attribute.is_some()
    }
}

/// The built-in messages that belong to no bucket, as the reference locale declares them.
pub(crate) fn plain_messages(reference: &Catalog<'_>) -> Vec<Message> {
    let mut entries: Vec<_> =
        reference.entries.iter().filter(|(key, _)| key.attribute.is_none() && !key.is_term()).collect();
    entries.sort_by_key(|(_, entry)| (&entry.place.file.path, entry.place.start));
    let declare = |(key, entry): (&Key, &catalog::Entry<'_>)| {
        let comment = reference.heads.get(&key.id).map_or(&[][..], |head| &head.comment);
        let marked = || comment.iter().filter_map(|line| Some(line.split_once(OPTIONAL)?.0.trim()));
        let optional: Vec<_> = marked().filter_map(|subject| subject.strip_prefix('$')).collect();
        let mut variables = catalog::variables(&entry.pattern);
        variables.extend(&optional);
        let has_count = variables.remove("count");
        Message {
            key: key.clone(),
            file: file_name(&entry.place.file.path),
            comment: comment.iter().map(|&line| line.to_owned()).collect(),
            has_count,
            variables: variables.into_iter().map(str::to_owned).collect(),
            optional_variables: optional.into_iter().map(str::to_owned).collect(),
            should_show_count: has_count,
            absent: if marked().any(str::is_empty) { Absent::UsesReference } else { Absent::IsAFault },
            layer: 0,
        }
    };
    entries.into_iter().map(declare).collect()
}

/// Appends a bucket's forms to `messages`, and notes in the bucket where they are.
pub(crate) fn add_forms(
    bucket: &mut Bucket,
    layer: u8,
    reference: Option<&Catalog<'_>>,
    messages: &mut Vec<Message>,
) {
    let head = reference.and_then(|catalog| catalog.heads.get(bucket.name.as_ref()));
    for &form in Form::ALL {
        let (applies, has_count, variables): (_, _, &[&str]) = match form {
            Form::PastSingle | Form::ProgressiveSingle => (bucket.show.names(), false, &["name"]),
            Form::PastCount | Form::ProgressiveCount => (true, true, &[]),
            Form::PastRepeated => (bucket.show == Show::Tool, true, &["name"]),
            Form::PastPair => (bucket.show == Show::Tool, false, &["first", "second"]),
            Form::PastList | Form::ProgressiveList => (bucket.show == Show::Basename, false, &["name"]),
        };
        if !applies {
            continue;
        }
        let key = |form: Form| Key::new(&bucket.name, Some(form.name()));
        let message = Message {
            key: key(form),
            file: head.map_or("summary.ftl".to_owned(), |head| file_name(&head.place.file.path)),
            comment: head.iter().flat_map(|head| &head.comment).map(|&line| line.to_owned()).collect(),
            has_count,
            variables: variables.iter().map(|&name| name.to_owned()).collect(),
            optional_variables: Vec::new(),
            should_show_count: has_count && form != Form::ProgressiveCount && bucket.count != Count::None,
            absent: match form {
                Form::PastList => Absent::Uses(key(Form::PastSingle)),
                Form::ProgressiveList => Absent::Uses(key(Form::ProgressiveSingle)),
                _ => Absent::IsAFault,
            },
            layer,
        };
        bucket.forms[form as usize] = u16::try_from(messages.len()).ok();
        messages.push(message);
    }
}

pub(crate) fn file_name(path: &str) -> String {
    path.rsplit('/').next().unwrap_or(path).to_owned()
}
