//! One command of a script, in its place.

use super::syntax::{Errors, Stage};

pub(super) struct Step<'s> {
    pub stage: &'s Stage,
    pub place: Place<'s>,
}

/// What a step takes from the syntax around it.
#[derive(Clone, Copy)]
pub(super) struct Place<'s> {
    pub position: Position,
    pub directory: Option<&'s str>,
    /// The stages that its output goes through.
    pub filters: &'s [Stage],
    /// It runs only if something before it fails.
    pub is_alternative: bool,
    pub output: Shown,
    pub errors: Shown,
    /// It stands after `&&` or `||`.
    pub is_conditional: bool,
    /// Something asks for its status, so `set -e` doesn't apply.
    pub is_tested: bool,
}

/// How much the flow can say of a step, from most to least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Position {
    Followed,
    /// It may have run any number of times, or in the background.
    Unfollowed,
    /// A later stage of a pipeline.
    Filter,
    Substitution,
}

/// How much of what a step prints is certain to reach the transcript.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shown {
    Nothing,
    /// As behind `| tail`.
    Part,
    All,
}

impl Place<'_> {
    pub const OUTERMOST: Self = Self {
        position: Position::Followed,
        directory: None,
        filters: &[],
        is_alternative: false,
        output: Shown::All,
        errors: Shown::All,
        is_conditional: false,
        is_tested: false,
    };

    pub fn at(self, position: Position) -> Self {
        Self {
            position: self.position.max(position),
            ..self
        }
    }

    pub fn redirected(self, stage: &Stage) -> Self {
        Self {
            output: if stage.redirections.hides_output {
                Shown::Nothing
            } else {
                self.output
            },
            errors: match stage.redirections.errors {
                Errors::Unchanged => self.errors,
                Errors::WithOutput => self.output,
                Errors::Hidden => Shown::Nothing,
            },
            ..self
        }
    }
}
