//! The two things that the service takes from the machine: the time, and chance.

use rand::TryRng;
use rand::rngs::SysRng;

use super::{Error, Result};
use crate::engine::Time;

/// Passed in, so that no test has to sleep.
pub trait Clock: Send + Sync {
    fn now(&self) -> Time;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Time {
        Time::from_millis(chrono::Utc::now().timestamp_millis())
    }
}

/// Bytes from the operating system's generator, for secrets and keys.
pub fn system_random<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(|error| Error::Internal(format!("no randomness: {error}")))?;
    Ok(bytes)
}
