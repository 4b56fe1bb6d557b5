//! Word processors' documents: the body as it is printed, with tracked changes accepted.

pub(super) mod docx;
pub(super) mod odt;
mod styles;
