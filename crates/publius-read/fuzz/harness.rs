//! Drives the public reader on one file. A target fails on a panic, invalid UTF-8, or a file that vanishes silently.

use publius_read::{Error, ListedFile, Parser, ParserModule, ReadOptions, ReadStep, Reader, TextBody};
use std::io::{Cursor, Write};

/// Reads `prefix` and `data` as the file `name`. The prefix selects the parser, so that few inputs are wasted.
pub fn fuzz_file(name: &str, prefix: &str, data: &[u8]) {
    if let Ok(output_count) = count_outputs(name, &[prefix.as_bytes(), data].concat()) {
        assert!(output_count > 0, "{name} gave neither a text nor a notice");
    }
}

/// Reads a zip of `fixed_parts`, with `data` in each of `fuzzed_parts`, as the file `name`.
pub fn fuzz_package(name: &str, fixed_parts: &[(&str, &str)], fuzzed_parts: &[&str], data: &[u8]) {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let fixed_parts = fixed_parts.iter().map(|(part, text)| (part, text.as_bytes()));
    for (part, bytes) in fixed_parts.chain(fuzzed_parts.iter().map(|part| (part, data))) {
        writer.start_file(*part, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    fuzz_file(name, "", &writer.finish().unwrap().into_inner());
}

/// The number of texts and notices.
fn count_outputs(name: &str, bytes: &[u8]) -> Result<usize, Error> {
    let mut reader = Reader::new(vec![ListedFile { name: name.into(), size: None }], ReadOptions::default())?;
    let mut parser = Parser::new(&ReadOptions::default())?;
    let mut text_count = 0;
    loop {
        match reader.next_step()? {
            ReadStep::Load { .. } => reader.supply_bytes(bytes)?,
            ReadStep::Parse { module: ParserModule::Formats, request } => {
                reader.supply_parsed(parser.parse(&request))?;
            }
            ReadStep::Parse { .. } | ReadStep::Pdf { .. } => reader.report_load_error("not fuzzed".into())?,
            ReadStep::Text { body, .. } => {
                let text = match &body {
                    TextBody::Range { start, end } => &bytes[*start..*end],
                    TextBody::Bytes(text) => text,
                };
                str::from_utf8(text).unwrap();
                text_count += 1;
            }
            ReadStep::Done { notices, .. } => return Ok(text_count + notices.len()),
        }
    }
}
