//! Lists of people, as they are pasted.

use serde::Deserialize;
use turnpost::person::ContactList;

use super::lobby;
use crate::support::App;

/// The samples are model-written and model-labelled.
#[derive(Deserialize)]
struct Sample {
    what: String,
    pasted: String,
    /// It is None where someone has no address.
    people: Option<Vec<(String, String)>>,
    /// It is enough that such a list is refused, or shown for checking.
    #[serde(default)]
    is_beyond_us: bool,
}

fn people(list: &ContactList) -> Vec<(String, String)> {
    list.contacts.iter().map(|contact| (contact.name.clone(), contact.address.to_string())).collect()
}

fn read(pasted: &str) -> Vec<String> {
    people(&ContactList::read(pasted).unwrap()).into_iter().map(|(name, address)| format!("{name}|{address}")).collect()
}

#[test]
fn every_sample_gives_the_right_people_or_is_shown_first() {
    let samples: Vec<Sample> = serde_json::from_str(include_str!("../../rosters.json")).unwrap();
    let mut wrong = Vec::new();
    for sample in samples {
        let list = ContactList::read(&sample.pasted);
        let is_sure = list.as_ref().is_ok_and(|list| list.to_check().is_none());
        let found = list.as_ref().ok().map(people);
        let must_be_read = sample.people.is_some() && !sample.is_beyond_us;
        if must_be_read && found != sample.people || !must_be_read && is_sure {
            wrong.push(format!(
                "{} (sure: {is_sure}): {:?} gives {list:?}, not {:?}",
                sample.what, sample.pasted, sample.people
            ));
        }
        if let Some(shown) = list.ok().and_then(|list| list.to_check()) {
            let again = ContactList::read(&shown.text).unwrap();
            assert!(again.to_check().is_none() && Some(people(&again)) == found, "{}", shown.text);
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_typed_list_may_be_parted_by_anything() {
    assert_eq!(
        read("a@x.org, B@X.org;c@x.org\r\nd@x.org e@x.org,"),
        ["|a@x.org", "|b@x.org", "|c@x.org", "|d@x.org", "|e@x.org"]
    );
    assert_eq!(read("Ada Lovelace <Ada@X.org>, \"Bo, jr\" <bo@x.org>"), ["Ada Lovelace|ada@x.org", "Bo, jr|bo@x.org"]);
    assert_eq!(read("Lovelace, Ada <ada@x.org>; 김민준 <kim@x.kr>"), ["Lovelace, Ada|ada@x.org", "김민준|kim@x.kr"]);
    assert_eq!(
        read("Ada\tada@x.org\n'bo@x.org' <bo@x.org>\nmailto:cy@x.org."),
        ["Ada|ada@x.org", "|bo@x.org", "|cy@x.org"]
    );
    assert_eq!(read("ada@x.org (Ada), Bo (bo@x.org), ADA@x.org"), ["Ada|ada@x.org", "Bo|bo@x.org"]);
    assert_eq!(read("ivan@почта.рф"), ["|ivan@xn--80a1acny.xn--p1ai"]);
}

#[test]
fn numbers_bullets_and_conjunctions_are_no_names() {
    for pasted in [
        "a@x.org and b@x.org",
        "a@x.org, and b@x.org",
        "a@x.org or b@x.org",
        "a) a@x.org\n#2 b@x.org",
        "a@x.org И b@x.org",
        "a@x.org 및 b@x.org",
        "1. a@x.org\n2. b@x.org",
        "1) a@x.org 2) b@x.org",
        "• a@x.org\n* b@x.org",
        "1\ta@x.org\n2\tb@x.org",
        "\u{3164} <a@x.org>, b@x.org",
    ] {
        assert_eq!(read(pasted), ["|a@x.org", "|b@x.org"], "{pasted}");
    }
    assert_eq!(read("1.Amy <a@x.org> and Tom and Sue <b@x.org>"), ["Amy|a@x.org", "Tom and Sue|b@x.org"]);
}

#[test]
fn neither_a_team_nor_a_sentence_passes_for_a_name() {
    assert_eq!(read("Email\tTeam name\tPlayer\na@x.org\tOxford\tAda"), ["Ada|a@x.org"]);
    assert_eq!(read("Email\tClub name\tNickname\na@x.org\tOxford\tAda"), ["Ada|a@x.org"]);
    for pasted in ["Hi all: a@x.org, b@x.org", "Please invite a@x.org", "Pet name,Your name,Email\nRex,Ada,a@x.org"] {
        assert!(ContactList::read(pasted).unwrap().to_check().is_some(), "{pasted}");
    }
}

#[test]
fn nobody_is_silently_left_out() {
    for pasted in [
        "Amy <a@x.org>, Tom, Sue <s@x.org>",
        "Tom, Sue <s@x.org>, Amy <a@x.org>",
        "Amy <a@x.org> and Tom, Sue <s@x.org>",
        "Amy <a@x.org>, Tom",
        "Ada Park\ta@x.org\nBo Kim\ta@x.org",
        "a@x.org, bo.x.org",
        "ada",
        "ada, bo@x.org",
        "a@x.org; bo.x.org",
        "a@@x.org",
        "a@x..org",
        "Ada <ada>",
        "a b@",
        "Tom\t\nSue\ts@x.org",
        "Sue\ts@x.org\nTom\t",
        "Sue,s@x.org\nTom,tom.x.org",
    ] {
        assert!(
            ContactList::read(pasted).map_or_else(|why| why.id == "bad-address", |list| list.to_check().is_some()),
            "{pasted}"
        );
    }
}

#[test]
fn a_name_in_doubt_is_shown_before_any_mail_goes() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    let pasted = "Spring cup\nBo Kim\tSeoul\tbo@example.org\nCy Lee\tBusan\tcy@example.org";
    let shown =
        page.form("Send invitations").set("addresses", pasted).submit().expect(200, "Nobody has been invited yet");
    assert!(app.mail().is_empty() && shown.text().contains("left out: “Spring cup”"));
    assert_eq!(shown.texts("textarea"), ["\"Bo Kim\" <bo@example.org> \"Cy Lee\" <cy@example.org>"]);
    shown.press("Send invitations").expect(200, "The invitations are on their way");
    assert_eq!(app.mail().len(), 2);
}

#[test]
fn the_rows_of_a_form_for_the_largest_roster_fit() {
    let app = App::start();
    let form = app.sign_in("olga@example.org").get("/new/chuzhak/season").form("Make the season");
    let row = |number| {
        format!("2027. 1. 3 오후 9:15:02\tplayer{number}@example.org\t김민준\t{}\n", "열심히 하겠습니다 ".repeat(5))
    };
    let pasted = "타임스탬프\t이메일 주소\t이름\t한마디\n".to_owned() + &(0..200).map(row).collect::<String>();
    let manage = form.set("title", "Cup").submit().form("Send invitations").set("addresses", &pasted).submit();
    assert_eq!(manage.texts("li bdi"), ["김민준"; 200]);
}
