//! How much a locale has translated.

/// It counts messages and forms: those that the folder has, and those that nothing built in supplies.
#[derive(Clone, Debug)]
pub struct Progress {
    pub tag: String,
    pub translated: usize,
    pub untranslated: usize,
    /// The names of those that it lacks.
    pub missing: Vec<String>,
    /// Another folder of the extension supplies what it lacks.
    pub has_own_parent: bool,
    /// All its files could be parsed. If not, the figures say little.
    pub is_readable: bool,
}
