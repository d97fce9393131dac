//! Shell commands: which only read, and which carry a patch.

mod classify;
mod lex;
mod patch;

pub use classify::ReadOnly;
pub(crate) use classify::{classify, ends_in_search};
pub(crate) use patch::embedded_patch;

use crate::json::Json;

/// A command as tools pass it.
pub(crate) enum Command<'a> {
    Script(&'a str),
    /// A program and its arguments, which no shell has to split.
    Words(Vec<&'a str>),
}

impl<'a> Command<'a> {
    pub fn from_argument(argument: &'a Json<'_>) -> Option<Self> {
        match argument.as_str() {
            Some(script) => Some(Self::Script(script)),
            None if argument.is_list() => {
                argument.items().iter().map(Json::as_str).collect::<Option<_>>().map(Self::Words)
            }
            None => None,
        }
    }

    /// The command as a person would type it, without a `bash -lc` around it.
    #[cfg(feature = "terminal")]
    pub fn typed(&self) -> String {
        let quote =
            |word: &&str| match word.bytes().all(|b| b.is_ascii_alphanumeric() || b"_-+=:,./@%".contains(&b))
            {
                true if !word.is_empty() => (*word).to_owned(),
                _ => format!("'{}'", word.replace('\'', r"'\''")),
            };
        match self {
            Self::Words(words) => match wrapped_script(words) {
                Some(script) => script.to_owned(),
                None => words.iter().map(quote).collect::<Vec<_>>().join(" "),
            },
            Self::Script(script) => lex::unwrap(script).unwrap_or_else(|| (*script).to_owned()),
        }
    }
}

/// A program's name, where it is given bare or in one of the system's own folders.
fn program_name(word: &str) -> &str {
    let folders = ["/bin/", "/usr/bin/", "/usr/local/bin/", "/opt/homebrew/bin/"];
    folders.iter().find_map(|folder| word.strip_prefix(folder)).unwrap_or(word)
}

fn is_posix_shell(word: &str) -> bool {
    matches!(program_name(word), "bash" | "zsh" | "sh")
}

/// The script of `bash -lc SCRIPT`.
fn wrapped_script<W: AsRef<str>>(words: &[W]) -> Option<&str> {
    let [shell, flag, script] = words else { return None };
    (is_posix_shell(shell.as_ref()) && matches!(flag.as_ref(), "-c" | "-lc")).then(|| script.as_ref())
}
