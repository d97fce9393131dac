//! The files that a turn changed, and each call's diffs.

use std::sync::Arc;

use super::View;
use crate::diff::unified;
use crate::summary::arguments::with_arguments;
use crate::summary::facts::{Facts, Target};
use crate::summary::history::Decided;
use crate::summary::writes::{Content, writes};
use crate::text::path;
use crate::{Figures, Map, Op, Status};

#[derive(Clone, Debug)]
pub(crate) struct ChangedFile {
    pub key: Arc<str>,
    /// Safe to show.
    pub shown: String,
    pub figures: Option<Figures>,
}

/// One file's change in one call.
pub(super) struct FileDiff {
    pub target: Option<Target>,
    pub op: Op,
    pub figures: Option<Figures>,
    pub diff: Option<String>,
}

impl View {
    pub(super) fn facts(&self, turn: usize, position: usize) -> Option<&Facts> {
        self.transcript.folded.get(turn)?.blocks.get(position)?.facts()
    }

    pub(super) fn successful_calls(&self, turn: usize) -> impl Iterator<Item = &Facts> {
        let blocks = self.transcript.folded.get(turn).into_iter().flat_map(|folded| &folded.blocks);
        blocks.filter_map(|seen| seen.facts()).filter(|facts| facts.status == Status::Succeeded)
    }

    /// Sorted by path, with the turn's own totals where it has them.
    pub(crate) fn changed_files(&self, index: usize) -> Vec<ChangedFile> {
        let Some((turn, folded)) = self.transcript.turns().get(index).zip(self.transcript.folded.get(index))
        else {
            return Vec::new();
        };
        let cwd = turn.cwd.as_deref();
        let file = |target: &Target, figures| ChangedFile {
            key: target.key.clone(),
            shown: path::shown(target.spelling(), cwd),
            figures,
        };
        let mut files: Map<Arc<str>, ChangedFile> = Map::default();
        for facts in self.successful_calls(index) {
            for act in &facts.acts {
                let Some((target, change)) =
                    act.target.as_ref().zip(folded.fold.history.decide(act, facts.position))
                else {
                    continue;
                };
                let file =
                    files.entry(target.key.clone()).or_insert_with(|| file(target, Some(Figures::default())));
                file.figures = file.figures.zip(change.figures).map(|(sum, more)| sum.plus(more));
            }
        }
        for total in &turn.ending.files {
            let target = Target::path(&total.path, cwd);
            let file = files.entry(target.key.clone()).or_insert_with(|| file(&target, None));
            file.figures = total.figures.or(file.figures);
        }
        let mut files: Vec<_> = files.into_values().collect();
        files.sort_by(|a, b| a.shown.cmp(&b.shown));
        files
    }

    /// Empty for a call that writes no file.
    pub(super) fn diffs(&self, index: usize, facts: &Facts) -> Vec<FileDiff> {
        let (turn, history) = (&self.transcript.turns()[index], &self.transcript.folded[index].fold.history);
        let decided: Vec<_> = facts
            .acts
            .iter()
            .filter_map(|act| Some((act.target.clone(), history.decide(act, facts.position)?)))
            .collect();
        let Some(call) = turn.blocks[facts.position].as_call().filter(|_| !decided.is_empty()) else {
            return Vec::new();
        };
        with_arguments(call, self.language(), |arguments| {
            let writes = writes(arguments, arguments.class(), turn.cwd.as_deref());
            let pairs = decided.into_iter().zip(writes);
            pairs
                .map(|((target, Decided { op, figures, .. }), write)| FileDiff {
                    target,
                    op,
                    figures,
                    diff: diff(write.content, op),
                })
                .collect()
        })
    }
}

fn diff(content: Content<'_>, op: Op) -> Option<String> {
    Some(match content {
        Content::File(text) if op == Op::Create => unified::between("", text, true),
        // What an overwritten file held is not known.
        Content::File(_) | Content::Unknown => return None,
        Content::Edits(edits) => edits.iter().map(|(old, new)| unified::between(old, new, false)).collect(),
        Content::Unified(diff) => diff.into_owned(),
        Content::Section(lines) if op == Op::Create => format!("@@ -0 +1 @@\n{lines}"),
        Content::Section(lines) => format!("@@\n{lines}"),
    })
}
