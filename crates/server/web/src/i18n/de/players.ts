// The messages of "Who is playing?" and of the profile.

import { count } from './grammar';

export const who = {
  newPlayer: 'Ich bin neu',
  haveLink: 'Ich habe einen Link oder Code',
  back: 'Zurück zur Auswahl',
  later: 'Später',
  goOn: 'Weiter',
  optionalName: 'Dein Name, wenn du magst',
  thatIsMe: 'Das bin ich',
  tapPicture: (name: string) => `${name}, tippe auf dein Geheimbild`,
  forgot: 'Ich habe mein Bild vergessen',
  choosePicture: (name: string) => `${name}, wähle ein Geheimbild`,
  keepLink: (name: string) => `${name}, sichere dir deinen Link`,
  lastChance:
    'Ab dem nächsten Besuch kannst du hier nur spielen und lernen. Für ein anderes Gerät, ein neues Bild oder deine Daten brauchst du deinen persönlichen Link. Erstelle ihn jetzt, falls du keinen hast.',
  code: {
    how: 'Scanne deine Karte mit der Kamera dieses Geräts oder tippe den Code ein, der darauf steht.',
    label: 'Link oder Code',
    none: 'Keine Karte? Erstelle auf einem anderen Gerät in deinem Profil einen Link oder bitte die Person, die diesen Server betreibt, um einen neuen.',
  },
  sharing: {
    title: (name: string) => `Bisher spielt hier nur ${name}`,
    text: (name: string) =>
      `Mit einer zweiten Person fragt dieses Gerät bei jedem Besuch, wer spielt. ${name} sollte vorher ein Geheimbild wählen und einen persönlichen Link erstellen. Ohne Bild können hier alle als ${name} spielen.`,
    prepare: (name: string) => `${name} ist da: jetzt einrichten`,
    skip: (name: string) => `Ohne ${name} weiter`,
  },
  whose: {
    title: (name: string) => `${name}, gehört das dir?`,
    text: 'In diesem Browser liegt etwas, das noch niemandem gehört:',
    games: (games: number) => count(games, 'Partie', 'Partien'),
    exercises: (exercises: number) => count(exercises, 'gelöste Übung', 'gelöste Übungen'),
    mistakes: (mistakes: number) => `${mistakes} Fehler zum Üben`,
    name: (name: string) => `Der Name „${name}“`,
    mine: 'Ja, das ist meins',
    notMine: 'Nicht meins',
  },
};

export const profile = {
  title: 'Mein Profil',
  name: 'Dein Name',
  save: 'Speichern',
  saved: 'Gespeichert.',
  animal: 'Dein Tier',
  changeAnimal: 'Tier wechseln',
  settings: {
    title: 'Einstellungen',
    mute: 'Sticker und Sprüche ausblenden',
    ratings: 'Wertungszahlen zeigen',
    myRating: 'Meine Wertung',
  },
  picture: {
    title: 'Geheimbild',
    isSet: 'Du hast eins. Auf einem geteilten Gerät zeigst du damit, dass du es bist.',
    isNotSet: 'Du hast noch keins. Auf einem geteilten Gerät verhindert es, dass andere unter deinem Namen spielen.',
    choose: 'Bild wählen',
    change: 'Mein Bild ändern',
    hint: 'Damit zeigst du später, dass du es bist. Lass niemanden zusehen.',
    remember: (picture: string) => `${picture}. Kannst du dir das merken?`,
    another: 'Ein anderes',
    confirm: 'Ja, dieses',
  },
  link: {
    title: 'Persönlicher Link',
    about: 'Er meldet dich auf jedem Gerät an, mit all deinen Partien und Lektionen.',
    make: 'Persönlichen Link erstellen',
    card: 'Deine Karte',
    orType: (address: string) => `Scannen, oder ${address} öffnen und mit diesem Code anmelden:`,
    secret: 'Behalte ihn für dich: Wer ihn hat, kann unter deinem Namen spielen.',
    shownOnce: 'Du siehst die Karte nur jetzt. Drucke sie, mach ein Foto oder schreib den Code auf.',
    print: 'Karte drucken',
  },
  credentials: {
    title: 'Links und Geräte',
    kinds: {
      current: 'Dieses Gerät',
      link: 'Persönlicher Link',
      device: 'Anderes Gerät',
      token: 'Terminal oder Programm',
    },
    revoke: 'Sperren',
    revoked: 'Gesperrt.',
    confirm: (kind: string) => `${kind}: sperren?`,
    linkEnds: 'Der Link gilt nicht mehr, und jedes Gerät, das sich damit angemeldet hat, wird abgemeldet.',
    deviceEnds: 'Du wirst dort abgemeldet. Deine Partien und Lektionen bleiben.',
    endsHere:
      'Dieses Gerät hat sich mit dem Link angemeldet, also wirst du auch hier abgemeldet. Erstelle vorher einen neuen Link.',
  },
  limited: {
    title: 'Mehr mit deinem Link',
    text: 'Dieses Gerät wird geteilt, darum kannst du hier nur spielen und lernen. Um dein Bild zu ändern, Links zu erstellen, deine Daten herunterzuladen oder dein Profil zu löschen, melde dich mit deinem persönlichen Link an.',
  },
  device: {
    title: 'Dieses Gerät',
    shared: 'Mehrere Personen nutzen dieses Gerät',
    asks: 'Es wird geteilt und fragt bei jedem Besuch, wer spielt.',
    remembers: 'Es kennt dich und fragt nicht, wer spielt.',
    signOut: {
      label: 'Abmelden',
      title: 'Von diesem Gerät abmelden?',
      text: 'Dieses Gerät vergisst dich. Deine Partien und Lektionen bleiben auf dem Server.',
      needsLink: 'Um zurückzukommen, brauchst du deinen persönlichen Link.',
      hasNoLink: 'Du hast keinen persönlichen Link und könntest dich nicht wieder anmelden. Erstelle zuerst einen.',
      done: 'Du bist abgemeldet.',
    },
  },
  data: {
    title: 'Meine Daten',
    download: 'Daten herunterladen',
    delete: 'Profil löschen',
    confirm: (name: string) => `${name} löschen?`,
    consequences:
      'Dein Name, deine Lektionen, deine Wertung und deine Links werden auf allen Geräten gelöscht. Laufende Partien enden. Die anderen behalten ihre Partien, ohne deinen Namen. Das lässt sich nicht rückgängig machen.',
    deleteForGood: 'Endgültig löschen',
    deleted: 'Dein Profil ist gelöscht.',
  },
};
