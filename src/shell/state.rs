//! The state of one shell or subshell.

use super::paths::Ends;
use super::syntax::Stage;
use crate::model::Evidence;

pub(super) struct Shell {
    /// Whether `set` has turned each on.
    pub stops_at_error: Evidence,
    pub has_pipefail: Evidence,
    pub is_followed: bool,
    /// The ways in which it ends early.
    pub exits: Ends,
}

impl Shell {
    pub fn new() -> Self {
        Self {
            stops_at_error: Evidence::DidNotHappen,
            has_pipefail: Evidence::DidNotHappen,
            is_followed: true,
            exits: Ends::default(),
        }
    }

    pub fn subshell(&self) -> Self {
        Self {
            exits: Ends::default(),
            ..*self
        }
    }

    /// All the ways in which it ends, given those of its last command.
    pub fn end(mut self, last: Ends) -> Ends {
        self.exits.add(last);
        self.exits
    }

    /// Takes the arguments of `set`. `false` for any that changes more than we follow.
    pub fn set(&mut self, stage: &Stage, is_conditional: bool) -> bool {
        let mut words = stage.words.iter().skip(1).map(|word| word.text.as_str());
        while let Some(word) = words.next() {
            let (value, letters) = match word.split_at_checked(1) {
                Some(("-", letters)) => (Evidence::Happened, letters),
                Some(("+", letters)) => (Evidence::DidNotHappen, letters),
                _ => return false,
            };
            for letter in letters.matches(|_| true) {
                let name = if letter == "o" {
                    words.next()
                } else {
                    Some(letter)
                };
                let option = match name {
                    Some("e" | "errexit") => &mut self.stops_at_error,
                    Some("pipefail") => &mut self.has_pipefail,
                    Some("u" | "nounset" | "x" | "xtrace" | "a" | "allexport") => continue,
                    _ => return false,
                };
                let is_certain = !is_conditional || *option == value;
                *option = if is_certain { value } else { Evidence::Unknown };
            }
        }
        true
    }
}
