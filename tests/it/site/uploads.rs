//! An option that is a file, on the form for a new table.

use crate::support::{App, Page};

const SMALL: &str = "Наш отсек\r\n. . . . . . F\r\n. . V . . . .\r\n. . . . A . .\r\n. + . . . . .\r\n. . . . . . .\r\nН . . . . . .\r\n";

#[test]
fn an_upload_is_previewed_and_then_played() {
    let app = App::start();
    let utf16: Vec<u8> = format!("\u{feff}{SMALL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ada = app.sign_in("ada@example.org");
    let preview = ada
        .get("/new/chuzhak")
        .form("Preview")
        .attach("compartment-file", &utf16)
        .submit()
        .expect(200, "not been made yet");
    assert_eq!(preview.texts("table.board tr").len(), 1 + 6);
    ada.get("/").expect(200, "not at any table");
    let seat = preview.press("Make the table").press("Add a bot").press("Start the game");
    assert_eq!(seat.texts("table.board tr").len(), 1 + 6);
}

#[test]
fn a_refused_file_is_kept_with_its_line_named() {
    let app = App::start();
    let form = app.sign_in("ada@example.org").get("/new/chuzhak").form("Make the table").set("shout", "Ho");
    let page = form.attach("compartment-file", SMALL.replace('A', "Q").as_bytes()).submit();
    assert!(page.status == 422 && page.texts(".alert")[0].to_lowercase().contains("line 4"), "{}", page.text());
    let form = page.form("Make the table");
    assert!(form.value("compartment").unwrap().contains(". Q ."));
    assert_eq!(form.value("shout"), Some("Ho"));
}

#[test]
fn each_skipped_line_is_listed_in_the_preview_and_by_the_command() {
    let (app, file) = (App::start(), format!("{SMALL}# vaccines: 9\n"));
    let skipped = [
        "Line 1 is skipped as a title or a remark: “Наш отсек”",
        "Line 8 is skipped as a title or a remark: “# vaccines: 9”",
    ];
    let form = app.sign_in("ada@example.org").get("/new/chuzhak").form("Preview");
    assert_eq!(form.set("compartment", &file).submit().texts(".notice li"), skipped);
    std::fs::write(app.scratch.folder().join("ship.txt"), file).unwrap();
    let made = app.scratch.run(&[
        "new-table",
        "chuzhak",
        "--player",
        "Ada",
        "--bots",
        "1",
        "--option",
        "compartment=ship.txt",
    ]);
    assert_eq!(made.status, Some(0));
    assert!(skipped.iter().all(|line| made.err.contains(&format!("ship.txt: {line}\n"))), "{}", made.err);
}

#[test]
fn a_file_that_is_not_text_is_named_and_stays_out_of_the_box() {
    let app = App::start();
    let form = app.sign_in("ada@example.org").get("/new/chuzhak").form("Make the table").set("compartment", "typed");
    let files: [(&[u8], &str); 6] = [
        (b"PK\x03\x04\x14\0\0\0xl/workbook.xml", "spreadsheet in .xlsx format"),
        (b"PK\x03\x04\x14\0\0\0mimetypeapplication/vnd.oasis.opendocument.spreadsheet", ".ods format"),
        (b"{\\rtf1\\ansi ..V.F\\par}", "save it as plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and more of the picture's bytes", "not a text file"),
        (b"", "That file is empty"),
        (b"\xef\xbb\xbf\r\n ", "That file is empty"),
    ];
    for (bytes, said) in files {
        let page = form.clone().attach("compartment-file", bytes).submit().expect(422, said);
        assert_eq!(page.form("Make the table").value("compartment"), Some("typed"));
        std::fs::write(app.scratch.folder().join("ship"), bytes).unwrap();
        let run = app.scratch.run(&["new-table", "chuzhak", "--bots", "2", "--option", "compartment=ship"]);
        assert!(run.status == Some(1) && run.err.contains(said), "{}", run.err);
    }
}

#[test]
fn the_site_starts_with_the_corridor_and_a_command_with_the_standard_board() {
    let app = App::start();
    let rows = |page: Page| page.texts("table.board tr").len() - 1;
    let form = app.sign_in("ada@example.org").get("/new/chuzhak").form("Preview");
    assert_eq!([rows(form.submit()), rows(form.set("built_in", "shaft").submit())], [15, 16]);
    assert_eq!(rows(app.browser().post_once("/play", &[("game", "chuzhak"), ("name", "Ada")])), 15);
    assert_eq!(rows(app.table("chuzhak", &["Ada", "Bo"], 0, &[]).players[0].page()), 12);
}

#[test]
fn the_end_page_and_the_last_mail_give_the_order_of_arrival() {
    let app = App::start();
    let game = app.table(
        "chuzhak",
        &["Ada", "Bo"],
        0,
        &["compartment=...F\n....\nHH..\ndeck: U x5, UU x5\nvaccines: 10\nfirst aid: 10"],
    );
    app.play_out(&game);
    let arrived = &game.players[0].state()["view"]["escaped"];
    let name = |place: usize| &game.players[arrived[place].as_u64().unwrap() as usize - 1].name;
    let order = format!("1. {}, 2. {}", name(0), name(1));
    game.players[0].page().expect(200, &order);
    app.mail().pop().unwrap().says(&order);
}
