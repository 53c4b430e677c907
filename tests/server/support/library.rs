//! Collections, and files to import into them.

use serde_json::{Value, json};

use super::{Node, Player, answer};

pub struct Collection {
    pub id: String,
}

impl Collection {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/library/collections/{}{rest}", self.id)
    }

    /// A request to search or explore it, with the filter's other fields.
    pub fn filter(&self, mut filter: Value) -> Value {
        filter["collections"] = json!([self.id]);
        json!({ "filter": filter })
    }
}

impl Node {
    pub fn collection(&self, owner: &Player, name: &str) -> Collection {
        let created = self.must(owner, "POST /api/library/collections", json!({ "name": name }));
        Collection { id: created["id"].as_str().unwrap().into() }
    }

    pub fn import(&self, owner: &Player, collection: &Collection, pgn: impl Into<Vec<u8>>) -> (u16, Value) {
        answer(
            self.request("POST".parse().unwrap(), &collection.path("/import"))
                .bearer_auth(&owner.token)
                .body(pgn.into()),
        )
    }

    pub fn download(&self, reader: &Player, collection: &Collection) -> String {
        self.get(&collection.path("/pgn"))
            .bearer_auth(&reader.token)
            .send()
            .unwrap()
            .error_for_status()
            .unwrap()
            .text()
            .unwrap()
    }
}

/// Short games that differ in their rounds.
pub fn numbered_games(rounds: std::ops::Range<u32>) -> String {
    rounds.map(|round| format!("[Round \"{round}\"] 1. {} 1-0\n\n", ["e4", "d4"][round as usize % 2])).collect()
}
