//! The test behind a phrase's `STARTS()`.

/// Whether a text has one of the beginnings `with`, and none of `except`, in any case. Both are in small
/// letters, with spaces between.
pub fn starts(text: &str, with: &str, except: &str) -> bool {
    let has = |beginning: &str| {
        let mut letters = text.chars().flat_map(char::to_lowercase);
        beginning
            .chars()
            .all(|letter| letters.next() == Some(letter))
    };
    with.split_whitespace().any(has) && !except.split_whitespace().any(has)
}
