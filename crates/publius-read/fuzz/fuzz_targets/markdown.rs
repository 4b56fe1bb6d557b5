#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| publius_read_fuzz::fuzz_file("a.md", "", data));
