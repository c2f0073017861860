//! A seat's clock in one column, such as `running 1798761600000 1`.

use super::types::value_column;
use crate::engine::{Clock, Reminded, Time};

fn to_text(clock: Clock) -> String {
    match clock {
        Clock::Stopped => "stopped".to_owned(),
        Clock::Suspended => "suspended".to_owned(),
        Clock::SilenceAnnounced => "silence_announced".to_owned(),
        Clock::Running { deadline, reminded } => {
            let reminders = match reminded {
                Reminded::Never => 0,
                Reminded::AtHalfTime => 1,
                Reminded::Finally => 2,
            };
            format!("running {} {reminders}", deadline.millis())
        }
    }
}

fn from_text(text: &str) -> Option<Clock> {
    match text {
        "stopped" => Some(Clock::Stopped),
        "suspended" => Some(Clock::Suspended),
        "silence_announced" => Some(Clock::SilenceAnnounced),
        _ => {
            let (millis, reminders) = text.strip_prefix("running ")?.split_once(' ')?;
            let reminded = match reminders {
                "0" => Reminded::Never,
                "1" => Reminded::AtHalfTime,
                "2" => Reminded::Finally,
                _ => return None,
            };
            Some(Clock::Running { deadline: Time::from_millis(millis.parse().ok()?), reminded })
        }
    }
}

value_column!(Clock, Text, String, |clock| to_text(*clock), |text| from_text(&text).ok_or("not a clock")?);
