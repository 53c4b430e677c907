// The endgame drills. The player has White where the goal is to win, and Black where it is to draw.

import type { FaultTexts, IdeaTexts } from '../en/drills';
import { list, roles, your } from './grammar';

export const drills = {
  intro:
    'Gagne ou fais nulle contre un jeu parfait. Chaque finale a de nombreuses positions et t’arrête au coup fautif.',
  all: 'Toutes les finales',
  nextDrill: 'Finale suivante',
  another: 'Autre position',
  goals: {
    promote: 'Tu as les Blancs. Mène ton pion à la promotion.',
    winPawn: 'Tu as les Blancs. Gagne le pion ou fais mat.',
    mate: 'Tu as les Blancs. Fais mat.',
    hold: 'Tu as les Noirs. Tiens la nulle.',
  },
  play: (move: string) => `Joue ${move}.`,
  noWayOn: 'Tout coup gagnant permettrait maintenant une troisième répétition. Recommence.',
  takenBack: 'Ton coup est repris.',
  nowDrawn: 'Maintenant, c’est nulle.',
  nowLost: 'Maintenant, tu perds.',
  keptWin: (move: string) => `Tu gagnais avec ${move}.`,
  keptDraw: (move: string) => `Tu faisais nulle avec ${move}.`,
  themes: {
    square: {
      title: 'Le carré',
      summary: 'Le roi rattrape-t-il le pion\u00a0?',
      intro: 'Imagine un carré qui va du pion à la dernière rangée. Un roi qui peut y entrer rattrape le pion.',
    },
    opposition: {
      title: 'L’opposition',
      summary: 'Force l’autre roi à céder le passage.',
      intro:
        'Quand les rois se font face à une case d’écart, celui qui doit jouer cède le passage. Fais en sorte que ce soit l’autre.',
    },
    key_squares: {
      title: 'Les cases clés',
      summary: 'Le roi passe devant, le pion suit.',
      intro:
        'Le pion passe si son roi atteint une case clé. Jusqu’à la quatrième rangée, ce sont les trois cases deux rangées devant lui.',
    },
    queen_against_pawn: {
      title: 'Dame contre pion',
      summary: 'Arrête un pion juste avant sa promotion.',
      intro:
        'Fais échec et cloue jusqu’à ce que le roi se mette devant son pion. À chaque fois, ton roi se rapproche d’un pas.',
    },
    two_bishops: {
      title: 'Deux fous',
      summary: 'Pousse le roi dans un coin.',
      intro: 'Côte à côte, les fous forment un mur. Avec ton roi, pousse l’autre dans un coin, et attention au pat.',
    },
    lucena: {
      title: 'Lucena',
      summary: 'Gagne avec tour et pion\u00a0: construis un pont.',
      intro:
        'Éloigne l’autre roi par un échec et place ta tour sur la quatrième rangée. Ton roi sort alors, et la tour pare les échecs.',
    },
    philidor: {
      title: 'Philidor',
      summary: 'Fais nulle contre tour et pion.',
      intro:
        'Garde ton roi devant le pion et ta tour sur la sixième rangée. Dès que le pion y arrive, fais échec de loin par derrière.',
    },
  },
  ideas: {
    square: ({ corners }) => `Le carré du pion va de ${corners[0]} à ${corners[2]}.`,
    opposition: ({ square }) => `En ${square}, ton roi a l’opposition.`,
    key_squares: ({ squares }) => `Les cases clés sont ${list(squares)}.`,
    blockade: ({ square }) =>
      `Tant que le roi noir est en ${square}, le pion ne peut pas avancer et ton roi peut approcher.`,
    corner: ({ square }) => `Le coin le plus proche est ${square}. Enlève au roi les cases qui l’en éloignent.`,
    bridge: ({ square }) => `Le pont est en ${square}. Là, ta tour abrite ton roi des échecs.`,
    sixth_rank: ({ ends }) => `Une tour entre ${ends[0]} et ${ends[1]} interdit la sixième rangée au roi blanc.`,
    from_behind: ({ ends }) =>
      `Loin derrière, entre ${ends[0]} et ${ends[1]}, ta tour a la place d’enchaîner les échecs.`,
  } satisfies IdeaTexts as IdeaTexts,
  faults: {
    stalemate: () => 'Pat\u00a0! Les Noirs n’ont aucun coup et ne sont pas en échec.',
    cannot_mate: ({ role }) => `Un ${roles[role]} seul ne peut pas faire mat.`,
    repetition: () => 'La même position revient pour la troisième fois.',
    fifty_moves: () => 'Le gain demande maintenant plus que ne le permet la règle des cinquante coups.',
    mated: ({ moves }) => (moves === 1 ? 'La réponse fait échec et mat.' : `Tu es mat en ${moves} coups au plus.`),
    falls: ({ role, moves }) =>
      moves === 1 ? `La réponse prend ${your(role)}.` : `Tu perds ${your(role)} en ${moves} coups au plus.`,
    promotes: ({ moves }) => (moves === 1 ? 'Le pion est promu.' : `Le pion est promu en ${moves} coups au plus.`),
    rook_trade: () => 'Les tours sont échangées, et la finale de pions ne te suffit pas.',
    forced_trade: ({ moves }) => `En ${moves} coups au plus, tu dois échanger les tours ou perdre davantage.`,
    outside_square: ({ corners }) =>
      `Ton roi est hors du carré de ${corners[0]} à ${corners[2]}, donc il ne rattrape pas le pion.`,
    let_into_square: ({ corners }) =>
      `Le pion devait courir. Le roi noir entre dans le carré de ${corners[0]} à ${corners[2]}.`,
    opposition: ({ squares }) => `Le roi en ${squares[0]} prend l’opposition, et c’est à toi de jouer.`,
    key_squares_denied: ({ squares }) =>
      `Ton roi ne peut plus atteindre sans danger une case clé\u00a0: ${list(squares)}.`,
    key_squares_reached: ({ squares }) =>
      `Plus rien n’empêche le roi blanc d’atteindre une case clé\u00a0: ${list(squares)}.`,
    blockade: ({ square }) => `Le roi noir se place devant le pion, en ${square}.`,
    king_returns: ({ square }) => `Le roi noir n’est plus tenu à l’écart. Depuis ${square}, il aide à arrêter le pion.`,
    king_advances: ({ square }) => `Le roi blanc atteint la sixième rangée et soutient le pion depuis ${square}.`,
    left_pawns_path: () => 'Ton roi a quitté le chemin du pion.',
    passive_rook: () => 'La sixième rangée ne peut plus être tenue, et ta tour n’est pas passée derrière le pion.',
    stalemate_pawn: () =>
      'Un pion de la tour ou du fou est à un pas de la promotion, avec son roi à côté. Le pat protège un tel pion.',
    unexplained: () => 'Cela gâche le résultat, même si aucune suite courte ne montre pourquoi.',
  } satisfies FaultTexts as FaultTexts,
  successes: {
    checkmate: 'Échec et mat. Bravo\u00a0!',
    promoted: 'Le pion est promu et la position est gagnée. Bravo\u00a0!',
    lone_king: 'Les Noirs n’ont plus que leur roi et la position est gagnée. Bravo\u00a0!',
    pawn_gone: 'Il n’y a plus de pion, et les Blancs ne peuvent pas gagner. Bien défendu\u00a0!',
    stalemate: 'Pat, donc c’est nulle. Bien défendu\u00a0!',
    repetition: 'La même position est revenue trois fois, donc c’est nulle. Bien défendu\u00a0!',
    no_progress: 'Les Blancs ne progressent pas et acceptent la nulle. Bien défendu\u00a0!',
  },
};
