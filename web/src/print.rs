//! `npx toolfold summary` and `show`. A test holds their output equal to the binary's.
//!
//! They are in the compiler's module, which has the readers anyway, so that a `View` starts without those.

use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use toolfold::read::{Format, Reader};
use toolfold::terminal::{Glyphs, Mode, View};
use toolfold::{Line, Markup, Options, Summarizer, Summary, Turn};
use wasm_bindgen::prelude::*;

use crate::error;
use crate::grammar::{Export, Grammar, fit_named};

#[wasm_bindgen]
extern "C" {
    /// `ts/commands/machine.ts`
    #[derive(Clone)]
    pub type Machine;

    #[wasm_bindgen(method, js_name = subAgent)]
    fn sub_agent(this: &Machine, id: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = utcOffset)]
    fn utc_offset(this: &Machine, milliseconds: f64) -> i32;
    #[wasm_bindgen(method)]
    fn now(this: &Machine) -> f64;
    #[wasm_bindgen(method)]
    fn warn(this: &Machine, text: &str);
}

/// `ts/commands/print.ts` has checked them.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Flags {
    from: Option<String>,
    format: String,
    width: Option<usize>,
    fit: String,
    per_turn: bool,
    json: bool,
    isolate: bool,
    colour: bool,
    full: bool,
    lines: Option<usize>,
    max_bytes: Option<usize>,
    plain: bool,
    no_merge: bool,
}

#[wasm_bindgen]
impl Grammar {
    #[wasm_bindgen(js_name = hasLocale)]
    pub fn has_locale(&self, tags: &str) -> bool {
        self.0(tags).is_some()
    }

    pub fn summary(
        &self,
        bytes: &[u8],
        options: &str,
        flags: &str,
        machine: &Machine,
    ) -> Result<String, JsError> {
        let flags: Flags = serde_json::from_str(flags).map_err(error)?;
        let (mut summarizer, mut out) = (Summarizer::new(self.options(options)?), String::new());
        for (index, turn) in read(bytes, &flags, machine)?.1.iter().enumerate() {
            let summaries = if flags.per_turn {
                vec![summarizer.whole(turn)]
            } else {
                summarizer.groups(turn)
            };
            for summary in summaries.iter().filter(|summary| !summary.is_empty()) {
                out += &(summary_line(summary, index + 1, &flags)? + "\n");
            }
        }
        Ok(out)
    }

    pub fn show(
        &self,
        bytes: &[u8],
        options: &str,
        flags: &str,
        machine: &Machine,
    ) -> Result<String, JsError> {
        let flags: Flags = serde_json::from_str(flags).map_err(error)?;
        let (options, (format, turns)) = (self.options(options)?, read(bytes, &flags, machine)?);
        if flags.format != "text" {
            let Flags {
                full,
                lines,
                max_bytes,
                ..
            } = flags;
            return Ok(Export {
                is_page: flags.format == "html",
                full,
                lines,
                max_bytes,
            }
            .write(turns, options));
        }
        let (mut view, mut out) = (view(options, format, &flags, machine), String::new());
        for turn in turns {
            view.push_turn(turn);
            for row in view.rows(flags.width.unwrap_or(100)) {
                out += &(text(&row.line, &flags) + "\n");
            }
            view.forget_turns();
        }
        Ok(out)
    }
}

fn read(
    bytes: &[u8],
    flags: &Flags,
    machine: &Machine,
) -> Result<(Format, Vec<Turn<'static>>), JsError> {
    let reader = match &flags.from {
        Some(name) => Reader::with_format(
            Format::from_name(name)
                .ok_or_else(|| error(format!("there is no format \"{name}\"")))?,
        ),
        None => Reader::new(),
    };
    let files = machine.clone();
    let mut reader = reader.with_sub_agents(move |_, id| files.sub_agent(id));
    let format = reader.feed(bytes).and(reader.finish()).map_err(error)?;
    for problem in reader.take_skipped() {
        machine.warn(&format!("{problem}; skipped"));
    }
    Ok((format, reader.take_turns()))
}

fn summary_line(summary: &Summary, turn: usize, flags: &Flags) -> Result<String, JsError> {
    #[derive(Serialize)]
    struct Record<S> {
        turn: usize,
        #[serde(flatten)]
        summary: S,
    }
    let line = summary.fit(flags.width.unwrap_or(usize::MAX), fit_named(&flags.fit)?);
    let text = text(&line, flags);
    if !flags.json {
        return Ok(text);
    }
    serde_json::to_string(&Record {
        turn,
        summary: summary.with_line(&line, &text),
    })
    .map_err(error)
}

fn text(line: &Line, flags: &Flags) -> String {
    let shown = if flags.isolate {
        line.isolated()
    } else {
        line.clone()
    };
    match &*flags.format {
        "markdown" => shown.escaped(Markup::Markdown),
        "html" => shown.escaped(Markup::Html),
        "slack" => shown.escaped(Markup::Slack),
        _ if flags.colour && !flags.isolate && !flags.json => line.to_ansi(false),
        _ => shown.to_string(),
    }
}

fn view(options: Options, format: Format, flags: &Flags, machine: &Machine) -> View {
    let glyphs = if flags.plain {
        Glyphs::words(&options.language)
    } else {
        Glyphs::default()
    };
    let mut view = View::new(options);
    view.set_mode(if flags.full {
        Mode::Detail
    } else {
        Mode::Calls
    });
    view.set_now(UNIX_EPOCH + Duration::from_millis(machine.now() as u64));
    let (appearance, zone) = (view.appearance_mut(), machine.clone());
    appearance.glyphs = glyphs;
    appearance.renders_markdown = !flags.plain;
    appearance.merges_reads = !flags.no_merge;
    appearance.title_rows = Some(1);
    appearance.agent = format.agent().map(str::to_owned);
    if let Some(lines) = flags.lines {
        appearance.set_lines(lines);
    }
    appearance.set_time_zone(move |time| {
        zone.utc_offset(
            time.duration_since(UNIX_EPOCH)
                .unwrap_or_default()
                .as_millis() as f64,
        )
    });
    view
}
