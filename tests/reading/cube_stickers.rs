//! Facelets, nets and Reid's notation.

use super::*;
use fewest::cube::geometry::{CORNERS, EDGES};
use fewest::cube::{self, Colour, Cube, Face, Format, Stickers, Symbol};
use fewest::error::{Detail, Place};
use fewest::random::Random;

const PIECES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

fn face_rows(stickers: &Stickers<impl Symbol>, order: &str) -> Vec<Vec<char>> {
    let faces = order.chars().map(|letter| stickers.face(Face::from_letter(letter).unwrap()));
    faces.map(|face| face.iter().map(|symbol| symbol.to_char()).collect()).collect()
}

fn net_rows(stickers: &Stickers<impl Symbol>) -> Vec<Vec<char>> {
    let band = |order| {
        let faces = face_rows(stickers, order);
        (0..3).map(move |row| faces.iter().flat_map(|face| face[3 * row..][..3].to_vec()).collect())
    };
    ["U", "LFRB", "D"].into_iter().flat_map(band).collect()
}

fn join(rows: &[Vec<char>], between_rows: &str) -> String {
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join(between_rows)
}

fn any_stickers() -> impl Strategy<Value = (Cube, Stickers<char>)> {
    let symbols = "URFDLB urfdlb WRGYOB wrgyob 012345 123456 #*@%&+ WRGYbB ⬜🟥🟩🟨🟧🟦";
    let colours = one_of(&Vec::from_iter(symbols.split(' ')))
        .prop_map(|symbols| Vec::from_iter(symbols.chars()));
    (any_cube(), colours.prop_shuffle())
        .prop_map(|(cube, colours)| (cube, Stickers::of(&cube, colours.try_into().unwrap())))
}

/// Ways to draw a net: how a sticker is written in place of `?`, and what fills the space of one.
const NET_STYLES: &[(&str, &str)] =
    &[("?", ""), ("? ", "  "), ("[?]", "   "), ("?\t", "\t"), ("?,", ","), ("|?", "")];

fn write_net(rows: &[Vec<char>], style: Index) -> String {
    let (cell, filler) = style.get(NET_STYLES);
    let line = |row: &Vec<char>| {
        let cells: String =
            row.iter().map(|colour| cell.replace('?', &colour.to_string())).collect();
        filler.repeat(if row.len() < 6 { 3 } else { 0 }) + &cells
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_mix_of_spellings_reads_back() {
    let spellings = [
        one_of(&["", " ", "\n", ", ", " / ", "\t"]),
        one_of(&["", "", "My cube\n", "Bob's cube (no. 2):\n", "// note\n", "魔方\n"]),
        one_of(&["", "", "\"", "'"]),
    ];
    let texts = (any_stickers(), any::<Option<Index>>(), spellings, any_saving());
    for_all(2000, texts, |((cube, stickers), net, [between, title, quote], saving)| {
        let (format, body) = match net {
            Some(style) => (Format::Net, write_net(&net_rows(&stickers), style)),
            None => (Format::Facelets, join(&face_rows(&stickers, "URFDLB"), between)),
        };
        let text = saving.apply(&format!("{title}{quote}{body}{quote}"));
        let reading = cube::read(&text, None).map(|reading| (reading.cube, reading.format));
        assert_eq!(reading, Ok((cube, format)), "{text:?}");
    });
}

#[test]
fn a_lost_added_or_changed_sticker_is_never_read() {
    let slips = (
        any_stickers(),
        any::<Option<Index>>(),
        any::<[Index; 3]>(),
        0..4,
        one_of(&["", " ", "\n"]),
    );
    for_all(3000, slips, |((_, stickers), net, [row, at, other], slip, between)| {
        let mut rows =
            if net.is_some() { net_rows(&stickers) } else { face_rows(&stickers, "URFDLB") };
        let row = row.index(rows.len());
        let at = at.index(rows[row].len());
        let other = *other.get(&[stickers.0[0], 'M', 'x', '2', 'Q']);
        match slip {
            0 => drop(rows[row].remove(at)),
            1 => rows[row].insert(at, other),
            2 if rows[row][at] != other => rows[row][at] = other,
            _ => drop(rows.remove(row)),
        }
        let text = net.map_or_else(|| join(&rows, between), |style| write_net(&rows, style));
        assert!(cube::read(&text, None).is_err(), "{text:?}");
    });
}

#[test]
fn facelets_that_were_cut_short_are_not_moves() {
    for_all(500, (any_cube(), 36..54usize, one_of(&["", " "])), |(cube, kept, between)| {
        let letters = Vec::from_iter(cube.to_string().chars().take(kept).map(String::from));
        let error = cube::read(&letters.join(between), None).unwrap_err();
        assert_eq!((error.code, &error.details[0]), ("sticker_count", &("found", kept.into())));
    });
    assert_eq!(cube::read("UUFUUFUUFRRRRRRRRR", None).unwrap_err().code, "sticker_count");
    assert_eq!(cube::read(&"R2U2F2D2L2B2".repeat(3), None).unwrap().format, Format::Moves);
}

#[test]
fn any_six_words_may_name_the_colours() {
    let reading = cube::read("R U F2 D B' L2 U R x", None).unwrap();
    for names in [
        "White Red Green Yellow Orange Blue",
        "weiß rot grün gelb orange blau",
        "白色 红色 绿色 黄色 橙色 蓝色",
    ] {
        let name = |colour| names.split(' ').nth(colour as usize);
        let words: Vec<&str> = reading.colours.0.into_iter().filter_map(name).collect();
        for text in
            [words.join(" "), format!("{words:?}"), format!("My cube\n{}", words.join(", "))]
        {
            let read = cube::read(&text, None).unwrap();
            assert_eq!(read.cube, reading.cube);
            assert!(read.colours == reading.colours || names.contains("gelb"));
        }
        assert_eq!(cube::read(&words[2..].join(" "), None).unwrap_err().code, "sticker_count");
    }
}

#[test]
fn other_ways_of_listing_stickers_are_read() {
    let reading = cube::read("R U F2 D B' L2 U R x", None).unwrap();
    let (cube, colours) = (reading.cube, reading.colours);
    let faces: Vec<String> = face_rows(&colours, "FBUDLR").iter().map(String::from_iter).collect();
    let named = |names: [&str; 6], pattern: &str| -> String {
        names
            .iter()
            .zip(&faces)
            .map(|(name, face)| pattern.replace('<', name).replace('>', face))
            .collect()
    };
    let net = join(&net_rows(&colours), "\n");
    let mixed_case = cube.to_string()[..27].to_lowercase() + &cube.to_string()[27..];
    for text in [
        named(["F", "B", "U", "D", "L", "R"], "<: >\n"),
        named(["Front", "Back", "Top", "Bottom", "Left", "Right"], "<:\n>\n"),
        format!("{{{}}}", named(["f", "b", "u", "d", "l", "r"], "\"<\": \">\", ")),
        format!("{:?}", cube.to_string().chars().collect::<Vec<_>>()),
        format!("{:?}", cube.facelets().map(|face| face as u8)),
        format!("{:#?}", net.lines().collect::<Vec<_>>()),
        format!("1. {cube} // mine"),
        format!("F2L\n{net}"),
        format!("1\n{net}"),
        format!("+---+\n{}\n+---+", net.replace('\n', " . . .\n")),
        net.replace('\n', "/"),
        format!("Cube: {colours}"),
        format!(r#"{{"id": 7, "facelets": "{cube}"}}"#),
        mixed_case,
    ] {
        assert_eq!(cube::read(&text, None).map(|reading| reading.cube), Ok(cube), "{text:?}");
    }
    assert_eq!(cube::read(&net.replace('\n', " "), Some(Format::Net)).unwrap().colours, colours);
    assert_eq!(cube::read(&cube.to_string(), None).unwrap().colours.centres(), Colour::ALL);
}

#[test]
fn reids_notation_names_the_piece_in_each_place() {
    let after_f = "LF UR UB UL RF DR DB DL FU FD BR BL LFU URB UBL LDF RUF RFD DLB DBR";
    for text in
        [after_f.to_owned(), after_f.to_lowercase().replace(' ', ",\n"), format!("Mine\n{after_f}")]
    {
        let reading = cube::read(&text, None).unwrap();
        assert_eq!(
            (reading.cube, reading.format),
            (cube::read("F", None).unwrap().cube, Format::Reid)
        );
    }
    assert_eq!(cube::read(&PIECES[..47], None).unwrap_err().code, "piece_count");
    assert_eq!(
        fault(cube::read(&PIECES.replace("UB ", "UX "), None).unwrap_err()),
        ("unknown_piece", 1, 7)
    );
}

#[test]
fn another_face_order_is_named_and_never_applied() {
    let cube = Cube::random(&mut Random::new(1));
    let stickers = Stickers::of(&cube, Colour::ALL);
    let position = ("position", Detail::from(cube.to_string()));
    for order in ["ULFRBD", "UDFBLR", "UDLRFB", "FRBLUD", "LFRBUD", "FLRUDB", "BDRULF"] {
        let error = cube::read(&join(&face_rows(&stickers, order), " "), None).unwrap_err();
        assert_eq!(error.details[..2], [("order", order.into()), position.clone()]);
    }
    let error = cube::read(&join(&net_rows(&stickers), ""), None).unwrap_err();
    assert_eq!((error.code, &error.details[0]), ("net_order", &position));
}

#[test]
fn a_short_row_is_found() {
    let stickers = Stickers::of(&Cube::SOLVED, Colour::ALL);
    for (mut rows, code) in
        [(net_rows(&stickers), "net_row_length"), (face_rows(&stickers, "URFDLB"), "sticker_count")]
    {
        rows[4].pop();
        let text = format!("A title\n{}", join(&rows, "\n  "));
        assert_eq!(fault(cube::read(&text, None).unwrap_err()), (code, 6, 3));
    }
}

#[test]
fn an_impossible_cube_is_refused_with_its_cause() {
    for_all(300, (any_cube(), 0..CORNERS.len(), 0..EDGES.len()), |(cube, corner, edge)| {
        let (legal, corner) = (Stickers::of(&cube, Colour::ALL), CORNERS[corner]);
        let (edge, other) = (EDGES[edge], EDGES[(edge + 1) % EDGES.len()]);
        let after = |swaps: &[(usize, usize)]| {
            let mut stickers = legal;
            swaps.iter().for_each(|&(first, second)| stickers.0.swap(first, second));
            stickers.to_cube().unwrap_err()
        };
        assert_eq!(after(&[(edge[0], edge[1])]).code, "flipped_edge");
        assert_eq!(after(&[(corner[0], corner[1]), (corner[1], corner[2])]).code, "twisted_corner");
        assert_eq!(after(&[(edge[0], other[0]), (edge[1], other[1])]).code, "swapped_pieces");
        let mirrored = after(&[(corner[0], corner[1])]);
        let stickers = corner.to_vec();
        assert_eq!(
            (mirrored.code, mirrored.place),
            ("no_such_piece", Some(Place::Stickers { stickers }))
        );

        let mut repainted = legal;
        repainted.0[corner[0]] = legal.0[corner[0]].lookalike();
        let error = repainted.to_cube().unwrap_err();
        assert_eq!(
            (error.code, error.place),
            ("colour_count", Some(Place::Stickers { stickers: vec![corner[0]] }))
        );
    });
}
