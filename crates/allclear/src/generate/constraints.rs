//! What a generated puzzle must be like, and the obstacles that prove that none is.

use std::ops::RangeInclusive;

use crate::{Census, CensusError, Limit};

#[derive(Clone, Debug, Default)]
pub(crate) struct Constraints {
    pub(crate) par: Option<RangeInclusive<usize>>,
    pub(crate) unique: bool,
    pub(crate) impossible: bool,
    pub(crate) vary_pattern: bool,
}

impl Constraints {
    pub(crate) fn pars(&self) -> RangeInclusive<usize> {
        self.par.clone().unwrap_or(1..=usize::MAX)
    }

    /// Whether a puzzle may have this par, or none if it is impossible.
    pub(crate) fn allows(&self, par: Option<usize>) -> bool {
        par.map_or(self.impossible, |par| !self.impossible && self.pars().contains(&par))
    }

    /// The obstacle when no puzzle needs more than `most` moves, if that is one.
    pub(crate) fn obstacle_if_at_most(&self, most: usize) -> Option<String> {
        (!self.impossible && *self.pars().start() > most)
            .then(|| format!("no such puzzle needs more than {most} moves"))
    }

    /// The obstacle when every start can be solved, if that is one.
    pub(crate) fn obstacle_if_all_solvable(&self) -> Option<String> {
        self.impossible.then(|| "every such puzzle can be solved".to_owned())
    }

    /// The obstacle that a census shows. One that is too large to take shows none.
    pub(crate) fn obstacle_in<P>(
        &self,
        census: Result<Census<P>, CensusError>,
    ) -> Result<Option<String>, Limit> {
        match census {
            Ok(census) => {
                let all_solvable =
                    self.obstacle_if_all_solvable().filter(|_| census.impossible() == 0);
                Ok(all_solvable.or_else(|| self.obstacle_if_at_most(census.by_length().len() - 1)))
            }
            Err(CensusError::TooLarge { .. } | CensusError::Stopped(Limit::Memory)) => Ok(None),
            Err(CensusError::Stopped(limit)) => Err(limit),
        }
    }
}
