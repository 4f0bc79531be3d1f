import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,tools}/**/*.test.{ts,tsx}'],
    // These only catch a hang: a loaded machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
