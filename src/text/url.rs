//! The little that a label needs of a URL.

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
    let is_scheme =
        |scheme: &str| scheme.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte));
    let rest = match url.split_once(':') {
        Some((scheme, rest)) if is_scheme(scheme) && rest.starts_with("//") => rest,
        _ => url,
    };
    let authority = rest.strip_prefix("//").unwrap_or(rest).split(['/', '\\', '?', '#']).next()?;
    let host = authority.rsplit('@').next()?;
    let port = host.rsplit(']').next()?.split_once(':').map_or("", |(_, port)| port);
    (!host.is_empty() && port.bytes().all(|byte| byte.is_ascii_digit())).then_some(host)
}
