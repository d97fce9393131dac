/// What a transcript shows of something that a call was to do.
///
/// The past tense needs `Happened`, and an attempt needs `DidNotHappen`. `Unknown` is never rounded to either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    Happened,
    DidNotHappen,
    Unknown,
}
