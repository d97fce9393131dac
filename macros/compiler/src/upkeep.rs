//! Keeps an extension's locales up with English: `phrases status` and `phrases sync`.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::checked::Progress;
use crate::checked::{Grammar, Plurals};
use crate::declare::file_name;
use crate::source::{File, Folder};
use crate::template::{DraftEntry, drafts};

/// The new text of each file that changes, by its path in the folder, and a line for each locale.
#[derive(Default)]
pub struct Synced {
    pub files: BTreeMap<String, String>,
    pub report: String,
}

/// A line for each locale of `folder`, which `grammar` was compiled with.
pub fn status(grammar: &Grammar, folder: &Folder) -> Result<String, String> {
    ensure_readable(grammar, folder)?;
    let widest = grammar.progress.iter().map(|locale| locale.tag.len()).max();
    let Some(widest) = widest else {
        return Ok("the folder has no locale but English\n".to_owned());
    };
    let mut report = String::new();
    for Progress {
        tag,
        translated,
        untranslated,
        missing,
        ..
    } in &grammar.progress
    {
        let total = translated + untranslated + missing.len();
        // Rounded down, so that 100% means all.
        let share = (translated * 100).checked_div(total).unwrap_or(100);
        let _ = write!(
            report,
            "{tag:widest$} {share:3}%  {translated} of {total} translated"
        );
        if *untranslated > 0 {
            let _ = write!(report, ", {untranslated} still in English");
        }
        if !missing.is_empty() {
            let _ = write!(report, ", {} missing", missing.len());
        }
        report.push('\n');
    }
    Ok(report)
}

/// Adds to each locale of `folder` the English text of what it lacks. All that is there stays, byte for byte.
pub fn sync(grammar: &Grammar, folder: &Folder) -> Result<Synced, String> {
    ensure_readable(grammar, folder)?;
    let mut synced = Synced::default();
    for Progress {
        tag,
        missing,
        has_own_parent,
        ..
    } in &grammar.progress
    {
        if missing.is_empty() || *has_own_parent {
            continue;
        }
        let files: Vec<_> = folder.locale_files(tag).collect();
        for entry in drafts(&Plurals::of(tag), grammar, |message| {
            missing.contains(&message.name)
        }) {
            add(&entry, &files, &mut synced.files);
        }
        let _ = writeln!(synced.report, "{tag}: added {} to translate", missing.len());
    }
    if synced.files.is_empty() {
        synced.report = "no locale lacks anything\n".to_owned();
    }
    Ok(synced)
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

fn add(entry: &DraftEntry, files: &[&File], changed: &mut BTreeMap<String, String>) {
    let started = files
        .iter()
        .find(|file| end_of_message(&file.text, &entry.id).is_some());
    let file = started.or(files
        .iter()
        .find(|file| file_name(&file.path) == entry.file));
    let path = match file {
        Some(file) => file.path.clone(),
        None => format!("{}/{}", files[0].folder().unwrap_or_default(), entry.file),
    };
    let text = changed.entry(path).or_insert_with(|| {
        file.map_or_else(String::new, |file| {
            String::from_utf8_lossy(&file.bytes).into_owned()
        })
    });
    let (at, addition) = match end_of_message(text, &entry.id) {
        Some(end) => (end, entry.body.clone()),
        None if text.trim_start_matches('\u{feff}').is_empty() => (text.len(), entry.whole()),
        None if text.ends_with('\n') => (text.len(), format!("\n{}", entry.whole())),
        None => (text.len(), format!("\n\n{}", entry.whole())),
    };
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    text.insert_str(at, &addition.replace('\n', newline));
}

/// Where a message's last line ends, before its newline.
fn end_of_message(text: &str, id: &str) -> Option<usize> {
    let (mut at, mut end) = (0, None);
    for line in text.split_inclusive('\n') {
        let after_id = line.trim_start_matches('\u{feff}').strip_prefix(id);
        let starts_it = after_id.is_some_and(|rest| rest.trim_start().starts_with('='));
        let starts_another =
            line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '#' || c == '-');
        if end.is_some() && starts_another {
            break;
        }
        if starts_it || end.is_some() && !line.trim().is_empty() {
            end = Some(at + line.trim_end_matches(['\r', '\n']).len());
        }
        at += line.len();
    }
    end
}
