// Vitest runs this before each test file, so that the code under test finds every message in `t`.

import { type Bundle, LANGUAGES, loadBundles } from '../i18n';

await loadBundles(Object.keys(LANGUAGES.en.bundles) as Bundle[]);
