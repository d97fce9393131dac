//! The words of a name or a title, and English nouns made of them.

const ACRONYMS: &str = "ai api ci cpu css csv db dns dsn html http id ip json mcp pdf pr sdk sms sql ssh ui url \
    uuid vm xml yaml";
/// Nouns that take no article and no plural.
const UNCOUNTABLE: &str = "access activity code config configuration content context cost data documentation feedback health \
    history html info information input json knowledge mail media memory metadata money music news output \
    progress research sql storage text time traffic usage weather yaml";
const FILES: &str = "attachment directory doc document file folder image notebook pdf presentation spreadsheet workbook";
const IRREGULAR_PLURALS: [(&str, &str); 5] = [
    ("analysis", "analyses"),
    ("child", "children"),
    ("criterion", "criteria"),
    ("index", "indexes"),
    ("person", "people"),
];

pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|one| one == word)
}

/// The word without a last `y` that becomes `i` before an ending.
pub(super) fn before_final_y(word: &str) -> Option<&str> {
    word.strip_suffix('y')
        .filter(|start| !start.ends_with(['a', 'e', 'o', 'u']))
}

/// The words of a name in snake, kebab or camel case, in small letters.
pub(super) fn words(name: &str) -> Vec<String> {
    let characters: Vec<_> = name.chars().collect();
    let mut spaced = String::new();
    for (at, &character) in characters.iter().enumerate() {
        let follows_small = at > 0 && characters[at - 1].is_ascii_lowercase();
        // The `Q` of `runSQLQuery`, but not the `L` of `getURLs`.
        let rest = &characters[at + 1..];
        let starts_word = rest.iter().take_while(|c| c.is_ascii_lowercase()).count() > 1;
        if character.is_ascii_uppercase() && (follows_small || starts_word) {
            spaced.push(' ');
        }
        spaced.push(if character.is_ascii_alphanumeric() {
            character.to_ascii_lowercase()
        } else {
            ' '
        });
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// The words of a title, with only those capitals that a sentence would have. `None` if it holds more than words.
pub(super) fn title_words(title: &str) -> Option<Vec<String>> {
    let all: Vec<_> = title.trim_end_matches('.').split_whitespace().collect();
    let is_word = |word: &&str| word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let starts_with_capital = |word: &&str| !word.starts_with(char::is_lowercase);
    let kept = all
        .iter()
        .filter(|word| !is_among(&word.to_lowercase(), "a an the new"));
    let is_title_case = kept.clone().all(starts_with_capital);
    let is_shouted = !title.contains(char::is_lowercase);
    let spelt = kept.enumerate().map(|(at, word)| {
        let has_inner_capital = !is_shouted && word.chars().skip(1).any(char::is_uppercase);
        if at > 0 && (has_inner_capital || !is_title_case) {
            word.to_string()
        } else {
            word.to_lowercase()
        }
    });
    all.iter().all(is_word).then(|| spelt.collect())
}

/// An argument's key as a label: `Flight ID` for `flightId`.
pub(super) fn label(key: &str) -> String {
    capitalized(&Vec::from_iter(words(key).iter().map(|word| spelt(word))).join(" "))
}

pub(super) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().map(|first| first.to_ascii_uppercase());
    first.into_iter().chain(characters).collect()
}

fn spelt(word: &str) -> String {
    if is_among(word, ACRONYMS) {
        word.to_uppercase()
    } else {
        word.to_owned()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Number {
    Singular,
    Plural,
    Uncountable,
}

/// What a tool acts on, such as `edge function`.
pub(super) struct Noun {
    /// In the singular. There is at least one.
    words: Vec<String>,
    /// As the tool has it.
    pub number: Number,
}

impl Noun {
    pub fn of(words: &[String]) -> Option<Self> {
        let (last, start) = words.split_last()?;
        let singular = singular(last);
        let number = match &singular {
            _ if is_among(&last.to_lowercase(), UNCOUNTABLE) => Number::Uncountable,
            Some(_) => Number::Plural,
            None => Number::Singular,
        };
        let last = singular
            .filter(|_| number == Number::Plural)
            .unwrap_or(last.clone());
        let words = start.iter().chain([&last]).map(|word| spelt(word));
        Some(Self {
            words: words.collect(),
            number,
        })
    }

    /// Whether these words of an argument's key mean it, as `function` means an `edge function`.
    pub fn is_called(&self, key: &[String]) -> bool {
        let own: Vec<_> = self.words.iter().map(|word| word.to_lowercase()).collect();
        !key.is_empty() && own.ends_with(key)
    }

    /// Whether a description says that it is about this, as "The ID of the member" does.
    pub fn is_described(&self, description: &str) -> bool {
        let all = words(description);
        let telling = all.iter().skip_while(|word| {
            is_among(
                word,
                "a an the of unique numeric id identifier number key slug name path",
            )
        });
        let first: Vec<_> = telling.take(self.words.len()).cloned().collect();
        (1..=first.len()).any(|length| self.is_called(&first[..length]))
    }

    /// Whether it is something that a path names.
    pub fn is_file(&self) -> bool {
        self.words
            .last()
            .is_some_and(|last| is_among(&last.to_lowercase(), FILES))
    }

    pub fn singular(&self) -> String {
        self.words.join(" ")
    }

    pub fn plural(&self) -> String {
        let text = self.singular();
        let last = text.rsplit(' ').next().unwrap_or_default();
        if let Some((one, several)) = IRREGULAR_PLURALS.iter().find(|(one, _)| *one == last) {
            return format!("{}{several}", &text[..text.len() - one.len()]);
        }
        match before_final_y(&text) {
            _ if self.number == Number::Uncountable => text,
            Some(start) => format!("{start}ies"),
            None if ["s", "x", "ch", "sh"].iter().any(|end| text.ends_with(end)) => text + "es",
            None => text + "s",
        }
    }

    /// With `a` or `an`.
    pub fn one(&self) -> String {
        let first = &self.words[0];
        let is_spelt_out =
            first.len() > 1 && !first.trim_end_matches('s').contains(char::is_lowercase);
        let small = first.to_lowercase();
        let starts = |starts: &str| starts.split(' ').any(|start| small.starts_with(start));
        let takes_an = if is_spelt_out {
            starts("a e f h i l m n o r s x")
        } else {
            starts("a e i o u hour") && !starts("eu one uni us ut")
        };
        format!("{} {}", if takes_an { "an" } else { "a" }, self.singular())
    }
}

/// `None` if the word is no plural.
pub(super) fn singular(word: &str) -> Option<String> {
    if let Some((one, _)) = IRREGULAR_PLURALS.iter().find(|(_, of)| *of == word) {
        return Some(one.to_string());
    }
    let ends = |ends: &str| ends.split(' ').any(|end| word.ends_with(end));
    if ends("ss us sis alias canvas dns sms") {
        return None;
    }
    let start = word.strip_suffix('s')?;
    Some(match word.strip_suffix("ies") {
        Some(start) if !ends("cookies movies") => format!("{start}y"),
        _ if ends("sses xes ches shes tuses aliases") && !ends("caches") => {
            word[..word.len() - 2].to_owned()
        }
        _ => start.to_owned(),
    })
}
