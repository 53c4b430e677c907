//! A match's score, with its error bars.

/// Formats the score and Elo difference. Each pair holds one side's half points in two games. Those share their
/// opening's luck, so the 95% interval is taken over pairs.
pub fn summary(pairs: &[[usize; 2]]) -> String {
    let count = |half_points| pairs.iter().flatten().filter(|&&earned| earned == half_points).count();
    let scores: Vec<f64> = pairs.iter().map(|[one, other]| (one + other) as f64 / 4.0).collect();
    let size = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / size;
    let margin = 1.96 * (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (size - 1.0) / size).sqrt();
    let elo = |score: f64| -400.0 * (1.0 / score.clamp(0.0, 1.0) - 1.0).log10();
    format!(
        "+{} ={} -{}: {:.1}% ± {:.1}, Elo {:+.0} ({:+.0} to {:+.0})",
        count(2),
        count(1),
        count(0),
        100.0 * mean,
        100.0 * margin,
        elo(mean),
        elo(mean - margin),
        elo(mean + margin)
    )
}
