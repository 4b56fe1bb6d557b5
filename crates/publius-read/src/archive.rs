//! Zips, which also hold DOCX, ODT and EPUB.

use crate::{diagnostics::ReadErrorKind, limits::ByteBudget, types::ListedFile};
use std::io::{Cursor, Read};
use zip::{ZipArchive, result::ZipError};

pub(crate) struct Archive<B> {
    zip: ZipArchive<Cursor<B>>,
}

impl From<ZipError> for ReadErrorKind {
    fn from(error: ZipError) -> ReadErrorKind {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => ReadErrorKind::Locked,
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
                ReadErrorKind::UnsupportedArchive
            }
            _ => ReadErrorKind::Damaged,
        }
    }
}

impl<B: AsRef<[u8]>> Archive<B> {
    pub fn open(bytes: B) -> Result<Self, ReadErrorKind> {
        Ok(Archive { zip: ZipArchive::new(Cursor::new(bytes))? })
    }

    /// Every entry, in index order. A directory's name ends in a slash.
    pub fn list_entries(&self) -> Result<Vec<ListedFile>, ReadErrorKind> {
        let get_entry = |index| {
            let entry = self.zip.by_index_data(index)?;
            // macOS writes UTF-8 names without setting the flag for it.
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            Ok(ListedFile { name, size: Some(entry.size()) })
        };
        (0..self.zip.len()).map(get_entry).collect()
    }

    /// The name of each entry, in index order, undecoded.
    pub fn list_raw_names(&self) -> Vec<Vec<u8>> {
        let get_name = |index| self.zip.by_index_data(index).map(|entry| entry.name_raw().to_vec());
        (0..self.zip.len()).map(|index| get_name(index).unwrap_or_default()).collect()
    }

    /// Of the entries that share a name, only the last is listed.
    pub fn has_duplicate_names(&self) -> bool {
        self.zip.has_duplicate_names()
    }

    pub fn find_entry(&self, name: &str) -> Option<usize> {
        self.zip.index_for_name_raw(name.as_bytes())
    }

    /// Charges the declared size to `budget` first, and never decompresses more than that.
    pub fn read_entry(&mut self, index: usize, budget: &mut ByteBudget) -> Result<Vec<u8>, ReadErrorKind> {
        let entry = self.zip.by_index(index)?;
        let size = entry.size();
        budget.add_bytes(size)?;
        let mut bytes = Vec::with_capacity(size as usize + 1);
        match entry.take(size + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            _ => Err(ReadErrorKind::Damaged),
        }
    }

    pub fn read_named_entry(
        &mut self,
        name: &str,
        budget: &mut ByteBudget,
    ) -> Result<Vec<u8>, ReadErrorKind> {
        self.read_entry(self.find_entry(name).ok_or(ReadErrorKind::Damaged)?, budget)
    }
}
