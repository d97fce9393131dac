//! URLs as agents write them, well formed or not: their hosts, and the secrets in them.
//!
//! A parser that follows the standard would refuse the malformed ones, or take a password for a path.

use std::ops::Range;

/// The pages that an argument names: itself, or the web addresses within a sentence.
pub(crate) fn pages(argument: &str) -> impl Iterator<Item = &str> {
    let is_one = !argument.trim().contains(char::is_whitespace);
    argument.split_whitespace().filter_map(move |word| {
        if is_one {
            return Some(word);
        }
        let address = word.trim_matches(|c: char| c.is_ascii_punctuation() && c != '/');
        (address.starts_with("http://") || address.starts_with("https://")).then_some(address)
    })
}

/// The host, and the port if written. `None` rather than any part of a credential.
pub(crate) fn host(url: &str) -> Option<&str> {
    if url
        .get(.."file:".len())
        .is_some_and(|scheme| scheme.eq_ignore_ascii_case("file:"))
    {
        return None;
    }
    let address = &url[address_start(url).unwrap_or(0)..].trim_start_matches('/');
    let after_user = password(address).map_or(0, |password| password.end + 1);
    let host = authority(&address[after_user..]).rsplit('@').next()?;
    let is_host_character = |c: char| c.is_alphanumeric() || !c.is_ascii() || "-._:[]".contains(c);
    let host = host.split(|c| !is_host_character(c)).next()?;
    let port = host
        .rsplit(']')
        .next()?
        .split_once(':')
        .map_or("", |(_, port)| port);
    (!host.is_empty() && port.bytes().all(|byte| byte.is_ascii_digit())).then_some(host)
}

/// The bytes of the password of each URL in a text.
pub(super) fn passwords(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    if memchr::memchr(b'@', text.as_bytes()).is_none() {
        return found;
    }
    let mut end = 0;
    for word in text.split_inclusive(|c: char| c.is_whitespace() || c == '"') {
        end += word.len();
        let mut rest = address_start(word).map(|start| &word[start..]);
        while let Some(address) = rest {
            // An address ends where the next begins, which keeps the work linear.
            let next = address_start(address);
            if let Some(password) = password(&address[..next.unwrap_or(address.len())]) {
                let offset = end - address.len();
                found.push(offset + password.start..offset + password.end);
            }
            rest = next.map(|start| &address[start..]);
        }
    }
    found
}

/// As `passwords`, for a text that is known to be a URL and so needs no scheme.
#[cfg(feature = "cards")]
pub(super) fn password_of(url: &str) -> Option<Range<usize>> {
    let start = address_start(url).unwrap_or(0);
    password(&url[start..]).map(|password| start + password.start..start + password.end)
}

pub(crate) fn has_scheme(text: &str) -> bool {
    address_start(text).is_some()
}

/// Where a password may start, in an address that has no `@` so far.
#[cfg(feature = "cards")]
pub(super) fn unfinished_password(word: &str) -> Option<usize> {
    let start = address_start(word).filter(|_| !word.contains('@'))?;
    Some(start + password(&format!("{}@", &word[start..]))?.start)
        .filter(|&at| !word[at..].bytes().all(|byte| byte.is_ascii_digit()))
}

/// The text without the queries of its URLs.
pub(super) fn without_queries(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        kept.extend([
            &word[..query_start(word).unwrap_or(word.len())],
            &piece[word.len()..],
        ]);
    }
    kept
}

fn query_start(word: &str) -> Option<usize> {
    if let Some(start) = address_start(word) {
        let is_query = |at: &usize| word[*at..].starts_with('?') || word[*at..].contains('=');
        return word[start..]
            .find(['?', '&', '#'])
            .map(|at| start + at)
            .filter(is_query);
    }
    // Without a scheme, it must look like `host.example/path?key=`.
    let (before, query) = word.split_once('?')?;
    let (key, _) = query.split_once('=')?;
    let is_key = !key.is_empty()
        && key
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    (is_key && before.contains('.')).then_some(before.len())
}

/// Where the first URL of a word goes on after its scheme and slashes.
fn address_start(word: &str) -> Option<usize> {
    for (colon, _) in word.match_indices(':') {
        let (before, after) = (&word.as_bytes()[..colon], &word[colon + 1..]);
        let scheme = before
            .rsplit(|byte| !byte.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default();
        let address = after.trim_start_matches(['/', '\\']);
        // Browsers take these with any number of slashes. One letter is a drive.
        let is_web = scheme.eq_ignore_ascii_case(b"http") || scheme.eq_ignore_ascii_case(b"https");
        if is_web || scheme.len() > 1 && after.len() - address.len() >= 2 {
            return Some(word.len() - address.len());
        }
    }
    None
}

fn authority(address: &str) -> &str {
    address
        .split(['/', '\\', '?', '#'])
        .next()
        .unwrap_or_default()
}

/// The password in what follows a URL's scheme.
fn password(address: &str) -> Option<Range<usize>> {
    let authority = authority(address);
    let (user, after_colon) = authority
        .split_once(':')
        .filter(|_| !authority.starts_with('['))?;
    let start = user.len() + 1;
    if let Some(length) = after_colon.rfind('@') {
        return Some(start..start + length);
    }
    // A password may hold an unescaped `/`, `?` or `#`, and a path may hold an `@`.
    let is_host = user.contains(['.', '@']) || user == "localhost";
    let is_port =
        after_colon.starts_with('$') || after_colon.bytes().all(|byte| byte.is_ascii_digit());
    if is_port || is_host && after_colon.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Some(start..start + address[start..].find('@')?)
}

/// The bytes of each web address in a text, without the punctuation after it. One that runs into a letter of another
/// script is left out, since its end is not known.
#[cfg(any(feature = "terminal", feature = "export"))]
pub(crate) fn addresses(text: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    let mut end = 0;
    let words = text.split_inclusive(|c: char| !c.is_ascii_graphic() || "\"'`<>".contains(c));
    words.filter_map(move |word| {
        let start = end;
        end += word.len();
        let at = word.find("https://").or_else(|| word.find("http://"))?;
        let address =
            word[at..].trim_end_matches(|c: char| !c.is_alphanumeric() && !"/=_-".contains(c));
        let is_open = address.matches('(').count() > address.matches(')').count();
        let length =
            address.len() + usize::from(is_open && word[at + address.len()..].starts_with(')'));
        address
            .is_ascii()
            .then_some(start + at..start + at + length)
    })
}
