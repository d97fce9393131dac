//! The messages as one string a locale, for wasm: there a download's size counts for more than speed, and
//! text compresses to a third of what the same messages take as code.
//!
//! A line holds one message's wordings, split by [`NEXT`]. Each but the last starts with a condition and
//! [`THEN`]: a count, or two characters for a plural rule and one of its categories.

use toolfold_rules::packed::{COUNT, FIRST_RULE, FIRST_TEXT, NEXT, THEN};

use crate::phrase::{Part, Phrase, Select, any_part};

/// Whether a phrase's wording depends on its count alone.
pub(super) fn is_packable(phrase: &Phrase) -> bool {
    !any_part(&phrase.parts, &mut |part| matches!(part, Part::Select(Select { on: Some(_), .. })))
}

/// `rule` gives the index of the phrase's plural rule, and is called only if one is needed.
pub(super) fn line(phrase: &Phrase, mut rule: impl FnMut() -> usize) -> String {
    let wording = |count| {
        let piece = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Variable(index) => char::from(FIRST_TEXT + *index as u8).to_string(),
            Part::Count | Part::Select(_) => char::from(COUNT).to_string(),
        };
        phrase.at(count).into_iter().map(piece).collect::<String>()
    };
    let exact = phrase.exact_counts();
    let sample = |category| {
        phrase
            .plurals
            .samples
            .iter()
            .copied()
            .find(|count| !exact.contains(count) && phrase.plurals.category(*count) == category)
    };
    let mut by_category: Vec<_> = phrase
        .plurals
        .categories()
        .into_iter()
        .filter_map(|category| Some((category, wording(sample(category)?))))
        .collect();
    let otherwise = by_category.pop().map(|(_, text)| text).unwrap_or_default();
    let mut line: String =
        exact.iter().map(|&count| format!("{count}{THEN}{}{NEXT}", wording(count))).collect();
    for (category, text) in by_category.into_iter().filter(|(_, text)| *text != otherwise) {
        let rule = char::from_u32(FIRST_RULE + rule() as u32).unwrap_or_default();
        line += &format!("{rule}{}{THEN}{text}{NEXT}", category as u8);
    }
    line + &otherwise
}
