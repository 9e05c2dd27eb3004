"""Operations that choose and test the language model."""
