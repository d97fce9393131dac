//! The whole run: folders in, a checked grammar out.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use toolfold_rules::{Locale, Rules};

use crate::catalog::{self, Catalog};
use crate::check::{self, coverage};
use crate::diagnostic::{Diagnostic, Report, Severity};
use crate::lower::{self, Lowering};
use crate::messages::{self, Absent, Message};
use crate::phrase::Phrase;
use crate::plural::Plurals;
use crate::schema::Schema;
use crate::source::{File, Folder};
use crate::tag::Tag;

/// The locale that declares the messages, and that all others fall back to.
pub(crate) const REFERENCE: &str = "en";

/// A grammar. With errors it still has every item, so that generated code raises no further ones.
#[derive(Clone, Debug)]
pub struct Grammar {
    pub rules: Rules,
    /// The built-in plain messages first, so that their indices hold in every extension.
    pub messages: Vec<Message>,
    /// In the order of `rules.locales`.
    pub translations: Vec<Translation>,
    /// The reference locale's phrases, even where a build leaves that locale out.
    pub(crate) reference: Vec<Arc<Phrase>>,
    pub diagnostics: Vec<Diagnostic>,
}

/// Every message in one locale.
#[derive(Clone, Debug)]
pub struct Translation {
    pub(crate) tag: Tag,
    pub phrases: Vec<Arc<Phrase>>,
}

/// Compiles the built-in folder, with an extension laid over it.
pub fn compile(built_in: &Folder, extension: Option<&Folder>) -> Grammar {
    let mut loaded = Loaded::default();
    loaded.add(built_in, 0);
    let mut messages = loaded.reference().map(messages::plain_messages).unwrap_or_default();
    let built_in_buckets = loaded.schema.buckets.len();
    if let Some(extension) = extension {
        loaded.add(extension, 1);
    }
    let mut rules = loaded.schema.rules();
    for (index, bucket) in rules.buckets.to_mut().iter_mut().enumerate() {
        messages::add_forms(bucket, u8::from(index >= built_in_buckets), loaded.reference(), &mut messages);
    }
    let translations = loaded.translate(&messages);
    rules.locales = translations.iter().map(Translation::rule).collect();
    let reference = translations.first().map(|first| first.phrases.clone()).unwrap_or_default();
    Grammar { rules, messages, translations, reference, diagnostics: loaded.report.finish() }
}

impl Grammar {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// Drops the locales that `keep` refuses.
    pub fn retain_locales(&mut self, keep: impl Fn(&str) -> bool) {
        self.translations.retain(|translation| keep(&translation.tag.name));
        self.rules.locales.to_mut().retain(|locale| keep(&locale.tag));
    }

    /// Adds a locale made of the reference text, each piece passed through `change`.
    pub fn add_pseudo_locale(&mut self, name: &str, change: &dyn Fn(&str) -> String) {
        let Ok(tag) = Tag::parse(REFERENCE) else { return };
        let phrases = self.reference.iter().map(|phrase| Arc::new(phrase.map_text(change))).collect();
        let translation = Translation { tag, phrases };
        let regions = name.split('-').skip(1).map(|region| region.to_owned().into()).collect();
        self.rules.locales.to_mut().push(Locale {
            tag: name.to_owned().into(),
            regions,
            ..translation.rule()
        });
        self.translations.push(translation);
    }
}

impl Translation {
    fn rule(&self) -> Locale {
        let mut capitals = BTreeSet::new();
        for phrase in &self.phrases {
            phrase.openings(&mut |text| capitals.extend(self.tag.capital(text)));
        }
        // In reverse, Dutch `ij` comes before `i`.
        self.tag
            .rule(capitals.into_iter().rev().map(|(small, capital)| (small.into(), capital.into())).collect())
    }
}

#[derive(Default)]
struct Loaded<'a> {
    schema: Schema<'a>,
    catalogs: BTreeMap<Tag, Catalog<'a>>,
    top_layer: u8,
    report: Report,
}

impl<'a> Loaded<'a> {
    fn reference(&self) -> Option<&Catalog<'a>> {
        self.catalogs.iter().find(|(tag, _)| tag.name == REFERENCE).map(|(_, catalog)| catalog)
    }

    fn add(&mut self, folder: &'a Folder, layer: u8) {
        self.top_layer = layer;
        let mut tags: BTreeMap<&str, Option<Tag>> = BTreeMap::new();
        for file in &folder.files {
            match file.path.split_once('/') {
                None if file.path == "buckets.yaml" => match catalog::is_readable(file, &mut self.report) {
                    true => self.schema.extend(file, layer, &mut self.report),
                    false => self.schema.in_doubt = true,
                },
                Some((name, _)) if file.path.ends_with(".ftl") => {
                    if let Some(tag) =
                        tags.entry(name).or_insert_with(|| folder_tag(name, file, &mut self.report))
                    {
                        self.catalogs.entry(tag.clone()).or_default().add(file, layer, &mut self.report);
                    }
                }
                None if file.path.ends_with(".ftl") => {
                    let help = "move it into a folder named after its language, such as `pl/`, and give the folder above";
                    self.report.error(file.start(), "this file is in no locale's folder", help);
                }
                _ => {
                    let help = "the only YAML file is `buckets.yaml`, beside the locale folders";
                    self.report.error(file.start(), "this file would not be read", help);
                    self.schema.in_doubt = true;
                }
            }
        }
    }

    /// Lowers and checks every locale, the reference first.
    fn translate(&mut self, messages: &[Message]) -> Vec<Translation> {
        let mut tags: Vec<_> = self.catalogs.keys().cloned().collect();
        tags.sort_by_key(|tag| tag.name != REFERENCE);
        self.check_schema_against(&tags, messages);
        let Self { schema, catalogs, report, top_layer } = self;
        let referenced = coverage::referenced(catalogs.values());
        let mut translations: Vec<Translation> = Vec::new();
        for tag in &tags {
            let lineage = [tag].into_iter().chain(tag.parents(&tags));
            let catalogs: Vec<_> = lineage.filter_map(|tag| catalogs.get(tag)).collect();
            if !schema.in_doubt {
                let is_partial =
                    tag.name != REFERENCE && schema.partial.iter().any(|word| word.text == tag.name);
                let (tag, catalogs, referenced) = (&tag.name, &catalogs, &referenced);
                coverage::Coverage { tag, catalogs, messages, referenced, layer: *top_layer, is_partial }
                    .check(report);
            }
            let plurals = Arc::new(Plurals::of(&tag.name));
            for (key, entry) in
                catalogs.iter().flat_map(|catalog| &catalog.entries).filter(|(key, _)| key.is_term())
            {
                Lowering::new(&catalogs, &plurals, None, report).lower(key, entry);
            }
            let translate = |(index, message): (usize, &Message)| {
                phrase(message, &catalogs, &plurals, report)
                    .or_else(|| translations.first()?.phrases.get(index).cloned())
                    .unwrap_or_else(|| Arc::new(Phrase { parts: Vec::new(), plurals: plurals.clone() }))
            };
            let phrases = messages.iter().enumerate().map(translate).collect();
            translations.push(Translation { tag: tag.clone(), phrases });
        }
        translations
    }

    /// Checks what the YAML expects of the locale folders.
    fn check_schema_against(&mut self, tags: &[Tag], messages: &[Message]) {
        let names: Vec<_> = tags.iter().map(|tag| tag.name.as_str()).collect();
        for word in self.schema.partial.iter().filter(|word| !names.contains(&word.text.as_str())) {
            self.report.unknown(word.place, "locale", &word.text, &names);
        }
        let is_extended =
            |catalog: &Catalog<'_>| catalog.files.iter().any(|(_, layer)| *layer == self.top_layer);
        let has_reference = self.reference().is_some_and(is_extended);
        let untouched = tags.iter().filter(|tag| {
            !tag.parents(tags)
                .into_iter()
                .chain([*tag])
                .filter_map(|tag| self.catalogs.get(tag))
                .any(is_extended)
        });
        let untouched: Vec<_> = untouched.map(|tag| tag.name.as_str()).collect();
        for (bucket, place) in self.schema.buckets.iter().filter(|_| !self.schema.in_doubt) {
            let name = &bucket.name;
            let forms = || messages.iter().filter(|message| message.key.id == *name && message.is_form());
            let reference =
                self.catalogs.iter().find(|(tag, _)| tag.name == REFERENCE).map(|(_, catalog)| catalog);
            let is_worded = |message: &Message| {
                message.absent != Absent::IsAFault
                    || reference.is_some_and(|own| own.entries.contains_key(&message.key))
            };
            if !has_reference && !forms().all(is_worded) {
                let help = format!("write its forms in `{REFERENCE}/summary.ftl`, beside this file");
                self.report.error(*place, format!("the bucket `{name}` has no English phrases"), help);
            } else if !untouched.is_empty() && forms().any(|message| message.layer > 0) {
                let help = format!("to translate it, add folders for: {}", untouched.join(", "));
                self.report.warning(
                    *place,
                    format!("`{name}` reads in English in {} locales", untouched.len()),
                    help,
                );
            }
        }
    }
}

fn folder_tag(name: &str, file: &File, report: &mut Report) -> Option<Tag> {
    let tag = Tag::parse(name);
    let help = match &tag {
        Ok(tag) if tag.name == name => return Some(tag.clone()),
        Ok(tag) => format!("rename it `{}`", tag.name),
        Err(help) => help.clone(),
    };
    report.error(file.start(), format!("the folder `{name}` is no language tag"), help);
    tag.ok()
}

fn phrase(
    message: &Message,
    catalogs: &[&Catalog<'_>],
    plurals: &Arc<Plurals>,
    report: &mut Report,
) -> Option<Arc<Phrase>> {
    let own = lower::find(catalogs, &message.key);
    let (key, entry) = match (own, &message.absent) {
        (Some(entry), _) => (&message.key, entry),
        (None, Absent::Uses(other)) => (other, lower::find(catalogs, other)?),
        (None, _) => return None,
    };
    // A borrowed form is checked under its own name.
    let mut unheard = Report::default();
    let report = if own.is_some() { report } else { &mut unheard };
    let mut lowering = Lowering::new(catalogs, plurals, Some(message), report);
    let parts = lowering.lower(key, entry)?;
    let sites = lowering.sites;
    let phrase = Phrase { parts, plurals: plurals.clone() };
    check::phrase::check(&phrase, message, entry.place, &sites, report);
    Some(Arc::new(phrase))
}
