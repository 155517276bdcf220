import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Slow & Steady',
    short_name: 'Slow & Steady',
    description: 'The tortoise-and-hare race, for teaching chance, simulation and first programs',
    theme_color: '#f6f3ec',
    background_color: '#f6f3ec',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,jpg,wasm}'],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    // Classroom platforms add their own parameters to links.
    ignoreURLParametersMatching: [/./],
  },
});

// Vite would turn `const` into `var`, which V8 cannot fold into the hot loops.
const keepConstants = { topLevelVar: false };

// `vite build` makes the page; `vite build --ssr` makes the command, with its libraries inside.
export default defineConfig(({ command, isSsrBuild }) => ({
  base: './',
  plugins: [react(), !isSsrBuild && offline],
  optimizeDeps: { exclude: ['manifold-3d', 'pyodide'] },
  worker: { format: 'es', rolldownOptions: { output: keepConstants } },
  // manifold-3d looks for its WebAssembly beside its own file, so it stays a package.
  ssr: { noExternal: isSsrBuild ? true : [], external: ['manifold-3d'] },
  build: isSsrBuild
    ? {
        outDir: 'build/cli',
        copyPublicDir: false,
        license: { fileName: 'licences.md' },
        rolldownOptions: {
          input: ['src/cli/main.ts', 'src/cli/simulate-thread.ts'],
          output: { ...keepConstants, chunkFileNames: '[name]-[hash].js' },
        },
      }
    : { license: { fileName: 'licences.md' }, chunkSizeWarningLimit: 1000 },
  logLevel: command === 'build' ? 'warn' : 'info',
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
