//! Checks what `buckets.yaml` expects of the locale folders.

use crate::catalog;
use crate::declare::{Absent, Declaration, REFERENCE};
use crate::diagnostic::Report;
use crate::schema::Schema;
use crate::tag::Tag;
use crate::translate::Translator;

/// `translators` has the reference first.
pub(crate) fn check(
    schema: &Schema<'_>,
    translators: &[(&Tag, Translator<'_, '_>)],
    declared: &[Declaration],
    layer: u8,
    report: &mut Report,
) {
    let names: Vec<_> = translators
        .iter()
        .map(|(tag, _)| tag.name.as_str())
        .collect();
    for word in schema
        .partial
        .iter()
        .filter(|word| !names.contains(&word.text.as_str()))
    {
        report.unknown(word.place, "locale", &word.text, &names);
    }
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
            let message = format!("`{name}` reads in English in {} locales", untouched.len());
            let help = format!("to translate it, add folders for: {}", untouched.join(", "));
            report.warning(bucket.place, message, help);
        }
    }
}
