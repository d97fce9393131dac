#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| toolfold_fuzz::sanitizer(
    &String::from_utf8_lossy(bytes),
    bytes.len() % 40
));
