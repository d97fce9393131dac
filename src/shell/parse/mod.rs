//! Parses a POSIX shell script. `None` stands throughout for one that is broken, or that can't be read with certainty.

mod redirection;
mod word;

use super::syntax::{Errors, Kind, Operator, Pipeline, Stage};

/// Substitutions, subshells and compound commands may nest this deep.
const DEEPEST: usize = 16;
/// The keywords that begin a compound command, each with the one that ends it.
const COMPOUNDS: [(&str, &str); 6] = [
    ("if", "fi"),
    ("case", "esac"),
    ("for", "done"),
    ("select", "done"),
    ("while", "done"),
    ("until", "done"),
];
/// What follows these, as in `for name in a b`, is no command.
const HEADS: [&str; 3] = ["for", "select", "case"];
const INNER_KEYWORDS: [&str; 4] = ["then", "elif", "else", "do"];
const ENDS_WORD: [char; 10] = [' ', '\t', '\n', ';', '|', '&', '<', '>', '(', ')'];

pub(super) fn pipelines(script: &str) -> Option<Vec<Pipeline>> {
    Parser::new(script, 0, None).script()
}

/// As `pipelines`, with each word's `literals`. It also takes a script of which only the words are certain.
#[cfg(feature = "cards")]
pub(super) fn with_sources(script: &str) -> Option<Vec<Pipeline>> {
    Parser::new(script, 0, Some(script.len())).script()
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
    /// Where `rest` ends in the outermost script, if the sources of words are noted.
    end: Option<usize>,
    /// The here-documents that start on the next line.
    documents: Vec<redirection::Document>,
}

impl<'a> Parser<'a> {
    fn new(rest: &'a str, depth: usize, end: Option<usize>) -> Self {
        Self {
            rest,
            depth,
            end,
            documents: Vec::new(),
        }
    }

    fn script(mut self) -> Option<Vec<Pipeline>> {
        self.list("")
    }

    /// Reads commands up to and past `end`, which is empty for the end of the script.
    fn list(&mut self, end: &str) -> Option<Vec<Pipeline>> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return None;
        }
        let mut pipelines = Vec::new();
        let mut operator = Operator::Next;
        loop {
            self.skip_line_breaks()?;
            if operator == Operator::Next && self.eat_end(end) {
                self.depth -= 1;
                return Some(pipelines);
            }
            if operator == Operator::Next && self.eat_inner_keyword(end) {
                continue;
            }
            let mut pipeline = self.pipeline(operator)?;
            operator = if self.eat("&&") {
                Operator::And
            } else if self.eat("||") {
                Operator::Or
            } else {
                pipeline.is_background = !self.eat(";") && self.eat("&");
                Operator::Next
            };
            pipelines.push(pipeline);
        }
    }

    fn eat_end(&mut self, end: &str) -> bool {
        match end {
            "" => self.rest.is_empty(),
            ")" => self.eat(end),
            _ => self.eat_keyword(end),
        }
    }

    /// The patterns of a `case` are left to pass for commands.
    fn eat_inner_keyword(&mut self, end: &str) -> bool {
        match end {
            "esac" => self.eat(")") || self.eat(";") || self.eat("&"),
            "fi" | "done" => INNER_KEYWORDS.iter().any(|word| self.eat_keyword(word)),
            _ => false,
        }
    }

    fn pipeline(&mut self, operator: Operator) -> Option<Pipeline> {
        let mut pipeline = Pipeline {
            operator,
            ..Pipeline::default()
        };
        loop {
            if self.eat_keyword("!") {
                pipeline.is_negated = !pipeline.is_negated;
            } else if self.eat_keyword("time") {
                self.eat_keyword("-p");
            } else {
                break;
            }
        }
        loop {
            let mut stage = self.stage()?;
            let goes_on = !self.rest.starts_with("||") && self.eat("|");
            if goes_on && self.eat("&") {
                stage.redirections.errors = Errors::WithOutput;
            }
            pipeline.stages.push(stage);
            if !goes_on {
                return Some(pipeline);
            }
            self.skip_line_breaks()?;
        }
    }

    fn stage(&mut self) -> Option<Stage> {
        let mut stage = Stage::default();
        let length = self.rest.len();
        let has_head = HEADS.iter().any(|keyword| self.rest.starts_with(keyword));
        if let Some((kind, end)) = self.eat_opening() {
            stage.kind = kind;
            stage.inner = self.list(end)?;
            if has_head {
                stage.inner.first_mut()?.stages[0].words.clear();
            }
        } else if self.eat_keyword("[[") {
            self.condition(&mut stage)?;
        }
        loop {
            self.skip_blanks();
            if self.is_at_redirection() {
                self.redirection(&mut stage)?;
            } else if stage.kind != Kind::Simple {
                break;
            } else if self.starts_function(&stage) {
                return self.function();
            } else if self.rest.is_empty() || self.rest.starts_with(ENDS_WORD) {
                break;
            } else {
                let word = self.word(&mut stage)?;
                stage.words.push(word);
            }
        }
        (self.rest.len() < length && !self.rest.starts_with('(')).then_some(stage)
    }

    /// The start of a command that holds others: its kind, and what will end it.
    fn eat_opening(&mut self) -> Option<(Kind, &'static str)> {
        if self.eat("(") {
            return Some((Kind::Subshell, ")"));
        }
        if self.eat_keyword("{") {
            return Some((Kind::Group, "}"));
        }
        let (_, end) = COMPOUNDS.iter().find(|(word, _)| self.eat_keyword(word))?;
        Some((Kind::Compound, end))
    }

    /// Between `[[` and `]]`, operators are operands.
    fn condition(&mut self, stage: &mut Stage) -> Option<()> {
        *stage = Stage::literal(&["[["]);
        loop {
            self.rest = self.rest.trim_start_matches(ENDS_WORD);
            if self.eat_keyword("]]") {
                return Some(());
            }
            self.rest.chars().next()?;
            self.word(stage)?;
        }
    }

    /// After `name` or `function name`.
    fn starts_function(&mut self, stage: &Stage) -> bool {
        match stage.words.as_slice() {
            [_] => self.eat("()"),
            [keyword, _] if keyword.text == "function" => {
                self.eat("()");
                true
            }
            _ => false,
        }
    }

    fn function(&mut self) -> Option<Stage> {
        self.skip_line_breaks()?;
        let (_, end) = self.eat_opening()?;
        let inner = self.list(end)?;
        Some(Stage {
            kind: Kind::Function,
            inner,
            ..Stage::default()
        })
    }

    fn eat(&mut self, wanted: &str) -> bool {
        let rest = self.rest.strip_prefix(wanted);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// As `eat`, for a whole word and the blanks after it.
    fn eat_keyword(&mut self, keyword: &str) -> bool {
        let rest = self.rest.strip_prefix(keyword);
        let Some(rest) = rest.filter(|rest| rest.is_empty() || rest.starts_with(ENDS_WORD)) else {
            return false;
        };
        self.rest = rest;
        self.skip_blanks();
        true
    }

    /// Also skips a comment, and a line break after a backslash.
    fn skip_blanks(&mut self) {
        while self.eat(" ") || self.eat("\t") || self.eat("\\\n") {}
        if self.rest.starts_with('#') {
            self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..];
        }
    }

    fn skip_line_breaks(&mut self) -> Option<()> {
        self.skip_blanks();
        while self.eat("\n") {
            self.skip_documents()?;
            self.skip_blanks();
        }
        Some(())
    }
}
