"""Operations on what a campaign remembers."""
