//! Finds the heading lines of a plain text.

use super::{
    lines::{Line, is_in_list, lines},
    to_lower_case,
};

const ACT_WORDS: &str = "act acte akt aufzug atto acto ato perde actus действие";
const SCENE_WORDS: &str = "scene scène szene auftritt scena escena cena sahne scaena scoena явление";
const OTHER_DIVISION_WORDS: &str = "chapter chap book part volume letter canto section stave \
    chapitre livre partie lettre kapitel buch teil brief capitolo libro parte lettera capítulo carta livro \
    hoofdstuk boek deel rozdział księga część kapitola fejezet luku bölüm kısım mektup caput liber epistula \
    глава книга часть письмо розділ κεφάλαιο";
const UNNUMBERED_HEADINGS: &str =
    "prologue epilogue preface préface prolog epilog prologo prólogo epilogo epílogo пролог эпилог";
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety first second third \
    last premier première un deux trois primo secondo terzo uno primero segundo tercero primus secundus tertius \
    quartus quintus prima secunda tertia quarta quinta sexta septima octava";
/// Suffixes of ordinal numbers in the languages above.
const ORDINAL_SUFFIXES: &str = "th ième tes ter te esimo nci ncı ncu ncü ая ое ья";
const MAX_HEADING_BYTES: usize = 160;
/// Headings nearer to each other than this many bytes have no text between them.
const MIN_SECTION_BYTES: usize = 200;

/// The byte offsets of chapter, scene and letter headings, without the lines of a table of contents.
pub fn find_section_starts(text: &str) -> Vec<usize> {
    let mut headings: Vec<Line> = Vec::new();
    let mut previous: Option<Line> = None;
    let mut remaining_lines = lines(text, 0).peekable();
    while let Some(line) = remaining_lines.next() {
        let is_unfinished_sentence = |above: Line| {
            let is_heading = headings.last().is_some_and(|heading| heading.start == above.start);
            !is_heading && above.trimmed().ends_with(|last: char| last.is_lowercase() || last == ',')
        };
        let is_isolated =
            previous.is_none_or(|line| line.is_blank()) && remaining_lines.peek().is_none_or(Line::is_blank);
        if !previous.is_some_and(is_unfinished_sentence)
            && line.text.len() <= MAX_HEADING_BYTES
            && is_heading(line.trimmed(), is_isolated)
        {
            headings.push(line);
        }
        previous = Some(line);
    }
    // In a cluster of headings, the last one has the text. "Book II" just above "Chapter I" is part of its section.
    let clusters = headings.chunk_by(|above, below| below.start - above.end < MIN_SECTION_BYTES);
    let find_start = |cluster: &[Line]| {
        let last = cluster[cluster.len() - 1];
        let has_same_kind = |line: &&Line| get_kind_word(line.trimmed()) == get_kind_word(last.trimmed());
        let is_contents_list = cluster.iter().filter(has_same_kind).count() > 2;
        let repeats_label = || {
            cluster[..cluster.len() - 1].iter().any(|line| have_same_label(line.trimmed(), last.trimmed()))
        };
        match cluster {
            _ if text.len() - last.end < MIN_SECTION_BYTES / 4 => None,
            _ if is_contents_list => repeats_label().then_some(last.start),
            [.., above, _] if !has_same_kind(&above) && cluster.len() <= 3 => Some(cluster[0].start),
            _ => Some(last.start),
        }
    };
    clusters.filter_map(find_start).collect()
}

/// The title of each of a text's `sections`: its first line, or its act and its scene.
pub fn list_section_titles<'a>(sections: impl Iterator<Item = &'a str>) -> Vec<String> {
    let has_kind = |line: &str, kind_words| {
        split_words(line).take(2).any(|word| is_in_list(&to_lower_case(word, None), kind_words))
            && is_heading(line, false)
    };
    let mut act = None;
    let create_title = |section: &'a str| {
        let mut headings = lines(section, 0).filter(|line| !line.is_blank()).map(|line| line.trimmed());
        let first_line = headings.next().unwrap_or_default();
        let mut scene = Some(first_line);
        if has_kind(first_line, ACT_WORDS) {
            // The line may go on with the first scene: "ACT I. SCENE 1".
            act = get_act_label(first_line);
            scene = headings.next();
        }
        match (&act, scene.filter(|line| has_kind(line, SCENE_WORDS))) {
            (Some(act), Some(scene)) => format!("{act}, {scene}"),
            _ => first_line.to_owned(),
        }
    };
    sections.map(create_title).collect()
}

/// The first two words of a section's title, if they name an act.
pub(crate) fn get_act_label(title: &str) -> Option<String> {
    let words: Vec<&str> = split_words(title).take(2).collect();
    words.iter().any(|word| is_in_list(&to_lower_case(word, None), ACT_WORDS)).then(|| words.join(" "))
}

fn split_words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The first word in lower case, or an empty string for any numeral.
fn get_kind_word(line: &str) -> String {
    split_words(line)
        .next()
        .filter(|word| !is_numeral(word))
        .map_or(String::new(), |word| to_lower_case(word, None))
}

/// Whether two headings have the same kind and number.
fn have_same_label(left: &str, right: &str) -> bool {
    let get_label = |line| split_words(line).take(2).map(|word| to_lower_case(word, None));
    get_label(left).eq(get_label(right))
}

fn is_numeral(word: &str) -> bool {
    let consists_of = |digits: &str| word.chars().all(|character| digits.contains(character));
    word.len() <= 8 && (consists_of("0123456789") || consists_of("IVXLC") || consists_of("ivxl"))
}

fn is_number(word: &str) -> bool {
    let lower = to_lower_case(word, None);
    is_numeral(word)
        || is_in_list(&lower, NUMBER_WORDS)
        || (lower.len() > 4 && ORDINAL_SUFFIXES.split(' ').any(|suffix| lower.ends_with(suffix)))
}

pub(super) fn is_heading(line: &str, is_isolated: bool) -> bool {
    let after_hashes = line.trim_start_matches('#');
    if after_hashes.len() < line.len() {
        return after_hashes.starts_with(' ');
    }
    if let Some(rest) = line.strip_prefix('第') {
        let is_digit =
            |character: char| character.is_numeric() || "〇一二三四五六七八九十百千".contains(character);
        return rest.starts_with(is_digit)
            && rest.trim_start_matches(is_digit).starts_with(['章', '回', '幕', '節', '节', '部', '話']);
    }
    if line.starts_with(|first: char| first.is_lowercase() || "\"'“‘«—-(".contains(first)) {
        return false;
    }
    let is_division = |word: &str| {
        let word = to_lower_case(word, None);
        [ACT_WORDS, SCENE_WORDS, OTHER_DIVISION_WORDS].iter().any(|list| is_in_list(&word, list))
    };
    // "Chapter 3 was the hardest" is prose.
    let ends_label = |number: &str| {
        let rest = line.split_once(number).map_or("", |(_, rest)| rest);
        !rest.starts_with(',') && !rest.trim_start().starts_with(char::is_lowercase)
    };
    match split_words(line).take(3).collect::<Vec<_>>()[..] {
        // Four digits are a year.
        [only] if is_numeral(only) => is_isolated && !(only.len() >= 4 && only.starts_with(char::is_numeric)),
        [only] => is_in_list(&to_lower_case(only, None), UNNUMBERED_HEADINGS),
        [division, article, number] if article.eq_ignore_ascii_case("the") => {
            is_division(division) && is_number(number) && ends_label(number)
        }
        [first, second, ..] => {
            let is_numbered =
                (is_division(first) && is_number(second)) || (is_number(first) && is_division(second));
            is_numbered && ends_label(second)
        }
        _ => false,
    }
}
