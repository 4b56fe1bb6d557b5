//! The parsers' entry points. They are apart from [`crate::Reader`] so that each can be linked into a
//! WebAssembly module of its own, which loads only when a file needs it.

use crate::context::{FileReport, ReadContext};
use crate::diagnostics::{Error, ReadErrorKind};
use crate::{document::Content, formats::dispatch, limits::ByteBudget, types::ReadOptions};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ParseTask {
    ParseFile {
        name: String,
    },
    /// Decodes each string of bytes, all in one encoding, to a document.
    Decode {
        lengths: Vec<usize>,
    },
}

/// Work that a [`crate::Reader`] delegates to a [`Parser`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ParseRequest {
    pub(crate) task: ParseTask,
    #[serde(with = "serde_bytes")]
    pub(crate) bytes: Vec<u8>,
    /// A study's manifest can set this after the parser was created.
    pub(crate) xml_skip: Option<Vec<String>>,
    pub(crate) expanded_bytes: ByteBudget,
    pub(crate) is_metadata: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ParseResponse<'a> {
    pub(crate) content: Result<Content<'a>, ReadErrorKind>,
    pub(crate) report: FileReport,
    pub(crate) expanded_bytes: ByteBudget,
}

/// Answers the [`crate::ReadStep::Parse`] steps of one [`crate::Reader`].
pub struct Parser {
    context: ReadContext,
}

impl Parser {
    pub fn new(options: &ReadOptions) -> Result<Parser, Error> {
        Ok(Parser { context: ReadContext::new(options)? })
    }

    /// For [`crate::ParserModule::Formats`].
    pub fn parse<'a>(&mut self, request: &'a ParseRequest) -> ParseResponse<'a> {
        self.respond(request, |context| match &request.task {
            ParseTask::ParseFile { name } => dispatch::parse_file(name, &request.bytes, context),
            ParseTask::Decode { lengths } => Ok(context.decode_segments(&request.bytes, lengths)),
        })
    }

    /// For [`crate::ParserModule::Sheets`].
    #[cfg(feature = "spreadsheets")]
    pub fn parse_spreadsheet<'a>(&mut self, request: &'a ParseRequest) -> ParseResponse<'a> {
        self.respond(request, |context| {
            crate::formats::spreadsheet::parse_spreadsheet(&request.bytes, context)
        })
    }

    fn respond<'a>(
        &mut self,
        request: &ParseRequest,
        parse: impl FnOnce(&mut ReadContext) -> Result<Content<'a>, ReadErrorKind>,
    ) -> ParseResponse<'a> {
        self.context.xml_skip.clone_from(&request.xml_skip);
        self.context.expanded_bytes = request.expanded_bytes;
        self.context.is_metadata = request.is_metadata;
        let content = parse(&mut self.context);
        ParseResponse {
            content,
            report: self.context.take_report(),
            expanded_bytes: self.context.expanded_bytes,
        }
    }
}
