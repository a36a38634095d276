import optimizeLocales from "@react-aria/optimize-locales-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "/static/",
  plugins: [react(), { ...optimizeLocales.vite({ locales: ["en-US"] }), enforce: "pre" }],
  resolve: { tsconfigPaths: true },
  build: {
    outDir: "../config/static",
    emptyOutDir: true,
    manifest: "manifest.json",
    // A content security policy would refuse assets inlined as data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: ["src/main.tsx", "src/design/global.css", "src/shell/standalone.css"],
      // React changes less often than the app, so browsers can keep it across upgrades.
      output: {
        codeSplitting: {
          groups: [{ name: "react", test: /node_modules.react(-dom|-router)?[\\/]/ }],
        },
      },
    },
  },
});
