//! The options and the appearance in their JSON form. A host gives only the keys that it changes.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::terminal::{Appearance, Glyphs};
use crate::{Language, Options, Style};

pub(super) type Changes = Map<String, Value>;

/// Finds the best language for some tags, which commas separate.
pub type FindLanguage<'f> = dyn Fn(&str) -> Option<Language> + Send + Sync + 'f;

/// Options that name their language and their style, and don't hold them.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NamedOptions {
    pub locale: String,
    style: StyleName,
    names: usize,
    time: bool,
    reveal: bool,
    tools: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum StyleName {
    Classic,
    Precise,
}

impl NamedOptions {
    pub fn of(options: &Options) -> Self {
        Self {
            locale: options.language.tag().to_owned(),
            style: match options.style {
                Style::Classic => StyleName::Classic,
                Style::Precise => StyleName::Precise,
            },
            names: options.names,
            time: options.time,
            reveal: options.language.reveals_secrets,
            tools: BTreeMap::new(),
        }
    }

    /// In English, if no locale matches.
    pub fn options(&self, find: &FindLanguage<'_>) -> Result<Options, String> {
        let mut language = find(&self.locale)
            .or_else(|| find("en"))
            .ok_or("the grammar has no English")?;
        for (tool, like) in &self.tools {
            let unknown =
                || format!("`tools.{tool}` is \"{like}\", which is no known tool or bucket");
            language = language.with_tool(tool, like).ok_or_else(unknown)?;
        }
        language.reveals_secrets = self.reveal;
        let style = match self.style {
            StyleName::Classic => Style::Classic,
            StyleName::Precise => Style::Precise,
        };
        Ok(Options {
            language,
            names: self.names,
            style,
            time: self.time,
        })
    }
}

/// The options that a message's `options` stand for, on their own.
///
/// # Errors
///
/// If they are not such options.
pub fn options_from_json(json: &str, find: &FindLanguage<'_>) -> Result<Options, String> {
    let changes = serde_json::from_str(json).map_err(|error| error.to_string())?;
    let english = find("en").ok_or("the grammar has no English")?;
    changed(&NamedOptions::of(&english.into()), changes, "options")?.options(find)
}

pub(super) fn changed_appearance(
    before: &Appearance,
    mut changes: Changes,
    language: &Language,
) -> Result<Appearance, String> {
    let mut before = before.clone();
    if let Some(offset) = changes.remove("utc_offset") {
        let seconds = i32::deserialize(offset)
            .map_err(|error| format!("`appearance.utc_offset`: {error}"))?;
        before.set_time_zone(move |_| seconds);
    }
    if changes
        .get("glyphs")
        .is_some_and(|glyphs| glyphs == "words")
    {
        changes.remove("glyphs");
        before.glyphs = Glyphs::words(language);
    }
    let mut after = changed(&before, changes, "appearance")?;
    after.time_zone = before.time_zone;
    Ok(after)
}

/// One key at a time, so that an error can name it. An object within is changed by its keys too.
pub(super) fn changed<T: Clone + Serialize + DeserializeOwned>(
    before: &T,
    changes: Changes,
    name: &str,
) -> Result<T, String> {
    let mut fields = serde_json::to_value(before).map_err(|error| error.to_string())?;
    let mut after = before.clone();
    for (key, value) in changes {
        match (&mut fields[&key], value) {
            (Value::Object(inner), Value::Object(more)) => inner.extend(more),
            (field, value) => *field = value,
        }
        after = T::deserialize(&fields).map_err(|error| format!("`{name}.{key}`: {error}"))?;
    }
    Ok(after)
}
