//! What a host gets back.

use serde::Serialize;

use crate::terminal::{Colour, Part, Row};
use crate::{Line, Span};

/// It has only what was asked for.
#[derive(Default, Serialize)]
pub(super) struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Option<ShownRow>>,
    #[serde(rename = "final", skip_serializing_if = "Option::is_none")]
    pub final_rows: Option<Vec<ShownRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live: Option<Vec<ShownRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<ShownRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy: Option<Option<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct ShownRow {
    text: String,
    ansi: String,
    spans: Vec<ShownSpan>,
    regions: Vec<ShownRegion>,
}

#[derive(Serialize)]
struct ShownSpan {
    role: &'static str,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

#[derive(Serialize)]
struct ShownRegion {
    columns: [usize; 2],
    part: Part,
}

impl ShownRow {
    pub fn of_line(line: &Line) -> Self {
        let span = |span: Span<'_>| ShownSpan {
            role: span.role.name(),
            text: span.text.to_owned(),
            colour: span.colour,
            link: span.link.map(str::to_owned),
        };
        Self {
            text: line.to_string(),
            ansi: line.to_ansi(false),
            spans: line.spans().map(span).collect(),
            regions: Vec::new(),
        }
    }

    pub fn of_rows(rows: Vec<Row>) -> Vec<Self> {
        let shown = |row: Row| {
            let regions = row.regions.into_iter().map(|region| ShownRegion {
                columns: [region.columns.start, region.columns.end],
                part: region.part,
            });
            Self {
                regions: regions.collect(),
                ..Self::of_line(&row.line)
            }
        };
        rows.into_iter().map(shown).collect()
    }
}
