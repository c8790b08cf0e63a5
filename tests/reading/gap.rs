//! Gap's layouts and moves.

use super::*;
use crate::gap::support::play;
use fewest::error::Place;
use fewest::gap::{self, Board, Card, ROWS, Rules};

type Grid = Vec<Vec<Option<Card>>>;

const DEAL: &str = "12 11 13\n21 23 22\n33 32 31\n41 42 43";

fn position(text: &str) -> String {
    gap::read(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}")).board.to_string()
}

fn refusal(text: &str) -> (&'static str, usize, usize) {
    fault(gap::read(text, None).expect_err(text))
}

fn any_deal() -> impl Strategy<Value = (Grid, Board)> {
    let deck = |ranks| {
        Vec::from_iter(
            (1..=4).flat_map(|suit| (1..=ranks).map(move |rank| Some(Card { suit, rank }))),
        )
    };
    ((2..=13u8).prop_map(deck).prop_shuffle(), any::<bool>()).prop_map(|(cards, is_montana)| {
        let board =
            Board::new(if is_montana { Rules::Montana } else { Rules::Gap }, &cards).unwrap();
        (cards.chunks(board.ranks().into()).map(Vec::from).collect(), board)
    })
}

fn any_game() -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), 0..30)
}

fn grid_of(board: &Board) -> Grid {
    let columns = usize::from(board.rules() == Rules::Montana)..=board.ranks().into();
    (0..ROWS)
        .map(|row| columns.clone().map(|column| board.card_at([row, column])).collect())
        .collect()
}

fn spell(card: Card, style: usize, ranks: u8) -> String {
    let (suit, rank) = (usize::from(card.suit - 1), usize::from(card.rank - 1));
    let letter = &"A23456789TJQK"[rank..=rank];
    match style {
        0 => card.number(ranks).to_string(),
        1 => card.number(13).to_string(),
        2 => gap::card_name(card),
        3 => format!("{}{letter}", &"SHDC"[suit..=suit]).to_lowercase(),
        4 => format!("{}{}", letter.replace('T', "10"), ["♠\u{fe0f}", "♡", "♦", "♣"][suit]),
        _ => char::from_u32((0x1f0a1 + 16 * suit + rank + usize::from(rank > 10)) as u32)
            .unwrap()
            .into(),
    }
}

/// A way to write a layout. It has the separator, quotation mark and title, then the styles of the
/// cards, gaps and rows, and then the way in which the text is saved.
type Style = ([&'static str; 3], (usize, Index, u8), Saving);

fn any_style() -> impl Strategy<Value = Style> {
    let marks = [
        one_of(&[" ", ",", ", ", ";", "\t", " | "]),
        one_of(&["", "", "\"", "'"]),
        one_of(&[
            "",
            "",
            "Deal 12\n",
            "Bob's game (12/25), hard\n",
            "7\n",
            "第一局\n",
            "Deal 3\nc1,c2,c3\n",
        ]),
    ];
    (marks, (0..6usize, any::<Index>(), 0..6u8), any_saving())
}

fn write(grid: &Grid, ranks: u8, style: &Style) -> String {
    let &([separator, quote, title], (style, gap, shape), ref saving) = style;
    let gaps = ["0", ".", "-", "_", "--", "null", ""];
    let may_be_empty = !matches!(separator, " " | " | ") && ranks > 4;
    let gap = *gap.get(&gaps[..gaps.len() - usize::from(!may_be_empty)]);
    let cell = |cell: &Option<Card>| {
        format!("{quote}{}{quote}", cell.map_or(gap.into(), |card| spell(card, style, ranks)))
    };
    let rows: Vec<String> =
        grid.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator)).collect();
    let body = match shape {
        0 => rows.join(" / "),
        1 => rows.join(separator),
        2 => format!("[[{}]]", rows.join("],\n [")),
        3 => format!("[{}]", rows.join(separator)),
        _ => rows.join("\n"),
    };
    saving.apply(&format!("{title}{body}"))
}

#[test]
fn every_mix_of_spellings_reads_back() {
    for_all(2000, (any_deal(), any_game(), any_style()), |((deal, dealt), game, style)| {
        let played = play(dealt, &game).0;
        for (grid, board, rules) in
            [(deal, dealt, Some(dealt.rules())), (grid_of(&played), played, None)]
        {
            let text = write(&grid, board.ranks(), &style);
            assert_eq!(gap::read(&text, rules).map(|reading| reading.board), Ok(board), "{text:?}");
        }
        assert_eq!(position(&played.to_string()), played.to_string());
    });
}

#[test]
fn a_lost_or_repeated_card_is_never_read() {
    let slips = (any_deal(), any::<bool>(), (0..ROWS, any::<Index>(), 0..3), any_style());
    for_all(2000, slips, |((deal, board), as_dealt, (row, at, slip), style)| {
        let mut grid = if as_dealt { deal } else { grid_of(&board) };
        let row = &mut grid[row];
        let at = at.index(row.len());
        let Some(card) = row[at] else { return };
        match slip {
            0 => drop(row.remove(at)),
            1 => row.insert(at, Some(card)),
            _ => row[at] = Some(Card { suit: card.suit % 4 + 1, ..card }),
        }
        let text = write(&grid, board.ranks(), &style);
        assert!(gap::read(&text, None).is_err(), "{text:?}");
    });
}

#[test]
fn padding_tables_and_code_are_seen_through() {
    for text in [
        ",,,,\n,12,11,13,\n,21,23,22,\n,33,32,31,\n,41,42,43,\n,,,,",
        "12,11,13,\n21,23,22,\n33,32,31,\n41,42,43",
        "12 11 13\n\t\t21 23 22\n\t\t33 32 31\n\t\t41 42 43\n\t",
        "12\t\t11\t13\n21\t23\t\t22\n33\t32\t31\n41\t42\t43",
        "| a | b | c |\n|---|---|---|\n| 12 | 11 | 13 |\n| 21 | 23 | 22 |\n| 33 | 32 | 31 |\n| 41 | 42 | 43 |",
        "[12 11 13; 21 23 22; 33 32 31; 41 42 43]",
        "{{12, 11, 13,}, {21, 23, 22,}, {33, 32, 31,}, {41, 42, 43,},};",
        "[\n[\n12,\n11,\n13\n],\n[\n21,\n23,\n22\n],\n[33,32,31],[41,42,43]]",
        "[2S][AS][3S]\n[AH][3H][2H]\n[3D][2D][AD]\n[AC][2C][3C]",
        "[11][12][  ][13]\n[21][  ][23][22]\n[31][33][32][  ]\n[41][  ][42][43]",
        "11,12.0,,13.0\n21,0.0,23.0,22\n31,33.0,32.00,\n41,,42.0,43.0",
        "0 12 11 13\n0 21 23 22\n0 33 32 31\n0 41 42 43",
        "11 12 0 13\n0 21 23 22\n31 33 32 0\n0 41 42 43",
        ",0,1,2\n0,12,11,13\n1,21,23,22\n2,33,32,31\n3,41,42,43",
        "Row 1: 12 11 13\nRow 2: 21 23 22\nRow 3: 33 32 31\nRow 4: 41 42 43",
        r#"{"seed": 7, "rows": [[12, 11, 13], [21, 23, 22], [33, 32, 31], [41, 42, 43]], "won": true}"#,
        "deal = [[12, 11, 13], [21, 23, 22], [33, 32, 31], [41, 42, 43]]",
        &format!("Deal 3\n2026-03-04\nc1 c2 c3\n{DEAL}"),
        &DEAL.replace(' ', "\n"),
        &format!("```\n{DEAL}\n```"),
    ] {
        assert_eq!(position(text), position(DEAL), "{text:?}");
    }
}

#[test]
fn a_whole_column_of_empty_cells_can_be_the_gaps() {
    assert_eq!(position("11,12,\n21,22,\n31,32,\n41,42,"), "11 12 0 / 21 22 0 / 31 32 0 / 41 42 0");
    assert_eq!(position("12\t\n22\t\n32\t\n42\t"), "12 0 / 22 0 / 32 0 / 42 0");
    assert_eq!(position(";12\n;22\n;32\n;42"), "0 12 / 0 22 / 0 32 / 0 42");
    assert_eq!(position("12;;22;;32;;42;"), "12 0 / 22 0 / 32 0 / 42 0");
    assert_eq!(position("12,22\n,\n32,42\n,"), "12 22 / 0 0 / 32 42 / 0 0");
    assert_eq!(position("11 12\n21 22\n31 32\n41 42"), "11 0 12 / 21 0 22 / 31 0 32 / 41 0 42");
}

#[test]
fn blanks_in_aligned_columns_are_gaps() {
    let (mut read, mut refused) = (0, 0);
    let styles = (any::<bool>(), any::<bool>(), 1..3usize);
    for_all(
        1000,
        (any_deal(), any_game(), styles),
        |((_, dealt), game, (by_right, labelled, space))| {
            let board = play(dealt, &game).0;
            let grid = grid_of(&board);
            let cell = |card: &Option<Card>| {
                let name = card.map_or(String::new(), gap::card_name);
                (if by_right { format!("{name:>3}") } else { format!("{name:<3}") })
                    + &" ".repeat(space)
            };
            let line = |(row, number): (&Vec<_>, usize)| {
                let label = if labelled { format!("{number}: ") } else { String::new() };
                label + &String::from_iter(row.iter().map(cell)) + "\n"
            };
            let text = String::from_iter(grid.iter().zip(1..).map(line));
            // With a whole row or column of gaps, or gaps only at the ends, nothing may show.
            let has_inner_gap = |row: &Vec<Option<Card>>| {
                row.windows(3).any(|cells| matches!(cells, [Some(_), None, Some(_)]))
            };
            if board.ranks() < 5 || !grid.iter().any(has_inner_gap) {
                return;
            }
            match gap::read(&text, None) {
                Ok(reading) => {
                    assert_eq!(reading.board, board, "\n{text}");
                    read += 1;
                }
                Err(error) => {
                    assert_eq!(error.code, "blank_gap", "\n{text}");
                    refused += 1;
                }
            }
        },
    );
    assert!(read > 300 && refused > 10, "{read} read, {refused} refused");
    // This Blue Moon position could also be a deal of three ranks.
    assert_eq!(refusal("21    22 23\n11 12    13\n31 32 33\n41 42 43"), ("blank_gap", 1, 7));
}

#[test]
fn an_unreadable_layout_is_blamed_on_its_first_row() {
    let row = "2 of Hearts, Ace of Spades\n";
    for (title, rows, line) in [("", 4, 1), ("My deal\n", 4, 2), ("", 3, 1), ("", 9, 1)] {
        let error = gap::read(&format!("{title}{}", row.repeat(rows)), None).unwrap_err();
        assert!(error.message.contains("in row 1 "), "{error}");
        assert_eq!(fault(error), ("unknown_card", line, 1));
    }
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, expected) in [
        ("12 11 13\n21 23 22\n33 3Z 31\n41 42 43", ("unknown_card", 3, 4)),
        ("12 1l 13\n21 23 22\n33 32 31\n41 42 43", ("unknown_card", 1, 4)),
        ("N/A,11,13\n21,23,22\n33,32,31\n41,42,43", ("unknown_card", 1, 1)),
        ("12 11 13\n21 23.5 22\n33 32 31\n41 42 43", ("unknown_card", 2, 4)),
        ("My deal\n12 11 13\n21 23\n33 32 31\n41 42 43", ("row_length", 3, 1)),
        ("12 11 13\n21 23 22\n33 32 31\n41 42 44", ("card_not_in_deck", 4, 7)),
        ("12 11 13\n21 23 22\n33 32 31\n41 12 43", ("duplicate_card", 4, 4)),
        ("12 11 13\n21 23 0\n33 32 31\n41 42 43", ("gap_count", 2, 7)),
        ("12 11 13\n12 11 13\n21 23 22\n33 32 31\n41 42 43", ("row_count", 5, 1)),
        ("12 21 33 41\n11 23 32 42\n13 22 31 43", ("row_count", 3, 1)),
        ("11 12 0\n22 21 0\n31 32 0\n41 42 0", ("ace_column", 2, 1)),
        ("11    12 13\n21 22    23\n31 32 33\n41    42 43", ("blank_gap", 1, 7)),
        ("11\n\n12\n21\n\n22\n31\n\n32\n41\n\n42", ("row_count", 7, 1)),
        (",12,\n,22,\n,32,\n,42,", ("gap_count", 4, 4)),
        ("[[12, 11], [21, 22], [31, 32], [41, 42]", ("unmatched_bracket", 1, 1)),
        (" \n", ("empty_layout", 1, 1)),
    ] {
        assert_eq!(refusal(text), expected, "{text:?}");
    }
}

#[test]
fn a_duplicate_names_both_cells_and_the_missing_card_as_written() {
    let rows = ["AS 2S 0", "AH 0 2H", "AD 2S 0", "AC 0 2C"];
    let rows = rows.map(|row| row.split(' ').map(String::from).collect());
    let error = gap::read_rows(&rows, None).unwrap_err();
    assert_eq!(
        error.message,
        "2S is there twice: in row 1, place 2 and in row 3, place 2. Missing: 2D."
    );
    assert_eq!(error.place, Some(Place::Cells { cells: vec![[0, 1], [2, 1]] }));
}

#[test]
fn printed_moves_read_back() {
    for_all(500, (any_deal(), any_game()), |((_, board), game)| {
        let moves = play(board, &game).1;
        assert_eq!(gap::read_moves(&board, &gap::print_moves(&board, &moves)), Ok(moves));
    });
}

#[test]
fn a_bad_move_is_refused_with_its_place() {
    let board = gap::read("0 12 13 / 0 22 23 / 32 0 33 / 42 43 0", None).unwrap().board;
    for (text, expected) in [
        ("3D, 3D", ("illegal_move", 1, 5)),
        ("3D\n2H", ("ambiguous_move", 2, 1)),
        ("2H@3", ("illegal_move", 1, 1)),
        ("2H@5", ("unknown_card_move", 1, 1)),
        ("KS", ("illegal_move", 1, 1)),
    ] {
        assert_eq!(fault(gap::read_moves(&board, text).unwrap_err()), expected, "{text}");
    }
}
