//! The library as a user calls it, held against plain oracles.

mod analysis;
mod budget;
mod contest;
mod counters;
mod dials;
mod formats;
mod generate;
mod land;
mod oracle;
mod packs;
mod panel;
mod pieces;
mod random;
mod rules;
mod shortest;
