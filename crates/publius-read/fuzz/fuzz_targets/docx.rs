#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| publius_read_fuzz::fuzz_package(
    "a.docx",
    &[],
    &["word/document.xml", "word/styles.xml"],
    data
));
