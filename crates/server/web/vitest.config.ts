// The unit tests' settings. They are apart from Vite's, because a build has no development packages.

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['src/testing/load-messages.ts'],
    // These tests run beside the Rust build, which can slow them several times over.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
