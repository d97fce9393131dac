//! A command as tools pass it, and its pipelines once any `bash -lc` is taken off.

use super::lex::{self, Doubt, Pipeline, Stage};
use crate::json::Json;
use crate::text::path;

const DEEPEST_WRAPPER: usize = 4;

pub(crate) enum Command<'a> {
    Script(&'a str),
    /// A program and its arguments, which no shell has to split.
    Words(Vec<&'a str>),
}

/// A pipeline, and where it runs if a `cd` came before it.
pub(super) struct Member {
    pub stages: Pipeline,
    pub directory: Option<String>,
}

impl<'a> Command<'a> {
    pub fn from_argument(argument: &'a Json<'_>) -> Option<Self> {
        match argument.as_str() {
            Some(script) => Some(Self::Script(script)),
            None if argument.is_list() => argument
                .items()
                .iter()
                .map(Json::as_str)
                .collect::<Option<_>>()
                .map(Self::Words),
            None => None,
        }
    }

    /// Its pipelines in order, but for each plain `cd`. `None` if it is empty or can't be split.
    pub(super) fn members(&self) -> Option<Vec<Member>> {
        let pipelines = match self {
            Self::Script(script) => lex::pipelines(script)?,
            Self::Words(words) => vec![vec![Stage::literal(words)]],
        };
        if pipelines.is_empty() {
            return None;
        }
        let mut members = Vec::with_capacity(pipelines.len());
        add_members(pipelines, None, 0, &mut members)?;
        Some(members)
    }

    /// The command as a person would type it, without a `bash -lc` around it.
    #[cfg(feature = "cards")]
    pub fn typed(&self) -> String {
        match self {
            Self::Words(words) => match wrapped_script(words) {
                Some(script) => script.to_owned(),
                None => words
                    .iter()
                    .map(|word| quoted(word))
                    .collect::<Vec<_>>()
                    .join(" "),
            },
            Self::Script(script) => unwrapped(script).unwrap_or_else(|| (*script).to_owned()),
        }
    }
}

fn add_members(
    pipelines: Vec<Pipeline>,
    mut directory: Option<String>,
    depth: usize,
    members: &mut Vec<Member>,
) -> Option<()> {
    for stages in pipelines {
        let first = stages.first()?;
        let is_plain =
            first.doubt == Doubt::None && first.words.iter().all(|word| word.wildcard.is_none());
        match (first.words.as_slice(), wrapped_script(&first.words)) {
            (_, Some(script)) if is_plain && stages.len() == 1 && depth < DEEPEST_WRAPPER => {
                add_members(
                    lex::pipelines(script)?,
                    directory.clone(),
                    depth + 1,
                    members,
                )?;
            }
            ([cd, to], _) if cd.text == "cd" && first.doubt == Doubt::None && stages.len() == 1 => {
                directory = Some(path::join(directory.as_deref(), &to.text).into_owned());
            }
            _ => members.push(Member {
                stages,
                directory: directory.clone(),
            }),
        }
    }
    Some(())
}

/// The words of each command of a script that has no pipe and leaves no doubt.
pub(super) fn plain_commands(script: &str) -> Option<Vec<Vec<String>>> {
    let mut commands = Vec::new();
    for pipeline in lex::pipelines(script)? {
        let [
            Stage {
                words,
                doubt: Doubt::None,
            },
        ] = pipeline.as_slice()
        else {
            return None;
        };
        commands.push(words.iter().map(|word| word.text.clone()).collect());
    }
    Some(commands)
}

/// The inner script of a script that is just `bash -lc '…'`.
#[cfg(feature = "cards")]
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

/// What follows a first `cd` to the working directory.
#[cfg(feature = "cards")]
pub(crate) fn after_cd<'s>(script: &'s str, cwd: &str) -> Option<&'s str> {
    let end = script
        .find(['\n', ';', '&'])
        .filter(|_| script.trim_start().starts_with("cd "))?;
    let (first, rest) = script.split_at(end);
    let rest = rest
        .strip_prefix("&&")
        .or_else(|| rest.strip_prefix(['\n', ';']))?
        .trim_start();
    let commands = plain_commands(first)?;
    let [_, directory] = commands.first()?.as_slice() else {
        return None;
    };
    (!rest.is_empty() && path::key(directory, Some(cwd)) == path::key(cwd, None)).then_some(rest)
}

#[cfg(feature = "cards")]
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

/// A program's name, where it is given bare or in one of the system's own folders.
pub(super) fn system_program(word: &str) -> &str {
    let folders = [
        "/bin/",
        "/usr/bin/",
        "/usr/local/bin/",
        "/opt/homebrew/bin/",
    ];
    folders
        .iter()
        .find_map(|folder| word.strip_prefix(folder))
        .unwrap_or(word)
}

fn is_posix_shell(word: &str) -> bool {
    matches!(system_program(word), "bash" | "zsh" | "sh")
}

/// The script of `bash -lc SCRIPT`.
pub(super) fn wrapped_script<W: AsRef<str>>(words: &[W]) -> Option<&str> {
    let [shell, flag, script] = words else {
        return None;
    };
    (is_posix_shell(shell.as_ref()) && matches!(flag.as_ref(), "-c" | "-lc"))
        .then(|| script.as_ref())
}
