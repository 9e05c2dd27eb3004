import { Route, Switch } from "wouter";
import { routes } from "../../app/routes";
import { BestiaryPage } from "./BestiaryPage";
import { MonsterEditor } from "./MonsterEditor";
import { MonsterPage } from "./MonsterPage";
import "./bestiary.css";

/** The routes of all the monster pages, which are loaded as one chunk on the first visit to any. */
export default function BestiaryRoutes() {
  return (
    <Switch>
      <Route path={routes.monster("new")}>
        <MonsterEditor title="A new monster" initial={{ name: "", armor_class: 12, hit_points: 10 }} />
      </Route>
      <Route path="/characters/bestiary/:id/:task?">
        {({ id, task }) => <MonsterPage key={id} monsterId={id} task={task} />}
      </Route>
      <Route component={BestiaryPage} />
    </Switch>
  );
}
