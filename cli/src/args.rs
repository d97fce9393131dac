//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};
use toolfold::read::Format;
use toolfold::{Language, Options};

/// Reads an AI agent's transcript as folded lines, call by call, or in an interactive viewer.
#[derive(Parser)]
#[command(
    name = "toolfold",
    version,
    after_help = "Example:\n  toolfold summary session.jsonl"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub wording: Wording,
}

#[derive(Args)]
#[command(next_help_heading = "Language")]
pub struct Wording {
    /// The language, or several in order of preference [default: from LANGUAGE, LC_ALL, LC_MESSAGES, LANG or the system]
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<String>,
    /// A folder of phrases to lay over the built-in ones
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub phrases: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print one folded line for each group of tool calls
    #[command(
        after_help = "Examples:\n  toolfold summary session.jsonl --lang zh\n  codex exec --json 'fix the build' | toolfold summary --json"
    )]
    Summary(Summary),
    /// Print the transcript call by call, or export it as Markdown or as a page
    #[command(
        after_help = "Examples:\n  toolfold show session.jsonl --full --color always | less -R\n  toolfold show session.jsonl --format html > session.html"
    )]
    Show(Show),
    /// Browse a transcript, or without one list your sessions: click to expand, Ctrl+O for details, r to review changes, q to quit
    #[command(after_help = "Example:\n  toolfold view session.jsonl --follow")]
    View(View),
    /// Host a live view for another program: take JSON lines on standard input, and answer each on standard output
    #[command(
        after_help = "Example:\n  echo '{\"events\": [{\"type\": \"call_started\", \"id\": \"1\", \"tool\": \"Bash\"}]}' | toolfold serve"
    )]
    Serve(Folding),
    /// List the locales
    #[command(after_help = "Example:\n  toolfold locales --phrases my-phrases")]
    Locales,
    /// Start, check, test and preview phrases
    #[command(
        subcommand,
        after_help = "Example:\n  toolfold phrases new sl --dir my-phrases"
    )]
    Phrases(Phrases),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  toolfold completions bash > ~/.local/share/bash-completion/completions/toolfold"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn source(&mut self) -> Option<&mut Source> {
        match self {
            Self::Summary(Summary { source, .. })
            | Self::Show(Show { source, .. })
            | Self::View(View { source, .. }) => Some(source),
            _ => None,
        }
    }

    /// A flag that the chosen format has no use for. clap can only compare flags, and not their values.
    pub fn conflict(&self) -> Option<&'static str> {
        let Self::Show(show) = self else { return None };
        let is_for_rows =
            show.width.is_some() || show.no_merge || show.plain || show.json || show.isolate;
        if show.format != ShowFormat::Text && is_for_rows {
            return Some(
                "--width, --no-merge, --plain, --json and --isolate are only for --format text",
            );
        }
        (show.format != ShowFormat::Markdown && show.max_bytes.is_some())
            .then_some("--max-bytes is only for --format markdown")
    }
}

fn line_count(text: &str) -> Result<usize, &'static str> {
    if text == "all" {
        Ok(usize::MAX)
    } else {
        text.parse().map_err(|_| "give a whole number, or `all`")
    }
}

#[derive(Args, Clone)]
pub struct Source {
    /// The transcript; - for standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// Its format [default: detected from the content]
    #[arg(long, value_name = "FORMAT", value_parser = format_parser())]
    pub from: Option<Format>,
    /// Take the newest session: of the folder that is given, or else of any agent, this directory's first
    #[arg(long)]
    pub last: bool,
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().map(|format| format.name());
    PossibleValuesParser::new(names)
        .try_map(|name| Format::from_name(&name).ok_or("unknown format"))
}

#[derive(Args)]
pub struct Folding {
    /// How much a folded line says of commands and failures
    #[arg(long, value_enum, default_value_t = Style::Classic)]
    pub style: Style,
    /// List up to this many names in a phrase
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub names: usize,
    /// Note on each folded line how long its calls took
    #[arg(long)]
    pub time: bool,
    /// Show passwords and tokens as they are, and not as ***
    #[arg(long)]
    pub reveal: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Style {
    /// Ran 2 commands
    Classic,
    /// Read cart.rs, ran tests
    Precise,
}

impl Folding {
    pub fn options(&self, language: Language) -> Options {
        let style = match self.style {
            Style::Classic => toolfold::Style::Classic,
            Style::Precise => toolfold::Style::Precise,
        };
        let mut options = Options::new(language)
            .with_names(self.names)
            .with_style(style);
        options.time = self.time;
        if self.reveal {
            options.with_reveal()
        } else {
            options
        }
    }
}

#[derive(Args)]
pub struct Summary {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub folding: Folding,
    /// Fit each line into this many terminal cells
    #[arg(long, value_name = "N")]
    pub width: Option<usize>,
    /// How a line is shortened to fit --width
    #[arg(long, value_enum, default_value_t = Fit::End)]
    pub fit: Fit,
    /// What one line stands for
    #[arg(long, value_enum, default_value_t = Per::Group)]
    pub per: Per,
    /// Escape each line for a chat or a code host
    #[arg(long, value_enum, default_value_t = LineFormat::Text)]
    pub format: LineFormat,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Put names and figures between Unicode isolation marks, for right-to-left text
    #[arg(long)]
    pub isolate: bool,
    /// When to use colour; auto heeds NO_COLOR
    #[arg(long, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LineFormat {
    Text,
    Markdown,
    Html,
    Slack,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ShowFormat {
    /// Rows for a terminal
    Text,
    /// For a pull request or a job summary
    Markdown,
    /// One page that needs nothing else
    Html,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Fit {
    /// Cut the label at its end
    End,
    /// Give up the least useful words first
    Smart,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Per {
    /// A run of calls between two texts
    Group,
    /// All the calls of a turn
    Turn,
}

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub folding: Folding,
    /// What to write
    #[arg(long, value_enum, default_value_t = ShowFormat::Text)]
    pub format: ShowFormat,
    /// Hold the Markdown to this size, by leaving out detail
    #[arg(long, value_name = "N")]
    pub max_bytes: Option<usize>,
    /// The width in terminal cells [default: the terminal's, or else 100]
    #[arg(long, value_name = "N")]
    pub width: Option<usize>,
    /// Show read-only calls one by one
    #[arg(long)]
    pub no_merge: bool,
    /// Show thinking, full arguments, output and diffs. An export also gets the files that were read
    #[arg(long)]
    pub full: bool,
    /// How much of each result to show [default: 3, or 400 with --full and in an export]
    #[arg(long, value_name = "N|all", value_parser = line_count)]
    pub lines: Option<usize>,
    /// Use words in place of glyphs, and leave Markdown as it is, for screen readers
    #[arg(long)]
    pub plain: bool,
    /// Print each block's card, as one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Put names and figures between Unicode isolation marks, for right-to-left text
    #[arg(long, conflicts_with = "json")]
    pub isolate: bool,
    /// When to use colour; auto heeds NO_COLOR
    #[arg(long, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
}

#[derive(Args)]
pub struct View {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub folding: Folding,
    /// Keep up with a file that an agent is still writing
    #[arg(long, short)]
    pub follow: bool,
    /// How much of each result to show [default: 3, or 400 in the detail view]
    #[arg(long, value_name = "N|all", value_parser = line_count)]
    pub lines: Option<usize>,
}

#[derive(Subcommand)]
pub enum Phrases {
    /// Write a new locale's files, with the plural variants that its language needs
    #[command(after_help = "Example:\n  toolfold phrases new pl --dir my-phrases")]
    New {
        /// The language tag, such as sl or pt-BR
        tag: String,
        /// The phrase folder; nothing in it is overwritten
        #[arg(long, value_hint = ValueHint::DirPath)]
        dir: PathBuf,
    },
    /// Report every fault in a phrase folder, and what is left to translate
    #[command(after_help = "Example:\n  toolfold phrases check my-phrases")]
    Check {
        /// The phrase folder
        #[arg(value_hint = ValueHint::DirPath)]
        dir: PathBuf,
        /// Fail on warnings too, unless they are about what a partial locale has yet to translate
        #[arg(long)]
        strict: bool,
    },
    /// Give each locale today's English wherever it has no translation, and record that English
    #[command(after_help = "Example:\n  toolfold phrases sync my-phrases")]
    Sync {
        /// The phrase folder
        #[arg(value_hint = ValueHint::DirPath)]
        dir: PathBuf,
    },
    /// Say that stale translations are right for the new English
    #[command(after_help = "Example:\n  toolfold phrases confirm pl refund --dir my-phrases")]
    Confirm {
        /// The locale
        tag: String,
        /// Messages, or single forms such as refund.past-single [default: all that are stale]
        names: Vec<String>,
        /// The phrase folder
        #[arg(long, value_hint = ValueHint::DirPath)]
        dir: PathBuf,
    },
    /// Print the share that each locale has translated, and what is stale
    #[command(after_help = "Example:\n  toolfold phrases status my-phrases")]
    Status {
        /// The phrase folder
        #[arg(value_hint = ValueHint::DirPath)]
        dir: PathBuf,
    },
    /// Compare a folder of goldens with what the phrases give
    #[command(
        after_help = "Example:\n  toolfold phrases test goldens --phrases my-phrases --update"
    )]
    Test {
        /// The folder of goldens
        #[arg(value_hint = ValueHint::DirPath)]
        goldens: PathBuf,
        /// Write what the phrases give into the goldens
        #[arg(long)]
        update: bool,
    },
    /// Print every form at every plural category, with the languages of --lang side by side
    #[command(
        after_help = "Example:\n  toolfold phrases preview --phrases my-phrases --lang en,sl"
    )]
    Preview {
        /// Only the forms of these buckets
        buckets: Vec<String>,
    },
    /// Draft a bucket, English phrases and a golden for each tool of a list that has no phrases yet
    #[command(after_help = "Example:\n  toolfold phrases import tools.json --dir my-phrases")]
    Import {
        /// An MCP tools/list result, or a list of OpenAI or Anthropic tool definitions
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
        /// The phrase folder; what is in it stays as it is
        #[arg(long, value_hint = ValueHint::DirPath)]
        dir: PathBuf,
        /// The folder for the goldens [default: goldens, beside the phrase folder]
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        goldens: Option<PathBuf>,
    },
}
