//! Mail stays within its allowances, and every log and season verifies.

use turnpost::engine::Span;
use turnpost::present::Words;
use turnpost::service::{SeasonId, history, seasons};

use super::Fault;
use super::run::Run;
use super::world::{World, rows};

const EXTRAS_AN_HOUR: usize = 20;
const LINKS_AN_HOUR: usize = 10;

impl Run {
    pub fn check_allowances(&mut self) {
        let now = self.app.service.now();
        if self.arrivals.last() != Some(&now.millis()) {
            return;
        }
        let sent = format!(
            "outbox WHERE sent_at IS NOT NULL AND leader_id IS NULL AND created_at > {}",
            (now - Span::hours(1)).millis()
        );
        for [payer] in rows(
            &self.app,
            ["payer"],
            &format!("{sent} AND is_extra GROUP BY payer HAVING count(*) > {EXTRAS_AN_HOUR}"),
        ) {
            self.faults.push(Fault::new("someone causes more mail in an hour than is allowed", payer));
        }
        // An hour may span two of the limit's own.
        let too_many =
            format!("{sent} AND job LIKE '%email_token%' GROUP BY address HAVING count(*) > {}", 2 * LINKS_AN_HOUR);
        for [address] in rows(&self.app, ["address"], &too_many) {
            self.faults.push(Fault::new("an address is sent more links than is allowed", address));
        }
        let today = self.arrivals.iter().filter(|time| **time > (now - Span::days(1)).millis()).count();
        if self.app.service.policy.daily_mail_limit.is_some_and(|limit| today > limit.get() as usize) {
            self.faults.push(Fault::new("the daily limit is passed", format!("{today} mails")));
        }
    }

    /// A log only grows, so checking it at its end checks it after every step. A season's standings are worked out
    /// anew, so it is checked whenever its roster or the stage of a table changes.
    pub fn check_changed_records(&mut self, before: &World) {
        let has_ended = |id: &String| {
            let stage = |world: &World| world.tables.get(id).map(|table| table.stage.clone());
            stage(before).is_some_and(|old| old == "playing" || old == "lobby")
                && stage(&self.world).is_some_and(|new| new == "finished" || new == "abandoned")
        };
        let ended: Vec<String> = self.world.tables.keys().filter(|id| has_ended(id)).cloned().collect();
        let changed = self.world.entrants.iter().filter(|(id, entrant)| before.entrants.get(id) != Some(entrant));
        let mut seasons: Vec<String> = changed.map(|(_, entrant)| entrant.season.clone()).collect();
        for id in &ended {
            match self.world.tables[id].season.clone() {
                Some(season) => seasons.push(season),
                None => self.check_table(id),
            }
        }
        seasons.sort();
        seasons.dedup();
        for id in &seasons {
            self.check_season(id);
        }
    }

    pub fn check_every_record(&mut self) {
        let world = self.world.clone();
        for (id, _) in world.tables.iter().filter(|(_, table)| table.season.is_none() && table.stage == "playing") {
            self.check_table(id);
        }
        for id in world.seasons.keys() {
            self.check_season(id);
        }
    }

    fn check_table(&mut self, id: &str) {
        self.check_export(id, &history::export(&self.app.service, &id.parse().unwrap()).unwrap());
    }

    fn check_season(&mut self, id: &str) {
        let tables: Vec<_> = self.world.tables.values().filter(|table| table.season.as_deref() == Some(id)).collect();
        if tables.is_empty() {
            return;
        }
        let is_running = tables.iter().any(|table| table.stage == "playing");
        let export = seasons::export(&self.app.service, &SeasonId(id.parse().unwrap())).unwrap();
        // Every table's cards follow from the season's secret.
        if is_running && export.contains("\n    \"secret\"") {
            self.faults.push(Fault::new("a running season gives its secret away", self.world.describe(id)));
        }
        self.check_export(id, &export);
    }

    fn check_export(&mut self, id: &str, export: &str) {
        let faults = history::check(export.as_bytes(), &[], Words::english())
            .map_or_else(|faults| faults, |report| report.warnings);
        if !faults.is_empty() {
            self.faults
                .push(Fault::new("an export does not verify", format!("{}: {faults:?}", self.world.describe(id))));
        }
    }
}
