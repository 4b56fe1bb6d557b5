//! The state machine that takes a set of files through their layout and their parsers, one file at a time.

mod batch;
mod entry_names;
mod labeler;
mod metadata;

use crate::archive::Archive;
use crate::context::{FileReport, ReadContext};
use crate::diagnostics::{Error, Notice, NoticeKind, Omission, ReadErrorKind};
use crate::document::{Content, DeclaredAuthor, Document, IndexRow, MetadataTable};
use crate::formats::dispatch::{Route, route_file};
use crate::formats::pdf::{self, PdfOutcome};
use crate::layout::{self, LayoutOptions};
use crate::limits::{ByteBudget, Limit};
use crate::parser::{ParseRequest, ParseResponse, ParseTask};
use crate::step::{ReadStep, TextBody};
use crate::types::{EarlierText, ListedFile, ParserModule, ReadOptions, Role, TextLabel};
use crate::{
    decode::as_utf8, format::Format, manifest::Manifest, mojibake::find_mojibake, path, text::get_excerpt,
};
use batch::{Batch, Entry};
use labeler::Labeler;
use metadata::LabeledText;
use std::borrow::Cow;
use std::collections::VecDeque;

const MAX_ZIP_DEPTH: usize = 4;

/// The entry for which the caller owes an answer.
struct Pending {
    entry: Entry,
    /// The entry's zip, while its names are being decoded.
    archive: Option<Archive<Vec<u8>>>,
}

/// A table that waits until every text has been read.
struct DeferredTable {
    name: String,
    table: MetadataTable,
    /// To report if it describes no text. `None` for a table that has already given files their authors.
    error: Option<ReadErrorKind>,
}

/// Call [`Reader::next_step`] and answer each step, until [`ReadStep::Done`].
pub struct Reader {
    batch: Batch,
    /// The batches that contain the current one's zip, the outermost first.
    parent_batches: Vec<Batch>,
    pending: Option<Pending>,
    queued_steps: VecDeque<ReadStep>,
    context: ReadContext,
    notices: Vec<Notice>,
    manifest: Option<Manifest>,
    labeler: Labeler,
    /// Every file is a metadata table.
    is_metadata: bool,
    /// The caller's earlier texts, then those that have been read.
    labeled_texts: Vec<LabeledText>,
    earlier_count: usize,
    metadata_tables: Vec<DeferredTable>,
    /// Each file's id, entry and columns. They count only if no running text is found.
    frequency_tables: VecDeque<(String, Entry, Vec<Document<'static>>)>,
    has_running_text: bool,
}

impl Reader {
    pub fn new(files: Vec<ListedFile>, options: ReadOptions) -> Result<Reader, Error> {
        let context = ReadContext::new(&options)?;
        let ReadOptions { role, author, relative, is_metadata, earlier_texts, .. } = options;
        let earlier_texts = earlier_texts.into_iter().flatten();
        let labeled_texts: Vec<LabeledText> =
            earlier_texts.map(|EarlierText { role, label }| LabeledText::new(role, label)).collect();
        let layout = LayoutOptions { role, author, relative, ..LayoutOptions::default() };
        let mut notices = Vec::new();
        Ok(Reader {
            batch: Batch::new(String::new(), files, &layout, ByteBudget::default(), &mut notices)?,
            parent_batches: Vec::new(),
            pending: None,
            queued_steps: VecDeque::new(),
            context,
            notices,
            manifest: None,
            labeler: Labeler::default(),
            is_metadata,
            earlier_count: labeled_texts.len(),
            labeled_texts,
            metadata_tables: Vec::new(),
            frequency_tables: VecDeque::new(),
            has_running_text: false,
        })
    }

    pub fn next_step(&mut self) -> Result<ReadStep, Error> {
        loop {
            if let Some(step) = self.queued_steps.pop_front() {
                return Ok(step);
            }
            let Some(entry) = self.batch.queue.pop_front() else {
                if let Some(parent) = self.parent_batches.pop() {
                    self.batch = parent;
                } else if let Some((name, entry, columns)) = self.frequency_tables.pop_front() {
                    match self.has_running_text {
                        true => self.skip_file(name, ReadErrorKind::TableBesideTexts)?,
                        false => self.queue_texts(name, &entry, columns, FileReport::default(), &[])?,
                    }
                } else {
                    return self.create_done_step();
                }
                continue;
            };
            match (&entry.format, &mut self.batch.archive) {
                (Format::Unsupported(kind), _) => self.skip_entry(&entry, kind.clone())?,
                (_, Some(archive)) => match archive.read_entry(entry.index, &mut self.context.expanded_bytes)
                {
                    Ok(bytes) => self.read_entry(entry, bytes)?,
                    Err(kind) => self.skip_entry(&entry, kind)?,
                },
                (_, None) => self.ask_caller(ReadStep::Load { file: entry.index }, entry, None),
            }
        }
    }

    /// Answers [`ReadStep::Load`].
    pub fn supply_bytes(&mut self, bytes: impl Into<Vec<u8>>) -> Result<(), Error> {
        self.pending.take().map_or(Ok(()), |pending| self.read_entry(pending.entry, bytes.into()))
    }

    /// Answers a step whose file can't be loaded, or made its parser fail.
    pub fn report_load_error(&mut self, cause: String) -> Result<(), Error> {
        let kind = ReadErrorKind::LoadFailed { cause };
        self.pending.take().map_or(Ok(()), |pending| self.skip_entry(&pending.entry, kind))
    }

    /// Answers [`ReadStep::Pdf`].
    pub fn supply_pdf(&mut self, outcome: PdfOutcome) -> Result<(), Error> {
        let Some(Pending { entry, .. }) = self.pending.take() else { return Ok(()) };
        let content = pdf::read(outcome, &mut self.context).map(Content::from_text);
        let report = self.context.take_report();
        self.accept_content(&entry, content, report, &[])
    }

    /// Answers [`ReadStep::Parse`].
    pub fn supply_parsed(&mut self, response: ParseResponse) -> Result<(), Error> {
        let Some(Pending { entry, archive }) = self.pending.take() else { return Ok(()) };
        let ParseResponse { content, report, expanded_bytes } = response;
        self.context.expanded_bytes = expanded_bytes;
        match (archive, content) {
            (Some(archive), Ok(Content::Documents(components))) => {
                self.add_file_notices(&self.get_id(&entry), report);
                self.enter_zip(&entry, archive, &components)
            }
            (_, Ok(Content::Documents(documents))) if entry.position.is_none() => {
                self.apply_manifest(&entry, documents.first().map_or("", |json| &json.text))
            }
            (_, content) => self.accept_content(&entry, content, report, &[]),
        }
    }

    fn ask_caller(&mut self, step: ReadStep, entry: Entry, archive: Option<Archive<Vec<u8>>>) {
        self.queued_steps.push_back(step);
        self.pending = Some(Pending { entry, archive });
    }

    fn create_parse_step(&self, module: ParserModule, task: ParseTask, bytes: Vec<u8>) -> ReadStep {
        let (xml_skip, expanded_bytes) = (self.context.xml_skip.clone(), self.context.expanded_bytes);
        let is_metadata = self.context.is_metadata;
        ReadStep::Parse {
            module,
            request: ParseRequest { task, bytes, xml_skip, expanded_bytes, is_metadata },
        }
    }

    /// Applies the metadata tables, and returns the labels that changed: of the texts read, and of the earlier ones.
    fn apply_metadata_tables(&mut self) -> Result<[Vec<TextLabel>; 2], Error> {
        /// A table that was not given as metadata must describe this share of the texts, or name them in its rows.
        const MIN_MATCHED_SHARE: f64 = 0.5;
        for DeferredTable { name, table, error } in std::mem::take(&mut self.metadata_tables) {
            // A table that comes with texts describes only those.
            let start = if self.labeler.has_texts() { self.earlier_count } else { 0 };
            let min_share = if self.is_metadata { 0.0 } else { MIN_MATCHED_SHARE };
            match (metadata::apply_table(&name, &table, &mut self.labeled_texts[start..], min_share), error) {
                (Some(notices), Some(_)) => self.notices.extend(notices),
                (Some(notices), None) => {
                    self.notices.extend(notices.into_iter().filter(|notice| notice.ids != [name.as_str()]))
                }
                (None, Some(kind)) => self.skip_file(name, kind)?,
                (None, None) => {}
            }
        }
        let (earlier, read) = self.labeled_texts.split_at(self.earlier_count);
        let stated = read.iter().filter(|text| text.has_stated_author);
        self.labeler.confirm_authors(&stated.map(|text| text.label.id.as_str()).collect());
        Ok([read, earlier].map(|texts| {
            texts.iter().filter(|text| text.is_changed).map(|text| text.label.clone()).collect()
        }))
    }

    fn create_done_step(&mut self) -> Result<ReadStep, Error> {
        let [relabeled, relabeled_earlier] = self.apply_metadata_tables()?;
        self.notices.extend(self.labeler.take_inferred_author_notice());
        let Manifest { settings, xml_skip, explore, .. } = self.manifest.take().unwrap_or_default();
        let [settings, explore] = [settings, explore].map(|json| json.map(|json| json.get().to_owned()));
        let notices = std::mem::take(&mut self.notices);
        Ok(ReadStep::Done { notices, relabeled, relabeled_earlier, settings, xml_skip, explore })
    }

    fn read_entry(&mut self, entry: Entry, bytes: Vec<u8>) -> Result<(), Error> {
        self.context.is_metadata = self.is_metadata || entry.is_metadata;
        let step = if entry.position.is_none() {
            if let Some(json) = as_utf8(&bytes) {
                return self.apply_manifest(&entry, json);
            }
            self.create_parse_step(
                ParserModule::Formats,
                ParseTask::Decode { lengths: vec![bytes.len()] },
                bytes,
            )
        } else {
            let saved_text = entry.saved.as_ref().and_then(|_| simdutf8::basic::from_utf8(&bytes).ok());
            let route = match saved_text {
                Some(text) => Route::Parsed(Ok(Content::from_text(text))),
                None => route_file(&entry.path, &bytes, &self.context),
            };
            match route {
                Route::Parsed(content) => {
                    return self.accept_content(&entry, content, FileReport::default(), &bytes);
                }
                Route::Zip => return self.open_zip(entry, bytes),
                Route::Pdf => ReadStep::Pdf { bytes },
                Route::Parser(module) => {
                    self.create_parse_step(module, ParseTask::ParseFile { name: entry.path.clone() }, bytes)
                }
            }
        };
        self.ask_caller(step, entry, None);
        Ok(())
    }

    fn apply_manifest(&mut self, entry: &Entry, json: &str) -> Result<(), Error> {
        let name = if self.batch.name.is_empty() { entry.path.clone() } else { self.batch.name.clone() };
        let mut manifest = Manifest::parse(&name, json)?;
        self.batch
            .apply_saved_labels(path::split_directory(&entry.path).0, std::mem::take(&mut manifest.texts));
        if self.context.xml_skip.is_none() {
            self.context.xml_skip.clone_from(&manifest.xml_skip);
        }
        if self.manifest.is_some() {
            self.notices.push(NoticeKind::SeveralStudies { name }.into_notice(Vec::new()));
        }
        self.manifest.get_or_insert(manifest);
        Ok(())
    }

    fn open_zip(&mut self, entry: Entry, bytes: Vec<u8>) -> Result<(), Error> {
        let archive = match Archive::open(bytes) {
            Ok(_) if self.parent_batches.len() == MAX_ZIP_DEPTH => {
                return self.skip_entry(&entry, ReadErrorKind::NestedZips);
            }
            Ok(archive) => archive,
            Err(kind) => return self.skip_entry(&entry, kind),
        };
        let raw_names = archive.list_raw_names();
        let components = entry_names::list_legacy_components(&raw_names);
        if components.is_empty() {
            return self.enter_zip(&entry, archive, &[]);
        }
        let task =
            ParseTask::Decode { lengths: components.iter().map(|component| component.len()).collect() };
        let step = self.create_parse_step(ParserModule::Formats, task, components.concat());
        self.ask_caller(step, entry, Some(archive));
        Ok(())
    }

    /// Starts a batch for the files in `archive`. They are laid out on their own, within the zip's position.
    fn enter_zip(
        &mut self,
        entry: &Entry,
        archive: Archive<Vec<u8>>,
        decoded: &[Document],
    ) -> Result<(), Error> {
        let Some(position) = &entry.position else { return Ok(()) };
        let mut files = match archive.list_entries() {
            Ok(files) => files,
            Err(kind) => return self.skip_entry(entry, kind),
        };
        if !decoded.is_empty() {
            let components = decoded.iter().map(|component| &*component.text);
            for (file, name) in
                files.iter_mut().zip(entry_names::assemble_names(&archive.list_raw_names(), components))
            {
                file.name = name;
            }
        }
        let name = self.get_id(entry);
        let layout = position.to_inner_options();
        let mut batch = Batch::new(name.clone(), files, &layout, self.labeler.text_bytes, &mut self.notices)?;
        if batch.queue.is_empty() {
            return self.skip_entry(entry, ReadErrorKind::NoTexts);
        }
        if archive.has_duplicate_names() {
            self.add_file_notices(
                &name,
                FileReport { omissions: vec![Omission::DuplicateEntries], ..FileReport::default() },
            );
        }
        batch.archive = Some(archive);
        if self.batch.has_one_file {
            batch.id_prefix.clone_from(&self.batch.id_prefix);
        } else {
            // Beside other files, a zip is equivalent to a directory.
            batch.id_prefix = name + "/";
            let zip_author = layout::infer_directory_author(path::get_stem(&entry.path));
            for position in batch.queue.iter_mut().filter_map(|inner| inner.position.as_mut()) {
                position.fallback_author = position.fallback_author.take().or_else(|| zip_author.clone());
            }
        }
        self.parent_batches.push(std::mem::replace(&mut self.batch, batch));
        Ok(())
    }

    fn apply_index(&mut self, entry: &Entry, rows: Vec<IndexRow>, table: Option<MetadataTable>) {
        let (name, row_count) = (self.get_id(entry), rows.len());
        let files = self.batch.apply_index_labels(entry, rows);
        let describes_earlier_texts = self.batch.has_one_file && self.earlier_count > 0 && table.is_some();
        if !files.is_empty() && !describes_earlier_texts {
            let notice = NoticeKind::MissingFiles { name: name.clone(), files };
            self.notices.push(notice.into_notice(vec![name.clone()]));
        }
        let Some(mut table) = table.filter(|table| table.rows.len() == row_count) else { return };
        if !describes_earlier_texts {
            // These are applied already.
            let is_label = |column: &&mut String| path::is_one_of(column, "author work role");
            table.columns.iter_mut().filter(is_label).for_each(String::clear);
            if table.columns.iter().filter(|column| !column.is_empty()).count() < 2 {
                return;
            }
        }
        let error = describes_earlier_texts.then_some(ReadErrorKind::NoMatchingRows);
        self.metadata_tables.push(DeferredTable { name, table, error });
    }

    fn get_id(&self, entry: &Entry) -> String {
        format!(
            "{}{}",
            self.batch.id_prefix,
            entry.position.as_ref().map_or(&entry.path, |position| &position.id)
        )
    }

    fn skip_entry(&mut self, entry: &Entry, kind: ReadErrorKind) -> Result<(), Error> {
        let name = self.get_id(entry);
        // Without its manifest, a study would silently lose its settings and its labels.
        if entry.position.is_none() { Err(kind.into_error(&name)) } else { self.skip_file(name, kind) }
    }

    fn skip_file(&mut self, name: String, kind: ReadErrorKind) -> Result<(), Error> {
        if matches!(kind, ReadErrorKind::LimitExceeded { .. }) || self.is_metadata {
            return Err(kind.into_error(&name));
        }
        self.notices.push(NoticeKind::Unreadable { name: name.clone(), kind }.into_notice(vec![name]));
        Ok(())
    }

    fn add_file_notices(&mut self, file: &str, report: FileReport) {
        let omissions = report
            .omissions
            .into_iter()
            .map(|omission| NoticeKind::PartlyRead { name: file.into(), omission });
        let guess = report.encoding_guess.map(|guess| NoticeKind::EncodingGuessed {
            name: file.into(),
            encoding: guess.encoding,
            lines: vec![guess.line],
        });
        self.notices.extend(omissions.chain(guess).map(|notice| notice.into_notice(vec![file.into()])));
    }

    /// `bytes` are the file's, if a document's text may be a slice of them.
    fn accept_content(
        &mut self,
        entry: &Entry,
        content: Result<Content, ReadErrorKind>,
        report: FileReport,
        bytes: &[u8],
    ) -> Result<(), Error> {
        let name = self.get_id(entry);
        match content {
            Ok(Content::Documents(columns)) if columns.iter().any(|column| column.kind.is_some()) => {
                let columns = columns.into_iter().map(Document::into_owned).collect();
                self.frequency_tables.push_back((name.clone(), entry.clone(), columns));
            }
            Ok(Content::Documents(documents)) => {
                return self.queue_texts(name, entry, documents, report, bytes);
            }
            Ok(Content::Index(rows, table)) => self.apply_index(entry, rows, table),
            Ok(Content::Metadata(table, error)) => {
                self.metadata_tables.push(DeferredTable { name: name.clone(), table, error: Some(error) });
            }
            Err(kind) => return self.skip_entry(entry, kind),
        }
        self.add_file_notices(&name, report);
        Ok(())
    }

    /// `file` is the id of `entry`.
    fn queue_texts(
        &mut self,
        file: String,
        entry: &Entry,
        documents: Vec<Document>,
        mut report: FileReport,
        bytes: &[u8],
    ) -> Result<(), Error> {
        let Some(position) = entry.position.as_ref().filter(|_| !documents.is_empty()) else {
            return self.skip_entry(entry, ReadErrorKind::NoTexts);
        };
        let (mut unlabeled_ids, mut garbled_ids, mut garbled_line) = (Vec::new(), Vec::new(), None);
        let document_count = documents.len();
        for document in documents {
            let role = document.role.filter(|_| position.role == Role::Known).unwrap_or(position.role);
            let mut label = match &entry.saved {
                Some(saved) => {
                    let id = self.labeler.allocate_id(&format!("{}{}", self.batch.id_prefix, saved.label.id));
                    TextLabel { id, ..saved.label.clone() }
                }
                None => self.labeler.create_label(
                    &file,
                    (position, role),
                    (&document, document_count),
                    &self.batch.file_name_authors,
                ),
            };
            self.has_running_text |= label.kind.is_none();
            let count = Limit::DivisionCount
                .check(document.divisions.len() as u64)
                .and_then(|()| self.labeler.count_text(role, &label, &document.text));
            count.map_err(|limit| ReadErrorKind::from(limit).into_error(&file))?;
            let divisions = label.divisions.take();
            self.labeled_texts.push(LabeledText::new(role, label.clone()));
            label.divisions = divisions;
            if entry.saved.as_ref().is_some_and(|saved| saved.has_stale_divisions(&document.text)) {
                label.divisions = None;
                let notice =
                    NoticeKind::PartlyRead { name: file.clone(), omission: Omission::StaleDivisions };
                self.notices.push(notice.into_notice(vec![label.id.clone()]));
            } else if !document.divisions.is_empty() {
                label.divisions = Some(document.divisions);
            }
            if role != Role::Questioned && label.author.is_none() {
                unlabeled_ids.push(label.id.clone());
                if let DeclaredAuthor::Multiple(authors) = document.author {
                    let notice = NoticeKind::SeveralAuthors { name: label.id.clone(), authors };
                    self.notices.push(notice.into_notice(vec![label.id.clone()]));
                }
            }
            if let Some(offset) = find_mojibake(&document.text) {
                garbled_ids.push(label.id.clone());
                garbled_line.get_or_insert_with(|| get_excerpt(&document.text, offset));
            }
            let body = create_body(document.text, if self.batch.archive.is_none() { bytes } else { &[] });
            self.queued_steps.push_back(ReadStep::Text { role, label, body });
        }
        let columns = std::mem::take(&mut report.author_choices);
        if !columns.is_empty() && !unlabeled_ids.is_empty() {
            self.notices
                .push(NoticeKind::NoAuthorColumn { name: file.clone(), columns }.into_notice(unlabeled_ids));
        }
        // After a wrong guess the file itself is sound, and `encoding-guessed` shows the garbled line.
        if let Some(line) = garbled_line.filter(|_| report.encoding_guess.is_none()) {
            let notice = NoticeKind::GarbledText { name: file.clone(), lines: vec![line] };
            self.notices.push(notice.into_notice(garbled_ids));
        }
        self.add_file_notices(&file, report);
        Ok(())
    }
}

/// A range if `text` is a slice of `supplied_bytes`, which the caller still holds; otherwise a copy.
fn create_body(text: Cow<str>, supplied_bytes: &[u8]) -> TextBody {
    match text {
        Cow::Borrowed(text) if supplied_bytes.as_ptr_range().contains(&text.as_ptr()) => {
            let start = text.as_ptr().addr() - supplied_bytes.as_ptr().addr();
            TextBody::Range { start, end: start + text.len() }
        }
        text => TextBody::Bytes(text.into_owned().into_bytes()),
    }
}
