//! Language tags, as CLDR knows them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use toolfold_rules::{List, Locale, Numbers, Text};
use unic_langid::LanguageIdentifier;

const DATA: &str = include_str!("../cldr/tags.tsv");

type Table = BTreeMap<&'static str, &'static str>;

static TABLES: LazyLock<BTreeMap<&str, Table>> = LazyLock::new(|| {
    let mut tables = BTreeMap::<_, Table>::new();
    for (kind, row) in DATA.lines().filter_map(|line| line.split_once('\t')) {
        tables.entry(kind).or_default().extend(row.split_once('\t'));
    }
    tables
});

fn table(kind: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    TABLES
        .get(kind)
        .into_iter()
        .flatten()
        .map(|(key, value)| (*key, *value))
}

fn look_up(kind: &str, key: &str) -> Option<&'static str> {
    TABLES.get(kind)?.get(key).copied()
}

/// A locale folder's name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tag {
    pub name: String,
    pub language: String,
    /// Written, or else the likely one.
    script: String,
    region: Option<String>,
}

impl Tag {
    /// Parses a tag in any spelling; `name` is the canonical one. The error is the mend.
    pub fn parse(text: &str) -> Result<Self, String> {
        const EXAMPLES: &str = "name it like `pl`, `pt-BR` or `zh-Hant`";
        let mut id: LanguageIdentifier = text.parse().map_err(|_| EXAMPLES.to_owned())?;
        if let Some(current) =
            look_up("alias", id.language.as_str()).and_then(|current| current.parse().ok())
        {
            id.language = current;
        }
        let language = id.language.to_string();
        let region = id.region.map(|region| region.to_string());
        let Some(usual) = look_up("likely", &language) else {
            return Err(format!("CLDR knows no language `{language}`: {EXAMPLES}"));
        };
        let regional = region
            .as_ref()
            .and_then(|region| look_up("likely", &format!("{language}-{region}")));
        let script = id
            .script
            .map_or(regional.unwrap_or(usual).to_owned(), |script| {
                script.to_string()
            });
        for (kind, subtag) in [
            ("script", id.script.and(Some(&script))),
            ("region", region.as_ref()),
        ] {
            if let Some(unknown) = subtag.filter(|subtag| look_up(kind, subtag).is_none()) {
                return Err(format!("CLDR knows no {kind} `{unknown}`: {EXAMPLES}"));
            }
        }
        if id.variants().len() > 0 {
            return Err(format!(
                "use a language, a script and a region at most: {EXAMPLES}"
            ));
        }
        Ok(Self {
            name: id.to_string(),
            language,
            script,
            region,
        })
    }

    /// The locales among `all` that this one inherits from, nearest first.
    pub fn parents<'a>(&self, all: &'a [Tag]) -> Vec<&'a Tag> {
        let kin = all
            .iter()
            .filter(|tag| tag.language == self.language && tag.script == self.script);
        let mut parents = Vec::new();
        if self.region.is_some() {
            for name in ancestors(&self.name) {
                parents.extend(
                    kin.clone()
                        .find(|tag| tag.name == name && tag.region.is_some()),
                );
            }
            parents.extend(
                kin.clone()
                    .find(|tag| tag.region.is_none() && !tag.is_bare()),
            );
        }
        if !self.is_bare() {
            parents.extend(kin.clone().find(|tag| tag.is_bare()));
        }
        parents
    }

    fn is_bare(&self) -> bool {
        self.name == self.language
    }

    /// What the runtime needs to match this locale to a user's preferences.
    pub fn rule(&self, numbers: Numbers) -> Locale {
        let own = |text: &str| Text::from(text.to_owned());
        let region_of = |tag: &'static str| tag.strip_prefix(&self.language)?.strip_prefix('-');
        let old_spellings = table("alias")
            .filter(|row| row.1 == self.language)
            .map(|row| row.0);
        let close_kin = table("parent").filter_map(|(child, parent)| match &self.language {
            language if language == parent && !child.contains('-') => Some(child),
            language if language == child && !parent.contains('-') => Some(parent),
            _ => None,
        });
        let inheriting = table("parent").filter(|row| {
            self.region.is_some() && ancestors(row.0).any(|ancestor| ancestor == self.name)
        });
        let inheriting = inheriting.filter_map(|row| region_of(row.0));
        let regional =
            table("likely").filter_map(|(tag, script)| Some((own(region_of(tag)?), own(script))));
        let usual = look_up("likely", &self.language).unwrap_or_default();
        Locale {
            tag: own(&self.name),
            right_to_left: look_up("script", &self.script) == Some("rtl"),
            languages: [own(&self.language)]
                .into_iter()
                .chain(old_spellings.chain(close_kin).map(own))
                .collect(),
            script: own(&self.script),
            regions: self
                .region
                .as_deref()
                .map(own)
                .into_iter()
                .chain(inheriting.map(own))
                .collect(),
            likely_scripts: regional.chain([(own(""), own(usual))]).collect(),
            capitals: List::default(),
            numbers,
            forms: List::default(),
            english: List::default(),
            named_results: List::default(),
            is_own: false,
        }
    }
}

fn ancestors(tag: &str) -> impl Iterator<Item = &'static str> + use<> {
    std::iter::successors(parent(tag), |tag| parent(tag))
}

fn parent(tag: &str) -> Option<&'static str> {
    match look_up("parent", tag)? {
        // Nobody translates into world English, and CLDR's matching gives its inheriting British English.
        "en-001" if tag != "en-GB" => Some("en-GB"),
        parent => Some(parent),
    }
}
