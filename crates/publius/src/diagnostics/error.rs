//! Every way that a call can fail. Each message names the cause and the remedy.

use std::fmt;

use super::define_diagnostics;
use super::template::render_template;

define_diagnostics! {
    /// Setting names are as in JavaScript. A `language` is its English name.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub enum Error {
        NotPositiveInteger { setting: &'static str, value: f64 } = "bad-setting",
            "The setting {setting} can't be {value}. Use a whole number, 1 or more.";
        OutOfRange { setting: &'static str, value: f64, maximum: f64 } = "bad-setting",
            "The setting {setting} can't be {value}. Use a number from 0 to {maximum}.";
        InvalidPrior { setting: &'static str, value: f64 } = "bad-setting",
            "The setting {setting} can't be {value}. Use a number from 0 up to, but not including, 1.";
        InvalidUnits { setting: &'static str, value: String, maximum: usize } = "bad-setting",
            "The setting {setting} can't be “{value}”. Use words, lemmas, stems, nouns, chars:N or words:N, \
             with N from 1 to {maximum}.";
        InvalidLanguage { setting: &'static str, value: String } = "bad-setting",
            "The setting {setting} can't be “{value}”. Use auto or a two-letter ISO 639-1 code, such as en or tr.";
        InvalidFeatureCount { setting: &'static str, value: String } = "bad-setting",
            "The setting {setting} can't be “{value}”. Use a number, or all.";
        UnknownWordList { setting: &'static str, value: String } = "bad-setting",
            "The setting {setting} can't be “{value}”. Use function-words, stop-words, pronouns or a list of words.";
        EmptyWordList { setting: &'static str } = "bad-setting",
            "The setting {setting} can't be empty. Use at least one word.";
        EmptyReplacement { setting: &'static str } = "bad-setting",
            "The setting {setting} can't be a pair with nothing to replace. Use a letter or a word in each pair.";
        ConflictingSettings { setting: &'static str, other: &'static str } = "bad-setting",
            "The setting {setting} can't be given beside {other}. Use one of the two.";
        MissingSetting { setting: &'static str, other: &'static str } = "bad-setting",
            "The setting {setting} can't be given without {other}. Give that too, or leave both out.";
        InvalidFilter { setting: &'static str, value: String } = "bad-setting",
            "The setting {setting} can't be “{value}”. Use COLUMN=VALUE or COLUMN!=VALUE, such as genre=comedy.";
        UnknownColumn { setting: &'static str, column: String, columns: Vec<String> } = "bad-setting",
            "The setting {setting} names the column “{column}”, in which no text has a value. Add a metadata table, or \
             use one of these: {columns}.";
        UnknownValue { setting: &'static str, column: String, value: String, values: Vec<String> } = "bad-setting",
            "The setting {setting} names “{value}”, which no text has in the column “{column}”. Use one of these: \
             {values}.";
        InapplicableSetting { setting: &'static str, method: &'static str, alternative: &'static str } = "bad-setting",
            "The method {method} has no setting {setting}. Leave the setting out, or choose another method, \
             such as {alternative}.";
        NotFrequencyDistance { method: &'static str, alternative: &'static str } = "bad-setting",
            "The method {method} needs candidates, so it can't explore a corpus. Choose a distance between \
             frequencies, such as {alternative}.";
        InvalidConsensus { setting: &'static str, value: String } = "bad-setting",
            "The setting {setting} can't be “{value}”. Use FROM:TO:STEP for at least three numbers of features, such \
             as 100:1000:100.";
        InvalidConsensusStrength { setting: &'static str, value: f64 } = "bad-setting",
            "The setting {setting} can't be {value}. Use a number from 0.5 to 1.";

        MalformedFrequencies { title: String, line: usize } = "malformed",
            "Line {line} of the frequencies of “{title}” is not a word, a tab and a percentage. Mend that line, or read \
             the table again.";
        MalformedLabel { cause: String } = "malformed", "The text could not be understood: {cause}.";
        MalformedOptions { cause: String } = "malformed", "The settings could not be understood: {cause}.";
        InvalidUtf8 { title: String } = "malformed",
            "The text “{title}” is not UTF-8. Pass its bytes through `read` first.";
        UnknownLexicon { lexicon: String } = "malformed",
            "There is no lexicon named “{lexicon}”. Use “en” or “tr”.";
        MalformedLexicon { lexicon: String } = "malformed",
            "The lexicon could not be understood. Use the file {lexicon}.txt as it was built.";

        NoKnownTexts = "no-known-texts",
            "There are no known texts with an author. Add at least one text by each candidate.";
        NoQuestionedTexts = "no-questioned-texts",
            "There is no questioned text with any words. Add the text whose author you want to find.";
        NoImpostors { author: String } = "no-impostors",
            "The method impostors needs texts by someone other than “{author}”. Add background texts or another \
             candidate, or choose another method, such as recommended.";
        NothingToTest = "nothing-to-test",
            "No author has two separate works, so no text can be hidden and tested. Add more known texts.";
        OnlyInferredWorks { titles: Vec<String> } = "nothing-to-test",
            "No author has two separate works, so no text can be hidden and tested: texts such as {titles} share \
             names, as chapters of one book do. Add other works, or label each text as a work if they are separate.";
        UnknownAuthor { author: String, authors: Vec<String> } = "unknown-author",
            "No known text is by “{author}”. The authors are: {authors}.";
        UnknownText { id: String } = "unknown-text",
            "The study has no text “{id}” that fits here. Use an id from its report.";
        NoFeatures = "no-features",
            "None of the chosen features occurs in the known texts. Change the word list, the units or the culling.";
        TooFewTexts { count: usize, minimum: usize } = "too-few-texts",
            "Only {count} {count:text has|texts have} any words, and this needs at least {minimum}. Add texts, or cut \
             them into samples.";
        NoVariance = "no-variance",
            "The texts are identical in every feature that was counted, so there is nothing to compare. Add texts \
             that differ, or count other features.";
        TooFewConsensusFeatures { count: usize } = "no-features",
            "The texts have only {count} {count:feature|features}, too few for three of the consensus's trees. Choose \
             smaller numbers of features.";
        UnknownGroup { group: String, groups: Vec<String> } = "unknown-group",
            "No text is in the group “{group}”. The groups are: {groups}.";
        NoGroups { group: String } = "unknown-group",
            "No text is in the group “{group}”, as none has an author or a group. Give the texts authors, or group \
             them by a column of their metadata.";
        NothingToContrast { group: String } = "unknown-group",
            "There is no other text to set against “{group}”. Choose two different groups, or add texts.";
        NoOtherTexts = "too-few-texts",
            "The selection must hold at least one text and leave at least one other. Choose another selection.";
        GroupTooShort { titles: Vec<String>, slice: usize } = "too-short",
            "{titles}: shorter than a slice of {slice} words, which leaves a group without slices. Choose a shorter \
             slice.";
        TooFewUnitsToSegment { title: String, count: usize } = "too-short",
            "The settings leave only {count} {count:unit|units} of “{title}”, too few to test a change of hand. Count \
             words, or leave fewer out.";
        TooShortToSegment { title: String, words: usize, minimum: usize } = "too-short",
            "“{title}” has {words} {words:word|words}, and a change of hand can be tested only from {minimum}. Use a \
             longer text.";

        NeedsRunningText = "needs-running-text",
            "This needs the words in their order, which a frequency table doesn't have. Give the texts themselves.";
        MethodNeedsRunningText { method: &'static str } = "needs-running-text",
            "The method {method} needs more than a frequency table holds. Choose a method that compares frequencies, \
             such as cosine-delta, or give the texts themselves.";
        SettingNeedsRunningText { setting: &'static str } = "needs-running-text",
            "The setting {setting} needs running text, which a frequency table doesn't have. Leave the setting out, or \
             give the texts themselves.";
        TextBesideTable { title: String } = "not-one-table",
            "“{title}” is running text, and can't be compared with a frequency table whose words were counted by other \
             rules. Count it into the same table, or remove the table.";
        DifferentFeatures { title: String, other: String } = "not-one-table",
            "“{title}” and “{other}” come from frequency tables with different words. Count them into one table.";

        UnitsUnavailable { units: &'static str, language: &'static str } = "unavailable",
            "Counting {units} is not available for {language}. Count words instead.";
        OnlyStemsAvailable { units: &'static str, language: &'static str } = "unavailable",
            "Counting {units} is not available for {language}. Count stems or words instead.";
        UnitsNeedLanguage { units: &'static str } = "unavailable",
            "Counting {units} is not available for texts whose language was not recognised. Count words instead. \
             Or set the language.";
        WordListUnavailable { list: String, language: &'static str } = "unavailable",
            "The list “{list}” is not available for {language}. Give your own list of words.";
        WordListNeedsLanguage { list: String } = "unavailable",
            "The list “{list}” is not available for texts whose language was not recognised. Give your own list of \
             words. Or set the language.";
        NeedsLexicon { lexicon: &'static str } = "needs-lexicon",
            "The lexicon “{lexicon}” is needed. Load it, and try again.";

        TooManyTexts { title: String, limit: usize } = "too-large",
            "With “{title}”, the study passes the limit of {limit} texts. Use fewer or shorter texts.";
        TooManyParts { limit: usize } = "too-large",
            "The samples and parts pass the limit of {limit} texts. Choose larger samples or parts, or fewer samples.";
        TooManyBytes { title: String, limit: usize } = "too-large",
            "With “{title}”, the study passes the limit of {limit} MB of text. Use fewer or shorter texts.";
        TooManyAuthors { count: usize, limit: usize } = "too-large",
            "A study of {count} authors passes the limit of {limit} authors. Keep fewer candidates.";
        TooManyFeatures { limit: usize } = "too-large",
            "The number of features passes the limit of {limit}. Choose a number of features, or raise the culling.";
        TooManyCells { rows: usize, features: usize, limit: usize } = "too-large",
            "A table of {rows} rows by {features} features passes the limit of {limit} cells. Choose fewer features.";
        TooManyWindows { step: usize, limit: usize } = "too-large",
            "A step of {step} {step:word|words} passes the limit of {limit} windows. Take a longer step.";
        PassageTooLong { limit: usize } = "too-large",
            "The passage passes the limit of {limit} words. Choose a sentence or two.";
        TooManyDistances { limit: usize } = "too-large",
            "The distance table passes the limit of {limit} texts. Keep fewer authors or texts.";
        TooManyExploredTexts { count: usize, limit: usize } = "too-large",
            "A corpus of {count} texts passes the limit of {limit} for a tree or a projection. Keep fewer texts, or \
             take longer samples.";
        TooManyDistanceTerms { texts: usize, features: usize, limit: usize } = "too-large",
            "Comparing {texts} texts on {features} features passes the limit of {limit} billion terms. Choose fewer \
             features or texts.";
        TooManyTrees { count: usize, limit: usize } = "too-large",
            "A consensus of {count} trees passes the limit of {limit} for a corpus of this size. Take a longer step.";
        TooManyAxes { limit: usize } = "too-large", "The number of axes passes the limit of {limit}. Choose fewer axes.";
        TooManySlices { slice: usize, limit: usize } = "too-large",
            "A slice of {slice} {slice:word|words} passes the limit of {limit} slices. Choose a longer slice.";

        NumericalFailure { operation: &'static str } = "numerical-failure",
            "A numerical step ({operation}) failed on these texts, so there is no result. Try another method, such \
             as delta, and please report this.";
        Cancelled = "cancelled", "The analysis was cancelled.";
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&render_template(self.get_template(), &self.parameters()))
    }
}

impl std::error::Error for Error {}
