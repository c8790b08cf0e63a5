//! The corrections that are offered for a complete entry with one or two wrong stickers.

use fewest::cube::entry::inspect;
use fewest::cube::geometry::STICKERS;
use fewest::cube::{Colour, Cube, PartialStickers, Stickers};
use fewest::random::Random;

/// Makes random cubes illegal with `slip`, and returns how often the true cube is among the offers.
fn share_offered(slip: fn(&mut Random, &mut Stickers)) -> f64 {
    const TRIALS: usize = 300;
    let mut random = Random::new(10);
    let (mut tried, mut offered) = (0, 0);
    while tried < TRIALS {
        let meant = Stickers::of(&Cube::random(&mut random), Colour::ALL);
        let mut entry = meant;
        slip(&mut random, &mut entry);
        let slips = inspect(&entry.into()).slips;
        assert_eq!(slips.is_empty(), entry.legal_cube().is_some(), "{entry}");
        for slip in &slips {
            let changed = (0..STICKERS).filter(|&at| slip.colours.0[at] != entry.0[at]);
            assert_eq!(slip.stickers, changed.collect::<Vec<_>>());
            assert!(slip.colours.legal_cube().is_some());
        }
        tried += usize::from(!slips.is_empty());
        offered += usize::from(slips.iter().any(|slip| slip.colours == meant));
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
    let offers: Vec<_> = inspection.slips.into_iter().map(|slip| slip.stickers).collect();
    assert!(offers[..3].contains(&vec![19, 23]), "{offers:?}");
    entry.0[0] = None;
    assert_eq!(inspect(&entry).slips, []);
}
