//! The contest judges, the checker and the generator.

use crate::common::{self, iterative_deepening};
use crate::gap::support::breadth_first;
use fewest::cube::{self, Cube, Face, Metric, Stickers, Turn};
use fewest::error::{Detail, Error, Place};
use fewest::judge::{CaseInput, Judge, MAX_CASES, Problem, generate};
use fewest::search::{Budget, MIB, Run, Search};
use proptest::{collection::vec, prelude::*, sample::Index};

const WON: &str =
    "12 13 14 15 16 17 21\n22 23 24 25 26 27 31\n32 33 34 35 36 37 41\n42 43 44 45 46 47 11\n";
const LONG: &str =
    "26 31 13 44 21 24 42\n17 45 23 25 41 36 11\n46 34 14 12 37 32 47\n16 43 27 35 22 33 15\n";
const LOST: &str =
    "27 14 22 35 32 46 33\n13 17 36 24 44 21 15\n43 16 45 47 23 11 26\n25 37 41 34 42 12 31\n";

fn judge(problem: Problem, input: &str) -> Judge {
    Judge::new(problem, input.into()).finish()
}

fn answers(problem: Problem, input: &str) -> String {
    let judge = judge(problem, input);
    assert_eq!(judge.error(), None);
    judge.output().into()
}

fn detail(error: &Error, name: &str) -> Option<usize> {
    error.details.iter().find_map(|found| match found {
        (key, Detail::Number(number)) if *key == name => Some(*number),
        _ => None,
    })
}

/// An error's code, case and line.
fn summary(error: &Error) -> (&'static str, Option<usize>, usize) {
    let Some(Place::Text { line, .. }) = error.place else { panic!("{error} has no place") };
    (error.code, detail(error, "case"), line)
}

fn scrambled(moves: &str, centres: &str) -> Stickers<char> {
    let centres: Vec<char> = centres.chars().collect();
    Stickers::of(&cube::read(moves, None).unwrap().cube, centres.try_into().unwrap())
}

fn net(stickers: &Stickers<char>) -> String {
    use Face::*;
    let mut net = String::new();
    for band in [&[U][..], &[L, F, R, B], &[D]] {
        for row in 0..3 {
            let colours =
                band.iter().flat_map(|&face| &stickers.0[face as usize * 9 + row * 3..][..3]);
            net.extend(colours.flat_map(|&colour| [colour, ' ']).chain(['\n']));
        }
    }
    net
}

fn cube_file(scrambles: &[&str]) -> String {
    let nets: Vec<String> =
        scrambles.iter().map(|moves| net(&scrambled(moves, "wbgyro"))).collect();
    format!("{}\n{}", nets.len(), nets.join("\n"))
}

fn assert_reproduces(problem: Problem, name: &str) {
    let [input, output] = ["in", "out"].map(|end| common::reference(&format!("{name}.{end}")));
    assert_eq!(answers(problem, &input), output);
}

#[test]
fn the_reference_file_is_reproduced() {
    assert_reproduces(Problem::Cube, "cube/judge");
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_problems_samples_are_reproduced() {
    assert_reproduces(Problem::Gap, "gap/judge");
    assert_reproduces(Problem::Cube, "cube/judge-sample");
}

#[test]
fn ties_go_to_the_lower_face_and_to_clockwise() {
    assert_eq!(answers(Problem::Cube, &cube_file(&["R2", "R L'"])), "2\n2 1\n2 1\n2\n0 1\n2 -1\n");
}

#[test]
fn a_net_is_solved_exactly_when_turns_give_each_face_one_colour() {
    let (mut flipped, mut miscounted) = (scrambled("R", "wbgyro"), scrambled("R", "wbgyro"));
    flipped.0.swap(7, 19);
    miscounted.0[0] = 'x';
    let nets = [
        flipped,
        miscounted,
        scrambled("R U", "wwwwww"),
        scrambled("F", "wbgwro"),
        scrambled("R U F D L B", "wbgwro"),
    ];
    let file = format!("5\n{}", nets.map(|stickers| net(&stickers)).concat());
    assert_eq!(answers(Problem::Cube, &file), "-1\n-1\n0\n1\n1 -1\n-1\n");
}

#[test]
fn every_scramble_gets_the_first_of_its_shortest_solutions() {
    use Face::*;
    let order = [L, F, R, B, U, D].map(|face| [1, 3].map(|quarters| Turn::new(face, quarters)));
    let order = order.as_flattened();
    // Sequences of up to three turns are listed by length and then in the contest's order, so the
    // first one that solves a cube is the judge's answer for it.
    let mut sequences = vec![Vec::new()];
    for index in 0..1 + 12 + 12 * 12 {
        let prefix = sequences[index].clone();
        sequences.extend(order.iter().map(|&turn| [&prefix[..], &[turn]].concat()));
    }
    let mut seen = std::collections::HashSet::new();
    for solution in sequences {
        let cube = Cube::SOLVED.after(&Turn::undo(&solution));
        if seen.insert(cube) {
            let file = format!("1\n{}", net(&scrambled(&cube.to_string(), "wbgyro")));
            assert_eq!(judge(Problem::Cube, &file).cases()[0].turns, solution);
        }
    }
    assert_eq!(seen.len(), 1 + 12 + 114 + 1068);
}

#[test]
fn files_are_taken_as_people_save_them() {
    for problem in [Problem::Gap, Problem::Cube] {
        // Long enough to be cleaned in several pieces.
        let clean = generate(problem, 1, 80);
        let expected = answers(problem, &clean);
        let full_width = |next: char| match next {
            '!'..='~' => char::from_u32(next as u32 + 0xfee0).unwrap(),
            ' ' => '\u{3000}',
            _ => next,
        };
        for saved in [
            format!("\u{feff}{}\u{1a}", clean.replace('\n', "\r\n")),
            format!("Sample Input\n\n{clean}\n\n"),
            clean.replace('\n', "\r"),
            clean.replace("\n\n", "\n").trim_end().into(),
            clean.replace('\n', " \n\n"),
            clean.replace('\n', " "),
            clean.replace(' ', "\t"),
            clean.replace(' ', "\u{a0}"),
            clean.replace(' ', ", ").replace(", , , , , , ", ""),
            clean.chars().map(full_width).collect(),
            clean.to_uppercase(),
        ] {
            assert_eq!(answers(problem, &saved), expected, "{saved}");
        }
    }
    assert_eq!(answers(Problem::Gap, &format!("2 {LONG}{WON}").replace(' ', "\n")), "33\n0\n");
    assert_eq!(answers(Problem::Gap, "0"), "");
}

#[test]
fn an_error_has_its_case_and_line_and_the_answers_before_it() {
    let too_many = format!("{}\n{WON}", MAX_CASES + 1);
    let small = "12 13 11\n22 23 21\n32 33 31\n42 43 41\n";
    for (input, expected, output) in [
        (
            format!("3\n{WON}\n{}{WON}", LONG.replace("45", "4x")),
            ("unknown_card", Some(2), 8),
            "0\n",
        ),
        (format!("3\n{WON}\n{}{WON}", LONG.replace(" 14", "")), ("row_length", Some(2), 9), "0\n"),
        (format!("2\n{LOST}{}", LONG.replace("15", "26")), ("duplicate_card", Some(2), 9), "-1\n"),
        (format!("2\n{small}\n{small}"), ("case_size", Some(1), 2), ""),
        (
            format!("2\n{}\n{WON}", WON.replace('\n', " ").replace("12 ", "")),
            ("case_size", Some(1), 2),
            "",
        ),
        (format!("2\n{WON}{}", &WON[..42]), ("row_count", Some(2), 7), "0\n"),
        (format!("3\n{WON}{LONG}"), ("case_count", None, 10), "0\n33\n"),
        (format!("1\n{WON}\n{LONG}{LOST}"), ("case_count", None, 7), "0\n"),
        (WON.into(), ("count_missing", None, 1), ""),
        (String::new(), ("count_missing", None, 1), ""),
        (too_many, ("too_many_cases", None, 1), ""),
    ] {
        let judge = judge(Problem::Gap, &input);
        assert_eq!(
            (summary(judge.error().unwrap()), judge.output()),
            (expected, output),
            "{input}"
        );
    }
    let miscounted = judge(Problem::Gap, &format!("1\n{WON}{LONG}{LOST}"));
    let counts = ["expected", "found"].map(|name| detail(miscounted.error().unwrap(), name));
    assert_eq!(counts, [Some(1), Some(3)]);
}

#[test]
fn lines_are_counted_through_a_long_file() {
    let mut lines: Vec<String> =
        generate(Problem::Cube, 2, 300).lines().map(String::from).collect();
    lines[2494].pop();
    let judge = judge(Problem::Cube, &lines.join("\r\n"));
    assert_eq!(summary(judge.error().unwrap()), ("net_row_length", Some(250), 2495));
    assert_eq!(judge.output(), answers(Problem::Cube, &generate(Problem::Cube, 2, 249)));
}

#[test]
fn damaged_files_never_panic() {
    let noise = prop::sample::select(Vec::from_iter(" \n\r\t01279-w/[,\u{1a}\u{feff}白".chars()));
    let slips = vec((any::<Index>(), prop_oneof![0..3usize, 0..40usize], noise), 1..4);
    common::for_all(1000, (any::<bool>(), any::<u32>(), slips), |(is_cube, seed, slips)| {
        let problem = if is_cube { Problem::Cube } else { Problem::Gap };
        let mut text: Vec<char> = generate(problem, seed, 2).chars().collect();
        for (at, lost, added) in slips {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + lost), [added]);
        }
        let text: String = text.into_iter().collect();
        let judge = Judge::new(problem, text.clone()).checking(text).finish();
        assert!(
            judge
                .error()
                .map_or(judge.cases().len() == judge.count(), |error| error.place.is_some())
        );
    });
}

#[test]
fn the_checker_names_the_first_wrong_case_and_why() {
    let gap = (Problem::Gap, format!("3\n{WON}{LONG}{LOST}"));
    let cube = (Problem::Cube, cube_file(&["R L'", "R U F D L B", "U2"]));
    for ((problem, input), output, expected) in [
        (&gap, "0\r\n33\r\n\r\n-1", None),
        (&gap, "0\n34\n5", Some(("answer_too_long", Some(2), 2))),
        (&gap, "0\n32\n-1", Some(("answer_too_short", Some(2), 2))),
        (&gap, "-1\n33\n-1", Some(("missed_solution", Some(1), 1))),
        (&gap, "0\n33\n7", Some(("false_win", Some(3), 3))),
        (&gap, "Case 1: 0", Some(("bad_answer", Some(1), 1))),
        (&gap, "0\n33\n", Some(("output_ends", Some(3), 3))),
        (&gap, "0\n33\n-1\n0", Some(("extra_output", None, 4))),
        (&cube, "2\n0 1\n2 -1\n-1\n2\n4 1\n4 1\n", None),
        (&cube, "2\n2 -1\n0 1\n-1\n2\n4 -1\n4 -1\n", None),
        (&cube, "2\n2 1\n0 1\n-1\n2\n4 1\n4 1\n", Some(("turns_do_not_solve", Some(1), 1))),
        (&cube, "2\n0 1\n6 1", Some(("bad_face", Some(1), 3))),
        (&cube, "2\n0 2\n2 1", Some(("bad_direction", Some(1), 2))),
        (&cube, "2\n0 1\n2 -1\n6\n3 -1", Some(("false_solution", Some(2), 4))),
    ] {
        let judge = Judge::new(*problem, input.clone()).checking(output.into()).finish();
        assert_eq!(judge.mistake().map(|mistake| summary(&mistake.reason)), expected, "{output}");
        assert_eq!(judge.cases().len(), 3);
    }
    let judge = Judge::new(cube.0, cube.1).checking("1 2 -1".into()).finish();
    assert_eq!(judge.mistake().unwrap().turns, [Turn::new(Face::R, 3)]);
}

#[test]
fn generated_files_have_the_answers_of_the_textbook_searches() {
    for problem in [Problem::Gap, Problem::Cube] {
        let judge = judge(problem, &generate(problem, 7, 150));
        for case in judge.cases() {
            let length = match &case.puzzle {
                CaseInput::Gap(board) => shortest(breadth_first(*board, 64 * MIB)),
                CaseInput::Cube(net) => {
                    let cube: Cube = net.to_cube().unwrap();
                    shortest(iterative_deepening(cube, Metric::Quarter, Some(5)))
                }
            };
            assert_eq!(case.length, length);
        }
        for wanted in [None, Some(0)] {
            assert!(judge.cases().iter().any(|case| case.length == wanted));
        }
    }
}

fn shortest(search: impl Search<Context = ()>) -> Option<usize> {
    let outcome = Run::new(search, Budget::UNLIMITED).finish(&mut (), &|| 0.0).job.outcome();
    outcome.length.map(|length| length as usize)
}
