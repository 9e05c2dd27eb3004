"""Operations on game systems and house rules."""
