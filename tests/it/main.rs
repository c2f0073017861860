//! Every integration test, in one binary so that linking stays quick.

mod antidote;
mod audit;
mod chuzhak;
mod conformance;
mod inbound;
mod mail;
mod wire;
