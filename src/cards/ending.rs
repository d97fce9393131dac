//! The card of the end of a turn: how it went, and the files that it changed.

use std::sync::Arc;

use super::card::{Body, Card, ChangedFile, Kind};
use super::sub_agent::SubAgent;
use crate::grammar::say;
use crate::summary::facts::BlockFacts;
use crate::summary::history::History;
use crate::summary::label::write_badge;
use crate::summary::target::Target;
use crate::text::{one_line, path};
use crate::{Block, Ending, Figures, Line, Map, Op, Options, Outcome, Role, Status, Transcript};

struct Changes {
    file: ChangedFile,
    /// The turn's first and last change to it.
    ops: Option<(Op, Op)>,
}

impl Transcript {
    /// It is not cleaned yet. `time` is the time of day at which the turn ended, in words.
    pub(crate) fn ending_card(
        &self,
        turn: usize,
        agent: Option<&str>,
        time: Option<&str>,
    ) -> Card<'static> {
        let ending = &self.turns()[turn].ending;
        Card {
            kind: Kind::Ending,
            state: Some(match ending.outcome {
                Outcome::Done => Status::Succeeded,
                Outcome::Failed => Status::Failed,
                Outcome::Interrupted => Status::Cancelled,
            }),
            title: self.status(ending, agent, time),
            duration: ending.duration,
            body: Vec::from_iter(self.files_body(turn)),
            ..Card::default()
        }
    }

    fn status(&self, ending: &Ending<'_>, agent: Option<&str>, time: Option<&str>) -> Line {
        let words = &self.options.language.words;
        match ending.outcome {
            Outcome::Failed => {
                let mut line = words.line(Role::Failed, say::turn_failed());
                words.note(
                    &mut line,
                    &Line::of(Role::Failed, ending.error.as_deref().unwrap_or_default()),
                );
                line
            }
            Outcome::Interrupted => {
                let unnamed = words.text(say::turn_agent());
                let name = one_line(agent.unwrap_or(&unnamed));
                words.line(Role::Cancelled, say::turn_interrupted(&*name))
            }
            Outcome::Done => {
                let took = ending.duration.map(|duration| {
                    words.line(Role::Muted, say::turn_took(&words.duration(duration)))
                });
                let at = time.map(|time| words.line(Role::Muted, say::turn_done_at(time)));
                let mut line = took.unwrap_or_default();
                words.note(&mut line, &at.unwrap_or_default());
                words.capitalize(&mut line);
                line
            }
        }
    }

    fn files_body(&self, turn: usize) -> Option<Body<'static>> {
        let (words, files) = (&self.options.language.words, self.changed_files(turn));
        if files.is_empty() {
            return None;
        }
        let mut title = words.line(Role::Title, say::turn_changed(files.len() as u64));
        if let Some(total) = files.iter().try_fold(Figures::default(), |total, file| {
            Some(total.plus(file.figures?))
        }) {
            let mut badge = Line::default();
            write_badge(&mut badge, total, words);
            title = title.then(Role::Separator, " ");
            words.say(&mut title, Role::Separator, say::file_figures(&badge));
        }
        Some(Body::Files { title, files })
    }

    /// Sorted by path, with the turn's own totals where it has them.
    pub(crate) fn changed_files(&self, index: usize) -> Vec<ChangedFile> {
        let Some((turn, folded)) = self.turns().get(index).zip(self.folded.get(index)) else {
            return Vec::new();
        };
        let mut files = Files {
            by_key: Map::default(),
            cwd: turn.cwd.as_deref(),
            options: &self.options,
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
            file.path = self.options.language.secrets().name(&file.path);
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
