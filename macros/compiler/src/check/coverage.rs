//! Checks that a locale has the messages that it should, and no others.

use std::collections::{BTreeMap, BTreeSet};

use toolfold_rules::{Form, tool_key};

use crate::area::still_to_translate;
use crate::catalog::{self, Catalog, Entry, Key};
use crate::declare::{Absent, Declaration, REFERENCE, file_name, may_only_count};
use crate::diagnostic::{Report, quoted};
use crate::source::Place;
use crate::translate::Translator;
use crate::wordings::wordings;

/// Past this many missing messages, one diagnostic lists them all.
const MOST_LISTED_APART: usize = 5;

pub(crate) struct Coverage<'c, 'a> {
    pub tag: &'c str,
    pub translator: &'c Translator<'c, 'a>,
    pub declared: &'c [Declaration],
    /// Messages that others refer to, which are helpers and need no declaration.
    pub referenced: &'c BTreeSet<Key>,
    /// The layer being checked; those below it are known to be sound.
    pub layer: u8,
    pub is_partial: bool,
}

pub(crate) fn referenced<'c, 'a: 'c>(
    catalogs: impl Iterator<Item = &'c Catalog<'a>>,
) -> BTreeSet<Key> {
    let mut keys = BTreeSet::new();
    for entry in catalogs.flat_map(|catalog| catalog.entries.values()) {
        catalog::walk(&entry.pattern, &mut |expression| {
            keys.extend(catalog::reference(expression))
        });
    }
    keys
}

impl<'a> Coverage<'_, 'a> {
    pub fn check(&self, report: &mut Report) {
        let own = self.own();
        if !own.has_layer(self.layer) {
            return;
        }
        let excused = self
            .translator
            .catalogs
            .iter()
            .flat_map(|catalog| &catalog.excused);
        let mut meant: BTreeSet<_> = excused.map(|id| Key::new(id, None)).collect();
        let declared: BTreeSet<_> = self
            .declared
            .iter()
            .map(|declaration| &declaration.key)
            .collect();
        for (key, entry) in own
            .entries
            .iter()
            .filter(|(_, entry)| entry.layer == self.layer)
        {
            if declared.contains(key) || key.is_term() || self.referenced.contains(key) {
                continue;
            }
            if self.is_partial {
                // Platforms keep a message for a while after the source has dropped it.
                let mut obsolete = Report::default();
                self.unknown(key, entry, &mut obsolete);
                report.tolerate(obsolete);
            } else {
                meant.extend(self.unknown(key, entry, report));
            }
        }
        self.repeated_labels(report);
        if own.has_unreadable_file {
            return;
        }
        let is_absent = |declaration: &&Declaration| {
            let is_left_out = declaration
                .message
                .form
                .is_some_and(|(bucket, _)| self.translator.buckets[bucket].is_left_out);
            self.find(&declaration.key).is_none()
                && !is_left_out
                && (self.is_partial || !own.withdrawn.contains(&declaration.key))
                && !meant.contains(&declaration.key)
                && !meant.contains(&Key::new(&declaration.key.id, None))
        };
        let absent: Vec<_> = self.declared.iter().filter(is_absent).collect();
        self.half_attempts(&absent, report);
        self.lacking_attempts(&absent, report);
        // A built-in list that only repeats its single form has been dropped.
        if self.layer > 0 {
            self.lacking_attempt_lists(&absent, report);
        }
        // A regional folder is not to blame for what its parent lacks.
        if self.translator.catalogs.len() == 1 {
            self.missing(&absent, report);
        }
    }

    fn own(&self) -> &Catalog<'a> {
        self.translator.catalogs[0]
    }

    fn find(&self, key: &Key) -> Option<&Entry<'a>> {
        catalog::find(&self.translator.catalogs, key)
    }

    /// Reports what the grammar doesn't have, and returns what was probably meant.
    fn unknown(&self, key: &Key, entry: &Entry<'_>, report: &mut Report) -> Option<Key> {
        let id = &key.id;
        let mut ids: Vec<_> = self
            .declared
            .iter()
            .map(|declaration| declaration.key.id.as_str())
            .collect();
        ids.dedup();
        if !ids.contains(&id.as_str()) {
            let place = self
                .own()
                .heads
                .get(id)
                .map_or(entry.place, |head| head.place);
            return Some(Key::new(report.unknown(place, "message", id, &ids)?, None));
        }
        let same_id = self
            .declared
            .iter()
            .filter(|declaration| declaration.key.id == *id);
        let forms: Vec<_> = same_id
            .filter_map(|declaration| declaration.key.attribute.as_deref())
            .collect();
        match (&key.attribute, forms.first()) {
            (Some(_), Some(_)) if key.labelled().is_some() => {
                let help = "English decides which arguments have labels: add it there, or spell it as it is there";
                report.error(entry.place, format!("English has no `{key}`"), help);
                None
            }
            (Some(form), Some(_)) => {
                let meant =
                    report.unknown(entry.place, &format!("form of `{id}`,"), form, &forms)?;
                Some(Key::new(id, Some(meant)))
            }
            (None, Some(first)) => {
                let help =
                    format!("write each form on its own line, starting with a dot: `.{first} = …`");
                report.error(
                    entry.place,
                    format!("the bucket `{id}` has text outside its forms"),
                    help,
                );
                Some(key.clone())
            }
            (_, None) => {
                let help = format!("write its text right after `{id} =`");
                report.error(entry.place, format!("`{id}` has no forms"), help);
                Some(Key::new(id, None))
            }
        }
    }

    /// Keys match without regard to case, `_` and `-`, so two spellings label the same argument.
    fn repeated_labels(&self, report: &mut Report) {
        let mut seen = BTreeSet::new();
        for (key, entry) in &self.own().entries {
            if key
                .labelled()
                .is_some_and(|argument| !seen.insert((&key.id, tool_key(argument))))
            {
                let help = "case, `_` and `-` make no difference in an argument's key; remove one";
                report.error(
                    entry.place,
                    format!("`{key}` labels an argument that has a label already"),
                    help,
                );
            }
        }
    }

    /// A bucket's attempt forms come together.
    fn half_attempts(&self, absent: &[&Declaration], report: &mut Report) {
        for declaration in absent {
            let Some((bucket, form @ (Form::AttemptSingle | Form::AttemptCount))) =
                declaration.message.form
            else {
                continue;
            };
            let is_count_enough =
                form == Form::AttemptSingle && may_only_count(&self.translator.buckets[bucket]);
            if is_count_enough || self.is_partial && self.translator.forms[bucket].has(form) {
                continue;
            }
            let others = ["attempt-single", "attempt-count", "attempt-list"];
            let other = others
                .iter()
                .filter_map(|form| self.find(&Key::new(&declaration.key.id, Some(form))))
                .find(|entry| entry.layer == self.layer);
            if let Some(other) = other {
                let message = format!("`{}` lacks `{}`", self.tag, declaration.key);
                report.error(
                    other.place,
                    message,
                    "a bucket needs both attempt forms, or neither",
                );
            }
        }
    }

    /// Folders were written before every bucket had attempt forms, so this never fails a strict build.
    fn lacking_attempts(&self, absent: &[&Declaration], report: &mut Report) {
        let is_own = |id, form| {
            self.find(&Key::new(id, Some(form)))
                .is_some_and(|entry| entry.layer == self.layer)
        };
        let mut lacking = absent.to_vec();
        lacking.retain(|declaration| declaration.absent == Absent::Fine);
        lacking.retain(
            |Declaration {
                 key,
                 message,
                 is_in_english,
                 ..
             }| {
                let is_needed =
                    |(_, form)| matches!(form, Form::AttemptSingle | Form::AttemptCount);
                *is_in_english
                    && message.form.is_some_and(is_needed)
                    && (is_own(&key.id, "past-single") || is_own(&key.id, "past-count"))
            },
        );
        if let Some(first) = lacking.first() {
            let message = format!(
                "`{}` lacks attempt forms, so a refused call reads as an attempt to use its tool, or in English",
                self.tag
            );
            report.progress(self.place_for(first), message, to_translate(&lacking));
        }
    }

    /// The single form stands in for a list, which is wrong where the language words the two differently.
    fn lacking_attempt_lists(&self, absent: &[&Declaration], report: &mut Report) {
        for Declaration { key, message, .. } in absent {
            let entry = |form| self.find(&Key::new(&key.id, Some(form)));
            if let Some((_, Form::AttemptList)) = message.form
                && let [Some(single), Some(list), Some(attempt)] =
                    ["past-single", "past-list", "attempt-single"].map(entry)
                && attempt.layer == self.layer
                && wordings(&single.pattern, self.own()) != wordings(&list.pattern, self.own())
            {
                let message = format!("`{}` lacks `{key}`", self.tag);
                let help = "`.past-list` differs from `.past-single`, so add `.attempt-list` too";
                report.progress(attempt.place, message, help);
            }
        }
    }

    fn missing(&self, absent: &[&Declaration], report: &mut Report) {
        let (mut needed, mut wanted) = (Vec::new(), Vec::new());
        for &declaration in absent {
            let falls_back = declaration
                .message
                .form
                .is_some_and(|(bucket, _)| !self.translator.forms[bucket].is_worded());
            match declaration.absent {
                Absent::Fine => {}
                Absent::Error if !falls_back => needed.push(declaration),
                _ => wanted.push(declaration),
            }
        }
        let tag = self.tag;
        if self.is_partial {
            needed.append(&mut wanted);
        }
        if let Some(first) = wanted.first() {
            let names = self.names(&wanted);
            let message = format!(
                "`{tag}` lacks {}, for which others stand in",
                messages(names.len())
            );
            report.warning(self.place_for(first), message, to_translate(&wanted));
        }
        let Some(first) = needed.first() else { return };
        let names = self.names(&needed);
        let or_partial = match tag {
            REFERENCE => String::new(),
            _ => format!(", or write `partial: [{tag}]` in buckets.yaml to fall back to English"),
        };
        if self.is_partial {
            let message = format!(
                "`{tag}` is partial: English stands in for {}",
                messages(names.len())
            );
            report.progress(self.place_for(first), message, to_translate(&needed));
        } else if names.len() > MOST_LISTED_APART {
            let message = format!("`{tag}` lacks {} messages", names.len());
            let help = format!("add them{or_partial}\n{}", to_translate(&needed));
            report.error(self.place_for(first), message, help);
        } else {
            for (forms, name) in by_id(&needed).values().zip(names) {
                let lines = forms.iter().map(|form| match &form.key.attribute {
                    Some(attribute) => format!(".{attribute} = …"),
                    None => format!("{} = …", form.key.id),
                });
                let help = format!("add {}{or_partial}", quoted(lines));
                report.error(
                    self.place_for(forms[0]),
                    format!("`{tag}` lacks {name}"),
                    help,
                );
            }
        }
    }

    /// For each id: itself where all of it is missing, else its missing forms.
    fn names(&self, missing: &[&Declaration]) -> Vec<String> {
        let mut names = Vec::new();
        for (id, forms) in by_id(missing) {
            if self.own().heads.contains_key(id) {
                names.push(quoted(forms.iter().map(|form| &form.key)));
            } else {
                names.push(format!("`{id}`"));
            }
        }
        names
    }

    /// Where a missing message should be written.
    fn place_for(&self, declaration: &Declaration) -> Place<'a> {
        let own = self.own();
        if let Some(head) = own
            .heads
            .get(&declaration.key.id)
            .filter(|head| head.layer == self.layer)
        {
            return head.place;
        }
        let files: Vec<_> = own
            .files
            .iter()
            .filter(|(_, layer)| *layer == self.layer)
            .collect();
        let usual = files
            .iter()
            .find(|(file, _)| file_name(&file.path) == declaration.message.file);
        usual.unwrap_or(&files[0]).0.start()
    }
}

fn to_translate(missing: &[&Declaration]) -> String {
    still_to_translate(missing.iter().map(|declaration| &declaration.message))
}

fn by_id<'d>(declarations: &[&'d Declaration]) -> BTreeMap<&'d str, Vec<&'d Declaration>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &declaration in declarations {
        groups
            .entry(declaration.key.id.as_str())
            .or_default()
            .push(declaration);
    }
    groups
}

fn messages(count: usize) -> String {
    format!("{count} message{}", if count == 1 { "" } else { "s" })
}
