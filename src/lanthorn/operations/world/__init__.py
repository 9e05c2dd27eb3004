"""Operations on the story, its events, the ledger and the lore."""
