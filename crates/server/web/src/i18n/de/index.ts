export * from './game';
export * from './keyboard';
export * from './learn';
export * from './lessons';
export * from './reader';
export * from './start';
export * from './study';
export { cancel, close, colors, list, move, pageTitle, piece, product, roles, settings } from './words';
