// The parts of the first screen that a newcomer neither sees nor downloads.

export { MyGames } from './MyGames';
export { Waiting } from './Waiting';
