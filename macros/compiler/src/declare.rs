//! The messages that a grammar has, and what every locale owes of each.

use toolfold_rules::{Bucket, Count, Form, Named, Show, ValueType};

use crate::area::Area;
use crate::catalog::{self, Catalog, Entry, Key};
use crate::checked::{Kind, Message, Variable};

/// The locale that declares the messages, and that all others fall back to.
pub(crate) const REFERENCE: &str = "en";

/// A plain message whose name starts with this is an application's own. No built-in name ever will.
const OWN_PREFIX: &str = "app-";

// Marks in the comments of the reference locale.
/// A locale may leave this message or this variable out.
const OPTIONAL: &str = "(optional)";
/// Folders were written before this message, so one that lacks it only gets a warning.
const FALLS_BACK: &str = "(falls back)";
/// The count stays in plain figures.
const ASCII: &str = "(ascii)";
/// The count can be 0.
const FROM_ZERO: &str = "(from 0)";
/// In any locale: the words are right for every count.
pub(crate) const INVARIANT: &str = "(invariant)";
/// In any locale: the translation really is the English text.
pub(crate) const SAME_AS_ENGLISH: &str = "(same as English)";

const TIME_VARIABLES: [&str; 11] = [
    "tenths", "seconds", "minutes", "hours", "minute", "hour", "hour12", "hour24", "year", "month",
    "day",
];

#[derive(Clone)]
pub(crate) struct Declaration {
    pub key: Key,
    pub message: Message,
    /// The text variables that a phrase need not show.
    pub optional_variables: Vec<String>,
    pub should_show_count: bool,
    pub can_count_zero: bool,
    pub absent: Absent,
    /// English has it, so a whole locale should too.
    pub is_in_english: bool,
}

impl Declaration {
    /// Punctuation, which may be blank, or as in English.
    pub fn is_sign(&self) -> bool {
        self.message.form.is_none()
            && (self.message.is_optional || self.key.id.ends_with("-separator"))
    }
}

/// What it means when a locale leaves a message out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Absent {
    Error,
    Warning,
    Fine,
}

/// The built-in messages that belong to no bucket, as the reference locale declares them.
pub(crate) fn plain_messages(reference: &Catalog<'_>) -> Vec<Declaration> {
    plain_where(reference, |key| !key.is_term())
}

/// The messages that an application's English declares for its own code to use.
pub(crate) fn own_messages(reference: &Catalog<'_>) -> Vec<Declaration> {
    let mut declarations = plain_where(reference, |key| key.id.starts_with(OWN_PREFIX));
    for Declaration { message, .. } in &mut declarations {
        message.is_own = true;
        message.area = Area::OwnTools;
        for variable in &mut message.variables {
            variable.is_own = true;
        }
    }
    declarations
}

fn plain_where(reference: &Catalog<'_>, is_wanted: impl Fn(&Key) -> bool) -> Vec<Declaration> {
    let is_plain = |key: &Key| key.attribute.is_none() && is_wanted(key);
    let mut entries: Vec<_> = reference
        .entries
        .iter()
        .filter(|(key, _)| is_plain(key))
        .collect();
    entries.sort_by_key(|(_, entry)| (&entry.place.file.path, entry.place.start));
    entries
        .into_iter()
        .map(|(key, entry)| plain_message(key, entry, reference))
        .collect()
}

fn plain_message(key: &Key, entry: &Entry<'_>, reference: &Catalog<'_>) -> Declaration {
    let comment = reference
        .heads
        .get(&key.id)
        .map_or(&[][..], |head| &head.comment);
    let is_marked = |mark| comment.iter().any(|line| line.contains(mark));
    let mut absent = if is_marked(FALLS_BACK) {
        Absent::Warning
    } else {
        Absent::Error
    };
    let mut optional_variables = Vec::new();
    for (subject, _) in comment.iter().filter_map(|line| line.split_once(OPTIONAL)) {
        match subject.trim().strip_prefix('$') {
            Some(name) => optional_variables.push(name),
            None => absent = Absent::Fine,
        }
    }
    let mut names = catalog::variables(&entry.pattern);
    names.extend(&optional_variables);
    let has_count = names.remove("count");
    let mut variables = Vec::new();
    if has_count {
        variables.push(variable(
            "count",
            if is_marked(ASCII) {
                Kind::Figure
            } else {
                Kind::Count
            },
        ));
    }
    for name in names {
        let is_time = TIME_VARIABLES.contains(&name);
        variables.push(variable(
            name,
            if is_time { Kind::Digits } else { Kind::Text },
        ));
    }
    let for_translators = comment.iter().map(|line| {
        line.replace(FALLS_BACK, "")
            .replace(ASCII, "")
            .replace(INVARIANT, "")
    });
    let file = file_name(&entry.place.file.path);
    let message = Message {
        name: key.to_string(),
        form: None,
        area: if file == "terminal.ftl" {
            Area::Terminal
        } else {
            Area::DefaultLine
        },
        file,
        comment: for_translators
            .map(|line| line.trim().to_owned())
            .filter(|line| !line.is_empty())
            .collect(),
        variables,
        is_optional: absent == Absent::Fine,
        is_own: false,
    };
    Declaration {
        key: key.clone(),
        message,
        optional_variables: optional_variables.into_iter().map(str::to_owned).collect(),
        should_show_count: has_count,
        can_count_zero: is_marked(FROM_ZERO),
        absent,
        is_in_english: true,
    }
}

/// Whether English words a bucket with its single forms alone.
pub(crate) fn is_short(bucket: &Bucket, reference: &Catalog<'_>) -> bool {
    let has = |form: Form| {
        reference
            .entries
            .contains_key(&Key::new(&bucket.name, Some(form.name())))
    };
    bucket.show.names()
        && has(Form::PastSingle)
        && !Form::ALL.iter().any(|&form| form.is_count() && has(form))
}

/// Whether a locale may leave out a bucket's single forms. Built-in buckets have gained theirs after folders were written.
pub(crate) fn may_only_count(bucket: &Bucket) -> bool {
    !bucket.is_own && bucket.fallback.is_some() && !bucket.is_short
}

/// Every form that a bucket can have.
pub(crate) fn forms(
    index: usize,
    bucket: &Bucket,
    area: Area,
    reference: Option<&Catalog<'_>>,
) -> Vec<Declaration> {
    let head = reference.and_then(|catalog| catalog.heads.get(bucket.name.as_ref()));
    let fixed = Form::ALL.iter().filter(|&&form| form != Form::Label);
    let fixed = fixed.map(|&form| (form, Key::new(&bucket.name, Some(form.name()))));
    let labels = reference
        .into_iter()
        .flat_map(|catalog| catalog.labels(&bucket.name));
    let mut declarations = Vec::new();
    for (form, key) in fixed.chain(labels.map(|(key, _)| (Form::Label, key.clone()))) {
        let Some(variables) = variables(bucket, form) else {
            continue;
        };
        let english = reference.and_then(|reference| reference.entries.get(&key));
        let is_in_english = english.is_some();
        let has_stand_in = form.is_uncounted()
            || matches!(form, Form::TitleWaiting | Form::Label)
            || form.is_single() && may_only_count(bucket);
        let is_optional = has_stand_in || form.is_list() || form.is_attempt() || form.is_for_card();
        let message = Message {
            name: key.to_string(),
            form: Some((index, form)),
            area,
            file: head.map_or("summary.ftl".to_owned(), |head| {
                file_name(&head.place.file.path)
            }),
            comment: head
                .iter()
                .flat_map(|head| &head.comment)
                .map(|line| line.replace(INVARIANT, "").trim().to_owned())
                .filter(|line| !line.is_empty())
                .collect(),
            variables,
            is_optional,
            is_own: english.is_some_and(|entry| entry.layer > 0),
        };

        let shows_count = matches!(
            form,
            Form::PastCount | Form::AttemptCount | Form::PastRepeated
        );
        declarations.push(Declaration {
            is_in_english,
            key,
            message,
            optional_variables: if form.is_for_card() {
                vec!["name".to_owned()]
            } else {
                Vec::new()
            },
            should_show_count: shows_count && bucket.count != Count::None,
            can_count_zero: false,
            absent: match is_optional {
                true if has_stand_in && is_in_english => Absent::Warning,
                true => Absent::Fine,
                false => Absent::Error,
            },
        });
    }
    declarations
}

/// `None` for a form that the bucket can't have.
fn variables(bucket: &Bucket, form: Form) -> Option<Vec<Variable>> {
    let (names_target, names_tool) = (bucket.show.names(), bucket.show == Show::Tool);
    let is_past = matches!(form, Form::PastSingle | Form::PastCount);
    if bucket.is_short && form.is_count() || bucket.is_past_only && !is_past {
        return None;
    }
    let names: &[&str] = match form {
        Form::Label => return Some(Vec::new()),
        Form::PastCount | Form::ProgressiveCount | Form::AttemptCount => &["count"],
        Form::PastSingle | Form::ProgressiveSingle | Form::AttemptSingle if names_target => {
            &["name"]
        }
        Form::PastList | Form::ProgressiveList | Form::AttemptList if names_target => {
            &["count", "name"]
        }
        _ if form.is_uncounted() && bucket.count == Count::Targets && !bucket.is_short => &[],
        Form::PastRepeated if names_tool => &["count", "name"],
        Form::PastPair if names_tool => &["first", "second"],
        _ if form.is_for_card() && names_target => &["name"],
        // A command has no target, but its title can show it.
        Form::Title | Form::TitleProgressive | Form::TitleAttempt | Form::TitleWaiting
            if bucket.name == "command" =>
        {
            &["name"]
        }
        _ if form.is_for_card() => &[],
        _ => return None,
    };
    let mut variables = Vec::new();
    for &name in names {
        variables.push(variable(
            name,
            if name == "count" {
                Kind::Count
            } else {
                Kind::Text
            },
        ));
    }
    for (index, value) in bucket.values.iter().enumerate() {
        let kind = match value.kind {
            ValueType::Number => Kind::NumberValue(index),
            ValueType::Text => Kind::TextValue(index),
        };
        variables.push(Variable {
            is_own: true,
            is_required: value.is_required && !form.is_count() && !form.is_uncounted(),
            ..variable(&value.name, kind)
        });
    }
    Some(variables)
}

/// The form whose words serve where a locale lacks this one.
pub(crate) fn stand_in(form: Form) -> Option<Form> {
    match form {
        Form::PastList => Some(Form::PastSingle),
        Form::ProgressiveList => Some(Form::ProgressiveSingle),
        Form::AttemptList => Some(Form::AttemptSingle),
        // These serve only if they don't use their count.
        Form::PastUncounted => Some(Form::PastCount),
        Form::ProgressiveUncounted => Some(Form::ProgressiveCount),
        Form::AttemptUncounted => Some(Form::AttemptCount),
        _ => None,
    }
}

fn variable(name: &str, kind: Kind) -> Variable {
    Variable {
        name: name.to_owned(),
        kind,
        is_required: false,
        is_own: false,
    }
}

pub(crate) fn file_name(path: &str) -> String {
    path.rsplit('/').next().unwrap_or(path).to_owned()
}
