//! Which phrases and which locale a command speaks in.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use toolfold::{Language, Locale, Phrasebook};
use toolfold_compiler::Folder;

use crate::args::Wording;
use crate::output::tell;

/// The locales of the built-in phrases, or of a folder laid over them.
pub struct Languages(Option<Phrasebook>);

impl Languages {
    pub fn load(wording: &Wording) -> Result<Self> {
        // The compiled grammar has no pseudo-locale, and needs no loading.
        let wants_pseudo = wording
            .lang
            .as_ref()
            .is_some_and(|lang| lang.to_lowercase().replace('_', "-").contains("en-xa"));
        let book = (wording.phrases.is_some() || wants_pseudo).then(|| phrasebook(wording));
        Ok(Self(book.transpose()?))
    }

    pub fn find(&self, wish: &str) -> Option<Language> {
        match &self.0 {
            Some(book) => book.find(wish),
            None => Locale::find(wish).map(Language::from),
        }
    }

    pub fn choose(&self, wording: &Wording) -> Result<Language> {
        let Some(wish) = &wording.lang else {
            return self.usual();
        };
        if let Some(language) = self.find(wish) {
            return Ok(language);
        }
        let language = self.usual()?;
        tell(format_args!(
            "warning: no locale matches `{wish}`, so this is in `{}`; see `toolfold locales`",
            language.tag()
        ));
        Ok(language)
    }

    fn usual(&self) -> Result<Language> {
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
            .find_map(|wish| self.find(&wish))
            .or_else(|| self.find("en"))
            .context("no locale is there")
    }
}

pub fn choose(wording: &Wording) -> Result<Language> {
    Languages::load(wording)?.choose(wording)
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
