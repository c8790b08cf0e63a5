//! Moves in all their spellings, and the errors for moves that cannot be read.

use super::*;
use fewest::cube::notation::{MAX_DEPTH, MAX_MOVES};
use fewest::cube::{self, Colour, Cube, Format, Stickers};

fn expanded(text: &str) -> String {
    moves_or_fault(text, None).unwrap_or_else(|fault| panic!("{text:?}: {fault:?}"))
}

fn any_moves(most: usize) -> impl Strategy<Value = Vec<String>> {
    let letters: Vec<&str> = "U R F D L B u r f d l b Rw Uw Bw M E S x y z".split(' ').collect();
    vec([one_of(&letters), one_of(&["", "'", "2"])].prop_map(|parts| parts.concat()), 1..=most)
}

#[test]
fn spellings_expand_to_their_moves() {
    for (text, moves) in [
        ("R’ R‘ R′ R` R´ Rʼ R＇ Ri R⁻¹ R^-1", "R' R' R' R' R' R' R' R' R' R'"),
        ("R1 U3 F² D2' L'2 B^2 (6f*)", "R U3 F2 D2' L2' B2"),
        ("R2 U F2 (3f, 5q)", "R2 U F2"),
        ("RUR'U'Rw2r'M2xY", "R U R' U' Rw2 r' M2 x y"),
        ("m2 e' s", "M2 E' S"),
        ("R U . F2; D.", "R U F2 D"),
        ("(R U)2' (F)*2 (D) × 2 (L)x3 (B) (x2) (U)²", "U' R' U' R' F F D D L L L B x2 U U"),
        ("[R, U]2 [R U] (R, U)", "R U R' U' R U R' U' R U R U"),
        ("[F: [R, U]]'", "F U R U' R' F'"),
        ("[D: F: R, U]", "D F R U R' U' F' D'"),
        ("F: [R, U]", "F R U R' U' F'"),
        ("R // U (\nF /* 2. \n L */ D", "R F D"),
        ("12) R U", "R U"),
        ("#3 R U", "R U"),
        ("(3) R U (2)", "R U"),
        ("1. (1:02.34) R U @2024-05-06 07:08:09", "R U"),
        ("1. DNF(9.10) R U", "R U"),
        ("\"R U'\"", "R U'"),
        ("`R U'`", "R U'"),
        ("[\"R\", \"U'\"]", "R U'"),
        ("['R', \"U'\", 'F'']", "R U' F'"),
        ("alg.cubing.net/?alg=%5BR,U-%5D_%2F%2F_no%0AF&setup=D2&view=playback", "D2 R U' R' U F"),
        ("<https://alpha.twizzle.net/edit/?setup-alg=R+U%27+%2F%2F+a&alg=F%E2%80%99>", "R U' F'"),
        ("https://alg.cubing.net/?puzzle=3x3x3&amp;alg=R U'", "R U'"),
    ] {
        assert_eq!(expanded(text), moves, "{text:?}");
    }
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_with_its_place() {
    for (text, expected) in [
        ("R U''", ("unknown_move", 1, 3)),
        ("R-U-F", ("unknown_move", 1, 1)),
        ("RUR'U'F2Q", ("unknown_move", 1, 9)),
        ("1.RU2.FD", ("unknown_move", 1, 3)),
        ("R 2U", ("stray_number", 1, 3)),
        ("R U22", ("bad_amount", 1, 3)),
        ("R (U F", ("unmatched_bracket", 1, 3)),
        ("(R U]", ("unmatched_bracket", 1, 5)),
        ("[R, U, F D]", ("bad_commutator", 1, 6)),
        ("[R,]", ("bad_commutator", 1, 3)),
        ("R: U", ("bad_commutator", 1, 2)),
        ("(R U)x2", ("ambiguous_repeat", 1, 6)),
        ("(R U) x3", ("ambiguous_repeat", 1, 7)),
        ("R [u']", ("ambiguous_rotation", 1, 3)),
        ("U F (3f)", ("length_mismatch", 1, 5)),
        ("(1) R U\n(2) F", ("several_scrambles", 2, 5)),
        ("1. R U 2. F", ("several_scrambles", 1, 8)),
        ("1) R U // a\r\n\r\n2) F", ("several_scrambles", 3, 1)),
        ("R U\n２．F", ("several_scrambles", 2, 1)),
        ("R U (2f)\nF (1f)", ("several_scrambles", 2, 1)),
        ("[\"R U\", \"F D\"]", ("several_scrambles", 1, 3)),
        ("https://alg.cubing.net/?alg=R_Q", ("unknown_move", 1, 31)),
        ("https://alg.cubing.net/?setup=(R&alg=U)", ("unmatched_bracket", 1, 31)),
        ("https://alg.cubing.net/?alg=R&view=a U", ("text_after_link", 1, 38)),
        ("https://twizzle.net/?alg=R&setup-anchor=end", ("link_runs_backwards", 1, 28)),
        ("https://alg.cubing.net.example.org/?alg=R", ("unknown_link", 1, 9)),
    ] {
        assert_eq!(fault(cube::read(text, None).expect_err(text)), expected, "{text:?}");
    }
}

#[test]
fn every_mix_of_spellings_reads_back() {
    let spellings = [
        one_of(&[" ", "", ", ", "\t", "\n", " // R U\n"]),
        one_of(&["'", "’", "′", "`", "´", "i"]),
        one_of(&["2", "²"]),
        one_of(&["", "1. ", "27) ", "// a comment\n", "5. 12.34 "]),
        one_of(&["", " (Nf)", " (N moves)"]),
    ];
    for_all(2000, (any_moves(20), spellings, any_saving()), |(moves, spelling, saving)| {
        let [between, prime, two, before, after] = spelling;
        let text = moves.join(between).replace('\'', prime).replace('2', two);
        let after = after.replace('N', &moves.len().to_string());
        let text = saving.apply(&format!("{before}{text}{after}"));
        assert_eq!(moves_or_fault(&text, Some(Format::Moves)), Ok(moves.join(" ")), "{text:?}");
        let by_default = moves_or_fault(&text, None).map_err(|fault| fault.0);
        assert!(
            by_default == Ok(moves.join(" "))
                || by_default.is_err_and(|code| code.starts_with("ambiguous_")),
            "{text:?}"
        );
    });
}

#[test]
fn face_turns_and_colours_agree_with_turning_the_stickers() {
    for_all(500, any_moves(15), |moves| {
        let reading = cube::read(&moves.join(" "), Some(Format::Moves)).unwrap();
        let start = Stickers::of(&Cube::SOLVED, Colour::ALL).0;
        let turned =
            reading.moves.unwrap().iter().fold(start, |stickers, next| next.apply(&stickers));
        assert_eq!(reading.colours, Stickers(turned));
        assert_eq!(Stickers(turned).to_cube(), Ok(reading.cube));
        assert_eq!(Cube::SOLVED.after(&reading.turns.unwrap()), reading.cube);
    });
}

#[test]
fn slices_and_rotations_follow_their_faces() {
    for same in ["x = R M' L'", "y = U E' D'", "z = F S B'", "r = R M'", "x U x' = F"] {
        let (left, right) = same.split_once('=').unwrap();
        assert_eq!(
            cube::read(left, None).unwrap().colours,
            cube::read(right, None).unwrap().colours
        );
    }
}

#[test]
fn long_text_is_moves_only_when_it_cannot_be_stickers() {
    let format = |text: &str| {
        cube::read(text, None).map(|reading| reading.format).map_err(|error| error.code)
    };
    assert_eq!(format(&"RU".repeat(22)), Ok(Format::Moves));
    assert_eq!(format(&"RUF".repeat(15)), Err("sticker_count"));
    assert_eq!(format(&"R U F ".repeat(15)), Err("sticker_count"));
    assert_eq!(format(&format!("{}'", "RUF".repeat(15))), Ok(Format::Moves));
    assert_eq!(format(&format!("({})", "RUF".repeat(18))), Ok(Format::Moves));
    assert_eq!(format(&"R2 U2 F ".repeat(15)), Ok(Format::Moves));
    assert_eq!(format(&"URFDLBME".repeat(7)), Ok(Format::Moves));
}

#[test]
fn limits_are_exact() {
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(expanded(&nested(MAX_DEPTH)), "R");
    assert_eq!(cube::read_moves(&format!("(R){MAX_MOVES}")).unwrap().len(), MAX_MOVES);
    assert_eq!(expanded("(()99999999999999999999)99999999999999999999"), "");
    for (text, code) in [
        (nested(MAX_DEPTH + 1), "nested_too_deep"),
        ("[".repeat(1 << 20), "nested_too_deep"),
        (format!("(R){MAX_MOVES} U"), "too_many_moves"),
        ("(R U)99999999999999999999999".into(), "too_many_moves"),
        (format!("{}R{}", "[".repeat(60), ", U]".repeat(60)), "too_many_moves"),
    ] {
        assert_eq!(cube::read(&text, None).unwrap_err().code, code);
    }
}

#[test]
fn remarks_are_placed_among_the_expanded_moves() {
    let remarks = |text| -> Vec<String> {
        let found = cube::read_remarks(text).unwrap();
        found.iter().map(|each| format!("{}..{} {}", each.start, each.end, each.text)).collect()
    };
    assert_eq!(
        remarks("x // (hold)\n(R (U R'))2 F /* a // b */ [R, U] // 完成"),
        [
            "1..1 // (hold)",
            "1..7 (R (U R'))2",
            "8..8 /* a // b */",
            "8..12 [R, U]",
            "12..12 // 完成"
        ]
    );
    for plain in ["R U", "1. R U (2f)", "[\"R\", \"U\"]", "https://alg.cubing.net/?alg=(R_U)"] {
        assert_eq!(remarks(plain), [""; 0], "{plain}");
    }
}

#[test]
fn a_link_splits_only_if_it_has_a_setup_and_moves() {
    let parts = cube::split_link("https://alg.cubing.net/?alg=U-_%2F%2F_one%0AR-&setup=R_U");
    assert_eq!(parts.unwrap(), ["R U", "U' // one\nR'"]);
    for whole in ["R U", "alg.cubing.net/?alg=R", "alg.cubing.net/?setup=R&alg="] {
        assert_eq!(cube::split_link(whole), None, "{whole}");
    }
}
