//! Copies of the model that borrow nothing, as a [`Transcript`](crate::Transcript) needs them.

use std::borrow::Cow;

use super::{Block, Call, Change, Ending, Input, Notice, Output, Passage, Turn};

fn own(text: Cow<'_, str>) -> Cow<'static, str> {
    text.into_owned().into()
}

impl Turn<'_> {
    /// The same, owning all its text.
    pub fn into_owned(self) -> Turn<'static> {
        Turn {
            prompt: self.prompt.map(own),
            blocks: self.blocks.into_iter().map(Block::into_owned).collect(),
            active: self.active,
            cwd: self.cwd.map(own),
            model: self.model.map(own),
            spawn_names: self.spawn_names.into_iter().map(own).collect(),
            ending: self.ending.into_owned(),
        }
    }
}

impl Ending<'_> {
    /// The same, owning all its text.
    pub fn into_owned(self) -> Ending<'static> {
        Ending {
            outcome: self.outcome,
            error: self.error.map(own),
            at: self.at,
            duration: self.duration,
            files: self.files.into_iter().map(Change::into_owned).collect(),
        }
    }
}

impl Block<'_> {
    /// The same, owning all its text.
    pub fn into_owned(self) -> Block<'static> {
        let passage = |Passage {
                           text,
                           started_at,
                           duration,
                       }| Passage {
            text: own(text),
            started_at,
            duration,
        };
        match self {
            Self::Text(text) => Block::Text(passage(text)),
            Self::Thinking(thinking) => Block::Thinking(passage(thinking)),
            Self::Prompt(prompt) => Block::Prompt(passage(prompt)),
            Self::Call(call) => Block::Call(call.into_owned()),
            Self::Notice(Notice { text, level, topic }) => Block::Notice(Notice {
                text: own(text),
                level,
                topic,
            }),
        }
    }
}

impl Call<'_> {
    /// The same, owning all its text.
    pub fn into_owned(self) -> Call<'static> {
        Call {
            id: self.id.map(own),
            tool: own(self.tool),
            like: self.like.map(own),
            title: self.title.map(own),
            input: match self.input {
                Input::None => Input::None,
                Input::Text(text) => Input::Text(own(text)),
                Input::Pairs(pairs) => Input::Pairs(
                    pairs
                        .into_iter()
                        .map(|(key, value)| (own(key), own(value)))
                        .collect(),
                ),
            },
            output: self.output.map(|output| match output {
                Output::Text(text) => Output::Text(own(text)),
                Output::Json(text) => Output::Json(own(text)),
            }),
            status: self.status,
            cancellation: self.cancellation,
            exit_code: self.exit_code,
            unconfirmed: self.unconfirmed,
            changes: self.changes.into_iter().map(Change::into_owned).collect(),
            started_at: self.started_at,
            duration: self.duration,
            children: self.children.into_iter().map(Block::into_owned).collect(),
            background: self.background,
        }
    }
}

impl Change<'_> {
    /// The same, owning all its text.
    pub fn into_owned(self) -> Change<'static> {
        Change {
            path: own(self.path),
            op: self.op,
            figures: self.figures,
            diff: self.diff.map(own),
            moved_from: self.moved_from.map(own),
        }
    }
}
