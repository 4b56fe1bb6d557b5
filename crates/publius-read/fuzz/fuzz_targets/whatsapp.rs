#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| publius_read_fuzz::fuzz_file(
    "a.txt",
    "1/1/24, 9:14 - A: a\n1/1/24, 9:14 - A: b\n",
    data
));
