//! Checks that a locale has the messages that it should, and no others.

use std::collections::{BTreeMap, BTreeSet};

use crate::catalog::{self, Catalog, Key};
use crate::diagnostic::{Report, quoted};
use crate::lower;
use crate::messages::{Absent, Message, file_name};

/// Past this many missing messages, one diagnostic lists them all.
const MOST_LISTED_APART: usize = 5;

pub(crate) struct Coverage<'c, 'a> {
    pub tag: &'c str,
    /// The locale's catalog, then those it inherits from.
    pub catalogs: &'c [&'c Catalog<'a>],
    pub messages: &'c [Message],
    /// Messages that others refer to, which are helpers and need no declaration.
    pub referenced: &'c BTreeSet<Key>,
    /// The layer being checked; those below it are known to be sound.
    pub layer: u8,
    pub is_partial: bool,
}

pub(crate) fn referenced<'c, 'a: 'c>(catalogs: impl Iterator<Item = &'c Catalog<'a>>) -> BTreeSet<Key> {
    let mut keys = BTreeSet::new();
    for entry in catalogs.flat_map(|catalog| catalog.entries.values()) {
        catalog::walk(&entry.pattern, &mut |expression| keys.extend(catalog::reference(expression)));
    }
    keys
}

impl Coverage<'_, '_> {
    pub fn check(&self, report: &mut Report) {
        let Some(own) = self.catalogs.first() else { return };
        let mut meant = self.unknown(own, report);
        meant.extend(own.excused.iter().map(|id| Key::new(id, None)));
        if own.has_unreadable_file {
            return;
        }
        let is_missing = |message: &&Message| {
            message.absent == Absent::IsAFault
                && lower::find(self.catalogs, &message.key).is_none()
                && !meant.contains(&message.key)
                && !meant.contains(&Key::new(&message.key.id, None))
        };
        let missing: Vec<_> = self.messages.iter().filter(is_missing).collect();
        // A regional folder is not to blame for what its parent lacks.
        if !missing.is_empty() && self.catalogs.len() == 1 {
            self.missing(own, &missing, report);
        }
    }

    /// Reports what the grammar doesn't have, and returns what was probably meant.
    fn unknown(&self, own: &Catalog<'_>, report: &mut Report) -> BTreeSet<Key> {
        let mut ids: Vec<_> = self.messages.iter().map(|message| message.key.id.as_str()).collect();
        ids.dedup();
        let mut meant = BTreeSet::new();
        for (key, entry) in own.entries.iter().filter(|(_, entry)| entry.layer == self.layer) {
            if key.is_term()
                || self.referenced.contains(key)
                || self.messages.iter().any(|message| message.key == *key)
            {
                continue;
            }
            let same_id = self.messages.iter().filter(|message| message.key.id == key.id);
            let forms: Vec<_> = same_id.filter_map(|message| message.key.attribute.as_deref()).collect();
            match &key.attribute {
                _ if !ids.contains(&key.id.as_str()) => {
                    let place = own.heads.get(&key.id).map_or(entry.place, |head| head.place);
                    meant
                        .extend(report.unknown(place, "message", &key.id, &ids).map(|id| Key::new(id, None)));
                }
                Some(form) if !forms.is_empty() => {
                    let form = report.unknown(entry.place, &format!("form of `{}`,", key.id), form, &forms);
                    meant.extend(form.map(|form| Key::new(&key.id, Some(form))));
                }
                Some(_) => {
                    let help = format!("write its text right after `{} =`", key.id);
                    report.error(entry.place, format!("`{}` has no forms", key.id), help);
                    meant.insert(Key::new(&key.id, None));
                }
                None => {
                    let help =
                        format!("write each form on its own line, starting with a dot: `.{} = …`", forms[0]);
                    report.error(
                        entry.place,
                        format!("the bucket `{}` has text outside its forms", key.id),
                        help,
                    );
                    meant.insert(key.clone());
                }
            }
        }
        meant
    }

    fn missing(&self, own: &Catalog<'_>, missing: &[&Message], report: &mut Report) {
        let tag = self.tag;
        let files: Vec<_> =
            own.files.iter().filter(|(_, layer)| *layer == self.layer).map(|(file, _)| *file).collect();
        let Some(first_file) = files.first() else { return };
        let place_for = |message: &Message| {
            let usual = files.iter().find(|file| file_name(&file.path) == message.file).unwrap_or(first_file);
            own.heads
                .get(&message.key.id)
                .filter(|head| head.layer == self.layer)
                .map_or(usual.start(), |head| head.place)
        };
        let mut by_id: BTreeMap<&str, Vec<&Message>> = BTreeMap::new();
        for message in missing {
            by_id.entry(&message.key.id).or_default().push(message);
        }
        let name = |(id, forms): (&&str, &Vec<&Message>)| match own.heads.contains_key(*id) {
            true => quoted(forms.iter().map(|form| &form.key)),
            false => format!("`{id}`"),
        };
        let all = || by_id.iter().map(name).collect::<Vec<_>>().join(", ");
        let or_partial = match tag {
            crate::grammar::REFERENCE => String::new(),
            _ => format!(", or write `partial: [{tag}]` in buckets.yaml to fall back to English"),
        };
        if self.is_partial {
            let message = format!("`{tag}` is partial: {} messages fall back to English", by_id.len());
            report.warning(place_for(missing[0]), message, format!("still to translate: {}", all()));
        } else if by_id.len() > MOST_LISTED_APART {
            let message = format!("`{tag}` lacks {} messages", by_id.len());
            report.error(place_for(missing[0]), message, format!("add {}{or_partial}", all()));
        } else {
            for (id, forms) in &by_id {
                let lines = forms.iter().map(|form| match &form.key.attribute {
                    Some(attribute) => format!(".{attribute} = …"),
                    None => format!("{id} = …"),
                });
                let message = format!("`{tag}` lacks {}", name((id, forms)));
                report.error(place_for(forms[0]), message, format!("add {}{or_partial}", quoted(lines)));
            }
        }
    }
}
