// The endgame drills. The player has White where the goal is to win, and Black where it is to draw.

import type { FaultTexts, IdeaTexts } from '../en/drills';
import { list, roles, yourPiece } from './grammar';

export const drills = {
  intro:
    'Gewinne oder halte remis gegen perfektes Spiel. Jedes Training hat viele Stellungen und stoppt dich beim Fehler.',
  all: 'Alle Endspiele',
  nextDrill: 'Nächstes Endspiel',
  another: 'Andere Stellung',
  goals: {
    promote: 'Du hast Weiß. Wandle deinen Bauern um.',
    winPawn: 'Du hast Weiß. Erobere den Bauern oder setze matt.',
    mate: 'Du hast Weiß. Setze matt.',
    hold: 'Du hast Schwarz. Halte remis.',
  },
  play: (move: string) => `Spiele ${move}.`,
  noWayOn: 'Jeder Gewinnzug ließe jetzt die dritte Wiederholung zu. Fang von vorn an.',
  takenBack: 'Dein Zug ist zurückgenommen.',
  nowDrawn: 'Jetzt ist es remis.',
  nowLost: 'Jetzt verlierst du.',
  keptWin: (move: string) => `Gewonnen hätte ${move}.`,
  keptDraw: (move: string) => `Remis gehalten hätte ${move}.`,
  themes: {
    square: {
      title: 'Das Quadrat',
      summary: 'Holt der König den Bauern ein?',
      intro:
        'Denk dir ein Quadrat vom Bauern bis zur letzten Reihe. Kann der König es betreten, holt er den Bauern ein.',
    },
    opposition: {
      title: 'Die Opposition',
      summary: 'Zwinge den anderen König zum Ausweichen.',
      intro:
        'Stehen sich die Könige mit einem Feld Abstand gegenüber, muss weichen, wer am Zug ist. Das soll der andere sein.',
    },
    key_squares: {
      title: 'Schlüsselfelder',
      summary: 'Der König geht vor, der Bauer folgt.',
      intro:
        'Der Bauer kommt durch, wenn sein König ein Schlüsselfeld erreicht. Bis zur vierten Reihe sind das die drei Felder zwei Reihen vor ihm.',
    },
    queen_against_pawn: {
      title: 'Dame gegen Bauer',
      summary: 'Stoppe einen Bauern kurz vor dem Ziel.',
      intro:
        'Gib Schach und fessle, bis der König vor seinen Bauern muss. Jedes Mal kommt dein König dann einen Schritt näher.',
    },
    two_bishops: {
      title: 'Zwei Läufer',
      summary: 'Treibe den König in eine Ecke.',
      intro:
        'Nebeneinander bilden die Läufer eine Mauer. Dränge mit deinem König den anderen in eine Ecke. Vorsicht, Patt!',
    },
    lucena: {
      title: 'Lucena',
      summary: 'Gewinne mit Turm und Bauer: Bau eine Brücke.',
      intro:
        'Vertreibe den König mit Schach und stell den Turm auf die vierte Reihe. Dann kommt dein König heraus, und der Turm deckt ihn.',
    },
    philidor: {
      title: 'Philidor',
      summary: 'Halte remis gegen Turm und Bauer.',
      intro:
        'Lass den König vor dem Bauern und den Turm auf der sechsten Reihe. Betritt der Bauer sie, gib von weit hinten Schach.',
    },
  },
  ideas: {
    square: ({ corners }) => `Das Quadrat des Bauern reicht von ${corners[0]} bis ${corners[2]}.`,
    opposition: ({ square }) => `Auf ${square} hat dein König die Opposition.`,
    key_squares: ({ squares }) => `Die Schlüsselfelder sind ${list(squares)}.`,
    blockade: ({ square }) =>
      `Steht der schwarze König auf ${square}, kann der Bauer nicht ziehen, und dein König kommt näher.`,
    corner: ({ square }) => `Die nächste Ecke ist ${square}. Nimm dem König die Felder, die von ihr wegführen.`,
    bridge: ({ square }) => `Die Brücke liegt auf ${square}. Dort schützt dein Turm den König vor Schachs.`,
    sixth_rank: ({ ends }) => `Ein Turm zwischen ${ends[0]} und ${ends[1]} sperrt dem weißen König die sechste Reihe.`,
    from_behind: ({ ends }) =>
      `Weit hinten, zwischen ${ends[0]} und ${ends[1]}, hat dein Turm Platz für immer neue Schachs.`,
  } satisfies IdeaTexts as IdeaTexts,
  faults: {
    stalemate: () => 'Patt! Schwarz hat keinen Zug und steht nicht im Schach.',
    cannot_mate: ({ role }) => `Ein ${roles[role]} allein kann nicht mattsetzen.`,
    repetition: () => 'Dieselbe Stellung entsteht zum dritten Mal.',
    fifty_moves: () => 'Der Gewinn dauert jetzt länger, als die Fünfzig-Züge-Regel erlaubt.',
    mated: ({ moves }) => (moves === 1 ? 'Die Antwort setzt matt.' : `Du wirst in höchstens ${moves} Zügen matt.`),
    falls: ({ role, moves }) =>
      moves === 1
        ? `Die Antwort schlägt ${yourPiece(role)}.`
        : `Du verlierst in höchstens ${moves} Zügen ${yourPiece(role)}.`,
    promotes: ({ moves }) =>
      moves === 1 ? 'Der Bauer wandelt sich um.' : `Der Bauer wandelt sich in höchstens ${moves} Zügen um.`,
    rook_trade: () => 'Die Türme werden getauscht, und das Bauernendspiel reicht dir nicht.',
    forced_trade: ({ moves }) => `In höchstens ${moves} Zügen musst du die Türme tauschen oder verlierst noch mehr.`,
    outside_square: ({ corners }) =>
      `Dein König steht außerhalb des Quadrats von ${corners[0]} bis ${corners[2]} und holt den Bauern nicht ein.`,
    let_into_square: ({ corners }) =>
      `Der Bauer musste laufen. Der schwarze König betritt das Quadrat von ${corners[0]} bis ${corners[2]}.`,
    opposition: ({ squares }) => `Der König auf ${squares[0]} nimmt die Opposition, und du musst ziehen.`,
    key_squares_denied: ({ squares }) => `Dein König erreicht kein Schlüsselfeld mehr gefahrlos: ${list(squares)}.`,
    key_squares_reached: ({ squares }) => `Der weiße König erreicht nun sicher ein Schlüsselfeld: ${list(squares)}.`,
    blockade: ({ square }) => `Der schwarze König kommt auf ${square} vor den Bauern.`,
    king_returns: ({ square }) =>
      `Der schwarze König wird nicht mehr ferngehalten. Von ${square} aus hilft er, den Bauern zu stoppen.`,
    king_advances: ({ square }) =>
      `Der weiße König erreicht die sechste Reihe und stützt den Bauern von ${square} aus.`,
    left_pawns_path: () => 'Dein König hat den Weg des Bauern verlassen.',
    passive_rook: () =>
      'Die sechste Reihe ist nicht mehr zu halten, und dein Turm ist nicht hinter den Bauern gegangen.',
    stalemate_pawn: () =>
      'Ein Rand- oder Läuferbauer steht einen Schritt vor dem Ziel, mit seinem König daneben. So einen Bauern schützt das Patt.',
    unexplained: () => 'Das verdirbt das Ergebnis, auch wenn keine kurze Zugfolge zeigt, warum.',
  } satisfies FaultTexts as FaultTexts,
  successes: {
    checkmate: 'Schachmatt. Gut gemacht!',
    promoted: 'Der Bauer ist umgewandelt, und die Stellung ist gewonnen. Gut gemacht!',
    lone_king: 'Schwarz hat nur noch den König, und die Stellung ist gewonnen. Gut gemacht!',
    pawn_gone: 'Der Bauer ist weg, und Weiß kann nicht gewinnen. Gut verteidigt!',
    stalemate: 'Patt, also remis. Gut verteidigt!',
    repetition: 'Dieselbe Stellung ist dreimal entstanden, also remis. Gut verteidigt!',
    no_progress: 'Weiß kommt nicht weiter und gibt remis. Gut verteidigt!',
  },
};
