//! Compartment files as people save them, and the compartment as a log stores it.

use serde_json::{Value, json};
use turnpost::catalog::Edition;
use turnpost::games::chuzhak::{Chuzhak, Compartment, Options, STANDARD_FILE};

use super::given::{cards, options};
use turnpost::engine::{Game, Refusal, Viewer, listed};
use turnpost::present::{Block, Language, Presenter, Words};

use crate::conformance::started;

const GRID: [&str; 4] = ["..V.F", ".....", ".A.+.", "HH..."];
const SPACED: &str = "4  . . V . F\n3  . . . . .\n2  . A . + .\n1  H H . . .\n   a b c d e\n";
const BARE: &str = "..V.F\n.....\n.A.+.\nHH...\n";
const CSV: &str = ".,.,V,.,F\n.,.,.,.,.\n.,A,.,+,.\nH,H,.,.,.\n";
const SHEET: &str = ",a,b,c,d,e\n4,,,V,,F\n3,,,,,\n2,,A,,+,\n1,H,H,,,\n";

/// Without the line that it quotes.
fn refusal(file: &str) -> String {
    let said = Words::english().refusal(&Compartment::parse(file).expect_err(file));
    match (said.split_once(", “"), said.split_once("”: ")) {
        (Some((line, _)), Some((_, cause))) => format!("{line}: {cause}"),
        _ => said,
    }
}

fn assert_refusals(cases: &[(String, &str)]) {
    for (file, start) in cases {
        assert!(refusal(file).starts_with(start), "{file}\ngives: {}", refusal(file));
    }
}

#[test]
fn every_way_of_saving_a_grid_gives_the_same_compartment() {
    let quoted = |line: &str| line.split(',').map(|cell| format!("\"{cell}\"")).collect::<Vec<_>>().join(",") + "\n";
    let mut files = vec![
        SPACED.replace(' ', ""),
        SPACED.replace(' ', "\u{a0}"),
        SPACED.replace("  .", "\t.").replace("  H", "\tH"),
        format!("   a b c d e\n{SPACED}"),
        format!("abcde\n{BARE}"),
        BARE.replace("...", "…"),
        "..V.F 4\n..... 3\n.A.+. 2\nHH... 1".to_owned(),
        "..V.F # the pods\n// a remark\n.....\n.A.+.\nHH...".to_owned(),
        format!("sep=|\n{}", SHEET.replace(',', "|")),
        format!("sep=;\n{}", SHEET.replace(',', ";")),
        format!("My ship,,,,,,\n,,,,,,\n{},,,,,,\n", SHEET.replace('\n', ",\n")),
        format!(",,,,\n{},,,,\n", CSV.replace('\n', ",,\n,,,,,,\n")),
        CSV.lines().map(|line| format!(",,{line}\n")).collect(),
        SHEET.lines().map(quoted).collect(),
        ",,V,,F\n.,,,,\n,A,,+,\nH,H,,,".to_owned(),
        "a,b,c,d,e,\n,,V,,F,\n,,.,,,\n,A,,+,,\nH,H,,,,".to_owned(),
    ];
    for file in [SPACED, BARE, CSV, SHEET] {
        files.extend(["\r\n", "\r", "\n\n", "  \n"].map(|end| file.replace('\n', end)));
        files.extend([";", "\t", ", "].map(|separator| file.replace(',', separator)));
        let titles = ["\u{feff}", "Отсек № 2\n", "A map of a ship\n=====\n\n", "Haven\n", "# By Ada, 2031\n"];
        files.extend(titles.map(|title| format!("{title}{file}")));
        files.extend([file.to_lowercase(), file.replace('H', "Н").replace('A', "а"), format!("```text\n{file}```")]);
    }
    for file in files {
        let compartment = Compartment::parse(&file).unwrap_or_else(|why| panic!("{file}\n{why:?}"));
        assert_eq!(compartment.layout().lines(), GRID, "{file}");
        assert_eq!(compartment.deck(), Compartment::standard().deck());
        assert_eq!(compartment.tokens(), Compartment::standard().tokens());
    }
}

fn uploaded_in(language: Language, bytes: &[u8]) -> Result<Compartment, Refusal> {
    Compartment::parse(&Edition::find("chuzhak").unwrap().option_file("compartment", bytes, language)?)
}

fn uploaded(bytes: &[u8]) -> Result<Compartment, Refusal> {
    uploaded_in(Language::ENGLISH, bytes)
}

#[test]
fn utf_16_and_the_code_pages_of_korea_and_russia_are_read() {
    let russian = format!("Отсек\r\n{}", SHEET.replace('H', "Н").replace(',', "\t"));
    let utf_16: Vec<u8> = format!("\u{feff}{russian}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let korean = format!("백신,1,,,,\r\n{SHEET}");
    let cp949 = encoding_rs::EUC_KR.encode(&korean).0;
    for bytes in [&utf_16[..], &encoding_rs::WINDOWS_1251.encode(&russian).0, &cp949] {
        assert_eq!(uploaded(bytes).unwrap().layout().lines(), GRID);
    }
    assert_eq!(uploaded(&cp949).unwrap().tokens(), Compartment::parse(&korean).unwrap().tokens());

    // These six letters are also three valid Korean characters.
    let deck = encoding_rs::WINDOWS_1251.encode(&format!("колода: UU x10\n{BARE}")).0.into_owned();
    assert_eq!(uploaded_in(Language::from_tag("ru").unwrap(), &deck).unwrap().deck().len(), 10);
}

#[test]
fn a_wrong_guess_at_the_encoding_is_named_and_never_gives_another_board() {
    let mut refused = 0;
    for clean in [SPACED, BARE, CSV, SHEET, STANDARD_FILE] {
        let expected = Compartment::parse(clean).unwrap().layout().lines();
        // A Russian keyboard gives these twins of the grid's letters, and a few lone letters are hard to guess from.
        for twins in [&[("H", "Н")][..], &[("A", "А")], &[("H", "Н"), ("A", "А")]] {
            let file = twins.iter().fold(clean.to_owned(), |file, (latin, twin)| file.replace(latin, twin));
            let bytes = encoding_rs::WINDOWS_1251.encode(&file).0;
            for language in Language::all() {
                match uploaded_in(language, &bytes) {
                    Ok(read) => assert_eq!(read.layout().lines(), expected, "{file}"),
                    Err(why) => {
                        assert_eq!(why.id, "file-encoding-guessed", "{file}");
                        refused += 1;
                    }
                }
            }
        }
    }
    assert!(refused > 0, "no file here is misread, so this tests nothing");

    let unmarked: Vec<u8> = BARE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(Words::english().refusal(&uploaded(&unmarked).unwrap_err()).contains("encoding"));
    let mistyped = format!("# Мой первый отсек\n{}", BARE.replace('V', "Q"));
    assert_eq!(uploaded(&encoding_rs::WINDOWS_1251.encode(&mistyped).0).unwrap_err().id, "chuzhak-file-unknown-symbol");
}

#[test]
fn every_way_of_writing_a_deck_gives_the_same_cards() {
    let decks = [
        "deck: UU x8, URD x2",
        "Deck = 2×urd 8×uu",
        "cards: 8 х UU; 2 х URD",
        "deck,UU,8,URD,2,,,",
        "deck: URD UU URD\ndeck: UU*7",
        "deck:\nUU 8\n\nURD 2",
    ];
    for deck in decks {
        for file in [format!("{BARE}{deck}"), format!("{deck}\n{SPACED}")] {
            let expected = cards("UU UU UU UU UU UU UU UU URD URD");
            assert_eq!(options(&file).compartment.deck(), expected, "{file}");
        }
    }
}

#[test]
fn every_way_of_writing_the_tokens_gives_the_same_numbers() {
    for tokens in ["vaccines: 5\nfirst aid: 0", "First-aid = 0\nVaccine 5", "vaccines;5;;\n\"first_aid\";\"0\";;"] {
        let tokens = options(&format!("{BARE}{tokens}")).compartment.tokens();
        assert_eq!((tokens.vaccines, tokens.first_aid), (5, 0));
    }
}

#[test]
fn a_slip_is_never_taken_for_a_title_or_a_comment() {
    assert_refusals(&[
        (BARE.replace("..V.F", "..VXF"), "Line 1: “X” is not a square."),
        (BARE.replace('V', "В"), "Line 1: “B” is not a square."),
        (SPACED.replace("F\n", "F  the escape pods are up here\n"), "Line 1: “T” is not a square."),
        (SHEET.replace("F\n", "F,escape pods\n"), "Line 2: “E” is not a square."),
        (BARE.replace("..V.F", "#.V.F"), "Line 1: # is not a square"),
        (CSV.replace(".,.,V", "#REF!,.,V"), "Line 1: # is not a square"),
        (format!("vacines: 5\n{BARE}"), "Line 1: “vacines: 5” is not a row of the grid, nor a setting"),
        (format!("5 vaccines each\n{BARE}"), "Line 1: “5 vaccines each” is not a row"),
        (format!("dek: UU x20\n{BARE}"), "Line 1: “dek: UU x20” is not a row"),
        (format!("{BARE}\nвакцины пять"), "Line 6: “вакцины пять” is not a row"),
    ]);
}

#[test]
fn an_ambiguous_file_is_refused_with_its_line() {
    assert_refusals(&[
        (BARE.replace("..V.F", "..VF"), "Line 1: this row has 4 squares, but others have 5."),
        (SPACED.replace("3  .", "3  . ."), "Line 2: this row has 6 squares, but others have 5."),
        (SPACED.replace("3  .", "."), "Line 2: this row should be numbered 3."),
        ("1 ..V.F\n2 .....\n3 HH...".to_owned(), "Line 3: this row should be numbered 1."),
        (SPACED.replace("F\n", "F 5\n"), "Line 1: this row has a different number at each end."),
        (SPACED.replace(" e\n", "\n"), "Line 5: there are 4 column letters, but the rows are 5 wide."),
        (SPACED.repeat(2), "Line 6: the grid goes on below its column letters."),
        (CSV.replace('.', ""), "Line 2: this empty row could be floor or a gap."),
        (",,V,,F,\n,A,,+,,\nH,H,,,,".to_owned(), "Line 1: the empty cells at the edge could be floor or a margin."),
        (".,,V,F\n.,,.,.\nH,,H,.".to_owned(), "Line 1: the empty column could be floor or a gap."),
        (format!("{BARE}Card,Count\nUU,6\nUR,\nUL,6"), "Line 7: this card’s count is missing."),
        (format!("{BARE}\n{BARE}"), "Line 6: the whole grid starts again here."),
        (format!("ooVoo\n{BARE}"), "Line 1: “O” is not a square."),
        (format!("vaccines five\n{BARE}"), "Line 1: “vaccines five” is not a row of the grid"),
        (BARE.replacen('\n', " vaccines 5\n", 1), "Line 1: a setting stands beside the grid."),
        (format!("{BARE}deck: UU 10 UR"), "Line 5: it is not clear which count goes with which card."),
        (format!("{BARE}vaccines: 1\nvaccines: 2"), "Line 6: these tokens are already set on line 5."),
    ]);
}

#[test]
fn an_unplayable_file_is_refused_with_its_line() {
    assert_refusals(&[
        ("Just a title".to_owned(), "The compartment file has no grid."),
        (BARE.replace('H', "."), "Lines 1 to 4: the grid has no entrance hatch."),
        (BARE.replace('F', "."), "Lines 1 to 4: the grid has no finish."),
        ("\nH....F".to_owned(), "Line 2: there are too few start squares."),
        ("....\nHHHH\nFHHH\nHH..".to_owned(), "Line 3: there is no way to the finish."),
        ("F.\n..\n..\n..\nHH\ndeck: UUUU x10".to_owned(), "Line 1: there is no way to the finish."),
        (format!("{BARE}deck: UU x9"), "Line 5: the deck has too few cards. It has 9, and two players need 10."),
        (format!("{BARE}deck: UU x10, ULR x1"), "Line 5: “ULR” is not a card."),
        (format!("{BARE}deck: UU UP"), "Line 5: “UP” is not a card."),
        (format!("{BARE}vaccines: 2.5"), "Line 5: give the starting tokens as one whole number"),
        (format!("{BARE}vaccines: -1"), "Line 5: give the starting tokens as one whole number"),
    ]);
}

#[test]
fn the_limits_are_exact() {
    let grid = |width: usize, height: usize| {
        let floor = format!("{}\n", ".".repeat(width)).repeat(height - 1);
        format!("{floor}HH{}F\n", ".".repeat(width - 3))
    };
    options(&format!("{}deck: UU x199, UUUURRRR x1\nvaccines: 10", grid(26, 26)));
    assert_refusals(&[
        (grid(27, 26), "Line 1: the grid is too big."),
        (grid(26, 27), "Line 27: the grid is too big."),
        (format!("{BARE}deck: UU x200\ndeck: UR"), "Line 6: the deck has too many cards."),
        (format!("{BARE}deck: UU x99999999999999999999999"), "Line 5: the deck has too many cards."),
        (format!("{BARE}deck: UUUURRRRR x10"), "Line 5: “UUUURRRRR” is not a card."),
        (format!("{BARE}first aid: 11"), "Line 5: give the starting tokens as one whole number from 0 to 10"),
        (format!("{BARE}{}", "\n".repeat(64 * 1024)), "That file is too big for a compartment"),
    ]);
}

#[test]
fn a_table_seats_only_as_many_as_have_a_start_square_and_a_hand() {
    assert_eq!(Chuzhak::seats(&options(BARE)), 2..=3);
    assert_eq!(Chuzhak::seats(&options(&format!("{BARE}deck: U x14"))), 2..=2);
    let with_a_pocket = options("..F\n...\nHHH\n.HH\ndeck: U x20");
    assert_eq!(listed(with_a_pocket.compartment.layout().starts()), "a1, a3, b3, c3");
    assert_eq!(Chuzhak::seats(&with_a_pocket), 2..=3, "a1 has no way out");
}

#[test]
fn a_stored_compartment_is_checked_as_strictly_as_a_file() {
    let stored = json!(options(BARE));
    assert_eq!(serde_json::from_value::<Options>(stored.clone()).unwrap(), options(BARE));
    let changes: [(&str, Value); 14] = [
        ("grid", json!([])),
        ("grid", json!([""])),
        ("grid", json!(["..F", "..", "HH."])),
        ("grid", json!(["..f", "...", "HH."])),
        ("grid", json!(["...", "...", "HH."])),
        ("grid", json!(["FH.", "HH.", "..."])),
        ("grid", json!(vec!["H..F"; 27])),
        ("deck", json!(vec!["U"; 9])),
        ("deck", json!(vec!["U"; 201])),
        ("deck", json!(vec![""; 10])),
        ("deck", json!((["UU", "U"].repeat(5)))),
        ("vaccines", json!(11)),
        ("first_aid", json!(null)),
        ("eggs", json!(96)),
    ];
    for (key, value) in changes {
        let mut forged = stored.clone();
        forged["compartment"][key] = value;
        assert!(serde_json::from_value::<Options>(forged.clone()).is_err(), "{forged}");
    }
}

#[test]
fn the_examples_in_the_manual_mean_what_it_says() {
    let manual = include_str!("../../../docs/compartments.md");
    let blocks = |language| manual.split("```").filter_map(move |block| block.strip_prefix(language));
    let mut files = blocks("text\n");
    assert_eq!(files.next(), Some(STANDARD_FILE));
    let stored: Value = serde_json::from_str(blocks("json\n").next().unwrap()).unwrap();
    let small: Vec<Value> = files.map(|file| json!(options(file))).collect();
    assert_eq!(small, [stored.clone(), stored.clone(), stored]);
}

#[test]
fn settings_are_read_in_the_sites_own_words() {
    let expected = Compartment::parse(&format!("{BARE}vaccines: 5\nfirst aid: 4\ndeck: UU x6, UR x4")).unwrap();
    for settings in [
        "вакцины 5\nаптечки 4\nКолода: UU x6, UR x4\n",
        "ВАКЦИН: 5\nАптечка = 4\nкарты;UU;6;UR;4\n",
        "백신 5개\n구급 토큰: 4\n덱: UU x6, UR x4\n",
        "Cards and board from my box\nvaccine tokens 5\nfirst-aid tokens: 4\ncards UU 6 UR 4\n",
    ] {
        assert_eq!(Compartment::parse(&format!("{settings}{BARE}")).as_ref(), Ok(&expected), "{settings}");
    }
}

#[test]
fn a_refusal_quotes_its_row_and_a_mistyped_top_row_is_no_title() {
    for (file, quote) in [
        (format!("XX.VX\n{BARE}"), "Line 1, “XX.VX”: “X” is not a square"),
        (format!("5 QQ.VQ\n{SPACED}"), "Line 1, “5 QQ.VQ”: “Q” is not a square"),
        (BARE.replace(".A.+.", ".A.+"), "Line 3, “.A.+”: this row has 4 squares"),
    ] {
        let said = Words::english().refusal(&Compartment::parse(&file).unwrap_err());
        assert!(said.starts_with(quote), "{said}");
    }
    for title in ["Cargo", "Mine.", "Ship no. 2", "Deck of the ship (second try) 🚀", "Cards and board: mine"] {
        assert_eq!(Compartment::parse(&format!("{title}\n{BARE}")), Compartment::parse(BARE));
    }
}

#[test]
fn a_deck_may_have_a_heading_and_a_setting_beside_the_grid_is_named() {
    let grid = ",a,b,c,d\n3,,,V,F\n2,,,,\n1,H,H,,\n";
    let with_heading = Compartment::parse(&format!("{grid},,,,\nCard,Count,,,\nUU,6,,,\nUR,4,,,\n")).unwrap();
    assert_eq!(with_heading, Compartment::parse(&format!("{grid}deck: UU x6, UR x4")).unwrap());
    let beside = Compartment::parse(&grid.replace("V,F", "V,F,,First aid,2")).unwrap_err();
    assert_eq!(beside.id, "chuzhak-file-setting-beside");
}

#[test]
fn a_start_with_no_way_out_is_not_offered() {
    let file = ". . . . . F\n. . . . . .\n. . . . . .\n. . . . . .\nH H . . . .\ndeck: UU x10";
    let options = options(file);
    let table = started::<Chuzhak>(&options, 2, 0);
    let seen = table.observation(Viewer::Seat(table.ledger().waiting_for()[0])).unwrap();
    let offered = Chuzhak::menu(&seen.view).legal_moves();
    assert_eq!(
        (seen.view.public.free_starts().count(), offered),
        (3, vec!["start b2".to_owned(), "start c1".to_owned()])
    );
    let preview = Chuzhak::preview(&options, Words::english());
    let [Block::Board(board), Block::Text(seats), ..] = &preview[..] else { panic!("{preview:?}") };
    assert_eq!(board.cells().filter(|cell| cell.glyph == "S").count(), 2);
    assert!(seats.contains("Nobody can start on a2,"), "{seats}");
}
