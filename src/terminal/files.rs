//! The files that a turn changed.

use std::sync::Arc;

use super::view::View;
use crate::cards::ChangedFile;
use crate::cards::sub_agent::SubAgent;
use crate::summary::facts::BlockFacts;
use crate::summary::history::History;
use crate::summary::target::Target;
use crate::text::path;
use crate::{Block, Figures, Map, Op, Options, Status};

struct Changes {
    file: ChangedFile,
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
            let Changes { file, ops } = files.file(&Target::path(&total.path, files.cwd), None);
            file.figures = total.figures.or(file.figures);
            if total.op != Op::Delete {
                *ops = None;
            }
        }
        let kept = files
            .by_key
            .into_values()
            .filter(|changes| changes.ops != Some((Op::Create, Op::Delete)));
        let mut files: Vec<_> = kept.map(|changes| changes.file).collect();
        for file in &mut files {
            file.path = self.language().secrets().name(&file.path);
        }
        files.sort_by(|a, b| a.path.cmp(&b.path));
        files
    }
}

struct Files<'a> {
    by_key: Map<Arc<str>, Changes>,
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
                let Changes { file, ops } = self.file(target, Some(Figures::default()));
                *ops = Some((ops.map_or(change.op, |(first, _)| first), change.op));
                file.figures = file
                    .figures
                    .zip(change.figures)
                    .map(|(sum, more)| sum.plus(more));
            }
        }
    }

    /// A new one starts with these figures.
    fn file(&mut self, target: &Target, figures: Option<Figures>) -> &mut Changes {
        let new = || Changes {
            file: ChangedFile {
                key: target.key().to_string(),
                path: path::shown(target.spelling(), self.cwd),
                figures,
            },
            ops: None,
        };
        self.by_key.entry(target.key().clone()).or_insert_with(new)
    }
}
