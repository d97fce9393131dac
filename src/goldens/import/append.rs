//! Adds to a file that somebody has written, and leaves what is there as it is.

/// The entries go at the end of `buckets`, indented as those that are there.
pub(super) fn with_entries(yaml: &str, entries: &str) -> String {
    let indented = |indent: &str| {
        entries
            .lines()
            .map(|line| format!("{indent}{line}\n"))
            .collect::<String>()
    };
    let mut lines = yaml.split_inclusive('\n');
    let mut end = 0;
    let is_found = lines.any(|line| {
        end += line.len();
        line.trim_start_matches('\u{feff}').starts_with("buckets:")
    });
    if !is_found {
        let version = if yaml.trim().is_empty() {
            "version: 1\n"
        } else {
            ""
        };
        return appended(yaml, &format!("{version}\nbuckets:\n{}", indented("  ")));
    }
    // An empty map or a null can't be added to.
    let head = yaml[..end].rfind("buckets:").unwrap_or_default() + "buckets:".len();
    let value = yaml[head..end].split('#').next().unwrap_or_default().trim();
    if ["{}", "{ }", "~", "null"].contains(&value) {
        let rest = yaml[head..].trim_start().trim_start_matches(value);
        return with_entries(&[&yaml[..head], rest].concat(), entries);
    }
    let (mut at, mut indent) = (end, None);
    for line in lines {
        at += line.len();
        let content = line.trim_start();
        if content.is_empty() || content.starts_with('#') {
            continue;
        }
        if content.len() == line.len() {
            break;
        }
        indent.get_or_insert(&line[..line.len() - content.len()]);
        end = at;
    }
    appended(&yaml[..end], &indented(indent.unwrap_or("  "))) + &yaml[end..]
}

/// The addition starts a line, and takes the text's own line endings.
pub(super) fn appended(text: &str, addition: &str) -> String {
    if text.is_empty() {
        return addition.trim_start_matches('\n').to_owned();
    }
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let gap = if text.ends_with('\n') { "" } else { newline };
    [text, gap, &addition.replace('\n', newline)].concat()
}
