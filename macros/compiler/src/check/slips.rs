//! Checks for the slips that translators often make.

use fluent_syntax::ast::{Expression, Pattern, PatternElement};

use crate::catalog::{self, Catalog, Entry, Key};
use crate::declare::{Declaration, REFERENCE, SAME_AS_ENGLISH};
use crate::diagnostic::Report;
use crate::load::Loaded;
use crate::source::Place;
use crate::wordings::{has_letters, wordings, wordings_of};

const STOPS: [char; 7] = ['.', '…', '。', '．', '।', '۔', '։'];
const QUOTES: [char; 9] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»'];
/// The plain messages that stand in a label.
const IN_LABEL: [&str; 5] = [
    "line-thought",
    "line-thinking",
    "line-empty",
    "line-waiting-alone",
    "line-allowed-alone",
];

/// Reports them in the topmost folder. A translated attempt that reads as done also falls back.
pub(crate) fn check(loaded: &mut Loaded<'_>, declared: &[Declaration], report: &mut Report) {
    let mut withdrawn = Vec::new();
    for (tag, own) in &loaded.catalogs {
        let lineage = loaded.lineage(tag);
        let english = loaded.reference().filter(|_| tag.language != REFERENCE);
        for declaration in declared {
            let key = &declaration.key;
            let Some(entry) = own
                .entries
                .get(key)
                .filter(|entry| entry.layer == loaded.top_layer)
            else {
                continue;
            };
            let form = declaration.message.form.map(|(_, form)| form);
            if form.map_or(IN_LABEL.contains(&&*key.id), |form| !form.is_for_card()) {
                final_stop(&entry.pattern, key, entry, report);
            }
            if key.id.ends_with("-separator") {
                quoted_separator(entry, report);
            }
            if let Some(english) = english {
                english_variants(key, entry, own, english, report);
            }
            if is_copied_from_past(key, entry, &lineage) {
                let message =
                    format!("`{key}` reads as the past form, so a refused call would read as done");
                report.warning(entry.place, message, "word it as an attempt, or remove it");
                withdrawn.extend(english.map(|_| (tag.clone(), key)));
            }
        }
    }
    for (tag, key) in withdrawn {
        if let Some(catalog) = loaded.catalogs.get_mut(&tag) {
            catalog.withdraw(key);
        }
    }
}

fn is_copied_from_past(key: &Key, attempt: &Entry<'_>, lineage: &[&Catalog<'_>]) -> bool {
    let Some(kind) = key
        .attribute
        .as_ref()
        .and_then(|form| form.strip_prefix("attempt-"))
    else {
        return false;
    };
    let past = Key::new(&key.id, Some(&format!("past-{kind}")));
    let find = |key: &Key| catalog::find(lineage, key);
    find(&past)
        .or_else(|| find(&past.single_of_list()?))
        .is_some_and(|past| {
            let [attempt, past] = [attempt, past].map(|entry| wordings(&entry.pattern, lineage[0]));
            attempt.intersection(&past).any(|same| !same.is_empty())
        })
}

fn final_stop(pattern: &Pattern<&str>, key: &Key, entry: &Entry<'_>, report: &mut Report) {
    match pattern.elements.last() {
        Some(PatternElement::TextElement { value }) if value.ends_with(STOPS) => {
            let stop = &value[value.trim_end_matches(STOPS).len()..];
            let help = format!(
                "remove it: phrases are joined, and a live line gets its own ellipsis. To keep it, as after an abbreviation, write `{{ \"{stop}\" }}`"
            );
            report.warning(
                entry.place.file.at(stop),
                format!("`{key}` ends in `{stop}`"),
                help,
            );
        }
        Some(PatternElement::Placeable {
            expression: Expression::Select { variants, .. },
        }) => {
            for variant in variants {
                final_stop(&variant.value, key, entry, report);
            }
        }
        _ => {}
    }
}

fn quoted_separator(entry: &Entry<'_>, report: &mut Report) {
    if let [PatternElement::TextElement { value }] = entry.pattern.elements[..]
        && let Some(inner) = value
            .strip_prefix(QUOTES)
            .and_then(|rest| rest.strip_suffix(QUOTES))
    {
        let help = format!("write `{{ \"{inner}\" }}`");
        report.warning(
            entry.place.file.at(value),
            "these quotation marks would be shown",
            help,
        );
    }
}

/// An entry that is all English counts as untranslated, and is reported as that.
fn english_variants(
    key: &Key,
    entry: &Entry<'_>,
    own: &Catalog<'_>,
    reference: &Catalog<'_>,
    report: &mut Report,
) {
    let Some(english) = wordings_of(key, reference) else {
        return;
    };
    if wordings(&entry.pattern, own).is_subset(&english) || entry.is_marked(SAME_AS_ENGLISH) {
        return;
    }
    for (place, variant) in variants(&entry.pattern, entry) {
        let texts = wordings(variant, own);
        if texts.is_subset(&english) && has_letters(&texts) {
            let help = format!("translate it, or put `# {SAME_AS_ENGLISH}` above the message");
            report.warning(
                place,
                format!("this variant of `{key}` is still in English"),
                help,
            );
        }
    }
}

/// At any depth, each with the place of its first text.
fn variants<'p, 'a>(
    pattern: &'p Pattern<&'a str>,
    entry: &Entry<'a>,
) -> Vec<(Place<'a>, &'p Pattern<&'a str>)> {
    let mut all = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable {
            expression: Expression::Select { variants: own, .. },
        } = element
        else {
            continue;
        };
        for variant in own {
            let text = variant
                .value
                .elements
                .iter()
                .find_map(|element| match element {
                    PatternElement::TextElement { value } => Some(entry.place.file.at(value)),
                    PatternElement::Placeable { .. } => None,
                });
            all.extend(text.map(|place| (place, &variant.value)));
            all.extend(variants(&variant.value, entry));
        }
    }
    all
}
