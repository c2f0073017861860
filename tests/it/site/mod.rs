//! The site, the API and the command line, used as players and hosts use them.

mod whole_games;
