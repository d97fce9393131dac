//! The patterns of signs: `*` is any text, `#` a hexadecimal digit, `{n}` a number above zero, and `{hash}` a commit's.

const SHORTEST_HASH: usize = 7;

pub(super) fn fits(pattern: &str, text: &str) -> bool {
    let mut parts = pattern.as_bytes().split(|&byte| byte == b'*');
    let Some(mut rest) = after(parts.next().unwrap_or_default(), text.as_bytes()) else {
        return false;
    };
    let Some(last) = parts.next_back() else {
        return rest.is_empty();
    };
    for part in parts {
        let Some(later) = (0..=rest.len()).find_map(|at| after(part, &rest[at..])) else {
            return false;
        };
        rest = later;
    }
    last.is_empty()
        || (0..rest.len()).any(|at| after(last, &rest[at..]).is_some_and(<[u8]>::is_empty))
}

/// What is left of a text that starts with `part`.
fn after<'t>(mut part: &[u8], mut text: &'t [u8]) -> Option<&'t [u8]> {
    let run =
        |text: &[u8], is_digit: fn(&u8) -> bool| text.iter().take_while(|b| is_digit(b)).count();
    loop {
        let length;
        (length, part) = match (part, *text.first().unwrap_or(&0)) {
            ([], _) => return Some(text),
            ([b'{', b'n', b'}', later @ ..], b'1'..=b'9') => (run(text, u8::is_ascii_digit), later),
            ([b'{', b'h', b'a', b's', b'h', b'}', later @ ..], _) => {
                let length = run(text, u8::is_ascii_hexdigit);
                // A longer run of decimal digits is more likely a date or a time.
                let has_letter = length > run(text, u8::is_ascii_digit);
                let is_hash = length == SHORTEST_HASH || length > SHORTEST_HASH && has_letter;
                (is_hash.then_some(length)?, later)
            }
            ([b'#', later @ ..], byte) if byte.is_ascii_hexdigit() => (1, later),
            ([wanted, later @ ..], byte) if *wanted == byte => (1, later),
            _ => return None,
        };
        text = text.get(length..)?;
    }
}
