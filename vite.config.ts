import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

// `vite build` makes the page; `vite build --ssr` makes the command, with its libraries inside.
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  ssr: { noExternal: isSsrBuild ? true : [] },
  build: isSsrBuild
    ? {
        outDir: 'build/cli',
        copyPublicDir: false,
        license: { fileName: 'licences.md' },
        rolldownOptions: {
          input: ['src/cli/main.ts', 'src/cli/simulate-thread.ts'],
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      }
    : { license: { fileName: 'licences.md' } },
  logLevel: 'warn',
  test: {
    testTimeout: 30_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/{core,cli}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'component',
          include: ['tests/{store,views}/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          setupFiles: ['tests/support/component-set-up.ts'],
        },
      },
    ],
  },
}));
