#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| toolfold_fuzz::shell(&String::from_utf8_lossy(bytes)));
