import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/chromium';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 10_000 },
});
