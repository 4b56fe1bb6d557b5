//! The part of CSS that hides text: `display: none` and its like, on a selector of one class or id.

use super::element::Element;
use std::collections::HashSet;

#[derive(Default)]
pub(super) struct StyleSheet {
    /// Selectors of the forms `.class`, `#id`, `name.class` and `name#id`, from unconditional rules.
    hiding_selectors: HashSet<String>,
    /// Each `.class` and `#id` that some rule shows, under any condition. Such an element is never hidden.
    shown_selectors: HashSet<String>,
}

impl StyleSheet {
    pub fn add_rules(&mut self, css: &str) {
        let mut parts = css.split("/*");
        let first_part = parts.next();
        let css: String =
            first_part.into_iter().chain(parts.filter_map(|part| Some(part.split_once("*/")?.1))).collect();
        // The text before each open block's brace: a selector list, or an at-rule.
        let mut preludes = Vec::new();
        for fragment in css.split_inclusive(['{', '}']) {
            if let Some(prelude) = fragment.strip_suffix('{') {
                preludes
                    .push(prelude.rsplit(';').next().unwrap_or_default().trim().trim_start_matches("<!--"));
            } else if let Some(selectors) = preludes.pop()
                && let Some(is_visible) = find_visibility(fragment.trim_end_matches('}'))
            {
                self.add_rule(selectors, is_visible, preludes.is_empty());
            }
        }
    }

    fn add_rule(&mut self, selectors: &str, is_visible: bool, is_unconditional: bool) {
        if is_visible {
            let names = selectors.match_indices(['.', '#']).map(|(start, _)| {
                let is_name_end = |character: char| !character.is_alphanumeric() && !"-_".contains(character);
                let length = selectors[start + 1..].find(is_name_end).unwrap_or(selectors.len() - start - 1);
                selectors[start..start + 1 + length].to_owned()
            });
            self.shown_selectors.extend(names);
        } else if is_unconditional {
            self.hiding_selectors.extend(selectors.split(',').map(|selector| selector.trim().to_owned()));
        }
    }

    pub fn hides(&self, element: &Element) -> bool {
        /// Longer than any standard element's name.
        const MAX_NAME_BYTES: usize = 32;
        if self.hiding_selectors.is_empty() || element.get_name().len() > MAX_NAME_BYTES {
            return false;
        }
        let name = String::from_utf8_lossy(element.get_name());
        let classes = element.list_tokens("class").map(|class| format!(".{class}"));
        let selectors: Vec<String> = classes.chain(element.get("id").map(|id| format!("#{id}"))).collect();
        let is_hiding = |selector: &String| {
            self.hiding_selectors.contains(selector)
                || self.hiding_selectors.contains(&format!("{name}{selector}"))
        };
        selectors.iter().any(is_hiding)
            && !selectors.iter().any(|selector| self.shown_selectors.contains(selector))
    }
}

/// Whether the CSS `declarations` show or hide an element; `None` if they set neither.
pub(super) fn find_visibility(declarations: &str) -> Option<bool> {
    let (mut is_displayed, mut is_visible) = (None, None);
    for (property, value) in declarations.split(';').filter_map(|declaration| declaration.split_once(':')) {
        let value = value.split('!').next().unwrap_or_default().trim().to_ascii_lowercase();
        match property.trim().to_ascii_lowercase().as_str() {
            "display" => is_displayed = Some(value != "none"),
            "visibility" => is_visible = Some(value != "hidden" && value != "collapse"),
            _ => {}
        }
    }
    is_displayed.into_iter().chain(is_visible).min()
}
