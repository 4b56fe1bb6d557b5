//! JSON and JSON Lines. Each object is a record whose keys are columns; nested keys are joined with dots.

use super::columns::{Columns, create_header_error};
use super::records::RecordCollector;
use crate::context::{ColumnOptions, ReadContext};
use crate::{diagnostics::ReadErrorKind, document::Content, limits::Limit, text::get_line_number};
use serde_json::{Deserializer, Map, Value};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

/// Keys beyond these bounds are data, not column names.
const MAX_COLUMN_COUNT: usize = 1_000;
const MAX_KEY_LENGTH: usize = 200;

/// A record's values by dotted key.
type Record<'a> = BTreeMap<String, &'a Value>;

pub(super) fn parse_json(text: &str, context: &mut ReadContext) -> Result<Content<'static>, ReadErrorKind> {
    let mut values = Vec::new();
    let json = strip_wrapping(text);
    let first_line = get_line_number(text.as_bytes(), json.as_ptr().addr() - text.as_ptr().addr());
    for value in Deserializer::from_str(json).into_iter::<Value>() {
        values.push(value.map_err(|error| ReadErrorKind::MalformedJson {
            line: first_line + error.line().saturating_sub(1),
        })?);
        Limit::TextCount.check(values.len() as u64)?;
    }
    let root = if values.len() == 1 { values.remove(0) } else { Value::Array(values) };
    let records = find_records(&root, &context.columns)?;
    let keys = list_keys(&records);
    let columns = Columns::from_header(&keys, &context.columns)
        .ok_or_else(|| create_header_error(&keys, &context.columns))?;
    let mut collector = RecordCollector::default();
    // A chat's export also has records of calls and attachments, which have no text key.
    let has_content = |record: &&Record| {
        columns.text.or(columns.file).is_some_and(|key_index| record.contains_key(keys[key_index]))
    };
    for record in records.iter().filter(has_content).filter(|record| is_original(record)) {
        collector.add_record(&columns, |index| match record.get(keys[index]) {
            Some(value) if columns.text == Some(index) => format_text(value),
            Some(value) => format_label(value),
            None => "".into(),
        })?;
    }
    context.author_choices = columns.list_author_choices(&keys);
    Ok(collector.into_content())
}

/// False for Telegram's forwarded and service messages, and for a retweet: the sender wrote none of them.
fn is_original(record: &Record) -> bool {
    let is_repost = ["forwarded_from", "retweeted_status.id", "retweeted_status.id_str"]
        .iter()
        .any(|key| record.get(*key).is_some_and(|value| !value.is_null()));
    !is_repost
        && !(record.contains_key("actor") && record.get("type").is_some_and(|kind| **kind == "service"))
}

fn list_keys<'a>(records: &'a [Record]) -> Vec<&'a str> {
    let keys: BTreeSet<&str> = records.iter().flat_map(Record::keys).map(String::as_str).collect();
    keys.into_iter().take(MAX_COLUMN_COUNT).collect()
}

/// The records in an array, in a table stored by column, in a map from ids, or under a wrapper's key.
fn find_records<'a>(value: &'a Value, options: &ColumnOptions) -> Result<Vec<Record<'a>>, Limit> {
    let object = match value {
        Value::Array(items) => {
            return match &items[..] {
                [Value::Array(header), rows @ ..] => zip_rows(header, rows),
                _ => collect_records(items.iter()),
            };
        }
        Value::Object(object) => object,
        _ => return Ok(Vec::new()),
    };
    if let (Value::Array(header), Value::Array(rows)) = (&value["columns"], &value["data"]) {
        return zip_rows(header, rows);
    }
    let keys: Vec<&String> = object.keys().collect();
    let text_key =
        Columns::from_header(&keys, options).and_then(|columns| columns.text).map(|index| keys[index]);
    let is_record_list =
        |value: &Value| value.as_array().and_then(|items| items.first()).is_some_and(Value::is_object);
    if let Some(key) = text_key.filter(|key| !is_record_list(&object[*key])) {
        return transpose_columns(object, &object[key])
            .unwrap_or_else(|| collect_records([value].into_iter()));
    }
    let is_table = |records: &[Record]| Columns::from_header(&list_keys(records), options).is_some();
    let mut largest = Vec::new();
    if object.values().all(Value::is_object) {
        largest = collect_records(object.values())?;
    }
    if !is_table(&largest) {
        for member in object.values().filter(|member| member.is_object() || is_record_list(member)) {
            let records = find_records(member, options)?;
            if (is_table(&records), records.len()) > (is_table(&largest), largest.len()) {
                largest = records;
            }
        }
    }
    let own = collect_records([value].into_iter())?;
    let is_own_better = largest.is_empty() || (largest.len() == 1 && is_table(&own) && text_key.is_none());
    Ok(if is_own_better { own } else { largest })
}

fn collect_records<'a>(items: impl Iterator<Item = &'a Value>) -> Result<Vec<Record<'a>>, Limit> {
    let mut records = Vec::new();
    for item in items {
        let mut record = Record::new();
        match item {
            Value::Object(object) => flatten_object(object, "", &mut record),
            Value::String(_) => drop(record.insert("text".to_owned(), item)),
            _ => continue,
        }
        records.push(record);
        Limit::TextCount.check(records.len() as u64)?;
    }
    Ok(records)
}

/// The records of a table stored as a header and an array for each row.
fn zip_rows<'a>(header: &[Value], rows: &'a [Value]) -> Result<Vec<Record<'a>>, Limit> {
    Limit::TextCount.check(rows.len() as u64)?;
    let keys =
        header.iter().map(|key| key.as_str().filter(|key| key.len() <= MAX_KEY_LENGTH).unwrap_or_default());
    let to_record = |cells: &'a Vec<Value>| keys.clone().map(String::from).zip(cells).collect();
    Ok(rows.iter().filter_map(Value::as_array).map(to_record).collect())
}

fn flatten_object<'a>(object: &'a Map<String, Value>, prefix: &str, record: &mut Record<'a>) {
    for (key, value) in object.iter().filter(|(key, _)| prefix.len() + key.len() <= MAX_KEY_LENGTH) {
        match value {
            Value::Object(inner) => flatten_object(inner, &format!("{prefix}{key}."), record),
            _ => drop(record.insert(format!("{prefix}{key}"), value)),
        }
    }
}

/// The rows of a table stored as one array for each column, or as pandas does, one map from row numbers.
fn transpose_columns<'a>(
    object: &'a Map<String, Value>,
    text_column: &'a Value,
) -> Option<Result<Vec<Record<'a>>, Limit>> {
    let get_cells = |column: &'a Value| -> Option<Vec<&'a Value>> {
        match (column, text_column) {
            (Value::Array(cells), Value::Array(_)) => Some(cells.iter().collect()),
            (Value::Object(cells), Value::Object(_)) => {
                let mut cells: Vec<_> = cells.iter().collect();
                cells.sort_by_key(|(row_name, _)| (row_name.len(), *row_name));
                Some(cells.into_iter().map(|(_, cell)| cell).collect())
            }
            _ => None,
        }
    };
    let row_count = get_cells(text_column)?.len();
    let columns = object
        .iter()
        .map(|(key, column)| Some((key, get_cells(column).filter(|cells| cells.len() == row_count)?)));
    let columns: Vec<_> = columns.take(MAX_COLUMN_COUNT).collect::<Option<_>>()?;
    let get_row = |row: usize| {
        let cells = columns.iter().filter(|(key, _)| key.len() <= MAX_KEY_LENGTH);
        cells.map(|(key, cells)| ((*key).clone(), cells[row])).collect()
    };
    Some(Limit::TextCount.check(row_count as u64).map(|()| (0..row_count).map(get_row).collect()))
}

/// An array is a text's paragraphs; or, if it has objects, its formatted runs, as Telegram exports them.
fn format_text(value: &Value) -> Cow<'_, str> {
    let Value::Array(parts) = value else { return format_label(value) };
    let separator = if parts.iter().any(Value::is_object) { "" } else { "\n\n" };
    let parts = parts.iter().map(|part| format_text(part.get("text").unwrap_or(part)));
    parts.collect::<Vec<_>>().join(separator).into()
}

/// A list of several authors gives no label.
fn format_label(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) => text.into(),
        Value::Number(number) => number.to_string().into(),
        Value::Array(items) if items.len() == 1 => format_label(items[0].get("name").unwrap_or(&items[0])),
        _ => "".into(),
    }
}

/// Whether `sample` starts with an object's key, perhaps inside arrays, or is an array of strings or numbers.
pub(super) fn is_json(sample: &str, is_truncated: bool) -> bool {
    let inner = sample.trim_start_matches(|letter: char| letter == '[' || letter.is_whitespace());
    if let Some(members) = inner.strip_prefix('{') {
        // Python prints its dictionaries with single quotation marks. They get JSON's error.
        let key = members.trim_start().strip_prefix(['"', '\'']).and_then(|key| key.split_once(['"', '\'']));
        return key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'));
    }
    // A sample may end inside the array.
    let is_valid = || match serde_json::from_str::<serde::de::IgnoredAny>(sample) {
        Ok(_) => true,
        Err(error) => error.is_eof() && is_truncated,
    };
    sample.starts_with('[')
        && inner.starts_with(|first: char| first == '"' || first.is_ascii_digit())
        && is_valid()
}

/// `text` without the comment lines above it, and without a Markdown code fence around it.
pub(super) fn strip_wrapping(text: &str) -> &str {
    let mut text = text.trim();
    while ["```", "//", "#"].iter().any(|start| text.starts_with(start)) {
        text = text.trim_start_matches(|letter| !matches!(letter, '\n' | '\r')).trim_start();
    }
    // Twitter's archive assigns its JSON to a variable.
    if let Some((_, value)) =
        text.strip_prefix("window.YTD.").and_then(|assignment| assignment.split_once("= "))
    {
        text = value;
    }
    text.strip_suffix("```").unwrap_or(text)
}
