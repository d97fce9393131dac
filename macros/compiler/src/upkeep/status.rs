//! How far each locale has got, in words.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::ensure_readable;
use crate::checked::{EntryProgress, Grammar, Progress, State};
use crate::progress::change;
use crate::source::Folder;

/// For each locale of `folder`, which `grammar` was compiled with: its share, that of each area, and what is stale.
pub fn status(grammar: &Grammar, folder: &Folder) -> Result<String, String> {
    ensure_readable(grammar, folder)?;
    let widest = grammar.progress.iter().map(|locale| locale.tag.len()).max();
    let Some(widest) = widest else {
        return Ok("the folder has no locale but English\n".to_owned());
    };
    let mut report = String::new();
    for Progress { tag, entries, .. } in &grammar.progress {
        let counted = || entries.iter().filter(|entry| entry.state != State::Sign);
        let _ = writeln!(report, "{tag:widest$} {}", share(counted()));
        let areas: BTreeSet<_> = counted().map(|entry| entry.area).collect();
        for &area in areas.iter().filter(|_| areas.len() > 1) {
            let share = share(counted().filter(|entry| entry.area == area));
            let _ = writeln!(report, "  {:19} {share}", area.name());
        }
        for entry in entries {
            if let (State::Stale(earlier), Some(english)) = (&entry.state, &entry.english) {
                let _ = writeln!(
                    report,
                    "  stale: {}\n{}",
                    entry.name,
                    change(earlier, english, "    ")
                );
            }
        }
    }
    Ok(report)
}

fn share<'e>(entries: impl Iterator<Item = &'e EntryProgress>) -> String {
    let states: Vec<_> = entries.map(|entry| &entry.state).collect();
    let count =
        |is_wanted: fn(&State) -> bool| states.iter().filter(|state| is_wanted(state)).count();
    let (translated, total) = (count(|state| *state == State::Translated), states.len());
    // Rounded down, so that 100% means all.
    let percent = (translated * 100).checked_div(total).unwrap_or(100);
    let mut text = format!("{percent:3}%  {translated} of {total} translated");
    for (count, label) in [
        (count(State::is_stale), "stale"),
        (count(State::is_in_english), "still in English"),
        (count(|state| *state == State::Missing), "missing"),
    ] {
        if count > 0 {
            let _ = write!(text, ", {count} {label}");
        }
    }
    text
}

/// A line for each locale whose goldens may hold other words than its own, and so prove nothing of it.
pub fn fallback_warnings(grammar: &Grammar) -> Vec<String> {
    let warning = |locale: &Progress| {
        let left = locale.names(|state| state.is_in_english() || *state == State::Missing);
        (!left.is_empty()).then(|| {
            format!(
                "warning: `{}` is not wholly translated, so its goldens may hold only the words that stand in",
                locale.tag
            )
        })
    };
    grammar.progress.iter().filter_map(warning).collect()
}
