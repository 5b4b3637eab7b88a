//! The tail of the normal distribution, roughly. Scores are near normal, which serves for
//! estimates.

/// The share of values that are more than `deviations` above the mean.
pub(super) fn tail(deviations: f64) -> f64 {
    (-deviations * deviations / 2.0).exp() / (2.0 + 2.2 * deviations)
}

/// How many standard deviations above the mean this share of the values lies.
pub(super) fn quantile(share: f64) -> f64 {
    (0..4).fold(0.0, |guess, _| (-2.0 * (share * (2.0 + 2.2 * guess)).ln()).max(0.0).sqrt())
}
