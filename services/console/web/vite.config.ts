import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // The content security policy allows no data: URL.
  build: { assetsInlineLimit: 0 },
  server: {
    proxy: { '/api': { target: `http://127.0.0.1:${3000 + Number(process.env.SAGA_PORT_OFFSET ?? 0)}` } },
  },
});
