//! What each locale of an extension has translated, what it has only filled in, and what English has left behind.

use toolfold_rules::{Rules, Show};

use crate::area::still_to_translate;
use crate::catalog::{self, Catalog, Entry, Key};
use crate::check::coverage::referenced;
use crate::checked::{EntryProgress, Progress, State};
use crate::declare::{Absent, Declaration, REFERENCE, SAME_AS_ENGLISH};
use crate::diagnostic::Report;
use crate::load::Loaded;
use crate::record::Record;
use crate::tag::Tag;
use crate::wordings::{Wordings, has_letters, wordings, wordings_of};

/// One locale, held against English.
struct Comparison<'c, 'a> {
    tag: &'c Tag,
    /// The locale's catalog, then those it inherits from.
    lineage: Vec<&'c Catalog<'a>>,
    reference: &'c Catalog<'a>,
    record: &'c Record,
}

fn comparisons<'c, 'a>(loaded: &'c Loaded<'a>) -> Vec<Comparison<'c, 'a>> {
    let mut all = Vec::new();
    for (tag, own) in &loaded.catalogs {
        if let Some(reference) = loaded.reference()
            && own.has_layer(1)
            && tag.language != REFERENCE
        {
            all.push(Comparison {
                tag,
                lineage: loaded.lineage(tag),
                reference,
                record: &loaded.record,
            });
        }
    }
    all
}

pub(crate) fn measure(
    loaded: &Loaded<'_>,
    declared: &[Declaration],
    rules: &Rules,
) -> Vec<Progress> {
    let progress = |locale: Comparison<'_, '_>| Progress {
        tag: locale.tag.name.clone(),
        entries: declared
            .iter()
            .filter_map(|declaration| locale.entry_progress(declaration, rules))
            .collect(),
        has_own_parent: locale.lineage[1..].iter().any(|parent| parent.has_layer(1)),
        is_readable: locale.own().is_readable(),
    };
    comparisons(loaded).into_iter().map(progress).collect()
}

/// Reports what is stale or untranslated, and lets the latter fall back.
pub(crate) fn withdraw_untranslated(
    loaded: &mut Loaded<'_>,
    declared: &[Declaration],
    report: &mut Report,
) {
    let mut withdrawn = Vec::new();
    for locale in comparisons(loaded) {
        let is_partial = loaded.schema.is_partial(&locale.tag.name);
        let in_use = referenced([locale.own()].into_iter());
        let keys = locale.check(declared, is_partial, report).into_iter();
        withdrawn.extend(
            keys.filter(|key| !in_use.contains(key))
                .map(|key| (locale.tag.clone(), key)),
        );
    }
    for (tag, key) in withdrawn {
        if let Some(catalog) = loaded.catalogs.get_mut(&tag) {
            catalog.withdraw(key);
        }
    }
}

impl<'c, 'a> Comparison<'c, 'a> {
    fn own(&self) -> &'c Catalog<'a> {
        self.lineage[0]
    }

    fn entry_progress(&self, declaration: &Declaration, rules: &Rules) -> Option<EntryProgress> {
        let key = &declaration.key;
        let state = match catalog::find(&self.lineage, key) {
            Some(entry) if entry.layer == 0 => return None,
            Some(entry) => self.state(declaration, entry),
            None if is_owed(declaration, rules) => State::Missing,
            None => return None,
        };
        // What a parent supplies is recorded, and mended, in the parent.
        let is_inherited = state != State::Missing && self.own_entry(key).is_none();
        Some(EntryProgress {
            name: key.to_string(),
            area: declaration.message.area,
            english: wordings_of(key, self.reference).filter(|_| !is_inherited),
            state: match state {
                State::Stale(_) if is_inherited => State::Translated,
                State::OldEnglish if is_inherited => State::Untranslated,
                state => state,
            },
        })
    }

    fn own_entry(&self, key: &Key) -> Option<&'c Entry<'a>> {
        self.own().entries.get(key).filter(|entry| entry.layer > 0)
    }

    fn state(&self, declaration: &Declaration, entry: &Entry<'_>) -> State {
        let key = &declaration.key;
        let own = wordings(&entry.pattern, self.own());
        let Some(english) = wordings_of(key, self.reference) else {
            return State::Translated;
        };
        let earlier = self
            .record
            .get(&self.tag.name, &key.to_string())
            .filter(|recorded| **recorded != english && self.reference.is_readable());
        let is_so_built_in = self
            .own()
            .shadowed
            .get(key)
            .is_some_and(|built_in| wordings(&built_in.pattern, self.own()) == own);
        let may_be_english = !entry.is_marked(SAME_AS_ENGLISH) && !is_so_built_in;
        let is_empty = own.iter().all(String::is_empty) && !declaration.is_sign();
        let is_english = may_be_english && own.is_subset(&self.any_english(key));
        match earlier {
            _ if is_empty => State::Untranslated,
            Some(earlier)
                if may_be_english && own.is_subset(earlier) && !own.is_subset(&english) =>
            {
                State::OldEnglish
            }
            _ if is_english && (declaration.is_sign() || !has_letters(&own)) => State::Sign,
            _ if is_english => State::Untranslated,
            Some(earlier) => State::Stale(earlier.clone()),
            None => State::Translated,
        }
    }

    /// What a platform or a template may have written where nobody has translated yet.
    fn any_english(&self, key: &Key) -> Wordings {
        let mut english = Wordings::new();
        for key in [Some(key.clone()), key.single_of_list()].iter().flatten() {
            let entries =
                [&self.reference.entries, &self.reference.shadowed].map(|entries| entries.get(key));
            for entry in entries.into_iter().flatten() {
                english.extend(wordings(&entry.pattern, self.reference));
            }
        }
        english
    }

    /// Returns the entries that should fall back.
    fn check<'d>(
        &self,
        declared: &'d [Declaration],
        is_partial: bool,
        report: &mut Report,
    ) -> Vec<&'d Key> {
        let (mut falling_back, mut untranslated) = (Vec::new(), Vec::new());
        for declaration in declared {
            let key = &declaration.key;
            let Some(entry) = self.own_entry(key) else {
                continue;
            };
            // Outside a partial locale, an empty entry is a fault of its own.
            let is_blank = || {
                wordings(&entry.pattern, self.own())
                    .iter()
                    .all(String::is_empty)
            };
            match self.state(declaration, entry) {
                State::Untranslated if !is_partial && is_blank() => {}
                State::Untranslated | State::OldEnglish => {
                    untranslated.push((entry, declaration));
                    falling_back.push(key);
                }
                State::Sign if is_partial => falling_back.push(key),
                State::Stale(earlier) => self.report_stale(key, entry, &earlier, report),
                _ => {}
            }
        }
        self.report_untranslated(untranslated, is_partial, report);
        for (file, _) in &self.own().files {
            if is_partial && file.text.trim().is_empty() {
                let help = "its messages fall back until they are translated";
                report.progress(file.start(), "this file is empty", help);
            }
        }
        falling_back
    }

    fn report_stale(&self, key: &Key, entry: &Entry<'_>, earlier: &Wordings, report: &mut Report) {
        let tag = &self.tag.name;
        let english = wordings_of(key, self.reference).unwrap_or_default();
        let help = format!(
            "{}\nonce the translation is right, say so: toolfold phrases confirm {tag} {key} --dir {}",
            change(earlier, &english, ""),
            entry.place.file.root()
        );
        let message = format!("`{key}` is stale in `{tag}`: its English has changed");
        report.warning(entry.place, message, help);
    }

    fn report_untranslated(
        &self,
        entries: Vec<(&Entry<'_>, &Declaration)>,
        is_partial: bool,
        report: &mut Report,
    ) {
        let places = entries.iter().map(|(entry, _)| entry.place);
        let Some(first) = places.min_by_key(|place| (&place.file.path, place.start)) else {
            return;
        };
        let message = format!(
            "`{}` has entries that are empty or still in English, and fall back",
            self.tag.name
        );
        let help = still_to_translate(entries.iter().map(|(_, declaration)| &declaration.message));
        if is_partial {
            report.progress(first, message, help);
        } else {
            let help = format!(
                "{help}\nwhere the English is right, put `# {SAME_AS_ENGLISH}` above the message"
            );
            report.warning(first, message, help);
        }
    }
}

/// The old and the new English, each on a line.
pub(crate) fn change(earlier: &Wordings, english: &Wordings, indent: &str) -> String {
    let joined =
        |wordings: &Wordings| Vec::from_iter(wordings.iter().map(String::as_str)).join(" | ");
    format!(
        "{indent}was: {}\n{indent}now: {}",
        joined(earlier),
        joined(english)
    )
}

/// What English has, but for optional signs, and for a file bucket's lists, which its single forms serve.
fn is_owed(declaration: &Declaration, rules: &Rules) -> bool {
    let is_spared = match declaration.message.form {
        Some((bucket, form)) => {
            let bucket = &rules.buckets[bucket];
            bucket.is_left_out || form.is_list() && bucket.show == Show::Basename
        }
        None => declaration.absent == Absent::Fine,
    };
    declaration.is_in_english && !is_spared
}
