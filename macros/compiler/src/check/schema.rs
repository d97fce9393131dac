//! Checks what `buckets.yaml` expects of the locale folders.

use crate::catalog;
use crate::declare::{Absent, Declaration, REFERENCE};
use crate::diagnostic::Report;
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

/// `translators` has the reference first.
pub(crate) fn check(
    schema: &Schema<'_>,
    translators: &[(&Tag, Translator<'_, '_>)],
    declared: &[Declaration],
    layer: u8,
    report: &mut Report,
) {
    let Some((_, reference)) = translators.first().filter(|_| !schema.in_doubt) else {
        return;
    };
    let mut untouched = Vec::new();
    for (tag, translator) in translators {
        if !translator
            .catalogs
            .iter()
            .any(|catalog| catalog.has_layer(layer))
        {
            untouched.push(tag.name.as_str());
        }
    }
    for bucket in &schema.buckets {
        let name = &bucket.rule.name;
        let lacks_english = declared.iter().any(|form| {
            form.key.id == *name
                && form.absent == Absent::Error
                && catalog::find(&reference.catalogs, &form.key).is_none()
        });
        if lacks_english && untouched.contains(&REFERENCE) {
            let help = format!("write its forms in `{REFERENCE}/summary.ftl`, beside this file");
            report.error(
                bucket.place,
                format!("the bucket `{name}` has no English phrases"),
                help,
            );
        } else if !untouched.is_empty() && bucket.layer > 0 && bucket.fallback.is_none() {
            let message = match untouched.len() {
                1 => format!("`{name}` reads in English in one locale"),
                count => format!("`{name}` reads in English in {count} locales"),
            };
            let help = format!("to translate it, add folders for: {}", untouched.join(", "));
            report.progress(bucket.place, message, help);
        }
    }
}
