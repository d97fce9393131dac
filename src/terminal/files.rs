//! The files that a turn changed.

use std::sync::Arc;

use super::view::View;
use crate::cards::sub_agent::SubAgent;
use crate::summary::facts::BlockFacts;
use crate::summary::history::History;
use crate::summary::target::Target;
use crate::text::path;
use crate::{Block, Figures, Map, Op, Options, Status};

#[derive(Clone, Debug)]
pub(crate) struct ChangedFile {
    pub key: Arc<str>,
    /// Safe to show.
    pub shown: String,
    pub figures: Option<Figures>,
    /// The turn's first and last change to it.
    ops: Option<(Op, Op)>,
}

impl View {
    /// Sorted by path, with the turn's own totals where it has them.
    pub(crate) fn changed_files(&self, index: usize) -> Vec<ChangedFile> {
        let Some((turn, folded)) = self
            .transcript
            .turns()
            .get(index)
            .zip(self.transcript.folded.get(index))
        else {
            return Vec::new();
        };
        let mut files = Files {
            by_key: Map::default(),
            cwd: turn.cwd.as_deref(),
            options: &self.transcript.options,
        };
        files.add_blocks(&turn.blocks, &folded.blocks, &folded.fold.history);
        for total in &turn.ending.files {
            let file = files.file(&Target::path(&total.path, files.cwd), None);
            file.figures = total.figures.or(file.figures);
            if total.op != Op::Delete {
                file.ops = None;
            }
        }
        let mut files: Vec<_> = files.by_key.into_values().collect();
        files.retain(|file| file.ops != Some((Op::Create, Op::Delete)));
        for file in &mut files {
            file.shown = self.language().secrets().name(&file.shown);
        }
        files.sort_by(|a, b| a.shown.cmp(&b.shown));
        files
    }
}

struct Files<'a> {
    by_key: Map<Arc<str>, ChangedFile>,
    cwd: Option<&'a str>,
    options: &'a Options,
}

impl Files<'_> {
    fn add_blocks(&mut self, blocks: &[Block<'_>], facts: &[BlockFacts], history: &History) {
        for (call, facts) in blocks
            .iter()
            .zip(facts)
            .filter_map(|(block, facts)| block.as_call().zip(facts.call()))
        {
            if let Some(agent) = SubAgent::of(call, facts.status, self.cwd, self.options) {
                self.add_blocks(&call.children, &agent.facts, &agent.fold.history);
            }
            for act in facts
                .acts
                .iter()
                .filter(|_| facts.status == Status::Succeeded)
            {
                let Some((target, change)) =
                    act.target.as_ref().zip(history.decide(act, facts.position))
                else {
                    continue;
                };
                let file = self.file(target, Some(Figures::default()));
                file.ops = Some((file.ops.map_or(change.op, |(first, _)| first), change.op));
                file.figures = file
                    .figures
                    .zip(change.figures)
                    .map(|(sum, more)| sum.plus(more));
            }
        }
    }

    /// A new one starts with these figures.
    fn file(&mut self, target: &Target, figures: Option<Figures>) -> &mut ChangedFile {
        let new = || ChangedFile {
            key: target.key().clone(),
            shown: path::shown(target.spelling(), self.cwd),
            ops: None,
            figures,
        };
        self.by_key.entry(target.key().clone()).or_insert_with(new)
    }
}
