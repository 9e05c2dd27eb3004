import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    outDir: "../src/lanthorn/api/static",
    emptyOutDir: true,
    // The content security policy admits no font from a data: address.
    assetsInlineLimit: 0,
    // No name is then one of 0.1.0's, which a browser on Windows may have cached for a year as plain text.
    rolldownOptions: { output: { hashCharacters: "base36" } },
  },
});
