#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (yaml, fluent) = text.split_once("\n===\n").unwrap_or(("", &text));
    toolfold_fuzz::phrases(yaml, fluent);
});
