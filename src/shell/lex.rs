//! Splits a POSIX shell script into pipelines of simple commands, and notes whatever could hide an effect.

/// Substitutions and subshells may nest this deep.
const DEEPEST: usize = 16;

#[derive(Default)]
pub(super) struct Word {
    pub text: String,
    /// Where its first unquoted wildcard or brace is: the shell may turn it into other words.
    pub wildcard: Option<usize>,
    is_quoted: bool,
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

/// How far a command's words tell what it does, from most to least.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    #[default]
    None,
    /// It has a variable, stands in a subshell, runs in the background, or takes a here-document.
    Arguments,
    /// A command runs inside one of its words.
    Substitution,
    /// Its output goes to a file.
    Redirection,
    /// It is part of a loop, a condition or a group, or does something else that its words don't tell.
    Effect,
}

/// One simple command, or a subshell.
#[derive(Default)]
pub(super) struct Stage {
    pub words: Vec<Word>,
    pub doubt: Doubt,
    pub has_substitution: bool,
    /// What a subshell runs.
    pub inner: Vec<Pipeline>,
}

/// What stands before a pipeline.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Operator {
    /// `;`, a line break, or nothing.
    #[default]
    Next,
    And,
    Or,
}

#[derive(Default)]
pub(super) struct Pipeline {
    pub operator: Operator,
    /// At least one.
    pub stages: Vec<Stage>,
    /// A `&` follows it.
    pub is_background: bool,
    /// Where it runs, if a `cd` came before it. The lexer leaves this to its caller.
    pub directory: Option<String>,
}

impl Stage {
    fn is_empty(&self) -> bool {
        self.words.is_empty() && self.doubt == Doubt::None
    }

    /// Its first word, or nothing.
    pub fn program(&self) -> &str {
        self.words.first().map_or("", |word| &word.text)
    }
    /// Words that no shell has to split.
    pub fn literal(words: &[&str]) -> Self {
        let word = |text: &&str| Word {
            text: (*text).to_owned(),
            ..Word::default()
        };
        Self {
            words: words.iter().map(word).collect(),
            ..Self::default()
        }
    }
}

/// `None` for broken quoting.
pub(super) fn pipelines(script: &str) -> Option<Vec<Pipeline>> {
    Lexer::new(script, 0).run()
}

#[derive(Default)]
struct Lexer<'a> {
    rest: &'a str,
    /// How many substitutions and subshells it stands in.
    depth: usize,
    pipelines: Vec<Pipeline>,
    pipeline: Pipeline,
    stage: Stage,

    compounds: usize,
    /// The end marks of the here-documents that start on the next line.
    documents: Vec<String>,
}

impl<'a> Lexer<'a> {
    fn new(rest: &'a str, depth: usize) -> Self {
        Self {
            rest,
            depth,
            ..Self::default()
        }
    }

    /// Reads to the end of the script, or to its closing bracket.
    fn run(&mut self) -> Option<Vec<Pipeline>> {
        loop {
            self.skip_blanks();
            if self.rest.is_empty() && self.depth > 0 {
                return None;
            }
            if self.rest.is_empty() || self.depth > 0 && self.eat(")") {
                self.end_pipeline();
                return Some(std::mem::take(&mut self.pipelines));
            }
            self.token()?;
        }
    }

    fn token(&mut self) -> Option<()> {
        if self.rest.starts_with('#') {
            self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..];
        } else if self.eat("\n") {
            // A pipe at the end of a line carries on.
            if !self.stage.is_empty() || self.pipeline.stages.is_empty() {
                self.end_pipeline();
            }
            self.skip_documents();
        } else if self.eat("&&") {
            self.end_pipeline();
            self.pipeline.operator = Operator::And;
        } else if self.eat("||") {
            self.end_pipeline();
            self.pipeline.operator = Operator::Or;
        } else if self.eat(";") {
            self.end_pipeline();
        } else if self.eat("|&") || self.eat("|") {
            self.end_stage();
        } else if self.rest.starts_with(['<', '>']) || self.rest.starts_with("&>") {
            self.redirection()?;
        } else if self.eat("&") {
            self.raise(Doubt::Arguments);
            self.pipeline.is_background = true;
            self.end_pipeline();
        } else if self.eat("(") {
            self.subshell()?;
        } else if self.eat(")") {
            self.raise(Doubt::Effect);
            self.end_pipeline();
        } else {
            let word = self.word()?;
            let is_descriptor = !word.is_quoted
                && matches!(word.text.as_bytes(), [b'0'..=b'9'])
                && self.rest.starts_with(['<', '>']);
            if !is_descriptor && (word.is_quoted || !word.text.is_empty()) {
                self.stage.words.push(word);
            }
        }
        Some(())
    }

    fn end_stage(&mut self) {
        let mut words = self.stage.words.iter().map(|word| word.text.as_str());
        match words.find(|word| !matches!(*word, "do" | "then" | "else" | "!")) {
            Some("{" | "if" | "for" | "while" | "until" | "case") => self.compounds += 1,
            Some("}" | "fi" | "done" | "esac") => self.compounds = self.compounds.saturating_sub(1),
            _ => {}
        }
        if self.stage.is_empty() {
            return;
        }
        if self.compounds > 0 {
            self.raise(Doubt::Effect);
        } else if self.depth > 0 {
            self.raise(Doubt::Arguments);
        }
        self.pipeline.stages.push(std::mem::take(&mut self.stage));
    }

    fn end_pipeline(&mut self) {
        self.end_stage();
        if !self.pipeline.stages.is_empty() {
            self.pipelines.push(std::mem::take(&mut self.pipeline));
        }
    }

    fn subshell(&mut self) -> Option<()> {
        let inner = self.bracketed()?;
        // After a word, the brackets hold an array or declare a function.
        if self.stage.is_empty() {
            self.stage.inner = inner;
            self.raise(Doubt::Arguments);
        } else {
            self.raise(Doubt::Effect);
            self.end_pipeline();
        }
        Some(())
    }

    fn raise(&mut self, doubt: Doubt) {
        self.stage.has_substitution |= doubt == Doubt::Substitution;
        self.stage.doubt = self.stage.doubt.max(doubt);
    }

    fn eat(&mut self, wanted: &str) -> bool {
        let rest = self.rest.strip_prefix(wanted);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next()?;
        self.rest = characters.as_str();
        Some(next)
    }

    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t']);
    }

    fn skip_documents(&mut self) {
        for mark in std::mem::take(&mut self.documents) {
            while !self.rest.is_empty() {
                let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
                self.rest = rest;
                if line.trim() == mark {
                    break;
                }
            }
        }
    }

    fn redirection(&mut self) -> Option<()> {
        if self.eat("<(") || self.eat(">(") {
            return self.substitution();
        }
        let operators = [
            "<<<", "<<-", "<<", "<>", "<&", "<", "&>>", "&>", ">>", ">&", ">|", ">",
        ];
        let operator = operators.into_iter().find(|operator| self.eat(operator))?;
        self.skip_blanks();
        let target = self.word()?.text;
        let doubt = match (operator, target.as_str()) {
            (_, "") => Doubt::Effect,
            ("<<" | "<<-", _) => {
                self.documents.push(target);
                Doubt::Arguments
            }
            ("<<<" | "<&", _) => Doubt::Arguments,
            (_, "/dev/null") | (">&", "1" | "2") => Doubt::None,
            // In bash, reading `/dev/tcp/…` opens a connection.
            ("<", file) if !file.starts_with("/dev/") => Doubt::None,
            (">" | ">>" | ">|", file) if !file.starts_with("/dev/") && !file.starts_with('$') => {
                Doubt::Redirection
            }
            _ => Doubt::Effect,
        };
        self.raise(doubt);
        Some(())
    }

    fn word(&mut self) -> Option<Word> {
        let mut word = Word::default();
        while !self.rest.is_empty()
            && !self
                .rest
                .starts_with([' ', '\t', '\n', ';', '|', '&', '<', '>', '(', ')'])
        {
            match self.next()? {
                '\\' => word
                    .text
                    .extend(Some(self.next()?).filter(|&escaped| escaped != '\n')),
                '\'' => {
                    let (quoted, rest) = self.rest.split_once('\'')?;
                    word.text += quoted;
                    word.is_quoted = true;
                    self.rest = rest;
                }
                '"' => {
                    word.is_quoted = true;
                    self.double_quoted(&mut word.text)?;
                }
                sign @ ('$' | '`') => self.expansion(sign, &mut word.text)?,
                character => {
                    if matches!(character, '*' | '?' | '[' | '{') {
                        word.wildcard.get_or_insert(word.text.len());
                    }
                    word.text.push(character);
                }
            }
        }
        Some(word)
    }

    fn double_quoted(&mut self, text: &mut String) -> Option<()> {
        loop {
            match self.next()? {
                '"' => return Some(()),
                // Before these, `$` is the end of a regular expression and expands nothing.
                '$' if self.rest.starts_with(['"', '|', ')', ' ', '/']) => text.push('$'),
                sign @ ('$' | '`') => self.expansion(sign, text)?,
                '\\' if self.eat("\n") => {}
                '\\' if self.rest.starts_with(['$', '`', '"', '\\']) => text.push(self.next()?),
                character => text.push(character),
            }
        }
    }

    /// The word keeps the sign, so that it equals no word of the tables.
    fn expansion(&mut self, sign: char, text: &mut String) -> Option<()> {
        text.push(sign);
        if sign == '`' {
            self.rest = self.rest.split_once('`')?.1;
            self.raise(Doubt::Substitution);
        } else if self.eat("(") {
            self.substitution()?;
        } else if self.rest.starts_with('\'') {
            // `$'…'` has its own rules of quoting, so where it ends is not certain.
            return None;
        }
        self.raise(Doubt::Arguments);
        Some(())
    }

    fn substitution(&mut self) -> Option<()> {
        self.bracketed()?;
        self.raise(Doubt::Substitution);
        Some(())
    }

    fn bracketed(&mut self) -> Option<Vec<Pipeline>> {
        if self.depth == DEEPEST {
            return None;
        }
        let mut inner = Lexer::new(self.rest, self.depth + 1);
        let pipelines = inner.run()?;
        self.rest = inner.rest;
        Some(pipelines)
    }
}
