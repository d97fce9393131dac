//! The translator's commands: `locales`, and `phrases new`, `import`, `check`, `sync`, `confirm`, `status`, `test`
//! and `preview`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use toolfold::__private::{built_in_folder, grammar_of, import, preview_table, write_files};
use toolfold::goldens::{self, Mode};
use toolfold_compiler::upkeep::{self, Changes};
use toolfold_compiler::{Folder, Grammar, compile};

use crate::args::{Phrases, Wording};
use crate::language::{self, phrasebook, read_phrases};

pub fn run(command: Phrases, wording: &Wording) -> Result<()> {
    match command {
        Phrases::New { tag, dir } => new(&tag, &dir),
        Phrases::Check { dir, strict } => {
            let (mut grammar, _) = compiled(&dir)?;
            if strict {
                grammar.make_strict();
            }
            report_faults(&grammar, &dir)
        }
        Phrases::Sync { dir } => {
            let (grammar, folder) = compiled(&dir)?;
            apply(&dir, upkeep::sync(&grammar, &folder))
        }
        Phrases::Confirm { tag, names, dir } => {
            let (grammar, folder) = compiled(&dir)?;
            apply(&dir, upkeep::confirm(&tag, &names, &grammar, &folder))
        }
        Phrases::Status { dir } => {
            let (grammar, folder) = compiled(&dir)?;
            let report = upkeep::status(&grammar, &folder).map_err(Error::msg)?;
            Ok(write!(io::stdout(), "{report}")?)
        }
        Phrases::Test { goldens, update } => test(
            &goldens,
            if update { Mode::Update } else { Mode::Check },
            wording,
        ),
        Phrases::Preview { buckets } => preview(wording, &buckets),
        Phrases::Import { file, dir, goldens } => import(
            &file,
            &dir,
            &goldens.unwrap_or_else(|| dir.with_file_name("goldens")),
        ),
    }
}

pub fn list_locales(wording: &Wording) -> Result<()> {
    let book = phrasebook(wording)?;
    let mut languages: Vec<_> = book.languages().collect();
    // The pseudo-locale comes last, and is no language. English stays first.
    languages.pop();
    languages[1..].sort_by(|a, b| a.tag().cmp(b.tag()));
    let width = languages
        .iter()
        .map(|language| language.tag().len())
        .max()
        .unwrap_or(0);
    for language in languages {
        let line = format!(
            "{:width$}  {}",
            language.tag(),
            language.name().unwrap_or_default()
        );
        writeln!(io::stdout(), "{}", line.trim_end())?;
    }
    Ok(())
}

fn new(tag: &str, dir: &Path) -> Result<()> {
    let name = dir.display().to_string();
    apply(
        dir,
        upkeep::new_locale(tag, &built_in_folder(), &folder_or_empty(dir)?, &name),
    )
}

fn apply(dir: &Path, changes: Result<Changes, String>) -> Result<()> {
    let Changes { files, report } = changes.map_err(Error::msg)?;
    write_all(
        files
            .iter()
            .map(|(name, text)| (dir.join(name), text.as_str()))
            .collect(),
    )?;
    Ok(write!(io::stdout(), "{report}")?)
}

fn write_all(files: Vec<(PathBuf, &str)>) -> Result<()> {
    for folder in files.iter().filter_map(|(path, _)| path.parent()) {
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    write_files(files.iter().map(|(path, text)| (path, *text)))?;
    for (path, _) in &files {
        writeln!(io::stdout(), "wrote {}", path.display())?;
    }
    Ok(())
}

fn compiled(dir: &Path) -> Result<(Grammar, Folder)> {
    let folder = read_phrases(dir)?;
    Ok((compile(&built_in_folder(), Some(&folder)), folder))
}

fn folder_or_empty(dir: &Path) -> Result<Folder> {
    if dir.exists() {
        Ok(Folder::read(dir, &dir.display().to_string())?)
    } else {
        Ok(Folder::default())
    }
}

fn import(file: &Path, dir: &Path, goldens: &Path) -> Result<()> {
    let list = fs::read(file).with_context(|| file.display().to_string())?;
    let draft = import::draft(&list, &file.display().to_string(), &folder_or_empty(dir)?)
        .map_err(Error::msg)?;
    let phrases = draft
        .phrases
        .iter()
        .map(|(name, text)| (dir.join(name), text.as_str()));
    let new_goldens = draft
        .goldens
        .iter()
        .map(|(name, text)| (goldens.join(name), text.as_str()));
    write_all(
        phrases
            .chain(new_goldens.filter(|(path, _)| !path.exists()))
            .collect(),
    )?;
    Ok(writeln!(io::stdout(), "{}", draft.report)?)
}

fn report_faults(grammar: &Grammar, dir: &Path) -> Result<()> {
    for diagnostic in &grammar.diagnostics {
        let _ = writeln!(io::stderr(), "{diagnostic}\n");
    }
    let errors = grammar.errors().count();
    ensure!(
        errors == 0,
        "{} has {errors} error{}",
        dir.display(),
        if errors == 1 { "" } else { "s" }
    );
    Ok(writeln!(io::stdout(), "{} has no errors", dir.display())?)
}

fn test(folder: &Path, mode: Mode, wording: &Wording) -> Result<()> {
    let book = phrasebook(wording)?;
    let report = goldens::test(folder, book.languages(), mode)?;
    if mode == Mode::Update {
        for warning in upkeep::fallback_warnings(grammar_of(&book)) {
            let _ = writeln!(io::stderr(), "{warning}");
        }
    }
    writeln!(io::stdout(), "{report}")?;
    ensure!(
        report.passed(),
        "the goldens differ; if the new text is right, run again with --update"
    );
    Ok(())
}

fn preview(wording: &Wording, buckets: &[String]) -> Result<()> {
    let book = phrasebook(wording)?;
    let tags = match &wording.lang {
        Some(tags) => tags.clone(),
        None => language::choose(wording)?.tag().to_owned(),
    };
    let table = preview_table(&book, &tags, buckets).map_err(Error::msg)?;
    Ok(writeln!(io::stdout(), "{table}")?)
}
