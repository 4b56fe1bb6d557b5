use crate::support::*;
use publius_read::{PdfOutcome, ReadOptions, Role};

fn read_paths(paths: &[&str], options: ReadOptions) -> ReadResult {
    let files: Vec<_> = paths.iter().map(|path| (path, FIRST_SENTENCE)).collect();
    read_with_options(&files, options, PdfOutcome::Damaged).unwrap()
}

fn create_drop_options(role: Role) -> ReadOptions {
    ReadOptions { role: Some(role), ..ReadOptions::default() }
}

fn create_command_options(role: Role) -> ReadOptions {
    ReadOptions { relative: true, ..create_drop_options(role) }
}

/// Loose, in a top directory, zipped, and zipped on a Mac in a top directory.
#[track_caller]
fn assert_layout(paths: &[&str], expected: &[&str]) {
    assert_eq!(read_paths(paths, create_command_options(Role::Known)).get_labels(), expected);
    for top in ["", "My letters/"] {
        let system_files = ["__MACOSX/A/._1.txt", ".DS_Store", "B/~$1.docx", "B/.~lock.1.odt#", "Thumbs.db"];
        let all = paths.iter().map(|path| format!("{top}{path}")).chain(system_files.map(String::from));
        let files: Vec<_> = all.map(|path| (path, FIRST_SENTENCE)).collect();
        assert_eq!(read_files(&files).unwrap().get_labels(), expected, "{top}");
        assert_eq!(read_file("a.zip", create_zip(&files)).get_labels(), expected, "{top} zipped");
    }
}

#[test]
fn a_directory_for_each_author_and_each_work() {
    assert_layout(
        &["Jay/No_2.txt", "Weir/Mill/1.txt", "Weir/Mill/two/2.txt", "README.md"],
        &["Known Jay/No_2.txt Jay", "Known Weir/Mill/1.txt Weir/Mill", "Known Weir/Mill/two/2.txt Weir/Mill"],
    );
}

#[test]
fn authors_in_the_names_of_files() {
    assert_layout(
        &["Jay_Essay.txt", "Weir_The_Mill.txt"],
        &["Known Jay_Essay.txt Jay", "Known Weir_The_Mill.txt Weir"],
    );
    assert_layout(
        &["J_Jay_-_1.txt", "Weir_-_2.txt"],
        &["Known J_Jay_-_1.txt J_Jay", "Known Weir_-_2.txt Weir"],
    );
}

#[test]
fn stylos_two_sets() {
    assert_layout(
        &["primary_set/Jay_Essay.txt", "secondary_set/Jay_Letter.txt", "wordlist.txt"],
        &["Known primary_set/Jay_Essay.txt Jay", "Questioned secondary_set/Jay_Letter.txt ?"],
    );
}

#[test]
fn a_study_leaves_out_what_lies_beside_its_directories() {
    let paths = [
        "known/Jay/1.txt",
        "questioned/Book/1.txt",
        "background/2.txt",
        "truth.csv",
        "SOURCE.md",
        "joint/3.txt",
    ];
    assert_layout(
        &paths,
        &[
            "Background background/2.txt ?",
            "Known known/Jay/1.txt Jay",
            "Questioned questioned/Book/1.txt ?/Book",
        ],
    );
    assert_eq!(read_paths(&paths, create_command_options(Role::Known)).notices[0].ids, paths[3..]);
}

#[test]
fn a_questioned_directory_may_stand_beside_the_authors() {
    assert_layout(
        &["Jay/1.txt", "questioned/2.txt"],
        &["Known Jay/1.txt Jay", "Questioned questioned/2.txt ?"],
    );
}

#[test]
fn one_authors_directory_is_not_taken_for_the_corpus_root() {
    for options in [create_drop_options(Role::Known), create_command_options(Role::Known)] {
        for paths in [
            ["Weir/No_1.txt", "Weir/No_2.txt"],
            ["Weir/Mill_1911.txt", "Weir/Dam_1909.txt"],
            ["Weir/Pride_and_Salt.txt", "Weir/Mill_Race.txt"],
            ["Weir/Mill/1.txt", "Weir/letter.txt"],
        ] {
            assert_eq!(read_paths(&paths, options.clone()).get_authors(), ["Weir"; 2], "{paths:?}");
        }
    }
}

#[test]
fn a_single_candidate_keeps_their_works() {
    let paths = ["Weir/Mill/1.txt", "Weir/Dam/1.txt"];
    let result = read_paths(&paths, create_command_options(Role::Known));
    assert_eq!(result.get_labels(), ["Known Weir/Dam/1.txt Weir/Dam", "Known Weir/Mill/1.txt Weir/Mill"]);
    assert_eq!(result.get_notice_codes(), ["one-author"]);
    let on_author = ReadOptions { author: Some("Weir".into()), ..create_drop_options(Role::Known) };
    assert_eq!(
        read_paths(&paths, on_author).get_labels(),
        ["Known Dam/1.txt Weir/Dam", "Known Mill/1.txt Weir/Mill"]
    );
}

#[test]
fn questioned_directories_are_works_and_names_are_not_authors() {
    let expected = ["Questioned Book/Jay_1.txt ?/Book"];
    assert_eq!(
        read_paths(&["Book/Jay_1.txt"], create_command_options(Role::Questioned)).get_labels(),
        expected
    );
    assert_eq!(
        read_paths(&["letters/Book/Jay_1.txt"], create_drop_options(Role::Questioned)).get_labels(),
        expected
    );
    assert_eq!(
        read_paths(&["letters/1.txt"], create_drop_options(Role::Questioned)).get_labels(),
        ["Questioned 1.txt ?"]
    );
    assert_eq!(
        read_paths(&["known/1.txt"], create_drop_options(Role::Questioned)).texts[0].0,
        Role::Questioned
    );
}

#[test]
fn files_whose_names_give_no_author_wait_for_one() {
    let result = read_paths(
        &["letter.txt", "No. 62", "No_1.txt", "2012_09_11.txt", "No. 62"],
        create_drop_options(Role::Known),
    );
    assert_eq!(result.get_authors(), ["?"; 5]);
    assert_eq!((&*result.texts[1].1.title, &*result.texts[4].1.id), ("No. 62", "No. 62 (2)"));
}

#[test]
fn a_zip_for_each_author() {
    let files = [
        ("Jay.zip", create_zip(&[("1.txt", FIRST_SENTENCE)])),
        ("b.zip", create_zip(&[("Weir/1.txt", FIRST_SENTENCE)])),
    ];
    assert_eq!(
        read_files(&files).unwrap().get_labels(),
        ["Known Jay.zip/1.txt Jay", "Known b.zip/Weir/1.txt Weir"]
    );
}

#[test]
fn a_name_is_one_author_however_its_accents_are_stored() {
    let paths = ["Bronte\u{308}/1.txt", "Brontë\\2.txt", "Jay/3.txt"];
    assert_eq!(
        read_paths(&paths, create_command_options(Role::Known)).get_authors(),
        ["Brontë", "Brontë", "Jay"]
    );
}

fn get_inferred_ids(paths: &[&str], options: ReadOptions) -> Vec<String> {
    let notices = read_paths(paths, options).notices.into_iter();
    notices.filter(|notice| notice.code == "inferred-author").flat_map(|notice| notice.ids).collect()
}

#[test]
fn each_author_from_a_path_is_reported() {
    let options = ReadOptions::default;
    assert_eq!(get_inferred_ids(&["Austen/Emma/1.txt"], options()), ["Emma/1.txt"]);
    assert_eq!(get_inferred_ids(&["Austen_Emma.txt", "letter.txt"], options()), ["Austen_Emma.txt"]);
    assert_eq!(get_inferred_ids(&["Jay/1.txt", "Weir/1.txt"], options()), ["Jay/1.txt", "Weir/1.txt"]);
    assert_eq!(
        get_inferred_ids(&["known/Jay/1.txt", "known/Weir_Mill.txt"], options()),
        ["known/Weir_Mill.txt"]
    );
    assert!(
        get_inferred_ids(&["Emma/1.txt"], ReadOptions { author: Some("Austen".into()), ..options() })
            .is_empty()
    );
}

#[test]
fn everyday_file_names_give_no_author() {
    for paths in [
        &["blog_post.txt", "Cover_letter.txt"][..],
        &["shopping_list.txt", "harbour_walk.txt"],
        &["harbour_walk.txt"],
    ] {
        assert_eq!(read_paths(paths, create_drop_options(Role::Known)).get_authors(), vec!["?"; paths.len()]);
    }
    let stylo_corpus = ["austen_emma.txt", "eliot_romola.txt"];
    assert_eq!(
        read_paths(&stylo_corpus, create_command_options(Role::Known)).get_authors(),
        ["austen", "eliot"]
    );
}
