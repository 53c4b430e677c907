// The table of routes. A new screen is a folder in `screens/` and a row here.
// Routes are in the URL's fragment: it works under any path, and keeps invites and tokens out of logs and Referers.

import type { Bundle } from '../i18n';

interface RouteDefinition {
  /** Its named groups become the page's props. The page is mounted afresh whenever the first group changes. */
  pattern: RegExp;
  /** Builds a fragment that `pattern` matches. */
  link(params: never): string;
  /** The file in `screens/` that is imported lazily. Its name ends in `Page`, and its default export is the page. */
  page: `${string}/${string}Page`;
  /** The bundles of messages that the page uses besides the basic ones. They are fetched together with it. */
  bundles: Bundle[];
}

/** Every page has these, since its header names the player. */
export const BASIC_BUNDLES: Bundle[] = ['common', 'pictures'];

const clubLink =
  (screen: string) =>
  ({ club }: { club: string }) =>
    `#/club/${club}${screen}`;

/** These are not prefetched: most visitors have no club, and puzzles need the server. `app/on-demand-pages.ts` imports them. */
export const onDemandRoutes = {
  puzzles: {
    pattern: /^#\/puzzles(?:\/(?<mode>\w+)(?:\/(?<id>[\w-]+))?)?/,
    link: ({ mode, id }: { mode?: string; id?: string } = {}) =>
      `#/puzzles${mode ? `/${mode}` : ''}${id ? `/${id}` : ''}`,
    page: 'puzzles/PuzzlesPage',
    bundles: ['board', 'learn', 'puzzles'],
  },
  practice: {
    pattern: /^#\/practice/,
    link: () => '#/practice',
    page: 'practice/PracticePage',
    bundles: ['board', 'learn', 'lessons', 'mistakes', 'puzzles', 'review'],
  },
  /** `query` is a search, as `library-search.ts` writes it. */
  library: {
    pattern: /^#\/library(?:\/(?<collection>\w+))?(?:\?(?<query>.*))?$/,
    link: ({ collection, query }: { collection?: string; query?: string } = {}) =>
      `#/library${collection ? `/${collection}` : ''}${query ? `?${query}` : ''}`,
    page: 'library/LibraryPage',
    bundles: ['board', 'explorer', 'game', 'library', 'pgn'],
  },
  repertoire: {
    pattern: /^#\/repertoire(?:\/(?<id>\w+)(?:\/(?<view>drill|learn))?)?/,
    link: ({ id, view }: { id?: string; view?: string } = {}) =>
      `#/repertoire${id ? `/${id}` : ''}${view ? `/${view}` : ''}`,
    page: 'preparation/RepertoirePage',
    bundles: ['board', 'explorer', 'learn', 'pgn', 'preparation'],
  },
  prepare: {
    pattern: /^#\/prepare/,
    link: () => '#/prepare',
    page: 'preparation/PreparePage',
    bundles: ['board', 'explorer', 'preparation', 'setup'],
  },
  /** `query` names the games, and the row whose games or drill is shown. */
  weaknesses: {
    pattern: /^#\/weaknesses(?:\/(?<view>games|drill))?(?:\?(?<query>.*))?/,
    link: ({ view, query }: { view?: string; query?: string } = {}) =>
      `#/weaknesses${view ? `/${view}` : ''}${query ? `?${query}` : ''}`,
    page: 'weaknesses/WeaknessesPage',
    bundles: ['board', 'explorer', 'learn', 'mistakes', 'review', 'weaknesses'],
  },
  clubs: {
    pattern: /^#\/clubs$/,
    link: () => '#/clubs',
    page: 'clubs/ClubsPage',
    bundles: ['club'],
  },
  join: {
    pattern: /^#\/join(?:\/(?<code>.+))?/,
    link: ({ code }: { code?: string } = {}) => `#/join${code ? `/${code}` : ''}`,
    page: 'clubs/JoinPage',
    bundles: ['club'],
  },
  clubPeople: {
    pattern: /^#\/club\/(?<club>\w+)\/people/,
    link: clubLink('/people'),
    page: 'clubs/PeoplePage',
    bundles: ['club', 'tournament', 'wall'],
  },
  clubCards: {
    pattern: /^#\/club\/(?<club>\w+)\/cards/,
    link: clubLink('/cards'),
    page: 'clubs/CardsPage',
    bundles: ['club', 'tournament', 'wall'],
  },
  clubTournaments: {
    pattern: /^#\/club\/(?<club>\w+)\/tournaments/,
    link: clubLink('/tournaments'),
    page: 'tournaments/TournamentsPage',
    bundles: ['setup', 'small', 'tournament', 'wall'],
  },
  tournament: {
    pattern: /^#\/club\/(?<club>\w+)\/tournament\/(?<id>\w+)/,
    link: ({ club, id }: { club: string; id: string }) => `#/club/${club}/tournament/${id}`,
    page: 'tournaments/TournamentPage',
    bundles: ['setup', 'small', 'tournament', 'wall'],
  },
  clubWall: {
    pattern: /^#\/club\/(?<club>\w+)\/wall/,
    link: clubLink('/wall'),
    page: 'wall/WallPage',
    bundles: ['board', 'boards', 'insights', 'lessons', 'tournament', 'wall'],
  },
  clubProjector: {
    pattern: /^#\/club\/(?<club>\w+)\/projector/,
    link: clubLink('/projector'),
    page: 'wall/ProjectorPage',
    bundles: ['board', 'boards', 'club', 'lessons', 'member', 'tournament', 'wall'],
  },
  clubTeach: {
    pattern: /^#\/club\/(?<club>\w+)\/teach/,
    link: clubLink('/teach'),
    page: 'teach/TeachPage',
    bundles: ['analysis', 'board', 'lessons', 'member', 'setup', 'teach', 'tournament', 'wall'],
  },
  clubHomework: {
    pattern: /^#\/club\/(?<club>\w+)\/homework(?:\/(?<id>\w+)(?:\/(?<view>sheets))?)?/,
    link: ({ club, id, view }: { club: string; id?: string; view?: string }) =>
      `#/club/${club}/homework${id ? `/${id}` : ''}${view ? `/${view}` : ''}`,
    page: 'sets/SetsPage',
    bundles: ['analysis', 'board', 'homework', 'learn', 'lessons', 'puzzles', 'setup', 'tournament', 'wall'],
  },
  homework: {
    pattern: /^#\/club\/(?<club>\w+)\/solve\/(?<id>\w+)/,
    link: ({ club, id }: { club: string; id: string }) => `#/club/${club}/solve/${id}`,
    page: 'homework/HomeworkPage',
    bundles: ['board', 'homework', 'learn', 'lessons', 'puzzles'],
  },
  /** A member's screen. */
  club: {
    pattern: /^#\/club\/(?<club>\w+)/,
    link: clubLink(''),
    page: 'member/ClubPage',
    bundles: ['member', 'tournament'],
  },
  /** A clock for a wooden board. Both numbers are seconds. */
  clock: {
    pattern: /^#\/clock(?:\/(?<seconds>\d+)\/(?<increment>\d+))?/,
    link: ({ seconds, increment = 0 }: { seconds?: number | string; increment?: number | string } = {}) =>
      `#/clock${seconds ? `/${seconds}/${increment}` : ''}`,
    page: 'clock/ClockPage',
    bundles: ['board', 'clock', 'setup'],
  },
} satisfies Record<string, RouteDefinition>;

/** One page shows a game from any source. */
const ANALYSIS_BOARD: Pick<RouteDefinition, 'page' | 'bundles'> = {
  page: 'analysis/AnalysisPage',
  bundles: ['analysis', 'board', 'explorer', 'pgn', 'setup', 'status'],
};

/** The first row that matches wins, and `home` is shown if none does. Pages are prefetched in this order. */
export const routes = {
  home: {
    pattern: /^#\/$/,
    link: () => '#/',
    page: 'home/HomePage',
    bundles: ['home', 'setup'],
  },
  game: {
    pattern: /^#\/game\/(?<id>\w+)(?:\/(?<invite>\w+))?/,
    link: ({ id, invite }: { id: string; invite?: string }) => `#/game/${id}${invite ? `/${invite}` : ''}`,
    page: 'game/GamePage',
    bundles: ['board', 'computer', 'fair', 'game', 'setup', 'small', 'status'],
  },
  /** Whoever opens this link can play the seats of its one or two tokens, which are joined by a dot. */
  seat: {
    pattern: /^#\/seat\/(?<id>\w+)\/(?<tokens>\w+(?:\.\w+)?)/,
    link: ({ id, tokens }: { id: string; tokens: string }) => `#/seat/${id}/${tokens}`,
    page: 'game/TakeSeatPage',
    bundles: ['game'],
  },
  /** "Who is playing?". It is also shown in place of any other page, until the question is answered. */
  who: {
    pattern: /^#\/who$/,
    link: () => '#/who',
    page: 'players/WhoPage',
    bundles: ['game', 'players'],
  },
  /** A personal link. */
  signIn: {
    pattern: /^#\/me\/(?<code>.+)/,
    link: ({ code }: { code: string }) => `#/me/${code}`,
    page: 'players/SignInPage',
    bundles: [],
  },
  profile: {
    pattern: /^#\/me$/,
    link: () => '#/me',
    page: 'players/ProfilePage',
    bundles: ['board', 'game', 'live', 'players'],
  },
  computer: {
    pattern: /^#\/computer$/,
    link: () => '#/computer',
    page: 'computer/ComputerPage',
    bundles: ['board', 'computer', 'setup', 'status'],
  },
  smallGames: {
    pattern: /^#\/small$/,
    link: () => '#/small',
    page: 'small/SmallGamesPage',
    bundles: ['setup', 'small'],
  },
  learn: {
    pattern: /^#\/learn(?:\/(?<lesson>\w+))?/,
    link: ({ lesson }: { lesson?: string } = {}) => `#/learn${lesson ? `/${lesson}` : ''}`,
    page: 'learn/LearnPage',
    bundles: ['board', 'learn', 'lessons'],
  },
  rules: {
    pattern: /^#\/rules$/,
    link: () => '#/rules',
    page: 'learn/RulesPage',
    bundles: ['rules'],
  },
  drills: {
    pattern: /^#\/drills(?:\/(?<theme>\w+))?/,
    link: ({ theme }: { theme?: string } = {}) => `#/drills${theme ? `/${theme}` : ''}`,
    page: 'drills/DrillsPage',
    bundles: ['board', 'drills', 'learn'],
  },
  review: {
    pattern: /^#\/review\/(?<id>\w+)/,
    link: ({ id }: { id: string }) => `#/review/${id}`,
    page: 'review/GameReviewPage',
    bundles: ['board', 'review', 'status'],
  },
  /** In this row and the next, `number` counts the games of the open PGN from 1. Without it, the game is the board's. */
  pgnReview: {
    pattern: /^#\/(?:pgn\/(?<number>\d+)|analysis)\/review/,
    link: ({ number }: { number?: number | string }) => `#/${number ? `pgn/${number}` : 'analysis'}/review`,
    page: 'review/PgnReviewPage',
    bundles: ['board', 'pgn', 'review'],
  },
  pgnGame: {
    pattern: /^#\/pgn\/(?<number>\d+)/,
    link: ({ number }: { number: number | string }) => `#/pgn/${number}`,
    ...ANALYSIS_BOARD,
  },
  pgnList: {
    pattern: /^#\/pgn/,
    link: () => '#/pgn',
    page: 'pgn/PgnListPage',
    bundles: ['board', 'pgn'],
  },
  analysis: {
    pattern: /^#\/analysis(?:\?|$)/,
    link: () => '#/analysis',
    ...ANALYSIS_BOARD,
  },
  /** It opens after `ply` plies of the main line, or after `moves`, which are in UCI and joined by commas. */
  libraryGame: {
    pattern: /^#\/library\/(?<collection>\w+)\/(?<number>\d+)(?:\?ply=(?<ply>\d+)|\?moves=(?<moves>.+))?/,
    link: (to: { collection: string; number: number | string; ply?: number | string | null; moves?: string }) =>
      `#/library/${to.collection}/${to.number}${to.moves ? `?moves=${to.moves}` : to.ply ? `?ply=${to.ply}` : ''}`,
    ...ANALYSIS_BOARD,
  },
  libraryNewGame: {
    pattern: /^#\/library\/(?<collection>\w+)\/new/,
    link: ({ collection }: { collection: string }) => `#/library/${collection}/new`,
    ...ANALYSIS_BOARD,
  },
  ratings: {
    pattern: /^#\/ratings$/,
    link: () => '#/ratings',
    page: 'ratings/RatingsPage',
    bundles: ['ratings'],
  },
  mistakes: {
    pattern: /^#\/retry$/,
    link: () => '#/retry',
    page: 'mistakes/MistakesPage',
    bundles: ['board', 'learn', 'mistakes', 'review'],
  },
  ...onDemandRoutes,
} satisfies Record<string, RouteDefinition>;

export type RouteName = keyof typeof routes;

export const ROUTE_NAMES = Object.keys(routes) as RouteName[];

/** The props of a route's page. */
export type RouteParams<Name extends RouteName> = NonNullable<Parameters<(typeof routes)[Name]['link']>[0]>;

export interface Route {
  name: RouteName;
  params: Partial<Record<string, string>>;
}

export function matchRoute(fragment: string): Route {
  for (const name of ROUTE_NAMES) {
    const match = routes[name].pattern.exec(fragment);
    if (match) return { name, params: { ...match.groups } };
  }
  return { name: 'home', params: {} };
}
