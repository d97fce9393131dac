//! Finds a patch that is applied through the shell. Such a call is a file change, not a command.

use super::command::{Command, plain_commands, wrapped_script};

pub(crate) struct EmbeddedPatch {
    /// From a leading `cd DIR &&`.
    pub directory: Option<String>,
    /// The envelope, possibly still inside its here-document.
    pub text: String,
}

const PROGRAMS: [&str; 2] = ["apply_patch", "applypatch"];

pub(crate) fn embedded_patch(command: &Command<'_>) -> Option<EmbeddedPatch> {
    match command {
        Command::Script(script) => {
            in_script(script).or_else(|| match plain_commands(script)?.as_slice() {
                [words] => in_wrapper(words),
                _ => None,
            })
        }
        Command::Words(words) => match words.as_slice() {
            [program, patch] if PROGRAMS.contains(program) => Some(EmbeddedPatch {
                directory: None,
                text: (*patch).to_owned(),
            }),
            [_, .., flag, script]
                if ["-command", "/c"]
                    .iter()
                    .any(|known| flag.eq_ignore_ascii_case(known)) =>
            {
                in_script(script)
            }
            _ => in_wrapper(words),
        },
    }
}

/// Codex knows a shell by its name, wherever it is installed.
fn in_wrapper(words: &[impl AsRef<str>]) -> Option<EmbeddedPatch> {
    let mut words: Vec<_> = words.iter().map(AsRef::as_ref).collect();
    let shell = words.first_mut()?;
    *shell = shell.rsplit(['/', '\\']).next()?.trim_end_matches(".exe");
    in_script(wrapped_script(&words)?)
}

fn in_script(script: &str) -> Option<EmbeddedPatch> {
    let start = script.bytes().position(|byte| byte == b'<')?;
    let (head, document) = script.split_at(start);
    let is_apply =
        |words: &[String]| matches!(words, [program] if PROGRAMS.contains(&program.as_str()));
    let directory = match plain_commands(head)?.as_slice() {
        [apply] if is_apply(apply) => None,
        [cd, apply] if is_apply(apply) && cd.len() == 2 && cd[0] == "cd" => Some(cd[1].clone()),
        _ => return None,
    };
    // With anything after the here-document, the script does more than patch.
    crate::diff::parse_patch(document).map(|_| EmbeddedPatch {
        directory,
        text: document.to_owned(),
    })
}
