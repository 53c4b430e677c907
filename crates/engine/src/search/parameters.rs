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
    reverse_futility_base = 10, 22;
    reverse_futility_per_ply = 72, 18;
    reverse_futility_improving = 72, 28;
    razoring_base = 150, 80;
    razoring_per_ply = 200, 60;
    null_move_margin = 130, 50;
    null_move_reduction = 5460, 800;
    null_move_lead_per_ply = 150, 45;
    probcut_margin = 200, 55;
    capture_see_per_ply = 120, 35;
    quiet_see_base = 20, 30;
    quiet_see_per_square_ply = 30, 10;
    futility_base = 110, 40;
    futility_per_ply = 105, 28;
    futility_history_weight = 146, 50;
    history_pruning_per_ply = 3000, 1000;
    late_move_base = 3500, 1200;
    late_move_per_square_ply = 1024, 270;
    quiescence_futility = 150, 50;
    good_capture_tolerance = 40, 60;

    reduction_base = 850, 350;
    reduction_weight = 440, 90;
    reduction_off_pv = 1024, 420;
    reduction_cut_node = 1792, 500;
    reduction_not_improving = 1024, 420;
    reduction_tt_capture = 768, 450;
    reduction_many_cutoffs = 768, 420;
    reduction_known_to_fail = 512, 450;
    reduction_check = 1024, 450;
    reduction_capture = 1024, 500;
    reduction_history_weight = 102, 35;
    deeper_search_margin = 45, 22;
    hindsight_margin = 120, 50;

    bonus_per_ply = 220, 65;
    bonus_offset = 120, 70;
    penalty_weight = 1024, 350;
    fail_low_bonus_weight = 1024, 400;
    gain_bonus_per_value = 10, 4;
    gain_bonus_base = 400, 250;
    butterfly_weight = 1024, 330;
    correction_weight = 68, 20;
}
