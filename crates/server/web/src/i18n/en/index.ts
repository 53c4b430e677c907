// Every word on the page. The reasons for refused moves and for mistakes arrive from the server.

export * from './game';
export { cancel, close, colors, list, move, pageTitle, piece, product, roles, settings } from './grammar';
export * from './keyboard';
export * from './learn';
export * from './lessons';
export * from './reader';
export * from './start';
export * from './study';
