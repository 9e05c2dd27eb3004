const STORAGE_KEY = "lanthorn:link-key";

/**
 * The token of the invitation that opened this tab, which authenticates its requests in place of the cookie. It follows
 * `#key=` in the URL, which a browser never sends. It is stored per tab, so that two links in one browser keep their
 * own seats through a reload, and a GM can try a link without being signed out.
 */
export const inviteToken = loadInviteToken();

// Opening another link to the same view changes only the fragment, and would otherwise load nothing.
addEventListener("hashchange", () => {
  if ((tokenInUrl() ?? inviteToken) !== inviteToken) location.reload();
});

function loadInviteToken(): string | undefined {
  const given = tokenInUrl();
  try {
    if (given) sessionStorage.setItem(STORAGE_KEY, given);
    else if (isFreshVisitOutsideCampaign()) sessionStorage.removeItem(STORAGE_KEY);
    return sessionStorage.getItem(STORAGE_KEY) ?? undefined;
  } catch {
    return given; // Storage may be forbidden.
  }
}

/** Whether a URL outside every campaign was opened by a fresh navigation, as a GM's own sign-in link is. */
function isFreshVisitOutsideCampaign(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate" && !location.pathname.startsWith("/campaigns/");
}

function tokenInUrl(): string | undefined {
  // A chat app may have included the full stop after a link in the link.
  return /^#key=([\w-]+)/.exec(location.hash)?.[1];
}
