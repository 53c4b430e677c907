// The game screen, and joining a game.

import type { Ending } from '../../api/game';
import type { Color, Hand, Hold, Obstacle, Role } from '../../api/protocol';
import { colors, count, gendered, roles, yourPiece } from './grammar';

const reasons: Record<Ending, (who: string) => string> = {
  checkmate: (who) => `Schachmatt: Der König von ${who} ist angegriffen und hat keinen Ausweg.`,
  stalemate: (who) => `Patt: ${who} kann nicht ziehen, steht aber nicht im Schach.`,
  dead_position: () => 'Keine Seite kann mehr mattsetzen.',
  fivefold_repetition: () => 'Dieselbe Stellung kam fünfmal vor.',
  seventy_five_moves: () => 'Je 75 Züge ohne Schlagen und ohne Bauernzug.',
  threefold_repetition: (who) => `${who} hat reklamiert: Dieselbe Stellung kam dreimal vor.`,
  fifty_moves: (who) => `${who} hat reklamiert: je 50 Züge ohne Schlagen und ohne Bauernzug.`,
  agreement: () => 'Beide haben sich per Handschlag auf Remis geeinigt.',
  resignation: (who) => `${who} hat aufgegeben.`,
  timeout: (who) => `${who} hat die Zeit überschritten.`,
  aborted: () => 'Sie endete, bevor beide gezogen hatten.',
  adjudication: () => 'Der Trainer hat die Partie abgeschätzt.',
  far_side: () => 'Ein Bauer hat die andere Seite erreicht.',
  all_captured: (who) => `${who} hat keine Figur mehr.`,
  blocked: (who) => `${who} kann nicht mehr ziehen.`,
  five_captures: (who) => `${who} hat fünf Figuren verloren.`,
  first_check: (who) => `Der König von ${who} stand zuerst im Schach.`,
};

export const invite = {
  title: 'Jemanden einladen',
  scan: 'Lass den Code scannen oder verschick den Link.',
  qr: 'QR-Code des Links',
  link: 'Link',
  copy: 'Kopieren',
  copied: 'Kopiert',
  share: 'Teilen',
  localOnly: 'Dieser Link geht nur auf diesem Computer. Für andere Geräte starte:',
  cancel: 'Partie absagen',
  cancelTitle: 'Diese Partie absagen?',
  cancelText: 'Sie fängt dann gar nicht erst an, und ihr Link gilt nicht mehr.',
  keepWaiting: 'Weiter warten',
  joined: (who: string) => `${who} ist da.`,
  someone: 'Dein Gegner',
  watchTitle: 'Zuschauer einladen',
};

export const join = {
  title: (host: string | null) => (host ? `${host} lädt dich zum Schach ein` : 'Du bist zum Schach eingeladen'),
  pawnsDecide: 'Wer Weiß hat, wird ausgelost',
  youPlay: (color: Color) => `Du spielst mit ${colors[color]}`,
  play: 'Spielen',
  watch: 'Nur zuschauen',
  ownInvite: 'Diese Einladung ist von dir. Wenn du hier spielst, nimmst du deinem Gast den Platz weg.',
  back: 'Zurück an meinen Platz',
  cancelled: 'Diese Einladung wurde zurückgezogen.',
};

export const hiddenPawns = {
  pick: 'In jeder Hand steckt ein Bauer. Wähle eine!',
  pickNamed: (who: string) => `${who}, wähle eine Hand!`,
  waiting: (who: string) => `Die Bauern sind versteckt. ${who} wählt eine Hand…`,
  sides: { left: 'Linke Hand', right: 'Rechte Hand' } as Record<Hand, string>,
  youAre: (color: Color) => `Du hast ${colors[color]}!`,
  theyAre: (who: string, color: Color) => `${who} hat ${colors[color]}!`,
  play: 'Spielen',
  verdicts: {
    fair: 'Geprüft: Die Bauern waren schon vor der Wahl versteckt.',
    unseen: 'Das Siegel passt, aber dieser Browser hat es vor der Wahl nicht gesehen.',
    unfair: 'Achtung: Die Hände passen nicht zu dem Siegel, das vor der Wahl gezeigt wurde.',
  },
  fairnessTitle: 'War das Auslosen fair?',
  fairnessText:
    'Vor der Wahl hat der Server versiegelt, wo der weiße Bauer steckt. Das Siegel ist der SHA-256-Wert des Textes, den er danach aufgedeckt hat.',
  commitment: 'Siegel',
  revealed: 'Aufgedeckter Text',
};

export const game = {
  notFound: 'Unter diesem Link gibt es keine Partie',
  notFoundHint: 'Prüfe, ob der Link ganz kopiert wurde und zu diesem Server gehört.',
  watching: (state: string) => `Du schaust zu: ${state}`,
  youAreInCheck: 'Du stehst im Schach!',
  inCheck: (who: string) => `${who} steht im Schach!`,
  lastMove: (move: string) => `Der letzte Zug: ${move}`,
  lookingBack: 'Du siehst eine frühere Stellung.',
  backToGame: 'Zurück zur Partie',
  nextGameBegins: (number: number) => `Partie ${number} beginnt.`,
  shortUnits: { day: '\u00a0T', hour: '\u00a0Std', minute: '\u00a0Min' },
  nothingToAnswer: 'Es liegt kein Angebot vor.',
  whichOffer: 'Was meinst du? Schreib remis, zurück, pause oder tipp dahinter.',
  onlyWatching: 'Du schaust nur zu und kannst nicht ziehen.',
  more: 'Mehr',
};

export const absence = {
  away: 'weg',
  here: 'verbunden',
  left: (who: string) => `${who} ist nicht verbunden.`,
  back: (who: string) => `${who} ist wieder da.`,
  waits: (who: string) => `${who} ist nicht verbunden. Die Partie wartet.`,
  claimIn: (who: string, time: string) => `${who} ist nicht verbunden. In ${time} kannst du reklamieren.`,
  mayClaim: (who: string) => `${who} ist weg. Du kannst reklamieren oder warten.`,
  claim: 'Reklamieren',
  title: 'Den Sieg reklamieren?',
  text: 'Dein Gegner ist weg. Du gewinnst. Kannst du nicht mehr mattsetzen, ist es remis.',
  confirm: 'Reklamieren',
};

export const paired = {
  place: (round: number, board: number) => `Runde ${round}, Brett ${board}`,
  heldTitles: { paused: 'Vom Trainer angehalten', adjourned: 'Vertagt' } as Record<Hold, string>,
  held: {
    paused: 'Der Trainer hat die Partie angehalten.',
    adjourned: 'Der Trainer hat die Partie vertagt.',
  } as Record<Hold, string>,
  waits: {
    paused: 'Es geht weiter, wenn der Trainer es sagt.',
    adjourned: 'Die Partie ist gespeichert und wird ein andermal zu Ende gespielt.',
  } as Record<Hold, string>,
  keepsMove: 'Dein Zug wird dann ausgeführt.',
  released: 'Die Partie geht weiter.',
  tookBack: (plies: number): string =>
    `Der Trainer hat ${plies === 1 ? 'den letzten Zug' : 'beide Züge'} zurückgenommen.`,
  gaveBoth: (time: string) => `Der Trainer hat beiden ${time} gutgeschrieben.`,
  gaveYou: (time: string) => `Der Trainer hat dir ${time} gutgeschrieben.`,
  gave: (who: string, time: string) => `Der Trainer hat ${who} ${time} gutgeschrieben.`,
  cancelled: 'Der Trainer hat sie abgebrochen.',
  backToClub: 'Zurück zum Club',
  raiseHand: 'Hand heben',
  handRaised: 'Der Trainer sieht, dass du dich meldest.',
  share: 'Beide spielen an diesem Gerät',
  tapPicture: (who: string) => `${who}, tippe auf dein geheimes Bild`,
  noPicture: (who: string) => `${who} hat noch kein geheimes Bild und muss erst an einem anderen Gerät eines wählen.`,
  together: 'Zusammen spielen',
  locked: 'Zu viele falsche Bilder. Frag deinen Trainer oder warte etwas, und tippe dann wieder auf dein Bild.',
  twoDevices: 'Wir haben zwei Tablets',
};

export const pause = {
  ask: 'Pause machen',
  asks: (who: string) => `${who} bittet um eine Pause.`,
  asked: 'Du hast um eine Pause gebeten. Die Uhr läuft, bis dein Gegner zustimmt.',
  agree: 'Pause',
  refuse: 'Weiter',
  declined: 'Die Partie geht ohne Pause weiter.',
  text: 'Die Uhren stehen, bis beide bereit sind.',
  resume: 'Weiter',
  ready: (who: string) => `${who} möchte weiterspielen.`,
  waiting: 'Warten auf deinen Gegner…',
  resumed: 'Die Uhr läuft wieder.',
};

export const seat = {
  title: 'Auf anderem Gerät weiterspielen',
  warning:
    'Scanne oder öffne den Link auf deinem anderen Gerät. Gib ihn nicht weiter: Wer ihn hat, kann für dich ziehen.',
  followsYou:
    'Deine Partien kommen mit. Melde dich auf dem anderen Gerät an, dann steht diese Partie dort auf der Startseite.',
  showLink: 'Link zum Anmelden zeigen',
  useOwnLink:
    'Deine Partien kommen mit. Öffne auf dem anderen Gerät deinen persönlichen Link, oder scanne deine Karte.',
  wrongLink: 'Dieser Link gehört zu keinem Platz in der Partie. Prüfe, ob er ganz kopiert wurde.',
  which: 'Wer spielt in diesem Tab?',
  holdsBoth: 'Dieser Browser hat beide Plätze der Partie.',
  other: 'In diesem Tab die andere Seite spielen',
};

export const mySeat = {
  button: 'Das ist meine Partie',
  title: 'Zurück an deinen Platz',
  unknown:
    'Dieses Gerät kennt dich noch nicht, darum schaust du nur zu. Melde dich an, dann geht es gleich mit dieser Partie weiter.',
  somebodyElse: (who: string) =>
    `Du bist hier als ${who} und hast so keinen Platz in dieser Partie. Melde dich als du selbst an, dann geht es gleich mit ihr weiter.`,
  how: 'Du brauchst deinen persönlichen Link oder den Code auf deiner Karte. Öffne diese Partie auf dem Gerät, auf dem du zuletzt gespielt hast, und wähle „Mehr“, dann „Auf anderem Gerät weiterspielen“.',
};

export const waysOut = {
  show: 'Auswege',
  title: 'Auswege aus dem Schach',
  kinds: { move: 'Wegziehen', block: 'Blocken', capture: 'Schlagen' },
  none: 'geht nicht',
  summary: (kind: string, moves: string[]) => `${kind}: ${moves.join('; ') || 'geht nicht'}.`,
  notInCheck: 'Niemand steht im Schach.',
};

export const draw = {
  button: 'Remis',
  offer: 'Mit dem nächsten Zug Remis anbieten',
  willOffer: 'Mit deinem nächsten Zug sagst du: „Ich biete Remis an.“',
  willOfferShort: 'Remisangebot bereit',
  willNotOffer: 'Du bietest kein Remis an.',
  onYourTurn: 'Remis bietest du an, wenn du selbst am Zug bist.',
  tooEarly: 'Remis kannst du anbieten, sobald beide gezogen haben.',
  tooSoon: (moves: number) => `In ${count(moves, 'Zug', 'Zügen')} kannst du wieder Remis anbieten.`,
  offers: (who: string) => `${who} bietet Remis an.`,
  howToAnswer: 'Nimm an, oder lehne mit einem Zug ab.',
  question: 'Remis?',
  acceptTitle: 'Remis annehmen?',
  accept: 'Remis annehmen',
  decline: 'Remis ablehnen',
  declined: 'Das Remisangebot wurde abgelehnt.',
  claim: 'Remis reklamieren',
  mayClaim: 'Du darfst Remis reklamieren.',
  claimNow: {
    threefold_repetition: 'Dieselbe Stellung kam dreimal vor. Du darfst die Partie deshalb mit Remis beenden.',
    fifty_moves: 'Je 50 Züge ohne Schlagen und ohne Bauernzug: Du darfst die Partie mit Remis beenden.',
  },
  claimWithMove:
    'Du darfst Remis reklamieren, wenn dein Zug eine Stellung zum dritten Mal aufs Brett bringt oder je 50 Züge ohne Schlagen und ohne Bauernzug vollmacht. Wähle den Zug:',
  handshake: 'Ein Handschlag',
};

export const takeback = {
  button: 'Rücknahme',
  asks: (who: string, move: string, reply: string | undefined) =>
    `${who} möchte zurücknehmen: ${move}${reply ? `, und damit auch deinen Zug: ${reply}` : ''}.`,
  question: 'Zug zurück?',
  asked: 'Rücknahme erbeten',
  accept: 'Rücknahme erlauben',
  decline: 'Rücknahme ablehnen',
  declined: 'Die Rücknahme wurde abgelehnt.',
  done: (plies: number) => (plies > 1 ? 'Beide Züge wurden zurückgenommen.' : 'Der Zug wurde zurückgenommen.'),
};

export const resign = {
  button: 'Aufgeben',
  title: 'Diese Partie aufgeben?',
  text: 'Wenn du aufgibst, ist die Partie endgültig vorbei.',
  named: (who: string) => `${who} gibt auf`,
  keepPlaying: 'Weiterspielen',
  abort: 'Abbrechen',
  abortTitle: 'Diese Partie abbrechen?',
  abortText: 'Die Partie zählt nicht: Niemand gewinnt oder verliert.',
};

export const result = {
  reasons,
  abandoned: (who: string) => `${who} hat die Partie verlassen.`,
  dead: {
    material: 'Keine Seite hat noch genug zum Mattsetzen.',
    blockade: 'Die Bauern sind blockiert, und keine Seite kommt zum Mattsetzen durch.',
    no_line: 'Egal, wie es weitergeht: Keine Seite kann noch mattsetzen.',
  } as Record<Obstacle, string>,
  cannotMate: {
    material: (who) => `Aber ${who} hat nicht mehr genug zum Mattsetzen.`,
    blockade: (who) => `Aber die Bauern sind blockiert, also kann ${who} nie mattsetzen.`,
    no_line: (who) => `Aber ${who} kann mit keiner Zugfolge mehr mattsetzen.`,
  } as Record<Obstacle, (who: string) => string>,
  rematch: 'Revanche',
  acceptRematch: 'Revanche? Ja!',
  rematchAsked: 'Angefragt…',
  wantsRematch: (who: string) => `${who} möchte eine Revanche.`,
  nextGame: 'Nächste Partie',
  newGame: 'Neu',
  withdraw: 'Doch nicht',
  decline: 'Ablehnen',
  opponentDeleted: 'Dein Gegner hat diesen Server verlassen.',
  noRematch: 'Vorerst keine Revanche.',
};

export const help = {
  kinds: {
    hints: 'Knopf für Tipps',
    warnings: 'Warnen, bevor ich eine Figur verliere',
    control: 'Zeigen, wer welches Feld beherrscht',
  },
  hint: 'Tipp',
  hintPiece: (role: Role, square: string) => `Schau dir ${yourPiece(role)} auf ${square} an.`,
  hintMove: (what: string) => `Probier mal: ${what}.`,
  withheld: 'Hier gibt es keine Hilfe: Eine andere Partie steht genauso.',
  unavailable: 'Gerade gibt es keine Hilfe: Der Server ist beschäftigt.',
  notYourTurn: 'Tipps gibt es, wenn du am Zug bist.',
  noHint: 'Tipps gibt es, wenn du am Zug bist und sie unter „Mehr“ eingeschaltet hast.',
  ask: 'Mit Tipps spielen, wenn beide wollen',
  end: 'Hilfe für beide beenden',
  asks: (who: string) => `${who} möchte Tipps für euch beide erlauben.`,
  asked: 'Du hast Tipps für euch beide vorgeschlagen.',
  agree: 'Erlauben',
  refuse: 'Nein',
  agreed: 'Hilfe ist für beide erlaubt. Wähle deine unter „Mehr“.',
  ended: 'Die Partie geht ohne Hilfe weiter.',
  warning: 'Bist du sicher?',
  risk: (victim: Role, on: string, taker: Role, from: string) =>
    `Dann kann ${gendered(taker, 'der', 'die')} ${roles[taker]} auf ${from} ${yourPiece(victim)} auf ${on} schlagen.`,
  thinkAgain: 'Neu überlegen',
  playAnyway: 'Trotzdem',
};

export const possibleMate = {
  ask: 'Warum kein Remis?',
  buttonAnnouncement: 'Ein Knopf neben dem Ergebnis zeigt, warum es kein Remis ist.',
  title: 'Ein mögliches Matt',
  why: (who: string) => `${who} gewinnt, weil ein Matt noch möglich war, und sei es nur durch schlechte Züge.`,
  intro: (plies: number) => `Zum Beispiel so, in ${count(Math.ceil(plies / 2), 'Zug', 'Zügen')}.`,
  step: (ply: number, plies: number, color: Color, what: string) =>
    `${colors[color]}: ${what}.${ply === plies ? ' Schachmatt!' : ''}`,
  first: 'Die Schlussstellung',
  last: 'Das Matt',
};

export const say = {
  title: 'Etwas sagen',
  sticker: (name: string) => `Sticker: ${name}`,
  said: (who: string, what: string) => `${who}: ${what}`,
  mute: 'Sticker und Grüße ausblenden',
  nobody: 'Sticker und Grüße gibt es nur gegen jemanden an einem anderen Gerät.',
};

export const phrases = {
  hello: 'Hallo!',
  good_luck: 'Viel Glück!',
  good_move: 'Guter Zug!',
  oops: 'Hoppla!',
  thanks: 'Danke!',
  good_game: 'Schöne Partie!',
  well_played: 'Gut gespielt!',
  have_to_go: 'Ich muss los.',
};

export const menu = {
  title: 'Mehr',
  autoFlip: 'Brett nach jedem Zug drehen',
  faceToFace: 'Einander gegenübersitzen',
  sideOf: (who: string) => `Knöpfe von ${who}`,
  previousGame: 'Vorige Partie der Serie',
};

export const commands = {
  rank: 'reihe',
  file: 'linie',
  position: 'stellung',
  find: 'suche',
  last: 'letzter',
  time: 'zeit',
  ways: 'auswege',
  draw: 'remis',
  claim: 'reklamieren',
  takeback: 'zurück',
  resign: 'aufgeben',
  pause: 'pause',
  resume: 'weiter',
  // "annehmen" and "ablehnen" would invite "remis annehmen", which begins with another command.
  accept: 'ja',
  decline: 'nein',
  hint: 'tipp',
  say: 'sagen',
  terms: 'bedingungen',
  flip: 'drehen',
  board: 'brett',
  help: 'hilfe',
};
