//! What holds for the text of any puzzle: encodings, places, limits and quoting.

use super::*;
use fewest::text::{MAX_INPUT_BYTES, decode};
use fewest::{cube, gap};

#[test]
fn files_are_utf_8_or_marked_utf_16() {
    for text in ["R U’\r\n", "Ｒ２ Ｕ", "我的牌 7♥ 🂡 1", "R"] {
        let marked = format!("\u{feff}{text}");
        let utf_16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| marked.encode_utf16().flat_map(order).collect());
        for bytes in utf_16.into_iter().chain([Vec::from(text), Vec::from(&*marked)]) {
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }
    // Tools that know nothing of UTF-16 end a file with a single byte.
    assert_eq!(decode(b"\xff\xfeR\0\x1a").unwrap(), "R");
}

#[test]
fn other_bytes_are_harmless_in_a_title_or_comment_and_refused_elsewhere() {
    let cube = |bytes: &[u8]| moves_or_fault(&decode(bytes).map_err(fault)?, None);
    for harmless in
        [&b"R U // L'Ha\xff-les-Roses"[..], b"Caf\xe9 cup\nR U", b"\xb4\xf2\xc2\xd2: R U"]
    {
        assert_eq!(cube(harmless).as_deref(), Ok("R U"));
    }
    for (bytes, expected) in [
        (&b"R Q // \xe9"[..], ("unknown_move", 1, 3)),
        (b"R\nU\x92 F", ("not_text", 2, 2)),
        (b"\x93R U\nF D", ("not_text", 1, 1)),
        (b"R\xa0U\nF D", ("not_text", 1, 2)),
        (b"R\0 \0U\0", ("not_text", 1, 2)),
        (b"\xff\xfe\0\0R\0\0\0", ("not_text", 1, 1)),
    ] {
        assert_eq!(cube(bytes), Err(expected), "{bytes:?}");
    }
    let gap = |first: &[u8]| {
        let text = decode(&[first, b" 13\n21 22 23\n31 32 33\n42 41 43"].concat()).unwrap();
        gap::read(&text, None).map(|reading| reading.board.ranks()).map_err(fault)
    };
    assert_eq!(gap(b"Caf\xe9\n12 11"), Ok(3));
    assert_eq!(gap(b"Caf\xe9\n12 1x"), Err(("unknown_card", 2, 4)));
    assert_eq!(gap(b"12\xa011"), Err(("not_text", 1, 3)));
}

#[test]
fn a_terminals_colour_codes_are_dropped_unless_they_are_all_there_is() {
    assert_eq!(moves_or_fault("\u{1b}[1;31mR\u{1b}[m U", None).as_deref(), Ok("R U"));
    assert_eq!(moves_or_fault("\u{1b}[1mR Q", None), Err(("unknown_move", 1, 7)));
    assert_eq!(cube::read("\u{1b}[41m  \u{1b}[0m", None).unwrap_err().code, "not_text");
}

#[test]
fn places_count_characters_of_the_original() {
    let error = cube::read("\u{feff}R\r\nU\rF\u{200b}　Ｑ", None).unwrap_err();
    assert_eq!(fault(error), ("unknown_move", 3, 4));
}

#[test]
fn quoted_text_is_short_and_harmless() {
    let text = format!("\u{1b}c\u{202e}{{limit}}{}", "Q".repeat(1000));
    for error in [cube::read(&text, None).unwrap_err(), gap::read(&text, None).unwrap_err()] {
        assert!(error.message.contains("U+001BcU+202E") && error.message.len() < 200, "{error}");
    }
}

#[test]
fn the_size_limit_is_exact() {
    let longest = " ".repeat(MAX_INPUT_BYTES);
    assert!(cube::read(&longest, None).is_ok());
    assert_eq!(cube::read(&(longest + " "), None).unwrap_err().code, "input_too_long");
}

#[test]
fn arbitrary_text_gets_a_reading_or_a_finished_message() {
    let parts: Vec<&str> = "R~U'~r2~x~M~w~i~UUUUUUUUU~WYG~UF~11~12~21~22~31~32~41~42~0~.~-~AS~10♥~1.~9999~(~)~[~]~,~;~:~|~/~//~/*~\"~'~ ~ ~ ~\n~\n~\t~@~%~²~\u{1a}~\0~🂡~(2f)~U:~{~}~=~E1~prime~red ~Scramble: ~12.34~x2~^~\u{1b}[0m~\u{fffd}~row~https://alg.cubing.net/?alg=".split('~').collect();
    let board = gap::read("0 12 / 0 22 / 32 0 / 42 0", None).unwrap().board;
    let format =
        prop::sample::select(&[None, None, Some(cube::Format::Net), Some(cube::Format::Reid)][..]);
    // Each text draws on only a few parts, so that some have the shape of a format.
    let texts = (vec(one_of(&parts), 2..12), vec(any::<Index>(), 0..40), format);
    for_all(10_000, texts, |(few, choices, format)| {
        let text: String = choices.iter().map(|choice| *choice.get(&few)).collect();
        let errors = [
            cube::read(&text, format).err(),
            gap::read(&text, None).err(),
            gap::read_moves(&board, &text).err(),
        ];
        for error in errors.into_iter().flatten() {
            assert!(
                error.message.ends_with('.') && !error.message.contains(char::is_control),
                "{text:?}"
            );
        }
    });
}
