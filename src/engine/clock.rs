//! The clock of one seat, and every way in which it changes. It is kept beside the log, which records only why a
//! deadline was moved.

use super::{Span, Time};

/// What a player gets at least, after taking back a move whose deadline has passed.
const TIME_TO_CHOOSE_AGAIN: Span = Span::minutes(15);
/// A turn mail that goes out later than this gives its player their whole time back.
const LATE: Span = Span::minutes(15);
/// How often the worker looks at a suspended clock.
const WHILE_SUSPENDED: Span = Span::minutes(5);

/// In every method, `allowed` is the table's time for one decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// The seat has no question, or its table has no deadline.
    Stopped,
    Running {
        deadline: Time,
        reminded: Reminded,
    },
    /// The time ran out while our mail was held up. The clock starts over when that ends.
    Suspended,
    /// The table has no deadline, and the others have been told that they may vote this seat to the bot.
    SilenceAnnounced,
}

/// The latest reminder for a deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reminded {
    Never,
    AtHalfTime,
    /// With a tenth of the time left.
    Finally,
}

impl Reminded {
    fn due_at(self, deadline: Time, allowed: Span) -> Time {
        match self {
            Reminded::Never => deadline - allowed,
            Reminded::AtHalfTime => deadline - allowed.divided_by(2),
            Reminded::Finally => deadline - allowed.divided_by(10),
        }
    }

    fn due_by(now: Time, deadline: Time, allowed: Span) -> Reminded {
        let latest_first = [Reminded::Finally, Reminded::AtHalfTime];
        let due = latest_first.into_iter().find(|reminder| reminder.due_at(deadline, allowed) <= now);
        due.unwrap_or(Reminded::Never)
    }
}

impl Clock {
    /// Gives the whole time from `start`.
    pub fn starting(start: Time, allowed: Span) -> Clock {
        Clock::Running { deadline: start + allowed, reminded: Reminded::Never }
    }

    pub fn deadline(self) -> Option<Time> {
        match self {
            Clock::Running { deadline, .. } => Some(deadline),
            Clock::Stopped | Clock::Suspended | Clock::SilenceAnnounced => None,
        }
    }

    /// Moves the deadline. A reminder whose time then lies ahead again is sent again.
    pub fn shifted(self, by: Span, now: Time, allowed: Span) -> Clock {
        let Clock::Running { deadline, reminded } = self else { return self };
        let deadline = deadline + by;
        Clock::Running { deadline, reminded: reminded.min(Reminded::due_by(now, deadline, allowed)) }
    }

    /// A deadline stands when a move is taken back. But if it has passed, the bot must not seize the move at once.
    pub fn after_take_back(self, now: Time, allowed: Span) -> Clock {
        let earliest = now + TIME_TO_CHOOSE_AGAIN.min(allowed.divided_by(10));
        match self.deadline() {
            Some(deadline) if deadline < earliest => Clock::Running { deadline: earliest, reminded: Reminded::Finally },
            _ => self,
        }
    }

    /// Gives back time in which no server ran. `lost` is negative where the machine's clock was set back.
    /// `back_at` is the end of the player's vacation, or else `now`.
    pub fn after_downtime(self, lost: Span, back_at: Time, now: Time, allowed: Span) -> Clock {
        let Some(deadline) = self.deadline() else { return self };
        // A deadline that was set after the machine's clock jumped would get more than its whole time, or none.
        let gets_too_much = deadline + lost > back_at + allowed;
        let gets_nothing = lost < Span::ZERO && deadline + lost <= back_at;
        if gets_too_much || gets_nothing { Clock::starting(back_at, allowed) } else { self.shifted(lost, now, allowed) }
    }

    /// Whether a turn mail that goes out after this delay starts the clock over.
    pub fn starts_over_with_mail(self, delay: Span) -> bool {
        match self {
            Clock::Running { .. } => delay > LATE,
            Clock::Suspended => true,
            Clock::Stopped | Clock::SilenceAnnounced => false,
        }
    }

    /// Whether such a delay is worth a write. One that costs under a tenth of the time is not.
    pub fn is_changed_by_mail(self, delay: Span, allowed: Span) -> bool {
        self.starts_over_with_mail(delay) || delay > allowed.divided_by(10)
    }

    /// Gives back the delay of a turn mail that does not start the clock over.
    pub fn after_slow_mail(self, delay: Span, now: Time, allowed: Span) -> Clock {
        self.shifted(delay.min(LATE), now, allowed)
    }

    /// The reminder that should go now, if one should, and the clock once it has gone.
    pub fn reminder(self, now: Time, allowed: Span) -> Option<(Reminded, Clock)> {
        let Clock::Running { deadline, reminded } = self else { return None };
        let due = Reminded::due_by(now, deadline, allowed);
        (due > reminded).then_some((due, Clock::Running { deadline, reminded: due }))
    }

    /// When the worker next has something to do with this clock.
    pub fn next_due(self, now: Time, allowed: Span) -> Option<Time> {
        match self {
            Clock::Running { deadline, reminded } => Some(match reminded {
                Reminded::Never => Reminded::AtHalfTime.due_at(deadline, allowed),
                Reminded::AtHalfTime => Reminded::Finally.due_at(deadline, allowed),
                Reminded::Finally => deadline,
            }),
            Clock::Suspended => Some(now + allowed.min(WHILE_SUSPENDED)),
            Clock::Stopped | Clock::SilenceAnnounced => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALLOWED: Span = Span::hours(100);

    fn hour(count: i64) -> Time {
        Time::from_millis(0) + Span::hours(count)
    }

    fn started() -> Clock {
        Clock::starting(hour(0), ALLOWED)
    }

    #[test]
    fn each_reminder_falls_once_and_then_the_deadline() {
        assert_eq!(started().next_due(hour(0), ALLOWED), Some(hour(50)));
        assert_eq!(started().reminder(hour(49), ALLOWED), None);

        let (first, clock) = started().reminder(hour(50), ALLOWED).unwrap();
        assert_eq!(first, Reminded::AtHalfTime);
        assert_eq!(clock.reminder(hour(89), ALLOWED), None);
        assert_eq!(clock.next_due(hour(50), ALLOWED), Some(hour(90)));

        let (second, clock) = clock.reminder(hour(90), ALLOWED).unwrap();
        assert_eq!(second, Reminded::Finally);
        assert_eq!(clock.next_due(hour(90), ALLOWED), Some(hour(100)));
    }

    #[test]
    fn a_deadline_that_moves_away_is_reminded_of_again() {
        let (_, reminded) = started().reminder(hour(95), ALLOWED).unwrap();
        let moved = reminded.shifted(Span::hours(20), hour(95), ALLOWED);
        assert_eq!(moved, Clock::Running { deadline: hour(120), reminded: Reminded::AtHalfTime });
    }

    #[test]
    fn taking_a_move_back_gains_time_only_at_the_very_end() {
        assert_eq!(started().after_take_back(hour(99), ALLOWED), started());
        assert_eq!(started().after_take_back(hour(130), ALLOWED).deadline(), Some(hour(130) + Span::minutes(15)));
    }

    #[test]
    fn downtime_never_leaves_more_than_the_whole_time_or_none() {
        let after = |lost, now| started().after_downtime(Span::hours(lost), hour(now), hour(now), ALLOWED).deadline();
        assert_eq!(after(10, 30), Some(hour(110)));
        assert_eq!(after(500, 1), Some(hour(101)));
        assert_eq!(after(-500, 1), Some(hour(101)));
    }

    #[test]
    fn only_late_mail_starts_a_clock_over() {
        assert!(!started().starts_over_with_mail(Span::minutes(15)));
        assert!(started().starts_over_with_mail(Span::minutes(16)));
        assert!(Clock::Suspended.starts_over_with_mail(Span::ZERO));
        assert!(!Clock::Stopped.starts_over_with_mail(Span::days(1)));
    }
}
