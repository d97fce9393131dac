//! A command as a title shows it.

use super::command::{Command, cd_target, is_posix_shell, plain_commands, wrapped_script};
use super::{parse, powershell};
use crate::text::path;

impl Command<'_> {
    /// The command as a person would type it, without a `bash -lc` around it.
    pub fn typed(&self) -> String {
        match self {
            Self::Words(words) => {
                match wrapped_script(words).or(powershell::launched_script(words)) {
                    Some(script) => script.to_owned(),
                    None => words
                        .iter()
                        .map(|word| quoted(word))
                        .collect::<Vec<_>>()
                        .join(" "),
                }
            }
            Self::Script(script) => unwrapped(script).unwrap_or_else(|| (*script).to_owned()),
        }
    }
}

/// The inner script of a script that is just `bash -lc '…'`.
fn unwrapped(script: &str) -> Option<String> {
    script
        .split(' ')
        .next()
        .filter(|first| is_posix_shell(first))?;
    match plain_commands(script)?.as_slice() {
        [words] => wrapped_script(words).map(str::to_owned),
        _ => None,
    }
}

fn quoted(word: &str) -> String {
    let is_plain = word
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b"_-+=:,./@%".contains(&byte));
    if is_plain && !word.is_empty() {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// A script from its first command on. A script of comments alone stays.
pub(crate) fn after_comments(script: &str) -> &str {
    let mut rest = script;
    while let Some(comment) = rest.trim_start_matches([' ', '\t', '\n']).strip_prefix('#') {
        rest = comment
            .split_once('\n')
            .map_or("", |(_, later)| later)
            .trim_start_matches([' ', '\t', '\n']);
    }
    if rest.is_empty() { script } else { rest }
}

/// What follows a first `cd` that is certain to change nothing, in a script that starts in `directory`.
pub(crate) fn after_idle_cd<'s>(script: &'s str, directory: &str) -> Option<&'s str> {
    let (first, rest) = script.split_at(script.find(['\n', ';', '&', '|', '#'])?);
    let rest = rest
        .strip_prefix("&&")
        .or(rest.strip_prefix(['\n', ';']))?
        .trim_ascii_start();
    let pipelines = parse::pipelines(first)?;
    let to = cd_target(pipelines.first()?)?;
    // A link may stand before `..`, and `cd -` goes back to where the first `cd` came from.
    let is_certain = !to.contains("..") && !rest.contains("cd -") && !rest.contains("OLDPWD");
    (is_certain && !rest.is_empty() && path::key(to, Some(directory)) == path::key(directory, None))
        .then_some(rest)
}
