use publius_read::{
    Error, ListedFile, Notice, Parser, ParserModule, PdfOutcome, ReadOptions, ReadStep, Reader, Role,
    TextBody, TextLabel,
};
use std::io::{Cursor, Write};

pub const FIRST_SENTENCE: &str = "The miller’s daughter kept a café by the weir, and nobody thought it odd.";
pub const SECOND_SENTENCE: &str = "“Bread & salt,” she said, “are enough for a well-fed town.”";

pub fn split_words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

#[track_caller]
pub fn assert_is_sample(text: &str) {
    assert_eq!(split_words(text), split_words(&format!("{FIRST_SENTENCE} {SECOND_SENTENCE}")));
}

#[derive(Debug, Default)]
pub struct ReadResult {
    pub texts: Vec<(Role, TextLabel, String)>,
    pub relabeled_earlier: Vec<TextLabel>,
    pub notices: Vec<Notice>,
    pub settings: Option<String>,
    pub xml_skip: Option<Vec<String>>,
}

impl ReadResult {
    /// Each text as `role id author/work`, sorted.
    pub fn get_labels(&self) -> Vec<String> {
        let line = |(role, label, _): &(Role, TextLabel, String)| {
            let work = label.work.as_ref().map(|work| format!("/{work}")).unwrap_or_default();
            format!("{role:?} {} {}{work}", label.id, label.author.as_deref().unwrap_or("?"))
        };
        let mut labels: Vec<String> = self.texts.iter().map(line).collect();
        labels.sort();
        labels
    }

    pub fn get_authors(&self) -> Vec<&str> {
        self.texts.iter().map(|(_, label, _)| label.author.as_deref().unwrap_or("?")).collect()
    }

    pub fn get_texts(&self) -> Vec<&str> {
        self.texts.iter().map(|(_, _, text)| text.as_str()).collect()
    }

    /// Without `inferred-author`, which most layouts give.
    pub fn get_notice_codes(&self) -> Vec<&str> {
        let codes = self.notices.iter().map(|notice| notice.code.as_str());
        codes.filter(|&code| code != "inferred-author").collect()
    }
}

pub fn read_with_options(
    files: &[(impl AsRef<str>, impl AsRef<[u8]>)],
    options: ReadOptions,
    pdf: PdfOutcome,
) -> Result<ReadResult, Error> {
    let listed = files.iter().map(|(name, _)| ListedFile { name: name.as_ref().into(), size: None });
    let mut parser = Parser::new(&options)?;
    let mut reader = Reader::new(listed.collect(), options)?;
    let (mut texts, mut given) = (Vec::<(Role, TextLabel, String)>::new(), &[][..]);
    loop {
        match reader.next_step()? {
            ReadStep::Load { file } => {
                given = files[file].1.as_ref();
                reader.supply_bytes(given)?;
            }
            ReadStep::Parse { module, request } => reader.supply_parsed(match module {
                ParserModule::Formats => parser.parse(&request),
                ParserModule::Sheets => parser.parse_spreadsheet(&request),
            })?,
            ReadStep::Pdf { .. } => reader.supply_pdf(pdf.clone())?,
            ReadStep::Text { role, label, body } => {
                let bytes = match body {
                    TextBody::Range { start, end } => given[start..end].to_vec(),
                    TextBody::Bytes(bytes) => bytes,
                };
                texts.push((role, label, String::from_utf8(bytes).expect("texts are UTF-8")));
            }
            ReadStep::Done { notices, relabeled, relabeled_earlier, settings, xml_skip, .. } => {
                for label in relabeled {
                    let (_, previous, _) = texts.iter_mut().find(|text| text.1.id == label.id).unwrap();
                    *previous = TextLabel { divisions: previous.divisions.take(), ..label };
                }
                return Ok(ReadResult { texts, relabeled_earlier, notices, settings, xml_skip });
            }
        }
    }
}

pub fn read_files(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Result<ReadResult, Error> {
    read_with_options(files, ReadOptions::default(), PdfOutcome::Damaged)
}

#[track_caller]
pub fn read_file(name: &str, bytes: impl AsRef<[u8]>) -> ReadResult {
    read_files(&[(name, bytes)]).unwrap()
}

/// The text of a file that holds one, and is read without a notice.
#[track_caller]
pub fn read_text(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let mut result = read_file(name, bytes);
    assert_eq!((result.texts.len(), result.notices), (1, vec![]), "{name}");
    result.texts.remove(0).2
}

#[track_caller]
pub fn assert_unreadable(name: &str, bytes: impl AsRef<[u8]>, advice: &str) {
    let result = read_file(name, bytes);
    assert_eq!((result.texts.len(), result.get_notice_codes()), (0, vec!["unreadable"]), "{name}");
    let message = &result.notices[0].message;
    assert!(message.contains(name) && message.contains(advice), "{message}");
}

pub fn create_zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn encode_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Asserts that each case's source, made into a file by `create_file`, gives the expected words.
#[track_caller]
pub fn assert_words<T: AsRef<[u8]>>(name: &str, cases: &[(&str, &str)], create_file: impl Fn(&str) -> T) {
    for (source, expected) in cases {
        assert_eq!(split_words(&read_text(name, create_file(source))).join(" "), *expected, "{source}");
    }
}

pub fn to_json(parameters: &publius_read::Parameters) -> serde_json::Value {
    serde_json::to_value(parameters).unwrap()
}
