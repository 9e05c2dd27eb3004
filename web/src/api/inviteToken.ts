const KEPT_AS = "lanthorn:link-key";

/**
 * The token of the invitation that opened this tab, which signs its requests in place of the cookie.
 *
 * It comes after `#key=`, which a browser sends to nobody. The tab keeps it, so that two links in one browser keep
 * their own seats through a reload, and a game master can try a link without being signed out.
 */
export const linkKey = keyOfThisTab();

// Opening another link to the same view changes only the fragment, and would otherwise load nothing.
addEventListener("hashchange", () => {
  if ((keyInAddress() ?? linkKey) !== linkKey) location.reload();
});

function keyOfThisTab(): string | undefined {
  const given = keyInAddress();
  try {
    if (given) sessionStorage.setItem(KEPT_AS, given);
    else if (hasLeftTheTable()) sessionStorage.removeItem(KEPT_AS);
    return sessionStorage.getItem(KEPT_AS) ?? undefined;
  } catch {
    return given; // Storage may be forbidden.
  }
}

/** Whether an address outside every campaign was opened afresh, as a game master's own sign-in link is. */
function hasLeftTheTable(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate" && !location.pathname.startsWith("/campaigns/");
}

function keyInAddress(): string | undefined {
  // A chat app may have taken the full stop after a link for a part of it.
  return /^#key=([\w-]+)/.exec(location.hash)?.[1];
}
