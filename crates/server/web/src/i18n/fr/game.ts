// The game screen, and joining a game.

import type { Ending } from '../../api/game';
import type { Color, Hand, Hold, Obstacle, Role } from '../../api/protocol';
import { by, colors, count, does, the, thenDoes, your } from './grammar';

const reasons: Record<Ending, (who: string) => string> = {
  checkmate: (who) => `Échec et mat\u00a0: le roi ${by(who)} est attaqué et rien ne peut le sauver.`,
  stalemate: (who) => `Pat\u00a0: ${thenDoes(who, 'n’a', 'n’ont')} aucun coup légal, sans être en échec.`,
  dead_position: () => 'Aucun camp ne peut mater.',
  fivefold_repetition: () => 'La même position est apparue cinq fois.',
  seventy_five_moves: () => 'Chaque camp a joué 75 coups sans prise ni coup de pion.',
  threefold_repetition: (who) =>
    `${does(who, 'l’a', 'l’ont')} réclamée\u00a0: la même position est apparue trois fois.`,
  fifty_moves: (who) => `${does(who, 'l’a', 'l’ont')} réclamée\u00a0: 50 coups chacun sans prise ni coup de pion.`,
  agreement: () => 'Les joueurs ont conclu la nulle et se sont serré la main.',
  resignation: (who) => `${does(who, 'a', 'ont')} abandonné.`,
  timeout: (who) => `Le temps ${by(who)} est écoulé.`,
  aborted: () => 'Elle a été annulée avant que les deux camps aient joué.',
  adjudication: () => 'L’entraîneur a décidé du résultat.',
  far_side: () => 'Un pion est arrivé au bout de l’échiquier.',
  all_captured: (who) => `${does(who, 'n’a', 'n’ont')} plus de pièce.`,
  blocked: (who) => `${does(who, 'ne peut', 'ne peuvent')} plus jouer.`,
  five_captures: (who) => `${does(who, 'a', 'ont')} perdu cinq pièces.`,
  first_check: (who) => `Le roi ${by(who)} a été mis en échec le premier.`,
};

const isOffline = (who: string) => `${does(who, 'est', 'sont')} hors ligne.`;

export const invite = {
  title: 'Inviter un ami',
  scan: 'Fais scanner le code, ou envoie le lien.',
  qr: 'QR code du lien',
  link: 'Lien',
  copy: 'Copier',
  copied: 'Copié',
  share: 'Partager',
  localOnly: 'Ce lien ne marche que sur cet ordinateur. Pour d’autres appareils, lance\u00a0:',
  cancel: 'Annuler la partie',
  cancelTitle: 'Annuler cette partie\u00a0?',
  cancelText: 'Elle n’aura pas lieu, et son lien ne marchera plus.',
  keepWaiting: 'Attendre encore',
  joined: (who: string) => `${who} a rejoint la partie.`,
  someone: 'Ton adversaire',
  watchTitle: 'Inviter des spectateurs',
};

export const join = {
  title: (host: string | null) => (host ? `${host} t’invite à jouer` : 'On t’invite à jouer'),
  pawnsDecide: 'Les pions cachés décident qui a les Blancs',
  youPlay: (color: Color) => `Tu as les ${colors[color]}`,
  play: 'Jouer',
  watch: 'Regarder',
  ownInvite: 'Cette invitation vient de toi. Si tu joues ici, tu prends la place de ton ami.',
  back: 'Revenir à ma place',
  cancelled: 'Cette invitation a été annulée.',
};

export const hiddenPawns = {
  pick: 'Chaque main cache un pion. Choisis\u00a0!',
  pickNamed: (who: string) => `${who}, choisis une main\u00a0!`,
  waiting: (who: string) => `Les pions sont cachés. ${does(who, 'choisit', 'choisissent')} une main…`,
  sides: { left: 'Main gauche', right: 'Main droite' } as Record<Hand, string>,
  youAre: (color: Color) => `Tu as les ${colors[color]}\u00a0!`,
  theyAre: (who: string, color: Color) => `${does(who, 'a', 'ont')} les ${colors[color]}\u00a0!`,
  play: 'Jouer',
  verdicts: {
    fair: 'Vérifié\u00a0: les pions étaient cachés avant le choix.',
    unseen: 'Le sceau correspond, mais ce navigateur ne l’a pas vu avant le choix.',
    unfair: 'Attention\u00a0: les mains ne correspondent pas au sceau donné avant le choix.',
  },
  fairnessTitle: 'Le tirage était-il honnête\u00a0?',
  fairnessText:
    'Avant le choix, le serveur a scellé la place du pion blanc. Le sceau est le SHA-256 du texte qu’il a dévoilé ensuite.',
  commitment: 'Sceau',
  revealed: 'Texte dévoilé',
};

export const game = {
  notFound: 'Ce lien ne mène à aucune partie',
  notFoundHint: 'Vérifie que le lien a été copié en entier, et qu’il est bien pour ce serveur.',
  watching: (state: string) => `Tu regardes\u00a0: ${state}`,
  youAreInCheck: 'Tu es en échec\u00a0!',
  inCheck: (who: string) => `${does(who, 'est', 'sont')} en échec\u00a0!`,
  lastMove: (move: string) => `Le dernier coup\u00a0: ${move}`,
  lookingBack: 'Tu regardes une position précédente.',
  backToGame: 'Retour à la partie',
  nextGameBegins: (number: number) => `La partie ${number} commence.`,
  shortUnits: { day: '\u00a0j', hour: '\u00a0h', minute: '\u00a0min' },
  nothingToAnswer: 'Aucune proposition n’attend de réponse.',
  whichOffer: 'Précise\u00a0: ajoute nulle, reprendre, pause ou indice.',
  onlyWatching: 'Tu regardes cette partie, tu ne peux donc pas jouer.',
  more: 'Plus',
};

export const absence = {
  away: 'hors ligne',
  here: 'en ligne',
  left: isOffline,
  back: (who: string) => `${does(who, 'est', 'sont')} de retour.`,
  waits: (who: string) => `${isOffline(who)} La partie attend son retour.`,
  claimIn: (who: string, time: string) => `${isOffline(who)} Tu pourras réclamer le gain dans ${time}.`,
  mayClaim: (who: string) => `${does(who, 'n’est', 'ne sont')} plus là. Tu peux réclamer le gain, ou attendre.`,
  claim: 'Réclamer',
  title: 'Réclamer le gain\u00a0?',
  text: 'Ton adversaire a quitté la partie. Tu gagnes, ou tu fais nulle si tu ne peux plus mater.',
  confirm: 'Réclamer le gain',
};

export const paired = {
  place: (round: number, board: number) => `Ronde ${round}, échiquier ${board}`,
  heldTitles: { paused: 'Pause de l’entraîneur', adjourned: 'Partie ajournée' } as Record<Hold, string>,
  held: { paused: 'L’entraîneur a mis la partie en pause.', adjourned: 'L’entraîneur a ajourné la partie.' } as Record<
    Hold,
    string
  >,
  waits: {
    paused: 'La partie reprendra quand l’entraîneur le dira.',
    adjourned: 'Elle est enregistrée et se terminera une autre fois.',
  } as Record<Hold, string>,
  keepsMove: 'Ton coup sera joué à ce moment-là.',
  released: 'La partie reprend.',
  tookBack: (plies: number): string => `L’entraîneur a annulé ${plies === 1 ? 'le dernier coup' : 'les deux coups'}.`,
  gaveBoth: (time: string) => `L’entraîneur a ajouté ${time} aux deux pendules.`,
  gaveYou: (time: string) => `L’entraîneur a ajouté ${time} à ta pendule.`,
  gave: (who: string, time: string) => `L’entraîneur a ajouté ${time} à la pendule ${by(who)}.`,
  cancelled: 'L’entraîneur l’a annulée.',
  backToClub: 'Retour au club',
  raiseHand: 'Lever la main',
  handRaised: 'L’entraîneur voit ta main levée.',
  share: 'Jouer à deux sur cet appareil',
  tapPicture: (who: string) => `${who}, touche ton image secrète`,
  noPicture: (who: string) =>
    `${who} n’a pas encore d’image secrète et doit d’abord en choisir une sur un autre appareil.`,
  together: 'Jouer à deux',
  locked: 'Trop de mauvaises images. Demande à ton entraîneur ou attends un peu, puis touche à nouveau ton image.',
  twoDevices: 'Nous avons deux tablettes',
};

export const pause = {
  ask: 'Faire une pause',
  asks: (who: string) => `${does(who, 'demande', 'demandent')} une pause.`,
  asked: 'Tu as demandé une pause. La pendule tourne jusqu’à ce qu’elle soit acceptée.',
  agree: 'Pause',
  refuse: 'Continuer',
  declined: 'La partie continue sans pause.',
  text: 'La pendule est arrêtée jusqu’à ce que les deux joueurs soient prêts.',
  resume: 'Continuer',
  ready: (who: string) => `${does(who, 'veut', 'veulent')} continuer.`,
  waiting: 'On attend ton adversaire…',
  resumed: 'La pendule repart.',
};

export const seat = {
  title: 'Continuer sur un autre appareil',
  warning: 'Scanne ou ouvre ce lien sur ton autre appareil. Garde-le pour toi\u00a0: il permet de jouer à ta place.',
  followsYou:
    'Tes parties te suivent. Connecte-toi sur l’autre appareil, et cette partie sera sur son écran d’accueil.',
  showLink: 'Afficher un lien de connexion',
  useOwnLink: 'Tes parties te suivent. Sur l’autre appareil, ouvre ton lien personnel ou scanne ta carte.',
  wrongLink: 'Ce lien ne donne pas de place dans cette partie. Vérifie qu’il a été copié en entier.',
  which: 'Qui joue dans cet onglet\u00a0?',
  holdsBoth: 'Ce navigateur a les deux places de la partie.',
  other: 'Jouer l’autre camp dans cet onglet',
};

export const mySeat = {
  button: 'C’est ma partie',
  title: 'Reprends ta place',
  unknown:
    'Cet appareil ne te connaît pas encore, donc tu ne fais que regarder. Connecte-toi, et tu reviens aussitôt à cette partie.',
  somebodyElse: (who: string) =>
    `Tu es ici sous le nom ${by(who)}, qui ne joue pas cette partie. Connecte-toi sous ton nom, et tu y reviens aussitôt.`,
  how: 'Il te faut ton lien personnel ou le code de ta carte. Sur l’appareil où tu as joué en dernier, ouvre cette partie et choisis «\u00a0Plus\u00a0», puis «\u00a0Continuer sur un autre appareil\u00a0».',
};

export const waysOut = {
  show: 'Parades',
  title: 'Comment parer l’échec',
  kinds: { move: 'Fuir', block: 'Bloquer', capture: 'Prendre' },
  none: 'impossible',
  summary: (kind: string, moves: string[]) => `${kind}\u00a0: ${moves.join('\u00a0; ') || 'impossible'}.`,
  notInCheck: 'Personne n’est en échec.',
};

export const draw = {
  button: 'Nulle',
  offer: 'Proposer la nulle au prochain coup',
  willOffer: 'Tu diras «\u00a0Je propose la nulle\u00a0» avec ton prochain coup.',
  willOfferShort: 'Nulle à proposer',
  willNotOffer: 'Tu ne proposeras pas la nulle.',
  onYourTurn: 'La nulle se propose à ton tour, avec ton coup.',
  tooEarly: 'Tu pourras proposer la nulle quand chacun aura joué.',
  tooSoon: (moves: number) => `Tu pourras reproposer la nulle dans ${count(moves, 'coup')}.`,
  offers: (who: string) => `${does(who, 'propose', 'proposent')} la nulle.`,
  howToAnswer: 'Accepte, ou joue pour refuser.',
  question: 'Nulle\u00a0?',
  acceptTitle: 'Accepter la nulle\u00a0?',
  accept: 'Accepter la nulle',
  decline: 'Refuser la nulle',
  declined: 'La nulle a été refusée.',
  claim: 'Réclamer la nulle',
  mayClaim: 'Tu peux réclamer la nulle.',
  claimNow: {
    threefold_repetition: 'La même position est apparue trois fois\u00a0: tu peux déclarer la partie nulle.',
    fifty_moves: 'Chaque camp a joué 50 coups sans prise ni coup de pion\u00a0: tu peux déclarer la partie nulle.',
  },
  claimWithMove:
    'Tu peux réclamer la nulle avec un coup qui amène une position pour la troisième fois, ou qui complète 50 coups chacun sans prise ni coup de pion. Choisis ce coup\u00a0:',
  handshake: 'Une poignée de main',
};

export const takeback = {
  button: 'Reprendre',
  asks: (who: string, move: string, reply: string | undefined) =>
    `${does(who, 'veut', 'veulent')} reprendre le coup ${move}${reply ? `, et donc ta réponse ${reply}` : ''}.`,
  question: 'Reprendre\u00a0?',
  asked: 'Demande envoyée',
  accept: 'Laisser reprendre le coup',
  decline: 'Refuser la reprise du coup',
  declined: 'La reprise du coup a été refusée.',
  done: (plies: number) => (plies > 1 ? 'Les deux coups ont été repris.' : 'Le coup a été repris.'),
};

export const resign = {
  button: 'Abandon',
  title: 'Abandonner la partie\u00a0?',
  text: 'L’abandon met fin à la partie, et il est définitif.',
  named: (who: string) => does(who, 'abandonne', 'abandonnent'),
  keepPlaying: 'Continuer',
  abort: 'Annuler',
  abortTitle: 'Annuler cette partie\u00a0?',
  abortText: 'La partie s’arrête, sans gagnant ni perdant.',
};

export const result = {
  reasons,
  abandoned: (who: string) => `${does(who, 'a', 'ont')} quitté la partie.`,
  dead: {
    material: 'Aucun camp n’a assez de pièces pour mater.',
    blockade: 'Les pions sont bloqués, et aucun camp ne peut passer pour mater.',
    no_line: 'Quoi qu’on joue, aucun camp ne pourra jamais mater.',
  } as Record<Obstacle, string>,
  cannotMate: {
    material: (who) => `Mais ${thenDoes(who, 'n’a', 'n’ont')} plus assez de pièces pour mater.`,
    blockade: (who) => `Mais les pions sont bloqués\u00a0: ${thenDoes(who, 'ne pourra', 'ne pourront')} jamais mater.`,
    no_line: (who) => `Mais quoi qu’on joue, ${thenDoes(who, 'ne pourra', 'ne pourront')} jamais mater.`,
  } as Record<Obstacle, (who: string) => string>,
  rematch: 'Revanche',
  acceptRematch: 'Jouer la revanche',
  rematchAsked: 'Demande envoyée…',
  wantsRematch: (who: string) => `${does(who, 'propose', 'proposent')} une revanche.`,
  nextGame: 'Partie suivante',
  newGame: 'Nouvelle',
  withdraw: 'Retirer',
  decline: 'Refuser',
  opponentDeleted: 'Ton adversaire a quitté ce serveur.',
  noRematch: 'Pas de revanche pour l’instant.',
};

export const help = {
  kinds: {
    hints: 'Bouton Indice',
    warnings: 'M’avertir avant de perdre une pièce',
    control: 'Montrer qui contrôle chaque case',
  },
  hint: 'Indice',
  hintPiece: (role: Role, square: string) => `Regarde ${your(role)} en ${square}.`,
  hintMove: (what: string) => `Essaie\u00a0: ${what}.`,
  withheld: 'Pas d’aide ici\u00a0: une autre partie en est à cette position.',
  unavailable: 'Pas d’aide pour l’instant\u00a0: le serveur est occupé.',
  notYourTurn: 'Les indices se demandent à ton tour.',
  noHint: 'Active les indices dans le menu Plus, puis demandes-en un à ton tour.',
  ask: 'Proposer de jouer avec de l’aide',
  end: 'Arrêter l’aide pour les deux',
  asks: (who: string) => `${does(who, 'propose', 'proposent')} des indices pour vous deux.`,
  asked: 'Tu as proposé des indices pour vous deux.',
  agree: 'D’accord',
  refuse: 'Non',
  agreed: 'L’aide est permise aux deux. Choisis la tienne dans le menu Plus.',
  ended: 'La partie continue sans aide.',
  warning: 'Tu as bien regardé\u00a0?',
  risk: (victim: Role, on: string, taker: Role, from: string) =>
    `Ensuite, ${the(taker)} en ${from} peut prendre ${your(victim)} en ${on}.`,
  thinkAgain: 'Je réfléchis',
  playAnyway: 'Je le joue',
};

export const possibleMate = {
  ask: 'Pourquoi pas la nulle\u00a0?',
  buttonAnnouncement: 'Un bouton près du résultat montre pourquoi la partie n’est pas nulle.',
  title: 'Un mat possible',
  why: (who: string) =>
    `${does(who, 'gagne', 'gagnent')}, car un mat restait possible, même s’il fallait de mauvais coups.`,
  intro: (plies: number) => `Voici un exemple, en ${count(Math.ceil(plies / 2), 'coup')}.`,
  step: (ply: number, plies: number, color: Color, what: string) =>
    `${colors[color]}\u00a0: ${what}.${ply === plies ? ' Échec et mat\u00a0!' : ''}`,
  first: 'La fin de la partie',
  last: 'Le mat',
};

export const say = {
  title: 'Dire quelque chose',
  sticker: (name: string) => `Autocollant\u00a0: ${name}`,
  said: (who: string, what: string) => `${who}\u00a0: ${what}`,
  mute: 'Masquer autocollants et messages',
  nobody: 'Les autocollants et les messages sont pour un adversaire sur un autre appareil.',
};

export const phrases = {
  hello: 'Bonjour\u00a0!',
  good_luck: 'Bonne chance\u00a0!',
  good_move: 'Joli coup\u00a0!',
  oops: 'Oups\u00a0!',
  thanks: 'Merci\u00a0!',
  good_game: 'Belle partie\u00a0!',
  well_played: 'Bien joué\u00a0!',
  have_to_go: 'Je dois partir.',
};

export const menu = {
  title: 'Plus',
  autoFlip: 'Tourner l’échiquier à chaque coup',
  faceToFace: 'Jouer face à face',
  sideOf: (who: string) => `Boutons\u00a0: ${who}`,
  previousGame: 'Partie précédente du match',
};

export const commands = {
  rank: 'rangée',
  file: 'colonne',
  position: 'position',
  find: 'trouver',
  last: 'dernier',
  time: 'temps',
  ways: 'parades',
  draw: 'nulle',
  claim: 'réclamer',
  takeback: 'reprendre',
  resign: 'abandon',
  pause: 'pause',
  resume: 'continuer',
  accept: 'accepter',
  decline: 'refuser',
  hint: 'indice',
  say: 'dire',
  terms: 'conditions',
  flip: 'tourner',
  board: 'échiquier',
  help: 'aide',
};
