//! The two things for which a folded line needs Unicode's tables.

use unicode_segmentation::UnicodeSegmentation;

/// A browser has these tables already, so the web build passes its own functions and links none.
#[derive(Debug)]
pub struct Unicode {
    /// The bytes of the first so many grapheme clusters.
    pub clusters_length: fn(&str, usize) -> usize,
    /// The text in small letters.
    pub to_lowercase: fn(&str) -> String,
}

pub(crate) static TABLES: Unicode = Unicode {
    clusters_length: |text, clusters| text.graphemes(true).take(clusters).map(str::len).sum(),
    to_lowercase: str::to_lowercase,
};
