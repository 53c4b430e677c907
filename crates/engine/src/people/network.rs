//! The network's architecture, which the trainer uses too.
//!
//! It works as a person does. A first stage glances at every legal move, and gives each a logit. A second looks closely
//! at the likeliest few, the candidates, and corrects their logits. Both are told about the board and the player by one
//! vector, which the second stage goes on refining from its candidates.

use std::{ops::Range, sync::LazyLock};

use super::{
    features::{self, Calculator, Features, Question, Scene},
    matrix::Matrix,
    tape::{Operation, StepId, Tape},
};

const CANDIDATES: usize = 10;
const WIDTH: usize = 128;
const HEAD_WIDTH: usize = 64;
const BLOCKS: usize = 3;
/// A move's logit is the sum of its row in a stage's last step, times this.
pub const LOGIT_SCALE: f32 = 0.25;

// The indices of the matrices of weights.
const BOARD_TABLE: usize = 0;
const GLANCE_TABLE: usize = 1;
const CANDIDATE_TABLE: usize = 2;
/// The matrices before this one are tables of embeddings. The rest are dense, in the order in which they are used.
pub const FIRST_DENSE: usize = 3;

/// The rows and columns of each matrix of weights.
pub static SHAPES: LazyLock<Vec<(usize, usize)>> = LazyLock::new(|| {
    let [board, glance, candidate] = features::TABLE_ROWS;
    let mut shapes = vec![(board, 2 * WIDTH), (glance, HEAD_WIDTH), (candidate, WIDTH)];
    shapes.extend([(2 * WIDTH, 2 * WIDTH), (2 * WIDTH, WIDTH), (WIDTH, WIDTH), (WIDTH, HEAD_WIDTH)]);
    shapes.extend([(WIDTH, WIDTH), (WIDTH, 2 * WIDTH), (WIDTH, 2 * WIDTH), (WIDTH, WIDTH)].repeat(BLOCKS));
    shapes.push((WIDTH, HEAD_WIDTH));
    shapes
});

/// The network's run over several positions.
pub struct Prediction<'a> {
    /// Every step that was computed.
    pub tape: Tape<'a>,
    /// For each position, its legal moves' places in the lists of logits. They are in the generator's order.
    pub groups: Vec<Range<usize>>,
    /// The first stage's last step, with a row for each move.
    pub glance_step: StepId,
    /// The first stage's logits.
    pub glance_logits: Vec<f32>,
    /// The second stage's last step, with a row for each candidate.
    pub candidate_step: StepId,
    /// Each candidate's place in the lists of logits.
    pub candidates: Vec<usize>,
    /// The logits after both stages.
    pub logits: Vec<f32>,
}

/// Each question's position must have a legal move.
pub fn predict<'a>(weights: &'a [Matrix], questions: &[Question]) -> Prediction<'a> {
    let mut layers = Layers { tape: Tape { weights, steps: Vec::new() }, next_dense: FIRST_DENSE };
    let mut calculator = Calculator::new();
    let [mut of_boards, mut of_moves, mut of_candidates] = features::TABLE_ROWS.map(Features::new);
    let scenes: Vec<Scene> =
        questions.iter().map(|question| Scene::new(question, &mut calculator, &mut of_boards, &mut of_moves)).collect();
    let groups = consecutive(scenes.iter().map(Scene::move_count));

    let board = layers.board(of_boards);
    let glance_step = layers.glance(board, of_moves.clone(), &groups);
    let glance_logits = layers.logits(glance_step);

    let mut candidates = Vec::new();
    for (scene, group) in scenes.iter().zip(&groups) {
        let probabilities = softmax(&glance_logits[group.clone()]);
        let mut likeliest: Vec<(usize, f32)> = probabilities.into_iter().enumerate().collect();
        likeliest.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        likeliest.truncate(CANDIDATES);
        let glanced = |index| of_moves.row(group.start + index);
        scene.describe_candidates(&likeliest, glanced, &mut calculator, &mut of_candidates);
        candidates.extend(likeliest.iter().map(|(index, _)| group.start + index));
    }
    let candidate_groups = consecutive(groups.iter().map(|group| group.len().min(CANDIDATES)));
    let candidate_step = layers.compare(board, of_candidates, &candidate_groups);
    let mut logits = glance_logits.clone();
    candidates.iter().zip(layers.logits(candidate_step)).for_each(|(&place, correction)| logits[place] += correction);
    Prediction { tape: layers.tape, groups, glance_step, glance_logits, candidate_step, candidates, logits }
}

/// Turns logits into probabilities that add up to 1.
pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let max = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut weights: Vec<f32> = logits.iter().map(|logit| (logit - max).exp()).collect();
    let total: f32 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}

fn consecutive(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    lengths.scan(0, |end, length| Some(std::mem::replace(end, *end + length)..*end)).collect()
}

struct Layers<'a> {
    tape: Tape<'a>,
    next_dense: usize,
}

impl Layers<'_> {
    /// One row for each position.
    fn board(&mut self, features: Features) -> StepId {
        let embedded = self.tape.push(Operation::Embed { features, weights: BOARD_TABLE }, None);
        let input = self.normalise(embedded);
        let hidden = self.dense(input, None);
        let direct = self.dense(input, None);
        let gated = self.gate(hidden);
        self.dense(gated, Some(direct))
    }

    /// The first stage.
    fn glance(&mut self, board: StepId, features: Features, groups: &[Range<usize>]) -> StepId {
        let context = self.context(board, groups);
        let hidden = self.tape.push(Operation::Embed { features, weights: GLANCE_TABLE }, Some(context));
        self.gate(hidden)
    }

    /// The second stage: residual blocks, in which the candidates learn of each other through the board's vector.
    fn compare(&mut self, mut board: StepId, features: Features, groups: &[Range<usize>]) -> StepId {
        let mut candidates = self.tape.push(Operation::Embed { features, weights: CANDIDATE_TABLE }, None);
        for _ in 0..BLOCKS {
            let input = self.normalise(candidates);
            let mean = self.tape.push(Operation::Mean { input, groups: groups.to_vec() }, None);
            board = self.dense(mean, Some(board));
            let context = self.context(board, groups);
            let hidden = self.dense(input, Some(context));
            let gated = self.gate(hidden);
            candidates = self.dense(gated, Some(candidates));
        }
        let input = self.normalise(candidates);
        let hidden = self.dense(input, None);
        self.gate(hidden)
    }

    /// What each move is told about its position.
    fn context(&mut self, board: StepId, groups: &[Range<usize>]) -> StepId {
        let normalised = self.normalise(board);
        let input = self.dense(normalised, None);
        self.tape.push(Operation::Repeat { input, groups: groups.to_vec() }, None)
    }

    fn dense(&mut self, input: StepId, addend: Option<StepId>) -> StepId {
        self.next_dense += 1;
        self.tape.push(Operation::Multiply { input, weights: self.next_dense - 1 }, addend)
    }

    fn normalise(&mut self, input: StepId) -> StepId {
        self.tape.push(Operation::Normalise { input }, None)
    }

    fn gate(&mut self, input: StepId) -> StepId {
        self.tape.push(Operation::Gate { input }, None)
    }

    fn logits(&self, step: StepId) -> Vec<f32> {
        self.tape.steps[step].output.chunks(HEAD_WIDTH / 2).map(|row| LOGIT_SCALE * row.iter().sum::<f32>()).collect()
    }
}
