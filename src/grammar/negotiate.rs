//! Matches what people and systems write for a language to the locales of a grammar.

use std::cmp::Reverse;

use toolfold_rules::Locale;

/// The index of the best locale for a list of preferences.
pub fn negotiate(locales: &[Locale], preferences: &str) -> Option<usize> {
    // Another script of a wanted language is a last resort, after every later preference.
    most_wanted(locales, preferences, Script::Same)
        .or_else(|| most_wanted(locales, preferences, Script::Any))
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Same,
    Any,
}

fn most_wanted(locales: &[Locale], preferences: &str, script: Script) -> Option<usize> {
    let (mut best, mut best_weight) = (None, 0);
    for wish in preferences.split([',', ':']).map(Wish::parse) {
        if wish.weight > best_weight
            && let Some(index) = wish.best(locales, script)
        {
            (best, best_weight) = (Some(index), wish.weight);
        }
    }
    best
}

#[derive(Default)]
struct Wish<'a> {
    language: &'a str,
    script: Option<&'a str>,
    region: Option<&'a str>,
    /// The `q` of `Accept-Language`, in thousandths.
    weight: u32,
}

impl<'a> Wish<'a> {
    fn parse(text: &'a str) -> Self {
        let (text, quality) = text.split_once(';').unwrap_or((text, "1"));
        let number = quality.trim_matches(|c: char| !c.is_ascii_digit() && c != '.');
        let weight = (number.parse().unwrap_or(0.0_f32) * 1000.0).round() as u32;
        let (text, modifier) = text.trim().split_once('@').unwrap_or((text.trim(), ""));
        let mut subtags = text.split('.').next().unwrap_or_default().split(['-', '_']);
        let language = subtags.next().map(|first| {
            if matches!(first, "C" | "POSIX") {
                "en"
            } else {
                first
            }
        });
        let script = [
            ("latin", "Latn"),
            ("cyrillic", "Cyrl"),
            ("devanagari", "Deva"),
        ]
        .iter()
        .find(|known| known.0 == modifier);
        let mut wish = Self {
            language: language.unwrap_or_default(),
            script: script.map(|known| known.1),
            region: None,
            weight,
        };
        // A single letter starts an extension, such as `-u-nu-latn`.
        for subtag in subtags.take_while(|subtag| subtag.len() > 1) {
            match (
                subtag.len(),
                subtag.starts_with(|c: char| c.is_ascii_digit()),
            ) {
                (4, false) => wish.script = Some(subtag),
                (2, false) | (3, true) => wish.region = Some(subtag),
                _ => {}
            }
        }
        wish
    }

    fn best(&self, locales: &[Locale], script: Script) -> Option<usize> {
        let ranked = locales.iter().enumerate().filter_map(|(index, locale)| {
            // `zh-Hans` has all that `zh` has, and words of its own.
            let is_more_exact = locale.tag.contains(&*locale.script);
            let (spelling, region, regions) = self.distance(locale, script)?;
            // Who asks by script, as for `zh-Hans`, is better served by an application's `zh-CN` than by no words of its.
            let lacks_own_words = self.script.is_some() && region > 1 && !locale.is_own;
            Some((
                spelling,
                lacks_own_words,
                region,
                regions,
                Reverse(is_more_exact),
                index,
            ))
        });
        ranked.min().map(|(.., index)| index)
    }

    fn distance(&self, locale: &Locale, needed: Script) -> Option<(usize, u8, usize)> {
        let spelling = locale
            .languages
            .iter()
            .position(|language| language.eq_ignore_ascii_case(self.language))?;
        let is_region = |region: &str| {
            self.region
                .is_some_and(|wanted| wanted.eq_ignore_ascii_case(region))
        };
        let likely = locale
            .likely_scripts
            .iter()
            .find(|(region, _)| region.is_empty() || is_region(region));
        let script = self.script.or(likely.map(|(_, script)| &**script))?;
        if needed == Script::Same && !script.eq_ignore_ascii_case(&locale.script) {
            return None;
        }
        let region = match locale.regions.iter().position(|region| is_region(region)) {
            Some(0) => 0,
            Some(_) => 1,
            None if locale.regions.is_empty() => 2,
            None => 3,
        };
        // Of two locales that a region inherits from, the nearer serves fewer regions.
        Some((spelling, region, locale.regions.len()))
    }
}
