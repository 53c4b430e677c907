//! The table `club_members`.

use touchmove_protocol::{ClubId, Member, PlayerId, Profile, Timestamp};

use super::{Store, StoreError, batch::BatchSql, clubs::LOCK_CLUB, players::to_profile};

static ADD_PLAYERS: BatchSql = BatchSql::new("INSERT INTO players VALUES ", 10, "");
static ADD_MEMBERS: BatchSql = BatchSql::new("INSERT INTO club_members VALUES ", 8, "");

/// A player whom a club makes.
pub struct NewMember {
    pub profile: Profile,
    pub picture_hash: String,
    pub birth_year: Option<u16>,
    pub rating: Option<u16>,
}

/// What a club starts with, besides the players whom it makes.
pub struct Founding<'a> {
    pub name: &'a str,
    pub coach: &'a PlayerId,
}

type MemberColumns = (String, Option<String>, String, bool, i64, bool, bool, Option<i64>, Option<i64>, bool);

impl Store {
    /// Whether the player is a coach, or `None` if they are no member.
    pub async fn is_coach(&self, club: &ClubId, player: &PlayerId) -> Result<Option<bool>, StoreError> {
        const SQL: &str = "SELECT is_coach FROM club_members WHERE club = $1 AND player = $2";
        read!(self, |pool| sqlx::query_scalar(SQL).bind(club.as_str()).bind(player.as_str()).fetch_optional(pool).await)
    }

    pub async fn is_made_by_a_club(&self, player: &PlayerId) -> Result<bool, StoreError> {
        const SQL: &str = "SELECT EXISTS (SELECT 1 FROM club_members WHERE player = $1 AND is_made_here)";
        read!(self, |pool| sqlx::query_scalar(SQL).bind(player.as_str()).fetch_one(pool).await)
    }

    /// In the order in which they joined.
    pub async fn members(&self, club: &ClubId, now: Timestamp) -> Result<Vec<Member>, StoreError> {
        const SQL: &str = "SELECT p.id, p.name, p.animal, p.picture IS NOT NULL, p.locked_until, m.is_coach,
                m.is_made_here AND NOT EXISTS (SELECT 1 FROM club_members o WHERE o.player = p.id AND o.is_coach),
                m.birth_year, m.rating, EXISTS (SELECT 1 FROM club_cards c WHERE c.player = p.id AND c.club = m.club)
            FROM club_members m JOIN players p ON p.id = m.player WHERE m.club = $1 ORDER BY m.place";
        let rows: Vec<MemberColumns> =
            read!(self, |pool| sqlx::query_as(SQL).bind(club.as_str()).fetch_all(pool).await)?;
        let to_member = |columns: MemberColumns| {
            let (id, name, animal, has_picture, until, is_coach, is_made_here, birth_year, rating, has_card) = columns;
            Member {
                profile: to_profile((id, name, animal)),
                is_coach,
                is_made_here,
                has_picture,
                has_card,
                locked_until: Some(Timestamp::from_millis(until)).filter(|until| *until > now),
                birth_year: birth_year.and_then(|year| year.try_into().ok()),
                rating: rating.and_then(|rating| rating.try_into().ok()),
            }
        };
        Ok(rows.into_iter().map(to_member).collect())
    }

    /// Makes the players and adds them, after making the club if there is a `founding`.
    /// Returns false, and changes nothing, if the club no longer has `known` members.
    pub async fn add_members(
        &self,
        club: &ClubId,
        founding: Option<&Founding<'_>>,
        members: &[NewMember],
        known: usize,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        const FOUND: &str = "INSERT INTO clubs VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        const COUNT: &str = "SELECT COUNT(*), COALESCE(MAX(place), 0) FROM club_members WHERE club = $1";
        const COACH: &str = "INSERT INTO club_members VALUES ($1, $2, TRUE, FALSE, NULL, NULL, $3, 0)";
        let (club, now, dialect) = (club.as_str(), now.as_millis(), self.writers.dialect());
        transact!(self, |db| {
            if let Some(Founding { name, .. }) = founding {
                sqlx::query(FOUND).bind(club).bind(name).bind(now).execute(&mut *db).await?;
            }
            sqlx::query(LOCK_CLUB).bind(club).execute(&mut *db).await?;
            let (count, mut place): (i64, i64) = sqlx::query_as(COUNT).bind(club).fetch_one(&mut *db).await?;
            if count != known as i64 {
                return Ok(false);
            }
            if let Some(Founding { coach, .. }) = founding {
                sqlx::query(COACH).bind(club).bind(coach.as_str()).bind(now).execute(&mut *db).await?;
            }
            for (sql, group) in ADD_PLAYERS.groups(dialect, members) {
                let bound = group.iter().fold(sqlx::query(sql), |query, NewMember { profile, picture_hash, .. }| {
                    let query = query.bind(profile.id.as_str()).bind(&profile.name).bind(&profile.animal);
                    query.bind(picture_hash).bind(0_i64).bind(0_i64).bind(false).bind(false).bind(0_i64).bind(now)
                });
                bound.execute(&mut *db).await?;
            }
            for (sql, group) in ADD_MEMBERS.groups(dialect, members) {
                let bound = group.iter().fold(sqlx::query(sql), |query, member| {
                    place += 1;
                    let query = query.bind(club).bind(member.profile.id.as_str()).bind(false).bind(true);
                    query
                        .bind(member.birth_year.map(i64::from))
                        .bind(member.rating.map(i64::from))
                        .bind(now)
                        .bind(place)
                });
                bound.execute(&mut *db).await?;
            }
            true
        })
    }

    /// Adds a player who exists, unless they are a member. Returns false if the club already has `max` members.
    pub async fn join_club(
        &self,
        club: &ClubId,
        player: &PlayerId,
        max: usize,
        now: Timestamp,
    ) -> Result<bool, StoreError> {
        const COUNT: &str =
            "SELECT COUNT(*), COALESCE(MAX(place), 0) FROM club_members WHERE club = $1 AND player <> $2";
        const JOIN: &str =
            "INSERT INTO club_members VALUES ($1, $2, FALSE, FALSE, NULL, NULL, $3, $4) ON CONFLICT DO NOTHING";
        let (club, player) = (club.as_str(), player.as_str());
        transact!(self, |db| {
            sqlx::query(LOCK_CLUB).bind(club).execute(&mut *db).await?;
            let (count, place): (i64, i64) = sqlx::query_as(COUNT).bind(club).bind(player).fetch_one(&mut *db).await?;
            if count as usize >= max {
                return Ok(false);
            }
            sqlx::query(JOIN).bind(club).bind(player).bind(now.as_millis()).bind(place + 1).execute(db).await?;
            true
        })
    }

    pub async fn describe_member(
        &self,
        club: &ClubId,
        player: &PlayerId,
        birth_year: Option<u16>,
        rating: Option<u16>,
    ) -> Result<(), StoreError> {
        const SQL: &str = "UPDATE club_members SET birth_year = $3, rating = $4 WHERE club = $1 AND player = $2";
        transact!(self, |db| {
            let query = sqlx::query(SQL).bind(club.as_str()).bind(player.as_str());
            query.bind(birth_year.map(i64::from)).bind(rating.map(i64::from)).execute(db).await?;
        })
    }

    /// Returns false, and changes nothing, if the club would lose its last coach.
    pub async fn set_coach(&self, club: &ClubId, player: &PlayerId, is_coach: bool) -> Result<bool, StoreError> {
        const SQL: &str = "UPDATE club_members SET is_coach = $3 WHERE club = $1 AND player = $2
            AND ($3 OR EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND player <> $2 AND is_coach))";
        transact!(self, |db| {
            sqlx::query(LOCK_CLUB).bind(club.as_str()).execute(&mut *db).await?;
            let query = sqlx::query(SQL).bind(club.as_str()).bind(player.as_str()).bind(is_coach);
            query.execute(db).await?.rows_affected() > 0
        })
    }

    /// Also deletes what the club knows of the player, and signs them out of its devices. Their card keeps working.
    /// Returns false, and changes nothing, if they are its last coach.
    pub async fn remove_member(&self, club: &ClubId, player: &PlayerId) -> Result<bool, StoreError> {
        const IS_LAST_COACH: &str = "SELECT COUNT(*) = 1 AND COALESCE(MAX(player) = $2, FALSE) FROM club_members
            WHERE club = $1 AND is_coach";
        const REMOVE: [&str; 6] = [
            "DELETE FROM club_members WHERE club = $1 AND player = $2",
            "DELETE FROM club_cards WHERE club = $1 AND player = $2",
            "DELETE FROM club_visits WHERE club = $1 AND player = $2",
            "DELETE FROM club_refusals WHERE club = $1 AND player = $2",
            "DELETE FROM homework_results WHERE player = $2 AND homework IN (SELECT id FROM homework WHERE club = $1)",
            "DELETE FROM credentials WHERE player = $2 AND club_device IN (SELECT id FROM club_devices WHERE club = $1)",
        ];
        let (club, player) = (club.as_str(), player.as_str());
        transact!(self, |db| {
            sqlx::query(LOCK_CLUB).bind(club).execute(&mut *db).await?;
            if sqlx::query_scalar::<_, bool>(IS_LAST_COACH).bind(club).bind(player).fetch_one(&mut *db).await? {
                return Ok(false);
            }
            for sql in REMOVE {
                sqlx::query(sql).bind(club).bind(player).execute(&mut *db).await?;
            }
            true
        })
    }

    /// The players whom the club made, and who have no way to sign in without it.
    pub async fn dependants(&self, club: &ClubId) -> Result<Vec<PlayerId>, StoreError> {
        const SQL: &str = "SELECT m.player FROM club_members m WHERE m.club = $1 AND m.is_made_here
            AND NOT EXISTS (SELECT 1 FROM credentials c WHERE c.player = m.player AND c.club_device IS NULL)
            AND NOT EXISTS (SELECT 1 FROM club_members o WHERE o.player = m.player AND o.club <> $1)";
        let ids: Vec<String> = read!(self, |pool| sqlx::query_scalar(SQL).bind(club.as_str()).fetch_all(pool).await)?;
        Ok(ids.into_iter().map(PlayerId::from).collect())
    }
}
