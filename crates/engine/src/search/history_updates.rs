//! The steps of a node that teach the move histories.

use touchmove_rules::Position;

use super::{alpha_beta::Node, history::History, move_picker::PickedMove, parameters, searcher::Searcher};
use crate::{platform::cpu::Cpu, types::value::Value};

impl<C: Cpu> Searcher<'_, C> {
    /// Gives a quiet move that led here a history bonus by what it did to the evaluation. Returns a change of depth,
    /// if that move was reduced too much or too little for it.
    #[inline(always)]
    pub fn review_last_move(&mut self, position: &Position, node: &Node, static_eval: Option<Value>) -> i32 {
        let parent = &self.stack[node.ply - 1];
        let (Some(before), Some(now)) = (parent.static_eval, static_eval) else { return 0 };
        let (gain, reduction, context) = (-now - before, parent.reduction, parent.context);
        if let Some(played) = self.stack[node.ply].played.filter(|played| played.victim.is_none()) {
            let bonus = parameters::gain_bonus_base() + parameters::gain_bonus_per_value() * gain;
            self.history.update_butterfly(!position.turn(), played.packed, context, bonus.clamp(-1000, 1400));
        }
        i32::from(reduction >= 3 && gain >= 0)
            - i32::from(reduction >= 1 && node.depth >= 2 && gain < -parameters::hindsight_margin())
    }

    /// After a fail low: the quiet move that led here was good for the opponent, and the more so if that is a surprise.
    #[inline(always)]
    pub fn reward_last_move(&mut self, position: &Position, node: &Node) {
        if let Some(played) = self.stack[node.ply].played.filter(|played| played.victim.is_none())
            && (node.cut_node || node.is_pv())
        {
            let context = self.stack[node.ply - 1].context;
            let bonus = History::bonus(node.depth) * parameters::fail_low_bonus_weight() / 1024;
            self.history.update_quiet(!position.turn(), played.packed, played.piece_to(), context, bonus);
        }
    }

    /// After a beta cutoff: sets the killer, gives the best move a history bonus, and the moves before it a penalty.
    pub fn update_histories(&mut self, position: &Position, node: &Node, best: &PickedMove) {
        let entry = &mut self.stack[node.ply];
        // A cutoff that the static evaluation did not foresee says more about the move.
        let is_surprise = entry.static_eval.is_some_and(|eval| eval < node.beta);
        let bonus = History::bonus(node.depth + i32::from(is_surprise));
        let penalty = History::bonus(node.depth) * parameters::penalty_weight() / 1024;
        let is_best_quiet = best.victim.is_none();
        if is_best_quiet {
            entry.killer = best.packed;
        }
        let penalties = entry.picker.searched.iter().map(|searched| (searched, -penalty));
        for (picked, bonus) in penalties.chain([(best, bonus)]) {
            if let Some(victim) = picked.victim {
                self.history.update_capture(picked.piece_to(), victim, bonus);
            } else if is_best_quiet {
                let us = position.turn();
                self.history.update_quiet(us, picked.packed, picked.piece_to(), entry.context, bonus);
            }
        }
    }
}
