//! The whole run: folders in, a checked grammar out.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use toolfold_rules::{Form, Locale, Named, Rules};

use crate::catalog::{self, Catalog};
use crate::check::{self, coverage};
use crate::checked::{Grammar, Phrase, capitals};
use crate::declare::{self, Declaration, REFERENCE};
use crate::diagnostic::Report;
use crate::schema::Schema;
use crate::source::{File, Folder};
use crate::tag::Tag;
use crate::translate::Translator;

/// Compiles the built-in folder, with an extension laid over it.
pub fn compile(built_in: &Folder, extension: Option<&Folder>) -> Grammar {
    let (mut loaded, mut report) = (Loaded::default(), Report::default());
    loaded.add(built_in, 0, &mut report);
    let mut declared = loaded
        .reference()
        .map(declare::plain_messages)
        .unwrap_or_default();
    if let Some(extension) = extension {
        loaded.add(extension, 1, &mut report);
    }
    let rules = loaded.schema.rules(&mut report);
    for (index, bucket) in rules.buckets.iter().enumerate() {
        declared.extend(declare::forms(index, bucket, loaded.reference()));
    }
    let translators = loaded.translators(&rules);
    loaded.check_coverage(&translators, &declared, &mut report);
    declared.retain(|declaration| is_in_use(declaration, &translators));

    let mut grammar = Grammar {
        rules: rules.clone(),
        messages: declared
            .iter()
            .map(|declaration| declaration.message.clone())
            .collect(),
        translations: Vec::new(),
        reference: Vec::new(),
        diagnostics: Vec::new(),
    };
    for (tag, translator) in &translators {
        let phrases = translate(translator, &declared, &grammar.reference, &mut report);
        if grammar.translations.is_empty() {
            grammar.reference.clone_from(&phrases);
        }
        let locale = loaded.locale(tag, translator, &declared, &phrases);
        grammar.rules.locales.to_mut().push(locale);
        grammar.translations.push(phrases);
        loaded.note_own_forms(translator, &mut grammar.rules);
    }
    grammar.diagnostics = report.finish();
    grammar
}

/// An optional form that no locale has gets no function.
fn is_in_use(declaration: &Declaration, translators: &[(&Tag, Translator<'_, '_>)]) -> bool {
    match declaration.message.form {
        Some((bucket, form)) if declaration.message.is_optional => translators
            .iter()
            .any(|(_, translator)| translator.forms[bucket].has(form)),
        _ => true,
    }
}

fn translate(
    translator: &Translator<'_, '_>,
    declared: &[Declaration],
    reference: &[Arc<Phrase>],
    report: &mut Report,
) -> Vec<Arc<Phrase>> {
    translator.check_terms(report);
    let mut phrases = Vec::new();
    for (index, declaration) in declared.iter().enumerate() {
        let phrase = translator
            .phrase(declaration, report)
            .or_else(|| reference.get(index).cloned());
        phrases.push(phrase.unwrap_or_else(|| Arc::new(translator.empty_phrase())));
    }
    phrases
}

#[derive(Default)]
struct Loaded<'a> {
    schema: Schema<'a>,
    catalogs: BTreeMap<Tag, Catalog<'a>>,
    top_layer: u8,
}

impl<'a> Loaded<'a> {
    fn reference(&self) -> Option<&Catalog<'a>> {
        self.catalogs
            .iter()
            .find(|(tag, _)| tag.name == REFERENCE)
            .map(|(_, catalog)| catalog)
    }

    fn add(&mut self, folder: &'a Folder, layer: u8, report: &mut Report) {
        self.top_layer = layer;
        let mut tags: BTreeMap<&str, Option<Tag>> = BTreeMap::new();
        let mut buckets = None;
        for file in &folder.files {
            match file.path.split_once('/') {
                None if file.path == "buckets.yaml" => buckets = Some(file),
                Some((name, _)) if file.path.ends_with(".ftl") => {
                    if let Some(tag) = tags
                        .entry(name)
                        .or_insert_with(|| folder_tag(name, file, report))
                    {
                        self.catalogs
                            .entry(tag.clone())
                            .or_default()
                            .add(file, layer, report);
                    }
                }
                None if file.path.ends_with(".ftl") => {
                    let help = "move it into a folder named after its language, such as `pl/`, and give the folder above";
                    report.error(file.start(), "this file is in no locale's folder", help);
                }
                _ => {
                    let help = "the only YAML file is `buckets.yaml`, beside the locale folders";
                    report.error(file.start(), "this file would not be read", help);
                    self.schema.in_doubt = true;
                }
            }
        }
        match buckets {
            Some(file) if catalog::is_readable(file, report) => self.add_buckets(file, report),
            Some(_) => self.schema.in_doubt = true,
            None => {}
        }
    }

    fn add_buckets(&mut self, file: &'a File, report: &mut Report) {
        let layer = self.top_layer;
        let heads = self
            .reference()
            .into_iter()
            .flat_map(|reference| &reference.heads);
        let worded: BTreeSet<_> = heads
            .filter(|(_, head)| head.layer == layer)
            .map(|(id, _)| id.clone())
            .collect();
        self.schema.extend(file, layer, worded, report);
        for catalog in self.catalogs.values_mut() {
            catalog.entries.retain(|key, entry| {
                entry.layer == layer || !self.schema.replaced.contains(&key.id)
            });
        }
    }

    /// One for each locale, the reference first.
    fn translators<'c>(&'c self, rules: &'c Rules) -> Vec<(&'c Tag, Translator<'c, 'a>)> {
        let mut tags: Vec<_> = self.catalogs.keys().collect();
        tags.sort_by_key(|tag| tag.name != REFERENCE);
        let all: Vec<_> = self.catalogs.keys().cloned().collect();
        let mut translators: Vec<(&Tag, Translator<'_, '_>)> = Vec::new();
        for tag in tags {
            let lineage = [tag].into_iter().chain(tag.parents(&all));
            let catalogs = lineage.filter_map(|tag| self.catalogs.get(tag)).collect();
            let reference = translators.first().map(|(_, first)| first);
            translators.push((
                tag,
                Translator::new(&tag.name, catalogs, &rules.buckets, reference),
            ));
        }
        translators
    }

    fn check_coverage(
        &self,
        translators: &[(&Tag, Translator<'_, 'a>)],
        declared: &[Declaration],
        report: &mut Report,
    ) {
        check::schema::check(&self.schema, translators, declared, self.top_layer, report);
        if self.schema.in_doubt {
            return;
        }
        let referenced = coverage::referenced(self.catalogs.values());
        for (tag, translator) in translators {
            let is_listed = self.schema.partial.iter().any(|word| word.text == tag.name);
            let coverage = coverage::Coverage {
                tag: &tag.name,
                translator,
                declared,
                referenced: &referenced,
                layer: self.top_layer,
                is_partial: is_listed && tag.name != REFERENCE,
            };
            coverage.check(report);
        }
    }

    fn locale(
        &self,
        tag: &Tag,
        translator: &Translator<'_, '_>,
        declared: &[Declaration],
        phrases: &[Arc<Phrase>],
    ) -> Locale {
        let mut named_results = Vec::new();
        for (Declaration { message, .. }, phrase) in declared.iter().zip(phrases) {
            let name = message
                .variables
                .iter()
                .position(|variable| variable.name == "name");
            if let Some((bucket, Form::Result)) = message.form
                && name.is_some_and(|name| phrase.uses(name))
            {
                named_results.push(bucket);
            }
        }
        Locale {
            capitals: capitals(&tag.language, phrases),
            forms: translator.forms.clone().into(),
            named_results: named_results.into(),
            is_own: self.catalogs[tag].has_layer(self.top_layer),
            ..tag.rule((*translator.numbers).clone())
        }
    }

    fn note_own_forms(&self, translator: &Translator<'_, '_>, rules: &mut Rules) {
        for bucket in rules.buckets.to_mut() {
            for &form in Form::ALL {
                if translator.layer_of(bucket, form) == Some(self.top_layer) {
                    bucket.own_forms.add(form);
                }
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
    report.error(
        file.start(),
        format!("the folder `{name}` is no language tag"),
        help,
    );
    tag.ok()
}
