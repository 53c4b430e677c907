// The sheet of rules.

export const rules = {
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
