//! An option that is a file, on the form for a new table.

use crate::support::App;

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
