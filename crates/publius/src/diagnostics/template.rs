//! Composes an English message from a template and its parameters.

use super::{Parameter, Parameters};

/// A longer list ends with the number of remaining items.
const MAX_LISTED_ITEMS: usize = 5;

/// Replaces each `{name}` with that parameter, and each `{name:singular|plural}` with the form for its number.
/// A parameter's own text is never expanded.
pub(super) fn render_template(template: &str, parameters: &Parameters) -> String {
    let mut parts = template.split(['{', '}']);
    let mut message = String::new();
    while let Some(literal) = parts.next() {
        message += literal;
        let Some(placeholder) = parts.next() else { break };
        let (name, forms) = placeholder.split_once(':').unwrap_or((placeholder, ""));
        let value = parameters.get(name).expect("a template names only its variant's fields");
        match (value, forms.split_once('|')) {
            (Parameter::Number(count), Some((singular, plural))) => {
                message += if *count == 1.0 { singular } else { plural };
            }
            (Parameter::Number(number), None) => message += &format_number(*number),
            (Parameter::Text(text), _) => message += text,
            (Parameter::List(items), _) => message += &format_list(items),
        }
    }
    message
}

/// Groups the digits of a non-negative integer in threes.
fn format_number(number: f64) -> String {
    // The starter engine omits the formatting of floats, which only errors in settings need.
    let integer = number as u64;
    if integer as f64 != number {
        return number.to_string();
    }
    let mut text = integer.to_string();
    (1..text.len()).rev().skip(2).step_by(3).for_each(|index| text.insert(index, ','));
    text
}

fn format_list(items: &[String]) -> String {
    let quoted: Vec<String> = items.iter().take(MAX_LISTED_ITEMS).map(|item| format!("“{item}”")).collect();
    match items.len() - quoted.len() {
        0 => quoted.join(", "),
        remaining => format!("{} and {remaining} more", quoted.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use crate::Error;
    use crate::diagnostics::Parameter;

    #[test]
    fn composes_a_message_from_its_parameters() {
        let error = Error::TooManyTexts { title: "{limit}".into(), limit: 1_200_000 };
        assert_eq!(
            error.to_string(),
            "With “{limit}”, the study passes the limit of 1,200,000 texts. Use fewer or shorter texts."
        );
        assert_eq!(error.parameters().get("reason"), Some(&Parameter::Text("too-many-texts".into())));
        assert_eq!(error.parameters().get("limit"), Some(&Parameter::Number(1_200_000.0)));
    }

    #[test]
    fn truncates_a_long_list() {
        let authors = ["A", "B", "C", "D", "E", "F", "G"].map(String::from).to_vec();
        let message = Error::UnknownAuthor { author: "X".into(), authors }.to_string();
        assert!(message.ends_with("“A”, “B”, “C”, “D”, “E” and 2 more."), "{message}");
    }
}
