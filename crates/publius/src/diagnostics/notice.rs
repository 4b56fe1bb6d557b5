//! Warnings that accompany a result. Each names its texts and the remedy.

use publius_common::{Notice, NoticeSource};

use super::define_diagnostics;
use super::template::render_template;

impl NoticeSource for NoticeKind {
    fn to_notice(&self, ids: Vec<String>) -> Notice {
        let parameters = self.parameters();
        let message = render_template(self.get_template(), &parameters);
        Notice { code: self.code().to_owned(), message, ids, parameters }
    }
}

define_diagnostics! {
    pub(crate) enum NoticeKind {
        Empty { titles: Vec<String> } = "empty",
            "{titles}: no words were found, so this is left out. Add its text, or remove it.";
        NoAuthor { titles: Vec<String> } = "no-author",
            "{titles}: no author is given, so this is left out. Give it one.";
        NoGroup { titles: Vec<String>, column: String } = "no-author",
            "{titles}: the column “{column}” has no value, so this is in no group. Give it one in the metadata.";
        NoParts { titles: Vec<String>, split: &'static str } = "no-parts",
            "{titles}: no parts were found for the setting split = {split}, so this is kept whole. Speakers need TEI; \
             other parts need TEI, or each heading on a line of its own.";
        ShorterThanSample { titles: Vec<String>, words: usize } = "short-sample",
            "{titles}: shorter than one sample of {words} words, so this is kept whole. For equal lengths, choose a \
             smaller sample size.";
        FrequencyTable { method: &'static str } = "frequency-table",
            "A frequency table has no running text, so it is compared by {method}. Lengths are estimated from its \
             numbers, and nothing is checked for quotations, editions or genre. For those checks, give the texts.";
        OtherLanguage { titles: Vec<String>, language: &'static str } = "other-language",
            "{titles}: not in {language}, unlike most known texts. Style can only be compared within one language: \
             use texts in one.";
        AuthorNamed { titles: Vec<String>, lines: Vec<String> } = "author-named",
            "{titles}: the author's name stands in a heading or signature, which can give the answer away. \
             Delete that line.";
        CandidateNamed { title: String, author: String, lines: Vec<String> } = "author-named",
            "“{title}” has the name of “{author}” in a heading or signature, which can give the answer away. \
             Delete that line.";
        LittleText { author: String, words: usize } = "little-text",
            "“{author}” has only {words} {words:word|words}. Add more of this author's writing, a few thousand words \
             if you can.";
        LittleUnspacedText { author: String, characters: usize } = "little-text",
            "“{author}” has only {characters} {characters:character|characters}. Add more of this author's writing, \
             several thousand characters if you can.";
        LineTemplate { titles: Vec<String>, lines: Vec<String> } = "convention-mismatch",
            "{titles}: a template such as a time stamp, a line number or a running head recurs, and was left out. To \
             count it, set boilerplate to keep.";
        Copies { titles: Vec<String> } = "copies",
            "{titles} are copies or near-copies. They count as one text; you can remove the copies.";
        CopiesAcrossAuthors { titles: Vec<String> } = "copies",
            "{titles} are copies or near-copies. They have different authors: check who wrote them, and remove the rest.";
        InferredWork { author: String, titles: Vec<String> } = "inferred-work",
            "{titles}, by “{author}”, share names that others hardly use, as chapters of one book do, so they are held out \
             together in every test. If they are separate works, label each as a work.";
        NoMixture = "no-mixture",
            "The known texts are too few for Savoy's mixture, so no supports are given. It needs two authors, and \
             three texts whose authors each have another.";
        LabbeLength { titles: Vec<String>, minimum: usize } = "labbe-length",
            "{titles}: shorter than Labbé advises ({minimum} tokens, and an eighth of the longest text). Check the \
             result with another method.";
        OnlyWork { titles: Vec<String> } = "only-work",
            "{titles}: the author has no other work, so the right answer is not among the candidates once this is \
             hidden. Add another work.";
        RepeatsKnown { title: String, titles: Vec<String> } = "repeats-known",
            "“{title}” repeats the known text {titles}, so the result shows copying, not style. Remove the known copy \
             to test it.";
        SharedPassagesRemoved { title: String, titles: Vec<String>, words: usize, lines: Vec<String> } = "shared-passage",
            "“{title}” shares {words} words with {titles}. They were left out, as a quotation or a formula shows \
             nobody's style.";
        SharedPassagesKept { title: String, titles: Vec<String>, words: usize, lines: Vec<String> } = "shared-passage",
            "“{title}” shares {words} words with {titles}. They were counted, and can pass for an author's style: \
             set shared passages to ignore, or delete them.";
        RecurringPassagesRemoved { titles: Vec<String>, count: usize, lines: Vec<String> } = "shared-passage",
            "{titles}: {count} {count:passage stands|passages stand} in more than one known text. As a quotation or \
             a formula shows nobody's style, each was left out, or counted once where its own author reuses it.";
        RecurringPassagesKept { titles: Vec<String>, count: usize, lines: Vec<String> } = "shared-passage",
            "{titles}: {count} {count:passage stands|passages stand} in more than one known text. Such text was \
             counted, and can pass for an author's style: set shared passages to ignore, or delete it.";
        CapitalsFolded { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in the use of capital letters. \
             All were compared in lower case.";
        CapitalsKept { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in the use of capital letters. \
             That can pass for an author's style: set conventions to auto, or ignore capitals.";
        AccentsFolded { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in the use of accents. \
             All were compared without accents.";
        AccentsKept { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in the use of accents. \
             That can pass for an author's style: set conventions to auto, or use one edition.";
        LetterFormsFolded { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in u and v, i and j, or long s read as f. \
             All were compared with each of those pairs as one letter.";
        LetterFormsKept { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in u and v, i and j, or long s read as f. \
             That can pass for an author's style: set conventions to auto, or use one edition.";
        SpellingFolded { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in spelling, as an old edition is unlike a modern one. \
             All were compared in a simplified spelling, without capitals, accents or punctuation.";
        SpellingKept { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in spelling, as an old edition is unlike a modern one. \
             That can pass for an author's style: set conventions to auto, or use one edition.";
        PunctuationFolded { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in the amount or kind of punctuation. \
             All were compared without it.";
        PunctuationKept { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in the amount or kind of punctuation. \
             That can pass for an author's style: set conventions to auto, or ignore punctuation.";
        ScriptVariant { titles: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in script or spelling, as when a common letter or word is missing, or \
             characters are simplified. That can't be evened out, so the certainty is lowered. Convert all texts to one form.";
        DamagedText { titles: Vec<String>, lines: Vec<String> } = "convention-mismatch",
            "{titles}: unlike the other texts in damage from transcription, text recognition or a wrong encoding. That \
             can't be evened out, so the certainty is lowered. Correct the damaged texts, or find cleaner copies.";
        DistantRivals { author: String } = "distant-rivals",
            "The other authors write too unlike “{author}” to be a test: anyone of the same genre and period would \
             beat them too, so that counts for nothing. Add texts by such writers, as candidates or as background.";
        MixedAuthorship { title: String, authors: Vec<String> } = "mixed-authorship",
            "Parts of “{title}” point to different authors: {authors}. Follow it window by window before trusting one \
             verdict.";
        LanguageMismatch { title: String, author: String } = "not-comparable",
            "“{title}” is not in the language of the texts by “{author}”. Give every candidate texts in its language: \
             as it is, style can neither name nor clear anyone.";
        VocabularyMismatch { title: String } = "not-comparable",
            "“{title}” has hardly any of the known texts' common words. Check its language, and that it was read \
             correctly: as it is, style can neither name nor clear anyone.";
        GenreMismatch { title: String } = "not-comparable",
            "“{title}” is another kind of writing than the known texts. Add known texts of its genre and period: as it \
             is, style can neither name nor clear anyone.";
        ExploredCopies { titles: Vec<String> } = "copies",
            "{titles} are copies or near-copies, so they lie together whoever wrote them. Remove the copies.";
        ColumnConfound { column: String } = "cluster-confound",
            "The column “{column}” explains the clusters best, so they may not show authorship. Compare texts that \
             are alike in it.";
        LengthConfound = "cluster-confound",
            "The texts' lengths explain the clusters best, so they may not show authorship. Cut the texts into \
             samples of one size.";
        QuotationMarkConfound = "cluster-confound",
            "The kind of quotation marks explains the clusters best, so they may show editions and not authorship. \
             Ignore punctuation, or use one edition.";
        TypographyConfound = "cluster-confound",
            "The use of capitals or punctuation explains the clusters best, so they may show editions and not \
             authorship. Ignore both, or use one edition.";
        SpellingConfound = "cluster-confound",
            "Spelling explains the clusters best, so they may show editions or periods and not authorship. Set \
             conventions to auto, replace the spellings, or use one edition.";
        DamageConfound = "cluster-confound",
            "Damage from transcription, text recognition or a wrong encoding explains the clusters best, so they may \
             not show authorship. Find cleaner copies.";
        ConsensusTruncated { count: usize, trees: usize } = "few-features",
            "The texts have only {count} features, so the consensus is of its first {trees} trees.";
        ShorterThanSlice { titles: Vec<String>, slice: usize } = "shorter-than-slice",
            "{titles}: shorter than a slice of {slice} words, so this is left out. Choose a shorter slice to include it.";
        StaleDivisions { title: String } = "stale-divisions",
            "The divisions of “{title}” don't fit its text, and were ignored. After an edit to a text, give it without \
             its divisions, or read its file again.";
        NoSections { title: String } = "no-sections",
            "No chapters or scenes were found in “{title}”, so it is cut into equal windows. Put each heading on a \
             line of its own.";
    }
}
