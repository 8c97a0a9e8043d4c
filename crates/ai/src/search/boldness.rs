//! The margins that depend on the evaluation. A network's is nearer to the truth than a count of
//! features, so the search may leave more out on its word. Units are as in [`super::margins`].

#[derive(Clone, Copy)]
pub struct Boldness {
    /// The least depth for a null move, the plies taken off its search, and the lead that takes one more.
    pub pass_depth: i32,
    pub pass_reduction: i32,
    pub pass_lead: i32,

    /// Quiet moves are futile this far below `alpha`.
    pub futile: i32,
    pub futile_by_depth: i32,
    /// In place of `futile`, where a late move's reduced depth is counted.
    pub late_futile: i32,
    /// The moves that are tried at a node, besides the square of its depth.
    pub least_quota: i32,
    /// A quiet move with less merit than this for each depth is dropped.
    pub discredited_by_depth: i32,

    /// A capture that loses more than this is tried last.
    pub sound_loss: i32,
    /// The material that a capture may lose for each depth.
    pub noisy_loss: i32,
    /// Whether a quiet check may lose as much as a capture.
    pub checks_are_noisy: bool,
    /// Before this ply a check may lose anything.
    pub sacrifice_ply: usize,

    /// The plies that are added for being in check.
    pub check_extension: i32,
    /// From this depth a move is tested for being the only good one. It is doubly so by this margin.
    pub singular_depth: i32,
    pub doubly_singular: i32,
    /// Whether a move with good rivals loses two plies wherever a refutation is expected.
    pub doubts_rivalled: bool,

    /// Late moves are reduced from this depth, in parts of a ply: all by the least, more for being
    /// late and for each bad omen, and one part less for so much merit.
    pub reduction_depth: i32,
    pub least_reduction: i32,
    pub lateness: i32,
    pub omen: i32,
    pub merit_for_a_part: i32,
    /// Before this ply no check is reduced.
    pub full_check_ply: usize,

    /// The percentage of the usual merit that a refutation earns.
    pub merit_percent: i32,
    /// Whether a position that stands above `beta` beyond the horizon counts for only half of that.
    pub tempers_standing: bool,
}

impl Boldness {
    pub const WITH_FEATURES: Self = Self {
        pass_depth: 3,
        pass_reduction: 3,
        pass_lead: 200,
        futile: 70,
        futile_by_depth: 90,
        late_futile: 130,
        least_quota: 3,
        discredited_by_depth: -3000,
        sound_loss: 20,
        noisy_loss: 100,
        checks_are_noisy: true,
        sacrifice_ply: 10,
        check_extension: 1,
        singular_depth: 6,
        doubly_singular: 30,
        doubts_rivalled: false,
        reduction_depth: 3,
        least_reduction: 200,
        lateness: 112,
        omen: 128,
        merit_for_a_part: 24,
        full_check_ply: 8,
        merit_percent: 100,
        tempers_standing: false,
    };

    pub const WITH_A_NETWORK: Self = Self {
        pass_depth: 2,
        pass_reduction: 4,
        pass_lead: 170,
        futile: 50,
        futile_by_depth: 80,
        late_futile: 60,
        least_quota: 4,
        discredited_by_depth: -2500,
        sound_loss: 85,
        noisy_loss: 135,
        checks_are_noisy: false,
        sacrifice_ply: 4,
        check_extension: 0,
        singular_depth: 5,
        doubly_singular: 22,
        doubts_rivalled: true,
        reduction_depth: 2,
        least_reduction: 280,
        lateness: 122,
        omen: 168,
        merit_for_a_part: 20,
        full_check_ply: 5,
        merit_percent: 125,
        tempers_standing: true,
    };

    /// The merit that a move earns by refuting a position at that depth.
    pub fn history_bonus(&self, depth: i32) -> i32 {
        (170 * depth - 70).min(1500) * self.merit_percent / 100
    }
}
