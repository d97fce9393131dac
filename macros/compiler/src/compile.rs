//! The whole run: folders in, a checked grammar out.

use std::collections::BTreeSet;
use std::sync::Arc;

use toolfold_rules::{Form, Locale, Named, Rules};

use crate::check::{self, coverage};
use crate::checked::{Grammar, Phrase, capitals};
use crate::declare::{self, Declaration, REFERENCE};
use crate::diagnostic::Report;
use crate::load::Loaded;
use crate::progress;
use crate::source::{File, Folder};
use crate::tag::Tag;
use crate::translate::Translator;

/// A chosen locale that no folder has.
#[derive(Debug)]
pub struct UnknownLocale {
    /// Its index among those chosen.
    pub index: usize,
    pub message: String,
}

/// Compiles the built-in folder, with an extension laid over it.
pub fn compile(built_in: &Folder, extension: Option<&Folder>) -> Grammar {
    compile_files(built_in, extension, None)
}

/// The same with only some locales, or with all if none is chosen. Other built-in ones are not even parsed.
pub fn compile_for<T: AsRef<str>>(
    built_in: &Folder,
    extension: Option<&Folder>,
    chosen: &[T],
) -> Result<Grammar, UnknownLocale> {
    if chosen.is_empty() {
        return Ok(compile(built_in, extension));
    }
    let all = tags([built_in].into_iter().chain(extension));
    let mut wanted = Vec::new();
    for (index, name) in chosen.iter().map(T::as_ref).enumerate() {
        let Some(tag) = Tag::parse(name).ok().filter(|tag| all.contains(tag)) else {
            let names: Vec<_> = all.iter().map(|tag| tag.name.as_str()).collect();
            let message = format!(
                "unknown locale `{name}`; the grammar has {}",
                names.join(", ")
            );
            return Err(UnknownLocale { index, message });
        };
        wanted.push(tag);
    }
    // An extension is checked whole, against the locales that it extends.
    let (all, mut needed) = (Vec::from_iter(all), tags(extension));
    needed.extend(wanted.iter().cloned());
    for tag in needed.clone() {
        needed.extend(tag.parents(&all).into_iter().cloned());
    }
    let mut grammar = compile_files(built_in, extension, Some(&needed));
    grammar.retain_locales(|name| wanted.iter().any(|tag| tag.name == name));
    Ok(grammar)
}

fn tags<'f>(folders: impl IntoIterator<Item = &'f Folder>) -> BTreeSet<Tag> {
    let files = folders.into_iter().flat_map(|folder| &folder.files);
    files
        .filter_map(|file| Tag::parse(file.folder()?).ok())
        .collect()
}

/// `needed` has the locales to parse, if the application has chosen some.
fn compile_files(
    built_in: &Folder,
    extension: Option<&Folder>,
    needed: Option<&BTreeSet<Tag>>,
) -> Grammar {
    let is_needed = |file: &File| match (needed, file.folder().map(Tag::parse)) {
        (Some(needed), Some(Ok(tag))) => tag.name == REFERENCE || needed.contains(&tag),
        _ => true,
    };
    let (mut loaded, mut report) = (Loaded::default(), Report::default());
    loaded.add(
        built_in.files.iter().filter(|file| is_needed(file)),
        0,
        &mut report,
    );
    let mut declared = loaded
        .reference()
        .map(declare::plain_messages)
        .unwrap_or_default();
    if let Some(extension) = extension {
        loaded.add(extension.files.iter(), 1, &mut report);
        declared.extend(
            loaded
                .reference()
                .map(declare::own_messages)
                .unwrap_or_default(),
        );
    }
    let mut rules = loaded.schema.rules(&mut report);
    for (index, bucket) in rules.buckets.to_mut().iter_mut().enumerate() {
        bucket.is_short = loaded
            .reference()
            .is_some_and(|reference| declare::is_short(bucket, reference));
        let area = loaded.schema.area(index);
        declared.extend(declare::forms(index, bucket, area, loaded.reference()));
    }
    let all = tags([built_in].into_iter().chain(extension));
    let names: Vec<_> = all.iter().map(|tag| tag.name.as_str()).collect();
    check::schema::partial_names(&loaded.schema, &names, &mut report);
    loaded.check_files(&declared, &mut report);
    let progress = progress::measure(&loaded, &declared, &rules);
    progress::withdraw_untranslated(&mut loaded, &declared, &mut report);
    check::slips::check(&mut loaded, &declared, &mut report);
    let translators = loaded.translators(&rules);
    loaded.check_coverage(&translators, &declared, &mut report);
    if needed.is_some() {
        check::schema::untranslated_buckets(&loaded.schema, &translators, &mut report);
    }
    declared.retain(|declaration| is_in_use(declaration, &translators, &rules));

    let mut grammar = Grammar {
        rules: rules.clone(),
        messages: declared
            .iter()
            .map(|declaration| declaration.message.clone())
            .collect(),
        translations: Vec::new(),
        reference: Vec::new(),
        diagnostics: Vec::new(),
        progress,
        record: loaded.record.clone(),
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

/// An optional form that no locale has gets no function, nor does a bucket that is left out.
fn is_in_use(
    declaration: &Declaration,
    translators: &[(&Tag, Translator<'_, '_>)],
    rules: &Rules,
) -> bool {
    match declaration.message.form {
        Some((bucket, _)) if rules.buckets[bucket].is_left_out => false,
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

impl<'a> Loaded<'a> {
    fn check_files(&self, declared: &[Declaration], report: &mut Report) {
        for catalog in self.catalogs.values() {
            for junk in &catalog.junk {
                let forms = declared.iter().filter(|form| form.key.id == junk.id);
                let variables = forms.flat_map(|form| &form.message.variables);
                let names: BTreeSet<_> = variables.map(|variable| variable.name.as_str()).collect();
                check::syntax::explain_junk(junk, &Vec::from_iter(names), report);
            }
            for entry in catalog.entries.values() {
                check::text::dropped_spaces(entry, report);
            }
        }
    }

    fn check_coverage(
        &self,
        translators: &[(&Tag, Translator<'_, 'a>)],
        declared: &[Declaration],
        report: &mut Report,
    ) {
        check::schema::lacking_english(&self.schema, translators, declared, self.top_layer, report);
        if self.schema.in_doubt {
            return;
        }
        let referenced = coverage::referenced(self.catalogs.values());
        for (tag, translator) in translators {
            if tag.name != REFERENCE && self.is_english_in_doubt() {
                continue;
            }
            let coverage = coverage::Coverage {
                tag: &tag.name,
                translator,
                declared,
                referenced: &referenced,
                layer: self.top_layer,
                is_partial: self.schema.is_partial(&tag.name),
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
        let rule = tag.rule((*translator.numbers).clone());
        let english = (0..translator.forms.len())
            .filter(|&bucket| rule.right_to_left && translator.reads_in_english(bucket));
        Locale {
            english: english.collect(),
            capitals: capitals(&tag.language, phrases),
            forms: translator.forms.clone().into(),
            named_results: named_results.into(),
            is_own: self.catalogs[tag].has_layer(self.top_layer),
            ..rule
        }
    }

    fn note_own_forms(&self, translator: &Translator<'_, '_>, rules: &mut Rules) {
        for bucket in rules.buckets.to_mut() {
            for &form in Form::ALL {
                if !bucket.is_left_out && translator.layer_of(bucket, form) == Some(self.top_layer)
                {
                    bucket.own_forms.add(form);
                }
            }
        }
    }
}
