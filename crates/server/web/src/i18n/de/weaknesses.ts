// "Your weaknesses". A row is keyed by the name that the server gives it.

import type { Color } from '../../api/protocol';
import { colors, count } from './grammar';

const gamesText = (games: number) => count(games, 'Partie', 'Partien');

export const weaknesses = {
  title: 'Deine Schwächen',
  back: 'Zurück zu deinen Schwächen',
  show: 'Anzeigen',
  otherCollection: 'Eine andere Sammlung',
  chooseName: 'Gib den Namen der Person ein, deren Partien du ansehen willst.',
  noGames: 'Es gibt noch keine Partien. Spiel hier eine zu Ende, oder importiere deine in die Bibliothek.',
  noGamesOf: (name: string) => `Diese Sammlung hat keine Partie von „${name}“.`,
  severalNames: (names: string) => `Der Name passt auf mehrere Personen: ${names}. Gib ihn genauer ein.`,
  progress: 'Fortschritt der Auswertungen',
  reviewing: (done: number, games: number) =>
    `Ausgewertete Partien: ${done} von ${games}. Es geht auch weiter, wenn du diese Seite verlässt.`,
  reviewed: (games: number) => (games === 1 ? 'Aus einer Partie.' : `Aus den letzten ${games} Partien.`),
  skipped: (games: number) => `Ausgelassen, weil unbeendet, zu kurz oder kein Schach: ${gamesText(games)}.`,
  withheld: (games: number) => `Ausgelassen, solange eine laufende Partie dieselbe Stellung hat: ${gamesText(games)}.`,
  ready: 'Alle Partien sind ausgewertet.',
  overview: 'Insgesamt',
  whatCounts:
    'Gezählt werden Fehler und Patzer. Erzwungene Züge und Züge in schon verlorener Stellung bleiben außen vor.',
  standsOut: 'Arbeite zuerst daran. Das fällt stärker auf, als der Zufall erklären kann:',
  nothingStandsOut: 'Bisher fällt keine Schwäche stärker auf, als der Zufall erklären kann.',
  groups: {
    theme: {
      title: 'Nach Motiv',
      hint: 'Was der Fehler zuließ oder übersah. Der Strich auf jedem Balken ist die Quote der Gegner in denselben Partien.',
      empty: 'Die Auswertungen haben keinen Fehler gefunden.',
    },
    phase: {
      title: 'Nach Phase',
      hint: 'Die Eröffnung sind die ersten 12 Züge. Ein Endspiel hat außer Königen und Bauern höchstens sechs Figuren.',
      empty: 'Es wurde noch kein Zug gezählt.',
    },
    opening: {
      title: 'Nach Eröffnung',
      hint: 'Die ersten 20 Züge jeder Partie.',
      empty: 'Bisher hat keine Eröffnung einen Fehler.',
    },
    clock: {
      title: 'Nach Bedenkzeit',
      hint: 'Wie viel von der anfänglichen Zeit vor dem Zug übrig war.',
      empty: 'Diese Partien haben keine Zeitangaben.',
    },
    unwon: {
      title: 'Gewinnstellungen',
      hint: 'Eine Stellung gilt ab einer Gewinnchance von 80\u00a0% als gewonnen.',
      empty: 'Keine dieser Partien hatte eine Gewinnstellung.',
    },
  },
  rows: {
    all: 'Alle Fehler',
    allowed_mate: 'Matt zugelassen',
    missed_mate: 'Matt übersehen',
    allowed_capture: 'Figur oder Bauern eingestellt',
    missed_capture: 'Hängende Figur oder Bauern nicht geschlagen',
    allowed_fork: 'Gabel zugelassen',
    missed_fork: 'Gabel übersehen',
    allowed_pin: 'Fesselung, Spieß oder Abzug zugelassen',
    missed_pin: 'Fesselung, Spieß oder Abzug übersehen',
    allowed_material: 'Material auf andere Weise verloren',
    missed_material: 'Anderen Materialgewinn übersehen',
    allowed_attack: 'Eigenen König geschwächt',
    missed_attack: 'Königsangriff übersehen',
    passed_pawns: 'Freibauern und Bauernendspiele',
    draws: 'Remis zugelassen oder übersehen',
    position: 'Positionelle Fehler',
    other: 'Fehler ohne klares Motiv',
    opening: 'Eröffnung',
    middlegame: 'Mittelspiel',
    endgame: 'Endspiel',
    over_half: 'Mehr als die Hälfte der Zeit übrig',
    over_quarter: 'Ein Viertel bis die Hälfte der Zeit übrig',
    over_tenth: 'Ein Zehntel bis ein Viertel der Zeit übrig',
    under_tenth: 'Weniger als ein Zehntel der Zeit übrig',
    unwon: 'Vergebene Gewinnstellungen',
  },
  openingAs: (opening: string, color: Color) => `${opening}, mit ${colors[color]}`,
  perHundred: 'pro 100 Züge',
  notWon: 'nicht gewonnen',
  errorsIn: (errors: number, moves: number, format: (number: number) => string) =>
    `${errors} Fehler in ${format(moves)} ${moves === 1 ? 'Zug' : 'Zügen'}.`,
  unwonOf: (unwon: number, games: number) => `Nicht gewonnen: ${unwon} von ${gamesText(games)} mit Gewinnstellung.`,
  tooFew: 'Zu wenige für eine Quote.',
  opponents: (rate: string) => `Gegner: ${rate}.`,
  score: (points: string, games: number) => `Punkte: ${points} aus ${games}.`,
  verdicts: {
    opponents: { worse: 'Öfter als deine Gegner', better: 'Seltener als deine Gegner' },
    opening: { worse: 'Mehr als in deinen anderen Eröffnungen', better: 'Weniger als in deinen anderen Eröffnungen' },
    clock: { worse: 'Mehr als in der übrigen Zeit', better: 'Weniger als in der übrigen Zeit' },
  },
  drill: 'Diese üben',
  games: 'Partien',
  linkOf: (link: string, row: string) => `${link}: ${row}`,
  more: (rows: number) => `${rows} weitere anzeigen`,
  fewer: 'Weniger anzeigen',
  noErrors: 'Die ausgewerteten Partien haben keinen Fehler dieser Art.',
  moveNumber: (move: number) => `Zug ${move}`,
  fell: (from: string, to: string) => `Deine Gewinnchance sank von ${from} auf ${to}.`,
  slipped: (chance: string) =>
    `Hier lag deine Gewinnchance bei ${chance}. Danach ging der Gewinn nach und nach verloren.`,
  endedWinning: (chance: string) => `Die Partie endete, als deine Gewinnchance bei ${chance} lag.`,
  playItOut: 'Ausspielen',
  seeGame: 'Partie ansehen',
  drillOver: 'Ende der Übung',
  comeBack:
    'Die Stellungen, die du versucht hast, kommen unter „Aus Fehlern lernen“ wieder, in immer größeren Abständen.',
  drillMore: (positions: number) => `Noch ${positions} üben`,
};
