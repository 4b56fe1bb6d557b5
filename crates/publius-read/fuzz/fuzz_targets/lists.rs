#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = publius_read::read_word_list("a.txt", data);
    let _ = publius_read::read_replacements("a.txt", data);
});
