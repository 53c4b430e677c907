//! Players, and the ways in which they sign in.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    game_id::GameId,
    ids::{ClubId, PlayerId},
    timestamp::Timestamp,
};

/// What others see of a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Profile {
    pub id: PlayerId,
    /// Null until the player has given one.
    pub name: Option<String>,
    /// Their picture, such as `fox`.
    pub animal: String,
}

impl Profile {
    /// Their name, or their animal's in English until they give one.
    pub fn shown_name(&self) -> String {
        let mut animal = self.animal.chars();
        self.name
            .clone()
            .unwrap_or_else(|| animal.next().into_iter().flat_map(char::to_uppercase).chain(animal).collect())
    }
}

/// A player, as they see themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Me {
    #[serde(flatten)]
    pub profile: Profile,
    pub has_picture: bool,
    pub shows_ratings: bool,
    pub mutes_stickers: bool,
    /// Whether this token came from a shared device. It can then play and learn, but not export, delete or make links.
    pub is_limited: bool,
}

#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    pub name: Option<String>,
    /// By default, one is drawn at random.
    pub animal: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerToken {
    pub id: PlayerId,
    /// The secret that acts for the player.
    pub token: String,
}

/// What is left out stays as it is.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct PlayerChange {
    /// An empty name removes it.
    pub name: Option<String>,
    pub animal: Option<String>,
    /// The secret picture. A limited token can set it only while there is none.
    pub picture: Option<String>,
    pub shows_ratings: Option<bool>,
    pub mutes_stickers: Option<bool>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SignIn {
    /// A personal link, or only its code.
    pub link: String,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CreatedLink {
    /// Its id among the player's credentials.
    pub id: String,
    /// The secret, which is not shown again. The link is the page's address, `#/me/` and this code.
    pub code: String,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CredentialList {
    /// The oldest first.
    pub credentials: Vec<Credential>,
}

/// Something that signs a player in.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Credential {
    pub id: String,
    pub kind: CredentialKind,
    #[schema(value_type = i64)]
    #[cfg_attr(test, ts(type = "number"))]
    pub created_at: Timestamp,
    /// The link that this came from. Revoking that link revokes this too.
    pub link: Option<String>,
    /// Whether this request used it.
    pub is_current: bool,
}

/// A personal `link`, a browser (`device`), or the `token` of a program or a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum CredentialKind {
    Link,
    Device,
    #[serde(other)]
    Token,
}

/// Makes a seat the player's own. The seat's token keeps working.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatClaim {
    pub game: GameId,
    /// The seat's token.
    pub token: String,
}

/// What a browser's cookie gives it.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Device {
    /// Whether it asks who is playing. It becomes shared with its second player, and stays so.
    pub is_shared: bool,
    /// The players who may enter on it.
    pub players: Vec<DevicePlayer>,
    /// Who has just entered. A visit to a shared device enters nobody.
    pub entered: Option<Entered>,
    /// Set while it has joined a club's meeting. `players` are then the club's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub club: Option<DeviceClub>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeviceClub {
    pub id: ClubId,
    pub name: String,
    /// The device's number, as the coach sees it.
    pub number: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DevicePlayer {
    #[serde(flatten)]
    pub profile: Profile,
    pub has_picture: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entered {
    pub me: Me,
    pub token: String,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct EnterRequest {
    pub player: PlayerId,
    /// Needed on a shared device, if the player has one.
    pub picture: Option<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShareRequest {
    pub is_shared: bool,
}

/// The other person in a paired game, as seen from one device. It is for the page only.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Partner {
    /// Whether this device plays their seat too.
    pub is_here: bool,
    /// Whether they can come to this device, which needs a secret picture.
    pub may_join: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PartnerRequest {
    /// The partner's secret picture.
    pub picture: String,
}
