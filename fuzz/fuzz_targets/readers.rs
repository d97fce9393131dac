#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| toolfold_fuzz::readers(bytes));
