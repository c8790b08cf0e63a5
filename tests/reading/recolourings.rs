//! The corrections that are offered for a complete entry with one or two wrong stickers.

use fewest::cube::entry::inspect;
use fewest::cube::geometry::STICKERS;
use fewest::cube::{Colour, Cube, PartialStickers, Stickers};
use fewest::random::Random;

/// Makes random cubes illegal with `mistake`, and returns how often the true cube is among the offers.
fn share_offered(mistake: fn(&mut Random, &mut Stickers)) -> f64 {
    const TRIALS: usize = 300;
    let mut random = Random::new(10);
    let (mut tried, mut offered) = (0, 0);
    while tried < TRIALS {
        let meant = Stickers::of(&Cube::random(&mut random), Colour::ALL);
        let mut entry = meant;
        mistake(&mut random, &mut entry);
        let recolourings = inspect(&entry.into()).recolourings;
        assert_eq!(recolourings.is_empty(), entry.legal_cube().is_some(), "{entry}");
        for recolouring in &recolourings {
            let changed = (0..STICKERS).filter(|&at| recolouring.colours.0[at] != entry.0[at]);
            assert_eq!(recolouring.stickers, changed.collect::<Vec<_>>());
            assert!(recolouring.colours.legal_cube().is_some());
        }
        tried += usize::from(!recolourings.is_empty());
        offered += usize::from(recolourings.iter().any(|recolouring| recolouring.colours == meant));
    }
    offered as f64 / TRIALS as f64
}

fn repaint(random: &mut Random, entry: &mut Stickers) {
    entry.0[random.below(STICKERS)] = Colour::ALL[random.below(6)];
}

#[test]
fn a_slip_is_nearly_always_offered() {
    let shares = [
        share_offered(repaint),
        share_offered(|random, entry| (0..2).for_each(|_| repaint(random, entry))),
        share_offered(|random, entry| entry.0.swap(random.below(STICKERS), random.below(STICKERS))),
        share_offered(|random, entry| {
            entry.0[9 * random.below(6)..].swap(random.below(9), random.below(9))
        }),
    ];
    assert!(shares[0] == 1.0 && shares.iter().all(|&share| share > 0.93), "{shares:?}");
}

#[test]
fn two_stickers_of_one_face_explain_a_parity_fault() {
    let faces = ["YOBRWOOWO", "YYWWRWGWO", "WRBGGGRBO", "GRYRYOROW", "RYGBOYGGW", "RBBBBYBGY"];
    let mut entry: PartialStickers = faces.concat().parse().unwrap();
    let inspection = inspect(&entry);
    assert_eq!(inspection.error.unwrap().code, "swapped_pieces");
    let offers: Vec<_> =
        inspection.recolourings.into_iter().map(|recolouring| recolouring.stickers).collect();
    assert!(offers[..3].contains(&vec![19, 23]), "{offers:?}");
    entry.0[0] = None;
    assert_eq!(inspect(&entry).recolourings, []);
}
