//! Keeps an extension's locales up with English: `phrases new`, `status`, `sync` and `confirm`.

mod edit;
mod status;
mod template;

use std::collections::BTreeMap;
use std::fmt::Write;

pub use self::status::{fallback_warnings, status};
use self::template::{drafts, template};
use crate::checked::{Grammar, Plurals, Progress, State};
use crate::compile::compile;
use crate::progress::change;
use crate::record::{RECORD_FILE, Record};
use crate::source::{File, Folder};
use crate::tag::Tag;

/// What a command would write, and tell the user.
#[derive(Default)]
pub struct Changes {
    /// The new text of each file, by its path in the folder.
    pub files: BTreeMap<String, String>,
    pub report: String,
}

impl Changes {
    fn set_record(&mut self, record: &Record, grammar: &Grammar) {
        if *record != grammar.record {
            self.files.insert(RECORD_FILE.to_owned(), record.text());
        }
    }
}

/// The files of a locale that `folder` doesn't have yet. The report calls the folder `name`.
pub fn new_locale(
    tag: &str,
    built_in: &Folder,
    folder: &Folder,
    name: &str,
) -> Result<Changes, String> {
    let tag = parse_tag(tag)?;
    if folder.locale_files(&tag.name).next().is_some() {
        return Err(format!(
            "{name}/{} already has phrases; nothing was written",
            tag.name
        ));
    }
    let grammar = compile(built_in, Some(folder));
    if let Some(error) = grammar
        .errors()
        .find(|error| error.path.ends_with(RECORD_FILE))
    {
        return Err(format!("mend this error first\n\n{error}"));
    }
    let mut changes = Changes::default();
    for (file, text) in template(&tag, &grammar, built_in, folder) {
        changes.files.insert(format!("{}/{file}", tag.name), text);
    }
    let mut with_locale = folder.clone();
    with_locale
        .files
        .extend(Folder::new(name, &changes.files).files);
    let mut record = grammar.record.clone();
    for locale in compile(built_in, Some(&with_locale)).progress {
        if locale.tag == tag.name {
            record.set(&locale, |state| *state != State::Missing);
        }
    }
    changes.set_record(&record, &grammar);
    changes.report =
        format!("Translate the .ftl files from the top, then run: toolfold phrases check {name}\n");
    Ok(changes)
}

/// Gives each locale today's English wherever it has no translation, and records that. Translations stay, byte for byte.
pub fn sync(grammar: &Grammar, folder: &Folder) -> Result<Changes, String> {
    ensure_readable(grammar, folder)?;
    let (mut changes, mut record) = (Changes::default(), grammar.record.clone());
    for locale in &grammar.progress {
        let Progress {
            tag,
            has_own_parent,
            ..
        } = locale;
        let files: Vec<_> = folder.locale_files(tag).collect();
        let plurals = Plurals::of(tag);
        let missing = locale.names(|state| *state == State::Missing && !has_own_parent);
        for entry in drafts(&plurals, grammar, |message| {
            missing.contains(&&*message.name)
        }) {
            edit::add(&entry, &files, &mut changes.files);
        }
        let outdated = locale.names(|state| *state == State::OldEnglish);
        for &name in &outdated {
            for entry in drafts(&plurals, grammar, |message| message.name == name) {
                edit::replace(name, &entry, &files, &mut changes.files);
            }
        }
        record.set(locale, |state| match state {
            State::Missing => !has_own_parent,
            state => !state.is_stale(),
        });
        let stale = locale.names(State::is_stale);
        for (count, text) in [
            (missing.len(), "added, to translate"),
            (outdated.len(), "given the new English, to translate"),
            (stale.len(), "stale, which `toolfold phrases status` lists"),
        ] {
            if count > 0 {
                let _ = writeln!(changes.report, "{tag}: {count} {text}");
            }
        }
    }
    record
        .0
        .retain(|tag, _| folder.locale_files(tag).next().is_some());
    if changes.files.is_empty() {
        changes.report += "no locale lacks anything\n";
    }
    changes.set_record(&record, grammar);
    Ok(changes)
}

/// Records that stale entries are right for today's English: those in `names`, each a message or one of its forms, or
/// else all of the locale's.
pub fn confirm(
    tag: &str,
    names: &[String],
    grammar: &Grammar,
    folder: &Folder,
) -> Result<Changes, String> {
    ensure_readable(grammar, folder)?;
    let tag = parse_tag(tag)?.name;
    let locale = grammar.progress.iter().find(|locale| locale.tag == tag);
    let locale = locale.ok_or_else(|| format!("the folder has no translation into `{tag}`"))?;
    let takes = |name: &str, entry: &str| entry == name || entry.split('.').next() == Some(name);
    let stale = locale.names(State::is_stale);
    if let Some(name) = names
        .iter()
        .find(|name| !stale.iter().any(|entry| takes(name, entry)))
    {
        return Err(format!(
            "`{name}` is not stale in `{tag}`; nothing was written"
        ));
    }
    let (mut changes, mut record) = (Changes::default(), grammar.record.clone());
    for entry in &locale.entries {
        if let (State::Stale(earlier), Some(english)) = (&entry.state, &entry.english)
            && (names.is_empty() || names.iter().any(|name| takes(name, &entry.name)))
        {
            let _ = writeln!(
                changes.report,
                "{tag}: confirmed {}\n{}",
                entry.name,
                change(earlier, english, "  ")
            );
            record
                .0
                .entry(tag.clone())
                .or_default()
                .insert(entry.name.clone(), english.clone());
        }
    }
    if stale.is_empty() {
        changes.report = format!("nothing is stale in `{tag}`\n");
    }
    changes.set_record(&record, grammar);
    Ok(changes)
}

fn parse_tag(tag: &str) -> Result<Tag, String> {
    Tag::parse(tag).map_err(|mend| format!("`{tag}` is no language tag: {mend}"))
}

/// What can't be parsed would be counted as missing, and added a second time.
fn ensure_readable(grammar: &Grammar, folder: &Folder) -> Result<(), String> {
    let is_sound = |file: &File| {
        let mut locales = grammar.progress.iter().filter(|locale| locale.is_readable);
        locales.any(|locale| {
            folder
                .locale_files(&locale.tag)
                .any(|own| own.path == file.path)
        })
    };
    let mut errors = Vec::new();
    for error in grammar.errors() {
        if !folder
            .files
            .iter()
            .any(|file| file.shown == error.path && is_sound(file))
        {
            errors.push(error.to_string());
        }
    }
    if errors.is_empty() {
        Ok(())
    } else {
        Err(format!(
            "mend these errors first\n\n{}",
            errors.join("\n\n")
        ))
    }
}
