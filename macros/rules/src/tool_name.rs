//! How tool names compare: without regard to case, `_` or `-`.

#[inline]
fn is_filler(byte: u8) -> bool {
    matches!(byte, b'_' | b'-')
}

/// The spelling that all spellings of a tool's name share.
pub fn tool_key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    name.chars()
        .filter(|&c| !u8::try_from(c).is_ok_and(is_filler))
        .for_each(|c| key.push(c.to_ascii_lowercase()));
    key
}

/// The bytes of [`tool_key`], without allocating.
#[inline]
pub fn key_bytes(name: &str) -> impl DoubleEndedIterator<Item = u8> {
    name.bytes()
        .filter(|&byte| !is_filler(byte))
        .map(|byte| byte.to_ascii_lowercase())
}

/// Whether `name` begins with the words that `key` spells: `TodoWrite` with `todo`, but not `todoist`.
pub fn starts_with_words(name: &str, key: &str) -> bool {
    let name = name.as_bytes();
    let mut letters = name
        .iter()
        .enumerate()
        .filter(|(_, byte)| !is_filler(**byte));
    let mut end = 0;
    for wanted in key.bytes() {
        match letters.next() {
            Some((index, byte)) if byte.to_ascii_lowercase() == wanted => end = index + 1,
            _ => return false,
        }
    }
    let (before, rest) = name.split_at(end);
    let Some(next) = rest.first() else {
        return true;
    };
    let after_capital = before.last().is_some_and(u8::is_ascii_uppercase);
    // In `LSPHover` the last capital of a run starts the next word.
    let starts_word = !after_capital || rest.get(1).is_some_and(u8::is_ascii_lowercase);
    next.is_ascii_punctuation() || (next.is_ascii_uppercase() && starts_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_ends_at_a_word_boundary() {
        for name in [
            "TodoWrite",
            "todo_read",
            "todo-read",
            "TODO_READ",
            "TODOWrite",
            "todo",
        ] {
            assert!(starts_with_words(name, "todo"), "{name}");
        }
        for name in ["todoist_add", "TODOIST", "tod", "my_todo"] {
            assert!(!starts_with_words(name, "todo"), "{name}");
        }
    }
}
