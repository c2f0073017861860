//! What this machine does with the same libraries and no Turnpost.

use std::net::TcpListener;
use std::path::Path;
use std::time::{Duration, Instant};

use actix_web::{App, HttpResponse, HttpServer, web};
use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::r2d2::{ConnectionManager, Pool};

diesel::table! {
    rows (list, number) {
        list -> Integer,
        number -> Integer,
        text -> Text,
    }
}

type Readers = Pool<ConnectionManager<SqliteConnection>>;

fn create(file: &Path) -> SqliteConnection {
    let mut conn = SqliteConnection::establish(&file.to_string_lossy()).unwrap();
    let table = "CREATE TABLE rows (list INTEGER, number INTEGER, text TEXT, PRIMARY KEY (list, number)) WITHOUT ROWID";
    conn.batch_execute(&format!("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; {table}")).unwrap();
    conn
}

fn insert(conn: &mut SqliteConnection, number: i32) {
    let text = format!("Event {number}: a player discards a card");
    let row = (rows::list.eq(1), rows::number.eq(number), rows::text.eq(text));
    diesel::insert_into(rows::table).values(row).execute(conn).unwrap();
}

/// Durable one-row commits a second, one after another, in a new file.
pub fn commits(file: &Path, length: Duration) -> f64 {
    let (mut conn, started) = (create(file), Instant::now());
    let made = (0..).take_while(|_| started.elapsed() < length).map(|number| insert(&mut conn, number)).count();
    made as f64 / started.elapsed().as_secs_f64()
}

async fn page(readers: web::Data<Readers>) -> HttpResponse {
    let render = move || {
        let query = rows::table.filter(rows::list.eq(1)).order(rows::number).select((rows::number, rows::text));
        let found: Vec<(i32, String)> = query.load(&mut readers.get().unwrap()).unwrap();
        found.iter().map(|(number, text)| format!("<li>{number} {text}")).collect::<String>()
    };
    HttpResponse::Ok().content_type("text/html").body(web::block(render).await.unwrap())
}

/// Serves 150 rows as a page of 7 KB. It runs as a process of its own, so that its memory can be read.
pub fn serve(file: &Path) {
    let mut conn = create(file);
    (0..150).for_each(|number| insert(&mut conn, number));
    let readers = Readers::builder().max_size(8).build(ConnectionManager::new(file.to_string_lossy())).unwrap();
    let (readers, listener) = (web::Data::new(readers), TcpListener::bind("127.0.0.1:0").unwrap());
    println!("(listening on {})", listener.local_addr().unwrap());
    let app = move || App::new().app_data(readers.clone()).route("/", web::get().to(page));
    let server = async { HttpServer::new(app).worker_max_blocking_threads(16).listen(listener)?.run().await };
    actix_web::rt::System::new().block_on(server).unwrap();
}
