"""How many requests each token has made in its present window, for processes that share a rate limit."""

from sqlalchemy import Connection, text

# Both databases read this alike. As one statement it needs no lock.
_COUNT = text("""
    INSERT INTO request_counts (token_id, requests, window_ends) VALUES (:token_id, 1, :ends)
    ON CONFLICT (token_id) DO UPDATE SET
        requests = CASE WHEN request_counts.window_ends > :now THEN request_counts.requests + 1 ELSE 1 END,
        window_ends = CASE WHEN request_counts.window_ends > :now THEN request_counts.window_ends ELSE :ends END
    RETURNING requests, window_ends
""")


def count_request(connection: Connection, token_id: str, now: float, seconds: int) -> tuple[int, float]:
    """Count one more, and return how many that makes and when their window ends."""
    requests, ends = connection.execute(_COUNT, {"token_id": token_id, "now": now, "ends": now + seconds}).one()
    return requests, ends
