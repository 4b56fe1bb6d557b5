#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let container = ("META-INF/container.xml", "<container><rootfile full-path='a.opf'/></container>");
    publius_read_fuzz::fuzz_package("a.epub", &[container], &["a.opf", "a.xhtml"], data);
});
