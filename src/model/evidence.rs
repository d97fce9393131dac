/// What a transcript shows of something that a call was to do.
///
/// The past tense needs `Happened`, and an attempt needs `DidNotHappen`. `Unknown` is never rounded to either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    Happened,
    DidNotHappen,
    Unknown,
}

impl Evidence {
    /// From whether it may have happened, and whether it may not have.
    pub fn of(may_have: bool, may_not_have: bool) -> Self {
        match (may_have, may_not_have) {
            (true, false) => Self::Happened,
            (false, true) => Self::DidNotHappen,
            _ => Self::Unknown,
        }
    }
}
