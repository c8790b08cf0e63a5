//! What is said about a cube while it is being entered.

use super::*;
use fewest::cube::entry::{conflicting_stickers, inspect};
use fewest::cube::geometry::{self, CORNERS, EDGES, STICKERS};
use fewest::cube::{Colour, Cube, Face, PartialStickers, Stickers};

const CENTRES: [usize; 6] = [4, 13, 22, 31, 40, 49];

fn any_scheme() -> impl Strategy<Value = Stickers> {
    (any_cube(), Just(Colour::ALL).prop_shuffle())
        .prop_map(|(cube, colours)| Stickers::of(&cube, colours))
}

fn without(stickers: Stickers, cleared: &[usize]) -> PartialStickers {
    let mut stickers = PartialStickers::from(stickers);
    cleared.iter().for_each(|&at| stickers.0[at] = None);
    stickers
}

/// Every legal cube that fits, by trying every way to use up the colours.
fn completions(entry: PartialStickers, found: &mut Vec<PartialStickers>) {
    let Some(at) = entry.0.iter().position(Option::is_none) else {
        return found.extend(entry.legal_cube().map(|_| entry));
    };
    for colour in Colour::ALL.map(Some) {
        if entry.0.iter().filter(|&&other| other == colour).count() < 9 {
            let mut next = entry;
            next.0[at] = colour;
            completions(next, found);
        }
    }
}

#[test]
fn forced_stickers_and_dead_ends_match_trying_everything() {
    let (mut dead, mut open) = (0, 0);
    let swap = prop::option::weighted(0.33, [0..STICKERS, 0..STICKERS]);
    let pieces = vec((0..5, any::<[Index; 2]>()), 6);
    for_all(600, (any_scheme(), swap, pieces), |(mut stickers, swap, pieces)| {
        if let Some([one, other]) = swap {
            stickers.0.swap(one, other);
        }
        // Clearing most of a few pieces leaves real choices; scattered stickers seldom do.
        let mut cleared = Vec::new();
        for (kind, [piece, kept]) in pieces {
            match kind {
                _ if cleared.len() >= 6 => break,
                0 => cleared.push(*piece.get(&CENTRES)),
                1 | 2 => cleared.extend(&piece.get(&CORNERS)[kept.index(2)..]),
                _ => cleared.extend(&piece.get(&EDGES)[kept.index(3) / 2..]),
            }
        }
        let entry = without(stickers, &cleared);
        let mut found = Vec::new();
        completions(entry, &mut found);
        let inspection = inspect(&entry);
        assert_eq!(inspection.error.is_some(), found.is_empty(), "{entry}");
        let agreed = |at: usize| match found.first() {
            Some(first) if found.iter().all(|other| other.0[at] == first.0[at]) => first.0[at],
            _ => entry.0[at],
        };
        assert_eq!(inspection.forced, Stickers(std::array::from_fn(agreed)), "{entry}");
        assert_eq!(inspection.cube.is_some(), found.len() == 1, "{entry}");
        (dead, open) = (dead + usize::from(found.is_empty()), open + usize::from(found.len() > 1));
    });
    assert!(dead > 50 && open > 50, "{dead} dead and {open} open entries");
}

#[test]
fn a_true_entry_is_never_contradicted_in_whatever_order_it_is_made() {
    let orders = Just(Vec::from_iter(0..STICKERS)).prop_shuffle();
    for_all(20, (any_scheme(), orders), |(stickers, order)| {
        for painted in 0..=STICKERS {
            let inspection = inspect(&without(stickers, &order[painted..]));
            assert_eq!(inspection.error, None);
            assert_eq!(inspection.left.iter().sum::<i8>() as usize, STICKERS - painted);
            let mut pairs = inspection.forced.0.iter().zip(stickers.0);
            assert!(pairs.all(|(&forced, truth)| forced.is_none_or(|forced| forced == truth)));
        }
    });
}

#[test]
fn an_early_slip_is_blamed_on_its_stickers() {
    let solved = Stickers::of(&Cube::SOLVED, Colour::ALL);
    let blame = |painted: &[(usize, char)]| {
        let mut entry = Stickers([None; STICKERS]);
        for at in CENTRES.into_iter().chain(EDGES[11]).chain(CORNERS[7]) {
            entry.0[at] = Some(solved.0[at]);
        }
        painted.iter().for_each(|&(at, colour)| entry.0[at] = Colour::from_letter(colour));
        let error = inspect(&entry).error.unwrap();
        let Some(Place::Stickers { stickers }) = error.place else { panic!("{error}") };
        (error.code, stickers)
    };
    let ([up, right], [other_up, front]) = (EDGES[0], EDGES[1]);
    assert_eq!(blame(&[(up, 'W'), (right, 'Y')]), ("no_such_piece", vec![up, right]));
    assert_eq!(blame(&[(13, 'W')]), ("duplicate_centre", vec![4, 13]));
    assert_eq!(
        blame(&[(up, 'W'), (right, 'G'), (other_up, 'G'), (front, 'W')]),
        ("duplicate_piece", vec![up, right, other_up, front])
    );
    let five_white: Vec<_> = EDGES[..5].iter().map(|edge| (edge[0], 'W')).collect();
    assert_eq!(
        blame(&five_white),
        ("conflicting_stickers", five_white.iter().map(|pair| pair.0).collect())
    );
}

#[test]
fn a_twist_flip_or_swap_is_named_only_when_no_sticker_is_blank() {
    let blanks = [EDGES[9][0], CORNERS[6][0]];
    for (swaps, code, involved) in [
        (vec![EDGES[0]], "flipped_edge", 23),
        (
            vec![[CORNERS[0][0], CORNERS[0][1]], [CORNERS[0][1], CORNERS[0][2]]],
            "twisted_corner",
            23,
        ),
        (vec![[EDGES[0][1], EDGES[1][1]]], "swapped_pieces", 46),
    ] {
        let mut stickers = Stickers::of(&Cube::SOLVED, Colour::ALL);
        swaps.iter().for_each(|&[first, second]| stickers.0.swap(first, second));
        assert_eq!(inspect(&stickers.into()).error.unwrap().code, code);
        let unfinished = without(stickers, &blanks);
        let error = inspect(&unfinished).error.unwrap();
        assert_eq!((error.code, error.place), ("conflicting_stickers", None));
        assert_eq!(conflicting_stickers(&unfinished).unwrap().len(), involved);
    }
}

/// Enters `typed` face by face, and checks the advice after each face. Returns how many faces were
/// entered when the mistake was first noticed.
fn enter_with_one_slip(typed: Stickers, meant: Stickers) -> usize {
    let mut entry = without(meant, &Vec::from_iter((0..STICKERS).filter(|at| at % 9 != 4)));
    let mut noticed = 6;
    for (face, count) in [Face::F, Face::R, Face::B, Face::L, Face::U].into_iter().zip(1..) {
        entry.face_mut(face).copy_from_slice(PartialStickers::from(typed).face(face));
        let inspection = inspect(&entry);
        assert!(inspection.repairs.is_empty() && inspection.recolourings.is_empty(), "{entry}");
        if let Some(error) = inspection.error {
            assert!(!error.message.contains("real cube"), "{entry}: {error}");
            noticed = noticed.min(count);
        }
    }
    assert_eq!(inspect(&typed.into()).recolourings[0].colours, meant);
    noticed
}

#[test]
fn one_wrong_sticker_is_never_blamed_on_the_real_cube() {
    let mut noticed_early = 0;
    for_all(400, (any_cube(), 0..STICKERS, 1..6usize), |(cube, at, shift)| {
        let meant = Stickers::of(&cube, Colour::ALL);
        let mut typed = meant;
        typed.0[at] = Colour::ALL[(meant.0[at] as usize + shift) % 6];
        if !CENTRES.contains(&at) {
            noticed_early += usize::from(enter_with_one_slip(typed, meant) < 6);
        }
    });
    assert!(noticed_early > 200, "{noticed_early}");
}

#[test]
fn a_slip_that_looks_like_a_fault_of_the_cube_is_found_with_the_last_face() {
    let five_faces = "OGWGWGGOO YYGORWOYB RBBWGYYBG ????Y???? BRYYOOYWG RWWBBRROB";
    let mut entry: PartialStickers = five_faces.replace(' ', "").parse().unwrap();
    let error = inspect(&entry).error.unwrap();
    assert_eq!((error.code, error.place), ("conflicting_stickers", None));
    entry.0[7] = Some(Colour::Red);
    let meant = inspect(&entry).forced.complete().unwrap();
    let mut typed = meant;
    typed.0[7] = Colour::Orange;
    enter_with_one_slip(typed, meant);
}

fn turn_face(stickers: Stickers, face: Face, quarters: i8) -> Stickers {
    (0..quarters.rem_euclid(4)).fold(stickers, |before, _| {
        let mut after = before;
        for at in (0..STICKERS).filter(|&at| geometry::face_of(at) == face) {
            after.0[geometry::rotate_sticker(at, face)] = before.0[at];
        }
        after
    })
}

#[test]
fn faces_entered_the_wrong_way_up_are_repaired() {
    let wrong_ways = (Just(Face::ALL).prop_shuffle(), vec(1..4i8, 1..=6));
    for_all(60, (any_scheme(), wrong_ways), |(stickers, (faces, quarters))| {
        let entry = faces
            .into_iter()
            .zip(quarters)
            .fold(stickers, |entry, (face, by)| turn_face(entry, face, by));
        let repairs = inspect(&entry.into()).repairs;
        assert!(repairs.iter().any(|repair| repair.colours == stickers), "{entry}");
        assert!(repairs.is_sorted_by_key(|repair| repair.faces.len()));
        for repair in repairs {
            let mended = repair
                .faces
                .iter()
                .fold(entry, |entry, turn| turn_face(entry, turn.face, turn.quarters));
            assert_eq!((mended, inspect(&mended.into()).error), (repair.colours, None));
        }
    });
}
