// Defined in crates/publius/src/settings/limits.rs.
export * from "../../generated/limits.ts";
