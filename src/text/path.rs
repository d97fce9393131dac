//! Paths as text, from any system. Nothing here touches a file system.

use std::borrow::Cow;

/// The path without Windows' `\\?\` prefix.
pub(crate) fn plain(path: &str) -> Cow<'_, str> {
    match path.strip_prefix(r"\\?\") {
        Some(rest) => rest
            .strip_prefix(r"UNC\")
            .map_or(rest.into(), |share| [r"\\", share].concat().into()),
        None => path.into(),
    }
}

pub(crate) fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/' | b'\\', ..] | [b'~', b'/', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', b'/' | b'\\', ..])
}

/// Whether a key says where a file is with no more knowledge, so that it can be linked to.
#[cfg(feature = "cards")]
pub(crate) fn is_on_disk(key: &str) -> bool {
    is_absolute(key) && !key.starts_with('~')
}

/// `path`, below `base` unless it is absolute.
pub(crate) fn join<'a>(base: Option<&str>, path: &'a str) -> Cow<'a, str> {
    match base {
        Some(base) if !base.is_empty() && !is_absolute(path) => [base, "/", path].concat().into(),
        _ => path.into(),
    }
}

/// The spelling that all spellings of one file share.
pub(crate) fn key<'a>(path: &'a str, cwd: Option<&str>) -> Cow<'a, str> {
    let joined = join(cwd, path);
    if is_tidy(joined.as_bytes()) && !has_small_drive(&joined) {
        return joined;
    }
    let plain = plain(&joined);
    let mut key = String::with_capacity(plain.len());
    if plain.starts_with(['/', '\\']) {
        key.push('/');
    }
    for segment in plain
        .split(['/', '\\'])
        .filter(|segment| !matches!(*segment, "" | "."))
    {
        if !key.is_empty() && !key.ends_with('/') {
            key.push('/');
        }
        key.push_str(segment);
    }
    if has_small_drive(&key) {
        key[..1].make_ascii_uppercase();
    }
    if key.is_empty() {
        ".".into()
    } else {
        key.into()
    }
}

fn has_small_drive(path: &str) -> bool {
    matches!(
        path.as_bytes(),
        [b'a'..=b'z', b':'] | [b'a'..=b'z', b':', b'/', ..]
    )
}

/// A quick test that passes most paths which need no change.
fn is_tidy(path: &[u8]) -> bool {
    // Without branches, so that it compiles to vector instructions.
    let is_suspect = |(&byte, &next): (&u8, &u8)| {
        (byte == b'\\') | ((byte == b'/') | (byte == b'.')) & (next == b'/')
    };
    !matches!(path.last(), None | Some(b'/' | b'.' | b'\\'))
        && !path
            .iter()
            .zip(&path[1..])
            .fold(false, |any, pair| any | is_suspect(pair))
}

/// The last `segments` segments of a key.
pub(crate) fn tail(key: &str, segments: usize) -> &str {
    let slash = key
        .bytes()
        .enumerate()
        .rev()
        .filter(|&(_, byte)| byte == b'/')
        .nth(segments.saturating_sub(1));
    slash
        .map(|(at, _)| &key[at + 1..])
        .filter(|tail| !tail.is_empty())
        .unwrap_or(key)
}

/// The path as a title shows it: relative where it lies inside `cwd`.
#[cfg(feature = "cards")]
pub(crate) fn shown(path: &str, cwd: Option<&str>) -> String {
    let inside = cwd.and_then(|cwd| {
        let (cwd, path) = (key(cwd, None), key(path, Some(cwd)));
        match path.strip_prefix(cwd.trim_end_matches('/'))? {
            "" => Some(".".to_owned()),
            rest => rest
                .strip_prefix('/')
                .filter(|rest| !rest.is_empty())
                .map(str::to_owned),
        }
    });
    inside.unwrap_or_else(|| plain(path).into_owned())
}

/// The folder as a title shows it, unless it is certain to lie inside `cwd`.
#[cfg(feature = "cards")]
pub(crate) fn shown_if_outside(folder: &str, cwd: Option<&str>) -> Option<String> {
    let shown = shown(folder, cwd);
    let goes_up = shown.split(['/', '\\']).any(|segment| segment == "..");
    let is_home = folder == "~" || folder.starts_with("~/");
    (goes_up || is_home || cwd.is_some() && is_absolute(&shown)).then_some(shown)
}
