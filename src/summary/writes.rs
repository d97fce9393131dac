//! What a call did to files: its recorded changes, or else what its arguments say.

use std::borrow::Cow;

use toolfold_rules::{Argument, Class, WordList};

use super::arguments::Arguments;
use crate::diff::{hunk_figures, line_count, line_diff, parse_patch};
use crate::json::parse_count;
use crate::shell::embedded_patch;
use crate::text::path;
use crate::{Bucket, Change, Figures, Map, Op};

pub(crate) struct Write<'a> {
    pub path: Option<Cow<'a, str>>,
    /// `None` for a whole-file write, which may create or edit.
    pub op: Option<Op>,
    /// For a whole-file write, what they are if it creates.
    pub figures: Option<Figures>,
    pub moved_from: Option<Cow<'a, str>>,
    #[cfg_attr(not(feature = "cards"), allow(dead_code))]
    pub content: Content<'a>,
}

/// What a diff can be shown from.
#[cfg_attr(not(feature = "cards"), allow(dead_code))]
pub(crate) enum Content<'a> {
    Unknown,
    File(&'a str),
    Edits(Vec<(&'a str, &'a str)>),
    Unified(Cow<'a, str>),
    /// A section of a patch, which never has file headers.
    Section(String),
}

/// The call's writes in order; none if it is no file writer.
pub(crate) fn writes<'a>(
    arguments: &'a Arguments<'_>,
    class: Class,
    cwd: Option<&str>,
) -> Vec<Write<'a>> {
    let changes = &arguments.call.changes;
    let is_dry_run = !changes.is_empty() && arguments.get(Argument::DryRun).is_true();
    if is_dry_run || arguments.language.bucket(Bucket::Edit as usize).is_left_out {
        return Vec::new();
    }
    if changes.is_empty() {
        return intended(arguments, class);
    }
    let mut writes: Vec<_> = changes.iter().map(recorded).collect();
    if changes.iter().any(|change| {
        change.figures.is_none() || (cfg!(feature = "cards") && change.diff.is_none())
    }) {
        fill_in(&mut writes, intended(arguments, class), cwd);
    }
    writes
}

fn recorded<'a>(change: &'a Change<'_>) -> Write<'a> {
    Write {
        path: Some(Cow::Borrowed(&change.path)),
        op: Some(change.op),
        figures: change
            .figures
            .or_else(|| hunk_figures(change.diff.as_deref()?)),
        moved_from: change.moved_from.as_deref().map(Cow::Borrowed),
        content: change
            .diff
            .as_deref()
            .map_or(Content::Unknown, |diff| Content::Unified(diff.into())),
    }
}

/// Gives recorded changes the figures and content that they lack, from the arguments' write to the same path.
fn fill_in<'a>(writes: &mut [Write<'a>], intended: Vec<Write<'a>>, cwd: Option<&str>) {
    // A lone write is the same file however the two spell it.
    let is_lone = writes.len() == 1 && intended.len() == 1;
    let key = |write: &Write<'_>| {
        path::key(
            write
                .path
                .as_deref()
                .filter(|_| !is_lone)
                .unwrap_or_default(),
            cwd,
        )
        .into_owned()
    };
    let keys: Vec<_> = intended.iter().map(key).collect();
    let places: Map<&str, usize> = keys.iter().map(String::as_str).zip(0..).collect();
    let mut intended: Vec<_> = intended.into_iter().map(Some).collect();
    for write in writes {
        let Some(same) = places
            .get(key(write).as_str())
            .and_then(|&place| intended[place].take())
        else {
            continue;
        };
        if same.op.is_some() || write.op == Some(Op::Create) {
            write.figures = write.figures.or(same.figures);
        }
        if matches!(write.content, Content::Unknown) {
            write.content = same.content;
        }
    }
}

fn intended<'a>(arguments: &'a Arguments<'_>, class: Class) -> Vec<Write<'a>> {
    const COMMAND: usize = Bucket::Command as usize;
    const CREATE: usize = Bucket::Create as usize;
    const EDIT: usize = Bucket::Edit as usize;
    const DELETE: usize = Bucket::Delete as usize;
    let one = |bucket: usize, op, (figures, content)| {
        vec![Write {
            path: arguments.target(bucket).name().map(Into::into),
            op,
            figures,
            moved_from: None,
            content,
        }]
    };
    match class {
        Class::Write if says_updated(arguments) => {
            one(CREATE, Some(Op::Modify), (None, whole_file(arguments).1))
        }
        Class::Write => one(CREATE, None, whole_file(arguments)),
        Class::Bucket(CREATE) => one(CREATE, Some(Op::Create), whole_file(arguments)),
        Class::Edit | Class::Bucket(EDIT) => one(EDIT, Some(Op::Modify), edits(arguments)),
        Class::Bucket(DELETE) => one(DELETE, Some(Op::Delete), (None, Content::Unknown)),
        Class::Patch => {
            let patch = arguments.get(Argument::Patch).as_str().or(arguments.bare());
            sections(arguments, patch.unwrap_or_default(), None)
        }
        // Most commands need no parse at all.
        Class::Bucket(COMMAND) if arguments.bare().is_none_or(|text| text.contains("*** ")) => {
            let patch = arguments
                .command()
                .and_then(|command| embedded_patch(&command));
            patch.map_or_else(Vec::new, |patch| {
                sections(arguments, &patch.text, patch.directory.as_deref())
            })
        }
        Class::Bucket(_) | Class::FollowUp(_) | Class::Message(_) => Vec::new(),
    }
}

fn says_updated(arguments: &Arguments<'_>) -> bool {
    let statement = arguments
        .result_text()
        .trim_start()
        .lines()
        .next()
        .unwrap_or_default();
    let signs = arguments.language.rules().words(WordList::Updated);
    signs.iter().any(|words| statement.contains(&**words))
}

fn whole_file<'a>(arguments: &'a Arguments<'_>) -> (Option<Figures>, Content<'a>) {
    let content = arguments.get(Argument::Content).as_str();
    (
        content.map(|text| Figures::new(line_count(text), 0)),
        content.map_or(Content::Unknown, Content::File),
    )
}

fn edits<'a>(arguments: &'a Arguments<'_>) -> (Option<Figures>, Content<'a>) {
    let list = arguments.get(Argument::Edits);
    let edits = if list.is_list() {
        list.items()
    } else {
        std::slice::from_ref(arguments.all())
    };
    let pair = |edit| {
        arguments
            .of_entry(edit, Argument::Old)
            .as_str()
            .zip(arguments.of_entry(edit, Argument::New).as_str())
    };
    let Some(pairs) = edits.iter().map(pair).collect::<Option<Vec<_>>>() else {
        return (None, Content::Unknown);
    };
    let once = pairs.iter().fold(Figures::default(), |sum, (old, new)| {
        sum.plus(line_diff(old, new))
    });
    let figures = match replacements(arguments.result_text(), &pairs).filter(|_| !list.is_list()) {
        Some(times) => Some(Figures {
            added: once.added.saturating_mul(times),
            removed: once.removed.saturating_mul(times),
            is_estimate: once.is_estimate || times > 1,
        }),
        None if edits
            .iter()
            .any(|edit| arguments.of_entry(edit, Argument::ReplaceAll).is_true()) =>
        {
            None
        }
        None => Some(once),
    };
    (figures, Content::Edits(pairs))
}

/// The N of the result's own `(N replacements)`. Later lines quote the file, and so may the first.
fn replacements(result: &str, edits: &[(&str, &str)]) -> Option<u64> {
    let statement = result.trim_start().lines().next()?;
    let is_quoted = |note: &str| {
        edits
            .iter()
            .any(|(old, new)| old.contains(note) || new.contains(note))
    };
    for rest in statement.split('(').skip(1) {
        if let Some((note, _)) = rest.split_once(')')
            && let Some((digits, "replacement" | "replacements")) = note.split_once(' ')
            && !is_quoted(&format!("({note})"))
        {
            return parse_count(digits);
        }
    }
    None
}

fn sections<'a>(arguments: &Arguments<'_>, patch: &str, directory: Option<&str>) -> Vec<Write<'a>> {
    let Some(changes) = parse_patch(patch) else {
        return vec![Write {
            path: None,
            op: Some(Op::Modify),
            figures: None,
            moved_from: None,
            content: Content::Unknown,
        }];
    };
    let workdir = arguments.get(Argument::Workdir).as_str();
    let resolve = |file: Cow<'_, str>| {
        Cow::from(path::join(workdir, &path::join(directory, &file)).into_owned())
    };
    let write = |change: Change<'_>| Write {
        path: Some(change.path)
            .filter(|path| !path.is_empty())
            .map(resolve),
        op: Some(change.op),
        figures: change.figures,
        moved_from: change.moved_from.map(resolve),
        content: change
            .diff
            .map_or(Content::Unknown, |diff| Content::Section(diff.into_owned())),
    };
    changes.into_iter().map(write).collect()
}
