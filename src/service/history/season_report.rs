//! The check of a file that may be a table's export or a season's, in words.

use super::report::{Report, explain, shortened, warning};
use crate::catalog::Edition;
use crate::engine::{Receipt, text};
use crate::present::Words;
use crate::season::{MAX_FILE_BYTES, SeasonFault, SeasonFile, VerifiedSeason, is_season_file};
use crate::service::seasons::{player_name, points_text};
use crate::{say, season};

/// The error is the sentences that say why it fails.
pub fn check(file: &[u8], receipts: &[Receipt], words: Words) -> Result<Report, Vec<String>> {
    let text = (file.len() <= MAX_FILE_BYTES).then(|| text::decode_unicode(file)).flatten();
    let Some(text) = text.filter(|text| is_season_file(text)) else {
        let (edition, verified) = Edition::verify(file, receipts).map_err(|error| explain(&error, words))?;
        return Ok(Report::new(edition, &verified, &[], words));
    };
    match SeasonFile::verify(&text, receipts) {
        Ok(season) => Ok(report(&season, receipts, words)),
        Err(SeasonFault { table, error }) => {
            let place = table.map(|number| say!(words, "season-audit-at-table", number = number));
            Err(place.into_iter().chain(explain(&error, words)).collect())
        }
    }
}

fn report(season: &VerifiedSeason, receipts: &[Receipt], words: Words) -> Report {
    let running = season.tables.iter().filter(|ledger| !ledger.stage.is_over()).count();
    let mut report = Report {
        headline: say!(words, "season-audit-sound", name = &season.name, game = season.edition.title(words)),
        ..Report::default()
    };
    report.proved.push(say!(words, "season-audit-proved-tables", count = season.tables.len() - running));
    report.proved.push(words.get("season-audit-proved-standings"));
    if !receipts.is_empty() {
        report.proved.push(say!(words, "season-audit-proved-receipts", count = receipts.len()));
    }
    if running > 0 {
        report.not_proved.push(say!(words, "season-audit-running", count = running));
    }
    add_draw(&mut report, season, receipts, words);
    report.not_proved.extend(["season-audit-unproved-who", "audit-unproved-looking"].map(|id| words.get(id)));

    if season.missing > 0 {
        report.facts.push(say!(words, "season-audit-missing", count = season.missing));
    }
    report.facts.extend(season.standings.iter().map(|line| {
        let name = player_name(&line.name, words);
        say!(
            words,
            "season-audit-line",
            rank = line.rank,
            name = name,
            played = line.played,
            points = points_text(line.points, words)
        )
    }));
    report.acts =
        season.acts.iter().map(|act| format!("{} {}", act.at.utc().format("%Y-%m-%d"), act.sentence(words))).collect();
    let warnings = season.warnings.iter();
    let warnings = warnings
        .map(|(table, found)| say!(words, "season-audit-warning", warning = warning(found, words), number = *table));
    report.warnings = shortened(warnings, words);
    report
}

/// A shout binds the server only if somebody saw the secret's hash before it was made.
fn add_draw(report: &mut Report, season: &VerifiedSeason, receipts: &[Receipt], words: Words) {
    let Some(proof) = &season.proof else { return report.not_proved.push(words.get("audit-unproved-no-shout")) };
    let shouts = season.players.iter().zip(&proof.shouts).filter(|(_, shout)| !shout.is_empty());
    let line = |(name, shout): (&String, &String)| {
        say!(words, "season-audit-shout", name = player_name(name, words), shout = text::spelled_out(shout))
    };
    report.shouts = shouts.map(line).collect();
    if proof.secret.is_none() {
        return report.not_proved.push(words.get("season-audit-unproved-draw"));
    }
    report.proved.push(say!(words, "season-audit-proved-draw", count = report.shouts.len()));
    if report.shouts.is_empty() {
        return report.not_proved.push(words.get("audit-unproved-no-shout"));
    }
    if receipts.contains(&season::receipt(proof.commitment)) {
        report.proved.push(words.get("season-audit-proved-secret-first"));
    } else {
        report.not_proved.push(words.get("season-audit-unproved-secret-first"));
    }
    report.not_proved.push(words.get("season-audit-unproved-last-shout"));
}
