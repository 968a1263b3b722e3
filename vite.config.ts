import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const web = `${import.meta.dirname}/src/web`;

/** The shell and the profile list come with the entry: split off, they are eighty small files. */
const FIRST_SCREEN = /^\/_portal(\/profiles\/?)?$/;

export default defineConfig({
  root: web,
  plugins: [
    tanstackRouter({
      routesDirectory: `${web}/routes`,
      generatedRouteTree: `${web}/route-tree.gen.ts`,
      autoCodeSplitting: true,
      addExtensions: true,
      codeSplittingOptions: {
        splitBehavior: ({ routeId }) =>
          FIRST_SCREEN.test(routeId) ? [] : [['loader', 'component']],
      },
    }),
    react(),
  ],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The API browser is one large chunk that only its own page loads.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: [`${web}/index.html`, `${web}/api-docs.html`, `${web}/apply.html`] },
  },
  // `npm run dev` runs the server behind this one.
  server: {
    port: 3000,
    strictPort: true,
    proxy: {
      '^/([a-z]+-api/|oidc/|health/|openapi\\.json)': { target: 'http://127.0.0.1:3001', ws: true },
    },
  },
});
