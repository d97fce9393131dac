//! What must hold for any input. The seeded properties and the fuzz targets both call these.

use toolfold::read::Reader;
use toolfold::terminal::{Hints, Mode, Row, View};
use toolfold::{Call, Fit, Language, Line, Locale, Op, Options, Phrasebook, Summarizer, Turn};
use toolfold_compiler::{Folder, compile, emit};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn fits(line: &Line, width: usize) {
    let text = line.as_str();
    let cells: usize = text.graphemes(true).map(UnicodeWidthStr::width).sum();
    assert!(cells <= width, "{text:?} is wider than {width}");
    assert!(!text.contains(is_unsafe), "{text:?} is not safe");
    assert_eq!(line.spans().map(|span| span.text).collect::<String>(), text);
}

/// Every line and row of these turns is safe and within `width`.
pub fn renders(turns: &[Turn<'static>], language: &Language, width: usize) {
    let mut summarizer = Summarizer::new(Options::new(language).with_names(1 + width % 3));
    let mut view = View::new(language);
    view.appearance_mut().hints = Hints::standard(language);
    for turn in turns {
        for summary in summarizer.groups(turn) {
            for fit in [Fit::End, Fit::Smart] {
                fits(&summary.fit(width, fit), width);
                assert_eq!(summary.fit(summary.line().width(), fit), *summary.line());
            }
        }
        view.push_turn(turn.clone());
    }
    for mode in [Mode::Calls, Mode::Folded, Mode::Detail] {
        view.set_mode(mode);
        let check = |view: &View| {
            let rows = view.rows(width);
            rows.iter().for_each(|row: &Row| fits(&row.line, width));
            rows.into_iter()
                .flat_map(|row| row.regions)
                .map(|region| region.part)
        };
        for part in check(&view) {
            if !view.is_expanded(&part) {
                assert!(view.text_to_copy(&part).is_some(), "{part:?}");
                view.toggle(&part);
            }
        }
        check(&view).for_each(drop);
    }
}

/// Any bytes are read or refused, the same however they are cut, and what is read renders.
pub fn readers(bytes: &[u8]) {
    let read = |chunk: usize| {
        let mut reader = Reader::new();
        let fed = bytes.chunks(chunk).try_for_each(|chunk| reader.feed(chunk));
        fed.and_then(|()| reader.finish())
            .map(|_| reader.take_turns())
    };
    let whole = read(usize::MAX);
    assert_eq!(
        whole.as_ref().ok(),
        read(1 + bytes.len() % 61).as_ref().ok()
    );
    if let Err(problem) = &whole {
        assert!(
            problem.line >= 1 && !problem.cause.is_empty(),
            "a refusal names its place and cause"
        );
    }
    let locale = Locale::ALL[bytes.len() % Locale::ALL.len()];
    renders(&whole.unwrap_or_default(), &locale.into(), bytes.len() % 50);
}

/// A patch's figures never exceed its lines, and it renders.
pub fn patch(text: &str) {
    let changes = toolfold::parse_patch(text).unwrap_or_default();
    let counted: u64 = changes
        .iter()
        .filter_map(|change| change.figures)
        .map(|f| f.added + f.removed)
        .sum();
    assert!(
        counted
            <= text
                .lines()
                .filter(|line| line.starts_with(['+', '-']))
                .count() as u64
                + 1
    );
    assert!(
        changes
            .iter()
            .all(|change| change.op != Op::Delete || change.figures.is_none())
    );
    let shell = Call::new("bash").with_arg("command", format!("apply_patch <<'EOF'\n{text}\nEOF"));
    renders(
        &[Turn::new([
            Call::new("apply_patch").with_input(text.to_owned()),
            shell,
        ])],
        &Locale::En.into(),
        30,
    );
}

/// Nothing that writes can be joined to a command and leave it read-only.
pub fn shell(command: &str) {
    let language = Language::from(Locale::En);
    if language.read_only(command).is_some() {
        for writer in ["rm x", "cat > x", "sort -o x"] {
            assert_eq!(
                language.read_only(&format!("{command}\n\n{writer}")),
                None,
                "{command:?}"
            );
            assert_eq!(
                language.read_only(&format!("{writer}; {command}")),
                None,
                "{command:?}"
            );
        }
    }
}

/// Sanitised text is safe, keeps its lines, and is left alone by a second pass; any text renders anywhere.
pub fn sanitizer(text: &str, width: usize) {
    let clean = toolfold::sanitize(text);
    assert!(!clean.contains(|c| c != '\n' && is_unsafe(c)), "{clean:?}");
    assert_eq!(clean.matches('\n').count(), text.matches('\n').count());
    assert_eq!(toolfold::sanitize(&clean), clean);
    let text = text.to_owned();
    let call = |tool: &str, key: &'static str| {
        Call::new(tool.to_owned())
            .with_arg(key, text.clone())
            .with_output(text.clone())
    };
    let calls = [
        call("write", "path").with_arg("content", text.clone()),
        call("bash", "command").with_exit_code(2),
        call("grep", "pattern"),
        call("web_fetch", "url"),
        call("web_search", "query"),
        call("task", "name"),
        call(&text, "key"),
    ];
    let mut turn = Turn::new(calls);
    turn.blocks.extend([
        toolfold::Block::text(text.clone()),
        toolfold::Block::thinking(text.clone()),
    ]);
    (turn.prompt, turn.model, turn.active) = (
        Some(text.clone().into()),
        Some(text.clone().into()),
        width.is_multiple_of(2),
    );
    turn.ending = toolfold::Outcome::Failed.into();
    turn.ending.error = Some(text.into());
    renders(
        &[turn],
        &Locale::ALL[width % Locale::ALL.len()].into(),
        width,
    );
}

/// A folder is refused with a place, or every message of it comes out whole.
pub fn phrases(yaml: &str, fluent: &str) {
    let files = [("buckets.yaml", yaml), ("ru/summary.ftl", fluent)];
    // The other locales would only slow the search down.
    let mut base = toolfold::__private::built_in_folder();
    base.files.retain(|file| {
        !file.path.contains('/') || file.path.starts_with("en/") || file.path.starts_with("ru/")
    });
    let grammar = compile(&base, Some(&Folder::new("dir", files)));
    assert!(
        grammar
            .diagnostics
            .iter()
            .all(|fault| fault.to_string().contains("--> "))
    );
    assert!(!emit::rust::grammar(&grammar).is_empty());
    if grammar.errors().count() == 0 && fluent.contains('{') {
        let book = Phrasebook::extended("dir", files).expect("a folder that compiles must load");
        for (name, texts) in toolfold::__private::preview(&book, &[book.find("ru").unwrap()]) {
            assert!(!texts[0].contains(char::is_control), "{name}: {texts:?}");
            assert!(
                !texts[0].contains('{') || fluent.contains('"'),
                "{name}: {texts:?}"
            );
        }
    }
}
