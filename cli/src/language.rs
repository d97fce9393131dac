//! Which phrases and which locale a command speaks in.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use toolfold::{Language, Locale, Phrasebook};
use toolfold_compiler::Folder;

use crate::args::Wording;
use crate::output::tell;

pub fn choose(wording: &Wording) -> Result<Language> {
    // The compiled grammar has no pseudo-locale, and needs no loading.
    let wants_pseudo = wording
        .lang
        .as_ref()
        .is_some_and(|lang| lang.to_lowercase().replace('_', "-").contains("en-xa"));
    let book = (wording.phrases.is_some() || wants_pseudo)
        .then(|| phrasebook(wording))
        .transpose()?;
    let find = |wish: &str| match &book {
        Some(book) => book.find(wish),
        None => Locale::find(wish).map(Language::from),
    };
    let usual = || {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(variable);
        // As in gettext, `LC_ALL=C` means English whatever else is set.
        let wishes =
            variable("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
        wishes
            .into_iter()
            .chain(locale)
            .chain(sys_locale::get_locales())
            .find_map(|wish| find(&wish))
            .or_else(|| find("en"))
            .context("no locale is there")
    };
    let Some(wish) = &wording.lang else {
        return usual();
    };
    find(wish).map_or_else(
        || {
            let language = usual()?;
            tell(format_args!(
                "warning: no locale matches `{wish}`, so this is in `{}`; see `toolfold locales`",
                language.tag()
            ));
            Ok(language)
        },
        Ok,
    )
}

pub fn phrasebook(wording: &Wording) -> Result<Phrasebook> {
    let Some(dir) = &wording.phrases else {
        return Ok(Phrasebook::built_in());
    };
    let folder = read_phrases(dir)?;
    let name = dir.display().to_string();
    Phrasebook::extended(
        &name,
        folder.files.iter().map(|file| (&file.path, &file.bytes)),
    )
    .map_err(|faults| anyhow!("the phrases in {name} have errors\n\n{faults}"))
}

pub fn read_phrases(dir: &Path) -> Result<Folder> {
    let folder =
        Folder::read(dir, &dir.display().to_string()).context("can't read the phrase folder")?;
    ensure!(
        !folder.files.is_empty(),
        "{} holds no phrases: expected `buckets.yaml`, or folders such as `pl/` with .ftl files",
        dir.display()
    );
    Ok(folder)
}
