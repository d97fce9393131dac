//! What each locale of an extension has translated, and what it has only filled in.

use std::collections::BTreeSet;

use toolfold_rules::{Rules, Show};

use crate::catalog::{self, Catalog, Entry};
use crate::check::coverage::referenced;
use crate::checked::Progress;
use crate::declare::{Absent, Declaration, REFERENCE};
use crate::diagnostic::{Report, quoted};
use crate::load::Loaded;
use crate::wordings::wordings;

/// In a comment: the translation really is the English text.
const SAME_AS_ENGLISH: &str = "(same as English)";

pub(crate) fn measure(
    loaded: &Loaded<'_>,
    declared: &[Declaration],
    rules: &Rules,
) -> Vec<Progress> {
    let mut all = Vec::new();
    let Some(reference) = loaded.reference() else {
        return all;
    };
    for (tag, own) in &loaded.catalogs {
        if !own.has_layer(1) || tag.language == REFERENCE {
            continue;
        }
        let lineage = loaded.lineage(tag);
        let mut progress = Progress {
            tag: tag.name.clone(),
            translated: 0,
            untranslated: 0,
            missing: Vec::new(),
            has_own_parent: lineage[1..].iter().any(|parent| parent.has_layer(1)),
            is_readable: own.junk.is_empty() && !own.has_unreadable_file,
        };
        for declaration in declared
            .iter()
            .filter(|declaration| declaration.absent != Absent::Fine || !declaration.is_sign())
        {
            let key = &declaration.key;
            match catalog::find(&lineage, key) {
                Some(entry) if entry.layer == 0 => {}
                Some(entry) if is_untranslated(declaration, entry, own, reference) => {
                    progress.untranslated += 1
                }
                // Punctuation that is left as it was says nothing of progress.
                Some(entry) if is_filler(declaration, entry, reference) && !has_words(entry) => {}
                Some(_) => progress.translated += 1,
                None if is_owed(declaration, reference, rules) => {
                    progress.missing.push(key.to_string())
                }
                None => {}
            }
        }
        all.push(progress);
    }
    all
}

/// What English has, but for a file bucket's lists, which its single forms serve.
fn is_owed(declaration: &Declaration, reference: &Catalog<'_>, rules: &Rules) -> bool {
    let is_file_list = declaration.message.form.is_some_and(|(bucket, form)| {
        form.is_list() && rules.buckets[bucket].show == Show::Basename
    });
    let is_left_out = declaration
        .message
        .form
        .is_some_and(|(bucket, _)| rules.buckets[bucket].is_left_out);
    reference.entries.contains_key(&declaration.key) && !is_file_list && !is_left_out
}

/// Whether an entry is empty or in English, where a translation would have words of its own.
fn is_untranslated(
    declaration: &Declaration,
    entry: &Entry<'_>,
    own: &Catalog<'_>,
    reference: &Catalog<'_>,
) -> bool {
    let key = &declaration.key;
    let is_so_built_in = own
        .shadowed
        .get(key)
        .is_some_and(|built_in| wordings(&built_in.pattern) == wordings(&entry.pattern));
    let english = reference
        .entries
        .get(key)
        .or_else(|| reference.entries.get(&key.single_of_list()?));
    is_filler(declaration, entry, reference) && !is_so_built_in && english.is_some_and(has_words)
}

/// What a platform or a template writes where nobody has translated yet.
fn is_filler(declaration: &Declaration, entry: &Entry<'_>, reference: &Catalog<'_>) -> bool {
    let own = wordings(&entry.pattern);
    if own.iter().all(String::is_empty) {
        return !declaration.is_sign();
    }
    // The built-in lists that repeat their single form are not kept.
    let keys = [
        Some(declaration.key.clone()),
        declaration.key.single_of_list(),
    ];
    let mut english = BTreeSet::new();
    for key in keys.iter().flatten() {
        for source in [reference.entries.get(key), reference.shadowed.get(key)]
            .into_iter()
            .flatten()
        {
            english.extend(wordings(&source.pattern));
        }
    }
    own.is_subset(&english) && !entry.is_marked(SAME_AS_ENGLISH)
}

/// Units such as the `s` of `5s` are no words.
fn has_words(entry: &Entry<'_>) -> bool {
    wordings(&entry.pattern).iter().any(|wording| {
        let mut words = wording.split(|c: char| !c.is_alphanumeric() && c != '$');
        words.any(|word| word.len() > 1 && !word.starts_with('$'))
    })
}

/// Lets a locale fall back where it still has English, and a partial one wherever it has only filler.
pub(crate) fn withdraw_untranslated(
    loaded: &mut Loaded<'_>,
    declared: &[Declaration],
    report: &mut Report,
) {
    let Some(reference) = loaded.reference() else {
        return;
    };
    let mut withdrawn = Vec::new();
    for (tag, own) in &loaded.catalogs {
        if tag.language == REFERENCE {
            continue;
        }
        let is_partial = loaded.schema.is_partial(&tag.name);
        for (file, _) in own
            .files
            .iter()
            .filter(|(file, _)| is_partial && file.text.trim().is_empty())
        {
            report.progress(
                file.start(),
                "this file is empty",
                "its messages fall back until they are translated",
            );
        }
        let in_use = referenced([own].into_iter());
        let mut untranslated = Vec::new();
        for declaration in declared {
            let key = &declaration.key;
            let Some(entry) = own.entries.get(key).filter(|entry| entry.layer > 0) else {
                continue;
            };
            // Outside a partial locale, an empty entry is an error of its own.
            let is_english = is_untranslated(declaration, entry, own, reference)
                && (is_partial || has_words(entry));
            if is_english {
                untranslated.push((entry.place, key));
            }
            let falls_back = is_english || is_partial && is_filler(declaration, entry, reference);
            if falls_back && !in_use.contains(key) {
                withdrawn.push((tag.clone(), key.clone()));
            }
        }
        untranslated.sort_by_key(|(place, _)| (&place.file.path, place.start));
        for in_file in untranslated.chunk_by(|a, b| a.0.file.path == b.0.file.path) {
            let message = format!(
                "`{}` has entries that are empty or still in English, and fall back",
                tag.name
            );
            let help = format!(
                "still to translate: {}",
                quoted(in_file.iter().map(|(_, key)| key))
            );
            if is_partial {
                report.progress(in_file[0].0, message, help);
            } else {
                let help = format!(
                    "{help}. Where the English is right, put `# {SAME_AS_ENGLISH}` above the message"
                );
                report.warning(in_file[0].0, message, help);
            }
        }
    }
    for (tag, key) in withdrawn {
        if let Some(catalog) = loaded.catalogs.get_mut(&tag) {
            catalog.withdraw(&key);
        }
    }
}
