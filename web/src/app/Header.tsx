import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useEffect, useState, type MouseEvent } from "react";
import { Link, useLocation } from "wouter";
import { routes, useCampaignId } from "./routes";
import { campaignQuery } from "../api/queries";
import { useScope } from "../api/useScope";
import lantern from "../assets/lantern.svg";
import { PendingCount } from "../world/proposals/PendingCount";
import { SearchButton } from "../library/lookup/SearchButton";
import { saveStored } from "../ui/storage";
import { SegmentedControl } from "../ui/forms/SegmentedControl";
import { useMinWidth } from "../ui/hooks/useMinWidth";
import { applyTheme, savedTheme, THEMES } from "./theme";
import { findActiveLink, useNavLinks, type NavLink } from "./navigation";
import "./Header.css";

const About = lazy(() => import("./About"));

/** The top bar. It links to the campaign's pages, or outside a campaign to the user's own. More has the rest. */
export function Header({ isSignedIn }: { isSignedIn: boolean }) {
  const [location] = useLocation();
  const [isAboutOpen, setAboutOpen] = useState(false);
  const named = useCampaignId();
  const campaignId = isSignedIn ? named : undefined;
  const title = useQuery({ ...campaignQuery(campaignId ?? ""), enabled: false }).data?.title;
  useEffect(() => {
    if (title) saveStored("last-campaign", campaignId);
  }, [campaignId, title]);
  const views = useNavLinks(campaignId);
  const [first, rest] = campaignId ? [views.play, views.shelf] : [isSignedIn ? views.shelf : [], []];
  const [isWide, isMiddling] = [useMinWidth(64), useMinWidth(40)];
  const room = isWide ? first.length : isMiddling ? 5 : campaignId ? 3 : 2;
  const current = findActiveLink(location, Object.values(views).flat());
  const waiting = useScope("rpg.proposals.review") && campaignId && <PendingCount campaignId={campaignId} />;

  const link = (view: NavLink) => (
    <Link key={view[0]} href={view[1]} aria-current={view === current ? "page" : undefined}>
      {view[0]} {view[0] === "Proposals" && waiting}
    </Link>
  );
  const group = (name: string, some: NavLink[]) =>
    some.length > 0 && (
      <div role="group" aria-label={name}>
        <small aria-hidden>{name}</small>
        {some.map(link)}
      </div>
    );

  return (
    <header className="masthead">
      <Link className="wordmark" href={routes.home} aria-label="Lanthorn, home">
        <img src={lantern} alt="" width={26} height={26} />
        <span>Lanthorn</span>
      </Link>
      {title && <span className="campaign-name">{title}</span>}
      <nav aria-label="Views">
        {first.slice(0, room).map(link)}
        {isSignedIn && <SearchButton campaignId={campaignId} />}
        <button className="more" popoverTarget="more-views">
          More {waiting}
        </button>
        <div id="more-views" popover="auto" onClick={closeOnChoice}>
          {group(campaignId ? "This campaign" : "Yours", first.slice(room))}
          {group("Prepare", views.prepare)}
          {group("Yours", rest)}
          <div role="group" aria-label="Lanthorn">
            <small aria-hidden>Lanthorn</small>
            {isSignedIn && views.own.map(link)}
            <button onClick={() => setAboutOpen(true)}>About</button>
          </div>
          <ThemeSwitch />
        </div>
      </nav>
      <Suspense>{isAboutOpen && <About onClose={() => setAboutOpen(false)} />}</Suspense>
    </header>
  );
}

function closeOnChoice({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (target instanceof Element && target.closest("a, button")) currentTarget.hidePopover();
}

function ThemeSwitch() {
  const [theme, setTheme] = useState(savedTheme);
  return (
    <SegmentedControl
      label="Theme"
      words={THEMES}
      chosen={theme}
      onChange={(chosen) => {
        applyTheme(chosen);
        setTheme(chosen);
      }}
    />
  );
}
