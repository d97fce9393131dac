use std::fmt;
use std::path::PathBuf;

/// What a run of goldens found. It displays all of that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many goldens there are.
    pub files: usize,
    /// Where the text is not as a golden has it.
    pub differences: Vec<Difference>,
    /// The goldens that were rewritten.
    pub updated: Vec<PathBuf>,
    /// The forms of the grammar's own folder that no golden reaches, such as `ticket.past-count`.
    pub unreached: Vec<String>,
}

/// One golden's text in one locale, where it is not what the grammar gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The golden.
    pub file: PathBuf,
    /// The language tag.
    pub locale: String,
    /// What the golden has, if anything.
    pub expected: Option<String>,
    /// What the grammar gives.
    pub actual: String,
}

impl Report {
    /// Whether there is no difference. Forms that no golden reaches don't count against that.
    pub fn passed(&self) -> bool {
        self.differences.is_empty()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for difference in &self.differences {
            writeln!(f, "{difference}")?;
        }
        for path in &self.updated {
            writeln!(f, "updated {}", path.display())?;
        }
        if !self.unreached.is_empty() {
            writeln!(f, "no golden reaches: {}", self.unreached.join(", "))?;
        }
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        let differences = self.differences.len();
        write!(
            f,
            "{} golden{}, {differences} difference{}",
            self.files,
            plural(self.files),
            plural(differences)
        )
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, in {}:", self.file.display(), self.locale)?;
        let expected: Vec<_> = self
            .expected
            .as_deref()
            .unwrap_or_default()
            .lines()
            .collect();
        let actual: Vec<_> = self.actual.lines().collect();
        for index in 0..expected.len().max(actual.len()) {
            let [expected, actual] =
                [&expected, &actual].map(|lines| lines.get(index).copied().unwrap_or("(no line)"));
            if expected != actual {
                writeln!(
                    f,
                    "  line {}\n    expected: {}\n    actual:   {actual}",
                    index + 1,
                    crate::sanitize(expected)
                )?;
            }
        }
        Ok(())
    }
}
