//! LaTeX: the running text of the document, without commands, comments, mathematics, notes or floats.
//!
//! Macros are not expanded. An unknown command is dropped and its braced arguments are kept, unless the
//! preamble defines it as one that hides them.

use super::labels::is_listed;
use crate::{
    context::ReadContext,
    diagnostics::Omission,
    text::{find_offsets, split_lines},
};
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// Commands whose arguments are not running text.
const DROPPED_COMMANDS: &str = "documentclass usepackage title author date thanks affiliation address email \
    keywords label ref eqref pageref autoref cref Cref nameref url index glossary footnote footnotetext \
    footnotemark endnote marginpar todo caption includegraphics graphicspath bibliography bibliographystyle \
    addbibresource printbibliography vspace hspace pagestyle thispagestyle pagenumbering color selectlanguage \
    markright hyphenation linespread input include subfile Afootnote Bfootnote Cfootnote Dfootnote lemma sidenote \
    marginnote ensuremath lstinline vref includepdf setstretch hypersetup setmainfont geometry institute affil deleted sout";
/// As `DROPPED_COMMANDS`, with more than one braced argument.
const MULTI_ARGUMENT_COMMANDS: &str = "newcommand renewcommand providecommand newenvironment newtheorem setlength \
    addtolength setcounter addtocounter addcontentsline definecolor fontsize markboth rule captionof epigraph SI qty";
/// Commands that a dimension follows, without braces.
const DIMENSION_COMMANDS: &str = "vskip hskip kern parindent parskip baselineskip looseness penalty";
/// Commands whose first braced argument is a setting, and whose second is text.
const SETTING_COMMANDS: &str = "href textcolor colorbox foreignlanguage parbox raisebox";
const HEADING_COMMANDS: &str =
    "part chapter section subsection subsubsection paragraph subparagraph item par";
const DROPPED_ENVIRONMENTS: &str = "equation align alignat flalign gather multline eqnarray math displaymath \
    figure table tabular tabularx longtable wrapfigure tikzpicture picture verbatim lstlisting minted \
    algorithm algorithmic comment thebibliography titlepage filecontents Verbatim alltt IEEEeqnarray subequations \
    dmath sidewaystable sidewaysfigure tikzcd tabulary forest exe";
const ENVIRONMENTS_WITH_SETTING: &str = "minipage multicols otherlanguage spacing CJK adjustwidth";

/// Whether `sample` starts as a LaTeX document does, or is dense with commands.
pub(super) fn is_latex(sample: &str) -> bool {
    const STARTS: [&str; 6] =
        ["\\documentclass", "\\begin{", "\\end{", "\\chapter{", "\\section{", "\\section*{"];
    let is_structural = |line: &&str| STARTS.iter().any(|start| line.starts_with(start));
    let mut lines =
        split_lines(sample).map(str::trim_start).filter(|line| !line.is_empty() && !line.starts_with('%'));
    // A text that quotes LaTeX starts with prose, and has few commands.
    (lines.clone().next().is_some_and(|line| line.starts_with('\\'))
        && lines.any(|line| is_structural(&line)))
        || (count_commands(sample) >= (sample.len() / 150).max(4) && !has_prose_symbols(sample))
}

/// Whether `sample` has a percentage or a Windows path that LaTeX would not typeset as written.
fn has_prose_symbols(sample: &str) -> bool {
    sample.as_bytes().windows(4).any(|window| {
        matches!(window, [b'0'..=b'9', b'%', b' ', b'a'..=b'z'] | [b' ', b'C' | b'D', b':', b'\\'])
    })
}

/// The number of commands that have a braced argument.
fn count_commands(sample: &str) -> usize {
    let has_argument = |rest: &&str| {
        let after_name = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        after_name.len() < rest.len() && after_name.starts_with('{')
    };
    find_offsets(sample, "\\").map(|at| &sample[at + 1..]).filter(has_argument).count()
}

pub(super) fn parse_latex(source: &str, context: &mut ReadContext) -> String {
    let source = remove_comments(source);
    let (preamble, body) = source.split_once("\\begin{document}").unwrap_or(("", &source));
    let body = body.split_once("\\end{document}").map_or(body, |(body, _)| body);
    let mut parser =
        Parser { rest: preamble, has_german_shorthands: preamble.contains("german"), ..Parser::default() };
    parser.parse_definitions();
    parser.rest = body;
    while let Some(letter) = parser.take_letter() {
        parser.parse_letter(letter);
    }
    if !parser.included_files.is_empty() {
        context.omissions.push(Omission::IncludedFiles { files: parser.included_files });
    }
    parser.text.trim().nfc().collect()
}

/// A comment also removes its line's end, so it can stand inside a word.
fn remove_comments(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    for line in split_lines(source).map(str::trim_start) {
        let is_comment = |&(at, _): &(usize, &str)| {
            let before = &line[..at];
            let is_escaped = (before.len() - before.trim_end_matches('\\').len()) % 2 == 1;
            let word = &before[before.floor_char_boundary(at.saturating_sub(200))..];
            let is_in_url = word.rsplit([' ', '}']).next().is_some_and(|word| word.contains("://"));
            !is_escaped && !is_in_url
        };
        match line.match_indices('%').find(is_comment) {
            Some((at, _)) => text.push_str(&line[..at]),
            None => text.extend([line, "\n"]),
        }
    }
    text
}

/// A command that the preamble defines.
#[derive(Clone, Copy)]
struct Macro<'a> {
    parameter_count: usize,
    body: &'a str,
}

#[derive(Default)]
struct Parser<'a> {
    rest: &'a str,
    macros: HashMap<&'a str, Macro<'a>>,
    /// For each dropped environment, the macro that stands for its `\end`.
    end_macros: HashMap<&'a str, &'a str>,
    /// babel's `"a` for `ä`, and the like.
    has_german_shorthands: bool,
    text: String,
    included_files: Vec<String>,
}

impl<'a> Parser<'a> {
    fn take_letter(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.rest = &self.rest[letter.len_utf8()..];
        Some(letter)
    }

    fn take_prefix(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    /// Skips past the next `end`, or to the end of the source.
    fn skip_past(&mut self, end: &str) {
        self.rest = self.rest.split_once(end).map_or("", |(_, rest)| rest);
    }

    /// The content of the balanced group that starts here, if one does.
    fn take_group(&mut self, open: char, close: char) -> Option<&'a str> {
        let inner = self.rest.strip_prefix(open)?;
        self.rest = inner;
        let mut depth = 1_usize;
        while let Some(letter) = self.take_letter() {
            if letter == '\\' {
                self.take_letter();
            }
            depth = depth + usize::from(letter == open) - usize::from(letter == close);
            if depth == 0 {
                return Some(&inner[..inner.len() - self.rest.len() - 1]);
            }
        }
        Some(inner)
    }

    fn skip_optional_arguments(&mut self) {
        while self.take_group('[', ']').is_some() {}
    }

    fn take_command_name(&mut self) -> &'a str {
        let (name, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        self.rest = rest;
        name
    }

    /// Skips the optional arguments, and returns the next braced one, which may start on the next line.
    fn take_argument(&mut self) -> Option<&'a str> {
        self.skip_optional_arguments();
        if let Some(rest) = self.rest.strip_prefix(['\n', ' ']).filter(|rest| rest.starts_with('{')) {
            self.rest = rest;
        }
        self.take_group('{', '}')
    }

    /// Records each `\newcommand` and parameterless `\def` in `self.rest`.
    fn parse_definitions(&mut self) {
        while !self.rest.is_empty() {
            self.skip_past("\\");
            if !is_listed(self.take_command_name(), "newcommand renewcommand providecommand def") {
                continue;
            }
            self.rest = self.rest.trim_start_matches(['*', '{', '\\', ' ']);
            let name = self.take_command_name();
            self.take_prefix("}");
            let parameter_count =
                self.take_group('[', ']').and_then(|count| count.parse::<u8>().ok()).map_or(0, usize::from);
            let Some(body) = self.take_argument().map(str::trim) else { continue };
            self.macros.insert(name, Macro { parameter_count, body });
            if let Some(environment) = parse_sole_argument(body, "\\end{") {
                self.end_macros.insert(environment, name);
            }
        }
    }

    /// Skips what `definition` hides: a dropped environment, or arguments that it discards or puts in a note.
    fn apply_macro(&mut self, Macro { parameter_count, body }: Macro<'a>) {
        // Bounds the work for each use.
        const MAX_BODY_BYTES: usize = 500;
        if body.len() > MAX_BODY_BYTES {
            return;
        }
        if let Some(environment) = parse_sole_argument(body, "\\begin{")
            && is_listed(environment.trim_end_matches('*'), DROPPED_ENVIRONMENTS)
            && let Some(&end_name) = self.end_macros.get(environment)
        {
            return self.skip_past_command(end_name);
        }
        let is_note = ["\\todo", "\\footnote", "\\marginpar"].iter().any(|command| body.starts_with(command));
        if is_note || !body.contains('#') {
            for _ in 0..parameter_count {
                self.take_argument();
            }
        }
    }

    /// Skips past the next `\name`, or to the end of the source.
    fn skip_past_command(&mut self, name: &str) {
        while !self.rest.is_empty() {
            self.skip_past("\\");
            if self.take_command_name() == name {
                return;
            }
        }
    }

    /// Skips a value such as `=-1.5em`.
    fn skip_dimension(&mut self) {
        let rest =
            self.rest.trim_start_matches(|letter: char| letter.is_ascii_digit() || "=+-. ".contains(letter));
        let has_unit = rest.get(..2).is_some_and(|unit| is_listed(unit, "pt em ex cm mm in bp pc"));
        let has_number = self.rest[..self.rest.len() - rest.len()].contains(char::is_numeric);
        self.rest = if has_unit && has_number { &rest[2..] } else { rest };
    }

    fn parse_german_shorthand(&mut self) {
        let Some(letter) = self.rest.chars().next().filter(|&letter| "aouAOUsz`'-|\"=~".contains(letter))
        else {
            return self.text.push('"');
        };
        self.take_letter();
        match letter {
            's' | 'z' => self.text.push('ß'),
            '`' => self.text.push('„'),
            '\'' => self.text.push('“'),
            '=' | '~' => self.text.push('-'),
            '-' | '|' | '"' => {}
            vowel => self.text.extend([vowel, '\u{308}']),
        }
    }

    fn parse_letter(&mut self, letter: char) {
        let replacement = match letter {
            '\\' => return self.parse_command(),
            '$' if self.take_prefix("$") => return self.skip_past("$$"),
            '$' => {
                while let Some(letter) = self.take_letter().filter(|&letter| letter != '$') {
                    if letter == '\\' {
                        self.take_letter();
                    }
                }
                return;
            }
            '"' if self.has_german_shorthands => return self.parse_german_shorthand(),
            '{' | '}' => return,
            '~' | '&' => ' ',
            '-' if self.take_prefix("--") => '—',
            '-' if self.take_prefix("-") => '–',
            '`' if self.take_prefix("`") => '“',
            '`' => '‘',
            '\'' if self.take_prefix("'") => '”',
            other => other,
        };
        self.text.push(replacement);
    }

    fn parse_command(&mut self) {
        let name = self.take_command_name();
        if name.is_empty() {
            return self.parse_symbol();
        }
        // TeX discards the spaces after a control word.
        self.rest = self.rest.strip_prefix('*').unwrap_or(self.rest).trim_start_matches(' ');
        if let Some(accent) = name.parse().ok().and_then(get_combining_accent) {
            return self.push_accented_letter(accent);
        }
        match name {
            "begin" => self.begin_environment(),
            "end" => {
                self.take_group('{', '}');
                self.text.push('\n');
            }
            "verb" | "lstinline" if !self.rest.starts_with(['{', '[']) => {
                if let Some(delimiter) = self.take_letter() {
                    self.skip_past(delimiter.encode_utf8(&mut [0; 4]));
                }
            }
            "iffalse" => self.skip_past_command("fi"),
            "def" => {
                self.rest = self.rest.trim_start_matches(|letter| letter != '{');
                self.take_group('{', '}');
            }
            _ if is_listed(name, DROPPED_COMMANDS)
                || is_listed(name, MULTI_ARGUMENT_COMMANDS)
                || name.to_ascii_lowercase().contains("cite") =>
            {
                let first_argument = self.take_argument();
                if is_listed(name, "input include subfile") {
                    self.included_files.extend(first_argument.map(String::from));
                }
                let has_more = is_listed(name, MULTI_ARGUMENT_COMMANDS);
                while has_more && self.take_group('{', '}').or_else(|| self.take_group('[', ']')).is_some() {}
            }
            _ if is_listed(name, SETTING_COMMANDS) => {
                self.skip_optional_arguments();
                self.take_group('{', '}');
            }
            _ if is_listed(name, HEADING_COMMANDS) => {
                self.skip_optional_arguments();
                self.text.push_str("\n\n");
            }
            _ if is_listed(name, DIMENSION_COMMANDS) => self.skip_dimension(),
            // The first argument is for the typeset page, and the second is its plain equivalent.
            "texorpdfstring" => {
                self.take_argument();
            }
            "hyperref" | "lettrine" | "gls" => self.skip_optional_arguments(),
            _ if let Some(&definition) = self.macros.get(name) => self.apply_macro(definition),
            _ => self.text.push_str(get_symbol(name)),
        }
    }

    /// A control symbol: a backslash and one character that is not a letter.
    fn parse_symbol(&mut self) {
        let Some(symbol) = self.take_letter() else { return };
        match symbol {
            '(' => self.skip_past("\\)"),
            '[' => self.skip_past("\\]"),
            '\\' => {
                self.take_prefix("*");
                self.skip_optional_arguments();
                self.text.push('\n');
            }
            '%' | '&' | '$' | '#' | '_' | '{' | '}' | '\n' => self.text.push(symbol),
            ' ' | ',' | ';' | ':' => self.text.push(' '),
            _ => {
                if let Some(accent) = get_combining_accent(symbol) {
                    self.push_accented_letter(accent);
                }
            }
        }
    }

    fn push_accented_letter(&mut self, accent: char) {
        self.take_prefix("{");
        // `\i` is the dotless i that takes an accent.
        if self.take_prefix("\\i") {
            self.rest = self.rest.trim_start_matches(' ');
            self.text.extend(['i', accent]);
        } else if self.rest.starts_with(char::is_alphabetic) {
            let letter = self.take_letter();
            self.text.extend(letter.into_iter().chain([accent]));
        }
    }

    fn begin_environment(&mut self) {
        let name = self.take_group('{', '}').unwrap_or_default();
        if is_listed(name.trim_end_matches('*'), DROPPED_ENVIRONMENTS) {
            self.skip_past(&format!("\\end{{{name}}}"));
        } else {
            self.skip_optional_arguments();
            if is_listed(name.trim_end_matches('*'), ENVIRONMENTS_WITH_SETTING) {
                while self.take_group('{', '}').is_some() {}
            }
        }
        self.text.push('\n');
    }
}

/// The argument of `body`, if that is only the command which `opening` starts, such as `\begin{`.
fn parse_sole_argument<'a>(body: &'a str, opening: &str) -> Option<&'a str> {
    body.strip_prefix(opening)?.strip_suffix('}')
}

fn get_combining_accent(command: char) -> Option<char> {
    const COMMANDS: &str = "`'^~=u.\"rHvdckb";
    const ACCENTS: &str = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{323}\u{327}\u{328}\u{331}";
    ACCENTS.chars().nth(COMMANDS.find(command)?)
}

/// The text that a command without arguments prints; empty for any other command.
fn get_symbol(name: &str) -> &'static str {
    const SYMBOLS: &str = "ldots=…|dots=…|textellipsis=…|textemdash=—|textendash=–|ss=ß|ae=æ|AE=Æ|oe=œ|OE=Œ|aa=å|AA=Å|\
        o=ø|O=Ø|l=ł|L=Ł|i=ı|dh=ð|th=þ|S=§|pounds=£|euro=€|og=«|fg=»|guillemotleft=«|guillemotright=»|glqq=„|grqq=“|\
        textquoteleft=‘|textquoteright=’|textquotesingle='|textquotedblleft=“|textquotedblright=”|LaTeX=LaTeX|TeX=TeX|\
        newline=\n|linebreak=\n|newpage=\n|quad= |qquad= |space= |xspace= |hfill= ";
    SYMBOLS.split('|').find_map(|entry| entry.strip_prefix(name)?.strip_prefix('=')).unwrap_or_default()
}
