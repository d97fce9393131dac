//! Tests a grammar against goldens: files that each hold some calls and the text that they should give.
//! Needs the feature `goldens`, which is meant for `[dev-dependencies]`.
//!
//! This is the only module that touches files. `docs/phrases.md` has their format.
//!
//! ```no_run
//! use toolfold::goldens::{self, Mode};
//! # toolfold::grammar! { mod shop { locales: ["en"] } }
//!
//! # fn main() -> std::io::Result<()> {
//! let report = goldens::test("goldens", shop::Locale::ALL.iter().copied(), Mode::Check)?;
//! assert!(report.passed(), "{report}");
//! # Ok(())
//! # }
//! ```

mod disk;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod file_system;
mod golden;
#[cfg(feature = "runtime-phrases")]
#[doc(hidden)]
pub mod import;
mod report;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};

use toolfold_rules::{Form, Named};

#[doc(hidden)]
pub use self::disk::Disk;

use self::golden::Golden;
pub use self::report::{Difference, Report};
use crate::Language;

/// What to do about a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Report it.
    Check,
    /// Write the new text into the golden.
    Update,
}

/// Runs the `.yaml` files in and below `folder`.
///
/// `languages` are those of one grammar. Of them, those are tested that the grammar's own folder has phrases
/// for, or else all; a golden may name others under `locales`.
///
/// # Errors
///
/// If there is no golden, or one can't be read or written. The message names the file and the cause.
#[cfg(not(target_family = "wasm"))]
pub fn test(
    folder: impl AsRef<Path>,
    languages: impl IntoIterator<Item = impl Into<Language>>,
    mode: Mode,
) -> io::Result<Report> {
    __test_on(
        &file_system::FileSystem,
        folder.as_ref(),
        languages.into_iter().map(Into::into).collect(),
        mode,
    )
}

/// For the npm package. No part of the API.
#[doc(hidden)]
pub fn __test_on(
    disk: &dyn Disk,
    folder: &Path,
    mut languages: Vec<Language>,
    mode: Mode,
) -> io::Result<Report> {
    let reached = Arc::new(Mutex::default());
    for language in &mut languages {
        language.words.reached = Some(reached.clone());
    }
    let mut paths = disk.files(folder).map_err(|error| about(folder, error))?;
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "yaml" || extension == "yml")
    });
    if paths.is_empty() {
        return Err(about(
            folder,
            io::Error::other("this folder has no .yaml file"),
        ));
    }
    paths.sort();
    let mut report = Report {
        files: paths.len(),
        ..Report::default()
    };
    for path in &paths {
        test_file(disk, path, &languages, mode, &mut report).map_err(|error| about(path, error))?;
    }
    if let Some((language, reached)) = languages.first().zip(reached.lock().ok()) {
        for (index, bucket) in language.rules().buckets.iter().enumerate() {
            // A label, and the title of an approval, vary with nothing that a golden would hold.
            let forms = Form::ALL
                .iter()
                .filter(|form| !matches!(form, Form::Label | Form::TitleWaiting))
                .filter(|&&form| bucket.own_forms.has(form) && !reached.contains(&(index, form)));
            report
                .unreached
                .extend(forms.map(|form| format!("{}.{}", bucket.name, form.name())));
        }
    }
    Ok(report)
}

fn test_file(
    disk: &dyn Disk,
    path: &Path,
    languages: &[Language],
    mode: Mode,
    report: &mut Report,
) -> io::Result<()> {
    let source = io::read_to_string(&*disk.read(path)?)?;
    let golden = Golden::parse(&source)?;
    let turns = golden.turns(disk, path)?;
    let mut text = golden.text.clone().unwrap_or_default();
    let mut differences = Vec::new();
    for language in golden.languages(languages)? {
        let actual = golden.render(&turns, language);
        let expected = text.insert(language.tag().to_owned(), actual.clone());
        if expected.as_deref().map(str::trim_end) != Some(actual.trim_end()) {
            differences.push(Difference {
                file: path.to_owned(),
                locale: language.tag().to_owned(),
                expected,
                actual,
            });
        }
    }
    if mode == Mode::Check {
        report.differences.extend(differences);
    } else if !differences.is_empty() {
        disk.write(path, &with_text(&source, &text)?)?;
        report.updated.push(path.to_owned());
    }
    Ok(())
}

/// The file with a new `text`, and all else as it was.
fn with_text(source: &str, text: &BTreeMap<String, String>) -> io::Result<String> {
    let lines: Vec<_> = source.trim_start_matches('\u{feff}').lines().collect();
    let start = lines
        .iter()
        .position(|line| line.starts_with("text:"))
        .unwrap_or(lines.len());
    let is_inside = |line: &&&str| line.is_empty() || line.starts_with(' ');
    let end =
        (start + 1 + lines.iter().skip(start + 1).take_while(is_inside).count()).min(lines.len());
    let mut block = vec!["text:".to_owned()];
    for (tag, text) in text {
        block.push(format!("  {tag}: |2"));
        block.extend(text.lines().map(|line| {
            if line.is_empty() {
                String::new()
            } else {
                format!("    {line}")
            }
        }));
    }
    let all: Vec<_> = lines[..start]
        .iter()
        .copied()
        .chain(block.iter().map(String::as_str))
        .chain(lines[end..].iter().copied())
        .collect();
    let line_end = if source.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    let updated = all.join(line_end) + line_end;
    match Golden::parse(&updated) {
        Ok(_) => Ok(updated),
        Err(_) => Err(io::Error::other(
            "its text can't be written; start each top-level key on a line of its own",
        )),
    }
}

fn about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
