import { Route, Switch } from "wouter";
import { routes } from "../app/routes";
import { SystemEditor } from "./editor/SystemEditor";
import { SystemPage } from "./SystemPage";
import { SystemsPage } from "./SystemsPage";
import "./systems.css";

/** The routes of all the game system pages, which are loaded as one chunk on the first visit to any. */
export default function SystemRoutes() {
  return (
    <Switch>
      <Route path={routes.system("new")}>
        <SystemEditor />
      </Route>
      <Route path="/systems/:id/:task?">{({ id, task }) => <SystemPage key={id} systemId={id} task={task} />}</Route>
      <Route component={SystemsPage} />
    </Switch>
  );
}
