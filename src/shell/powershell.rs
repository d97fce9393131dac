//! The little of PowerShell that can be read with certainty.

use super::known::program_name;

/// The script of `powershell -NoProfile -Command SCRIPT`.
pub(super) fn launched_script<W: AsRef<str>>(words: &[W]) -> Option<&str> {
    let [shell, flags @ .., last_flag, script] = words else {
        return None;
    };
    let is_one_of =
        |word: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let is_launcher = is_one_of(program_name(shell.as_ref()), &["powershell", "pwsh"])
        && flags
            .iter()
            .all(|flag| is_one_of(flag.as_ref(), &["-NoProfile", "-NoLogo", "-NonInteractive"]))
        && is_one_of(last_flag.as_ref(), &["-Command", "-c"]);
    is_launcher.then(|| script.as_ref())
}

/// Whether a script starts with a name such as `Get-Content`.
pub(super) fn starts_with_cmdlet(script: &str) -> bool {
    let first = script.split_whitespace().next().unwrap_or_default();
    let is_word = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_uppercase())
            && word.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    first
        .split_once('-')
        .is_some_and(|(verb, noun)| is_word(verb) && is_word(noun))
}

/// The script as a POSIX shell would need it, unless it has syntax that only PowerShell has.
pub(super) fn as_posix(script: &str) -> Option<String> {
    let (mut posix, mut quote) = (String::new(), None);
    for character in script.chars() {
        match (quote, character) {
            (Some(open), _) if open == character => quote = None,
            (Some('\''), _) => {}
            (None, '\'' | '"') => quote = Some(character),
            (_, '\\') => posix.push('\\'),
            (_, '`' | '$' | '‘'..='„') | (None, '(' | '{' | '@' | ',' | '&' | '<') => {
                return None;
            }
            _ => {}
        }
        posix.push(character);
    }
    // In PowerShell a doubled quote stands for one.
    (!script.contains("''") && !script.contains("\"\"") && !script.contains(['‘', '’']))
        .then_some(posix)
}
