//! The files that a new locale starts from.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::area::Area;
use crate::checked::{Grammar, Kind, Message, Part, Phrase, Plurals, Sample};
use crate::declare::file_name;
use crate::emit::fluent::{samples, wording};
use crate::source::Folder;
use crate::tag::Tag;

/// A count that shows the reference text's general plural.
const SEVERAL: u64 = 7;

/// Each file's text, by its name. `grammar` is what the two folders compiled to.
pub(super) fn template(
    tag: &Tag,
    grammar: &Grammar,
    built_in: &Folder,
    folder: &Folder,
) -> BTreeMap<String, String> {
    let all: Vec<_> = grammar
        .rules
        .locales
        .iter()
        .filter_map(|locale| Tag::parse(&locale.tag).ok())
        .collect();
    let is_built_in = built_in.locale_files(&tag.name).next().is_some();
    let own = from_reference(tag, grammar, is_built_in);
    match tag.parents(&all).last() {
        // With no messages of the application's, the folder can only be for rewording.
        _ if is_built_in && own.is_empty() => from_parent(tag, &[built_in, folder]),
        Some(parent) if !is_built_in => from_parent(parent, &[built_in, folder]),
        _ => own,
    }
}

/// A regional folder holds only what differs, so it starts as its parent's text in comments.
fn from_parent(parent: &Tag, folders: &[&Folder]) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for file in folders
        .iter()
        .flat_map(|folder| folder.locale_files(&parent.name))
    {
        let head = format!(
            "### What is not written here comes from the phrases of `{}`. Uncomment what differs.\n\n",
            parent.name
        );
        let out = files.entry(file_name(&file.path)).or_insert(head);
        for line in file.text.lines().filter(|line| !line.starts_with("###")) {
            let _ = writeln!(out, "{}{line}", if line.is_empty() { "" } else { "# " });
        }
    }
    files
}

/// A language that is built in lacks only the application's own messages.
fn from_reference(tag: &Tag, grammar: &Grammar, is_built_in: bool) -> BTreeMap<String, String> {
    let plurals = Plurals::of(&tag.name);
    let counts = sample_counts(&plurals);
    let head = format!(
        "### Translate the text after each `=` and `]`. Keep every {{ $variable }}; move it where it belongs.\n\
         ### Counts in `{}`:  {counts}\n\
         ### A wording for exactly one goes in a variant `[1]`, above the others.\n",
        tag.name
    );
    let (mut files, mut area) = (BTreeMap::new(), None);
    for entry in drafts(&plurals, grammar, |message| {
        is_to_translate(message, grammar) && (message.is_own || !is_built_in)
    }) {
        let out = files.entry(entry.file.clone()).or_insert(head.clone());
        if area.replace(entry.area) != Some(entry.area) {
            let _ = write!(out, "\n## For {}\n", entry.area.name());
        }
        out.push('\n');
        out.push_str(&entry.whole());
    }
    files
}

/// A message to translate, as Fluent.
pub(super) struct DraftEntry {
    pub id: String,
    /// The name of the file that English has it in.
    pub file: String,
    area: Area,
    comment: Vec<String>,
    /// What follows the `=`. Each form starts a line.
    pub body: String,
}

impl DraftEntry {
    pub fn whole(&self) -> String {
        let mut text = String::new();
        for line in &self.comment {
            let _ = writeln!(text, "# {line}");
        }
        text + &format!("{} ={}\n", self.id, self.body)
    }
}

/// The English text of some messages, under the variants that `plurals` need, in the order of work.
pub(super) fn drafts(
    plurals: &Plurals,
    grammar: &Grammar,
    is_wanted: impl Fn(&Message) -> bool,
) -> Vec<DraftEntry> {
    let mut pairs: Vec<_> = grammar.messages.iter().zip(&grammar.reference).collect();
    pairs.retain(|(message, _)| is_wanted(message));
    pairs.sort_by_key(|(message, _)| (message.area, message.form.is_none()));
    let mut entries = Vec::new();
    for forms in pairs.chunk_by(|a, b| a.0.id() == b.0.id()) {
        let mut body = String::new();
        let mut has_variants = false;
        for (message, phrase) in forms {
            let draft = Draft {
                message,
                phrase,
                plurals,
            };
            let text = draft.text(samples(message, SEVERAL), 0);
            has_variants |= text.contains('\n');
            let _ = match message.name.split_once('.') {
                Some((_, form)) => write!(body, "\n    .{form} = {}", text.replace('\n', "\n    ")),
                None => write!(body, " {text}"),
            };
        }
        let first = forms[0].0;
        let mut comment = first.comment.clone();
        comment.extend(has_variants.then(|| sample_counts(plurals)));
        entries.push(DraftEntry {
            id: first.id().to_owned(),
            file: first.file.clone(),
            area: first.area,
            comment,
            body,
        });
    }
    entries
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

/// The forms that English has.
fn is_to_translate(message: &Message, grammar: &Grammar) -> bool {
    let Some((bucket, form)) = message.form else {
        // Its English is a reference to `line-separator`, which a draft would spell out.
        return message.name != "line-last-separator";
    };
    let english = grammar.rules.locales.first();
    !message.is_optional || english.is_some_and(|english| english.forms[bucket].has(form))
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
        if self.message.variables[variable].may_be_unknown() && self.phrase.uses(variable) {
            variants.push(("unknown", Sample::Unknown));
        }
        if kind.is_number() && kind != Kind::Digits && is_shown && !is_sign {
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
