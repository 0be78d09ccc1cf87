//! The block format and the prepared form.

use crate::support::*;
use glam::Vec2;
use rasterlab::formats::{Form, write_model};

pub const BLOCKS: &str = "N 5\nplate\nV 3\n0 0 0\n1 0 0\n0 1 0\nP 1\n0 1 2\nM 3\n0 0\n1 0\n0 1\n";
pub const PREPARED: &str = "3\n-0.5 0 0.5 0 0\n0.5 0 0.5 1 0\n-0.5 0 -0.5 0 1\n1\n0 1 2 0 1 0\n";

#[test]
fn blocks_are_turned_to_y_up_whatever_white_space_separates_them() {
    for text in [BLOCKS.to_owned(), BLOCKS.replace('\n', " "), BLOCKS.replace(' ', "\n\t")] {
        let model = read("plate.dat", text);
        assert_near(corners(&model), &TRIANGLE_LAID_FLAT);
        assert_eq!(model.parts[0].name, "plate");
        assert_eq!(model.parts[0].mesh.uvs(), [Vec2::ZERO, Vec2::X, Vec2::Y]);
    }
}

#[test]
fn each_object_is_a_part_whose_name_may_have_spaces_or_be_missing() {
    let model = read("a.txt", BLOCKS.replace("plate", "top plate") + &BLOCKS.replace("plate", ""));
    assert_eq!(model.parts.iter().map(|part| &part.name).collect::<Vec<_>>(), ["top plate", "a"]);
}

#[test]
fn blocks_are_saved_as_the_prepared_form_which_is_saved_unchanged() {
    for text in [BLOCKS, PREPARED] {
        let saved = write_model(&read("a.txt", text), Form::Prepared).unwrap();
        assert_eq!(String::from_utf8(saved.bytes).unwrap(), PREPARED);
    }
}

#[test]
fn faults_are_named_with_their_line() {
    assert_refused("a.txt", BLOCKS.replace("M 3", "M 2"), &["line 9", "M has 2", "V has 3"]);
    assert_refused("a.txt", BLOCKS.replace("M 3", "Q 3"), &["line 9", "“Q”"]);
    assert_refused("a.txt", BLOCKS.replace("0 1 2", "0 1 3"), &["line 8", "no vertex 3"]);
    assert_refused("a.txt", BLOCKS.replace("1 0 0", "1,5 0 0"), &["line 5", "“1,5”", "point"]);
    assert_refused(
        "a.txt",
        BLOCKS.replace("V 3", "V 4000000000"),
        &["line 3", "4000000000 vertices"],
    );
    assert_refused("a.txt", &BLOCKS[..32], &["cut off"]);
    assert_refused("a.txt", PREPARED.replace("0.5 0 0.5 1", "0.5 inf 0.5 1"), &["line 3", "“inf”"]);
    assert_refused("a.txt", PREPARED.replace("2 0 1 0", "2 0 up 0"), &["line 6", "“up”"]);
    assert_refused("a.txt", &PREPARED[..PREPARED.len() - 3], &["cut off"]);
    assert_refused("a.txt", format!("{PREPARED}0 1 2 0 1 0"), &["line 7", "after the last"]);
}
