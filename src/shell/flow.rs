//! What an exit code proves of the pipelines in a chain of `&&` and `||`. `None` is doubt throughout.

use super::lex::Operator;

/// How a whole command ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Exit {
    Zero,
    /// It has no exit code, and nothing says that it failed.
    PresumedZero,
    /// Exit code 1, as an answer such as "no match".
    Answer,
    Failure,
    /// It failed without an exit code of its own, or was killed, so it may have stopped anywhere.
    CutOff,
    /// It runs, waits, or was cancelled.
    Unfinished,
}

/// One pipeline of a chain.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub operator: Operator,
    pub ran: Option<bool>,
    /// Whether it succeeded, if it ran.
    pub succeeded: Option<bool>,
}

/// Adds to each link what follows from the others, and from the chain's own `status`. Returns that status.
pub(super) fn settle(links: &mut [Link], status: Option<bool>) -> Option<bool> {
    // The status of the chain up to each link, from what came after it.
    let mut so_far = vec![None; links.len()];
    let mut after = status;
    for (link, known) in links.iter().zip(&mut so_far).rev() {
        *known = after;
        // What the links before it must have given for it to run.
        let needed = link.operator == Operator::And;
        after = (after == Some(needed) || link.ran == Some(true)).then_some(needed);
    }
    let mut before = None;
    for (index, (link, known)) in links.iter_mut().zip(so_far).enumerate() {
        let needed = link.operator == Operator::And;
        if index > 0 {
            link.ran = link.ran.or(before.map(|status| status == needed));
        }
        before = match link.ran {
            Some(true) => {
                link.succeeded = known.or(link.succeeded);
                link.succeeded
            }
            Some(false) => before,
            // Whether it ran or not, the chain gives the same.
            None if index > 0 && link.succeeded == Some(!needed) => link.succeeded,
            None => known,
        };
    }
    before
}
