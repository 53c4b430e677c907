// Choosing and playing a computer opponent.

import type { BotFailure } from '../../api/protocol';
import { does } from './grammar';

const OPENINGS: Record<string, string> = {
  'Italian Game': 'Partie italienne',
  'Ruy Lopez': 'Partie espagnole',
  'Scotch Game': 'Partie écossaise',
  "King's Gambit": 'Gambit du roi',
  "Queen's Gambit": 'Gambit dame',
  'London System': 'Système de Londres',
  'English Opening': 'Ouverture anglaise',
  'Sicilian Defense': 'Défense sicilienne',
  'French Defense': 'Défense française',
  'Caro-Kann Defense': 'Défense Caro-Kann',
  'Scandinavian Defense': 'Défense scandinave',
  "King's Indian Defense": 'Défense est-indienne',
};

export const computer = {
  opponent: 'Adversaire',
  levelLabel: (level: number, name: string) => `Niveau ${level}, ${name}`,
  strength: (level: number, rating: number) => `Niveau ${level} · Elo estimé\u00a0: ${rating}`,
  hostsEngine: 'Ajouté par l’hôte de ce serveur',
  hostsEngineHint: 'Un moteur d’échecs venu d’ailleurs. Il peut être très fort.',
  odds: 'Il joue avec une pièce en moins',
  oddsChoices: { none: 'Aucune', knight: 'Cavalier', rook: 'Tour', queen: 'Dame' },
  play: (name: string) => `Défier ${name}`,
  levelBadge: (level: number | string | null) => (level === null ? 'moteur' : `niveau ${level}`),
  paused: 'La pendule est arrêtée jusqu’à la reprise de la partie.',
  harder: 'Trop facile\u00a0?',
  easier: 'Trop dur\u00a0?',
  newBadge: 'Tu as gagné une médaille\u00a0!',
  beaten: (level: string) => `${level}, battu`,
  tryLevel: (level: number) => `Essaie le niveau ${level}`,
  mayResign: 'Il peut abandonner ou proposer la nulle',
  following: {
    choice: 'Un niveau qui te suit',
    name: 'Il te suit',
    description: 'Monte quand tu gagnes et descend quand tu perds, pour que tu gagnes une fois sur deux.',
    standsAt: (level: string, name: string) => `Niveau ${level} · comme ${name}`,
    play: 'Jouer à mon niveau',
    inGame: (level: string) => `Le niveau ${level} suit tes résultats.`,
    up: (from: string, to: string) => `Le niveau monte de ${from} à ${to}.`,
    down: (from: string, to: string) => `Le niveau descend de ${from} à ${to}.`,
    stays: (level: string) => `Le niveau reste à ${level}.`,
    helped: (level: string) => `Après un indice ou un coup repris, le niveau reste à ${level}.`,
    uneven: (level: string) => `Avec un handicap ou un début imposé, le niveau reste à ${level}.`,
    rules: 'Une victoire sans indice ni coup repris fait monter le niveau. Une défaite le fait descendre.',
  },
  opening: {
    legend: 'Jouer cette ouverture',
    any: 'N’importe laquelle',
    own: 'Mes coups, ou un PGN',
    groups: { white: 'Ouvertures des Blancs', black: 'Défenses des Noirs' },
    name: (english: string) => OPENINGS[english] ?? english,
    hint: 'L’ordinateur suit ces lignes jusqu’au bout, quelle que soit sa couleur. À la revanche, tu gardes la tienne.',
    mainLine: 'Sa ligne principale, d’où partent les autres\u00a0:',
    notAllowed: 'Une ouverture ne va pas avec Chess960, ni avec une pièce en moins.',
    ownLabel: 'Les coups, avec les autres choix entre parenthèses',
    chooseFile: 'Choisir un fichier PGN',
    tooLong: (kilobytes: number) =>
      `Cela dépasse la limite de ${kilobytes} ko. Retire des parties ou des commentaires.`,
    noGames: 'Ce fichier ne contient aucune partie.',
    faultAt: (line: number, reason: string) => `Ligne ${line} du fichier\u00a0: ${reason}`,
    goesOn: (name: string) => `Ouverture\u00a0: ${name}.`,
    ownGoesOn: 'La partie suit les lignes choisies.',
    ended: (move: number) => `La ligne s’est terminée au coup ${move}. L’ordinateur continue seul.`,
    left: (who: string | null, move: number, expected: string[]) =>
      `${who ? does(who, 'a', 'ont') : 'Tu as'} quitté les lignes au coup ${move}. Elles prévoyaient ${expected.join(' ou ')}.`,
  },
  double: {
    badge: (rating: number) => `Elo ${rating}`,
    goesOn: (name: string) => `Le sosie suit les parties de ${name}.`,
    ended: (move: number) => `Les parties du sosie s’arrêtent au coup ${move}. Il continue seul.`,
    left: (who: string | null, move: number, expected: string[]) =>
      `${who ? `${who} a` : 'Tu as'} quitté les parties du sosie au coup ${move}. On y jouait ${expected.join(' ou ')}.`,
  },
  failures: {
    missing: (who) => `${does(who, 'n’est', 'ne sont')} plus sur ce serveur.`,
    stopped: (who) => `${does(who, 'a', 'ont')} cessé de fonctionner.`,
    silent: (who) => `${does(who, 'n’a', 'n’ont')} pas répondu à temps.`,
    nonsense: (who) => `${does(who, 'n’a', 'n’ont')} pas répondu par un coup légal.`,
  } as Record<BotFailure, (who: string) => string>,
  gameSaved: 'La partie est enregistrée et attend son coup.',
  askAgain: 'Redemander',
};
