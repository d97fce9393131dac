//! Checks what `buckets.yaml` expects of the locale folders.

use crate::declare::{Absent, Declaration, REFERENCE};
use crate::diagnostic::{Report, quoted};
use crate::schema::Schema;
use crate::tag::Tag;
use crate::translate::Translator;

pub(crate) fn partial_names(schema: &Schema<'_>, locales: &[&str], report: &mut Report) {
    for word in &schema.partial {
        if !locales.iter().any(|tag| Schema::is_named_by(word, tag)) {
            report.unknown(word.place, "locale", &word.text, locales);
        }
    }
}

/// `translators` has the reference first. Where the folder has English, its coverage check speaks instead.
pub(crate) fn lacking_english(
    schema: &Schema<'_>,
    translators: &[(&Tag, Translator<'_, '_>)],
    declared: &[Declaration],
    layer: u8,
    report: &mut Report,
) {
    let Some((_, reference)) = translators.first() else {
        return;
    };
    if schema.in_doubt || reference.catalogs[0].has_layer(layer) {
        return;
    }
    for bucket in &schema.buckets {
        let name = &bucket.rule.name;
        let is_lacking = |form: &Declaration| {
            form.key.id == *name && form.absent == Absent::Error && !form.is_in_english
        };
        if declared.iter().any(is_lacking) {
            let help = format!("write its forms in `{REFERENCE}/summary.ftl`, beside this file");
            report.error(
                bucket.place,
                format!("the bucket `{name}` has no English phrases"),
                help,
            );
        }
    }
}

/// For an application that has chosen its locales: those that its folder has no words in.
pub(crate) fn untranslated_buckets(
    schema: &Schema<'_>,
    translators: &[(&Tag, Translator<'_, '_>)],
    report: &mut Report,
) {
    let untouched: Vec<_> = translators
        .iter()
        .filter(|(tag, own)| {
            tag.name != REFERENCE && !own.catalogs.iter().any(|catalog| catalog.has_layer(1))
        })
        .map(|(tag, _)| tag.name.as_str())
        .collect();
    if schema.in_doubt || untouched.is_empty() {
        return;
    }
    for bucket in &schema.buckets {
        if bucket.layer > 0 && bucket.fallback.is_none() {
            let message = format!(
                "`{}` reads in English in {}",
                bucket.rule.name,
                quoted(&untouched)
            );
            report.progress(
                bucket.place,
                message,
                "to translate it, add a folder for each",
            );
        }
    }
}
