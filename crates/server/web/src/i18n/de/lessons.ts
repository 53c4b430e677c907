// The lessons' texts, in the order of their exercises in lessons.json.

import type { Lessons } from '../en/lessons';

export const lessons: Lessons = {
  rook: {
    title: 'Der Turm',
    exercises: [
      {
        intro: 'Ein Turm zieht gerade, so weit er will. Tippe auf ihn und dann auf sein Ziel.',
        prompt: 'Zieh zum Stern.',
      },
      {
        intro: 'Er zieht vorwärts, rückwärts oder zur Seite.',
        prompt: 'Sammle alle Sterne.',
      },
      {
        intro: 'Über andere Figuren springen kann er nicht.',
        prompt: 'Finde einen Umweg zum Stern.',
      },
    ],
  },
  bishop: {
    title: 'Der Läufer',
    exercises: [
      {
        intro: 'Ein Läufer zieht diagonal, also schräg, so weit er will.',
        prompt: 'Zieh zum Stern.',
      },
      {
        intro: 'Er bleibt die ganze Partie auf einer Farbe.',
        prompt: 'Sammle alle Sterne.',
      },
      {
        intro: 'Du hast für jede Felderfarbe einen Läufer.',
        prompt: 'Sammle alle Sterne.',
      },
    ],
  },
  queen: {
    title: 'Die Dame',
    exercises: [
      {
        intro: 'Die Dame ist die stärkste Figur. Sie zieht gerade wie ein Turm.',
        prompt: 'Zieh zum Stern.',
      },
      {
        intro: 'Sie zieht auch diagonal wie ein Läufer.',
        prompt: 'Zieh zum Stern.',
      },
      {
        intro: 'Unterwegs abbiegen oder springen kann sie nicht.',
        prompt: 'Sammle alle Sterne.',
      },
    ],
  },
  knight: {
    title: 'Der Springer',
    exercises: [
      {
        intro: 'Ein Springer zieht wie ein L: zwei Felder geradeaus, dann eins zur Seite.',
        prompt: 'Spring zum Stern.',
      },
      {
        intro: 'Als einzige Figur springt er über andere.',
        prompt: 'Spring hinaus nach f3.',
      },
      {
        intro: 'Bei jedem Sprung landet er auf der anderen Farbe.',
        prompt: 'Sammle alle Sterne.',
      },
    ],
  },
  pawn: {
    title: 'Der Bauer',
    exercises: [
      {
        intro: 'Ein Bauer geht geradeaus, Feld für Feld. Zurück geht er nie.',
        prompt: 'Sammle alle Sterne.',
      },
      {
        intro: 'Bei seinem allerersten Zug darf ein Bauer zwei Felder vorgehen.',
        prompt: 'Erreiche d4 in einem Zug.',
      },
      {
        intro: 'Was direkt vor ihm steht, kann ein Bauer nicht schlagen. Er schlägt ein Feld schräg nach vorn.',
        prompt: 'Schlag die Figur auf e5.',
      },
    ],
  },
  king: {
    title: 'Der König',
    exercises: [
      {
        intro: 'Der König zieht ein Feld weit, egal in welche Richtung.',
        prompt: 'Sammle alle Sterne.',
      },
      {
        intro: 'Er darf nie dorthin, wo er geschlagen werden könnte.',
        prompt: 'Versuch, ihn nach f3 zu ziehen. Was passiert?',
      },
      {
        intro: 'Darum stehen zwei Könige nie nebeneinander.',
        prompt: 'Geh am schwarzen König vorbei zum Stern.',
      },
    ],
  },
  capture: {
    title: 'Schlagen und decken',
    exercises: [
      {
        intro: 'Um eine Figur zu schlagen, ziehst du auf ihr Feld. Sie kommt vom Brett.',
        prompt: 'Schlag den Läufer.',
      },
      {
        intro: 'Eine Figur ist gedeckt, wenn ein Freund zurückschlagen könnte.',
        prompt: 'Schlag den Springer, der nicht gedeckt ist.',
      },
      {
        intro: 'Der schwarze Turm greift deinen Springer an. Du kannst ihn wegziehen oder decken.',
        prompt: 'Rette deinen Springer.',
      },
    ],
  },
  aim: {
    title: 'Das Ziel des Spiels',
    exercises: [
      {
        intro: 'Beim Schach kämpfen zwei Heere. Es entstand vor etwa 1500 Jahren in Indien.',
        prompt: 'Tippe auf den weißen König. Er trägt ein Kreuz.',
        help: 'Der weiße König steht in der Mitte der untersten Reihe, auf e1.',
      },
      {
        intro:
          'Du gewinnst, wenn du den anderen König fängst: Schachmatt! Das ist Persisch für „der König ist hilflos“.',
        prompt: 'Wie gewinnst du?',
        answers: ['Alle Bauern schlagen', 'Den König fangen', 'Das Brett überqueren'],
        help: 'Nur eine Figur entscheidet die Partie: der König.',
      },
      {
        intro: 'Tippe erst auf eine Figur, dann auf ihr Ziel. Du kannst sie auch hinschieben.',
        prompt: 'Gewinne deine erste Partie: Zieh von a1 nach a8.',
      },
    ],
  },
  board: {
    title: 'Das Brett',
    exercises: [
      {
        intro: 'Das Brett hat 64 Felder. Beide Spieler haben rechts ein helles Eckfeld.',
        prompt: 'Tippe auf dein helles Eckfeld.',
        help: 'Dein helles Eckfeld ist h1, ganz unten rechts.',
      },
      {
        intro: 'Jedes Feld hat einen Namen: erst der Buchstabe unten, dann die Zahl an der Seite.',
        prompt: 'Tippe auf e4.',
        help: 'Für e4 suchst du den Buchstaben e und gehst hoch bis zur Reihe 4.',
      },
      {
        intro: 'Vorn stehen die Bauern. In die Ecken kommen die Türme, daneben Springer, dann Läufer.',
        prompt: 'Tippe auf ein Feld für einen weißen Springer.',
        help: 'Ein weißer Springer steht neben einem weißen Turm, auf b1 oder g1.',
      },
      {
        intro: 'Weiße Dame, weißes Feld. Schwarze Dame, schwarzes Feld. Der König steht daneben.',
        prompt: 'Tippe auf das Feld der weißen Dame.',
        help: 'Die weiße Dame steht auf d1, dem hellen Feld zwischen ihren Läufern.',
      },
    ],
  },
  turns: {
    title: 'Wer fängt an?',
    exercises: [
      {
        intro: 'Weiß beginnt immer. Zum Auslosen versteckt einer in jeder Hand einen Bauern, und der andere wählt.',
        prompt: 'Wer zieht zuerst?',
        answers: ['Weiß', 'Schwarz', 'Wer jünger ist'],
        help: 'Die Seite mit den hellen Figuren beginnt immer.',
      },
      {
        intro: 'Tippe auf eine Figur. Punkte zeigen dir, wohin sie ziehen kann.',
        prompt: 'Mach den ersten Zug für Weiß.',
      },
      {
        intro: 'Dann zieht ihr abwechselnd, immer einen Zug. Niemand darf aussetzen.',
        prompt: 'Jetzt hast du Schwarz. Antworte!',
      },
    ],
  },
  check: {
    title: 'Schach',
    exercises: [
      {
        intro: 'Ein angegriffener König steht im Schach.',
        prompt: 'Gib Schach mit deinem Turm.',
      },
      {
        intro: 'Jede Figur außer dem König kann Schach geben.',
        prompt: 'Gib Schach mit deinem Läufer.',
      },
      {
        intro: 'Du musst nicht „Schach“ sagen, aber bei Anfängern ist es nett.',
        prompt: 'Gib Schach mit deinem Springer.',
      },
    ],
  },
  escape: {
    title: 'Drei Auswege aus dem Schach',
    exercises: [
      {
        intro: 'Im Schach musst du deinen König sofort retten. Der erste Ausweg: Zieh ihn weg.',
        prompt: 'Bring deinen König in Sicherheit.',
      },
      {
        intro: 'Der zweite Ausweg: Stell eine Figur dazwischen.',
        prompt: 'Blocke das Schach.',
      },
      {
        intro: 'Der dritte Ausweg: Schlag den Angreifer.',
        prompt: 'Schlag den Turm.',
      },
      {
        intro: 'Ein Springer springt, da nützt Blocken nichts. Es bleiben nur die anderen zwei Auswege.',
        prompt: 'Versuch, mit dem Läufer zu blocken.',
      },
    ],
  },
  checkmate: {
    title: 'Schachmatt',
    exercises: [
      {
        intro: 'Ein Schach ohne Ausweg ist Schachmatt und gewinnt die Partie.',
        prompt: 'Setze mit einem Turm matt.',
      },
      {
        intro: 'Dein König kann helfen: Er bewacht Felder oder deckt die Dame.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Manchmal sperren einen König die eigenen Figuren ein.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Am Anfang deckt nur der König das Feld f7.',
        prompt: 'Setze matt.',
      },
    ],
  },
  promotion: {
    title: 'Die Umwandlung',
    exercises: [
      {
        intro: 'Auf der letzten Reihe wird ein Bauer zu Dame, Turm, Läufer oder Springer.',
        prompt: 'Wandle deinen Bauern um.',
      },
      {
        intro: 'Das geht auch beim Schlagen. Du darfst mehr als eine Dame haben.',
        prompt: 'Wandle deinen Bauern um.',
      },
      {
        intro: 'Fast immer ist die Dame am besten. Aber hier greift ein Springer König und Dame zugleich an.',
        prompt: 'Wandle in einen Springer um.',
      },
    ],
  },
  castling: {
    title: 'Die Rochade',
    exercises: [
      {
        intro: 'Die Rochade schützt deinen König. Er zieht zwei Felder zum Turm hin, und der springt über ihn.',
        prompt: 'Rochiere: Zieh deinen König nach g1.',
      },
      {
        intro: 'Du kannst zu beiden Seiten rochieren, wenn die Felder dazwischen frei sind.',
        prompt: 'Rochiere zur freien Seite.',
      },
      {
        intro: 'Hat der König oder der Turm schon gezogen, geht es nicht mehr, selbst wenn er zurückgekehrt ist.',
        prompt: 'Dieser Turm hat schon gezogen. Versuch zu rochieren.',
      },
      {
        intro: 'Solange dein König angegriffen ist, darfst du nicht rochieren.',
        prompt: 'Probier es aus.',
      },
      {
        intro: 'Der König darf nicht über ein angegriffenes Feld ziehen.',
        prompt: 'Nur eine Seite ist sicher. Rochiere dorthin.',
      },
      {
        intro: 'Der König darf auch nicht auf einem angegriffenen Feld landen.',
        prompt: 'Rochiere zur sicheren Seite.',
      },
    ],
  },
  passant: {
    title: 'En passant',
    exercises: [
      {
        intro: 'Der schwarze Bauer lief eben zwei Felder vor. Du darfst ihn schlagen, als wäre es nur eins gewesen.',
        prompt: 'Schlag ihn: Zieh nach d6.',
      },
      {
        intro: 'Das heißt en passant, französisch für „im Vorbeigehen“. Nur Bauern können das.',
        prompt: 'Schwarz zog eben von g7 nach g5. Schlag en passant.',
      },
      {
        intro: 'Du musst es sofort tun. Einen Zug später ist es zu spät.',
        prompt: 'Zuletzt zog der schwarze König. Versuch, den Bauern zu schlagen.',
      },
    ],
  },
  stalemate: {
    title: 'Patt',
    exercises: [
      {
        intro: 'Schwarz kann nicht ziehen, steht aber nicht im Schach. Das ist Patt, und niemand gewinnt.',
        prompt: 'Wie geht die Partie aus?',
        answers: ['Weiß gewinnt', 'Schwarz setzt aus', 'Remis (unentschieden)'],
        help: 'Ohne Schach kein Matt, und ausgesetzt wird nie.',
      },
      {
        intro: 'Ein Patt passiert leicht aus Versehen.',
        prompt: 'Probier es: Lass Schwarz keinen Zug, aber gib kein Schach.',
      },
      {
        intro: 'Wenn du auf Gewinn stehst, pass auf: Dein Gegner muss ziehen können oder im Schach stehen.',
        prompt: 'Setze matt, nicht patt.',
      },
    ],
  },
  material: {
    title: 'Zu wenig zum Gewinnen',
    exercises: [
      {
        intro: 'Wenn niemand mehr mattsetzen kann, ist die Partie remis.',
        prompt: 'Schlag den letzten Bauern.',
      },
      {
        intro: 'Ein König mit nur einem Läufer oder Springer kann einen einsamen König nicht mattsetzen.',
        prompt: 'Kann Weiß gewinnen?',
        answers: ['Ja', 'Nein, es ist remis'],
        help: 'Ein Läufer ist zu wenig, selbst wenn Schwarz mithilft.',
      },
      {
        intro: 'Denk daran, was aus einem Bauern werden kann.',
        prompt: 'Könnte Weiß noch gewinnen?',
        answers: ['Ja', 'Nein, es ist remis'],
        help: 'Der weiße Bauer könnte zur Dame werden und dann mattsetzen.',
      },
    ],
  },
  draws: {
    title: 'Noch mehr Remis',
    exercises: [
      {
        intro:
          'Kommt dieselbe Stellung dreimal vor, darfst du Remis verlangen: Du reklamierst. Dauerschach kann dich so retten.',
        prompt: 'Wie oft muss die Stellung vorkommen?',
        answers: ['Zweimal', 'Dreimal', 'Zehnmal'],
        help: 'Beim dritten Mal darfst du reklamieren.',
      },
      {
        intro: 'Auch nach je 50 Zügen ohne Schlagen und ohne Bauernzug darfst du Remis reklamieren.',
        prompt: 'Wann wird von vorn gezählt?',
        answers: ['Beim Bauernzug', 'Beim Schach', 'Beim Königszug'],
        help: 'Von vorn gezählt wird nur, wenn geschlagen wird oder ein Bauer zieht.',
      },
      {
        intro: 'Läuft deine Zeit ab, verlierst du, außer dein Gegner könnte nie mattsetzen.',
        prompt: 'Hier läuft die Zeit von Weiß ab. Wie geht es aus?',
        answers: ['Weiß gewinnt', 'Schwarz gewinnt', 'Remis'],
        help: 'Ein König allein kann nie mattsetzen.',
      },
    ],
  },
  offer: {
    title: 'Remis anbieten',
    exercises: [
      {
        intro: 'Ihr könnt euch auf Remis einigen. Mach deinen Zug und sag dann: „Ich biete Remis an.“',
        prompt: 'Wann bietest du es an?',
        answers: ['Während der Gegner überlegt', 'Gleich nach deinem Zug'],
        help: 'Zieh zuerst. Dann überlegt dein Gegner in seiner eigenen Bedenkzeit.',
      },
      {
        intro: 'Zum Annehmen reichst du die Hand. Zum Ablehnen sagst du „Nein, danke“ oder ziehst einfach.',
        prompt: 'Du bietest Remis an, dein Gegner zieht. Und nun?',
        answers: ['Die Partie geht weiter', 'Es ist remis'],
        help: 'Wer zieht, lehnt das Angebot ab.',
      },
      {
        intro: 'Immer wieder zu fragen ist unhöflich. Das gilt auch, wenn du klar auf Verlust stehst.',
        prompt: 'Dein Gegner hat abgelehnt. Was tust du?',
        answers: ['Gleich wieder fragen', 'Weiterspielen'],
        help: 'Warte, bis sich die Stellung wirklich verändert hat.',
      },
    ],
  },
  worth: {
    title: 'Der Wert der Figuren',
    exercises: [
      {
        intro: 'Ein Bauer zählt 1 Punkt, Springer und Läufer je 3, ein Turm 5 und die Dame 9.',
        prompt: 'Schlag die Figur, die mehr wert ist.',
      },
      {
        intro: 'Ein Tausch ist gut, wenn du mehr bekommst, als du hergibst.',
        prompt: 'Schlag so, dass du am meisten gewinnst.',
      },
      {
        intro: 'Zähl auch mit, was du verlieren würdest.',
        prompt: 'Schlag so, dass du am meisten gewinnst.',
      },
    ],
  },
  queenMate: {
    title: 'Matt mit der Dame',
    exercises: [
      {
        intro: 'Das ist dein Ziel: Der andere König steht am Rand, deiner ganz in der Nähe.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Deine Dame hält den König am Rand fest. Lass sie stehen und hol deinen König dazu.',
        prompt: 'Setze den Computer matt.',
      },
      {
        intro:
          'Halte die Dame einen Springerzug vom König entfernt, bis er am Rand steht. Dann hol deinen König. Vorsicht, Patt!',
        prompt: 'Setze den Computer matt.',
      },
    ],
  },
  rookMate: {
    title: 'Matt mit dem Turm',
    exercises: [
      {
        intro: 'Stehen sich die Könige gegenüber, ist ein Schach am Rand entlang matt.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Halte deinen König einen Springerzug vom anderen entfernt. Stellt der sich gegenüber, gib Schach.',
        prompt: 'Setze den Computer matt.',
      },
      {
        intro: 'Sperr den König mit dem Turm ein. Deck den Turm mit deinem König und mach den Käfig kleiner.',
        prompt: 'Setze den Computer matt.',
      },
    ],
  },
  fork: {
    title: 'Die Gabel',
    exercises: [
      {
        intro: 'Eine Gabel greift zwei Figuren zugleich an, und nur eine kann fliehen. Springer können das am besten.',
        prompt: 'Gewinne eine Figur mit einer Gabel.',
      },
      {
        intro: 'Sogar ein Bauer kann gabeln. Er ist so wenig wert, dass Decken nicht hilft.',
        prompt: 'Gewinne eine Figur mit einer Gabel.',
      },
      {
        intro: 'Such ein Schach, das zugleich eine ungedeckte Figur angreift.',
        prompt: 'Gewinne eine Figur mit einer Gabel.',
      },
    ],
  },
  pin: {
    title: 'Die Fesselung',
    exercises: [
      {
        intro: 'Eine Figur, die ihren König abschirmt, ist gefesselt: Sie darf die Linie nicht verlassen.',
        prompt: 'Fessle eine Figur und schlag sie dann.',
      },
      {
        intro: 'Eine gefesselte Dame kann ihren Angreifer schlagen. Fessle sie also mit einer gedeckten Figur.',
        prompt: 'Gewinne die Dame.',
      },
      {
        intro: 'Eine gefesselte Figur kann nicht weglaufen. Greif sie noch einmal an, möglichst billig.',
        prompt: 'Gewinne den Springer.',
      },
    ],
  },
  skewer: {
    title: 'Der Spieß',
    exercises: [
      {
        intro:
          'Ein Spieß ist eine umgekehrte Fesselung. Der König muss ausweichen, und du schlägst, was dahinter steht.',
        prompt: 'Gewinne die Dame.',
      },
      {
        intro: 'Läufer spießen auf der Diagonale auf.',
        prompt: 'Gewinne den Turm.',
      },
      {
        intro: 'Achte darauf, ob König und Figur auf einer Linie stehen.',
        prompt: 'Gewinne den Turm.',
      },
    ],
  },
  discovery: {
    title: 'Der Abzug',
    exercises: [
      {
        intro: 'Zieht eine Figur weg, greift die dahinter an. Ist das ein Schach, hat die erste freie Bahn.',
        prompt: 'Gewinne die Dame.',
      },
      {
        intro: 'Auch ein Bauer kann die Linie öffnen.',
        prompt: 'Gewinne den Turm.',
      },
      {
        intro: 'Die vordere Figur kann auch selbst Schach geben, sogar wenn sie dabei verloren geht.',
        prompt: 'Gewinne die Dame.',
      },
    ],
  },
  defender: {
    title: 'Den Verteidiger beseitigen',
    exercises: [
      {
        intro: 'Hat eine Figur nur einen Verteidiger, dann schlag zuerst ihn.',
        prompt: 'Gewinne den Läufer.',
      },
      {
        intro: 'Schlag den Verteidiger mit Schach, dann bleibt keine Zeit zur Flucht.',
        prompt: 'Gewinne die Dame.',
      },
      {
        intro: 'Einen König kannst du nicht schlagen, aber weglocken.',
        prompt: 'Gewinne die Dame.',
      },
    ],
  },
  backRank: {
    title: 'Das Grundreihenmatt',
    exercises: [
      {
        intro: 'Bauern schützen den König, aber sie sperren ihn auch ein.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Ein Turm bewacht die Grundreihe, aber du hast zwei.',
        prompt: 'Setze in zwei Zügen matt.',
      },
      {
        intro: 'Ein Matt ist mehr wert als jede Figur, sogar als deine Dame.',
        prompt: 'Setze in zwei Zügen matt.',
      },
    ],
  },
  ladder: {
    title: 'Das Treppenmatt',
    exercises: [
      {
        intro: 'Ein Turm baut die Mauer, der andere gibt Schach.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Die Türme wechseln sich ab, wie Füße auf einer Treppe.',
        prompt: 'Setze in zwei Zügen matt.',
      },
      {
        intro: 'Kommt der König einem Turm zu nah, zieh den Turm auf seiner Linie weit weg.',
        prompt: 'Setze den Computer matt.',
      },
    ],
  },
  teamwork: {
    title: 'Die Dame und ein Helfer',
    exercises: [
      {
        intro: 'Direkt neben dem König braucht die Dame einen Helfer, der sie deckt. Ein Bauer reicht.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Ein Läufer hinter der Dame deckt sie aus der Ferne.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Bring die Dame mit Schach heran, damit Schwarz keine Zeit zur Abwehr hat.',
        prompt: 'Setze in zwei Zügen matt.',
      },
    ],
  },
  namedMates: {
    title: 'Berühmte Mattbilder',
    exercises: [
      {
        intro: 'Das Arabische Matt: Der Springer deckt den Turm und bewacht auch den Ausgang.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Anastasias Matt: Der Springer bewacht zwei Felder. Öffne den Rand für deinen Turm.',
        prompt: 'Setze in zwei Zügen matt.',
      },
      {
        intro: 'Das erstickte Matt: Zwing Schwarz, das letzte Feld des Königs zu besetzen. Dann reicht ein Springer.',
        prompt: 'Setze in zwei Zügen matt.',
      },
    ],
  },
  centre: {
    title: 'Warum das Zentrum zählt',
    exercises: [
      {
        intro: 'In der Ecke hat ein Springer zwei Züge. Im Zentrum hat er acht.',
        prompt: 'Welcher Springer ist stärker?',
        answers: ['Der auf h1', 'Der auf d4'],
        help: 'Stärker ist der Springer, der auf mehr Felder ziehen kann.',
      },
      {
        intro: 'Ein Bauer im Zentrum gewinnt Raum und lässt deine Dame und einen Läufer heraus.',
        prompt: 'Zieh einen Bauern nach d4 oder e4.',
      },
      {
        intro: 'Bring danach deine Figuren ins Spiel, Richtung Zentrum.',
        prompt: 'Zieh einen Springer auf sein bestes Feld.',
      },
    ],
  },
  develop: {
    title: 'Figuren entwickeln',
    exercises: [
      {
        intro: 'Steht ein Bauer im Zentrum, kommen Springer und Läufer heraus. Stell sie nicht an den Rand.',
        prompt: 'Entwickle einen Springer oder Läufer.',
      },
      {
        intro: 'Zieh jede Figur einmal, bevor du eine zweimal ziehst.',
        prompt: 'Entwickle einen Springer oder Läufer.',
      },
      {
        intro: 'Schwarz greift deinen Bauern auf e4 an. Ein guter Zug erledigt zwei Dinge zugleich.',
        prompt: 'Entwickle eine neue Figur, ohne etwas zu verlieren.',
      },
    ],
  },
  kingSafety: {
    title: 'Den König sichern',
    exercises: [
      {
        intro: 'Bald öffnet sich das Zentrum. Bring deinen König früh von dort weg.',
        prompt: 'Rochiere.',
      },
      {
        intro: 'Schwarz hat die Bauern gezogen, die den König schützen.',
        prompt: 'Setze matt.',
      },
      {
        intro: 'Der schwarze König ist in der Mitte geblieben, auf einer Linie mit deiner Dame.',
        prompt: 'Gewinne die Dame.',
      },
    ],
  },
  earlyQueen: {
    title: 'Die Dame kann warten',
    exercises: [
      {
        intro: 'Eine frühe Dame wird gejagt, und du entwickelst dabei deine Figuren umsonst.',
        prompt: 'Greif die Dame mit einem Springer an.',
      },
      {
        intro: 'Eine frühe Dame stellt Fallen. Mit dem Läufer droht sie Matt auf f2.',
        prompt: 'Verhindere das Matt, ohne etwas zu verlieren.',
      },
      {
        intro: 'Eine gejagte Dame landet bald auf einem schlechten Feld.',
        prompt: 'Gewinne die Dame.',
      },
    ],
  },
};
