//! The translator's commands: `locales`, and `phrases new`, `import`, `check`, `sync`, `status`, `test` and `preview`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};
use toolfold::__private::{built_in_folder, import, preview_table, write_files};
use toolfold::goldens::{self, Mode};
use toolfold_compiler::template::template;
use toolfold_compiler::{Folder, Grammar, compile, upkeep};

use crate::args::{Phrases, Wording};
use crate::language::{self, phrasebook, read_phrases};

pub fn run(command: Phrases, wording: &Wording) -> Result<()> {
    match command {
        Phrases::New { tag, dir } => new(&tag, &dir),
        Phrases::Check { dir, strict } => {
            let mut grammar = compile(&built_in_folder(), Some(&read_phrases(&dir)?));
            if strict {
                grammar.make_strict();
            }
            report_faults(&grammar, &dir)
        }
        Phrases::Sync { dir } => sync(&dir),
        Phrases::Status { dir } => status(&dir),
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
    let mut tags: Vec<_> = book
        .languages()
        .map(|language| language.tag().to_owned())
        .collect();
    // The pseudo-locale comes last, and is no language. English stays first.
    tags.pop();
    tags[1..].sort();
    Ok(writeln!(io::stdout(), "{}", tags.join("\n"))?)
}

fn new(tag: &str, dir: &Path) -> Result<()> {
    let name = dir.display().to_string();
    let (built_in, own) = (built_in_folder(), folder_or_empty(dir)?);
    let grammar = compile(&built_in, Some(&own));
    let template = template(tag, &grammar, &[&built_in, &own])
        .map_err(|mend| anyhow!("`{tag}` is no language tag: {mend}"))?;
    let folder = dir.join(&template.tag);
    ensure!(
        own.locale_files(&template.tag).next().is_none(),
        "{} already has phrases; nothing was written",
        folder.display()
    );
    fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
    write_files(
        template
            .files
            .iter()
            .map(|(file, text)| (folder.join(file), text.as_str())),
    )?;
    let mut out = io::stdout();
    template
        .files
        .keys()
        .try_for_each(|file| writeln!(out, "wrote {}", folder.join(file).display()))?;
    Ok(writeln!(
        out,
        "Translate them, then run: toolfold phrases check {name}"
    )?)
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
    let files: Vec<_> = phrases
        .chain(new_goldens.filter(|(path, _)| !path.exists()))
        .collect();
    for folder in files.iter().filter_map(|(path, _)| path.parent()) {
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    write_files(files.iter().map(|(path, text)| (path, *text)))?;
    let mut out = io::stdout();
    for (path, _) in &files {
        writeln!(out, "wrote {}", path.display())?;
    }
    Ok(writeln!(out, "{}", draft.report)?)
}

fn sync(dir: &Path) -> Result<()> {
    let folder = read_phrases(dir)?;
    let grammar = compile(&built_in_folder(), Some(&folder));
    let synced = upkeep::sync(&grammar, &folder).map_err(Error::msg)?;
    write_files(
        synced
            .files
            .iter()
            .map(|(file, text)| (dir.join(file), text.as_str())),
    )?;
    Ok(write!(io::stdout(), "{}", synced.report)?)
}

fn status(dir: &Path) -> Result<()> {
    let folder = read_phrases(dir)?;
    let grammar = compile(&built_in_folder(), Some(&folder));
    let report = upkeep::status(&grammar, &folder).map_err(Error::msg)?;
    Ok(write!(io::stdout(), "{report}")?)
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
    let report = goldens::test(folder, phrasebook(wording)?.languages(), mode)?;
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
