//! Finds a running head: a short line that recurs with only its page number changed.

/// Shorter lines, such as "Chapter 12" and "Act 1, Scene 2", are the work's own headings.
const MIN_LETTER_COUNT: usize = 12;
const MAX_LINE_BYTES: usize = 120;
const MIN_OCCURRENCES: usize = 3;

/// The line without its digits, if it is short and has exactly one number.
pub(super) fn compute_key(line: &str) -> Option<String> {
    if line.len() > MAX_LINE_BYTES || !line.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (before, rest) = line.split_at(line.find(|character: char| character.is_ascii_digit())?);
    let key = [before.trim(), rest.trim_start_matches(|character: char| character.is_ascii_digit()).trim()]
        .join("\0");
    let is_sentence =
        key.ends_with(['.', '!', '?', ',']) && key.contains(char::is_lowercase) && !key.ends_with("\0.");
    let has_enough_letters =
        key.chars().filter(|character| character.is_alphabetic()).count() >= MIN_LETTER_COUNT;
    (has_enough_letters && !is_sentence && !key.contains(|character: char| character.is_ascii_digit()))
        .then_some(key)
}

/// The keys that recur among `lines` other than in consecutive ones, which would be a list or a table.
pub(super) fn infer_keys<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut keys: Vec<Option<String>> = lines.map(compute_key).collect();
    keys.dedup();
    let (keys, mut recurring) = (keys.into_iter().flatten().collect::<Vec<_>>(), Vec::new());
    for key in &keys {
        if !recurring.contains(key) && keys.iter().filter(|other| *other == key).count() >= MIN_OCCURRENCES {
            recurring.push(key.clone());
        }
    }
    recurring
}
