// The messages of "Who is playing?" and of the profile.

import { count } from './grammar';

export const who = {
  newPlayer: 'New player',
  haveLink: 'I have a link or code',
  back: 'Back to the players',
  later: 'Later',
  goOn: 'Continue',
  optionalName: 'Your name, if you like',
  thatIsMe: 'That’s me',
  tapPicture: (name: string) => `${name}, tap your secret picture`,
  forgot: 'I forgot my picture',
  choosePicture: (name: string) => `${name}, choose a secret picture`,
  keepLink: (name: string) => `${name}, keep your own link`,
  lastChance:
    'From the next visit, you can only play and learn here. To use another device, change your picture or manage your data, you need your personal link. Make it now if you have none.',
  code: {
    how: 'Scan your card with this device’s camera, or type the code that is on it.',
    label: 'Link or code',
    none: 'No card? Make a link in your profile on another device, or ask whoever runs this server for a new one.',
  },
  sharing: {
    title: (name: string) => `So far, only ${name} plays here`,
    text: (name: string) =>
      `With a second player, this device asks who is playing on every visit. ${name} should first choose a secret picture and get a personal link. Without a picture, anybody here can play as ${name}.`,
    prepare: (name: string) => `${name} is here: do it now`,
    skip: (name: string) => `Go on without ${name}`,
  },
  whose: {
    title: (name: string) => `${name}, is this yours?`,
    text: 'This browser holds things that belong to no player yet:',
    games: (games: number) => count(games, 'game'),
    exercises: (exercises: number) => count(exercises, 'solved exercise'),
    mistakes: (mistakes: number) => `${count(mistakes, 'mistake')} to retry`,
    name: (name: string) => `The name “${name}”`,
    mine: 'Yes, it is mine',
    notMine: 'Not mine',
  },
};

export const profile = {
  title: 'My profile',
  name: 'Your name',
  save: 'Save',
  saved: 'Saved.',
  animal: 'Your animal',
  changeAnimal: 'Change animal',
  settings: {
    title: 'Settings',
    mute: 'Mute stickers and phrases',
    ratings: 'Show ratings',
    myRating: 'My rating',
  },
  picture: {
    title: 'Secret picture',
    isSet: 'You have one. On a shared device, you tap it to show that it is you.',
    isNotSet: 'You have none. On a shared device, it stops others from playing as you.',
    choose: 'Choose a picture',
    change: 'Change my picture',
    hint: 'You will tap it to show that it is you. Let nobody watch.',
    remember: (picture: string) => `${picture}. Can you remember it?`,
    another: 'Another one',
    confirm: 'Yes, this one',
  },
  link: {
    title: 'Personal link',
    about: 'It signs you in on any device, with all your games and lessons.',
    make: 'Make a personal link',
    card: 'Your card',
    orType: (address: string) => `Scan it, or open ${address} and sign in with this code:`,
    secret: 'Keep it to yourself: whoever has it can play as you.',
    shownOnce: 'It is shown only now. Print it, take a photo or write the code down.',
    print: 'Print the card',
  },
  credentials: {
    title: 'Links and devices',
    kinds: { current: 'This device', link: 'Personal link', device: 'Another device', token: 'Terminal or program' },
    revoke: 'Revoke',
    revoked: 'Revoked.',
    confirm: (kind: string) => `${kind}: revoke it?`,
    linkEnds: 'The link stops working, and every device that signed in with it is signed out.',
    deviceEnds: 'You are signed out there. Your games and lessons stay.',
    endsHere: 'This device signed in with that link, so you are signed out here too. Make a new link first.',
  },
  limited: {
    title: 'More with your link',
    text: 'This device is shared, so here you can only play and learn. To change your picture, make links, download your data or be deleted, sign in with your personal link.',
  },
  device: {
    title: 'This device',
    shared: 'Several people use this device',
    asks: 'It is shared, and asks who is playing on every visit.',
    remembers: 'It remembers you, and does not ask who is playing.',
    signOut: {
      label: 'Sign out',
      title: 'Sign out of this device?',
      text: 'This device forgets you. Your games and lessons stay on the server.',
      needsLink: 'To come back, you need your personal link.',
      hasNoLink: 'You have no personal link, so you could not sign in again. Make one first.',
      done: 'You are signed out.',
    },
  },
  data: {
    title: 'My data',
    download: 'Download my data',
    delete: 'Delete me',
    confirm: (name: string) => `Delete ${name}?`,
    consequences:
      'Your name, lessons, rating and links are deleted on every device. Games in play end. Your opponents keep their games, without your name. This cannot be undone.',
    deleteForGood: 'Delete for good',
    deleted: 'Your player is deleted.',
  },
};
