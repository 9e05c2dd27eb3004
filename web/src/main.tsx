import "./styles/fonts.css";
import "./styles/palette.css";
import "./styles/base.css";
import "./styles/controls.css";

import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { cache } from "./api/cache";
import { App } from "./app/App";
import { applyTheme, savedTheme } from "./app/theme";
import { guardUnsavedText } from "./ui/unsavedText";

applyTheme(savedTheme());
guardUnsavedText(cache.getMutationCache());

const root = document.getElementById("app");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={cache}>
        <App />
      </QueryClientProvider>
    </StrictMode>,
  );
}
