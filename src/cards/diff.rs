//! A call's file changes as diffs, with the changed words of each line marked.

use std::collections::{BTreeMap, BTreeSet};

use toolfold_rules::Rules;

use super::card::{Diff, DiffLine};
use crate::diff::script::{Mark, Step, Texts, hunks, script};
use crate::diff::unified;
use crate::grammar::{Words, say};
use crate::summary::arguments::Arguments;
use crate::summary::facts::Facts;
use crate::summary::history::History;
use crate::summary::writes::{Content, writes};
use crate::text::path;
use crate::text::secrets::{MASK, private_key, wrapped};
use crate::{Language, Line, Op, Role, Sink, Status};

/// Empty for a call that writes no file.
pub(super) fn diffs(
    arguments: &Arguments<'_>,
    facts: &Facts,
    cwd: Option<&str>,
    history: &History,
) -> Vec<Diff> {
    let words = &arguments.language.words;
    let decided = facts
        .acts
        .iter()
        .filter_map(|act| Some((act, history.decide(act, facts.position)?)));
    let decided: Vec<_> = decided.collect();
    if decided.is_empty() {
        return Vec::new();
    }
    let mut diffs = Vec::new();
    for ((act, change), write) in decided.iter().zip(writes(arguments, facts.class, cwd)) {
        let content = match write.content {
            // What an overwritten file held is not known. Before approval, what it would hold still matters.
            Content::File(_) if change.op != Op::Create && facts.status != Status::Waiting => {
                Content::Unknown
            }
            content => content,
        };
        let path = act
            .target
            .as_ref()
            .map(|target| target.spelling())
            .unwrap_or_default();
        let mut diff = Diff {
            path: path.to_owned(),
            moved_from: write.moved_from.as_deref().map(str::to_owned),
            figures: change.figures,
            ..of_content(&content, change.op, arguments.language)
        };
        let is_unchanged = diff
            .figures
            .is_some_and(|figures| figures.added == 0 && figures.removed == 0);
        if matches!(content, Content::Unknown) && (is_unchanged || facts.status == Status::Waiting)
        {
            diff.note.clear();
        }
        let from = write.moved_from.map(|from| path::shown(&from, cwd));
        let path = path::shown(path, cwd);
        if facts.status != Status::Waiting {
            let shown = from.map(|from| from + " → ").unwrap_or_default() + &path;
            diff.title = title(&diff, &Line::of(Role::Target, &shown), words);
        } else {
            let (path, from) = (
                Line::of(Role::Target, &path),
                from.map(|from| Line::of(Role::Target, &from)),
            );
            let message = match (&from, change.op) {
                (Some(from), _) => say::file_to_move(from, &path),
                (None, Op::Create) if change.is_presumed => say::file_to_write(&path),
                (None, Op::Create) => say::file_to_create(&path),
                (None, Op::Modify) if matches!(content, Content::File(_)) => {
                    say::file_to_write(&path)
                }
                (None, Op::Modify) => say::file_to_edit(&path),
                (None, Op::Delete) => say::file_to_delete(&path),
            };
            diff.title = words.line(Role::Title, message);
        }
        diffs.push(diff);
    }
    diffs
}

/// A diff without a title, a path or figures.
pub(crate) fn of_content(content: &Content<'_>, op: Op, language: &Language) -> Diff {
    let words = &language.words;
    let (mut steps, mut note) = (Vec::new(), Line::default());
    match content {
        Content::Unknown => note = words.line(Role::Muted, say::file_unavailable()),
        Content::File(text) => steps = hunks("", text, Texts::WholeFiles),
        Content::Edits(edits) => {
            steps = edits
                .iter()
                .flat_map(|(old, new)| hunks(old, new, Texts::Arguments))
                .collect()
        }
        Content::Unified(diff) => steps = unified::read(diff),
        Content::Section(lines) => {
            steps = unified::steps(lines.lines(), (op == Op::Create).then_some((0, 1)))
        }
    }
    if matches!(content, Content::Unified(diff) if unified::is_binary(diff))
        || steps.iter().any(|step| step.text.contains('\0'))
    {
        (steps, note) = (Vec::new(), words.line(Role::Muted, say::file_binary()));
    }
    let rules = language.secrets().rules;
    if rules.is_some() {
        mask_key_lines(&mut steps, content);
    }
    let mut lines = lines(&steps);
    if let (Some(rules), Content::Edits(edits)) = (rules, content) {
        mask_values_below_names(&mut lines, edits.iter().map(|(old, _)| &**old), rules);
    }
    Diff {
        title: Line::default(),
        path: String::new(),
        moved_from: None,
        op,
        figures: None,
        lines,
        note,
    }
}

/// A hunk from the middle of a private key has no marker, so its lines are known by the whole texts, or by their width.
fn mask_key_lines(steps: &mut [Step<'_>], content: &Content<'_>) {
    let shown = Vec::from_iter(steps.iter().map(|step| step.text)).join("\n");
    let mut texts = vec![shown.as_str()];
    if let Content::Edits(edits) = content {
        texts.extend(edits.iter().flat_map(|(old, new)| [&**old, &**new]));
    }
    let mut known = BTreeSet::new();
    for text in texts {
        known.extend(
            private_key::bodies(text)
                .into_iter()
                .map(|line| &text[line]),
        );
    }
    let has_several = steps
        .iter()
        .filter(|step| private_key::is_full_line(step.text))
        .count()
        > 1;
    for step in steps {
        if known.contains(step.text.trim_ascii())
            || has_several && private_key::is_full_line(step.text)
        {
            step.text = MASK;
        }
    }
}

/// A hunk may start between a name and its value, so an unchanged line is known by the whole old text.
fn mask_values_below_names<'t>(
    lines: &mut [DiffLine],
    texts: impl Iterator<Item = &'t str>,
    rules: &Rules,
) {
    let mut known = BTreeMap::new();
    for text in texts {
        for value in wrapped::values(text, rules, None) {
            let start = text[..value.start].rfind('\n').map_or(0, |at| at + 1);
            let line = text[start..].lines().next().unwrap_or_default();
            known.insert(line, value.start - start..value.end - start);
        }
    }
    for line in lines.iter_mut().filter(|line| line.mark == Mark::Context) {
        if let Some(value) = known.get(line.text.as_str()) {
            line.text = line.text.masked(vec![value.clone()]);
        }
    }
}

fn title(diff: &Diff, path: &Line, words: &Words) -> Line {
    let message = match diff.op {
        Op::Create => say::file_created(path),
        Op::Modify => say::file_updated(path),
        Op::Delete => say::file_deleted(path),
    };
    let mut title = words.line(Role::Title, message);
    if let Some(figures) = diff.figures {
        let mut both = words
            .line(Role::Added, say::line_added(figures.added))
            .then(Role::Separator, " ");
        words.say(&mut both, Role::Removed, say::file_removed(figures.removed));
        title.push_span(Role::Separator, " ");
        words.say(&mut title, Role::Separator, say::file_figures(&both));
    }
    title
}

fn lines(steps: &[Step<'_>]) -> Vec<DiffLine> {
    let mut lines: Vec<DiffLine> = Vec::with_capacity(steps.len());
    for &Step {
        mark,
        numbers,
        text,
    } in steps
    {
        let (role, number) = match mark {
            Mark::Gap if lines.last().is_none_or(|last| last.mark == Mark::Gap) => continue,
            Mark::Gap => (Role::Text, None),
            Mark::Context => (Role::Text, numbers.map(|(_, new)| new)),
            Mark::Added => (Role::Added, numbers.map(|(_, new)| new)),
            Mark::Removed => (Role::Removed, numbers.map(|(old, _)| old)),
        };
        lines.push(DiffLine {
            mark,
            number,
            text: Line::of(role, text),
        });
    }
    // Each run is some removed lines and then some added ones, or a single line of another kind.
    let goes_on = |a: &DiffLine, b: &DiffLine| {
        matches!(
            (a.mark, b.mark),
            (Mark::Removed, Mark::Removed | Mark::Added) | (Mark::Added, Mark::Added)
        )
    };
    for run in lines.chunk_by_mut(goes_on) {
        let (removed, added) =
            run.split_at_mut(run.partition_point(|line| line.mark == Mark::Removed));
        for (old, new) in removed.iter_mut().zip(added) {
            if let Some(marked) = with_changed_words(old.text.as_str(), new.text.as_str()) {
                (old.text, new.text) = marked;
            }
        }
    }
    lines
}

/// `None` for lines that have too little in common for marks to help.
fn with_changed_words(old: &str, new: &str) -> Option<(Line, Line)> {
    const MOST_WORDS: usize = 400;
    // A mark must not split an escape sequence.
    if [old, new]
        .iter()
        .any(|text| text.contains(|c: char| c.is_control() && c != '\t'))
    {
        return None;
    }
    let [old_words, new_words] = [old, new].map(words_of);
    let (mut marked_old, mut marked_new, mut common) = (Line::default(), Line::default(), 0);
    for (mark, word) in script(&old_words, &new_words, MOST_WORDS) {
        match mark {
            Mark::Removed => marked_old.push_span(Role::RemovedWord, word),
            Mark::Added => marked_new.push_span(Role::AddedWord, word),
            Mark::Context | Mark::Gap => {
                marked_old.push_span(Role::Removed, word);
                marked_new.push_span(Role::Added, word);
                common += word.trim().chars().count();
            }
        }
    }
    (common * 3
        >= old
            .trim()
            .chars()
            .count()
            .min(new.trim().chars().count())
            .max(1))
    .then_some((marked_old, marked_new))
}

/// Each identifier or word, and each other character. A Chinese or Japanese one is a word of its own.
fn words_of(mut text: &str) -> Vec<&str> {
    let joins = |c: char| {
        c.is_ascii_alphanumeric()
            || c == '_'
            || !c.is_ascii() && !matches!(c, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
    };
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let (word, rest) = text.split_at(
            text.find(|c| !joins(c))
                .unwrap_or(text.len())
                .max(first.len_utf8()),
        );
        words.push(word);
        text = rest;
    }
    words
}
