// Generated from the protocol crate. Do not edit.

/**
 * A game's id, as it appears in URLs. Anybody who knows it can watch the game, so it is random and hard to guess.
 */
export type GameId = string;

export type Color = "white" | "black";

export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export type Wing = "kingside" | "queenside";

/**
 * A draw that can be claimed.
 */
export type Claim = "threefold_repetition" | "fifty_moves";

/**
 * A square's name, such as `e4`.
 */
export type Square = `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;

/**
 * A game's status: `waiting` for a guest, `picking` a hand, `ongoing`, or how it ended.
 */
export type Status = 'waiting' | 'picking' | 'ongoing' | 'checkmate' | 'stalemate' | 'dead_position' | 'fivefold_repetition' | 'seventy_five_moves' | 'threefold_repetition' | 'fifty_moves' | 'agreement' | 'resignation' | 'timeout' | 'aborted' | 'adjudication' | 'far_side' | 'all_captured' | 'blocked' | 'five_captures' | 'first_check';

/**
 * One of the two players. A seat stays the same through a series, while its colour changes.
 */
export type Seat = "host" | "guest";

/**
 * A value for each seat.
 */
export type BySeat<T> = { host: T, guest: T, };

/**
 * One of the host's hands, as the guest sees them.
 */
export type Hand = "left" | "right";

/**
 * One side's time, in seconds.
 */
export type TimeControl = { initial: number, increment: number, };

export type NewGame = {
/**
 * The host's colour. By default the guest picks one of two hidden pawns; against a computer, the host does.
 */
color?: ColorChoice, fen?: string,
/**
 * Whether to play Chess960: from a random set-up, or from `fen` with Chess960's castling.
 */
chess960?: boolean,
/**
 * A small game to play in place of chess.
 */
small_game?: SmallGame,
/**
 * The host's name in this game. A player's own name is used without it.
 */
name?: string, clock?: ClockRequest,
/**
 * The guest's time, if it differs from the host's `clock`.
 */
guest_clock?: TimeControl,
/**
 * A computer opponent's level, from 0. It takes the guest's seat.
 */
bot?: number,
/**
 * The name of one of the server's UCI engines, to play instead of `bot`.
 */
engine?: string,
/**
 * The piece that the bot or engine plays without.
 */
odds?: Odds,
/**
 * Whether to play the level that follows the host's results. It starts at `follows_from`, or else at `bot`, or else
 * where the host's player left it.
 */
follows?: boolean,
/**
 * For a host with no player: the `next` place of their last game against the following level.
 */
follows_from?: FollowingPlace,
/**
 * What the computer plays while it can: the name of a listed opening, or moves, or a PGN with variations and games.
 */
opening?: string,
/**
 * Plays a double of somebody in the library, in place of `bot`. It takes their colour, and the host the other.
 */
double?: NewDouble,
/**
 * Whether an upper level or an engine may resign, and offer a draw.
 */
may_resign?: boolean, handicap?: Handicap, assists?: Assists,
/**
 * Whether the handicap moves after each result. Without `handicap`, it starts where the two players left it.
 */
tuned?: boolean,
/**
 * Asks for a rated game. It is one only if the guest is a player, and asks for that too.
 */
rated?: boolean,
/**
 * Makes the game a challenge to a player whom the host has played. Nobody else can take the guest's seat.
 */
opponent?: PlayerId, };

export type ColorChoice = "hands" | "white" | "black";

export type CreatedGame = { id: GameId,
/**
 * The secret token of the host's seat.
 */
token: string,
/**
 * A secret that lets one person take the guest's seat.
 */
invite: string, };

export type JoinRequest = { invite: string, name?: string,
/**
 * A secret of at least 22 random characters. Joining again with the same key gives the same token.
 */
key?: string,
/**
 * Agrees to a rated game, if the host has asked for one.
 */
rated?: boolean, };

export type JoinResult = {
/**
 * The secret token of the guest's seat.
 */
token: string, };

export type Action = { "type": "move",
/**
 * The move, in UCI or as people type it.
 */
move: string,
/**
 * The number of moves already played, so that a resend never plays twice.
 */
ply: number, offer_draw?: boolean,
/**
 * The `seq` of the state in which the move was chosen, so that a late resend cannot undo a takeback.
 */
seq?: number,
/**
 * The language of the piece letters, such as `de`, if it is not English.
 */
language?: string, } | { "type": "pick_hand", hand: Hand, } | { "type": "accept_draw" } | { "type": "decline_draw" } | { "type": "claim_draw",
/**
 * The intended move, if the claim rests on the position after it.
 */
move?: string, } | { "type": "resign" } | { "type": "abort" } | { "type": "request_takeback" } | { "type": "accept_takeback" } | { "type": "decline_takeback" } | { "type": "pause" } | { "type": "resume" } | { "type": "decline_pause" } | { "type": "claim_abandoned" } | { "type": "rematch" } | { "type": "decline_rematch" } | { "type": "allow_help" } | { "type": "refuse_help" } | { "type": "say", phrase: Phrase, };

/**
 * A position to preview before starting a game from it.
 */
export type PreviewRequest = { fen: string,
/**
 * Whether to read the FEN with Chess960's castling, as a new game with `chess960` would.
 */
chess960?: boolean, };

export type Preview = { board: Board,
/**
 * Whether a game from this position would be Chess960.
 */
chess960: boolean, status: Status, };

export type ServerInfo = { version: string,
/**
 * The server's address for other devices. It is sent only to clients on the server's own machine.
 */
lan_url: string | null,
/**
 * The address under the name that the server announces on its local network, if it does. It outlives `lan_url`.
 */
local_url?: string, };

/**
 * Why a request was refused.
 */
export type Refused = { code: string, message: string,
/**
 * For an illegal move: the squares concerned.
 */
squares: Array<Square>,
/**
 * For an illegal move: the attacks that forbid it, each from the attacker to its target.
 */
attacks: Array<[Square, Square]>, };

/**
 * A game's whole state, as the HTTP interface returns it.
 */
export type GameState = {
/**
 * The moves so far, in UCI.
 */
moves: Array<string>,
/**
 * The colour of the token's seat, once the colours are settled.
 */
you: Color | null,
/**
 * The token's seat.
 */
seat: Seat | null, id: GameId,
/**
 * When the game was created, in milliseconds since 1970.
 */
created_at: number, start: Board, chess960: boolean,
/**
 * Present if the game is not chess.
 */
small_game?: SmallGame,
/**
 * Present in a small game.
 */
targets?: Targets, players: BySeat<SeatInfo>, bot: SeatedBot | null, hands: HiddenPawns | null,
/**
 * This game's place in its series, from 1.
 */
round: number,
/**
 * The game before this one in its series.
 */
previous: GameId | null,
/**
 * The days for each move, in a game over days.
 */
days: number | null, handicap: Handicap,
/**
 * The help that each seat was given, which does not depend on an agreement during the game.
 */
assists: Assists,
/**
 * Whether the handicap moves after each result.
 */
tuned: boolean,
/**
 * The handicap of the two players' next game, once a tuned game is over.
 */
next_handicap: Handicap | null,
/**
 * Whether the game is rated or, before the guest has joined, whether the host asks for that.
 */
rated: boolean,
/**
 * Whether the game began as a challenge, so that only the guest's `player` can take that seat.
 */
challenge: boolean,
/**
 * Set if a club's tournament made the game.
 */
paired: Paired | null,
/**
 * The number of stored steps. Of two states of one game, the higher is the later.
 */
seq: number, fen: string, turn: Color,
/**
 * The legal moves in UCI, while the game is in play.
 */
legal: Array<string>,
/**
 * The legal castling moves as king takes rook, a form that is accepted in standard chess too.
 */
castling: Array<string>, ways_out: WaysOut | null,
/**
 * The moves with which the player to move could claim a draw.
 */
claiming_moves: Array<Move>, clock: Clock | null, status: Status,
/**
 * `1-0`, `0-1`, `1/2-1/2` or `*`.
 */
result: string, winner: Color | null,
/**
 * Who resigned, ran out of time, claimed, accepted the draw or aborted.
 */
ended_by: Color | null,
/**
 * Whether a `timeout` was claimed from a player who had left.
 */
abandoned: boolean,
/**
 * Whether the game is `aborted` because the challenged player refused it.
 */
declined: boolean,
/**
 * Why there can be no mate, in a dead position or where a resignation or timeout is a draw.
 */
obstacle: Obstacle | null,
/**
 * Whether the game was won on time with so little material that the possible mate is worth showing.
 */
slim_win: boolean,
/**
 * The draws that the player to move may claim as the board stands.
 */
claims: Array<Claim>, draw_offer: Color | null, takeback_request: Color | null, paused: boolean,
/**
 * Who has asked to pause or, in a pause, to resume.
 */
pause_request: Color | null,
/**
 * Set while a coach has stopped the game. Its clocks stand still, and every action is refused.
 */
hold: Hold | null,
/**
 * What a coach last did to the clocks or the moves, until the next move or hold.
 */
correction: Correction | null,
/**
 * Why the engine gave no move. The game waits, with its clocks stopped, until `resume` asks it again.
 */
bot_failure: BotFailure | null,
/**
 * Present if the computer was given an opening to play.
 */
opening?: OpeningProgress,
/**
 * Whether the player to move may have hints, warnings or both. `may` says which.
 */
help_allowed: boolean,
/**
 * The seat that has asked to allow hints, until the other answers.
 */
help_request: Seat | null, may: BySeat<SeatOptions>,
/**
 * The seat that has asked for a rematch, until the other answers.
 */
rematch: Seat | null,
/**
 * The next game of the series.
 */
next: GameId | null, said: BySeat<Said | null>, };

/**
 * The part of a game's state that moves do not change.
 */
export type GameDetails = { id: GameId,
/**
 * When the game was created, in milliseconds since 1970.
 */
created_at: number, start: Board, chess960: boolean,
/**
 * Present if the game is not chess.
 */
small_game?: SmallGame,
/**
 * Present in a small game.
 */
targets?: Targets, players: BySeat<SeatInfo>, bot: SeatedBot | null, hands: HiddenPawns | null,
/**
 * This game's place in its series, from 1.
 */
round: number,
/**
 * The game before this one in its series.
 */
previous: GameId | null,
/**
 * The days for each move, in a game over days.
 */
days: number | null, handicap: Handicap,
/**
 * The help that each seat was given, which does not depend on an agreement during the game.
 */
assists: Assists,
/**
 * Whether the handicap moves after each result.
 */
tuned: boolean,
/**
 * The handicap of the two players' next game, once a tuned game is over.
 */
next_handicap: Handicap | null,
/**
 * Whether the game is rated or, before the guest has joined, whether the host asks for that.
 */
rated: boolean,
/**
 * Whether the game began as a challenge, so that only the guest's `player` can take that seat.
 */
challenge: boolean,
/**
 * Set if a club's tournament made the game.
 */
paired: Paired | null, };

export type SeatInfo = { name: string | null,
/**
 * The player in this seat, or challenged to it. A player who holds both seats is named in both.
 */
player: Profile | null,
/**
 * Whether the seat's player has been deleted.
 */
deleted: boolean, color: Color | null, time_control: TimeControl | null,
/**
 * The points scored in the series, including this game once it is over.
 */
score: number, };

/**
 * The hidden pawns. Until the guest has picked, there is only the commitment.
 */
export type HiddenPawns = {
/**
 * The hex SHA-256 of `white_in`, a colon and `nonce`.
 */
commitment: string, white_in?: Hand, nonce?: string, picked?: Hand, };

/**
 * How the game stands now.
 */
export type GameProgress = {
/**
 * The number of stored steps. Of two states of one game, the higher is the later.
 */
seq: number, fen: string, turn: Color,
/**
 * The legal moves in UCI, while the game is in play.
 */
legal: Array<string>,
/**
 * The legal castling moves as king takes rook, a form that is accepted in standard chess too.
 */
castling: Array<string>, ways_out: WaysOut | null,
/**
 * The moves with which the player to move could claim a draw.
 */
claiming_moves: Array<Move>, clock: Clock | null, status: Status,
/**
 * `1-0`, `0-1`, `1/2-1/2` or `*`.
 */
result: string, winner: Color | null,
/**
 * Who resigned, ran out of time, claimed, accepted the draw or aborted.
 */
ended_by: Color | null,
/**
 * Whether a `timeout` was claimed from a player who had left.
 */
abandoned: boolean,
/**
 * Whether the game is `aborted` because the challenged player refused it.
 */
declined: boolean,
/**
 * Why there can be no mate, in a dead position or where a resignation or timeout is a draw.
 */
obstacle: Obstacle | null,
/**
 * Whether the game was won on time with so little material that the possible mate is worth showing.
 */
slim_win: boolean,
/**
 * The draws that the player to move may claim as the board stands.
 */
claims: Array<Claim>, draw_offer: Color | null, takeback_request: Color | null, paused: boolean,
/**
 * Who has asked to pause or, in a pause, to resume.
 */
pause_request: Color | null,
/**
 * Set while a coach has stopped the game. Its clocks stand still, and every action is refused.
 */
hold: Hold | null,
/**
 * What a coach last did to the clocks or the moves, until the next move or hold.
 */
correction: Correction | null,
/**
 * Why the engine gave no move. The game waits, with its clocks stopped, until `resume` asks it again.
 */
bot_failure: BotFailure | null,
/**
 * Present if the computer was given an opening to play.
 */
opening?: OpeningProgress,
/**
 * Whether the player to move may have hints, warnings or both. `may` says which.
 */
help_allowed: boolean,
/**
 * The seat that has asked to allow hints, until the other answers.
 */
help_request: Seat | null, may: BySeat<SeatOptions>,
/**
 * The seat that has asked for a rematch, until the other answers.
 */
rematch: Seat | null,
/**
 * The next game of the series.
 */
next: GameId | null, said: BySeat<Said | null>, };

/**
 * The part of a game's state that every move changes.
 */
export type Turn = {
/**
 * The number of stored steps. Of two states of one game, the higher is the later.
 */
seq: number, fen: string, turn: Color,
/**
 * The legal moves in UCI, while the game is in play.
 */
legal: Array<string>,
/**
 * The legal castling moves as king takes rook, a form that is accepted in standard chess too.
 */
castling: Array<string>, ways_out: WaysOut | null,
/**
 * The moves with which the player to move could claim a draw.
 */
claiming_moves: Array<Move>, clock: Clock | null, };

/**
 * The part of a game's state that most moves leave unchanged: its result, offers and permissions.
 */
export type Terms = { status: Status,
/**
 * `1-0`, `0-1`, `1/2-1/2` or `*`.
 */
result: string, winner: Color | null,
/**
 * Who resigned, ran out of time, claimed, accepted the draw or aborted.
 */
ended_by: Color | null,
/**
 * Whether a `timeout` was claimed from a player who had left.
 */
abandoned: boolean,
/**
 * Whether the game is `aborted` because the challenged player refused it.
 */
declined: boolean,
/**
 * Why there can be no mate, in a dead position or where a resignation or timeout is a draw.
 */
obstacle: Obstacle | null,
/**
 * Whether the game was won on time with so little material that the possible mate is worth showing.
 */
slim_win: boolean,
/**
 * The draws that the player to move may claim as the board stands.
 */
claims: Array<Claim>, draw_offer: Color | null, takeback_request: Color | null, paused: boolean,
/**
 * Who has asked to pause or, in a pause, to resume.
 */
pause_request: Color | null,
/**
 * Set while a coach has stopped the game. Its clocks stand still, and every action is refused.
 */
hold: Hold | null,
/**
 * What a coach last did to the clocks or the moves, until the next move or hold.
 */
correction: Correction | null,
/**
 * Why the engine gave no move. The game waits, with its clocks stopped, until `resume` asks it again.
 */
bot_failure: BotFailure | null,
/**
 * Present if the computer was given an opening to play.
 */
opening?: OpeningProgress,
/**
 * Whether the player to move may have hints, warnings or both. `may` says which.
 */
help_allowed: boolean,
/**
 * The seat that has asked to allow hints, until the other answers.
 */
help_request: Seat | null, may: BySeat<SeatOptions>,
/**
 * The seat that has asked for a rematch, until the other answers.
 */
rematch: Seat | null,
/**
 * The next game of the series.
 */
next: GameId | null, said: BySeat<Said | null>, };

/**
 * What a seat may do besides moving and resigning.
 */
export type SeatOptions = { abort: boolean, take_back: boolean,
/**
 * How many more moves this seat must make before it may offer a draw with one.
 */
offer_draw_in: number, hints: boolean, warnings: boolean,
/**
 * Whether a request for a takeback is granted at once.
 */
free_takebacks: boolean, };

export type Clock = { white_ms: number, black_ms: number, running: Color | null, };

/**
 * The legal ways out of check.
 */
export type WaysOut = { move: Array<Move>, block: Array<Move>, capture: Array<Move>, };

/**
 * A position to draw.
 */
export type Board = { fen: string, turn: Color, check: boolean,
/**
 * White's material less Black's, in pawns.
 */
lead: number,
/**
 * Present if the position is checkmate.
 */
mate?: Mate, };

/**
 * A move, in enough detail to draw it and to describe it in words.
 */
export type Move = { uci: string, san: string, role: Role, from: Square, to: Square, captured: Role | null, promotion: Role | null, castling: Wing | null, en_passant: boolean, };

/**
 * A move that was played.
 */
export type Ply = { color: Color,
/**
 * The move number on the scoresheet.
 */
number: number, offered_draw: boolean, after: Board, uci: string, san: string, role: Role, from: Square, to: Square, captured: Role | null, promotion: Role | null, castling: Wing | null, en_passant: boolean, };

/**
 * A game's place in a club's tournament. Its players cannot abort it, pause it, claim it or ask for a rematch.
 */
export type Paired = { club: ClubId, tournament: TournamentId,
/**
 * The tournament's name.
 */
event: string, round: number, board: number,
/**
 * Whether the two players are meant to share a device.
 */
one_device: boolean,
/**
 * Whether a player may ask to take a move back.
 */
takebacks: boolean, };

/**
 * A coach has added time, or taken moves back.
 */
export type Correction = {
/**
 * The game's `seq` after it, which tells two corrections apart.
 */
seq: number, plies_taken_back: number, seconds_added: number,
/**
 * Whose clock got the time, unless both did.
 */
added_to: Color | null, };

/**
 * The other person in a paired game, as seen from one device. It is for the page only.
 */
export type Partner = {
/**
 * Whether this device plays their seat too.
 */
is_here: boolean,
/**
 * Whether they can come to this device, which needs a secret picture.
 */
may_join: boolean, };

export type PartnerRequest = {
/**
 * The partner's secret picture.
 */
picture: string, };

/**
 * Why a side cannot mate.
 */
export type Obstacle = "material" | "blockade" | "no_line";

/**
 * One way in which the winner of a forfeited game could still have mated, with the loser's help.
 */
export type PossibleMate = { start: Board, plies: Array<Ply>, };

/**
 * A checkmated king, and what holds it.
 */
export type Mate = { king: Square,
/**
 * The squares of the pieces that give check.
 */
checkers: Array<Square>,
/**
 * Each square next to the king.
 */
escapes: Array<Escape>, };

/**
 * A square next to a checkmated king.
 */
export type Escape = { square: Square,
/**
 * The square of a piece that would take the king there. It is null if one of the king's own pieces is in the way.
 */
guard: Square | null, };

export type SmallGame = "pawn_race" | "queen_against_pawns" | "rook_against_pawns" | "knight_against_pawns" | "capture_five" | "first_check";

/**
 * What one side of a small game plays for.
 */
export type Target = { "type": "far_side" } | { "type": "captures", count: number, } | { "type": "check" };

export type Targets = { white: Target, black: Target, };

/**
 * A start position, and the moves played from it in UCI.
 */
export type MoveLine = { fen: string, chess960: boolean, moves: Array<string>, };

export type PositionRequest = {
/**
 * One more move to play, in UCI or as people type it.
 */
move?: string, language?: string, fen: string, chess960: boolean, moves: Array<string>, };

/**
 * The position that a line of moves reaches, and the legal moves there.
 */
export type PositionInfo = { start: Board, chess960: boolean, plies: Array<Ply>, status: Status, legal: Array<string>, castling: Array<string>, opening: NamedOpening | null, };

export type AnalysisRequest = {
/**
 * The effort level, from 0. Each level takes several times as long as the one before.
 */
effort: number, fen: string, chess960: boolean, moves: Array<string>, };

export type Analysis = {
/**
 * The candidate lines, the best first.
 */
candidates: Array<Candidate>,
/**
 * Whether more effort would change nothing.
 */
is_final: boolean, };

export type Candidate = { evaluation: Evaluation, plies: Array<Ply>, };

/**
 * An evaluation from White's side: either `centipawns`, or the number of moves to `mate`, which is 0 at checkmate.
 */
export type Evaluation = { centipawns: number | null, mate: number | null,
/**
 * White's winning chance, from 0 to 100.
 */
chance: number,
/**
 * The side that endgame tables prove to win. `centipawns` then only ranks the ways to win.
 */
winner?: Color, };

export type ReviewRequest = {
/**
 * Whether the game's PGN says that it is over.
 */
has_result: boolean,
/**
 * White's and Black's, from the PGN's tags.
 */
ratings: [number | null, number | null], fen: string, chess960: boolean, moves: Array<string>, };

/**
 * A game, with its review as far as that has got.
 */
export type ReviewResult = { start: Board, chess960: boolean, plies: Array<Ply>,
/**
 * How much of the review is done, from 0 to 1.
 */
progress: number, is_final: boolean, review: Review | null,
/**
 * The ratings of the people with whom White's and Black's mistakes are compared.
 */
ratings: [number, number], };

/**
 * A game's review. Pairs are `[white, black]`. Turning points and best moments are indexes into `moves`.
 */
export type Review = { first_chance: number, moves: Array<MoveReview>, accuracy: [number | null, number | null], opening: NamedOpening | null, turning_points: Array<number>, best_moments: [number | null, number | null], };

export type MoveReview = { evaluation: Evaluation, judgement: 'inaccuracy' | 'mistake' | 'blunder' | null, is_best: boolean,
/**
 * What should have been played, if the move has a judgement or a reason.
 */
better: Array<Ply>, reason: Reason | null,
/**
 * Whether most people of the rating make a mistake here too, or avoid it. Only a final review says.
 */
slip: 'common' | 'avoidable' | null,
/**
 * The line of the good move that they are likeliest to find, unless that is the first of `better`.
 */
easier: Array<Ply>,
/**
 * Whether some of the above is withheld, because a game in play is at this position or near it.
 */
is_withheld: boolean, };

export type Reason = { message: string,
/**
 * Such as `fork`.
 */
theme: string,
/**
 * True if `line` is a chance that was missed, and false if it is what the move allows.
 */
missed: boolean,
/**
 * The moves that show it, from the position before the reviewed move.
 */
line: Array<Ply>, };

export type NamedOpening = { code: string, name: string, };

/**
 * Another try at the position in which a mistake was made. Moves are in UCI or SAN.
 */
export type RetryRequest = { fen: string, chess960: boolean, move: string, mistake: string,
/**
 * The move that the review found, if it has shown one.
 */
best?: string,
/**
 * The moves that a review has suggested as easier to find.
 */
easier?: Array<string>, };

export type RetryResult = {
/**
 * Whether the new move avoids the mistake.
 */
holds: boolean,
/**
 * Whether the new move is the review's best move, or a mate.
 */
is_best: boolean,
/**
 * The move and, unless it holds, its refutation.
 */
plies: Array<Ply>,
/**
 * What the refutation achieves.
 */
reason: string | null,
/**
 * Unless the move holds, the player's winning chance after the best move and after this one.
 */
chances: [number, number] | null, };

/**
 * What an exercise asks for.
 */
export type Goal = { "type": "any_move" } | { "type": "visit", role: Role, squares: Array<Square>, } | { "type": "arrive", role: Role, squares: Array<Square>, } | { "type": "best_square", role: Role, } | { "type": "capture" } | { "type": "best_capture" } | { "type": "tactic", points: number, } | { "type": "gain", points: number, } | { "type": "protect" } | { "type": "develop" } | { "type": "promote", role?: Role, } | { "type": "castle" } | { "type": "en_passant" } | { "type": "check" } | { "type": "flee" } | { "type": "block" } | { "type": "take_checker" } | { "type": "mate" } | { "type": "mate_in_two" } | { "type": "stalemate" } | { "type": "dead_position" } | { "type": "refusal", code: string, } | { "type": "hunt" };

export type Attempt = { fen: string, goal: Goal,
/**
 * The move to try. If it is left out, the response shows the position as it stands.
 */
move?: string, wants_hint?: boolean, };

export type Verdict = "go_on" | "solved" | "wrong";

/**
 * Why a legal move is not the answer. The page has a sentence for each.
 */
export type Miss = { "type": "wrong_piece", moved: Role, wanted: Role, } | { "type": "wrong_square", role: Role, square: Square, wanted: Array<Square>, } | { "type": "fewer_squares", role: Role, square: Square, reach: number, best: Square, best_reach: number, } | { "type": "no_promotion" } | { "type": "wrong_promotion", chosen: Role, wanted: Role, } | { "type": "no_castling", moved: Role, } | { "type": "not_en_passant", from: Square, to: Square, } | { "type": "no_capture" } | { "type": "defended", taken: Role, lost: Role, } | { "type": "more_to_win", role: Role, square: Square, } | { "type": "in_danger", role: Role, square: Square, } | { "type": "too_little" } | { "type": "allows_mate" } | { "type": "no_development" } | { "type": "no_forced_mate" } | { "type": "no_check" } | { "type": "no_mate", way: WayOut, square: Square, } | { "type": "stalemate" } | { "type": "gives_check" } | { "type": "has_move", role: Role, square: Square, } | { "type": "other_way", used: WayOut, wanted: WayOut, } | { "type": "still_alive", role: Role, square: Square, } | { "type": "allowed" } | { "type": "piece_lost", role: Role, } | { "type": "fifty_moves" };

/**
 * One of the three answers to a check.
 */
export type WayOut = "flee" | "block" | "take";

export type AttemptResult = { verdict: Verdict,
/**
 * Present when the verdict is `wrong`.
 */
miss: Miss | null,
/**
 * The move and any reply. After a wrong move, the reply shows why it is wrong.
 */
plies: Array<Ply>, board: Board, legal: Array<string>, castling: Array<string>,
/**
 * What is left of the goal.
 */
goal: Goal,
/**
 * A right move on `board`, if a hint was asked for and the exercise goes on.
 */
hint: Move | null, };

export type DrillTheme = "square" | "opposition" | "key_squares" | "queen_against_pawn" | "two_bishops" | "lucena" | "philidor";

export type DrillRequest = { theme: DrillTheme,
/**
 * From 0.
 */
stage: number,
/**
 * Chooses the starting position.
 */
seed: number,
/**
 * Both sides' moves so far.
 */
moves: Array<string>,
/**
 * The move to try. If it is left out, the response shows the position as it stands.
 */
move?: string, };

/**
 * A theme's idea, with its squares in the present position.
 */
export type DrillIdea = { "type": "square", corners: [Square, Square, Square, Square], } | { "type": "opposition", square: Square, } | { "type": "key_squares", squares: Array<Square>, } | { "type": "blockade", square: Square, } | { "type": "corner", square: Square, } | { "type": "bridge", square: Square, } | { "type": "sixth_rank", ends: [Square, Square], } | { "type": "from_behind", ends: [Square, Square], };

/**
 * Why a move gave the result away. The engine's `Fault` says what each one claims.
 */
export type DrillFault = { "type": "stalemate" } | { "type": "cannot_mate", role: Role, } | { "type": "repetition" } | { "type": "fifty_moves" } | { "type": "mated", moves: number, } | { "type": "falls", role: Role, moves: number, } | { "type": "promotes", moves: number, } | { "type": "rook_trade" } | { "type": "forced_trade", moves: number, } | { "type": "outside_square", corners: [Square, Square, Square, Square], } | { "type": "let_into_square", corners: [Square, Square, Square, Square], } | { "type": "opposition", squares: [Square, Square], } | { "type": "key_squares_denied", squares: Array<Square>, } | { "type": "key_squares_reached", squares: Array<Square>, } | { "type": "blockade", square: Square, } | { "type": "king_returns", square: Square, } | { "type": "king_advances", square: Square, } | { "type": "left_pawns_path" } | { "type": "passive_rook" } | { "type": "stalemate_pawn" } | { "type": "unexplained" };

/**
 * How the goal was reached.
 */
export type DrillSuccess = "checkmate" | "promoted" | "lone_king" | "pawn_gone" | "stalemate" | "repetition" | "no_progress";

export type DrillStatus = { "type": "go_on", legal: Array<string>, idea: DrillIdea | null, hint: Move | null, } | { "type": "solved", how: DrillSuccess, } | { "type": "mistake", fault: DrillFault, loses: boolean, better: Move | null, };

export type DrillResult = {
/**
 * Otherwise a draw is the goal.
 */
is_to_win: boolean,
/**
 * The move and any reply.
 */
plies: Array<Ply>, board: Board, status: DrillStatus, };

/**
 * Which puzzle to give. With no field set, it is a new one at the player's rating.
 */
export type PuzzleChoice = {
/**
 * This very puzzle.
 */
id?: string,
/**
 * A missed one that is due again.
 */
is_due?: boolean, theme?: string,
/**
 * Instead of the player's rating.
 */
rating?: number,
/**
 * Added to the rating.
 */
offset?: number,
/**
 * The ids of puzzles to leave out.
 */
skip?: Array<string>, };

export type ChosenPuzzle = {
/**
 * Missing if none is left.
 */
puzzle: PuzzleInfo | null, rating: PuzzleRating, };

export type PuzzleInfo = { id: string, rating: number, themes: Array<string>, start: PuzzleStart, };

export type PuzzleStart = {
/**
 * The position before `setup`, or the solver's if that is not known.
 */
before: Board,
/**
 * The opponent's move that leads to the puzzle.
 */
setup: Ply | null, chess960: boolean, turn: PuzzleTurn, };

/**
 * A position in which the solver is to move.
 */
export type PuzzleTurn = { board: Board, legal: Array<string>, castling: Array<string>, };

/**
 * The server keeps no puzzle in progress, so each attempt brings the moves so far.
 */
export type PuzzleAttempt = {
/**
 * The solver's right moves, without the replies.
 */
moves: Array<string>,
/**
 * The move to try. If it is left out, the answer is a hint.
 */
move?: string, language?: string, };

export type PuzzleRequest = { id: string, attempt: PuzzleAttempt,
/**
 * Whether a first result changes the player's rating and the puzzle's.
 */
is_rated: boolean, };

export type PuzzleStatus = { "type": "go_on", turn: PuzzleTurn, } | { "type": "solved",
/**
 * The solution's move, if the solver has found another that is as good.
 */
intended: Move | null, } | { "type": "slower_mate" } | { "type": "wrong", reason: string, } | { "type": "hint", right: Move, };

export type PuzzleResult = { status: PuzzleStatus,
/**
 * The move and its reply or, after a wrong move, the play that shows why.
 */
plies: Array<Ply>,
/**
 * The player's rating, once this puzzle has a result.
 */
rating: PuzzleRating | null, };

export type PuzzleRating = { value: number, is_provisional: boolean,
/**
 * What this request has changed.
 */
change: number, };

/**
 * How a player has done. A puzzle counts as solved only at the first try, with no hint.
 */
export type PuzzleRecord = { rating: PuzzleRating, tried: number, solved: number,
/**
 * How many missed puzzles are due again.
 */
due: number,
/**
 * Every theme that can be chosen.
 */
themes: Array<ThemeRecord>, };

export type ThemeRecord = { theme: string, tried: number, solved: number, };

export type HomeworkId = string;

export type HomeworkTask = { "type": "lesson", lesson: string, index: number, } | { "type": "puzzle", fen: string, chess960: boolean,
/**
 * The opponent's move from `fen`, if there is one before the solution.
 */
setup: string | null,
/**
 * Both sides' moves.
 */
solution: Array<string>,
/**
 * The theme by which the coach chose it.
 */
theme: string | null,
/**
 * The engine has found a fault in the coach's solution, so its mate is not forced.
 */
is_doubted: boolean, };

/**
 * What a coach makes puzzles from.
 */
export type TaskSource = { "type": "theme", theme: string | null, rating: number, count: number, } | { "type": "position", fen: string, chess960: boolean, setup: string | null, solution: Array<string>, };

/**
 * A task as a coach sees it.
 */
export type PreparedTask = { task: HomeworkTask,
/**
 * Missing for a lesson.
 */
start: PuzzleStart | null, solution: Array<Ply>,
/**
 * A move that the engine finds much better than one in the coach's own solution, for either side.
 */
better: Ply | null, };

/**
 * A task as a member sees it.
 */
export type SetTask = { "type": "lesson", lesson: string, index: number, } | { "type": "puzzle", start: PuzzleStart, theme: string | null, };

export type NewHomework = {
/**
 * The client draws it, so that a request that is sent again makes no second set.
 */
id: HomeworkId, title: string, tasks: Array<HomeworkTask>, };

export type HomeworkLink = { id: HomeworkId, title: string, created_at: number, tasks: number,
/**
 * How many of them the caller has solved.
 */
solved: number,
/**
 * For a coach: how many members have solved them all.
 */
finished: number | null, };

export type HomeworkList = {
/**
 * The latest first.
 */
sets: Array<HomeworkLink>, };

/**
 * A set, for whoever solves it.
 */
export type Homework = { title: string, tasks: Array<SetTask>,
/**
 * For each task.
 */
solved: Array<boolean>, };

/**
 * A set with its solutions, and what each member has tried.
 */
export type HomeworkReport = { title: string, tasks: Array<PreparedTask>, results: Array<TaskResult>, };

export type TaskResult = { player: PlayerId,
/**
 * From 0.
 */
task: number, tries: Tries, };

/**
 * What a member did at one task, up to the first time that they solved it. A step counts their right moves before.
 */
export type Tries = {
/**
 * Each one once, in order.
 */
wrong: Array<WrongTry>,
/**
 * The steps at which they took a hint.
 */
hints: Array<number>, is_solved: boolean, };

export type WrongTry = { "type": "move", step: number, san: string, } | { "type": "illegal", from: Square, to: Square, } | { "type": "square", square: Square, } | { "type": "answer", index: number, };

export type HomeworkAttempt = { task: number, attempt: PuzzleAttempt, };

/**
 * The page judges a lesson's questions, so it reports a lesson's tries itself: all of them so far, each time.
 */
export type LessonTries = { task: number, tries: Tries, };

/**
 * One person's games with one colour, from the library.
 */
export type OpponentGames = {
/**
 * As in a search of the library.
 */
player: string,
/**
 * The colour that this person had.
 */
color: Color,
/**
 * Keeps only the games in which the name is written exactly like one of these.
 */
spellings?: Array<string>,
/**
 * By default, every collection that the request's player can read.
 */
collections?: Array<CollectionId>,
/**
 * A year, a month or a day, such as `2025`, `2025-06` or `2025-06-24`.
 */
since?: string, until?: string, };

/**
 * A computer opponent that plays somebody's openings.
 */
export type NewDouble = { games: OpponentGames,
/**
 * How well it plays once it is out of those games. By default it is the person's latest rating there, or else 1500.
 */
rating?: number, };

/**
 * Whose openings a computer opponent plays. This is a stored format too.
 */
export type Double = { name: string,
/**
 * The strength at which it plays once it is out of their games.
 */
rating: number, };

export type Preparation = {
/**
 * Every spelling that the name matched, the most frequent first.
 */
spellings: Array<Spelling>,
/**
 * Set if more games matched than this, so that only the newest were read.
 */
cut_at: number | null,
/**
 * This and all below are about the chosen spellings.
 */
tally: Tally,
/**
 * Their rating in the latest game that has one.
 */
rating: number | null,
/**
 * The rating that their double has by default, and the lowest and the highest that it can have.
 */
double_rating: number, double_ratings: [number, number],
/**
 * A tree, in the order in which it is read: each line is followed by those that go on from it.
 */
usual: Array<UsualLine>, worst: Array<WorstLine>,
/**
 * The fewest results that a line needs to count among the worst.
 */
min_results: number,
/**
 * How many lines are left out, because they pass through the position of a game in play.
 */
withheld: number, };

export type Spelling = { name: string, games: number, is_chosen: boolean, };

/**
 * Results from one person's side.
 */
export type Tally = {
/**
 * This also counts the games that have no result.
 */
games: number, wins: number, draws: number, losses: number, };

export type OpponentLine = {
/**
 * From the usual start.
 */
plies: Array<Ply>, opening: NamedOpening | null,
/**
 * Of all the games that reach the line's last position.
 */
tally: Tally,
/**
 * How many of those reach it by other moves.
 */
transposed: number,
/**
 * The newest few.
 */
games: Array<GameAtPly>, };

export type UsualLine = { line: OpponentLine,
/**
 * How many lines lie above it in the tree.
 */
depth: number,
/**
 * How many of its plies are those of the line that it goes on from.
 */
shared_plies: number, };

export type WorstLine = { line: OpponentLine,
/**
 * Whether the score is lower than chance would make the worst of so many lines.
 */
is_beyond_chance: boolean, };

/**
 * A position in a game of the library.
 */
export type GameAtPly = { collection: CollectionId, number: number, ply: number, white: string | null, black: string | null,
/**
 * As far as it is known: `2025`, `2025-06` or `2025-06-24`.
 */
date: string | null, result: string, };

export type RepertoireId = string;

export type RepertoireList = { repertoires: Array<Repertoire>, };

/**
 * The games and variations of a collection, as the moves to play with one colour.
 */
export type Repertoire = { id: RepertoireId, name: string, color: Color,
/**
 * Null once that collection has been deleted.
 */
collection: CollectionId | null,
/**
 * Null if the collection is gone, is no longer shared, or has grown past the limits.
 */
progress: RepertoireProgress | null, };

/**
 * It counts the positions in which the player has a move to know.
 */
export type RepertoireProgress = { positions: number, learned: number, due: number,
/**
 * The soonest of those that are not due yet.
 */
next_due_at: number | null, };

export type NewRepertoire = { name: string, color: Color, collection: CollectionId,
/**
 * Any random text. A second request with the same key gives the same repertoire.
 */
key: string, };

/**
 * What is left out stays as it is, and so does the progress.
 */
export type RepertoireChange = { name?: string, collection?: CollectionId, };

/**
 * By default, the line leads to the position that has been due for longest.
 */
export type LineRequest = {
/**
 * Whether to give new moves if nothing is due.
 */
may_learn?: boolean,
/**
 * Asks for the line to this position, whether or not it is due.
 */
fen?: string, };

export type NextLine = { repertoire: Repertoire,
/**
 * Null if there is nothing to drill.
 */
line: RepertoireLine | null, };

export type RepertoireLine = { start: Board,
/**
 * The first moves of a long line, which are not asked. The steps follow them.
 */
skipped: Array<Ply>, steps: Array<RepertoireStep>, };

/**
 * One turn of the player's.
 */
export type RepertoireStep = {
/**
 * The other side's move that leads here.
 */
reply: CommentedPly | null, turn: PuzzleTurn, opening: NamedOpening | null,
/**
 * Whether the player has yet to be shown the move.
 */
is_new: boolean,
/**
 * The repertoire's moves. The line goes on with the first.
 */
right: Array<CommentedPly>,
/**
 * The moves that the PGN marks as mistakes.
 */
mistakes: Array<CommentedPly>, };

export type CommentedPly = { ply: Ply, comment: string | null, };

/**
 * The server keeps no line in progress, so an attempt brings its step. It changes only the sender's own progress.
 */
export type RepertoireAttempt = { fen: string,
/**
 * The step's right moves, in UCI.
 */
right: Array<string>,
/**
 * The move to try. Leaving it out gives up, which is a miss.
 */
move?: string, language?: string,
/**
 * Whether the right move was on the screen.
 */
was_shown: boolean, };

export type RepertoireVerdict = { played: Ply | null, is_right: boolean, };

/**
 * Which games to compare with a repertoire. By default they are the player's own on this server.
 */
export type DepartureRequest = { collection?: CollectionId,
/**
 * The player's name in that collection.
 */
player?: string, };

export type Departures = {
/**
 * Those with the most games first.
 */
departures: Array<Departure>,
/**
 * How many games with the repertoire's colour were read.
 */
games: number,
/**
 * Whether there are older ones.
 */
is_cut: boolean,
/**
 * How many of them never were in the repertoire.
 */
unrelated: number,
/**
 * How many are left out, because a game in play is at their position.
 */
withheld: number, };

/**
 * The games that left a repertoire in the same position, by the same move.
 */
export type Departure = { kind: DepartureKind,
/**
 * The newest game's moves to the position.
 */
plies: Array<Ply>, board: Board, opening: NamedOpening | null,
/**
 * Missing unless a player left it.
 */
played: Ply | null, expected: Array<Ply>,
/**
 * Whether the player has a move to find on the way to the position, or in it.
 */
can_drill: boolean,
/**
 * The newest first.
 */
games: Array<GameAtPly>, };

export type DepartureKind = "you" | "opponent" | "repertoire_ended" | "game_ended";

export type BotOpening = {
/**
 * In English.
 */
name: string,
/**
 * The side whose choice it is. It can be played from either side.
 */
color: Color,
/**
 * As PGN.
 */
lines: string, };

/**
 * Where the level that follows a player stands. This is a stored format too.
 */
export type FollowingPlace = {
/**
 * In tenths, such as 3.4 for a strength between those of levels 3 and 4.
 */
level: number,
/**
 * How far its steps have shrunk, from 0.
 */
settled: number,
/**
 * The player's wins in a row or, below zero, their losses.
 */
run: number, };

/**
 * The following level in one game.
 */
export type Following = {
/**
 * Where it stands in this game.
 */
place: FollowingPlace,
/**
 * Where it stands afterwards, once the game is over.
 */
next: FollowingPlace | null,
/**
 * Why the game does not move it, if that is so.
 */
uncounted: Uncounted | null, };

/**
 * Why a game does not move the following level: it was `aborted`, it was won or drawn with a hint or a takeback
 * (`helped`), or it had odds, a chosen position or the host's own lines (`uneven`).
 */
export type Uncounted = "aborted" | "helped" | "uneven";

/**
 * How a game stands to the lines of its chosen opening.
 */
export type OpeningProgress = {
/**
 * The English name of the moves that all the lines share, if they have one.
 */
name: string | null,
/**
 * The number of the move that left the lines or finished one. It is null while they go on.
 */
ended_at_move: number | null,
/**
 * Who played a move that the lines lack. It is null if a line was played to its end.
 */
left_by: Color | null,
/**
 * The moves that the lines had instead.
 */
expected: Array<Move>, };

/**
 * The computer opponents that this server offers.
 */
export type BotList = {
/**
 * The built-in levels, the easiest first.
 */
levels: Array<BotLevel>,
/**
 * The names of the UCI engines that the server was started with.
 */
engines: Array<string>,
/**
 * Where the following level stands for the request's player, or else where it starts.
 */
following: FollowingPlace,
/**
 * The openings that a new game can name.
 */
openings: Array<BotOpening>, };

export type BotLevel = {
/**
 * What a new game takes as `bot`. The easiest is 0.
 */
level: number, name: string, description: string,
/**
 * An estimated Elo rating.
 */
rating: number,
/**
 * Whether it resigns and offers draws in a game that allows that.
 */
may_resign: boolean, };

/**
 * The computer in the guest's seat.
 */
export type SeatedBot = {
/**
 * The level, or null for one of the server's UCI engines.
 */
level: number | null, odds: Odds | null,
/**
 * The level to try next, given after a game that leaves one side two points ahead in the series.
 */
suggested_level: number | null,
/**
 * Present if it is the level that follows the host. `level` is then the nearest one.
 */
following?: Following,
/**
 * Present if it plays somebody's openings. `level` is then the nearest to its rating.
 */
double?: Double, };

/**
 * The piece that the computer plays without.
 */
export type Odds = "queen" | "rook" | "knight";

/**
 * Why an engine gave no move: the server no longer has it (`missing`), it exited (`stopped`), it did not answer
 * (`silent`), or its answer was not a legal move (`nonsense`).
 */
export type BotFailure = "missing" | "stopped" | "silent" | "nonsense";

/**
 * Help with the position on the board, for the person whose turn it is.
 */
export type Hints = {
/**
 * The position that this help applies to.
 */
fen: string, hint: Move | null, risks: Array<RiskyMove>,
/**
 * Each square that is attacked or defended.
 */
control: Array<SquareControl>, };

/**
 * A move that leaves a piece to be taken.
 */
export type RiskyMove = { move: Move, reply: Move, };

/**
 * How many pieces of each side attack or defend a square.
 */
export type SquareControl = { square: Square, white: number, black: number, };

export type ClientMessage = { "type": "sit", token: string,
/**
 * Takes only this one, for a player who plays each seat in a tab of its own.
 */
seat?: Seat, } | { "type": "follow", token: string, } | { "type": "follow_club", token: string, club: ClubId, view: ClubView, } | { "type": "unfollow_club", club: ClubId, view: ClubView, } | { "type": "act", id: number, seat: Seat, action: Action, };

export type ServerMessage = { "type": "game" } & GameUpdate | { "type": "player" } & PlayerUpdate | { "type": "signed_out" } | { "type": "member" } & MemberUpdate | { "type": "coach" } & CoachUpdate | { "type": "wall" } & WallUpdate | { "type": "club_closed", club: ClubId, view: ClubView, } | { "type": "done", id: number, } | { "type": "refused", id: number | null, why: Refused, } | { "type": "presence", here: BySeat<boolean>,
/**
 * If the player to move has left a timed game: how long until the other may claim it.
 */
claim_in_ms: number | null, } | { "type": "beat",
/**
 * How long the game's clock has been stopped, if that is because the database is unavailable.
 */
clock_stopped_ms?: number, };

/**
 * A change to a game, relative to the last update on the same socket.
 */
export type GameUpdate = {
/**
 * The details, or null if they have not changed.
 */
details: GameDetails | null, standing: Turn,
/**
 * The terms, or null if they have not changed.
 */
terms: Terms | null,
/**
 * Keep this many of the plies already received, and add `plies` after them.
 */
keep: number, plies: Array<Ply>, };

/**
 * The games of a PGN, in its order.
 */
export type PgnListing = { games: Array<ListedGame>,
/**
 * The codes that the `language` parameter accepts.
 */
languages: Array<string>, };

/**
 * One game, with either `pgn` or `fault`.
 */
export type ListedGame = {
/**
 * The game's tags, each as a name and a value.
 */
tags: Array<[string, string]>, result: string,
/**
 * The number of plies in the main line.
 */
plies: number,
/**
 * This game on its own, in PGN's export format.
 */
pgn: string | null, fault: PgnFault | null, };

/**
 * Why a game cannot be read.
 */
export type PgnFault = { line: number, column: number, token: string, message: string,
/**
 * The source line before the token.
 */
before: string,
/**
 * The source line after the token.
 */
after: string, };

/**
 * A game with the position after each of its moves.
 */
export type PgnGame = { start: Board, chess960: boolean, result: string, line: PgnLine, };

export type PgnLine = {
/**
 * The comments before the line's first move.
 */
preface: Array<string>, plies: Array<PgnPly>,
/**
 * The comments after a variation has closed.
 */
afterword: Array<string>, };

export type PgnPly = {
/**
 * The move, or null for a null move.
 */
played: Move | null, color: Color, number: number, after: Board,
/**
 * The numeric annotation glyphs.
 */
glyphs: Array<number>, comments: Array<string>,
/**
 * The mover's time, from a `[%clk]` mark.
 */
clock_ms: number | null,
/**
 * White's advantage, from an `[%eval]` mark.
 */
centipawns: number | null,
/**
 * The moves to White's mate, or to Black's if negative, from an `[%eval]` mark.
 */
mate: number | null,
/**
 * The lines that could have been played instead of this move.
 */
variations: Array<PgnLine>, };

/**
 * A game as an editor holds it. The server checks every move.
 */
export type GameDraft = {
/**
 * `Result` gives the result. `FEN`, `SetUp` and a `Variant` of Chess960 are made to agree with the fields below.
 */
tags: Array<[string, string]>, fen: string, chess960: boolean,
/**
 * In the order in which PGN writes them.
 */
tokens: Array<DraftToken>, };

export type DraftToken = { "move": string } | { "comment": string } | { "glyph": number } | "open" | "close";

export type WrittenPgn = { pgn: string, };

export type CollectionId = string;

/**
 * The collections that a player can read: their own first, and then those shared with them.
 */
export type CollectionList = { collections: Array<Collection>,
/**
 * What the player's own collections take.
 */
used_bytes: number, max_bytes: number, };

export type Collection = {
/**
 * For somebody who came by a link, this is the link's secret. Every route takes that in place of the id.
 */
id: CollectionId,
/**
 * Empty unless the kind is `named`.
 */
name: string, kind: CollectionKind, games: number, bytes: number,
/**
 * Only its owner can change a collection.
 */
is_mine: boolean, owner_name: string | null,
/**
 * The secret that lets anybody read it, while it is shared by link. Only the owner is told.
 */
link: CollectionId | null,
/**
 * The clubs whose members can read it. Only the owner is told.
 */
clubs: Array<ClubId>, };

export type CollectionKind = "played" | "analysis" | "named" | "host";

export type NewCollection = {
/**
 * Up to 80 characters.
 */
name: string,
/**
 * Any random text of up to 64 characters. A second request with the same key gives the same collection.
 */
key?: string, };

/**
 * What is left out stays as it is.
 */
export type CollectionChange = { name?: string,
/**
 * Turning it off ends the link for good: turning it on again makes another.
 */
by_link?: boolean,
/**
 * The owner must be in each of them.
 */
clubs?: Array<ClubId>, };

export type ImportReport = { added: number, duplicates: number,
/**
 * How many games were left out for a fault.
 */
faulty: number,
/**
 * The first hundred of those.
 */
faults: Array<ImportFault>, };

export type ImportFault = {
/**
 * The game's place in the file, from 1.
 */
game: number, tags: Array<[string, string]>, fault: PgnFault, };

/**
 * The conditions that a game must meet, all at once. A blank text is the same as none.
 */
export type GameFilter = {
/**
 * By default, every collection in the player's list.
 */
collections?: Array<CollectionId>,
/**
 * What a person types in a search box: names, an event, an opening, an ECO code, a date, a result, material, moves
 * or a FEN.
 */
text?: string, player?: string,
/**
 * The colour of `player`. With no `player`, it is the owner's colour in a game played on this server.
 */
color?: Color, opponent?: string,
/**
 * Part of the event or the site.
 */
event?: string,
/**
 * A year, a month or a day, such as `2025`, `2025-06` or `2025-06-24`.
 */
since?: string, until?: string,
/**
 * For both players.
 */
min_rating?: number, max_rating?: number,
/**
 * `1-0`, `0-1`, `1/2-1/2` or `*`.
 */
result?: string,
/**
 * Part of an opening's name, an ECO code, or a range such as `B20-B99`. Openings are worked out from the moves.
 */
opening?: string,
/**
 * A position that the main line reaches, by any order of moves.
 */
fen?: string,
/**
 * Whether `fen` is a position of Chess960.
 */
chess960?: boolean,
/**
 * The pieces of the two sides at some point of the main line, with either side first, such as `KRP v KR`.
 */
material?: string, };

export type SearchRequest = { filter?: GameFilter, order?: GameOrder, offset?: number,
/**
 * 50 by default, and 200 at most.
 */
limit?: number, };

export type GameOrder = "number" | "newest" | "rating";

export type SearchResult = { total: number, games: Array<FoundGame>,
/**
 * How the filter's `text` was read.
 */
terms: Array<SearchTerm>, };

export type SearchTerm = { kind: SearchTermKind, text: string, };

export type SearchTermKind = "words" | "date" | "result" | "eco" | "material" | "moves" | "fen";

/**
 * What a list shows of a game. A tag that is missing or unknown is null.
 */
export type FoundGame = { collection: CollectionId,
/**
 * Its place in the collection, from 1. It never changes.
 */
number: number, white: string | null, black: string | null, white_rating: number | null, black_rating: number | null, event: string | null,
/**
 * As far as it is known: `2025`, `2025-06` or `2025-06-24`.
 */
date: string | null, result: string, plies: number, eco: string | null, opening: string | null,
/**
 * Whether it has variations, glyphs, or comments other than clock times and evaluations.
 */
is_annotated: boolean,
/**
 * How many plies lead to the position or the material that was searched for.
 */
ply: number | null, };

export type ExploreRequest = {
/**
 * Its `fen` is the position to explore, and by default the usual start.
 */
filter?: GameFilter, };

/**
 * The games that reach a position. Each counts once, with the move that it played there first.
 */
export type Exploration = {
/**
 * The most played first.
 */
moves: Array<ExploredMove>,
/**
 * This also counts the games that have no result.
 */
games: number, white: number, draws: number, black: number, };

export type ExploredMove = { uci: string, san: string, role: Role, from: Square, to: Square, captured: Role | null, promotion: Role | null, castling: Wing | null, en_passant: boolean,
/**
 * This also counts the games that have no result.
 */
games: number, white: number, draws: number, black: number, };

export type ResultCounts = {
/**
 * This also counts the games that have no result.
 */
games: number, white: number, draws: number, black: number, };

/**
 * A game of a collection, with the position after each of its moves.
 */
export type LibraryGame = { collection: Collection, number: number,
/**
 * It rises with each change.
 */
revision: number, tags: Array<[string, string]>, game: PgnGame,
/**
 * The game in PGN's export format.
 */
pgn: string,
/**
 * The owner's colour, in a game played on this server.
 */
color: Color | null, };

/**
 * A game to store, as either `pgn` or `draft`.
 */
export type SaveGame = { pgn?: string, draft?: GameDraft,
/**
 * For a change: the revision that it was made to. If the game has changed since, and is not already the same as
 * this one, the answer is `game_changed`.
 */
revision?: number,
/**
 * For a new game: any random text of up to 64 characters. A second request with the same key adds nothing, and
 * gives the number and the first revision again.
 */
key?: string, };

export type SavedGame = { collection: CollectionId, number: number, revision: number, };

/**
 * Either `initial` and perhaps `increment`, in seconds, or the `days` for each move.
 */
export type ClockRequest = { initial?: number, increment?: number, days?: number, };

/**
 * One more invite to a game that waits for its guest. The earlier ones still work.
 */
export type NewInvite = { invite: string, };

/**
 * Accepts a challenge.
 */
export type Acceptance = {
/**
 * Agrees to a rated game, if the host has asked for one.
 */
rated?: boolean, };

/**
 * The pieces that each seat gives up.
 *
 * Each is `queen`, `rook`, `bishop`, `knight` or `pawn`, or a square as White sees it, such as `h1` or `f2`.
 */
export type Handicap = { host: Array<string>, guest: Array<string>, };

/**
 * The help that each seat has without asking.
 */
export type Assists = { host: SeatAssists, guest: SeatAssists, };

export type SeatAssists = { hints: boolean, warnings: boolean,
/**
 * Whether a request for a takeback is granted at once.
 */
takebacks: boolean, };

/**
 * A sticker or a set phrase. Each client draws it, or puts it into its reader's language.
 */
export type Phrase = "hello" | "good_luck" | "good_move" | "oops" | "thanks" | "good_game" | "well_played" | "have_to_go" | "wave" | "thumbs_up" | "heart" | "laugh" | "wow" | "think";

/**
 * The last thing that a seat has said.
 */
export type Said = { phrase: Phrase,
/**
 * The game's `seq` once it was said, which tells a repeated phrase from the first.
 */
seq: number,
/**
 * How many moves had been played then.
 */
ply: number, };

/**
 * A player's id. It is random, but not a secret: it lets nobody look the player up or act for them.
 */
export type PlayerId = string;

/**
 * What others see of a player.
 */
export type Profile = { id: PlayerId,
/**
 * Null until the player has given one.
 */
name: string | null,
/**
 * Their picture, such as `fox`.
 */
animal: string, };

/**
 * A player, as they see themselves.
 */
export type Me = { has_picture: boolean, shows_ratings: boolean, mutes_stickers: boolean,
/**
 * Whether this token came from a shared device. It can then play and learn, but not export, delete or make links.
 */
is_limited: boolean, id: PlayerId,
/**
 * Null until the player has given one.
 */
name: string | null,
/**
 * Their picture, such as `fox`.
 */
animal: string, };

export type NewPlayer = { name?: string,
/**
 * By default, one is drawn at random.
 */
animal?: string, };

export type PlayerToken = { id: PlayerId,
/**
 * The secret that acts for the player.
 */
token: string, };

/**
 * What is left out stays as it is.
 */
export type PlayerChange = {
/**
 * An empty name removes it.
 */
name?: string, animal?: string,
/**
 * The secret picture. A limited token can set it only while there is none.
 */
picture?: string, shows_ratings?: boolean, mutes_stickers?: boolean, };

export type SignIn = {
/**
 * A personal link, or only its code.
 */
link: string, };

export type CreatedLink = {
/**
 * Its id among the player's credentials.
 */
id: string,
/**
 * The secret, which is not shown again. The link is the page's address, `#/me/` and this code.
 */
code: string, };

export type CredentialList = {
/**
 * The oldest first.
 */
credentials: Array<Credential>, };

/**
 * Something that signs a player in.
 */
export type Credential = { id: string, kind: CredentialKind, created_at: number,
/**
 * The link that this came from. Revoking that link revokes this too.
 */
link: string | null,
/**
 * Whether this request used it.
 */
is_current: boolean, };

/**
 * A personal `link`, a browser (`device`), or the `token` of a program or a terminal.
 */
export type CredentialKind = "link" | "device" | "token";

/**
 * Makes a seat the player's own. The seat's token keeps working.
 */
export type SeatClaim = { game: GameId,
/**
 * The seat's token.
 */
token: string, };

/**
 * What a browser's cookie gives it.
 */
export type Device = {
/**
 * Whether it asks who is playing. It becomes shared with its second player, and stays so.
 */
is_shared: boolean,
/**
 * The players who may enter on it.
 */
players: Array<DevicePlayer>,
/**
 * Who has just entered. A visit to a shared device enters nobody.
 */
entered: Entered | null,
/**
 * Set while it has joined a club's meeting. `players` are then the club's.
 */
club?: DeviceClub, };

export type DevicePlayer = { has_picture: boolean, id: PlayerId,
/**
 * Null until the player has given one.
 */
name: string | null,
/**
 * Their picture, such as `fox`.
 */
animal: string, };

export type Entered = { me: Me, token: string, };

export type EnterRequest = { player: PlayerId,
/**
 * Needed on a shared device, if the player has one.
 */
picture?: string, };

export type ShareRequest = { is_shared: boolean, };

export type GameList = {
/**
 * The open games, with those that wait for the player first. Then the finished ones, the latest first.
 */
games: Array<GameSummary>,
/**
 * If there are more finished games, pass this as `before` to get them.
 */
next: string | null, };

/**
 * One of a player's games, from their side.
 */
export type GameSummary = { id: GameId,
/**
 * Whether the game waits for this player, to move or to pick a hand. It is false for a challenge.
 */
your_move: boolean,
/**
 * Whether somebody has challenged this player to the game, and waits for the answer.
 */
challenges_you: boolean, status: Status,
/**
 * `1-0`, `0-1`, `1/2-1/2` or `*`.
 */
result: string, seat: Seat,
/**
 * The player's colour, once the colours are settled.
 */
you: Color | null,
/**
 * Whether the player holds both seats, as on one device. `seat` is then the host's.
 */
both_seats: boolean,
/**
 * The other seat's name, if it has one.
 */
opponent_name: string | null,
/**
 * The player in the other seat or challenged to it, if there is one.
 */
opponent: Profile | null,
/**
 * Whether the other seat is the computer's.
 */
against_bot: boolean, bot_level: number | null,
/**
 * The name of the person whose double the computer is.
 */
double_of?: string, fen: string,
/**
 * In UCI.
 */
last_move: string | null, plies: number, chess960: boolean,
/**
 * Present if the game is not chess.
 */
small_game?: SmallGame,
/**
 * This player's clock.
 */
time_control: TimeControl | null, days: number | null,
/**
 * When the flag of the side to move falls, if a clock is running.
 */
deadline: number | null,
/**
 * Whether the game is rated or, before the guest has joined, whether the host asks for that.
 */
rated: boolean, handicap: Handicap, assists: Assists, tuned: boolean,
/**
 * Whether the game is `aborted` because the challenged player refused it.
 */
declined: boolean,
/**
 * Why a club's coach has stopped the game. It is then nobody's move.
 */
hold: Hold | null,
/**
 * Whether the opponent has asked for a rematch, and waits for the answer.
 */
offers_rematch: boolean, created_at: number, ended_at: number | null, };

/**
 * All that a page shows of its player at every moment. Each update replaces the last.
 */
export type PlayerUpdate = { me: Me,
/**
 * The open games and challenges. On a game's socket, moves in that game itself cause no update.
 */
games: Array<GameSummary>,
/**
 * The last few games that have ended, the latest first.
 */
finished: Array<GameSummary>,
/**
 * When the player's latest game ended. If it changes, so have the finished games, the opponents and the rating.
 */
last_ended_at: number | null, progress_revision: number, clubs: Array<ClubLink>, };

export type OpponentList = {
/**
 * The latest first.
 */
opponents: Array<Opponent>, };

/**
 * A player whom this one has played, and so may challenge. The record is from this player's side.
 */
export type Opponent = { wins: number, draws: number, losses: number, last_played_at: number, id: PlayerId,
/**
 * Null until the player has given one.
 */
name: string | null,
/**
 * Their picture, such as `fox`.
 */
animal: string, };

/**
 * A player's Glicko-2 rating.
 */
export type Rating = { rating: number,
/**
 * The rating's uncertainty now, as a standard deviation.
 */
deviation: number,
/**
 * Whether the deviation is too large for the rating to mean much.
 */
is_provisional: boolean,
/**
 * The rating after each rated game, the oldest first.
 */
history: Array<RatingChange>, };

export type RatingChange = { game: GameId, at: number, rating: number, deviation: number, change: number, };

/**
 * The games to look at. By default they are the caller's own on this server.
 */
export type WeaknessSource = { collection?: CollectionId,
/**
 * Whose games, by name. Only games that were played on this server need none.
 */
player?: string, };

/**
 * What the reviews so far have found. Each of the latest games is in one of the four counts.
 */
export type Weaknesses = { reviewed: number, waiting: number,
/**
 * Those that are unfinished, too short or too long, or not chess.
 */
skipped: number,
/**
 * Those that are left out for now, since they would help in a game in play.
 */
withheld: number,
/**
 * The player's names in these games, the commonest first. Several mean that the name fits several people.
 */
names: Array<string>,
/**
 * Within a group they are in the order in which to show them.
 */
rows: Array<WeaknessRow>, };

export type WeaknessGroup = "all" | "theme" | "phase" | "opening" | "clock" | "unwon";

export type WeaknessRow = {
/**
 * Unique, and the same in every answer.
 */
id: string, group: WeaknessGroup,
/**
 * Such as `allowed_fork`, `endgame`, `under_tenth` or `Sicilian Defense`.
 */
name: string,
/**
 * The player's colour, for an opening.
 */
color: Color | null,
/**
 * How many games the player's moves come from.
 */
games: number,
/**
 * The player's points in those games.
 */
points: number, own: ErrorRate,
/**
 * The same count for the other side of the same games.
 */
opponents: ErrorRate,
/**
 * Null unless the difference is more than chance would explain.
 */
verdict: WeaknessVerdict | null, };

export type ErrorRate = { errors: number, out_of: number,
/**
 * Null if there are too few to give one.
 */
per_hundred: number | null, };

/**
 * An opening or a band of the clock is compared with the rest of its group, and any other row with the opponents.
 */
export type WeaknessVerdict = "worse" | "better";

export type WeaknessRequest = { source: WeaknessSource,
/**
 * A row's `id`.
 */
row: string, };

/**
 * One row, with the games in which its errors were made.
 */
export type Weakness = {
/**
 * Null if the games have no such row.
 */
row: WeaknessRow | null,
/**
 * The newest first.
 */
games: Array<WeaknessGame>, };

export type WeaknessGame = { collection: CollectionId, number: number, white: string | null, black: string | null,
/**
 * As far as it is known: `2025`, `2025-06` or `2025-06-24`.
 */
date: string | null, result: string,
/**
 * The player's.
 */
color: Color, chess960: boolean, moments: Array<WeakMoment>, };

/**
 * A position in which the player went wrong, or last stood to win.
 */
export type WeakMoment = {
/**
 * How many plies lead to it.
 */
ply: number, move_number: number, fen: string,
/**
 * The move that led to it, in UCI.
 */
last: string | null,
/**
 * The player's winning chance there.
 */
chance: number,
/**
 * Null where a win went with no single error.
 */
error: PlayedError | null,
/**
 * Whether the game ended, on time or by agreement or resignation, while the player was still winning.
 */
ended_winning: boolean, };

export type PlayedError = { played: Move, better: Move,
/**
 * The player's winning chance after the move.
 */
chance: number,
/**
 * The review's reason and its theme, if it has one.
 */
reason: string | null, theme: string | null,
/**
 * Whether the reason is a chance that was missed, and not something that the move allowed.
 */
missed: boolean, };

export type ProgressItem = { key: string, value: unknown, };

/**
 * The items that have changed since the revision that was asked for.
 */
export type Progress = { revision: number, items: Array<ProgressItem>, };

export type ProgressChange = { items: Array<ProgressItem>,
/**
 * Whether a key that the player already has keeps its value.
 */
keep_existing?: boolean, };

export type PushKey = {
/**
 * The server's public VAPID key, in unpadded base64url.
 */
key: string, };

/**
 * The fields of a browser's `PushSubscription.toJSON()`.
 */
export type PushSubscriptionRequest = { endpoint: string, keys: PushSubscriptionKeys, };

export type PushSubscriptionKeys = { p256dh: string, auth: string, };

/**
 * What a push carries, in the language of the request that subscribed.
 */
export type PushMessage = { title: string, body: string, game: GameId, };

export type ClubId = string;

/**
 * One of a player's clubs.
 */
export type ClubLink = { id: ClubId, name: string, is_coach: boolean,
/**
 * Whether the club made the player. Only its coaches can then change their name.
 */
is_made_here: boolean, };

/**
 * A club, as its coaches see it.
 */
export type Club = { id: ClubId, name: string,
/**
 * In the order in which they joined, with the coaches among them.
 */
members: Array<Member>, devices: Array<ClubDevice>,
/**
 * Set while devices and players may join.
 */
door: Door | null, };

export type Member = { is_coach: boolean,
/**
 * Whether this club made the player, and they coach no club, so that its coaches may issue a card.
 */
is_made_here: boolean,
/**
 * Without a secret picture, they are not listed on the club's devices.
 */
has_picture: boolean, has_card: boolean,
/**
 * Set while wrong guesses keep them from entering with their picture.
 */
locked_until: number | null, birth_year: number | null,
/**
 * The coach's figure, which orders the players of a tournament.
 */
rating: number | null, id: PlayerId,
/**
 * Null until the player has given one.
 */
name: string | null,
/**
 * Their picture, such as `fox`.
 */
animal: string, };

/**
 * A browser that has joined for this meeting.
 */
export type ClubDevice = {
/**
 * From 1, in the order of joining. The device shows it too.
 */
number: number, joined_at: number,
/**
 * Who has entered on it.
 */
player: PlayerId | null, };

export type Door = {
/**
 * Short enough to type.
 */
code: string,
/**
 * For the QR code. It is too long to guess, so its use is never limited.
 */
secret: string, closes_at: number, };

/**
 * What a door's code leads to.
 */
export type OpenDoor = { club: ClubId, name: string, secret: string, };

export type DoorRequest = {
/**
 * The door's code, its secret, or the whole link.
 */
code: string, };

export type DeviceClub = { id: ClubId, name: string,
/**
 * The device's number, as the coach sees it.
 */
number: number, };

export type ClubList = { clubs: Array<ClubLink>, };

export type NewClub = { name: string,
/**
 * The children's names, as they were typed or pasted.
 */
names: string,
/**
 * Sending the same key again makes no second club.
 */
key?: string, };

export type ClubChange = { name: string, };

export type PastedNames = { names: string, };

export type NamesPreview = { names: Array<PastedName>, };

/**
 * How one piece of a pasted list was read.
 */
export type PastedName = {
/**
 * From 1.
 */
line: number,
/**
 * Or the text that is left out.
 */
name: string, birth_year: number | null, rating: number | null,
/**
 * The row's other cells, which are not kept.
 */
unused: Array<string>, note: NameNote | null, is_added: boolean, };

export type NameNote = "heading" | "no_name" | "already_member" | "too_long" | "repeated" | "joined" | "split";

export type MemberChange = { "type": "describe", name: string | null, birth_year: number | null, rating: number | null, } | { "type": "unlock" } | { "type": "new_picture" } | { "type": "cancel_card" } | { "type": "set_coach", is_coach: boolean, } | { "type": "delete" };

export type MemberPicture = { picture: string | null, };

export type CardRequest = {
/**
 * By default, all whom the club made.
 */
players?: Array<PlayerId>, };

export type CardList = { cards: Array<Card>, };

export type Card = { picture: string,
/**
 * The code of a personal link.
 */
code: string, id: PlayerId,
/**
 * Null until the player has given one.
 */
name: string | null,
/**
 * Their picture, such as `fox`.
 */
animal: string, };

export type TournamentId = string;

export type PairingSystem = "swiss" | "all_play_all" | "ladder" | "practice";

export type BoardMode = "two_devices" | "one_device" | "wood";

export type TournamentSettings = { name: string,
/**
 * It cannot change once a round has started.
 */
system: PairingSystem,
/**
 * Only a Swiss has this, and needs it.
 */
rounds: number | null,
/**
 * In an all-play-all: whether everybody meets twice.
 */
is_double: boolean, clock: TimeControl | null, fen: string | null,
/**
 * Played in place of chess, in the rounds that start while it is set.
 */
small_game?: SmallGame,
/**
 * Whether a player may ask the opponent for a takeback.
 */
takebacks: boolean, hints: boolean,
/**
 * How each board begins. The coach can change single ones before a round starts.
 */
mode: BoardMode,
/**
 * The level that the odd player plays. The game does not count: the player scores the bye.
 */
bye_bot: number | null,
/**
 * FIDE's codes, such as `BH/C1`. If there are none, the system's usual ones apply.
 */
tiebreaks: Array<string>,
/**
 * `10` is "under 10": those who were not yet 10 on 1 January of the year in which the tournament was made.
 */
age_groups: Array<number>, };

export type NewTournament = {
/**
 * Drawn by the client, so that a request that is sent again makes no second tournament.
 */
id: TournamentId, settings: TournamentSettings,
/**
 * Those who are here. Others can enter later.
 */
players: Array<PlayerId>, };

/**
 * Whether a player is to be paired in the next round.
 */
export type Attendance = "present" | "absent" | "half_bye" | "withdrawn";

export type BoardResult = "white_wins" | "draw" | "black_wins" | "white_wins_by_forfeit" | "black_wins_by_forfeit" | "both_forfeit";

/**
 * What a coach asks. Rounds and boards count from 1. All but `swap` do no harm if they are sent twice.
 */
export type TournamentCommand = { "type": "configure", settings: TournamentSettings, } | { "type": "attend", players: Array<PlayerId>, attendance: Attendance, } | { "type": "pair", round: number, } | { "type": "swap", round: number, players: [PlayerId, PlayerId], } | { "type": "set_mode", round: number, board: number | null, mode: BoardMode, } | { "type": "unpair", round: number, } | { "type": "start", round: number, } | { "type": "set_result", round: number, board: number, result: BoardResult | null,
/**
 * The result that the coach saw. If the board has another by now, the command is refused.
 */
was: BoardResult | null, } | { "type": "unstart", round: number, } | { "type": "add_board", round: number, players: [PlayerId, PlayerId], mode: BoardMode, } | { "type": "adjourn", round: number, board: number, is_adjourned: boolean, } | { "type": "run", is_running: boolean, } | { "type": "finish" } | { "type": "reopen" };

export type TournamentLink = { id: TournamentId, name: string, system: PairingSystem, rounds_started: number,
/**
 * Null in a ladder.
 */
rounds_planned: number | null, is_running: boolean, is_finished: boolean, created_at: number, };

export type TournamentView = {
/**
 * Of two views, the higher is the later.
 */
seq: number, settings: TournamentSettings, players: Array<Entrant>,
/**
 * Those that have started. In a ladder, each holds the games that started together.
 */
rounds: Array<RoundView>,
/**
 * The next round, once it is paired. Only coaches get it.
 */
draft: RoundView | null,
/**
 * The codes of the columns of each standing's `tiebreaks`.
 */
tiebreaks: Array<string>,
/**
 * The best first. It has those who have been in a round.
 */
standings: Array<StandingView>, id: TournamentId, name: string, system: PairingSystem, rounds_started: number,
/**
 * Null in a ladder.
 */
rounds_planned: number | null, is_running: boolean, is_finished: boolean, created_at: number, };

export type Entrant = { id: PlayerId, name: string | null,
/**
 * Null for a player who has been deleted.
 */
animal: string | null, rating: number | null,
/**
 * The youngest of the settings' groups that the player is in.
 */
age_group: number | null, attendance: Attendance, };

export type RoundView = { number: number, started_at: number | null, boards: Array<BoardView>,
/**
 * The odd player. If they play the computer, they also have the last board.
 */
bye: PlayerId | null,
/**
 * Those who asked for half a point.
 */
half_byes: Array<PlayerId>,
/**
 * Whether no legal pairing existed, so that this is the nearest.
 */
is_nearest: boolean,
/**
 * The absolute rules that the round breaks, because it is the nearest or was changed by hand.
 */
breaches: Array<Breach>, };

export type BoardView = { number: number,
/**
 * Null for the computer.
 */
white: PlayerId | null, black: PlayerId | null, bot_level: number | null, mode: BoardMode,
/**
 * Null on wood, and until the round has started.
 */
game: GameId | null, result: BoardResult | null,
/**
 * With no result as well, the game was called off or its result cleared, and only a coach can give it one.
 */
is_game_over: boolean, is_adjourned: boolean,
/**
 * In a Swiss: the points by which White and Black were paired. An adjourned game counted as a draw in them.
 */
points: [number, number] | null, why: PairingReason, };

export type Breach = { "type": "rematch", board: number, } | { "type": "same_color", board: number, } | { "type": "second_bye" };

/**
 * The facts from which the page says why a board is as it is.
 */
export type PairingReason = { opponents: WhyOpponents,
/**
 * Null where `opponents` says it all.
 */
colors: WhyColors | null, };

export type WhyOpponents = "first_round" | "same_score" | "odd_group" | "no_opponent_left" | "completes_round" | "rematch" | "table" | "both_free" | "by_hand" | "bye" | "practice";

export type WhyColors = { "type": "by_lot" } | { "type": "both_due" } | { "type": "one_due", "color": Color } | { "type": "stronger", "color": Color } | { "type": "alternated", "color": Color } | { "type": "higher_ranked", "color": Color };

export type StandingView = { player: PlayerId,
/**
 * Players who are tied on everything share it.
 */
rank: number,
/**
 * The rank within the player's age group.
 */
group_rank: number | null, points: number, tiebreaks: Array<number>,
/**
 * The player's row of the crosstable: a cell for each round or, in a ladder, for each of their games.
 */
cells: Array<CrosstableCell>, };

export type CrosstableCell = { kind: CellKind, opponent: PlayerId | null, color: Color | null, points: number, };

export type CellKind = "played" | "forfeit" | "pending" | "bye" | "absent";

/**
 * Why a coach has stopped a game. Its clocks stand still, and its players cannot act.
 */
export type Hold = "adjourned" | "paused";

/**
 * What a coach does to one game. Results are entered in the tournament.
 */
export type Directive = { "type": "adjourn" } | { "type": "resume" } | { "type": "add_time", color: Color | null, seconds: number, } | { "type": "take_back", plies: number, };

export type WallUpdate = { club: ClubId,
/**
 * If it is not whole, each board replaces the one of the same tournament, round and number.
 */
is_whole: boolean,
/**
 * The server's time, from which a board's age follows.
 */
now: number,
/**
 * The boards without a result, and the others of each unfinished tournament's latest round.
 */
boards: Array<WallBoard>, };

export type WallBoard = { tournament: TournamentId, round: number,
/**
 * Null on wood.
 */
live: LiveBoard | null,
/**
 * Who has no page open on a game that is going on.
 */
away: Array<Color>,
/**
 * How many illegal moves White and Black have tried in this game.
 */
refusals: [number, number], number: number,
/**
 * Null for the computer.
 */
white: PlayerId | null, black: PlayerId | null, bot_level: number | null, mode: BoardMode,
/**
 * Null on wood, and until the round has started.
 */
game: GameId | null, result: BoardResult | null,
/**
 * With no result as well, the game was called off or its result cleared, and only a coach can give it one.
 */
is_game_over: boolean, is_adjourned: boolean,
/**
 * In a Swiss: the points by which White and Black were paired. An adjourned game counted as a draw in them.
 */
points: [number, number] | null, why: PairingReason, };

/**
 * A game, in as few bytes as a small board needs.
 */
export type LiveBoard = { board: Board, small_game?: SmallGame,
/**
 * In UCI.
 */
last_move: string | null, plies: number, status: Status, hold: Hold | null,
/**
 * As it stood `at` that time.
 */
clock: Clock | null, at: number,
/**
 * Since when the side to move has been free to move. It is null while the game is held, paused or over.
 */
thinking_since: number | null, };

/**
 * The engine's view of a game that is to be adjudicated. It has no moves, which could help a player.
 */
export type Advice = {
/**
 * How many plies the game had.
 */
plies: number, evaluation: Evaluation, result: BoardResult, };

/**
 * What the class does not know.
 */
export type Insights = {
/**
 * Those that concern the most players first.
 */
insights: Array<Insight>,
/**
 * How many finished games have been reviewed, and how many are still to be. Asking again carries that on.
 */
reviewed: number, unreviewed: number, };

export type Insight = { kind: InsightKind,
/**
 * A refusal's code, such as `castle_through_check`, or a review's theme, such as `fork`.
 */
topic: string, players: Array<PlayerId>, times: number,
/**
 * A position in which it happened, to put on the coach's board.
 */
fen: string,
/**
 * The move that was played there, unless it was refused.
 */
played: Move | null, };

export type InsightKind = "refused" | "allowed" | "missed";

/**
 * What a socket follows of a club.
 */
export type ClubView = "member" | "coach" | "wall";

/**
 * All that a coach's pages show of the club, but for the boards and the tournaments' details.
 */
export type CoachUpdate = { club: Club,
/**
 * The members who have lately had a page open.
 */
here: Array<PlayerId>,
/**
 * The first to be raised first.
 */
hands: Array<PlayerId>, focus: Focus | null,
/**
 * The latest first.
 */
tournaments: Array<FollowedTournament>, };

export type FollowedTournament = {
/**
 * It changes whenever the tournament's view may have.
 */
revision: number, id: TournamentId, name: string, system: PairingSystem, rounds_started: number,
/**
 * Null in a ladder.
 */
rounds_planned: number | null, is_running: boolean, is_finished: boolean, created_at: number, };

/**
 * All that a member's page needs of one club at every moment.
 */
export type MemberUpdate = { club: ClubId, focus: Focus | null,
/**
 * Their answer to the open question, in UCI.
 */
answer: string | null, is_hand_raised: boolean,
/**
 * Their place in the round that started last, of those that have them and are not finished.
 */
assignment: Assignment | null,
/**
 * The latest first.
 */
tournaments: Array<TournamentLink>, homework: Array<HomeworkId>, };

export type Assignment = { tournament: TournamentId, round: number,
/**
 * Null for the odd player who has no game.
 */
board: AssignedBoard | null, };

export type AssignedBoard = { number: number, color: Color,
/**
 * Null for the computer, or for a player who has been deleted.
 */
opponent: Profile | null, bot_level: number | null, mode: BoardMode, clock: TimeControl | null,
/**
 * Null on wood, and for a game that is over with no result that counts.
 */
game: GameId | null, result: BoardResult | null, is_adjourned: boolean, };

/**
 * What the coach has put on every tablet. The club's games are paused meanwhile.
 */
export type Focus = { "type": "coach" } | { "type": "board" } & CoachsBoard | { "type": "lesson", lesson: string, };

export type CoachsBoard = { line: MoveLine,
/**
 * The position at the end of the line.
 */
board: Board, last_move: Move | null, orientation: Color, shapes: Array<Shape>, question: Question | null, };

/**
 * An arrow, or a circle if it has no `to`.
 */
export type Shape = { from: Square, to: Square | null, brush: Brush, };

export type Brush = "green" | "red" | "blue" | "yellow";

export type Question = { id: string,
/**
 * In UCI, as in a game's state.
 */
legal: Array<string>, castling: Array<string>,
/**
 * Once the answers are shown, no more are taken.
 */
is_revealed: boolean,
/**
 * The most frequent first. Members get none until they are revealed.
 */
answers: Array<AnswerCount>, };

export type AnswerCount = { count: number, uci: string, san: string, role: Role, from: Square, to: Square, captured: Role | null, promotion: Role | null, castling: Wing | null, en_passant: boolean, };

/**
 * What a coach does to the whole class.
 */
export type MeetingCommand = { "type": "pause" } | { "type": "resume" } | { "type": "show", line: MoveLine, orientation: Color, shapes: Array<Shape>, } | { "type": "ask" } | { "type": "reveal" } | { "type": "open_lesson", lesson: string, } | { "type": "play_it_out" } & PlayItOut | { "type": "lower_hand", player: PlayerId, } | { "type": "adjourn_all" } | { "type": "resume_adjourned" } | { "type": "end" };

export type PlayItOut = {
/**
 * Drawn by the client, as for a new tournament.
 */
id: TournamentId, name: string, fen: string, players: Array<PlayerId>,
/**
 * The computer's level. It plays everybody or, if they are `in_pairs`, the odd player.
 */
bot_level: number,
/**
 * Otherwise each has the side to move, against the computer.
 */
in_pairs: boolean, mode: BoardMode, clock: TimeControl | null, };

/**
 * What a member does.
 */
export type MemberCommand = { "type": "raise_hand", is_raised: boolean, } | { "type": "answer", question: string, move: string, language?: string, };
