//! The ids of the animals and of the secret pictures, which the page draws, and the limit on guessing a picture.

use std::time::Duration;

use rand::seq::{IteratorRandom, SliceRandom};
use touchmove_protocol::PlayerId;
use touchmove_session::sha256_hex;

use super::PlayerError;

#[rustfmt::skip]
const ANIMALS: [&str; 32] = [
    "snail", "chick", "mouse", "frog", "rabbit", "goat", "otter", "badger", "fox", "owl", "lynx", "wolf", "bear", "tiger",
    "dragon", "panda", "koala", "penguin", "pig", "cow", "sheep", "horse", "monkey", "giraffe", "zebra", "hippo", "seal",
    "octopus", "bee", "ladybird", "raccoon", "unicorn",
];
/// The first animals are the computer's levels. One of those is a player's only by choice.
const LEVEL_ANIMALS: usize = 15;

#[rustfmt::skip]
const SECRET_PICTURES: [&str; 16] = [
    "apple", "ball", "balloon", "boat", "cake", "car", "drum", "flower", "house", "key", "kite", "moon", "rocket", "star",
    "tree", "umbrella",
];

const FREE_GUESSES: u32 = 3;
const FIRST_LOCK: Duration = Duration::from_mins(5);
const MAX_LOCK: Duration = Duration::from_hours(24);

pub fn check_animal(animal: &str) -> Result<String, PlayerError> {
    if ANIMALS.contains(&animal) { Ok(animal.into()) } else { Err(PlayerError::NoSuchAnimal { known: &ANIMALS }) }
}

/// One that is not `taken`, while there is one, so that a class can tell its players apart.
pub fn random_animal(taken: &[&str]) -> String {
    deal_animals(taken).next().unwrap_or(ANIMALS[LEVEL_ANIMALS]).into()
}

/// An endless supply, in which no animal comes again before every other has been taken as often.
pub fn deal_animals(taken: &[&str]) -> impl Iterator<Item = &'static str> + use<> {
    let mut counts = ANIMALS.map(|animal| (animal, taken.iter().filter(|it| **it == animal).count()));
    counts.reverse();
    let (others, levels) = counts.split_at_mut(ANIMALS.len() - LEVEL_ANIMALS);
    others.shuffle(&mut rand::rng());
    levels.shuffle(&mut rand::rng());
    std::iter::from_fn(move || {
        let (animal, count) = counts.iter_mut().min_by_key(|(_, count)| *count)?;
        *count += 1;
        Some(*animal)
    })
}

pub fn random_picture(except: Option<&str>) -> &'static str {
    SECRET_PICTURES.into_iter().filter(|it| Some(*it) != except).choose(&mut rand::rng()).unwrap_or(SECRET_PICTURES[0])
}

/// The picture that has this hash.
pub fn find_picture(player: &PlayerId, hash: &str) -> Option<&'static str> {
    SECRET_PICTURES.into_iter().find(|picture| picture_hash(player, picture).is_ok_and(|it| it == hash))
}

/// With so few pictures a hash hides little. It only keeps them from being read at a glance.
pub fn picture_hash(player: &PlayerId, picture: &str) -> Result<String, PlayerError> {
    if !SECRET_PICTURES.contains(&picture) {
        return Err(PlayerError::NoSuchPicture { known: &SECRET_PICTURES });
    }
    Ok(sha256_hex(&format!("{player}:{picture}")))
}

/// How long no guess is taken after this many wrong ones in a row.
pub fn lock_after(misses: u32) -> Duration {
    let Some(extra) = misses.checked_sub(FREE_GUESSES) else { return Duration::ZERO };
    FIRST_LOCK.saturating_mul(4_u32.saturating_pow(extra)).min(MAX_LOCK)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_draws_exactly_these_pictures() {
        let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/pictures/ids.ts")).unwrap();
        let lists = page.split("export const STICKERS").next().unwrap();
        let drawn: Vec<&str> =
            lists.lines().filter_map(|line| line.trim().strip_prefix('\'')?.strip_suffix("',")).collect();
        assert_eq!(drawn, [&ANIMALS[..], &SECRET_PICTURES[..]].concat());
    }

    #[test]
    fn a_class_of_thirty_gets_thirty_different_animals() {
        let mut taken: Vec<String> = Vec::new();
        for _ in 0..30 {
            let animal = random_animal(&taken.iter().map(String::as_str).collect::<Vec<_>>());
            assert!(!taken.contains(&animal));
            taken.push(animal);
        }
    }

    #[test]
    fn the_third_miss_locks_and_each_later_one_locks_for_longer_up_to_a_day() {
        let minutes = [2, 3, 4, 5, 7, 8, 1000].map(|misses| lock_after(misses).as_secs() / 60);
        assert_eq!(minutes, [0, 5, 20, 80, 1280, 1440, 1440]);
    }
}
