//! The files that a new locale starts from.

use std::collections::BTreeMap;
use std::fmt::Write;

use toolfold_rules::{Form, Show};

use crate::checked::{Grammar, Kind, Message, Part, Phrase, Plurals, Sample};
use crate::declare::file_name;
use crate::emit::fluent::{samples, wording};
use crate::source::Folder;
use crate::tag::Tag;

/// A count that shows the reference text's general plural.
const SEVERAL: u64 = 7;

pub struct Template {
    /// The canonical tag, which names the folder.
    pub tag: String,
    /// Each file's text, by its name.
    pub files: BTreeMap<String, String>,
}

/// The files for `tag`, from the grammar that `folders` compiled to. The error says what is wrong with the tag.
pub fn template(tag: &str, grammar: &Grammar, folders: &[&Folder]) -> Result<Template, String> {
    let tag = Tag::parse(tag)?;
    let all: Vec<_> = grammar
        .rules
        .locales
        .iter()
        .filter_map(|locale| Tag::parse(&locale.tag).ok())
        .collect();
    let files = match tag.parents(&all).last() {
        Some(parent) => from_parent(parent, folders),
        None => from_reference(&tag, grammar),
    };
    Ok(Template {
        tag: tag.name,
        files,
    })
}

/// A regional folder holds only what differs, so it starts as its parent's text in comments.
fn from_parent(parent: &Tag, folders: &[&Folder]) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let prefix = format!("{}/", parent.name);
    for file in folders
        .iter()
        .flat_map(|folder| &folder.files)
        .filter(|file| file.path.starts_with(&prefix))
    {
        let head = format!(
            "### What is not written here comes from `{}`. Uncomment what differs.\n\n",
            parent.name
        );
        let out = files.entry(file_name(&file.path)).or_insert(head);
        for line in file.text.lines().filter(|line| !line.starts_with("###")) {
            let _ = writeln!(out, "{}{line}", if line.is_empty() { "" } else { "# " });
        }
    }
    files
}

fn from_reference(tag: &Tag, grammar: &Grammar) -> BTreeMap<String, String> {
    let plurals = Plurals::of(&tag.name);
    let counts = sample_counts(&plurals);
    let head = format!(
        "### Translate the text after each `=` and `]`. Keep every {{ $variable }}; move it where it belongs.\n\
         ### Counts in `{}`:  {counts}\n\
         ### A wording for exactly one goes in a variant `[1]`, above the others.\n",
        tag.name
    );
    let mut pairs: Vec<_> = grammar.messages.iter().zip(&grammar.reference).collect();
    pairs.retain(|(message, _)| is_to_translate(message, grammar));
    pairs.sort_by_key(|(message, _)| message.form.is_none());
    let id = |message: &Message| {
        message
            .name
            .split('.')
            .next()
            .unwrap_or_default()
            .to_owned()
    };
    let mut files = BTreeMap::new();
    for entry in pairs.chunk_by(|a, b| id(a.0) == id(b.0)) {
        let mut body = String::new();
        let mut has_variants = false;
        for (message, phrase) in entry {
            let text = Draft {
                message,
                phrase,
                plurals: &plurals,
            }
            .text(samples(message, SEVERAL), 0);
            has_variants |= text.contains('\n');
            let _ = match message.name.split_once('.') {
                Some((_, form)) => write!(body, "\n    .{form} = {}", text.replace('\n', "\n    ")),
                None => write!(body, " {text}"),
            };
        }
        let first = entry[0].0;
        let out = files.entry(first.file.clone()).or_insert(head.clone());
        out.push('\n');
        for line in first.comment.iter().chain(has_variants.then_some(&counts)) {
            let _ = writeln!(out, "# {line}");
        }
        let _ = writeln!(out, "{} ={body}", id(first));
    }
    files
}

fn sample_counts(plurals: &Plurals) -> String {
    let mut categories = Vec::new();
    for (category, counts) in plurals.reached_from(1) {
        let shown: Vec<_> = counts.iter().take(5).map(u64::to_string).collect();
        let more = if counts.len() > shown.len() {
            ", …"
        } else {
            ""
        };
        categories.push(format!("[{category}] {}{more}", shown.join(", ")));
    }
    categories.join("   ")
}

/// The forms that English has, but for a file bucket's lists, which its single forms serve.
fn is_to_translate(message: &Message, grammar: &Grammar) -> bool {
    let Some((bucket, form)) = message.form else {
        return true;
    };
    let is_list = matches!(
        form,
        Form::PastList | Form::ProgressiveList | Form::AttemptList
    );
    let is_in_english = grammar
        .rules
        .locales
        .first()
        .is_some_and(|english| english.forms[bucket].has(form));
    let names_files = grammar.rules.buckets[bucket].show == Show::Basename;
    !message.is_optional || is_in_english && !(is_list && names_files)
}

/// The reference text of one message, under the selectors that another language needs.
struct Draft<'d> {
    message: &'d Message,
    phrase: &'d Phrase,
    plurals: &'d Plurals,
}

impl Draft<'_> {
    /// The text where the variables before `variable` are as `samples` has them.
    fn text(&self, mut samples: Vec<Sample>, variable: usize) -> String {
        let Some(declared) = self.message.variables.get(variable) else {
            return wording(self.phrase, self.message, &samples);
        };
        let variants = self.variants(&samples, variable);
        if variants.len() < 2 {
            return self.text(samples, variable + 1);
        }
        let mut out = format!("{{ ${} ->\n", declared.name);
        for (index, (key, sample)) in variants.iter().enumerate() {
            samples[variable] = *sample;
            let text = self
                .text(samples.clone(), variable + 1)
                .replace('\n', "\n    ");
            let mark = if index + 1 == variants.len() {
                '*'
            } else {
                ' '
            };
            let _ = writeln!(out, "   {mark}[{key}] {text}");
        }
        out + "}"
    }

    /// Each variant's key, and the sample whose English it starts as.
    fn variants(&self, samples: &[Sample], variable: usize) -> Vec<(&'static str, Sample)> {
        let kind = self.message.variables[variable].kind;
        let is_shown = self.phrase.at(samples).contains(&&Part::Variable(variable));
        let is_sign = self.message.is_optional && self.message.form.is_none();
        let mut variants = Vec::new();
        if kind.may_be_unknown() && self.phrase.uses(variable) {
            variants.push(("unknown", Sample::Unknown));
        }
        if kind.is_number() && is_shown && !is_sign {
            let least = if matches!(kind, Kind::NumberValue(_)) {
                0
            } else {
                1
            };
            for (category, counts) in self.plurals.reached_from(least) {
                variants.push((
                    category.name(),
                    Sample::Number(if counts == [1] { 1 } else { SEVERAL }),
                ));
            }
        } else {
            variants.push(("other", samples[variable]));
        }
        variants
    }
}
