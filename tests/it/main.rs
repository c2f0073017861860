//! Every integration test, in one binary so that linking stays quick.

mod antidote;
mod audit;
mod browser;
mod chuzhak;
mod conformance;
mod inbound;
mod interpret;
mod layers;
mod mail;
mod operations;
mod seasons;
mod simulation;
mod site;
mod sources;
mod support;
mod transport;
mod wording;
