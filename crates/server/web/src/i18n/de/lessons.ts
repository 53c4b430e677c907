import type { Lessons } from '../en/lessons';

export const lessons: Lessons = {
  aim: {
    title: 'Das Ziel des Spiels',
    exercises: [
      {
        say: 'Beim Schach kämpfen zwei Heere. Es entstand vor etwa 1500 Jahren in Indien.',
        ask: 'Tippe auf den weißen König. Er trägt ein Kreuz.',
        help: 'Der weiße König steht in der Mitte der untersten Reihe, auf e1.',
      },
      {
        say: 'Du gewinnst, wenn du den anderen König fängst: Schachmatt! Das ist Persisch für „der König ist hilflos“.',
        ask: 'Wie gewinnst du?',
        answers: ['Alle Bauern schlagen', 'Den König fangen', 'Das Brett überqueren'],
        help: 'Nur eine Figur entscheidet die Partie: der König.',
      },
      {
        say: 'Tippe erst auf eine Figur, dann auf ihr Ziel. Du kannst sie auch hinschieben.',
        ask: 'Gewinne deine erste Partie: Zieh von a1 nach a8.',
      },
    ],
  },
  board: {
    title: 'Das Brett',
    exercises: [
      {
        say: 'Das Brett hat 64 Felder. Beide Spieler haben rechts ein helles Eckfeld.',
        ask: 'Tippe auf dein helles Eckfeld.',
        help: 'Dein helles Eckfeld ist h1, ganz unten rechts.',
      },
      {
        say: 'Jedes Feld hat einen Namen: erst der Buchstabe unten, dann die Zahl an der Seite.',
        ask: 'Tippe auf e4.',
        help: 'Für e4 suchst du den Buchstaben e und gehst hoch bis zur Reihe 4.',
      },
      {
        say: 'Vorn stehen die Bauern. In die Ecken kommen die Türme, daneben Springer, dann Läufer.',
        ask: 'Tippe auf ein Feld für einen weißen Springer.',
        help: 'Ein weißer Springer steht neben einem weißen Turm, auf b1 oder g1.',
      },
      {
        say: 'Weiße Dame, weißes Feld. Schwarze Dame, schwarzes Feld. Der König steht daneben.',
        ask: 'Tippe auf das Feld der weißen Dame.',
        help: 'Die weiße Dame steht auf d1, dem hellen Feld zwischen ihren Läufern.',
      },
    ],
  },
  turns: {
    title: 'Wer fängt an?',
    exercises: [
      {
        say: 'Weiß beginnt immer. Zum Auslosen versteckt einer in jeder Hand einen Bauern, und der andere wählt.',
        ask: 'Wer zieht zuerst?',
        answers: ['Weiß', 'Schwarz', 'Wer jünger ist'],
        help: 'Die Seite mit den hellen Figuren beginnt immer.',
      },
      {
        say: 'Tippe auf eine Figur. Punkte zeigen dir, wohin sie ziehen kann.',
        ask: 'Mach den ersten Zug für Weiß.',
      },
      {
        say: 'Dann zieht ihr abwechselnd, immer einen Zug. Niemand darf aussetzen.',
        ask: 'Jetzt hast du Schwarz. Antworte!',
      },
    ],
  },
  pawn: {
    title: 'Der Bauer',
    exercises: [
      {
        say: 'Ein Bauer geht geradeaus, Feld für Feld. Zurück geht er nie.',
        ask: 'Besuche jeden Ring.',
      },
      {
        say: 'Bei seinem allerersten Zug darf ein Bauer zwei Felder vorgehen.',
        ask: 'Erreiche d4 in einem Zug.',
      },
      {
        say: 'Was direkt vor ihm steht, kann ein Bauer nicht schlagen. Er schlägt ein Feld schräg nach vorn.',
        ask: 'Schlag die Figur auf e5.',
      },
    ],
  },
  rook: {
    title: 'Der Turm',
    exercises: [
      {
        say: 'Ein Turm zieht gerade, so weit er will.',
        ask: 'Zieh zum Ring.',
      },
      {
        say: 'Er zieht vorwärts, rückwärts oder zur Seite.',
        ask: 'Besuche jeden Ring.',
      },
      {
        say: 'Über andere Figuren springen kann er nicht.',
        ask: 'Finde einen Umweg zum Ring.',
      },
    ],
  },
  knight: {
    title: 'Der Springer',
    exercises: [
      {
        say: 'Ein Springer zieht wie ein L: zwei Felder geradeaus, dann eins zur Seite.',
        ask: 'Spring zum Ring.',
      },
      {
        say: 'Als einzige Figur springt er über andere.',
        ask: 'Spring hinaus nach f3.',
      },
      {
        say: 'Bei jedem Sprung landet er auf der anderen Farbe.',
        ask: 'Besuche jeden Ring.',
      },
    ],
  },
  bishop: {
    title: 'Der Läufer',
    exercises: [
      {
        say: 'Ein Läufer zieht diagonal, also schräg, so weit er will.',
        ask: 'Zieh zum Ring.',
      },
      {
        say: 'Er bleibt die ganze Partie auf einer Farbe.',
        ask: 'Besuche jeden Ring.',
      },
      {
        say: 'Du hast für jede Felderfarbe einen Läufer.',
        ask: 'Besuche jeden Ring.',
      },
    ],
  },
  queen: {
    title: 'Die Dame',
    exercises: [
      {
        say: 'Die Dame ist die stärkste Figur. Sie zieht gerade wie ein Turm.',
        ask: 'Zieh zum Ring.',
      },
      {
        say: 'Sie zieht auch diagonal wie ein Läufer.',
        ask: 'Zieh zum Ring.',
      },
      {
        say: 'Unterwegs abbiegen oder springen kann sie nicht.',
        ask: 'Besuche jeden Ring.',
      },
    ],
  },
  king: {
    title: 'Der König',
    exercises: [
      {
        say: 'Der König zieht ein Feld weit, egal in welche Richtung.',
        ask: 'Besuche jeden Ring.',
      },
      {
        say: 'Er darf nie dorthin, wo er geschlagen werden könnte.',
        ask: 'Versuch, ihn nach f3 zu ziehen. Was passiert?',
      },
      {
        say: 'Darum stehen zwei Könige nie nebeneinander.',
        ask: 'Geh am schwarzen König vorbei zum Ring.',
      },
    ],
  },
  capture: {
    title: 'Schlagen und decken',
    exercises: [
      {
        say: 'Um eine Figur zu schlagen, ziehst du auf ihr Feld. Sie kommt vom Brett.',
        ask: 'Schlag den Läufer.',
      },
      {
        say: 'Eine Figur ist gedeckt, wenn ein Freund zurückschlagen könnte.',
        ask: 'Schlag den Springer, der nicht gedeckt ist.',
      },
      {
        say: 'Der schwarze Turm greift deinen Springer an. Du kannst ihn wegziehen oder decken.',
        ask: 'Rette deinen Springer.',
      },
    ],
  },
  promotion: {
    title: 'Die Umwandlung',
    exercises: [
      {
        say: 'Auf der letzten Reihe wird ein Bauer zu Dame, Turm, Läufer oder Springer.',
        ask: 'Wandle deinen Bauern um.',
      },
      {
        say: 'Das geht auch beim Schlagen. Du darfst mehr als eine Dame haben.',
        ask: 'Wandle deinen Bauern um.',
      },
      {
        say: 'Fast immer ist die Dame am besten. Aber hier greift ein Springer König und Dame zugleich an.',
        ask: 'Wandle in einen Springer um.',
      },
    ],
  },
  castling: {
    title: 'Die Rochade',
    exercises: [
      {
        say: 'Die Rochade schützt deinen König. Er zieht zwei Felder zum Turm hin, und der springt über ihn.',
        ask: 'Rochiere: Zieh deinen König nach g1.',
      },
      {
        say: 'Du kannst zu beiden Seiten rochieren, wenn die Felder dazwischen frei sind.',
        ask: 'Rochiere zur freien Seite.',
      },
      {
        say: 'Hat der König oder der Turm schon gezogen, geht es nicht mehr, selbst wenn er zurückgekehrt ist.',
        ask: 'Dieser Turm hat schon gezogen. Versuch zu rochieren.',
      },
      {
        say: 'Solange dein König angegriffen ist, darfst du nicht rochieren.',
        ask: 'Probier es aus.',
      },
      {
        say: 'Der König darf nicht über ein angegriffenes Feld ziehen.',
        ask: 'Nur eine Seite ist sicher. Rochiere dorthin.',
      },
      {
        say: 'Der König darf auch nicht auf einem angegriffenen Feld landen.',
        ask: 'Rochiere zur sicheren Seite.',
      },
    ],
  },
  passant: {
    title: 'En passant',
    exercises: [
      {
        say: 'Der schwarze Bauer lief eben zwei Felder vor. Du darfst ihn schlagen, als wäre es nur eins gewesen.',
        ask: 'Schlag ihn: Zieh nach d6.',
      },
      {
        say: 'Das heißt en passant, französisch für „im Vorbeigehen“. Nur Bauern können das.',
        ask: 'Schwarz zog eben von g7 nach g5. Schlag en passant.',
      },
      {
        say: 'Du musst es sofort tun. Einen Zug später ist es zu spät.',
        ask: 'Zuletzt zog der schwarze König. Versuch, den Bauern zu schlagen.',
      },
    ],
  },
  check: {
    title: 'Schach',
    exercises: [
      {
        say: 'Ein angegriffener König steht im Schach.',
        ask: 'Gib Schach mit deinem Turm.',
      },
      {
        say: 'Jede Figur außer dem König kann Schach geben.',
        ask: 'Gib Schach mit deinem Läufer.',
      },
      {
        say: 'Du musst nicht „Schach“ sagen, aber bei Anfängern ist es nett.',
        ask: 'Gib Schach mit deinem Springer.',
      },
    ],
  },
  escape: {
    title: 'Drei Auswege aus dem Schach',
    exercises: [
      {
        say: 'Im Schach musst du deinen König sofort retten. Der erste Ausweg: Zieh ihn weg.',
        ask: 'Bring deinen König in Sicherheit.',
      },
      {
        say: 'Der zweite Ausweg: Stell eine Figur dazwischen.',
        ask: 'Blocke das Schach.',
      },
      {
        say: 'Der dritte Ausweg: Schlag den Angreifer.',
        ask: 'Schlag den Turm.',
      },
      {
        say: 'Ein Springer springt, da nützt Blocken nichts. Es bleiben nur die anderen zwei Auswege.',
        ask: 'Versuch, mit dem Läufer zu blocken.',
      },
    ],
  },
  checkmate: {
    title: 'Schachmatt',
    exercises: [
      {
        say: 'Ein Schach ohne Ausweg ist Schachmatt und gewinnt die Partie.',
        ask: 'Setze mit einem Turm matt.',
      },
      {
        say: 'Dein König kann helfen: Er bewacht Felder oder deckt die Dame.',
        ask: 'Setze matt.',
      },
      {
        say: 'Manchmal sperren einen König die eigenen Figuren ein.',
        ask: 'Setze matt.',
      },
      {
        say: 'Am Anfang deckt nur der König das Feld f7.',
        ask: 'Setze matt.',
      },
    ],
  },
  stalemate: {
    title: 'Patt',
    exercises: [
      {
        say: 'Schwarz kann nicht ziehen, steht aber nicht im Schach. Das ist Patt, und niemand gewinnt.',
        ask: 'Wie geht die Partie aus?',
        answers: ['Weiß gewinnt', 'Schwarz setzt aus', 'Remis (unentschieden)'],
        help: 'Ohne Schach kein Matt, und ausgesetzt wird nie.',
      },
      {
        say: 'Ein Patt passiert leicht aus Versehen.',
        ask: 'Probier es: Lass Schwarz keinen Zug, aber gib kein Schach.',
      },
      {
        say: 'Wenn du auf Gewinn stehst, pass auf: Dein Gegner muss ziehen können oder im Schach stehen.',
        ask: 'Setze matt, nicht patt.',
      },
    ],
  },
  material: {
    title: 'Zu wenig zum Gewinnen',
    exercises: [
      {
        say: 'Wenn niemand mehr mattsetzen kann, ist die Partie remis.',
        ask: 'Schlag den letzten Bauern.',
      },
      {
        say: 'Ein König mit nur einem Läufer oder Springer kann einen einsamen König nicht mattsetzen.',
        ask: 'Kann Weiß gewinnen?',
        answers: ['Ja', 'Nein, es ist remis'],
        help: 'Ein Läufer ist zu wenig, selbst wenn Schwarz mithilft.',
      },
      {
        say: 'Denk daran, was aus einem Bauern werden kann.',
        ask: 'Könnte Weiß noch gewinnen?',
        answers: ['Ja', 'Nein, es ist remis'],
        help: 'Der weiße Bauer könnte zur Dame werden und dann mattsetzen.',
      },
    ],
  },
  draws: {
    title: 'Noch mehr Remis',
    exercises: [
      {
        say: 'Kommt dieselbe Stellung dreimal vor, darfst du Remis verlangen: Du reklamierst. Dauerschach kann dich so retten.',
        ask: 'Wie oft muss die Stellung vorkommen?',
        answers: ['Zweimal', 'Dreimal', 'Zehnmal'],
        help: 'Beim dritten Mal darfst du reklamieren.',
      },
      {
        say: 'Auch nach je 50 Zügen ohne Schlagen und ohne Bauernzug darfst du Remis reklamieren.',
        ask: 'Wann wird von vorn gezählt?',
        answers: ['Beim Bauernzug', 'Beim Schach', 'Beim Königszug'],
        help: 'Von vorn gezählt wird nur, wenn geschlagen wird oder ein Bauer zieht.',
      },
      {
        say: 'Läuft deine Zeit ab, verlierst du, außer dein Gegner könnte nie mattsetzen.',
        ask: 'Hier läuft die Zeit von Weiß ab. Wie geht es aus?',
        answers: ['Weiß gewinnt', 'Schwarz gewinnt', 'Remis'],
        help: 'Ein König allein kann nie mattsetzen.',
      },
    ],
  },
  offer: {
    title: 'Remis anbieten',
    exercises: [
      {
        say: 'Ihr könnt euch auf Remis einigen. Mach deinen Zug und sag dann: „Ich biete Remis an.“',
        ask: 'Wann bietest du es an?',
        answers: ['Während der Gegner überlegt', 'Gleich nach deinem Zug'],
        help: 'Zieh zuerst. Dann überlegt dein Gegner in seiner eigenen Bedenkzeit.',
      },
      {
        say: 'Zum Annehmen reichst du die Hand. Zum Ablehnen sagst du „Nein, danke“ oder ziehst einfach.',
        ask: 'Du bietest Remis an, dein Gegner zieht. Und nun?',
        answers: ['Die Partie geht weiter', 'Es ist remis'],
        help: 'Wer zieht, lehnt das Angebot ab.',
      },
      {
        say: 'Immer wieder zu fragen ist unhöflich. Das gilt auch, wenn du klar auf Verlust stehst.',
        ask: 'Dein Gegner hat abgelehnt. Was tust du?',
        answers: ['Gleich wieder fragen', 'Weiterspielen'],
        help: 'Warte, bis sich die Stellung wirklich verändert hat.',
      },
    ],
  },
  worth: {
    title: 'Der Wert der Figuren',
    exercises: [
      {
        say: 'Ein Bauer zählt 1 Punkt, Springer und Läufer je 3, ein Turm 5 und die Dame 9.',
        ask: 'Schlag die Figur, die mehr wert ist.',
      },
      {
        say: 'Ein Tausch ist gut, wenn du mehr bekommst, als du hergibst.',
        ask: 'Schlag so, dass du am meisten gewinnst.',
      },
      {
        say: 'Zähl auch mit, was du verlieren würdest.',
        ask: 'Schlag so, dass du am meisten gewinnst.',
      },
    ],
  },
  centre: {
    title: 'Warum das Zentrum zählt',
    exercises: [
      {
        say: 'In der Ecke hat ein Springer zwei Züge. Im Zentrum hat er acht.',
        ask: 'Welcher Springer ist stärker?',
        answers: ['Der auf h1', 'Der auf d4'],
        help: 'Stärker ist der Springer, der auf mehr Felder ziehen kann.',
      },
      {
        say: 'Ein Bauer im Zentrum gewinnt Raum und lässt deine Dame und einen Läufer heraus.',
        ask: 'Zieh einen Bauern nach d4 oder e4.',
      },
      {
        say: 'Bring danach deine Figuren ins Spiel, Richtung Zentrum.',
        ask: 'Zieh einen Springer auf sein bestes Feld.',
      },
    ],
  },
  queenMate: {
    title: 'Matt mit der Dame',
    exercises: [
      {
        say: 'Das ist dein Ziel: Der andere König steht am Rand, deiner ganz in der Nähe.',
        ask: 'Setze matt.',
      },
      {
        say: 'Deine Dame hält den König am Rand fest. Lass sie stehen und hol deinen König dazu.',
        ask: 'Setze den Computer matt.',
      },
      {
        say: 'Halte die Dame einen Springerzug vom König entfernt, bis er am Rand steht. Dann hol deinen König. Vorsicht, Patt!',
        ask: 'Setze den Computer matt.',
      },
    ],
  },
  rookMate: {
    title: 'Matt mit dem Turm',
    exercises: [
      {
        say: 'Stehen sich die Könige gegenüber, ist ein Schach am Rand entlang matt.',
        ask: 'Setze matt.',
      },
      {
        say: 'Halte deinen König einen Springerzug vom anderen entfernt. Stellt der sich gegenüber, gib Schach.',
        ask: 'Setze den Computer matt.',
      },
      {
        say: 'Sperr den König mit dem Turm ein. Deck den Turm mit deinem König und mach den Käfig kleiner.',
        ask: 'Setze den Computer matt.',
      },
    ],
  },
};
