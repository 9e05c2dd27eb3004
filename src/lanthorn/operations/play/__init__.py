"""Operations for playing a campaign."""
