// The messages of "Who is playing?" and of the profile.

import { count, plural } from './grammar';

export const who = {
  newPlayer: 'Nouveau joueur',
  haveLink: 'J’ai un lien ou un code',
  back: 'Revenir aux joueurs',
  later: 'Plus tard',
  goOn: 'Continuer',
  optionalName: 'Ton nom, si tu veux',
  thatIsMe: 'C’est moi',
  tapPicture: (name: string) => `${name}, touche ton image secrète`,
  forgot: 'J’ai oublié mon image',
  choosePicture: (name: string) => `${name}, choisis une image secrète`,
  keepLink: (name: string) => `${name}, garde ton lien`,
  lastChance:
    'Dès la prochaine visite, tu pourras seulement jouer et apprendre ici. Pour utiliser un autre appareil, changer ton image ou gérer tes données, il te faut ton lien personnel. Crée-le maintenant si tu n’en as pas.',
  code: {
    how: 'Scanne ta carte avec la caméra de cet appareil, ou tape le code qui est écrit dessus.',
    label: 'Lien ou code',
    none: 'Pas de carte ? Crée un lien dans ton profil sur un autre appareil, ou demandes-en un nouveau à la personne qui gère ce serveur.',
  },
  sharing: {
    title: (name: string) => `Pour l’instant, il n’y a que ${name} ici`,
    text: (name: string) =>
      `Avec une deuxième personne, cet appareil demande qui joue à chaque visite. ${name} devrait d’abord choisir une image secrète et créer son lien personnel. Sans image, tout le monde ici peut se faire passer pour ${name}.`,
    prepare: (name: string) => `${name} est là : le faire maintenant`,
    skip: (name: string) => `Continuer sans ${name}`,
  },
  whose: {
    title: (name: string) => `${name}, c’est à toi ?`,
    text: 'Ce navigateur garde des choses qui ne sont encore à personne :',
    games: (games: number) => count(games, 'partie'),
    exercises: (exercises: number) => `${count(exercises, 'exercice')} ${plural(exercises, 'réussi')}`,
    mistakes: (mistakes: number) => `${count(mistakes, 'erreur')} à rejouer`,
    name: (name: string) => `Le nom « ${name} »`,
    mine: 'Oui, c’est à moi',
    notMine: 'Pas à moi',
  },
};

export const profile = {
  title: 'Mon profil',
  name: 'Ton nom',
  save: 'Enregistrer',
  saved: 'Enregistré.',
  animal: 'Ton animal',
  changeAnimal: 'Changer d’animal',
  settings: {
    title: 'Réglages',
    mute: 'Masquer les autocollants et les phrases',
    ratings: 'Afficher les classements',
    myRating: 'Mon classement',
  },
  picture: {
    title: 'Image secrète',
    isSet: 'Tu en as une. Sur un appareil partagé, tu la touches pour montrer que c’est toi.',
    isNotSet: 'Tu n’en as pas. Sur un appareil partagé, elle empêche les autres de jouer à ta place.',
    choose: 'Choisir une image',
    change: 'Changer mon image',
    hint: 'Tu la toucheras pour montrer que c’est toi. Ne laisse personne regarder.',
    remember: (picture: string) => `${picture}. Tu t’en souviendras ?`,
    another: 'Une autre',
    confirm: 'Oui, celle-ci',
  },
  link: {
    title: 'Lien personnel',
    about: 'Il te connecte sur n’importe quel appareil, avec toutes tes parties et tes leçons.',
    make: 'Créer un lien personnel',
    card: 'Ta carte',
    orType: (address: string) => `Scanne-le, ou ouvre ${address} et connecte-toi avec ce code :`,
    secret: 'Garde-le pour toi : avec lui, n’importe qui peut jouer à ta place.',
    shownOnce: 'La carte ne s’affiche que maintenant. Imprime-la, prends-la en photo ou note le code.',
    print: 'Imprimer la carte',
  },
  credentials: {
    title: 'Liens et appareils',
    kinds: {
      current: 'Cet appareil',
      link: 'Lien personnel',
      device: 'Autre appareil',
      token: 'Terminal ou programme',
    },
    revoke: 'Révoquer',
    revoked: 'Révoqué.',
    confirm: (kind: string) => `${kind} : le révoquer ?`,
    linkEnds: 'Le lien ne marche plus, et tous les appareils connectés avec lui sont déconnectés.',
    deviceEnds: 'Ta session y prend fin. Tes parties et tes leçons restent.',
    endsHere:
      'Cet appareil s’est connecté avec ce lien : ta session prend donc fin ici aussi. Crée d’abord un nouveau lien.',
  },
  limited: {
    title: 'Plus avec ton lien',
    text: 'Cet appareil est partagé : ici, tu peux seulement jouer et apprendre. Pour changer ton image, créer des liens, télécharger tes données ou supprimer ton profil, connecte-toi avec ton lien personnel.',
  },
  device: {
    title: 'Cet appareil',
    shared: 'Plusieurs personnes utilisent cet appareil',
    asks: 'Il est partagé, et demande qui joue à chaque visite.',
    remembers: 'Il se souvient de toi, et ne demande pas qui joue.',
    signOut: {
      label: 'Se déconnecter',
      title: 'Te déconnecter de cet appareil ?',
      text: 'Cet appareil t’oublie. Tes parties et tes leçons restent sur le serveur.',
      needsLink: 'Pour revenir, il te faut ton lien personnel.',
      hasNoLink: 'Tu n’as pas de lien personnel : tu ne pourrais plus te connecter. Crées-en un d’abord.',
      done: 'Ta session est terminée.',
    },
  },
  data: {
    title: 'Mes données',
    download: 'Télécharger mes données',
    delete: 'Supprimer mon profil',
    confirm: (name: string) => `Supprimer ${name} ?`,
    consequences:
      'Ton nom, tes leçons, ton classement et tes liens sont supprimés sur tous les appareils. Les parties en cours se terminent. Tes adversaires gardent leurs parties, sans ton nom. C’est définitif.',
    deleteForGood: 'Supprimer pour de bon',
    deleted: 'Ton profil est supprimé.',
  },
};
