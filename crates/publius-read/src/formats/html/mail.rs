//! The elements with which mail clients mark a quotation or a signature.

use super::element::Element;

pub(super) enum MailPart {
    Body,
    Quotation,
    /// The header block of a quoted message, whose body is the rest of the page.
    QuotationStart,
    Signature,
}

/// Gmail's forwards have no such element; the tokenizer recognises them by their header block.
pub(super) fn classify_mail_element(element: &Element) -> MailPart {
    // Gmail's "indent" button makes a blockquote without a border.
    let is_indentation = || {
        element.get("type").is_none()
            && element.get("style").is_some_and(|style| style.replace(' ', "").contains("40px;border:none"))
    };
    if (element.get_name() == b"blockquote" && !is_indentation())
        || element.has_name("class", "yahooquoted protonmailquote mozforwardcontainer zmailextra")
    {
        MailPart::Quotation
    } else if element.has_name("id", "divrplyfwdmsg xdivrplyfwdmsg maileditorreferencemessagecontainer") {
        MailPart::QuotationStart
    } else if element.has_name("class", "gmailsignature mozsignature protonmailsignatureblock")
        || element.has_name("id", "signature msoutlookmobilesignature")
    {
        MailPart::Signature
    } else {
        MailPart::Body
    }
}
