//! Routes an XML file to the parser of its schema.

use super::data_xml::reject_data;
use super::ocr::{alto, page};
use super::office::{docx, odt};
use super::{html, tei, xml};
use crate::{context::ReadContext, diagnostics::ReadErrorKind, document::Content};

pub(super) fn parse_xml(source: &str, context: &mut ReadContext) -> Result<Content<'static>, ReadErrorKind> {
    let root_name = xml::find_root_name(source);
    Ok(match root_name.as_str() {
        "html" => html::parse_page(source).into(),
        "alto" => Content::from_text(alto::extract_text(source, context)?),
        "PcGts" => Content::from_text(page::extract_text(source, context)?),
        "document" | "document-content" if source.contains(odt::ODF_NAMESPACE) => {
            odt::parse_flat_xml(source, context)?.into()
        }
        "document" | "package" | "wordDocument"
            if docx::NAMESPACES.iter().any(|name| source.contains(name)) =>
        {
            docx::parse_flat_xml(source, context)?.into()
        }
        _ => {
            if !tei::is_tei_root(&root_name) {
                reject_data(source, &root_name, context)?;
            }
            Content::Documents(tei::parse_documents(source, context)?)
        }
    })
}
