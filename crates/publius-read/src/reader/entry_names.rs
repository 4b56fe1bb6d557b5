//! A zip's entry names that are not UTF-8.

use crate::path::{self, NameAllocator};
use std::collections::HashMap;

/// The distinct path components of `raw_names` that need decoding. No legacy encoding has `/` inside a character.
pub(super) fn list_legacy_components(raw_names: &[Vec<u8>]) -> Vec<&[u8]> {
    let legacy_names = raw_names.iter().filter(|name| str::from_utf8(name).is_err());
    let components = legacy_names.flat_map(|name| name.split(|&byte| byte == b'/'));
    let mut components: Vec<&[u8]> = components.filter(|component| !component.is_ascii()).collect();
    components.sort_unstable();
    components.dedup();
    components
}

/// `raw_names` as strings, given the `decoded` form of each of their legacy components.
///
/// Even under a wrong encoding, components that differ stay different labels, so two authors never merge.
pub(super) fn assemble_names<'a>(
    raw_names: &[Vec<u8>],
    decoded: impl Iterator<Item = &'a str>,
) -> Vec<String> {
    // The second byte of a Shift_JIS or GBK character can be that of a backslash.
    let is_backslash_separator = !raw_names.iter().any(|name| name.contains(&b'/'));
    let mut allocator = NameAllocator::default();
    let mut make_distinct = |component: &str| {
        let component = component.replace(char::is_control, "\u{fffd}");
        let component = if is_backslash_separator { component } else { component.replace('\\', "＼") };
        allocator
            .allocate_name(&path::normalize_label(&component).unwrap_or_else(|| "_".into()), str::to_owned)
    };
    let components: HashMap<&[u8], String> =
        list_legacy_components(raw_names).into_iter().zip(decoded.map(&mut make_distinct)).collect();
    let assemble_name = |raw_name: &Vec<u8>| {
        let parts = raw_name.split(|&byte| byte == b'/');
        let parts =
            parts.map(|part| components.get(part).map_or_else(|| String::from_utf8_lossy(part), Into::into));
        parts.collect::<Vec<_>>().join("/")
    };
    raw_names.iter().map(assemble_name).collect()
}
