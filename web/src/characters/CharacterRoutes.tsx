import { Route, Switch } from "wouter";
import { BuilderPage } from "./builder/BuilderPage";
import { CatalogPage } from "./CatalogPage";
import { CharacterPage } from "./CharacterPage";
import { CharactersPage } from "./roster/CharactersPage";
import { HeroesPage } from "./roster/HeroesPage";
import "./characters.css";

/** The routes of all the character pages, which are loaded as one chunk on the first visit to any. */
export default function CharacterRoutes() {
  return (
    <Switch>
      <Route path="/characters" component={CharactersPage} />
      <Route path="/characters/catalog" component={CatalogPage} />
      <Route path="/characters/drafts/:id">{({ id }) => <BuilderPage key={id} draftId={id} />}</Route>
      <Route path="/characters/:id/*?">
        {(params) => <CharacterPage key={params.id} whose={{ id: params.id, campaign_id: null }} part={params["*"]} />}
      </Route>
      <Route path="/campaigns/:campaignId/heroes">
        {({ campaignId }) => <HeroesPage key={campaignId} campaignId={campaignId} />}
      </Route>
      <Route path="/campaigns/:campaignId/heroes/:id/*?">
        {({ campaignId, id, "*": part }) => (
          <CharacterPage key={id} whose={{ id, campaign_id: campaignId }} part={part} />
        )}
      </Route>
    </Switch>
  );
}
