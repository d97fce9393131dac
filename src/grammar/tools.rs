//! The tool classifier.

use toolfold_rules::{Class, Rules, Tool, key_bytes, starts_with_words};

/// An extension's claim beats a built-in one; then an exact name beats a prefix, and a longer prefix a shorter.
pub(super) fn class(rules: &Rules, tool: &str) -> Option<Class> {
    let length = key_bytes(tool).count();
    let order =
        |known: &Tool| known.key.len().cmp(&length).then_with(|| known.key.bytes().cmp(key_bytes(tool)));
    let exact = rules.tools.binary_search_by(order).ok().map(|at| &rules.tools[at]);
    let rivals = rules.prefixes.iter().filter(|prefix| exact.is_none_or(|exact| prefix.layer > exact.layer));
    let prefix = rivals
        .filter(|prefix| starts_with_words(tool, &prefix.key))
        .max_by_key(|prefix| (prefix.layer, prefix.key.len()));
    prefix.or(exact).map(|known| known.class)
}
