//! Several processes on one database.

use turnpost::engine::{Actor, Seat, Span};
use turnpost::service::table;

use super::crowd::{Crowd, Table, moves_made, repeats, take_over};
use super::node::{Node, first_mail, until};
use crate::support::{Browser, Scratch};
use crate::transport::sink::Sink;

/// All at once, on a database that none of them has made yet.
fn start_three(scratch: &Scratch, sink: &Sink) -> [Node; 3] {
    [(); 3].map(|()| Node::launch(scratch, &sink.url())).map(Node::ready)
}

fn stop(nodes: impl IntoIterator<Item = Node>) {
    for mut node in nodes {
        super::node::signal("TERM", node.process.id());
        assert!(node.ended().success());
    }
}

#[test]
fn nodes_that_start_together_share_players_and_send_each_mail_once() {
    let (scratch, sink) = (Scratch::new(), Sink::start());
    let nodes = start_three(&scratch, &sink);
    let crowd = Crowd::at(&nodes.each_ref());
    crowd.play_during(&scratch, || crowd.wait_for_moves(120));
    for node in &nodes {
        assert!(!node.logged().contains("ERROR"), "{}", node.logged());
    }
    stop(nodes);
    assert_eq!(repeats(&crowd.audit(scratch, &sink)), 0);
}

#[test]
fn the_others_carry_on_when_a_node_is_killed() {
    let (scratch, sink) = (Scratch::new(), Sink::start());
    let [first, second, third] = start_three(&scratch, &sink);
    let crowd = Crowd::at(&[&first, &second, &third]);
    crowd.play_during(&scratch, || {
        for doomed in [first, second] {
            crowd.go_to(&[&doomed, &third]);
            crowd.wait_for_moves(20);
            crowd.go_to(&[&third]);
        }
        crowd.wait_for_moves(20);
    });
    drop(third);
    crowd.audit(scratch, &sink);
}

#[test]
fn a_node_that_lives_sends_the_mail_that_a_killed_one_had_claimed() {
    let (scratch, sink, hung) = (Scratch::new(), Sink::start(), Sink::start());
    // The mail has arrived, but the answer that says so never ends.
    hung.answer(".", "250-wait");
    Table::make(&scratch, "antidote", "none").unwrap();
    scratch.sql("DELETE FROM outbox WHERE job LIKE '%started%'").unwrap();
    let doomed = Node::start(&scratch, &hung.url());
    let first = first_mail(&hung);
    let survivor = Node::start(&scratch, &sink.url());
    drop(doomed);
    Table::make(&scratch, "antidote", "none").unwrap();
    assert_ne!(first_mail(&sink).recipient, first.recipient, "the older mail is still leased");
    // Five minutes go by for the lease.
    scratch.sql("UPDATE outbox SET due_at = due_at - 300000 WHERE id = (SELECT min(id) FROM outbox)").unwrap();
    until("it goes again", || sink.take().iter().any(|mail| mail.message_id == first.message_id));
    stop([survivor]);
}

#[test]
fn each_timeout_falls_once() {
    let (scratch, sink) = (Scratch::new(), Sink::start());
    let nodes = start_three(&scratch, &sink);
    let tables = [(); 6].map(|()| Table::make(&scratch, "chuzhak", "1s").unwrap());
    let browser = Browser::new(&nodes[0].url);
    for table in &tables {
        let export = format!("/t/{}/export.json", table.id);
        until("two turns time out", || browser.get(&export).body.matches(r#""by":"timeout""#).count() >= 2);
    }
    drop(browser);
    stop(nodes);
    assert_eq!(repeats(&sink.take()), 0);
    let app = take_over(scratch, &sink);
    for table in &tables {
        assert!(moves_made(&app, &table.id).len() >= 2);
        let ledger = table::public_view(&app.service, &table.id).unwrap().position.ledger;
        for seat in Seat::all(ledger.seat_count()) {
            let missed =
                ledger.entries.iter().filter(|entry| entry.by == Actor::Timeout && entry.mover() == Some(seat));
            let times: Vec<_> = missed.map(|entry| entry.at).collect();
            assert!(times.windows(2).all(|pair| pair[1] - pair[0] >= Span::seconds(1)), "{times:?}");
        }
    }
}

#[test]
fn a_limit_is_counted_across_nodes() {
    let (scratch, sink) = (Scratch::new(), Sink::start());
    let nodes = start_three(&scratch, &sink);
    let ask = |node: &Node| {
        Browser::new(&node.url).get("/sign-in").form("Mail me a link").set("address", "ada@example.org").submit().status
    };
    let statuses: Vec<u16> = std::thread::scope(|scope| {
        let asking: Vec<_> = nodes.iter().cycle().take(15).map(|node| scope.spawn(|| ask(node))).collect();
        asking.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let count = |wanted| statuses.iter().filter(|status| **status == wanted).count();
    assert_eq!((count(200), count(429)), (10, 5));
}
