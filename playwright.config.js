import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./tests/browser/site.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  reporter: "list",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  use: { launchOptions, serviceWorkers: "block", ...PHONE },
});
