import { isRefusal } from "../api/errors";
import { inviteToken } from "../api/inviteToken";
import { Page } from "../ui/Page";
import { Header } from "./Header";

/** The page for a browser that is not signed in. `refusal` is the server's error. */
export function SignIn({ refusal }: { refusal: Error }) {
  const hasEnded = isRefusal(refusal, "invite_ended");
  if (inviteToken || hasEnded) {
    return (
      <Page title="This link no longer works">
        <p>{hasEnded ? refusal.message : "Ask the game master for a new link."}</p>
      </Page>
    );
  }
  return (
    <>
      <Header isSignedIn={false} />
      <Page title="Sign in with your link">
        <p>
          <strong>If you are a player,</strong> open the link that your game master gave you, or ask for a new one.
        </p>
        <p>
          <strong>If Lanthorn runs on your computer,</strong> open the link that it prints when it starts. That link
          lasts ten minutes, and this command prints a new one:
        </p>
        <pre>lanthorn login {location.origin}</pre>
        <small>
          From a source folder, write <code>./run</code> for <code>lanthorn</code>. Once signed in, this browser stays
          so.
        </small>
      </Page>
    </>
  );
}
