import type { Verdict } from '../../api/protocol';

export const learn = {
  title: 'Schach lernen',
  hint: 'Kurze Lektionen, vom allerersten Zug an',
  lead: 'Alle Schachregeln, Zug um Zug. Dieser Browser merkt sich, wie weit du bist.',
  finished: 'Du hast alle Lektionen geschafft. Klasse!',
  begin: 'Los geht’s',
  carryOn: 'Weiterlernen',
  all: 'Alle Lektionen',
  groups: {
    first: 'Erste Schritte',
    pieces: 'Die Figuren',
    moves: 'Schlagen und besondere Züge',
    check: 'Schach und Matt',
    draws: 'Remis',
    playing: 'Gut spielen',
  },
  progress: (solved: number, all: number) => (solved ? `${solved} von ${all} gelöst` : `${all} Übungen`),
  exercises: 'Übungen',
  exercise: (number: number, isSolved: boolean) => `Übung ${number}${isSolved ? ', gelöst' : ''}`,
  rings: (squares: string[]) =>
    `${squares.length > 1 ? 'Die Ringe liegen' : 'Der Ring liegt'} auf ${squares.join(', ')}.`,
  readAloud: 'Vorlesen',
  right: 'Gut gemacht!',
  notQuite: 'Nicht ganz.',
  thatIs: (square: string) => `Das ist ${square}.`,
  next: 'Weiter',
  nextLesson: 'Nächste Lektion',
  tryAgain: 'Noch mal',
  startAgain: 'Von vorn',
  misses: {
    not_that: 'Dieser Zug ist erlaubt, aber gesucht ist ein anderer.',
    no_capture: 'Dieser Zug schlägt nichts.',
    defended: 'Diese Figur war gedeckt, also schlägt Schwarz zurück.',
    more_to_win: 'Das gewinnt etwas, aber du kannst noch mehr gewinnen.',
    in_danger: 'Schwarz kann immer noch mit Vorteil eine Figur schlagen.',
    no_check: 'Das greift den König nicht an.',
    no_mate: 'Das ist Schach, aber Schwarz hat einen Ausweg.',
    stalemate: 'Patt! Schwarz kann nicht ziehen und steht nicht im Schach: Remis.',
    has_move: 'Schwarz kann noch ziehen.',
    other_way: 'Das rettet deinen König auch, aber auf andere Art.',
    still_alive: 'Danach ist ein Matt immer noch möglich.',
    allowed: 'Dieser Zug ist erlaubt. Probier den, den der Pfeil zeigt.',
    drawn: 'Jetzt ist es remis. Pass auf deine Figur auf und setze in höchstens 50 Zügen matt.',
    not_best: 'Das ist es nicht. Es gibt einen stärkeren Zug.',
  } as Record<Exclude<Verdict, 'go_on' | 'solved'>, string>,
};

export const rules = {
  title: 'Die Regeln auf einer Seite',
  print: 'Drucken',
  topics: {
    setup: [
      'Aufstellung',
      'Beide haben rechts ein helles Eckfeld, und die Dame steht auf ihrer Farbe. Weiß beginnt. Dann zieht ihr abwechselnd, Aussetzen gibt es nicht.',
    ],
    capture: [
      'Schlagen',
      'Zieh auf das Feld einer gegnerischen Figur und nimm sie vom Brett. Eigene schlägst du nie. Nur der Springer springt über andere.',
    ],
    king: ['König', 'Ein Feld in jede Richtung, aber nie auf ein angegriffenes Feld.'],
    queen: ['Dame', 'Beliebig weit, gerade oder diagonal. Wert: 9 Bauern.'],
    rook: ['Turm', 'Beliebig weit vor, zurück oder zur Seite. Wert: 5 Bauern.'],
    bishop: ['Läufer', 'Beliebig weit diagonal. Wert: 3 Bauern.'],
    knight: ['Springer', 'Zwei Felder geradeaus, dann eins zur Seite, über alles hinweg. Wert: 3 Bauern.'],
    pawn: ['Bauer', 'Ein Feld vor, bei seinem ersten Zug auch zwei. Er schlägt nur ein Feld schräg nach vorn.'],
    promotion: [
      'Umwandlung',
      'Auf der letzten Reihe muss ein Bauer zu Dame, Turm, Läufer oder Springer werden, egal was schon geschlagen wurde.',
    ],
    passant: [
      'En passant',
      'Zieht ein Bauer zwei Felder vor und landet neben deinem, darfst du ihn schlagen, als wäre es nur eins gewesen. Das geht nur sofort.',
    ],
    castling: [
      'Rochade',
      'Der König zieht zwei Felder zum Turm hin, der über ihn springt. Beide haben noch nie gezogen, dazwischen ist alles frei. Der König darf nicht im Schach stehen und nicht über oder auf ein angegriffenes Feld ziehen.',
    ],
    check: [
      'Schach',
      'Ist dein König angegriffen, rette ihn sofort: Zieh weg, stell etwas dazwischen oder schlag den Angreifer. Nie darf er nach deinem Zug im Schach stehen.',
    ],
    checkmate: [
      'Schachmatt',
      'Ein Schach ohne Ausweg gewinnt. Du gewinnst auch, wenn dein Gegner aufgibt oder seine Zeit abläuft, sofern du noch mattsetzen könntest.',
    ],
    draws: [
      'Remis',
      'Patt: kein Zug möglich, aber kein Schach. Niemand kann mattsetzen. Ihr einigt euch. Reklamieren darfst du bei dreimal derselben Stellung oder nach je 50 Zügen ohne Schlagen und Bauernzug.',
    ],
  },
};
