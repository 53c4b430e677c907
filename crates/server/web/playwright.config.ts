import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/chromium';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A test that passes only the second time is listed as flaky, here and by `scripts/test`. It has a race to mend.
  retries: 1,
  // The engine's threads have a low priority, so beside the Rust tests a search can take twenty times as long.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 60_000 },
});
