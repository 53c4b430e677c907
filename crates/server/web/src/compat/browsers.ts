// The oldest browsers that the page works in. `public/too-old.js` shows older ones a notice.

export const OLDEST_BROWSERS = { safari: 15, ios: 15, chrome: 90, firefox: 89 };
