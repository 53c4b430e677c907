//! What makes a puzzle hard for people, as numbers. Most comes from how likely players of several ratings are to find each move.

use touchmove_engine::{
    puzzles::{THEMES, themes},
    training::{Engine, Limits, RootPosition, move_probabilities, see_ge},
};
use touchmove_rules::{Color, Move, Position, Role};

use crate::lichess::Posed;

const RATINGS: [u32; 3] = [1000, 1600, 2300];
const DEPTHS: [i32; 3] = [1, 3, 6];
/// The steps that have features of their own. All count in the sums.
const DESCRIBED_STEPS: usize = 2;

/// Always the same number of them.
pub fn features(Posed { before, setup, puzzle }: &Posed, engine: &mut Engine) -> Vec<f32> {
    let mut root = RootPosition::after_moves(*before, &[*setup]);
    let (mut steps, mut reply_surprise) = (Vec::new(), 0.0);
    engine.clear();
    for pair in puzzle.solution().chunks(2) {
        steps.push(step(&root, pair[0], engine));
        root.play_moves(&pair[..1]);
        if let Some(&reply) = pair.get(1) {
            reply_surprise += surprise(&move_probabilities(&root, RATINGS[1]), &[reply]);
            root.play_moves(&[reply]);
        }
    }
    let (start, width, themes) = (puzzle.start(), steps[0].len(), themes(puzzle));
    let mut all = vec![
        puzzle.steps() as f32,
        (puzzle.steps() as f32).ln(),
        f32::sqrt(reply_surprise),
        puzzle.gain_since(start).clamp(-10, 10) as f32,
        start.material_lead(start.turn()).clamp(-12, 12) as f32,
        start.pieces().count() as f32,
        start.role_bits(Role::Queen).count_ones() as f32,
        start.pieces().filter(|(_, piece)| piece.role != Role::Pawn).count() as f32,
    ];
    all.extend(THEMES.map(|theme| f32::from(themes.contains(&theme))));
    for index in 0..DESCRIBED_STEPS {
        all.extend(steps.get(index).cloned().unwrap_or_else(|| vec![0.0; width]));
    }
    for column in 0..width {
        let values = || steps.iter().map(|step| step[column]);
        all.extend([values().sum::<f32>(), values().fold(f32::MIN, f32::max)]);
    }
    all
}

/// The features of one of the solver's moves.
fn step(root: &RootPosition, right: Move, engine: &mut Engine) -> Vec<f32> {
    let position = root.position();
    let legal = position.legal_moves();
    let mates = |legal: Move| position.play_unchecked(legal).is_checkmate();
    let accepted: Vec<Move> = legal.iter().copied().filter(|&it| it == right || (mates(right) && mates(it))).collect();
    let mut features = Vec::new();
    for rating in RATINGS {
        let probabilities = move_probabilities(root, rating);
        let surprise = surprise(&probabilities, &accepted);
        let rivals = probabilities.iter().filter(|(legal, _)| !accepted.contains(legal)).map(|&(_, share)| share);
        let likelier = rivals.clone().filter(|&share| share > (-surprise).exp()).count();
        features.extend([
            surprise.sqrt(),
            (surprise + 0.003).ln(),
            (likelier as f32).sqrt(),
            rivals.fold(0.0, f32::max),
        ]);
    }
    for depth in DEPTHS {
        let found = engine.search(root, &Limits { depth: Some(depth), ..Limits::default() }, &|| false, |_| {});
        features.push(f32::from(!accepted.contains(&found.line[0])));
    }
    let count = |is_counted: &dyn Fn(Move) -> bool| (legal.iter().filter(|&&it| is_counted(it)).count() as f32).sqrt();
    features.extend([
        count(&|_| true),
        count(&|legal| position.play_unchecked(legal).is_check()),
        count(&|legal| position.captured_by(legal).is_some()),
    ]);
    features.extend(appearance(position, right, root.past(1).map(|(_, last)| last)));
    features
}

fn appearance(position: &Position, right: Move, last: Option<Move>) -> Vec<f32> {
    let (from, to, after) = (right.from(), right.to(), position.play_unchecked(right));
    let forward = if position.turn() == Color::White { 1.0 } else { -1.0 };
    let advance = forward * (f32::from(to.rank()) - f32::from(from.rank()));
    let mut features = vec![
        advance,
        from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank())).into(),
        position.captured_by(right).map_or(0, Role::points).into(),
        (after.legal_moves().len() as f32).sqrt(),
    ];
    let is_offered = !see_ge(position, right, -150);
    let takes_last = last.is_some_and(|last| last.to() == to);
    features.extend([position.is_check(), after.is_check(), is_offered, takes_last].map(f32::from));
    features.extend(Role::ALL.map(|role| f32::from(role == right.role())));
    features
}

/// The negative logarithm of the chance that one of `moves` is played.
fn surprise(probabilities: &[(Move, f32)], moves: &[Move]) -> f32 {
    let chance: f32 = probabilities.iter().filter(|(legal, _)| moves.contains(legal)).map(|(_, share)| share).sum();
    -chance.clamp(1e-5, 1.0).ln()
}
