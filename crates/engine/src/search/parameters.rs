//! The search's margins and weights. They are constants, unless the `tuning` feature lets the `tune` example vary them.

#[cfg(feature = "tuning")]
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// A number that can be tuned.
#[cfg(feature = "tuning")]
pub struct Parameter {
    /// Its name in this file.
    pub name: &'static str,
    /// How far to vary it: enough to matter a little.
    pub step: i32,
    /// Its value, for every search in the process.
    pub value: &'static AtomicI32,
}

macro_rules! parameters {
    ($($name:ident = $value:literal, $step:literal;)+) => {
        $(
            #[cfg(not(feature = "tuning"))]
            #[inline(always)]
            pub const fn $name() -> i32 {
                $value
            }

            #[cfg(feature = "tuning")]
            #[inline(always)]
            pub fn $name() -> i32 {
                $name::VALUE.load(Relaxed)
            }

            #[cfg(feature = "tuning")]
            mod $name {
                pub static VALUE: super::AtomicI32 = super::AtomicI32::new($value);
            }
        )+

        /// Every number that can be tuned.
        #[cfg(feature = "tuning")]
        pub static PARAMETERS: &[Parameter] =
            &[$(Parameter { name: stringify!($name), step: $step, value: &$name::VALUE }),+];
    };
}

// Each line has a value and its step. Margins are in the search's units, and reductions and weights in 1024ths.
parameters! {
    reverse_futility_base = 16, 22;
    reverse_futility_per_ply = 76, 18;
    reverse_futility_improving = 61, 28;
    razoring_base = 118, 80;
    razoring_per_ply = 156, 60;
    null_move_margin = 151, 50;
    null_move_reduction = 5371, 800;
    null_move_lead_per_ply = 140, 45;
    probcut_margin = 178, 55;
    capture_see_per_ply = 117, 35;
    quiet_see_base = 0, 30;
    quiet_see_per_square_ply = 29, 10;
    futility_base = 98, 40;
    futility_per_ply = 94, 28;
    futility_history_weight = 155, 50;
    history_pruning_per_ply = 3561, 1000;
    late_move_base = 4238, 1200;
    late_move_per_square_ply = 1124, 270;
    quiescence_futility = 146, 50;
    good_capture_tolerance = 6, 60;

    reduction_base = 634, 350;
    reduction_weight = 361, 90;
    reduction_off_pv = 1217, 420;
    reduction_cut_node = 1873, 500;
    reduction_not_improving = 1215, 420;
    reduction_tt_capture = 709, 450;
    reduction_many_cutoffs = 838, 420;
    reduction_known_to_fail = 798, 450;
    reduction_check = 1058, 450;
    reduction_capture = 733, 500;
    reduction_history_weight = 105, 35;
    deeper_search_margin = 27, 22;
    hindsight_margin = 81, 50;

    bonus_per_ply = 315, 65;
    bonus_offset = 97, 70;
    penalty_weight = 1522, 350;
    fail_low_bonus_weight = 1621, 400;
    gain_bonus_per_value = 12, 4;
    gain_bonus_base = 167, 250;
    butterfly_weight = 1028, 330;
    correction_weight = 74, 20;
}
