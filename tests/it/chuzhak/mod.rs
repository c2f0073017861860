//! Chuzhak's rules, files, bot and presentation.

mod subject;
