//! A starter module: a smaller copy of a WebAssembly module, in which the functions that a first verdict does not
//! need are stubs that trap. It has the same imports and exports, so the same JavaScript bindings load it.

use anyhow::{Result, ensure};
use regex_lite::Regex;
use std::collections::HashSet;
use walrus::ir::{Unreachable, Value};
use walrus::{ConstExpr, DataKind, ExportItem, FunctionId, FunctionKind, Module};

/// Writes a copy of `input` to `output`. It stubs each exported function whose export name does not match
/// `kept_exports`, and each function whose name matches `stubbed_functions`. wasm-opt then removes their callees.
/// `stubbed_functions` must match the panic handlers, since the source locations that they print are erased.
pub fn write_starter(input: &str, output: &str, kept_exports: &str, stubbed_functions: &str) -> Result<()> {
    let mut module = Module::from_file(input)?;
    let (kept_exports, stubbed_functions) = (Regex::new(kept_exports)?, Regex::new(stubbed_functions)?);
    let list_exports = |is_kept: bool| -> HashSet<FunctionId> {
        let exports = module.exports.iter().filter(|export| kept_exports.is_match(&export.name) == is_kept);
        exports
            .filter_map(|export| if let ExportItem::Function(id) = export.item { Some(id) } else { None })
            .collect()
    };
    let stubbed_exports = &list_exports(false) - &list_exports(true);
    ensure!(module.funcs.iter().any(|function| function.name.is_some()), "{input} has no name section");
    let crate_hash = Regex::new(r"\[[0-9a-f]+\]")?;
    for function in module.funcs.iter_mut() {
        let name = crate_hash.replace_all(function.name.as_deref().unwrap_or_default(), "");
        let is_stubbed = stubbed_exports.contains(&function.id()) || stubbed_functions.is_match(&name);
        if is_stubbed && let FunctionKind::Local(local) = &mut function.kind {
            let entry = local.entry_block();
            local.block_mut(entry).instrs = vec![(Unreachable {}.into(), Default::default())];
        }
    }
    erase_panic_locations(&mut module);
    walrus::passes::gc::run(&mut module);
    module.emit_wasm_file(output)
}

/// Zeroes each `core::panic::Location` in the data: the address and length of a `.rs` path, a line and a column.
fn erase_panic_locations(module: &mut Module) {
    const LOCATION_BYTES: usize = 16;
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind else {
            continue;
        };
        let original = segment.value.clone();
        let is_location = |record: &[u8]| {
            let [address, length, line, column] =
                [0, 1, 2, 3].map(|index| u32::from_le_bytes(record.as_chunks().0[index]) as usize);
            let path =
                address.checked_sub(base as usize).and_then(|start| original.get(start..start + length));
            path.is_some_and(|path| path.ends_with(b".rs") && path.iter().all(u8::is_ascii_graphic))
                && (1..100_000).contains(&line)
                && (1..1_000).contains(&column)
        };
        for (offset, record) in original.windows(LOCATION_BYTES).enumerate().step_by(4) {
            if is_location(record) {
                segment.value[offset..][..LOCATION_BYTES].fill(0);
            }
        }
    }
}
