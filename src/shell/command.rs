//! A command as tools pass it, and its pipelines once any `bash -lc` is taken off.

use super::syntax::{Kind, Pipeline, Stage, Word};
use super::{parse, powershell};
use crate::json::Json;
use crate::text::path;

const DEEPEST_WRAPPER: usize = 4;
/// Each pipeline has a copy of its directory, so a command that goes further is not taken apart.
const LONGEST_DIRECTORY: usize = 1024;

pub(crate) enum Command<'a> {
    Script(&'a str),
    /// A program and its arguments, which no shell has to split.
    Words(Vec<&'a str>),
}

/// A command's pipelines, with their directories. There are none if it can't be read.
pub(crate) struct Script(pub(super) Vec<Pipeline>);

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

    pub fn script(&self) -> Script {
        Script(self.pipelines().unwrap_or_default())
    }

    /// `None` if it is empty or can't be read.
    pub(super) fn pipelines(&self) -> Option<Vec<Pipeline>> {
        let mut pipelines = match self {
            _ if self.is_powershell() => {
                parse::pipelines(&powershell::as_posix(self.own_script()?)?)?
            }
            Self::Script(script) => parse::pipelines(script)?,
            Self::Words(words) => vec![Pipeline {
                stages: vec![Stage::literal(words)],
                ..Pipeline::default()
            }],
        };
        resolve(&mut pipelines, None, 0)?;
        (!pipelines.is_empty()).then_some(pipelines)
    }

    pub fn is_powershell(&self) -> bool {
        self.own_script()
            .is_some_and(powershell::starts_with_cmdlet)
    }

    /// The script itself, or the one that it gives to PowerShell.
    fn own_script(&self) -> Option<&str> {
        match self {
            Self::Script(script) => Some(script),
            Self::Words(words) => powershell::launched_script(words),
        }
    }

    /// Its words, cut without regard to quoting. That is enough to tell that a program is not in it.
    pub(super) fn has_word(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        let has = |text: &str| {
            text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
                .any(&is_wanted)
        };
        match self {
            Self::Script(script) => has(script),
            Self::Words(words) => words.iter().any(|word| has(word)),
        }
    }
}

/// Gives each pipeline its directory, and each `bash -lc` the pipelines of its script.
fn resolve(pipelines: &mut [Pipeline], mut directory: Option<String>, depth: usize) -> Option<()> {
    for pipeline in pipelines {
        pipeline.directory = directory.clone();
        if let Some(to) = cd_target(pipeline) {
            let joined = path::join(directory.as_deref(), to);
            if joined.len() > LONGEST_DIRECTORY {
                return None;
            }
            directory = Some(joined.into_owned());
        }
        for stage in &mut pipeline.stages {
            let is_literal =
                !stage.has_expansion && stage.words.iter().all(|word| word.wildcard.is_none());
            if is_literal
                && depth < DEEPEST_WRAPPER
                && let Some(script) = wrapped_script(&stage.words)
            {
                stage.inner = parse::pipelines(script)?;
                stage.kind = Kind::Shell;
            }
            resolve(&mut stage.inner, directory.clone(), depth + 1)?;
        }
    }
    Some(())
}

/// Where a plain `cd` goes.
pub(super) fn cd_target(pipeline: &Pipeline) -> Option<&str> {
    match only_words(pipeline)? {
        [cd, to] if cd.text == "cd" => Some(&to.text),
        _ => None,
    }
}

/// The words of a command that has no pipe, and whose words tell all that it does.
fn only_words(pipeline: &Pipeline) -> Option<&[Word]> {
    match pipeline.stages.as_slice() {
        [stage] if stage.is_plain() && !pipeline.is_background && !pipeline.is_negated => {
            Some(&stage.words)
        }
        _ => None,
    }
}

/// The words of each command of a script that has no pipe, and whose words tell all that it does.
pub(super) fn plain_commands(script: &str) -> Option<Vec<Vec<String>>> {
    let mut commands = Vec::new();
    for pipeline in parse::pipelines(script)? {
        let words = only_words(&pipeline)?;
        commands.push(words.iter().map(|word| word.text.clone()).collect());
    }
    Some(commands)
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

pub(super) fn is_posix_shell(word: &str) -> bool {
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
