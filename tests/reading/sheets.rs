//! Text from algorithm sheets, Fewest Moves write-ups and other puzzles' scrambles.

use super::*;
use fewest::cube::{self, Format};

const SCRAMBLE: &str = "D2 F' U2 B R2 F D2 B2 L2 U2 R' D' B' L F2 U R2 B' D L'";
const ALGORITHM: &str = "R' U2 R U2 R' F R U R' U' R' F' R2";

fn code(text: &str) -> &'static str {
    cube::read(text, None).map_or_else(|error| error.code, |_| "read")
}

/// Checks that a text is refused, and that a link which holds it still gives `moves`.
fn assert_refused_but_stored(text: &str, expected: &str, moves: &str) {
    assert_eq!(code(text), expected, "{text:?}");
    assert_eq!(cube::read_stored_moves(text), cube::read_moves(moves).ok(), "{text:?}");
}

#[test]
fn a_name_is_skipped_or_refused_but_never_taken_for_moves() {
    let names = "Ua,Ub,Rb,Gd,Ja,T,H,V,E,Y,Z,F,ub,F2L,f2l,F2L 12,F2L-1,LL,DR,FB,UFR,UF-UB,L4E,LSE,\
        CMLL,OLL 27,Sune,F perm,Rb Perm,U-perm,R Perm (b)";
    let forms = [
        "NAME: <>",
        "NAME:<>",
        "NAME:\n<>",
        "NAME = <>",
        "NAME - <>",
        "NAME,<>",
        "NAME;<>",
        "NAME\t<>",
        "<>\tNAME",
        "NAME\n<>",
        "3. NAME: <>",
        "3. NAME - <>",
        "7,NAME,<>,1.25",
        "\"NAME\",\"<>\"",
        "Case,Algorithm\nNAME,<>",
        "| Case | Algorithm |\n|---|---|\n| NAME | <> |",
        "## NAME\n\n<>",
        "- **NAME**: <>",
        "My cases\nNAME\n<>",
        r#"{"name": "NAME", "alg": "<>"}"#,
    ];
    let mut failures = Vec::new();
    for (name, form) in names.split(',').flat_map(|name| forms.map(|form| (name, form))) {
        let text = form.replace("NAME", name).replace("<>", ALGORITHM);
        let outcome = moves_or_fault(&text, None).map_err(|fault| fault.0);
        let as_moves = moves_or_fault(&text, Some(Format::Moves));
        let expected = match as_moves {
            // A face's letter on a line of its own is the first move of a wrapped scramble.
            _ if text.contains("F\n") && name == "F" && !form.starts_with('#') => {
                Ok(format!("F {ALGORITHM}"))
            }
            Ok(_) => Err("ambiguous_name"),
            Err(_) => Ok(ALGORITHM.to_owned()),
        };
        if outcome != expected {
            failures.push(format!("{text:?}: {outcome:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_name_in_the_same_cell_as_the_moves_is_refused_at_its_place() {
    for (text, line, column) in [
        ("UB: [R' D R, U2]", 1, 1),
        ("UB [R' D R, U2]", 1, 1),
        ("Ub M2 U' M U2 M' U' M2", 1, 1),
        ("LL, R U R' U R U2 R'", 1, 1),
        ("Ub\tM2U'MU2M'U'M2", 1, 1),
        ("R U F\n  F2L U R U' R'", 2, 3),
        ("| F | R U R' U' |", 1, 3),
        ("L,F R' F' r U R U' r'", 1, 1),
        ("U2\tR U R' U R U2 R'", 1, 1),
        ("B\t[R' D R, U2]", 1, 1),
        ("M2 U' M U2 M' U' M2 (Ub)", 1, 22),
        ("M2 U' M U2 M' U' M2\nUb", 2, 1),
        ("[Rb] R' U2 R U2 R'", 1, 2),
    ] {
        assert_eq!(moves_or_fault(text, None), Err(("ambiguous_name", line, column)), "{text:?}");
    }
    assert_refused_but_stored("F2L\nU R U' R'", "ambiguous_name", "F2 L U R U' R'");
    assert_eq!(moves_or_fault("AB: [R, U]", None).as_deref(), Ok("R U R' U'"));
}

#[test]
fn moves_that_only_resemble_those_forms_are_read() {
    for text in [
        "R,U,F",
        "R\nU F' D2 L",
        "R2\nU F' D2 L",
        "Rw\nU F' D2 L",
        "F,R U R' U',F'",
        "x2y\nR U R' U'",
        "y\nR U R' U'",
        "y\tR U R' U'",
        "Rw U R' Rw",
        "RUR'U'\nF R U",
        "R2U2\nF R U",
        "UD R2 F B",
        "F: [R, U]",
        "R U: [R', F]",
        "(R U R' U') // sexy",
        "(R U R') // FR pair\nU (R U' R') // F2L 2",
        "(R U R' U')3 // EO",
        "R U F // 2x2x2\nD L // 2x2x3",
        "r U R' // first block\nU (R U R') // second block",
        "r u r' u'",
        "(r u r' u')6",
        "r U R' U' r' F R F' r u r' u' f r f' d l",
        "rw uw rw' uw' fw dw lw bw rw uw fw",
        "(R U)2x2",
        "444. R U F D",
        "R U F // also works on a 4x4",
    ] {
        let as_moves = moves_or_fault(text, Some(Format::Moves)).unwrap();
        assert_eq!(moves_or_fault(text, None), Ok(as_moves), "{text:?}");
    }
}

#[test]
fn a_scramble_labelled_as_another_puzzle_is_refused() {
    let (large, small) = ("F2 R' Rw2 Fw2 U' L Uw2", "R U2 F' R2 U F2 R'");
    for (form, moves) in [
        ("4x4x4: <>", large),
        ("5×5 Round 2\n1. <>", large),
        ("// 6x6 scramble\n<>", large),
        ("444bf,<>", large),
        ("555;61.52;<>", large),
        ("四阶打乱：<>", large),
        (r#""444";"Normal";"61520";"<>""#, SCRAMBLE),
        (r#"{"event": "777", "scramble": "<>"}"#, large),
        ("2x2\t<>", small),
        ("222,<>", small),
        ("| Skewb | <> |", "R U' B L' R"),
        ("Pyraminx: <>", "U L' B R' l' r b"),
        ("2 x 2: <>", small),
        ("2*2: <>", small),
        ("2阶：<>", small),
        ("Pocket cube: <>", small),
        ("<> // 2x2 scramble", small),
        ("3x3x2: <>", "U R2 U' F2 D"),
        ("skbso\t<>", "R U' B L' R"),
    ] {
        assert_refused_but_stored(&form.replace("<>", moves), "other_puzzle", moves);
    }
    for form in [
        "3x3x3: <>",
        "444;13.50;;<>",
        "222. 12.444 <>",
        r#""333";"Normal";"444";"1772600000000";"<>""#,
        "3x3 final, after Skewb\n<>",
        "At five o'clock\n<>",
        "1;14.44;2x2 block first;<>",
        "1;14.44;skewb tomorrow;<>",
        "<> // 3x3 scramble",
    ] {
        let text = form.replace("<>", SCRAMBLE);
        assert_eq!(moves_or_fault(&text, None).as_deref(), Ok(SCRAMBLE), "{text:?}");
    }
}

#[test]
fn the_notations_of_other_puzzles_are_named() {
    for (text, named) in [
        ("R++ D-- R-- D++ U'\nR-- D++ U", "Megaminx"),
        ("1. R-- D-- R-- D-- U", "Megaminx"),
        ("(1,0) / (3,-3) / (-1,2) /", "Square-1"),
        ("Scramble: (-2, 0)/ (0, 3)/ (6, -4)", "Square-1"),
        ("UR3+ DR2- DL0+ UL5- U1+ y2 ALL4+", "Clock"),
        ("4x4 F2 R' Rw2 U", "4x4"),
        ("Pyraminx U L' B R'", "Pyraminx"),
        ("3Rw U2 Bw'", "larger cube"),
        ("U2 Bw' 4Fw2 L", "larger cube"),
        ("Scramble: U2 3r' L", "larger cube"),
        ("U2 2R' L", "larger cube"),
    ] {
        let message = cube::read(text, None).unwrap_err().message;
        assert!(message.contains(named), "{text:?}: {message}");
    }
}

#[test]
fn brackets_beside_a_fewest_moves_step_are_refused() {
    for step in [
        "EO",
        "eo (3/5)",
        "DR-4e4c",
        "HTR",
        "2x2x2",
        "2×2×3",
        "pseudo F2L-1",
        "AB3C",
        "square",
        "2x2",
        "eofb",
        "DRUD",
        "FR",
        "2c2e",
        "edge orientation",
    ] {
        let text = format!("{SCRAMBLE}\nF' U\n (L2 D B') // {step}");
        assert_eq!(moves_or_fault(&text, None), Err(("ambiguous_inverse", 3, 2)), "{step}");
        assert_refused_but_stored(&text, "ambiguous_inverse", &format!("{SCRAMBLE} F' U L2 D B'"));
    }
    assert_eq!(code(&format!("{SCRAMBLE}\nF (L2 D B') // EO")), "ambiguous_inverse");
    assert_eq!(code(&format!("{SCRAMBLE}\n(R U R' U') // sexy")), "read");
    for text in ["EO: (L2 D B')", "(L2) /* DR */", "F' U // EO\nR (L2 D) // DR"] {
        assert_eq!(code(text), "ambiguous_inverse", "{text:?}");
    }
}

#[test]
fn a_long_scramble_in_lower_case_is_refused() {
    let lower = SCRAMBLE.to_lowercase();
    for text in [
        lower.clone(),
        lower.replace(' ', ""),
        lower.replace(' ', "\n"),
        lower.replacen('d', "D", 1),
        lower.replacen('r', "R", 1),
    ] {
        assert_refused_but_stored(&text, "ambiguous_case", &text);
    }
    assert_refused_but_stored(&format!("Scramble: {lower}"), "ambiguous_case", &lower);
}

#[test]
fn a_links_comments_keep_their_hyphens_pluses_and_underscores() {
    for comment in ["a&#45;b&#2b;c&#95;d", "a%26%2345%3Bb%26%232b%3Bc%26%2395;d"] {
        let link = format!("https://alg.cubing.net/?alg=R-_%2F%2F_{comment}%0AU&setup=F");
        assert_eq!(cube::split_link(&link).unwrap(), ["F", "R' // a-b+c_d\nU"]);
        assert_eq!(moves_or_fault(&link, None).as_deref(), Ok("F R' U"));
    }
}
