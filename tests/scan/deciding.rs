//! Deciding a cube from the measured colours of its faces. tests/package/scan.test.js has the tests
//! that start from pictures.

use fewest::cube::{self, Colour, Cube, Stickers, Turn};
use fewest::random::Random;
use fewest::scan::cube::{Reading, Samples, decide};
use std::array;

type Letters = [char; 9];

fn colour_of(letter: char) -> [u8; 3] {
    match letter {
        'W' => [220, 215, 200],
        'Y' => [215, 200, 40],
        'G' => [25, 150, 70],
        'B' => [25, 70, 160],
        'R' => [180, 30, 35],
        'O' => [225, 95, 25],
        // Halfway between red and orange.
        _ => [203, 59, 30],
    }
}

fn turned(face: Letters, turns: usize) -> Letters {
    (0..turns).fold(face, |face, _| [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|at| face[at]))
}

fn faces_of(stickers: &Stickers) -> [Letters; 6] {
    array::from_fn(|face| array::from_fn(|cell| stickers.0[9 * face + cell].letter()))
}

/// A face under an exposure of its own, with a little noise.
fn measure(face: Letters, random: &mut Random) -> Samples {
    let exposure = 60 + random.below(50);
    let mut channel = |value: u8| (usize::from(value) * exposure / 100 + random.below(7)) as u8;
    face.map(|letter| colour_of(letter).map(&mut channel))
}

fn shown_anyhow(mut faces: [Letters; 6], random: &mut Random) -> Vec<Samples> {
    random.shuffle(&mut faces);
    faces.map(|face| measure(turned(face, random.below(4)), random)).to_vec()
}

fn read(stickers: &Stickers, random: &mut Random) -> Reading {
    decide(&shown_anyhow(faces_of(stickers), random)).reading.expect("six faces were shown")
}

fn scrambled(random: &mut Random) -> Stickers {
    Stickers::of(&Cube::random(random), Colour::ALL)
}

fn after(moves: &str) -> Stickers {
    Stickers::of(&cube::read(moves, None).unwrap().cube, Colour::ALL)
}

#[test]
fn any_colour_scheme_is_found_and_held_with_white_up() {
    let random = &mut Random::new(1);
    // The usual scheme, the Japanese one, and one with green opposite white.
    for scheme in ["WRGYOB", "WRGBOY", "WYRGBO"] {
        let mut doubted = 0;
        for _ in 0..8 {
            let centres =
                array::from_fn(|face| Colour::from_letter(scheme.as_bytes()[face].into()).unwrap());
            let stickers = Stickers::of(&Cube::random(random), centres);
            let reading = read(&stickers, random);
            assert_eq!((reading.stickers, reading.faulty), (stickers, None));
            doubted += usize::from(!reading.doubts.is_empty());
        }
        // Now and then a face fits another way up too.
        assert!(doubted <= 1, "{scheme}");
    }
}

#[test]
fn a_solved_cube_is_read_without_a_doubt() {
    let stickers = after("");
    let reading = read(&stickers, &mut Random::new(2));
    assert_eq!(reading, Reading { stickers, doubts: vec![], faulty: None });
}

#[test]
fn a_cube_that_no_turns_can_solve_is_reported_as_seen() {
    let random = &mut Random::new(3);
    let faults: [(&str, &[(usize, usize)]); 3] = [
        ("twisted_corner", &[(8, 9), (9, 20)]),
        ("flipped_edge", &[(7, 19)]),
        ("swapped_pieces", &[(7, 5), (19, 10)]),
    ];
    for (code, swaps) in faults {
        for _ in 0..6 {
            let mut stickers = scrambled(random);
            swaps.iter().for_each(|&(one, other)| stickers.0.swap(one, other));
            assert_eq!(stickers.to_cube().unwrap_err().code, code);
            let reading = read(&stickers, random);
            assert_eq!(reading.faulty, Some(stickers));
            assert!(reading.stickers.legal_cube().is_some());
            let changed = |at: &usize| reading.stickers.0[*at] != stickers.0[*at];
            assert!((0..54).filter(changed).all(|at| reading.doubts.contains(&at)));
        }
    }
}

#[test]
fn the_pieces_settle_one_misread_sticker() {
    let random = &mut Random::new(4);
    for at in (0..54).step_by(5) {
        let stickers = scrambled(random);
        let mut misread = stickers;
        misread.0[at] =
            if stickers.0[at] == Colour::White { Colour::Yellow } else { Colour::White };
        assert_eq!(read(&misread, random).stickers, stickers, "sticker {at}");
    }
}

#[test]
fn stickers_that_two_cubes_explain_alike_are_doubted() {
    let random = &mut Random::new(5);
    let stickers = scrambled(random);
    // Exchanging red and orange on two pairs of edges leaves a cube legal.
    let mut blurred = faces_of(&stickers);
    let mut unclear = Vec::new();
    for edge in cube::geometry::EDGES {
        for (at, other) in [(edge[0], edge[1]), (edge[1], edge[0])] {
            if "RO".contains(stickers.0[at].letter()) && "WY".contains(stickers.0[other].letter()) {
                blurred[at / 9][at % 9] = '?';
                unclear.push(at);
            }
        }
    }
    unclear.sort_unstable();
    assert_eq!(decide(&shown_anyhow(blurred, random)).reading.unwrap().doubts, unclear);
}

#[test]
fn the_order_of_showing_picks_among_cubes_that_look_alike() {
    let random = &mut Random::new(6);
    // Each has the same faces as the other, some of them another way up.
    for moves in ["R", "L'"] {
        let stickers = after(moves);
        let [up, right, front, down, left, back] = faces_of(&stickers);
        let as_in_a_net = [up, right, front, down, left, back];
        let rolled = [front, right, back, left, turned(up, 3), turned(down, 3)];
        for faces in [as_in_a_net, rolled, rolled.map(|face| turned(face, 1))] {
            let reading = decide(&faces.map(|face| measure(face, random))).reading.unwrap();
            assert_eq!(reading.stickers, stickers, "{moves}");
            assert!(!reading.doubts.is_empty());
        }
    }
}

#[test]
fn a_face_of_another_cube_is_always_doubted() {
    let random = &mut Random::new(7);
    for _ in 0..4 {
        let stickers = scrambled(random);
        let mut shown = faces_of(&stickers).map(|face| measure(face, random)).to_vec();
        shown.insert(0, measure(faces_of(&scrambled(random))[5], random));
        let decision = decide(&shown);
        assert_eq!(decision.face_numbers[..2], [None, Some(0)]);
        let reading = decision.reading.unwrap();
        assert_eq!(reading.stickers, stickers);
        assert!(reading.doubts.iter().filter(|&at| at / 9 == 5).count() > 1);
        assert!(!decide(&shown[..6]).reading.unwrap().doubts.is_empty());
    }
}

#[test]
fn two_whole_cubes_are_not_read_as_one_even_if_they_are_one_turn_apart() {
    let random = &mut Random::new(9);
    for index in 0..6 {
        let cube = Cube::random(random);
        let other =
            if index < 2 { Cube::random(random) } else { cube.turn(Turn::from_index(index)) };
        let faces = [cube, other].map(|cube| faces_of(&Stickers::of(&cube, Colour::ALL)));
        let shown = faces.map(|faces| shown_anyhow(faces, random)).concat();
        assert!(!decide(&shown).reading.unwrap().doubts.is_empty(), "{cube}");
    }
}

#[test]
fn a_repeat_with_one_sticker_in_glare_raises_no_doubt() {
    let random = &mut Random::new(10);
    let stickers = scrambled(random);
    let mut shown = shown_anyhow(faces_of(&stickers), random);
    for mut face in faces_of(&stickers) {
        face[0] = 'W';
        shown.push(measure(turned(face, 1), random));
    }
    assert_eq!(decide(&shown).reading, Some(Reading { stickers, doubts: vec![], faulty: None }));
}

fn mirrored(stickers: &Stickers) -> [Letters; 6] {
    faces_of(stickers).map(|face| [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|at| face[at]))
}

#[test]
fn mirrored_pictures_give_the_real_cube_with_a_doubt_and_the_other_reading() {
    let random = &mut Random::new(11);
    for scheme in ["WRGYOB", "WRGBOY"].repeat(4) {
        let centres = array::from_fn(|face| Colour::from_letter(scheme.as_bytes()[face].into()));
        let stickers = Stickers::of(&Cube::random(random), centres.map(Option::unwrap));
        let decision = decide(&shown_anyhow(mirrored(&stickers), random));
        let (reading, as_pictured) = (decision.reading.unwrap(), decision.as_pictured.unwrap());
        assert_eq!(reading.stickers, stickers);
        assert!(reading.doubts.contains(&13) && reading.doubts.contains(&40));
        let [up, right, front, down, left, back] = mirrored(&stickers);
        assert_eq!(faces_of(&as_pictured.stickers), [up, left, front, down, right, back]);
        assert_eq!(decide(&shown_anyhow(faces_of(&stickers), random)).as_pictured, None);
    }
}

#[test]
fn mirrored_pictures_of_a_nearly_solved_cube_are_never_surely_another_cube() {
    let random = &mut Random::new(12);
    for moves in
        ["", "R", "R2", "R U", "R2 U2", "R U R' U'", "M2 E2 S2", "M E M' E'", "R2 U2 F2 D2"]
    {
        let stickers = after(moves);
        let reading = decide(&shown_anyhow(mirrored(&stickers), random)).reading.unwrap();
        assert!(reading.stickers == stickers || !reading.doubts.is_empty(), "{moves}");
    }
}

#[test]
fn samples_of_no_cube_are_never_read() {
    let random = &mut Random::new(8);
    for count in [0, 1, 5, 6, 24] {
        let mut noise = |_| array::from_fn(|_| array::from_fn(|_| random.below(256) as u8));
        let noisy: Vec<Samples> = (0..count).map(&mut noise).collect();
        let grey = (0..count).map(|at| [[(at * 51) as u8; 3]; 9]).collect();
        for samples in [noisy, grey] {
            assert!(decide(&samples).reading.is_none_or(|reading| !reading.doubts.is_empty()));
        }
    }
}
