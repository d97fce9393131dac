//! Colours code with syntect's grammars, in the terminal's own palette.

use std::ops::Range;
use std::sync::LazyLock;

use syntect::easy::ScopeRangeIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};
use toolfold::terminal::Colour;

/// The grammars take time in the square of a line's length, and a frame must not wait for a whole file.
const LONGEST_LINE: usize = 400;
const MOST_LINES: usize = 400;

/// Red and green are left to the diff.
const PALETTE: [(&str, u8); 7] = [
    ("comment", 8),
    ("string", 3),
    ("constant", 3),
    ("keyword.operator", 6),
    ("keyword", 5),
    ("storage", 5),
    ("entity.name", 4),
];

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

pub fn colours(code: &str, path_or_language: &str) -> Vec<(Range<usize>, Colour)> {
    let token = match path_or_language
        .rsplit(['.', '/', '\\'])
        .next()
        .unwrap_or_default()
    {
        "" => return Vec::new(),
        // syntect has no grammar for these, and JavaScript's comes close.
        "ts" | "tsx" | "jsx" | "mjs" | "cjs" | "typescript" => "js",
        other => other,
    };
    let Some(syntax) = SYNTAXES.find_syntax_by_token(token) else {
        return Vec::new();
    };
    let palette: Vec<_> = PALETTE
        .iter()
        .filter_map(|(name, index)| Some((Scope::new(name).ok()?, *index)))
        .collect();
    let (mut state, mut stack) = (ParseState::new(syntax), ScopeStack::new());
    let (mut colours, mut start) = (Vec::new(), 0);
    for line in code
        .split_inclusive('\n')
        .take(MOST_LINES)
        .take_while(|line| line.len() <= LONGEST_LINE)
    {
        let Ok(operations) = state.parse_line(line, &SYNTAXES) else {
            break;
        };
        for (bytes, operation) in ScopeRangeIterator::new(&operations, line) {
            if stack.apply(operation).is_err() {
                return colours;
            }
            let is_open = |kind: Scope| {
                stack
                    .as_slice()
                    .iter()
                    .any(|&scope| kind.is_prefix_of(scope))
            };
            if let Some((_, index)) = palette.iter().find(|(kind, _)| is_open(*kind)) {
                colours.push((
                    start + bytes.start..start + bytes.end,
                    Colour::Indexed(*index),
                ));
            }
        }
        start += line.len();
    }
    colours
}
